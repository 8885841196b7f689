"""Renders titles and abstracts."""

import html
import re
from collections.abc import Mapping
from types import MappingProxyType

from papershelf.text import forms
from papershelf.text.markup.parser import parse
from papershelf.text.maths.macros import expand, take_definitions
from papershelf.text.pieces import Piece, Problem, Start
from papershelf.text.richtext import RichText
from papershelf.text.tex_escapes import escape_tex, from_bibtex
from papershelf.text.whitespace import NO_BREAK_SPACE, one_line, paragraphs

NO_MACROS: Mapping[str, str] = MappingProxyType({})

_SPACES = re.compile("  +")
_ENDLESS_MACROS = Problem("a TeX macro here never finishes expanding; make sure that none uses itself")


def render(source: str, macros: Mapping[str, str] = NO_MACROS, *, block: bool = False) -> RichText:
    """Render any mix of Markdown, TeX and simple HTML, as paragraphs if `block` and otherwise as one line."""
    pieces = _parse_with_macros(paragraphs(source), macros)
    blocks = forms.to_blocks(pieces)
    return RichText(
        html=forms.block_html(blocks) if block else forms.inline_html(blocks),
        text=forms.plain_text(blocks),
        tex=forms.tex(blocks),
        urls=tuple(dict.fromkeys(p.style.url for p in pieces if isinstance(p, Start) and p.style.url)),
        problems=tuple(dict.fromkeys(p.message for p in pieces if isinstance(p, Problem))),
    )


def literal(text: str) -> RichText:
    """Wrap plain text, reading nothing in it as markup."""
    text = one_line(text).replace(NO_BREAK_SPACE, " ").strip()
    return RichText(html.escape(text, quote=False), text, escape_tex(text))


def to_plain(source: str) -> str:
    """Decode the accents and escapes of a name, venue or keyword, and drop its braces."""
    return render(from_bibtex(source)).text


def _parse_with_macros(source: str, macros: Mapping[str, str]) -> list[Piece]:
    remainder, defined = take_definitions(source)
    if not macros and not defined:
        return parse(source)
    named = {name.removeprefix("\\"): one_line(meaning) for name, meaning in macros.items()}
    expanded = expand(remainder, named | defined)
    return [*parse(remainder), _ENDLESS_MACROS] if expanded is None else parse(_SPACES.sub(" ", expanded))
