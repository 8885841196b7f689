"""The curator's file as a list of instructions."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from papershelf import limits, urls, yamlfile
from papershelf.diagnostics import InputError, Location, Report, suggestion
from papershelf.fields import Field, Value
from papershelf.merge.facts import FIELD, LINK, Facts
from papershelf.model import Person
from papershelf.readers.authors import parse_people, parse_person
from papershelf.readers.field_values import BadValueError, Style, read_value
from papershelf.readers.paper_links import LINK_KINDS
from papershelf.yamlfile import Node

FORMAT = "1"
OWN_KEYS = ("id", "starts", "title", "abstract", "authors", "tags", "links", "note", "hide", "fields")
"""An entry's other keys are the names of fields. A field with one of these names goes under `fields`."""

_FILE_KEYS = ("format", "papers")
_EXAMPLE = "start each entry with `- id:` or `- starts:`"
_NAME_PARTS = ("family", "given", "suffix")
_ROUTE_PART = re.compile(r"[^\\:<>\"\x00-\x1f]+")
_ANSWERS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "": False}
_HIGHEST = {"year": 9999, "month": 12, "day": 31}
# An identifier's whole address may be pasted. Each has its pattern and an example.
_IDENTIFIERS = {
    "doi": (r"(?:\S{0,20}doi\.org/|doi:\s*)?(10\.\d.+)", "10.1000/xyz"),
    "arxiv": (
        r"(?:\S{0,20}arxiv\.org/\w{3}/|arxiv:\s*)?(\d{4}\.\d+|[a-z.-]+/\d+)(?:v\d+)?(?:\.pdf)?",
        "2401.10000",
    ),
    "openreview": (r"(?:\S{0,20}openreview\.net/\w+\?id=)?([^\s&/]+)(?:&\S*)?", "AbC123xYz"),
}


@dataclass(frozen=True, slots=True)
class Instruction:
    location: Location
    id: str
    starts: str
    facts: Facts
    """Besides a record's fields, `tags`, `note` and `hide`."""


def parse_curation(text: str, file: str, fields: Sequence[Field], report: Report) -> list[Instruction]:
    """Every fault is an error: a misspelt `hide` must not publish its paper."""
    by_name = {field.name: field for field in fields}
    found = (_instruction(node, by_name, report) for node in _entries(yamlfile.parse_one(text, file), report))
    return [instruction for instruction in found if instruction]


def _entries(root: Node, report: Report) -> list[Node]:
    papers = root
    if isinstance(root.value, dict):
        version = root.value.get("format")
        if version and version.value != FORMAT:
            advice = f"this papershelf reads format {FORMAT}, so upgrade it or correct the number"
            raise InputError(version.location, f"the format is unknown; {advice}")
        for key, node in root.value.items():
            if key not in _FILE_KEYS:
                advice = f"list entries under `papers:`, and {_EXAMPLE}"
                advice = advice if key in OWN_KEYS or isinstance(node.value, dict) else ""
                report.error(node.location, f'unknown key "{key}"; {advice or suggestion(key, _FILE_KEYS)}')
        papers = root.value.get("papers", Node("", root.location))
    if isinstance(papers.value, list):
        return [node for node in papers.value if node.value != ""]
    if papers.value:
        report.error(papers.location, f"the papers are not a list; {_EXAMPLE}")
    return []


def _instruction(entry: Node, fields: Mapping[str, Field], report: Report) -> Instruction | None:
    if not isinstance(entry.value, dict):
        report.error(entry.location, f"this entry has no keys; {_EXAMPLE}")
        return None
    faults = []
    facts: Facts = {}
    for key, node in entry.value.items():
        try:
            facts |= _facts(key, node, fields)
        except InputError as error:
            faults.append(error.message)
    paper_id, starts = facts.pop("id", ""), facts.pop("starts", "")
    report.messages += faults
    if not (faults or paper_id or starts):
        advice = "add `id:`, or `starts:` with the first words of its abstract or title"
        report.error(entry.location, f"this entry names no paper; {advice}")
    return Instruction(entry.location, paper_id, starts, facts) if paper_id or starts else None


def _facts(key: str, node: Node, fields: Mapping[str, Field]) -> Facts:
    if key == "links":
        return _links(node)
    if key == "fields":
        if not isinstance(node.value, dict):
            raise InputError(node.location, '"fields" has no keys; write it as `fields: {award: Best paper}`')
        return {FIELD + name: _value(value, name, fields) for name, value in node.value.items()}
    if key in OWN_KEYS:
        readers: dict[str, Callable[[Node, str], Any]] = {"authors": _authors, "tags": _tags, "hide": _answer}
        return {key: readers.get(key, _text)(node, key)}
    return {FIELD + key: _value(node, key, fields)}


def _value(node: Node, name: str, fields: Mapping[str, Field]) -> Value | None:
    """None for an empty value, which removes what the sources say."""
    if not (field := fields.get(name)):
        advice = suggestion(name, {*OWN_KEYS, *fields})
        raise InputError(node.location, f'unknown key "{name}"; {advice} (the config declares new fields)')
    if field.type == "list" and isinstance(node.value, list):
        return read_value(field, [_text(item, name) for item in _items(node)], Style())
    if not (text := _text(node, name)):
        return None
    if name in _HIGHEST and field.type == "number":
        if not (re.fullmatch("[0-9]{1,4}", text) and 1 <= int(text) <= _HIGHEST[name]):
            advice = f"give a number from 1 to {_HIGHEST[name]}"
            raise InputError(node.location, f'"{text[:20]}" is not a {name}; {advice}')
    elif name in _IDENTIFIERS:
        pattern, example = _IDENTIFIERS[name]
        if not (found := re.fullmatch(pattern, text, re.IGNORECASE)):
            raise InputError(node.location, f'"{text[:80]}" does not fit "{name}"; write it like {example}')
        return found[1]
    try:
        return text if field.type in ("text", "markdown") else read_value(field, text, Style())
    except BadValueError as fault:
        raise InputError(node.location, f'{name}: "{text[:80]}" {fault}') from None


def _text(node: Node, key: str) -> str:
    if not isinstance(node.value, str):
        advice = "put quotes around text that holds a colon or starts with a bracket"
        raise InputError(node.location, f'"{key}" is not text; {advice}')
    if len(node.value) > limits.FIELD_CHARACTERS:
        raise limits.exceeded(node.location, f'"{key}"', limits.FIELD_CHARACTERS, "characters", "shorten it")
    return node.value.strip()


def _is_link(url: str) -> bool:
    """Is it a web address, or a path that stays inside the static folder?"""
    parts = url.removeprefix("./").split("/")
    return urls.is_web_url(url) or all(_ROUTE_PART.fullmatch(part) and part.strip(". ") for part in parts)


def _links(node: Node) -> Facts:
    if node.value in ("", [], {}):
        return {LINK + kind: () for kind in LINK_KINDS}
    found: dict[str, list[str]] = {}
    for item in _items(node):
        for kind, value in _kinds(item).items():
            if kind not in LINK_KINDS:
                raise InputError(
                    value.location, f'"{kind}" is no kind of link; {suggestion(kind, LINK_KINDS)}'
                )
            found.setdefault(LINK + kind, []).extend(_url(url, kind) for url in _items(value))
    return {name: tuple(dict.fromkeys(addresses)) for name, addresses in found.items()}


def _kinds(item: Node) -> dict[str, Node]:
    """`code: URL`, a URL alone, or `{kind: code, url: URL}` as papers.json has it."""
    if not isinstance(item.value, dict):
        return {"link": item}
    if item.value.keys() == {"kind", "url"}:
        return {_text(item.value["kind"], "kind"): item.value["url"]}
    return item.value


def _url(node: Node, kind: str) -> str:
    url = _text(node, kind)
    if not _is_link(url):
        advice = "start it with https://, or name a file in the static folder"
        raise InputError(node.location, f'"{url[:80]}" is not a link; {advice}')
    return url


def _items(node: Node) -> list[Node]:
    """A list's items. One item needs no list."""
    return [item for item in (node.value if isinstance(node.value, list) else [node]) if item.value != ""]


def _authors(node: Node, key: str) -> tuple[Person, ...]:
    if isinstance(node.value, str):
        return parse_people(_text(node, key))
    return tuple(person for item in _items(node) if (person := _person(item)).name)


def _person(node: Node) -> Person:
    if not isinstance(node.value, dict):
        return parse_person(_text(node, "authors"))
    for key, part in node.value.items():
        if key not in _NAME_PARTS:
            raise InputError(part.location, f'"{key}" is no part of a name; {suggestion(key, _NAME_PARTS)}')
    parts = {key: _text(part, key) for key, part in node.value.items()}
    if not parts.get("family"):
        raise InputError(node.location, 'this name has no "family"; put a one-word name there')
    return Person(parts["family"], parts.get("given", ""), parts.get("suffix", ""))


def _tags(node: Node, key: str) -> tuple[str, ...]:
    if isinstance(node.value, str):
        names = re.split("[,;]", _text(node, key))
    else:
        names = [_text(item, key) for item in _items(node)]
    return tuple(dict.fromkeys(" ".join(name.split()) for name in names if name.strip()))


def _answer(node: Node, key: str) -> bool:
    answer = _ANSWERS.get(_text(node, key).lower())
    if answer is None:
        raise InputError(node.location, f'"{key}" is neither true nor false; write `{key}: true`')
    return answer
