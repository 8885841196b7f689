"""Names that a table keeps in two columns, such as "Author 1 first name" and "Author 1 last name"."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from papershelf.read.columns.table import name_key
from papershelf.reader import SourceFile

_GIVEN = re.compile(r"(?:first|given|fore)names?")
_FAMILY = re.compile(r"(?:last|family|sur)names?")


class Pair(NamedTuple):
    whole: str
    """The name of the column that takes the place of the two."""
    given: str
    family: str


def name_pairs(columns: Sequence[str], file: SourceFile) -> list[Pair]:
    """The pairs of columns that hold a given and a family name, and have no other meaning."""
    keys = {name_key(column): column for column in columns if not file.fields([column])}
    given = {_GIVEN.sub("", key): column for key, column in keys.items() if _GIVEN.search(key)}
    family = {_FAMILY.sub("", key): column for key, column in keys.items() if _FAMILY.search(key)}
    taken = set(map(name_key, columns))
    return [
        Pair(whose.removeprefix("your") or "First name + Last name", column, family[whose])
        for whose, column in given.items()
        if whose in family and whose not in taken
    ]


def with_whole_names(cells: Mapping[str, str], pairs: Sequence[Pair]) -> dict[str, object]:
    """The cells with one name in place of each pair."""
    joined: dict[str, object] = dict(cells)
    for pair in pairs:
        name = {"given": joined.pop(pair.given), "family": joined.pop(pair.family)}
        joined[pair.whole] = name if any(name.values()) else ""
    return joined
