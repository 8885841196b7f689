"""Pieces to blocks of styled runs, with overlapping styles untangled and spaces made single."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from papershelf.text.pieces import Break, End, Formula, Piece, Start, Style
from papershelf.text.whitespace import NO_BREAK_SPACE

_SPACES = f" {NO_BREAK_SPACE}"

Styles = tuple[Style, ...]
"""The outermost first."""
Run = tuple[str | Formula, Styles]


@dataclass(slots=True)
class Block:
    bullet: bool = False
    runs: list[Run] = field(default_factory=list)


def lay_out(pieces: Iterable[Piece]) -> list[Block]:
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
            # <li><p> is still one item.
            empty_item = blocks[-1].bullet and not any(_spaced(blocks[-1].runs))
            blocks.append(Block(bullet=empty_item or piece is Break.BULLET))
    for block in blocks:
        block.runs = _merged(_spaced(block.runs))
    return [block for block in blocks if block.runs]


def shared(first: Styles, second: Styles) -> int:
    """How many of the outermost styles are the same."""
    count = 0
    while count < min(len(first), len(second)) and first[count] == second[count]:
        count += 1
    return count


def _merged(runs: Iterable[Run]) -> list[Run]:
    """Neighbouring texts of the same style as one."""
    merged: list[Run] = []
    texts: list[str] = []
    current: Styles = ()
    for content, styles in runs:
        if texts and (styles != current or not isinstance(content, str)):
            merged.append(("".join(texts), current))
            texts = []
        if isinstance(content, str):
            texts.append(content)
            current = styles
        else:
            merged.append((content, styles))
    return [*merged, ("".join(texts), current)] if texts else merged


def _spaced(runs: Iterable[Run]) -> Iterator[Run]:
    """One space between words, outside any style that ends or starts there, and none at the ends."""
    space = ""
    around: Styles = ()  # the styles in force ever since the last word
    started = False
    for content, styles in runs:
        trailing = ""
        if styles != around:
            around = around[: shared(around, styles)]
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
