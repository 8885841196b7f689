"""Source text to RichText."""

from papershelf.text.bibtex import escape_tex, from_bibtex
from papershelf.text.folding import words
from papershelf.text.notes import render_markdown
from papershelf.text.rendering import literal, render, to_plain
from papershelf.text.richtext import RichText

__all__ = [
    "RichText",
    "escape_tex",
    "from_bibtex",
    "literal",
    "render",
    "render_markdown",
    "to_plain",
    "words",
]
