"""JSON and JSON Lines."""

import json
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from papershelf.read.formats.data.nested import Finder, is_too_deep
from papershelf.read.formats.data.paths import Route
from papershelf.reader import Reader, Row, SourceFile, quoted
from papershelf.support import limits

_Document = tuple[Any, Callable[[Route], int]]

# Numbers stay as they were written: 2401.10000 is an arXiv id.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)
_LAX = re.compile(
    r"""("(?:[^"\\]++|\\.)*+(?:"|\\?\Z))|//[^\n]*|/\*.*?(?:\*/|\Z)|,(?=(?:\s|//[^\n]*+){0,200}+[\]}])""",
    re.DOTALL,
)
_START = re.compile(r"\{\s*(?:\"[^\n\"]*\"\s*:|\})|\[\s*(?:\{\s*[\"}]|\[\s*\{|\]\s*$|\"[^\n]*\"\s*[,\]])")
_GAP = re.compile(r"[\s,:]*")


def _is_json(file: SourceFile) -> bool:
    is_named = file.suffix in JSON.suffixes + JSON_LINES.suffixes
    return bool(_START.match(file.head)) or (is_named and file.head.startswith(("{", "[")))


def _is_json_lines(file: SourceFile) -> bool:
    if not _is_json(file):
        return False
    lines = [line for line in map(str.strip, file.head.split("\n", 20)[:20]) if line]
    whole = sum(line.startswith("{") and line.endswith(("}", "},")) for line in lines)
    if lines[0] in ("{", "[") or (lines[0].startswith("[") and not lines[0].endswith("]")):
        return False
    if file.suffix in JSON_LINES.suffixes:
        return len(lines) == 1 or whole > 0 or all(line.startswith(("{", "[")) for line in lines)
    return len(lines) > 1 and lines[0].endswith("}") and 2 * whole >= len(lines)


def read(file: SourceFile) -> list[Row]:
    return Finder(file).rows(_documents(_strict(file.text), file))


def read_lines(file: SourceFile) -> list[Row]:
    return Finder(file).rows(_line_documents(file.text, file))


def _strict(text: str) -> str:
    """The text without the comments and trailing commas that people leave in JSON, on the same lines."""
    return _LAX.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)


def _documents(text: str, file: SourceFile) -> Iterator[_Document]:
    """The value in `text`, or several that follow one another, as pages of an API's answer do."""
    lines = _Lines(text, file)
    position = _skip(text, 0)
    while position < len(text):
        try:
            value, end = _DECODER.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise file.error(error.lineno, _explain(error)) from None
        except RecursionError:
            raise limits.too_deep(file.at(lines.at(position))) from None
        if is_too_deep(value):
            raise limits.too_deep(file.at(lines.at(position)))
        yield value, lines.finder(position)
        position = _skip(text, end)


def _line_documents(text: str, file: SourceFile) -> Iterator[_Document]:
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip().removesuffix(",")
        if not line or line.startswith(("#", "//")):
            continue
        try:
            value = _DECODER.decode(_strict(line) if line[-4:].replace(" ", "").endswith(",}") else line)
        except json.JSONDecodeError as error:
            file.reject(number, _explain(error))
            continue
        except RecursionError:
            raise limits.too_deep(file.at(number)) from None
        if line.count("[") + line.count("{") > limits.NESTING_DEPTH and is_too_deep(value):
            raise limits.too_deep(file.at(number))
        yield value, _always(number)


def _always(line: int) -> Callable[[Route], int]:
    return lambda _: line


def _explain(error: json.JSONDecodeError) -> str:
    here = error.doc[error.pos : error.pos + 2]
    if "escape" in error.msg:
        advice = "write each backslash twice"
    elif not here.strip() or error.msg.startswith("Unterminated"):
        advice = "it stops short, so export or download it again"
    elif here[0] in "'“”":
        advice = 'use straight double quotes (")'
    else:
        advice = "look for a missing comma or quote"
    return f"not valid JSON ({error.msg.removesuffix(' at').lower()} at column {error.colno}); {advice}"


def _skip(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


class _Lines:
    """Finds the line of a value in valid JSON, which the decoder does not keep."""

    def __init__(self, text: str, file: SourceFile) -> None:
        self._text = text
        self._file = file
        self._members: dict[int, dict[str | int, int]] = {}

    @cached_property
    def _breaks(self) -> list[int]:
        return [found.start() for found in re.finditer("\n", self._text)]

    def at(self, position: int) -> int:
        return bisect_left(self._breaks, position) + 1

    def finder(self, start: int) -> Callable[[Route], int]:
        def line_of(route: Route) -> int:
            position = start
            for step in route:
                if position not in self._members:
                    self._members[position] = self._scan(position)
                position = self._members[position][step]
            return self.at(position)

        return line_of

    def _scan(self, start: int) -> dict[str | int, int]:
        """Where each member of the array or object at `start` begins."""
        text = self._text
        members: dict[str | int, int] = {}
        position = _skip(text, start + 1)
        while text[position] not in "]}":
            key: str | int = len(members)
            if text[start] == "{":
                key, position = _DECODER.raw_decode(text, position)
                position = _skip(text, position)
            if key in members:
                problem = (
                    f"{quoted(str(key))} is given again on line {self.at(position)}, which replaces this"
                )
                self._file.reject(self.at(members[key]), f"{problem}; rename one", "repeated key")
            members[key] = position
            position = _skip(text, _DECODER.raw_decode(text, position)[1])
        return members


JSON_LINES = Reader("JSON Lines", (".jsonl", ".ndjson"), read_lines, _is_json_lines)
JSON = Reader("JSON", (".json",), read, _is_json)
