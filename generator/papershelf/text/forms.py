"""Writes parsed pieces in the three forms of a RichText: HTML, plain text and TeX."""

import html
import operator
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile

from papershelf.text.maths.delimiters import dollars_mean_maths
from papershelf.text.maths.linear import scripted
from papershelf.text.pieces import SUBSCRIPT, SUPERSCRIPT, Break, End, Formula, Piece, Start, Style
from papershelf.text.tex_escapes import escape_tex
from papershelf.text.whitespace import NO_BREAK_SPACE

_BULLET = "• "
_ONLY_IN_BLOCKS = re.compile(r' (?:display="block"|tabindex="0")(?=[^<>]*>)')
_SPACES = f" {NO_BREAK_SPACE}"

Styles = tuple[Style, ...]
"""The styles that are in force, the outermost first."""
Run = tuple[str | Formula, Styles]
"""A stretch of text, or a formula, with its styles."""


@dataclass(slots=True)
class Block:
    """A paragraph or a list item."""

    bullet: bool = False
    runs: list[Run] = field(default_factory=list)


def to_blocks(pieces: Iterable[Piece]) -> list[Block]:
    """Group the pieces into blocks, with overlapping styles untangled and spaces made single."""
    blocks = [Block()]
    styles: Styles = ()
    # Styles count by element, so at most one of each is in force, and a link holds no link.
    depths: dict[str, int] = {}
    for piece in pieces:
        if isinstance(piece, (str, Formula)):
            if piece:
                blocks[-1].runs.append((piece, styles))
        elif isinstance(piece, Start):
            depths[piece.style.tag] = depths.get(piece.style.tag, 0) + 1
            if depths[piece.style.tag] == 1:
                styles = (*styles, piece.style)
        elif isinstance(piece, End):
            depths[piece.style.tag] -= 1
            if depths[piece.style.tag] == 0:
                styles = tuple(style for style in styles if style.tag != piece.style.tag)
        elif isinstance(piece, Break):
            # A paragraph that opens an item, as in <li><p>, is still that item.
            empty_item = blocks[-1].bullet and not any(_spaced(blocks[-1].runs))
            blocks.append(Block(bullet=empty_item or piece is Break.BULLET))
    for block in blocks:
        block.runs = _merged(_spaced(block.runs))
    return [block for block in blocks if block.runs]


def _common_depth(first: Styles, second: Styles) -> int:
    """Count the outermost styles that the two have in common."""
    return sum(takewhile(bool, map(operator.eq, first, second)))


def _merged(runs: Iterable[Run]) -> list[Run]:
    """Join neighbouring texts that have the same styles."""
    merged: list[Run] = []
    for (is_text, styles), alike in groupby(runs, lambda run: (isinstance(run[0], str), run[1])):
        group = list(alike)
        merged += [("".join(str(text) for text, _ in group), styles)] if is_text else group
    return merged


def _spaced(runs: Iterable[Run]) -> Iterator[Run]:
    """Leave one space between words, outside any style that ends or starts there, and none at the ends."""
    space = ""
    around: Styles = ()  # the styles in force ever since the last word
    started = False
    for content, styles in runs:
        trailing = ""
        around = around[: _common_depth(around, styles)]
        if isinstance(content, str):
            if content[0] in _SPACES:
                space = space or content[0]
            if content[-1] in _SPACES:
                trailing = content[-1]
            if not (content := content.strip(_SPACES)):
                continue
        if space and started:
            yield space, around
        yield content, styles
        space, around, started = trailing, styles, True


def block_html(blocks: list[Block]) -> str:
    parts = []
    for bullet, alike in groupby(blocks, lambda block: block.bullet):
        tag = "li" if bullet else "p"
        elements = "".join(f"<{tag}>{_html(block.runs, inline=False)}</{tag}>\n" for block in alike)
        parts.append(f"<ul>{elements}</ul>" if bullet else elements)
    return "".join(parts).rstrip()


def inline_html(blocks: list[Block]) -> str:
    """The result holds no link and no block element, so that it can go inside a link."""
    return " ".join(_BULLET * block.bullet + _html(block.runs, inline=True) for block in blocks)


def plain_text(blocks: list[Block]) -> str:
    text = " ".join(_BULLET * block.bullet + _text(block.runs) for block in blocks)
    return text.replace(NO_BREAK_SPACE, " ")


def tex(blocks: list[Block]) -> str:
    return r" \par ".join(_BULLET * block.bullet + _tex(block.runs) for block in blocks)


def _nested(runs: list[Run]) -> Iterator[str | Formula | Start | End]:
    current: Styles = ()
    for content, styles in runs:
        if styles != current:
            kept = _common_depth(current, styles)
            yield from map(End, reversed(current[kept:]))
            yield from map(Start, styles[kept:])
            current = styles
        yield content
    yield from map(End, reversed(current))


def _html(runs: list[Run], *, inline: bool) -> str:
    parts = []
    for piece in _nested(runs):
        if isinstance(piece, str):
            parts.append(html.escape(piece, quote=False))
        elif isinstance(piece, Formula):
            parts.append(_ONLY_IN_BLOCKS.sub("", piece.html) if inline else piece.html)
        elif not (inline and piece.style.url):
            style = piece.style
            parts.append(
                f"<{style.tag}{style.attributes}>" if isinstance(piece, Start) else f"</{style.tag}>"
            )
    return "".join(parts)


def _text(runs: list[Run]) -> str:
    parts = []
    for script, alike in groupby(runs, _script):
        text = "".join([content if isinstance(content, str) else content.text for content, _ in alike])
        parts.append(scripted(text, raised=script is SUPERSCRIPT) if script and text.strip() else text)
    return "".join(parts)


def _script(run: Run) -> Style | None:
    return next((style for style in run[1] if style in (SUPERSCRIPT, SUBSCRIPT)), None)


def _tex(runs: list[Run]) -> str:
    pieces = list(_nested(runs))
    parts = [""]
    index = 0
    while index < len(pieces):
        piece = pieces[index]
        if isinstance(piece, str):
            parts.append(escape_tex(piece))
        elif isinstance(piece, Formula):
            following = pieces[index + 1] if index + 1 < len(pieces) else ""
            parts.append(
                _delimited(piece, parts[-1][-1:], following[:1] if isinstance(following, str) else "")
            )
        elif isinstance(piece, End):
            parts.append("}")
        elif not piece.style.url:
            parts.append(f"\\{piece.style.command}{{")
        elif pieces[index + 1 : index + 3] == [piece.style.url, End(piece.style)]:
            parts.append(f"\\url{{{piece.style.url}}}")
            index += 2
        else:
            parts.append(f"\\href{{{piece.style.url}}}{{")
        index += 1
    return "".join(parts)


def _delimited(formula: Formula, before: str, after: str) -> str:
    if formula.display:
        return rf"\[{formula.tex}\]"
    return f"${formula.tex}$" if dollars_mean_maths(formula.tex, before, after) else rf"\({formula.tex}\)"
