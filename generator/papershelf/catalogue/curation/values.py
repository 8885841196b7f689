"""The values in the curator's file. Each function raises InputError for one that does not fit."""

import re
from collections.abc import Mapping, Sequence

from papershelf.catalogue.facts import LINK, Facts
from papershelf.fields import Field, Value
from papershelf.model import Event, Person, Slot
from papershelf.read.values.field_values import BadValueError, Style, read_value
from papershelf.read.values.links import LINK_KINDS
from papershelf.read.values.names.lists import parse_people, parse_person
from papershelf.read.values.slots import SLOT_KEYS, joined, slot_from
from papershelf.support import limits, urls
from papershelf.support.diagnostics import suggestion
from papershelf.support.yamlfile import TRUTH, Node

_NAME_PARTS = ("family", "given", "suffix")
_ROUTE_PART = re.compile(r"[^\\:<>\"\x00-\x1f]+")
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


def field_value(node: Node, field: Field) -> Value | None:
    """None for an empty value, which removes what the sources say."""
    name = field.name
    if field.type == "list" and isinstance(node.value, list):
        return read_value(field, list(texts(node, name)), Style())
    if not (given := text(node, name)):
        return None
    if name in _HIGHEST and field.type == "number":
        if not (re.fullmatch("[0-9]{1,4}", given) and 1 <= int(given) <= _HIGHEST[name]):
            advice = f"give a number from 1 to {_HIGHEST[name]}"
            raise node.error(f'"{given[:20]}" is not a {name}; {advice}')
    elif name in _IDENTIFIERS:
        pattern, example = _IDENTIFIERS[name]
        if not (found := re.fullmatch(pattern, given, re.IGNORECASE)):
            raise node.error(f'"{given[:80]}" does not fit "{name}"; write it like {example}')
        return found[1]
    try:
        return given if field.type in ("text", "markdown") else read_value(field, given, Style())
    except BadValueError as fault:
        raise node.error(f'{name}: "{given[:80]}" {fault}') from None


def text(node: Node, key: str) -> str:
    if not isinstance(node.value, str):
        advice = "put quotes around text that holds a colon or starts with a bracket"
        raise node.error(f'"{key}" is not text; {advice}')
    limits.check(
        len(node.value), limits.FIELD_CHARACTERS, "characters", node.location, f'"{key}"', "shorten it"
    )
    return node.value.strip()


def web_url(node: Node, key: str) -> str:
    if (url := text(node, key)) and not urls.is_web_url(url):
        raise node.error(f'"{url[:80]}" is not a link; start it with https://')
    return url


def _is_link(url: str) -> bool:
    """Is it a web address, or a path that stays inside the static folder?"""
    parts = url.removeprefix("./").split("/")
    return urls.is_web_url(url) or all(_ROUTE_PART.fullmatch(part) and part.strip(". ") for part in parts)


def links(node: Node) -> Facts:
    if node.value in ("", [], {}):
        return {LINK + kind: () for kind in LINK_KINDS}
    found: dict[str, list[str]] = {}
    for item in items(node):
        for kind, value in _kinds(item).items():
            if kind not in LINK_KINDS:
                raise value.error(f'"{kind}" is no kind of link; {suggestion(kind, LINK_KINDS)}')
            found.setdefault(LINK + kind, []).extend(_url(url, kind) for url in items(value))
    return {name: tuple(dict.fromkeys(addresses)) for name, addresses in found.items()}


def _kinds(item: Node) -> dict[str, Node]:
    """`code: URL`, a URL alone, or `{kind: code, url: URL}` as papers.json has it."""
    if not isinstance(item.value, dict):
        return {"link": item}
    if item.value.keys() == {"kind", "url"}:
        return {text(item.value["kind"], "kind"): item.value["url"]}
    return item.value


def _url(node: Node, kind: str) -> str:
    url = text(node, kind)
    if not _is_link(url):
        advice = "start it with https://, or name a file in the static folder"
        raise node.error(f'"{url[:80]}" is not a link; {advice}')
    return url


def items(node: Node) -> list[Node]:
    return [item for item in node.items if item.value != ""]


def texts(node: Node, key: str) -> tuple[str, ...]:
    return tuple(text(item, key) for item in items(node))


def mapping(node: Node, keys: Sequence[str], what: str) -> dict[str, Node]:
    """A node for each of `keys`, empty where it is not set."""
    if not isinstance(node.value, dict):
        raise node.error(f"this is not {what}; start it with `- {keys[0]}:`")
    node.check_keys(keys)
    return {key: node.value.get(key, Node("", node.location)) for key in keys}


def slots(node: Node, timezone: str) -> tuple[Slot, ...]:
    return joined(_slot(mapping(item, SLOT_KEYS, "a slot"), item, timezone) for item in items(node))


def event(node: Node, timezone: str) -> Event:
    given = mapping(node, ("title", *SLOT_KEYS, "speakers", "abstract", "url"), "an event")
    title, abstract = text(given["title"], "title"), text(given["abstract"], "abstract")
    slot = _slot(given, node, timezone)
    if not (title and slot.start):
        raise node.error("an event needs a `title` and a `start`, such as 2026-07-07 10:30")
    return Event(title, slot, authors(given["speakers"], "speakers"), abstract, web_url(given["url"], "url"))


def _slot(given: Mapping[str, Node], node: Node, timezone: str) -> Slot:
    parts = {key: text(given[key], key) for key in SLOT_KEYS}
    slot, problems = slot_from(parts, timezone)
    if problems:
        raise node.error(problems[0])
    if (parts["end"] or parts["date"]) and not parts["start"]:
        raise node.error("this has a date or an end but no `start`; add the time it starts")
    return slot


def authors(node: Node, key: str) -> tuple[Person, ...]:
    if isinstance(node.value, str):
        return parse_people(text(node, key))
    return tuple(one for item in items(node) if (one := person(item)).name)


def person(node: Node) -> Person:
    if not isinstance(node.value, dict):
        return parse_person(text(node, "authors"))
    for key, part in node.value.items():
        if key not in _NAME_PARTS:
            raise part.error(f'"{key}" is no part of a name; {suggestion(key, _NAME_PARTS)}')
    parts = {key: text(part, key) for key, part in node.value.items()}
    if not parts.get("family"):
        raise node.error('this name has no "family"; put a one-word name there')
    return Person(parts["family"], parts.get("given", ""), parts.get("suffix", ""))


def tags(node: Node, key: str) -> tuple[str, ...]:
    names = re.split("[,;]", text(node, key)) if isinstance(node.value, str) else texts(node, key)
    return tuple(dict.fromkeys(" ".join(name.split()) for name in names if name.strip()))


def answer(node: Node, key: str) -> bool:
    if (word := text(node, key).lower() or "false") not in TRUTH:
        raise node.error(f'"{key}" is neither true nor false; write `{key}: true`')
    return TRUTH[word]
