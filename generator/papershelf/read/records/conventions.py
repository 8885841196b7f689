"""How a file is written. Its rows together can settle what one alone leaves in doubt."""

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
    """Whether it has BibTeX's lists of names written as prose."""
    inverts: bool
    """Whether it has BibTeX's "Family, Given"."""
    styles: dict[str, Style]
    """For the target of each field that is read by its type."""


def conventions_of(sheet: Sheet, table: FieldTable, timezone: str, *, is_bibtex: bool) -> Conventions:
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
