"""YAML, and Markdown with front matter."""

import re
import tomllib
from collections.abc import Callable
from typing import Any

from papershelf import limits, yamlfile
from papershelf.readers.columns import FieldTable
from papershelf.readers.formats.tree import Finder, Route, is_too_deep
from papershelf.readers.rows import Ledger, Row
from papershelf.readers.standing import is_yes

_CLOSER = re.compile(r"^(?:---|\.\.\.|\+\+\+)[ \t]*$", re.MULTILINE)
_HEADING = re.compile(r"^#{1,6} +(.*)$", re.MULTILINE)
# What YAML forbids, and no-break spaces where it needs ordinary ones.
_NOT_YAML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]|(?<![^\\s:-])\xa0")


def read(text: str, table: FieldTable, ledger: Ledger) -> list[Row]:
    documents = yamlfile.parse(_NOT_YAML.sub(" ", text), ledger.name)
    return Finder(table, ledger).rows((node.plain(), _line_finder(node)) for node in documents)


def read_markdown(text: str, table: FieldTable, ledger: Ledger) -> list[Row]:
    """One paper. With no abstract in the front matter, the body gives it."""
    opener, _, rest = text.lstrip().partition("\n")
    line = text.count("\n", 0, text.index(opener)) + 1
    closer = _CLOSER.search(rest)
    if not closer:
        raise ledger.error(line, f"the front matter never ends; close it with a line of {opener.strip()}")
    head, body = _NOT_YAML.sub(" ", rest[: closer.start()]), rest[closer.end() :]
    is_toml = opener.startswith("+")
    data = _toml(head, line, ledger) if is_toml else yamlfile.parse_one(head, ledger.name, line + 1).plain()
    if isinstance(data, dict):
        if is_yes(str(data.get("draft"))) or data.get("published") == "false":
            ledger.omit("draft")
            return []
        # In Jekyll, `collection` names a folder of pages.
        data.pop("collection", None)
        if "abstract" not in table.fields(key for key, value in data.items() if value):
            data["abstract"] = _abstract_in(body)
    return Finder(table, ledger).rows([(data, lambda _: line)])


def _abstract_in(body: str) -> str:
    """The section headed "Abstract", or else the first text. Later sections may be private notes."""
    first, *rest = _HEADING.split(body)
    sections = list(zip(rest[::2], rest[1::2], strict=True))
    named = [text for heading, text in sections if heading.strip(" #*:").lower() == "abstract"]
    opening = [text for heading, text in sections[:1] if "note" not in heading.lower()]
    return next(filter(None, map(str.strip, [*named, first, *opening])), "")


def _toml(text: str, line: int, ledger: Ledger) -> Any:
    try:
        data = tomllib.loads(text, parse_float=str)
    except RecursionError:
        raise limits.too_deep(ledger.at(line)) from None
    except ValueError as error:
        raise ledger.error(line, f"the front matter is not valid TOML ({error}); mend it") from None
    if is_too_deep(data):
        raise limits.too_deep(ledger.at(line))
    return _as_text(data)


def _as_text(value: object) -> object:
    if isinstance(value, dict):
        return {key: _as_text(inner) for key, inner in value.items()}
    if isinstance(value, int) and value.bit_length() > 64:
        return ""
    return [_as_text(item) for item in value] if isinstance(value, list) else str(value)


def _line_finder(root: yamlfile.Node) -> Callable[[Route], int]:
    def line_of(route: Route) -> int:
        node = root
        for step in route:
            if isinstance(node.value, dict):
                node = node.value[str(step)]
            elif isinstance(node.value, list):
                node = node.value[int(step)]
        return node.location.line or 1

    return line_of
