"""Reads Markdown's inline marks and the few HTML tags that abstracts use."""

import html
import re
from html.entities import html5

from papershelf.text.autolinks import link_to, unescape_address
from papershelf.text.markup.cursor import Cursor
from papershelf.text.pieces import (
    BOLD,
    CODE,
    EMPHASIS,
    SMALL_CAPS,
    SUBSCRIPT,
    SUPERSCRIPT,
    UNDERLINE,
    Break,
    styled,
)
from papershelf.text.whitespace import one_line

_TAGS = {
    **dict.fromkeys(("em", "i", "italic"), EMPHASIS),
    **dict.fromkeys(("strong", "b", "bold"), BOLD),
    **dict.fromkeys(("u", "underline"), UNDERLINE),
    **dict.fromkeys(("code", "tt", "monospace"), CODE),
    **dict.fromkeys(("sc", "scp"), SMALL_CAPS),
    **dict.fromkeys(("sub", "inf"), SUBSCRIPT),
    "sup": SUPERSCRIPT,
    "span": None,
}
_BLOCK_TAGS = frozenset(["p", "div", "ul", "ol", "li", "h2", "h3", "h4", "sec", "list"])

_RUN = re.compile(r"\*+|_+")
_INITIAL = re.compile(r"(?<=[a-z]{2})\*[A-Z][a-z]{0,3}\*")
_POWER = re.compile(r"\*\*[\d(-](?!\*\*[A-Za-z])")
_DUNDER = re.compile(r"__[a-z]+__")
_LINK = re.compile(r'\[([^\[\]\n]*+)\]\( ?((?:[^\s()\[\]]++|\([^\s()]*+\))++)(?: "([^"\n]{0,200})")? ?\)')
_ENTITY = re.compile(r"&(?:amp;(?=\w+;))?(#\d{1,7};|#[xX][\da-fA-F]{1,6};|\w{2,32};)")
_AUTOLINK = re.compile(r"<(https?://[^\s<>]++)>")
_LINE_BREAK = re.compile(r"<br ?/?>|</br>", re.IGNORECASE)
_ANCHOR = re.compile(r"""<a href=["']([^"'<>]++)["'](?: (?:target|rel)="[\w ]*")*>""", re.IGNORECASE)
_TAG = re.compile(r'<(/?)([a-zA-Z]+\d?)(?: class="[\w -]*")?>')
_PUBLISHER_TAG = re.compile(r"<(/?)(?:jats|mml):([\w-]++)[^<>]*+>")


def read_emphasis(cursor: Cursor) -> None:
    start = cursor.position
    run = match[0] if (match := cursor.take(_DUNDER) or cursor.take(_RUN)) else ""
    if len(run) > 4:
        cursor.add(run)
        return
    before, after = cursor.at(start - 1), cursor.at(cursor.position)
    closes = not before.isspace() and before not in "([" and not (run[0] == "_" and after.isalnum())
    opens = not after.isspace() and after not in "),.;:]" and _may_follow(cursor, start, run)
    marks = [run[:2], run[2:]] if len(run) > 2 else [run]
    waiting = {mark for mark in marks if closes and mark in cursor.openers}
    for mark in marks:
        if mark in waiting:
            waiting.remove(mark)
            cursor.close_mark(mark)
        elif opens:
            cursor.open_mark(mark, mark, BOLD if len(mark) == 2 else EMPHASIS)
        else:
            cursor.add(mark)


def _may_follow(cursor: Cursor, start: int, run: str) -> bool:
    """Whether emphasis can start after what precedes it: not in A*-based, 2*3, x**2 or snake_case."""
    before = cursor.at(start - 1)
    if not (before.isascii() and before.isalnum()) and before not in ")]^}":
        return not (run[0] == "_" and before.isalnum())
    if run == "*":
        return _INITIAL.match(cursor.source, start) is not None
    return run[0] == "*" and _POWER.match(cursor.source, start) is None


def read_bracket(cursor: Cursor) -> None:
    match = _LINK.match(cursor.source, cursor.position)
    link = match and link_to(unescape_address(match[2]))
    if match and link:
        cursor.position = match.end()
        label = cursor.read_inner(match[1]) if match[1].strip() else [link.url]
        cursor.add(*styled(link, *label), f" ({match[3]})" if match[3] else "")
    else:
        cursor.position += 1
        cursor.add("[")


def read_entity(cursor: Cursor) -> None:
    match = _ENTITY.match(cursor.source, cursor.position)
    if match and (match[1][0] == "#" or match[1] in html5):
        cursor.position = match.end()
        cursor.add(one_line(html.unescape(f"&{match[1]}")))
    else:
        cursor.position += 5 if cursor.source.startswith("&amp;", cursor.position) else 1
        cursor.add("&")


def read_tag(cursor: Cursor) -> None:
    """A tag counts only if it is known and has its partner. Any other is text."""
    start = cursor.position
    if cursor.take(_LINE_BREAK):
        cursor.add(Break.PARAGRAPH)
    elif (match := cursor.take(_AUTOLINK)) and (link := link_to(match[1])):
        cursor.add(*styled(link, match[1]))
    elif not match and (match := cursor.take(_ANCHOR)) and (link := link_to(unescape_address(match[1]))):
        cursor.open_mark("a", match[0], link)
    elif not match and (match := cursor.take(_PUBLISHER_TAG)):
        if not _pair_tag(cursor, match):
            cursor.add(Break.PARAGRAPH if match[2] in ("title", "list-item") else "")
    elif match or not ((match := cursor.take(_TAG)) and _pair_tag(cursor, match)):
        cursor.position = start + 1
        cursor.add("<")


def _pair_tag(cursor: Cursor, tag: re.Match[str]) -> bool:
    name = tag[2].lower()
    if tag[1] and name in cursor.openers:
        index = cursor.openers[name][0]
        cursor.close_mark(name)
        if name in _BLOCK_TAGS:
            cursor.pieces[index] = Break.BULLET if name == "li" else Break.PARAGRAPH
            cursor.add(Break.PARAGRAPH)
        return True
    if not tag[1] and (name in _TAGS or name in _BLOCK_TAGS):
        cursor.open_mark(name, tag[0], _TAGS.get(name))
        return True
    return False
