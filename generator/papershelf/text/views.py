"""Blocks to the three views of a RichText."""

import html
from collections.abc import Iterator
from itertools import groupby

from papershelf.text.bibtex import escape_tex
from papershelf.text.delimiters import dollars_mean_maths
from papershelf.text.layout import Block, Run, Styles, shared
from papershelf.text.pieces import SUBSCRIPT, SUPERSCRIPT, End, Formula, Start, Style
from papershelf.text.unicode_maths import scripted
from papershelf.text.whitespace import NO_BREAK_SPACE

_BULLET = "• "


def block_html(blocks: list[Block]) -> str:
    parts = []
    for bullet, alike in groupby(blocks, lambda block: block.bullet):
        tag = "li" if bullet else "p"
        elements = "".join(f"<{tag}>{_html(block.runs, inline=False)}</{tag}>\n" for block in alike)
        parts.append(f"<ul>{elements}</ul>" if bullet else elements)
    return "".join(parts).rstrip()


def inline_html(blocks: list[Block]) -> str:
    """With no link or block element, so that it can go inside a link."""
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
            kept = shared(current, styles)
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
            parts.append(
                piece.html.replace(' display="block"', "", 1) if inline and piece.display else piece.html
            )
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
    for style in run[1]:
        if style is SUPERSCRIPT or style is SUBSCRIPT:
            return style
    return None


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
