"""How a file writes its dates, names and numbers. One row alone often leaves that open."""

import re
from dataclasses import dataclass

from papershelf.read.columns.cells import Sheet
from papershelf.read.columns.table import FieldTable
from papershelf.read.values import dates
from papershelf.read.values.field_values import Style
from papershelf.read.values.names.lists import is_comma_list

_TIME_OF_DAY = re.compile(r"\d[:.,h]\d\d|\d ?[ap]\.?m|\d{10}|^(?:0|\d{5})[.,]\d", re.IGNORECASE)
_INVERTED_NAME = re.compile(r"[^\s,]+, [^,]+(?: and |$)")


@dataclass(frozen=True, slots=True)
class Conventions:
    """All that the reading of one row takes from outside it."""

    timezone: str
    """The config's, for times that state none."""
    date_order: dates.Order | None
    has_times: bool
    """False where "start" or "time" holds something else, such as a year or a duration."""
    has_authors: bool
    commas_separate: bool
    """False if the file writes "Last, First; Last, First" anywhere."""
    lists_by_comma: bool
    """Whether a BibTeX file separates some authors by commas, and not by "and"."""
    inverts: bool
    """Whether a BibTeX file writes some names as "Family, Given"."""
    styles: dict[str, Style]
    """For the target of each field that is read by its type."""


def conventions_of(sheet: Sheet, table: FieldTable, timezone: str, *, is_bibtex: bool) -> Conventions:
    """Work out a file's conventions from all its rows."""
    authors = sheet.column("authors")
    by_semicolon = (names.split(";") for names in authors if ";" in names and "(" not in names)
    numbers = [target for target, field in table.by_type.items() if field.type == "number"]
    return Conventions(
        timezone=timezone,
        date_order=dates.order_of(sheet.column("date", "year", "start")),
        has_times=any(map(_TIME_OF_DAY.search, sheet.column("start"))),
        has_authors=bool(sheet.values["authors"]),
        commas_separate=not any(all(name.count(",") == 1 for name in names) for names in by_semicolon),
        lists_by_comma=is_bibtex and any(map(is_comma_list, authors)),
        inverts=is_bibtex and any(map(_INVERTED_NAME.match, authors)),
        styles={
            target: Style.of(sheet.column(target), sheet.column(*numbers) if target in numbers else ())
            for target in table.by_type
            if sheet.values[target]
        },
    )
