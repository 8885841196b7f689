"""What we tell the user about their input. Lower layers collect messages; only the command line prints."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Location:
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True, slots=True)
class Message:
    severity: Severity
    location: Location
    text: str
    """It says what is wrong and, after a semicolon, what to do about it."""
    advice: bool = False
    """A warning that may not apply to this user, so `--strict` lets it pass."""

    def __str__(self) -> str:
        return f"{self.location}: {self.text}"


class InputError(Exception):
    """A fault that the user can mend. It ends the command with exit code 1 and no traceback."""

    def __init__(self, location: Location, text: str) -> None:
        super().__init__(location, text)
        self.message = Message("error", location, text)

    def __str__(self) -> str:
        return str(self.message)


class Stopped(Exception):
    """The report holds the reasons why the command cannot go on."""


@dataclass
class Report:
    """The messages of one run, so that one pass shows every fault and not only the first."""

    messages: list[Message] = field(default_factory=list)

    def error(self, location: Location, text: str) -> None:
        self.messages.append(Message("error", location, text))

    def warn(self, location: Location, text: str) -> None:
        self.messages.append(Message("warning", location, text))

    def advise(self, location: Location, text: str) -> None:
        self.messages.append(Message("warning", location, text, advice=True))

    def note(self, location: Location, text: str) -> None:
        """Record something that needs no mending, so `--strict` lets it pass."""
        self.messages.append(Message("note", location, text))

    def count(self, severity: Severity) -> int:
        return sum(message.severity == severity for message in self.messages)

    def stop_on_faults(self, *, strict: bool = False) -> None:
        warned = any(message.severity == "warning" and not message.advice for message in self.messages)
        if self.count("error") or (strict and warned):
            raise Stopped


def display_path(path: Path) -> str:
    """A path as messages show it: relative to the working folder where it lies inside it."""
    absolute, here = path.absolute(), Path.cwd()
    shown = (absolute.relative_to(here) if absolute.is_relative_to(here) else path).as_posix()
    # A name in an old encoding arrives with lone surrogates, which no output file could hold.
    return shown.encode("utf-8", "replace").decode()


def suggestion(word: str, known: Iterable[str]) -> str:
    """The "what to do" half of a message about a misspelt name."""
    names = sorted(known)
    close = get_close_matches(word.lower().replace("-", "_")[:80], names, n=1)
    return f'did you mean "{close[0]}"?' if close else f"use one of {', '.join(names)}"
