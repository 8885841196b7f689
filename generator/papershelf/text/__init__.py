"""Turns the text that users write into RichText.

A title or an abstract is parsed into pieces (`markup`), its formulas become MathML (`maths`), and the
pieces are written as HTML, plain text and TeX (`forms`). Notes and pages are `full_markdown`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from papershelf.text.richtext import RichText

if TYPE_CHECKING:
    from papershelf.text.full_markdown import render_document, render_markdown
    from papershelf.text.rendering import literal, render, to_plain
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
]


def __getattr__(name: str) -> object:
    """Import a renderer when it is first used: a build that finds nothing changed needs none."""
    if name in __all__:
        for module in (
            import_module(f"{__name__}.{each}") for each in ("tex_escapes", "rendering", "full_markdown")
        ):
            if name in vars(module):
                return globals().setdefault(name, vars(module)[name])
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
