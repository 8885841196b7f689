"""The keys that name fields: the lists' `sort` and `group`, the `matrix`, and the lists under `embed`."""

import re
from collections.abc import Sequence

from papershelf.config import parsers
from papershelf.config.orders import order_names
from papershelf.config.settings import EmbeddedList
from papershelf.fields import Field
from papershelf.support.diagnostics import suggestion
from papershelf.support.yamlfile import Node

_LIST_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,59}")
_NO_GROUPS = "none"


def order(node: Node, fields: Sequence[Field]) -> str:
    """Read the value of `sort`."""
    name, names = parsers.line(node), order_names(fields)
    if name in names:
        return name
    unsorted = any(field.name == name for field in fields)
    advice = (
        f"declare it under `fields` with `{name}: {{sort: true}}`" if unsorted else suggestion(name, names)
    )
    raise node.error(f'"{name}" is no order; {advice}')


def group(node: Node, fields: Sequence[Field]) -> str:
    """Read the value of `group`. The result is empty for no groups."""
    if (name := parsers.line(node)) not in (names := [_NO_GROUPS, *_comparable(fields)]):
        raise node.error(f'"{name}" is no field to group by; {suggestion(name, names)}')
    return "" if name == _NO_GROUPS else name


def matrix(node: Node, fields: Sequence[Field]) -> tuple[str, ...]:
    """Read the value of `matrix`: the names of its rows and its columns."""
    if not isinstance(node.value, dict) or node.value.keys() != {"rows", "columns"}:
        raise node.error("expected two filters; write them as in `{rows: design, columns: year}`")
    known, sides = ["tag", "area", *(field.name for field in fields if field.filter)], ("rows", "columns")
    names = tuple(parsers.line(node.value[side]) for side in sides)
    for side, name in zip(sides, names, strict=True):
        if name not in known:
            advice = f"declare it under `fields` with `{name}: {{filter: true}}`"
            is_field = any(field.name == name for field in fields)
            raise node.value[side].error(
                f'"{name}" is no filter; {advice if is_field else suggestion(name, known)}'
            )
    if names[0] == names[1] != "tag":
        raise node.error("the rows and the columns are the same; name two different filters")
    return names


def embedded_lists(node: Node, fields: Sequence[Field]) -> tuple[EmbeddedList, ...]:
    """Read the value of `embed`."""
    if not isinstance(node.value, dict):
        raise node.error("expected named lists; write each as in `recent: {year: 2026}`")
    return tuple(_embedded_list(name, settings, fields) for name, settings in node.value.items())


def _embedded_list(name: str, node: Node, fields: Sequence[Field]) -> EmbeddedList:
    if not _LIST_NAME.fullmatch(name):
        raise node.error(f'"{name}" cannot name a file; use lower-case letters, digits and -')
    if node.value and not isinstance(node.value, dict):
        raise node.error("expected filters; write them as in `{year: 2026, tag: Robotics}`")
    settings = dict(node.value) if isinstance(node.value, dict) else {}
    node.check_keys(["sort", "group", "limit", "author", "tag", *_comparable(fields)])
    sort, grouped, limit = (settings.pop(key, None) for key in ("sort", "group", "limit"))
    return EmbeddedList(
        name,
        node.location,
        {key: tuple(map(parsers.line, value.items)) for key, value in settings.items()},
        order(sort, fields) if sort else None,
        group(grouped, fields) if grouped else None,
        parsers.count(limit) if limit else None,
    )


def _comparable(fields: Sequence[Field]) -> list[str]:
    return [field.name for field in fields if field.type in ("text", "list", "number", "flag")]
