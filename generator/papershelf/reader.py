"""What a format is made of. Built-in formats and plugins use the same three types.

def read(file: SourceFile) -> Iterator[Row]:
    for line, title in enumerate(file.text.splitlines(), 1):
        yield Row(line, {"title": title})

TITLES = Reader("list of titles", (".titles",), read)
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from papershelf.support.diagnostics import InputError, Location, Report


class Row(NamedTuple):
    """What one place in a file says about one paper."""

    line: int
    cells: Mapping[str, object]
    """Under our names for fields or the source's own. A value is text, or lists and mappings of text."""
    dialect: str = ""
    """The format whose column names apply, where they mean nothing elsewhere, such as "ris"."""
    original: Mapping[str, str] | None = None
    """A BibTeX entry's fields as they were written, from which it is exported."""


@dataclass
class SourceFile:
    """The file that a reader is handed, and where it says what it could not read."""

    name: str
    """Its path, as messages show it."""
    report: Report
    data: bytes = b""
    """Its content, unpacked if it was compressed."""
    text: str = ""
    """The same, decoded, with `\\n` line ends. It is empty if the file is binary."""
    fields: Callable[..., set[str]] = lambda columns, dialect="": set(columns)
    """`fields(columns, dialect="")` gives the fields that columns of these names would fill."""
    left_out: Counter[str] = field(default_factory=Counter)
    """Each reason for leaving a record out, and how many it applies to."""
    rejected: int = 0
    """How many of those records were left out for a fault."""
    _repeats: dict[str, tuple[int, str, int]] = field(default_factory=dict, repr=False)

    @property
    def suffix(self) -> str:
        """In lower case, and without that of its compression: `.bib` for `Papers.BIB.gz`."""
        return PurePath(re.sub(r"\.(?:gz|xz|bz2)$", "", self.name.lower())).suffix

    @cached_property
    def head(self) -> str:
        """Enough of the text to tell its format by, from the first character that is no space."""
        return self.text[:200_000].lstrip()

    def at(self, line: int | None = None) -> Location:
        return Location(self.name, line)

    def error(self, line: int | None, text: str) -> InputError:
        """The exception to raise when the whole file is of no use."""
        return InputError(self.at(line), text)

    def warn(self, line: int | None, text: str) -> None:
        self.report.warn(self.at(line), text)

    def warn_once(self, kind: str, line: int, text: str) -> None:
        """Warn of a fault that tends to repeat. Later ones of its kind only add to the first one's count."""
        index, first, more = self._repeats.get(kind, (len(self.report.messages), text, 0))
        if more:
            counted = f"{first} ({more:,} more like it)"
            self.report.messages[index] = replace(self.report.messages[index], text=counted)
        else:
            self.warn(line, text)
        self._repeats[kind] = (index, first, more + 1)

    def note(self, line: int | None, text: str) -> None:
        """Say something that needs no mending."""
        self.report.note(self.at(line), text)

    def omit(self, reason: str) -> None:
        """Count a record that is left out on purpose, such as a "draft"."""
        self.left_out[reason] += 1

    def reject(self, line: int, text: str, reason: str = "unreadable") -> None:
        """Warn of, and count, a record that should have been a paper."""
        self.warn(line, text)
        self.omit(reason)
        self.rejected += 1


@dataclass(frozen=True, slots=True)
class Reader:
    """A format. The first reader whose `sniff` accepts a file reads it, or else the first with its suffix.

    Plugins' readers are tried both ways before the built-in ones.
    """

    name: str
    suffixes: tuple[str, ...]
    """In lower case and with the dot: `(".bib",)`."""
    read: Callable[[SourceFile], Iterable[Row]]
    sniff: Callable[[SourceFile], bool] = lambda file: False
    """Whether the content is in this format, whatever the file's name."""


def quoted(value: str) -> str:
    """A value as a message shows it: short, and on one line."""
    shown = "".join(c if c.isprintable() else " " for c in value[:60])
    return f'"{shown}…"' if len(value) > len(shown) else f'"{shown}"'
