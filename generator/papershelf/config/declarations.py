"""The config's `fields` key: fields that the curator declares, with no code."""

import re
from dataclasses import replace
from typing import Any, get_args

from papershelf.config import parsers
from papershelf.fields import Field, FieldType
from papershelf.support.diagnostics import InputError, Report, suggestion
from papershelf.support.yamlfile import Node

_TYPES = get_args(FieldType)
_SWITCHES = ("card", "filter", "sort", "pages", "search", "page")
_KEYS = ("label", "type", "from", *_SWITCHES)


def parse_fields(node: Node, known: tuple[Field, ...], report: Report) -> tuple[Field, ...]:
    """The `known` fields and the declared ones. A declaration takes the place of a field of its name."""
    fields = {field.name: field for field in known}
    for name, declaration in declarations(node):
        try:
            fields[name] = _field(name, declaration, fields.get(name))
        except InputError as fault:
            report.error(fault.message.location, f"fields: {name[:60]}: {fault.message.text}")
    return tuple(fields.values())


def declarations(node: Node) -> list[tuple[str, Node]]:
    """Accepts `name: settings` lines, or a list of those or of bare names."""
    if isinstance(node.value, dict):
        return list(node.value.items())
    if isinstance(node.value, list):
        return [pair for item in node.value for pair in declarations(item)]
    return [(name.strip(), Node("", node.location)) for name in node.value.split(",") if name.strip()]


def _field(name: str, node: Node, known: Field | None) -> Field:
    settings = _settings(node)
    if known and name in known.columns and settings.get("type", known.type) == known.type:
        # `venue: {pages: true}` changes one setting, and the venue is still read from every format.
        if known.core:
            columns = (*settings.get("columns", ()), *known.columns)
        else:
            columns = settings.get("columns") or (name, *known.columns)
        own: dict[str, Any] = {"columns": tuple(dict.fromkeys(columns)), "core": False}
        # A curator's `type` holds their own words, which no template shows unless it is listed.
        shown: dict[str, Any] = {"page": True, "search": True} if name == "type" else {}
        field = replace(known, **shown | settings | own)
    else:
        try:
            field = Field(name, bibtex="" if known else name, **settings)
        except ValueError as fault:
            other = re.sub("[^a-z0-9]+", "_", name.lower()).strip("_")[:30]
            other = other if other != name and other[:1].isalpha() else f"my_{other or 'field'}"
            advice = f'choose another and name the column, as in `{other}: {{from: "{name[:60]}"}}`'
            raise node.error(f"{fault}; {advice}") from None
    return field


def _settings(node: Node) -> dict[str, Any]:
    if isinstance(node.value, str) and node.value in ("", "true", "True", *_TYPES):
        return {"type": node.value} if node.value in _TYPES else {}
    if not isinstance(node.value, dict):
        raise node.error("expected settings; write them as in `{type: list, filter: true}`")
    node.check_keys(_KEYS)
    settings: dict[str, Any] = {}
    for key, value in node.value.items():
        if key == "from":
            settings["columns"] = tuple(filter(None, map(parsers.line, value.items)))
        elif value.value != "":
            settings[key] = parsers.flag(value) if key in _SWITCHES else parsers.line(value)
    if (kind := settings.get("type", "text")) not in _TYPES:
        raise node.value["type"].error(f'"{kind}" is no type; {suggestion(kind, _TYPES)}')
    return settings
