"""A file's cells, sorted by what they hold."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from papershelf.read.columns.table import FieldTable
from papershelf.read.columns.targets import LISTS
from papershelf.read.values import dates
from papershelf.read.values.cleaning import clean, text_of, texts_of
from papershelf.reader import Row, SourceFile, quoted
from papershelf.support import limits

_HONORIFIC = re.compile(r"(?:(?:Dr|Prof(?:essor)?|Mrs?|Ms|Mx|Miss|Assoc)\.? ?){1,3}")
_LIST_LITERAL = re.compile(r"\[\s*['\"{].*['\"}]\s*\]", re.DOTALL)
_QUOTED = r"""\s*(?:'((?:[^'\\]|\\.)*+)'|"((?:[^"\\]|\\.)*+)")"""
_LITERAL_ITEM = re.compile(rf"(?:^\[|,){_QUOTED}")
_LITERAL_NAME = re.compile(rf"['\"](?:full_?|display_)?name['\"]:{_QUOTED}")
_UNICODE_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\(['\"\\])")


class Cells(NamedTuple):
    """One row."""

    dialect: str
    targets: frozenset[str]
    """The targets of all its columns, the empty ones too."""
    facts: dict[str, str]
    """The text of each target that has one value."""
    columns: dict[str, str]
    """The column that each of those came from."""
    lists: dict[str, list[tuple[str, object]]]
    """For the other targets, each column and its value."""
    faults: list[tuple[str, str]]
    """The warnings about this row, each as a kind of fault and a message."""

    def warn(self, kind: str, text: str) -> None:
        """A file has one warning of each kind, with a count of the others."""
        self.faults.append((kind, text))

    def texts(self, target: str) -> list[str]:
        return [text for _, value in self.lists.get(target, ()) for text in texts_of(value)]


class Sheet:
    """One file's rows, with an account of their columns. Raises InputError if a cell is too long."""

    def __init__(self, rows: Sequence[Row], table: FieldTable, file: SourceFile) -> None:
        self._table = table
        self._file = file
        self._plans: dict[tuple[str, ...], tuple[list[tuple[str, str]], frozenset[str]]] = {}
        self._clean = lru_cache(maxsize=1024)(clean)
        """Venues, dates and decisions repeat from row to row."""
        self._seen: dict[str, None] = {}
        self.columns_used: dict[str, str] = {}
        self.values: defaultdict[str, list[object]] = defaultdict(list)
        """For each target, all that the file has in its columns."""
        for row in rows:
            for column, target in self._plan(row)[0]:
                if (value := row.cells[column]) not in ("", None):
                    self.values[target].append(value)
                    if not isinstance(value, str) or len(value) > limits.FIELD_CHARACTERS:
                        self._check_length(row.line, column, target, value)

    @property
    def columns_ignored(self) -> tuple[str, ...]:
        unused = (column for column in self._seen if column not in self.columns_used)
        return tuple(name for name in unused if "." not in name or name.partition(".")[0] not in self._seen)

    def cells(self, row: Row) -> Cells:
        plan, targets = self._plan(row)
        cells = Cells(row.dialect, targets, {}, {}, {}, [])
        for column, target in plan:
            value = row.cells[column]
            if value in ("", None):
                continue
            if target in LISTS or target in self._table.by_type:
                cells.lists.setdefault(target, []).append((column, _as_list(value)))
            elif target not in cells.facts:
                text = self._clean(value) if isinstance(value, str) else _nested_text(target, value)
                if text and not (target == "title" and _HONORIFIC.fullmatch(text)):
                    cells.facts[target], cells.columns[target] = text, column
        return cells

    def column(self, *targets: str) -> list[str]:
        """Every text that the file has for these targets."""
        return [text.strip() for target in targets for text in self.values[target] if isinstance(text, str)]

    def _plan(self, row: Row) -> tuple[list[tuple[str, str]], frozenset[str]]:
        shape = (row.dialect, *row.cells)
        if shape not in self._plans:
            plan = self._table.plan(row.cells, row.dialect)
            self._plans[shape] = plan, frozenset(target for _, target in plan)
            self._seen.update(dict.fromkeys(row.cells))
            self.columns_used |= {column: target.removeprefix("fields.") for column, target in plan}
        return self._plans[shape]

    def _check_length(self, line: int, column: str, target: str, value: object) -> None:
        limit = limits.AUTHOR_LIST_CHARACTERS if target == "authors" else limits.FIELD_CHARACTERS
        advice = "shorten it, or look for a missing quote or line break"
        # A review can cite thousands of works, and only the few that are in the catalogue are kept.
        if target != "references" and _length(value, target) > limit:
            raise limits.exceeded(self._file.at(line), quoted(column), limit, "characters", advice)


def _length(value: object, target: str) -> int:
    if isinstance(value, str):
        return len(value)
    if isinstance(value, dict):
        # Of an author, only the name counts: OpenAlex adds kilobytes about institutions.
        return _length(
            [part for part in value.values() if target != "authors" or isinstance(part, str)], target
        )
    if not isinstance(value, list):
        return 0
    return sum([len(item) if isinstance(item, str) else _length(item, target) for item in value])


def _nested_text(target: str, value: object) -> str:
    if target == "abstract" and isinstance(value, list):
        return "\n\n".join(texts_of(value))
    return text_of(dates.date_text(value) if target in ("date", "year") else value)


def _as_list(value: object) -> object:
    """A list that pandas wrote into a cell as `['a', 'b']` is a list again."""
    if not isinstance(value, str) or not value.startswith("[") or not _LIST_LITERAL.fullmatch(value):
        return value
    item = _LITERAL_NAME if value.startswith("[{") else _LITERAL_ITEM
    return [
        _UNICODE_ESCAPE.sub(lambda escape: escape[2] or chr(int(escape[1], 16)), single or double)
        for single, double in item.findall(value)
    ]
