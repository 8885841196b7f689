"""Source text to RichText."""

from papershelf.text.first import escape_tex, from_bibtex, literal, render, render_markdown, to_plain
from papershelf.text.folding import words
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
