"""YAML, and Markdown with front matter."""

import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Any

from papershelf.read.formats.data.nested import Finder, is_too_deep
from papershelf.read.formats.data.paths import Route
from papershelf.read.values.cleaning import is_no, texts_of
from papershelf.reader import Reader, Row, SourceFile
from papershelf.support import limits, yamlfile
from papershelf.support.diagnostics import InputError, Location
from papershelf.text.comments import without_comments

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?:[ \t]*(?:#.*)?\n)*[\w\"'-]+ ?:|\+\+\+[ \t]*\n")
_LIST_OF_MAPPINGS = re.compile(
    r"(?:(?:#.*|---|%YAML.*|[ \t]*)\n)*+(?:-\s+[a-z_-]+: |[\w-]+:[ \t]*\n+ *(?:- | )[\w-]+:\s)"
)
_CLOSER = re.compile(r"^(?:---|\.\.\.|\+\+\+)[ \t]*$", re.MULTILINE)
_HEADING = re.compile(r"^#{1,6} +(.*)$", re.MULTILINE)
# What YAML forbids, and no-break spaces where it needs ordinary ones.
_NOT_YAML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]|(?<![^\\s:-])\xa0")


def _is_yaml(file: SourceFile) -> bool:
    if file.suffix in YAML.suffixes:
        return not file.head.startswith(("@", "TY ", "{"))
    return bool(_LIST_OF_MAPPINGS.match(file.head)) and file.suffix not in (".md", ".markdown")


def _has_front_matter(file: SourceFile) -> bool:
    return file.suffix not in YAML.suffixes and bool(_FRONT_MATTER.match(file.head))


def read(file: SourceFile) -> list[Row]:
    documents = yamlfile.parse(_NOT_YAML.sub(" ", file.text), file.name)
    return Finder(file).rows((node.plain(), _line_finder(node)) for node in documents)


def read_markdown(file: SourceFile) -> list[Row]:
    """One paper. With no abstract in the front matter, the body gives it."""
    data, end = front_matter(file.text, file.name)
    line, body = file.text.count("\n", 0, len(file.text) - len(file.text.lstrip())) + 1, file.text[end:]
    if is_draft(data):
        # It goes on as a marked row, so that no other source publishes its paper or its files.
        data = {**data, "draft": "true"}
    if data:
        # In Jekyll, `collection` names a folder of pages.
        data.pop("collection", None)
        if isinstance(data.get("awards"), list):
            # Hugo Blox gives each award a name and a level. In other data, such a list holds grants.
            data["awards"] = texts_of(data["awards"])
        if "abstract" not in file.fields(key for key, value in data.items() if value):
            data["abstract"] = _abstract_in(without_comments(body))
    return Finder(file).rows([(data, lambda _: line)])


def front_matter(text: str, name: str) -> tuple[dict[str, Any], int]:
    """The values in a text's YAML or TOML front matter, and the position where its body starts."""
    if not _FRONT_MATTER.match(text.lstrip()):
        return {}, 0
    opener, _, rest = text.lstrip().partition("\n")
    line = text.count("\n", 0, text.index(opener)) + 1
    where = Location(name, line)
    if not (closer := _CLOSER.search(rest)):
        raise InputError(where, f"the front matter never ends; close it with a line of {opener.strip()}")
    head = _NOT_YAML.sub(" ", rest[: closer.start()])
    data = _toml(head, where) if opener.startswith("+") else yamlfile.parse_one(head, name, line + 1).plain()
    return (data, len(text) - len(rest) + closer.end()) if isinstance(data, dict) else ({}, 0)


def is_draft(front: Mapping[str, Any]) -> bool:
    """Whether front matter holds its text back. Any mark does that is not plainly "public"."""
    marks = {key.lower(): str(value) for key, value in front.items() if value}
    return any(not is_no(marks[key]) for key in ("draft", "private") if key in marks) or any(
        is_no(marks[key]) for key in ("published", "publish") if key in marks
    )


def _abstract_in(body: str) -> str:
    """The section headed "Abstract", or else the first text. Later sections may be private notes."""
    first, *rest = _HEADING.split(body)
    sections = list(zip(rest[::2], rest[1::2], strict=True))
    named = [text for heading, text in sections if heading.strip(" #*:").lower() == "abstract"]
    opening = [text for heading, text in sections[:1] if "note" not in heading.lower()]
    return next(filter(None, map(str.strip, [*named, first, *opening])), "")


def _toml(text: str, where: Location) -> Any:
    try:
        data = tomllib.loads(text, parse_float=str)
    except RecursionError:
        raise limits.too_deep(where) from None
    except ValueError as error:
        raise InputError(where, f"the front matter is not valid TOML ({error}); mend it") from None
    if is_too_deep(data):
        raise limits.too_deep(where)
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


FRONT_MATTER = Reader("Markdown", (), read_markdown, _has_front_matter)
YAML = Reader("YAML", (".yaml", ".yml"), read, _is_yaml)
