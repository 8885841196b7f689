"""The orders in which papers can be listed: the values of `sort`, in the config and on the search page."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from papershelf.fields import Field
from papershelf.model import Paper
from papershelf.text.words import words

_GRADE = re.compile(r"([A-Z])([*+−-]?)")
_GRADE_SIGNS = {"*": 0, "+": 1, "": 2, "-": 3, "−": 3}

LISTED = "listed"
"""The order that the papers are already in."""


@dataclass(frozen=True, slots=True)
class Order:
    """One way to sort papers."""

    name: str
    value: Callable[[Paper], Any]
    """What papers are compared by. None puts a paper last, in either direction."""
    descending: bool = False

    def ranks(self, values: Sequence[Any]) -> list[int]:
        """The place of each of `values`. Equal values share one, so their papers keep an earlier order."""
        keys = [text_key(value) if isinstance(value, str) else value for value in values]
        known = sorted({key for key in keys if key is not None}, reverse=self.descending)
        places = {key: place for place, key in enumerate(known)}
        return [places.get(key, len(known)) for key in keys]


def orders(fields: Sequence[Field]) -> dict[str, Order]:
    """By name. A field's own name lists the largest number first, a set flag first, and text from A to Z."""
    found = [
        Order("title", lambda paper: paper.title.text),
        Order("newest", _date, descending=True),
        Order("oldest", _date),
        Order("cited", lambda paper: len(paper.cited_by), descending=True),
    ]
    for field in fields:
        if field.sort:
            value = _field_value(field)
            found += [
                Order(field.name, value, descending=field.type in ("number", "flag", "link", "image")),
                Order(f"{field.name}-asc", value),
                Order(f"{field.name}-desc", value, descending=True),
            ]
    return {order.name: order for order in found}


def order_names(fields: Sequence[Field]) -> list[str]:
    return [LISTED, *orders(fields)]


def sort_papers(papers: Sequence[Paper], name: str, fields: Sequence[Field]) -> tuple[Paper, ...]:
    """In the order of that name, which is one of `order_names(fields)`."""
    if name == LISTED:
        return tuple(papers)
    order = orders(fields)[name]
    ranks = order.ranks([order.value(paper) for paper in papers])
    return tuple(papers[place] for place in sorted(range(len(papers)), key=ranks.__getitem__))


def _date(paper: Paper) -> int | None:
    published = paper.publication
    if published.year is None:
        return None
    return published.year * 10_000 + (published.month or 0) * 100 + (published.day or 0)


def _field_value(field: Field) -> Callable[[Paper], object]:
    def value(paper: Paper) -> object:
        own = paper.fields.get(field.name)
        if field.type in ("flag", "link", "image"):
            return 2 if own else int(field.says_no(own))  # Yes, then no, then an empty cell.
        if field.type == "number":
            return own
        return (" ".join(own) if isinstance(own, tuple) else str(own)) if own else None

    return value


def text_key(text: str) -> str:
    """Text is compared without case, accents or punctuation, and "Hall 9" comes before "Hall 10".

    Grades come in the order A*, A+, A, A-.
    """
    if grade := _GRADE.fullmatch(text):
        return f"{grade[1].lower()} {_GRADE_SIGNS[grade[2]]}"
    return " ".join(word.zfill(12) if word.isdecimal() else word for word in words(text))
