"""The values of an entry in the curator's file."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from papershelf import limits, urls
from papershelf.diagnostics import InputError, suggestion
from papershelf.merge.facts import LINK, LINK_KINDS, PUBLICATION_FIELDS, Facts
from papershelf.model import Person
from papershelf.readers.names import parse_people, parse_person
from papershelf.yamlfile import Node

_NAME_PARTS = ("family", "given", "suffix")
_ROUTE_PART = re.compile(r"[^\\:<>\"\x00-\x1f]+")
_ANSWERS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "": False}


def text(node: Node, key: str) -> str:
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


def links(node: Node) -> Facts:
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
        return {text(item.value["kind"], "kind"): item.value["url"]}
    return item.value


def _url(node: Node, kind: str) -> str:
    url = text(node, kind)
    if not _is_link(url):
        advice = "start it with https://, or name a file in the static folder"
        raise InputError(node.location, f'"{url[:80]}" is not a link; {advice}')
    return url


def _items(node: Node) -> list[Node]:
    """A list's items. One item needs no list."""
    return [item for item in (node.value if isinstance(node.value, list) else [node]) if item.value != ""]


def _authors(node: Node, key: str) -> tuple[Person, ...]:
    if isinstance(node.value, str):
        return parse_people(text(node, key))
    return tuple(person for item in _items(node) if (person := _person(item)).name)


def _person(node: Node) -> Person:
    if not isinstance(node.value, dict):
        return parse_person(text(node, "authors"))
    for key, part in node.value.items():
        if key not in _NAME_PARTS:
            raise InputError(part.location, f'"{key}" is no part of a name; {suggestion(key, _NAME_PARTS)}')
    parts = {key: text(part, key) for key, part in node.value.items()}
    if not parts.get("family"):
        raise InputError(node.location, 'this name has no "family"; put a one-word name there')
    return Person(**parts)


def _tags(node: Node, key: str) -> tuple[str, ...]:
    if isinstance(node.value, str):
        names = re.split("[,;]", text(node, key))
    else:
        names = [text(item, key) for item in _items(node)]
    return tuple(dict.fromkeys(" ".join(name.split()) for name in names if name.strip()))


def _answer(node: Node, key: str) -> bool:
    answer = _ANSWERS.get(text(node, key).lower())
    if answer is None:
        raise InputError(node.location, f'"{key}" is neither true nor false; write `{key}: true`')
    return answer


def _number(node: Node, key: str, highest: int) -> int | None:
    digits = text(node, key)
    if not digits:
        return None
    if not (re.fullmatch("[0-9]{1,4}", digits) and 1 <= int(digits) <= highest):
        raise InputError(node.location, f'"{digits[:20]}" is not a {key}; give a number from 1 to {highest}')
    return int(digits)


def _identifier(node: Node, key: str, form: str, example: str) -> str:
    """The identifier alone, although its whole address may have been pasted."""
    value = text(node, key)
    found = re.fullmatch(form, value, re.IGNORECASE)
    if value and not found:
        raise InputError(node.location, f'"{value[:80]}" does not fit "{key}"; write it like {example}')
    return found[1] if found else ""


READERS: dict[str, Callable[[Node, str], Any]] = {
    **dict.fromkeys(("title", "abstract", "note", "collection", *PUBLICATION_FIELDS), text),
    "authors": _authors,
    "tags": _tags,
    "hide": _answer,
    "year": partial(_number, highest=9999),
    "month": partial(_number, highest=12),
    "day": partial(_number, highest=31),
    "doi": partial(_identifier, form=r"(?:\S{0,20}doi\.org/|doi:\s*)?(10\.\d.+)", example="10.1000/xyz"),
    "arxiv": partial(
        _identifier,
        form=r"(?:\S{0,20}arxiv\.org/\w{3}/|arxiv:\s*)?(\d{4}\.\d+|[a-z.-]+/\d+)(?:v\d+)?(?:\.pdf)?",
        example="2401.10000",
    ),
    "openreview": partial(
        _identifier, form=r"(?:\S{0,20}openreview\.net/\w+\?id=)?([^\s&/]+)(?:&\S*)?", example="AbC123xYz"
    ),
}
"""How to read each key that sets one fact."""
