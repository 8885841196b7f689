"""Titles and abstracts to RichText."""

import html
import re
from collections.abc import Mapping
from types import MappingProxyType

from papershelf.text import views
from papershelf.text.bibtex import escape_tex, from_bibtex
from papershelf.text.layout import lay_out
from papershelf.text.macros import expand, take_definitions
from papershelf.text.pieces import Piece, Problem, Start
from papershelf.text.reading import is_plain, read
from papershelf.text.richtext import RichText
from papershelf.text.whitespace import NO_BREAK_SPACE, one_line, paragraphs

NO_MACROS: Mapping[str, str] = MappingProxyType({})

_SPACES = re.compile("  +")
_ENDLESS_MACROS = Problem("a TeX macro here never finishes expanding; make sure that none uses itself")


def render(source: str, macros: Mapping[str, str] = NO_MACROS, *, block: bool = False) -> RichText:
    """Any mix of Markdown, TeX and simple HTML: as paragraphs if `block`, or else as one line."""
    source = paragraphs(source)
    if is_plain(source) and NO_BREAK_SPACE not in source:
        return _plain(source, block=block)
    pieces = read_with_macros(source, macros)
    blocks = lay_out(pieces)
    text = views.plain_text(blocks)
    return RichText(
        html=_same_object(views.block_html(blocks) if block else views.inline_html(blocks), text),
        text=text,
        tex=_same_object(views.tex(blocks), text),
        urls=tuple(dict.fromkeys(p.style.url for p in pieces if isinstance(p, Start) and p.style.url)),
        problems=tuple(dict.fromkeys(p.message for p in pieces if isinstance(p, Problem))),
    )


def literal(text: str) -> RichText:
    """Plain text, with nothing in it read as markup."""
    return _plain(one_line(text).replace(NO_BREAK_SPACE, " ").strip(), block=False)


def to_plain(source: str) -> str:
    """A name, venue or keyword, with its accents and escapes decoded and its braces dropped."""
    return render(from_bibtex(source)).text


def read_with_macros(source: str, macros: Mapping[str, str]) -> list[Piece]:
    if "\\" not in source:
        return read(source)
    remainder, defined = take_definitions(source)
    if not macros and not defined:
        return read(source)
    named = {name.removeprefix("\\"): one_line(meaning) for name, meaning in macros.items()}
    expanded = expand(remainder, named | defined)
    return [*read(remainder), _ENDLESS_MACROS] if expanded is None else read(_SPACES.sub(" ", expanded))


def _plain(text: str, *, block: bool) -> RichText:
    escaped = html.escape(text, quote=False)
    return RichText(f"<p>{escaped}</p>" if block and text else escaped, text, escape_tex(text))


def _same_object(view: str, text: str) -> str:
    """Equal views share one string, which matters at 50,000 abstracts."""
    return text if view == text else view
