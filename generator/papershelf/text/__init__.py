"""Turns the text that users write into RichText.

A title or an abstract is parsed into pieces (`markup`), its formulas become MathML (`maths`), and the
pieces are written as HTML, plain text and TeX (`forms`). Notes and pages are `full_markdown`.
"""

from papershelf.text.full_markdown import render_document, render_markdown
from papershelf.text.plain_words import words
from papershelf.text.rendering import literal, render, to_plain
from papershelf.text.richtext import RichText
from papershelf.text.tex_escapes import escape_tex, from_bibtex

__all__ = [
    "RichText",
    "escape_tex",
    "from_bibtex",
    "literal",
    "render",
    "render_document",
    "render_markdown",
    "to_plain",
    "words",
]
