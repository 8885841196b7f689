"""What every format's reader hands over: rows of named cells, and an account of what it left out."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from papershelf.diagnostics import InputError, Location, Report

UNREADABLE = "unreadable"


class Row(NamedTuple):
    line: int
    cells: Mapping[str, object]
    """Under the source's own names. A value is text, or lists and mappings of text."""
    dialect: str = ""
    """The section of the field table to look in first, such as "ris"."""


@dataclass
class Ledger:
    """The messages and the counts of one file."""

    file: str
    report: Report
    left_out: Counter[str] = field(default_factory=Counter)
    faulty: int = 0
    """How many of those were left out for a fault."""
    _repeats: dict[str, tuple[int, str, int]] = field(default_factory=dict)

    def at(self, line: int | None = None) -> Location:
        return Location(self.file, line)

    def fault(self, line: int | None, text: str) -> InputError:
        """The error to raise when the whole file is of no use."""
        return InputError(self.at(line), text)

    def warn(self, line: int | None, text: str) -> None:
        self.report.warn(self.at(line), text)

    def note(self, line: int | None, text: str) -> None:
        self.report.note(self.at(line), text)

    def omit(self, reason: str) -> None:
        """Count a record that is left out on purpose."""
        self.left_out[reason] += 1

    def reject(self, line: int, text: str, reason: str = UNREADABLE) -> None:
        """Count and report a record that should have been a paper."""
        self.warn(line, text)
        self.omit(reason)
        self.faulty += 1

    def warn_once(self, kind: str, line: int, text: str) -> None:
        """Report a fault that tends to run down a whole column at its first line only, with a count."""
        first_line, first_text, count = self._repeats.get(kind, (line, text, 0))
        self._repeats[kind] = (first_line, first_text, count + 1)

    def close(self) -> None:
        for line, text, count in self._repeats.values():
            self.warn(line, text if count == 1 else f"{text} ({count - 1:,} more like it)")
        self._repeats.clear()


def quoted(value: str) -> str:
    """A value as a message shows it: short, and on one line."""
    shown = "".join(c if c.isprintable() else " " for c in value[:60])
    return f'"{shown}…"' if len(value) > len(shown) else f'"{shown}"'
