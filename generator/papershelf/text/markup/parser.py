"""Parses source text in one pass from left to right, handing each mark to the function that reads it."""

import re
from collections.abc import Callable
from functools import partial

from papershelf.text.autolinks import ANCHOR, address_around, link_to, unescape_address
from papershelf.text.markup import punctuation, tex, web
from papershelf.text.markup.cursor import Cursor
from papershelf.text.pieces import Break, Piece, styled

_DEEPEST_INNER_TEXT = 4

# Each branch starts with a literal, which lets the regex engine skip plain text quickly.
_MARKS = rf"\\|\$|\{{|\}}|\*|_\{{?|\^\{{|`|~|<|&|\[|\n|--|''|{ANCHOR}"
_MARK = re.compile(_MARKS)
_MARK_OR_QUOTE = re.compile(rf"{_MARKS}|'|\"|”|’")
_BULLET = re.compile("• ")


def parse(source: str, depth: int = 0) -> list[Piece]:
    """Parse `source`, which has one line for each paragraph."""
    if depth > _DEEPEST_INNER_TEXT:
        return [source]
    cursor = Cursor(source, partial(parse, depth=depth + 1))
    if "\n• " in source and cursor.take(_BULLET):
        cursor.add(Break.BULLET)
    while mark := (_MARK_OR_QUOTE if cursor.quotes else _MARK).search(source, cursor.position):
        if mark[0][0] in ":.":
            _read_address(cursor, mark.end())
        else:
            cursor.pieces.append(source[cursor.position : mark.start()])
            cursor.position = mark.start()
            _READERS[mark[0]](cursor)
    cursor.add(source[cursor.position :])
    for group in reversed(cursor.groups):
        cursor.add(*(piece for piece in group if piece != "}"))
    return cursor.pieces


def _read_address(cursor: Cursor, anchor: int) -> None:
    start, end = address_around(cursor.source, cursor.position, anchor) or (anchor, anchor)
    address = unescape_address(cursor.source[start:end])
    link = link_to(address)
    cursor.add(cursor.source[cursor.position : start], *(styled(link, address) if link else [address]))
    cursor.position = end


def _read_line_end(cursor: Cursor) -> None:
    cursor.position += 1
    cursor.add(Break.BULLET if cursor.take(_BULLET) else Break.PARAGRAPH)
    for mark in ("*", "**", "_", "__"):
        cursor.openers.pop(mark, None)


_READERS: dict[str, Callable[[Cursor], None]] = {
    "\\": tex.read_backslash,
    "$": tex.read_dollar,
    "{": tex.read_open_brace,
    "}": tex.read_close_brace,
    "_{": tex.read_script,
    "^{": tex.read_script,
    "*": web.read_emphasis,
    "_": web.read_emphasis,
    "[": web.read_bracket,
    "<": web.read_tag,
    "&": web.read_entity,
    "`": punctuation.read_backtick,
    "''": punctuation.read_two_apostrophes,
    "--": punctuation.read_dashes,
    "~": punctuation.read_tilde,
    "\n": _read_line_end,
    **dict.fromkeys("'\"”’", punctuation.read_closing_quote),
}
