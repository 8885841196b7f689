"""A field's value from a cell, by the field's type."""

import math
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from papershelf.fields import Field, Value
from papershelf.read.values.cleaning import (
    clean,
    is_no,
    is_yes,
    one_line,
    plain,
    texts_of,
    tidy,
    without_entities,
)
from papershelf.read.values.links import addresses_in, link_to

_SEPARATOR = re.compile(r"[;|\n；、]")
_COMMA = re.compile(r"[,，](?![^()]{0,80}\))(?!(?<=\d,)\d{3}(?!\d))")
_NUMBER = re.compile(
    r"[-+]?(?:(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|\d+)(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
)
_PROVES_DECIMAL_COMMA = re.compile(r"[-+]?(?:0,\d+|[\d. ]*\d,(?:\d\d?|\d{4,})|\d+\.\d{3}[.,][\d.,]+) ?%?")
_PROVES_DECIMAL_POINT = re.compile(
    r"[-+]?(?:0?\.\d+|[\d, ]*\d\.(?:\d\d?|\d{4,})|(?:\d{4,}|\d+,[\d,]+)\.\d+) ?%?"
)
_POINT_OR_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}\.\d{3}")
_SWAP_MARKS = str.maketrans(",.", ".,")
_LARGEST_EXACT = 2**53
_PICTURE = re.compile(r"https?://.*|.*\.(?:png|jpe?g|gif|webp|avif|svg)", re.IGNORECASE)


class Style(NamedTuple):
    """How a column writes its lists and numbers, which one cell alone may not show."""

    commas_separate: bool = True
    decimal_comma: bool = False
    points_in_doubt: bool = False
    """Whether "1.234" stands among whole numbers, with nothing to show which of the two it means."""

    @classmethod
    def of(cls, cells: Iterable[str], other_numbers: Iterable[str] = ()) -> "Style":
        """`other_numbers` are the cells of the file's other columns of numbers."""
        own = list(cells)
        comma = point = False
        for texts in (own, list(other_numbers)):
            if not (comma or point):
                comma = any(map(_PROVES_DECIMAL_COMMA.fullmatch, texts))
                point = any(map(_PROVES_DECIMAL_POINT.fullmatch, texts))
        in_doubt = not (comma or point) and any(text.isdigit() for text in own)
        return cls(not any(_SEPARATOR.search(without_entities(text)) for text in own), comma, in_doubt)


class BadValueError(ValueError):
    """Says what the value should have been, and how to write that."""


def read_value(field: Field, cell: object, style: Style) -> Value | None:
    """None for an empty cell. Raises BadValueError if the cell does not fit the field's type."""
    texts = texts_of(cell)
    if not texts:
        return None
    match field.type:
        case "list":
            return _items(texts, style, split=not isinstance(cell, list)) or None
        case "number":
            return _number(texts, style)
        case "flag":
            return _flag(texts)
        case "link" | "image":
            return _address(texts[0], field)
        case "markdown":
            # Indentation means something in Markdown, so a cell keeps it.
            return _with_indentation(cell) if isinstance(cell, str) else "\n\n".join(texts)
    return "; ".join(plain(one_line(text)) for text in texts) or None


def from_python(field: Field, value: object) -> Value | None:
    """What a plugin's `derive` returned, read as if a source had given it."""
    if isinstance(value, set | frozenset):
        value = sorted(value)
    if isinstance(value, list | tuple):
        return read_value(field, list(map(str, value)), Style())
    return None if value is None else read_value(field, str(value), Style())


def union(*lists: Iterable[str]) -> tuple[str, ...]:
    """Each item once, in its first spelling."""
    found: dict[str, str] = {}
    for items in lists:
        for item in items:
            found.setdefault(item.casefold(), item)
    return tuple(found.values())


def _items(texts: list[str], style: Style, *, split: bool) -> tuple[str, ...]:
    if split:
        texts = [part for text in texts for part in _SEPARATOR.split(without_entities(text))]
        if len(texts) == 1 and style.commas_separate:
            texts = _COMMA.split(texts[0])
    return union(filter(None, (plain(one_line(clean(text))) for text in texts)))


def _number(texts: list[str], style: Style) -> int | float:
    text = unicodedata.normalize("NFKC", plain(texts[0])).replace("−", "-").removesuffix("%").strip()
    if style.points_in_doubt and _POINT_OR_THOUSANDS.fullmatch(text):
        raise BadValueError(f"could be a fraction or thousands; write {text}0 or {text.replace('.', '')}")
    spellings = [text, text.translate(_SWAP_MARKS)]
    for spelling in reversed(spellings) if style.decimal_comma else spellings:
        if len(texts) == 1 and _NUMBER.fullmatch(spelling):
            number = float(re.sub("[, '’]", "", spelling))
            if math.isfinite(number):
                return int(number) if number.is_integer() and abs(number) < _LARGEST_EXACT else number
    raise BadValueError("is no number; write one such as 1234 or 0.5, with no unit")


def _flag(texts: list[str]) -> bool:
    word = plain(texts[0])
    if len(texts) > 1 or not (is_yes(word) or is_no(word)):
        raise BadValueError("is neither yes nor no; write yes, no or nothing")
    return is_yes(word)


def _address(text: str, field: Field) -> str:
    link = link_to(next(iter(addresses_in(text)), ""), "link")
    if not link or (field.type == "image" and not _PICTURE.fullmatch(link.url)):
        raise BadValueError(
            f"is no {field.type}; give an http(s) address, or a path inside the static folder"
        )
    return link.url


def _with_indentation(text: str) -> str:
    lines = text.strip().expandtabs(4).splitlines()
    return "\n".join(" " * (len(line) - len(line.lstrip(" "))) + tidy(line) for line in lines)
