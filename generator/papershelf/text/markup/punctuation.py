"""Reads TeX's quotation marks, dashes and ties, where they are not plain characters."""

import re

from papershelf.text.markup.cursor import Cursor
from papershelf.text.pieces import CODE, styled
from papershelf.text.whitespace import NO_BREAK_SPACE

_BACKTICKS = re.compile("`+")
_CODE = re.compile(r"(`|```)([^`\s](?:[^`\n]{0,200}[^`\s(])?)\1(?![`\w])")
_LONGEST_QUOTATION = 200
_AT_WORD_START = r"(?<![^\s(\[—])"
_QUOTATION = re.compile(rf"""{_AT_WORD_START}''[\w\\*].{{0,{_LONGEST_QUOTATION}}}?(?:''|")""")
_STRAIGHT_QUOTATION = re.compile(rf"""{_AT_WORD_START}"[\w\\*](?:(?!'')[^"\n])*$""")
_HYPHENS = re.compile("-+")
_AMOUNT_OR_VARIABLE = re.compile(r"\d[a-zA-Z%]{0,3}~\d|(?<!\w)[b-z]~[a-zA-Z]")


def read_backtick(cursor: Cursor) -> None:
    before = cursor.at(cursor.position - 1)
    if code := cursor.take(_CODE):
        cursor.add(*styled(CODE, code[2]))
        return
    run = match[0] if (match := cursor.take(_BACKTICKS)) else ""
    opens = not before.isalnum() and not cursor.at(cursor.position).isspace()
    if run == "``" and "“" in cursor.quotes and not before.isspace():
        cursor.quotes.remove("“")
        cursor.add("”")
    elif run == "``" or (run == "`" and opens):
        quote = "“" if run == "``" else "‘"
        cursor.quotes.add(quote)
        cursor.add(quote)
    else:
        cursor.add(run)


def read_closing_quote(cursor: Cursor) -> None:
    mark = cursor.at(cursor.position)
    cursor.position += 1
    opening, closing = "‘’" if mark in ("'", "’") else "“”"
    is_apostrophe = opening == "‘" and cursor.at(cursor.position).isalnum()
    if opening in cursor.quotes and not is_apostrophe:
        cursor.quotes.remove(opening)
        mark = closing
    cursor.add(mark)


def read_two_apostrophes(cursor: Cursor) -> None:
    """Authors also open a quotation with them, or close a straight one. Otherwise they are primes."""
    start = cursor.position
    if "“" in cursor.quotes:
        cursor.quotes.remove("“")
        mark = "”"
    elif _QUOTATION.match(cursor.source, start):
        cursor.quotes.add("“")
        mark = "“"
    else:
        is_open = _STRAIGHT_QUOTATION.search(cursor.source, max(start - _LONGEST_QUOTATION, 0), start)
        mark = '"' if is_open else "''"
    cursor.position += 2
    cursor.add(mark)


def read_dashes(cursor: Cursor) -> None:
    before = cursor.at(cursor.position - 1)
    run = match[0] if (match := cursor.take(_HYPHENS)) else ""
    after = cursor.at(cursor.position)
    is_option = run == "--" and before.isspace() and after.islower()
    is_arrow = before in "<!" or after == ">"
    cursor.add(run if is_option or is_arrow else {"--": "–", "---": "—"}.get(run, run))


def read_tilde(cursor: Cursor) -> None:
    """A tie joins two words. In `~5%`, `70~100`, `z~p(z)` and `/~name` the tilde means itself."""
    start = cursor.position
    cursor.position += 1
    before, after = cursor.at(start - 1), cursor.at(start + 1)
    follows_word = before.isalnum() or before in ".,:;)}$]*"
    meant = any(_AMOUNT_OR_VARIABLE.match(cursor.source, index) for index in range(max(start - 4, 0), start))
    cursor.add(NO_BREAK_SPACE if after == "\\" or (follows_word and not meant) else "~")
