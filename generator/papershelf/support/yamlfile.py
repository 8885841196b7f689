"""YAML as strings, lists and mappings that remember their lines.

`yaml.safe_load` would retype `no`, `1.10` and `2401.10000` and drop duplicate keys in silence, and
libyaml's composer recurses without bound, so the tree is put together here from parser events.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from papershelf.support import limits
from papershelf.support.diagnostics import InputError, Location, suggestion

TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"~", "null", "Null", "NULL"})


@dataclass(frozen=True, slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    """An empty or null scalar is the empty string."""
    location: Location
    """For a mapping's value, the line of its key."""
    size: int = 1
    depth: int = 1

    @property
    def items(self) -> "list[Node]":
        """A list's items. One item needs no list."""
        return self.value if isinstance(self.value, list) else [self]

    def error(self, text: str) -> InputError:
        return InputError(self.location, text)

    def check_keys(self, known: Collection[str]) -> None:
        for key, node in self.value.items() if isinstance(self.value, dict) else ():
            if key not in known:
                raise node.error(f'unknown key "{key}"; {suggestion(key, known)}')

    def plain(self) -> Any:
        """The same data without locations."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


def parse(text: str, file: str, first_line: int = 1) -> list[Node]:
    """One node for each document in `text`."""
    try:
        return _Composer(yaml.parse(text, _LOADER), file, first_line).documents()
    except yaml.MarkedYAMLError as error:
        unclosed = error.context_mark if "end of stream" in (error.problem or "") else None
        mark = unclosed or error.problem_mark
        where = Location(file, mark.line + first_line if mark else None)
        if "nesting depth" in (error.problem or ""):
            raise limits.too_deep(where) from None  # libyaml looks ahead, and may meet its own limit first.
        advice = "check the indentation, and put quotes around a value that holds a colon"
        if "tab" in (error.problem or "").split():
            advice = "indent with spaces"
        elif "escape" in (error.problem or ""):
            advice = "put text that holds a backslash in single quotes"
        raise InputError(where, f"not valid YAML ({error.problem}); {advice}") from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError(Location(file), "not valid YAML; remove its control characters") from None


def parse_one(text: str, file: str, first_line: int = 1) -> Node:
    """The only document in `text`; an empty text gives an empty scalar."""
    documents = [node for node in parse(text, file, first_line) if node.value != ""]
    if len(documents) > 1:
        raise documents[1].error("a second YAML document starts here; remove the `---`")
    return documents[0] if documents else Node("", Location(file, first_line))


class _Composer:
    def __init__(self, events: Iterator[Any], file: str, first_line: int) -> None:
        self._events = events
        self._file = file
        self._first_line = first_line
        self._anchors: dict[str, Node] = {}
        self._aliased = 0

    def documents(self) -> list[Node]:
        return [self._node(event, 1) for event in self._events if isinstance(event, yaml.NodeEvent)]

    def _node(self, event: Any, depth: int) -> Node:
        where = Location(self._file, event.start_mark.line + self._first_line)
        self._check_depth(depth, where)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", where, depth)
        if isinstance(event, yaml.ScalarEvent):
            text = "" if not event.style and event.value in _NULLS else event.value
            # Long text weighs more, or a few aliases of it could stand for gigabytes.
            node = Node(text, where, 1 + len(text) // 100)
        else:
            children = list(self._children(depth + 1))
            value = children if isinstance(event, yaml.SequenceStartEvent) else _mapping(children)
            size = 1 + sum(child.size for child in children)
            node = Node(value, where, size, 1 + max((child.depth for child in children), default=0))
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self._node(event, depth)

    def _alias(self, name: str, where: Location, depth: int) -> Node:
        if name not in self._anchors:
            raise InputError(where, f"*{name} names no anchor; put quotes around text that starts with *")
        node = self._anchors[name]
        self._check_depth(depth + node.depth - 1, where)
        self._aliased += node.size
        if self._aliased > limits.YAML_ALIAS_NODES:
            advice = "write the values out"
            raise limits.exceeded(where, "YAML alias expansion", limits.YAML_ALIAS_NODES, "values", advice)
        return node

    @staticmethod
    def _check_depth(depth: int, where: Location) -> None:
        if depth > limits.NESTING_DEPTH:
            raise limits.too_deep(where)


def _mapping(keys_and_values: list[Node]) -> dict[str, Node]:
    merged: dict[str, Node] = {}
    own: dict[str, Node] = {}
    for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
        if not isinstance(key.value, str):
            raise key.error("a key is not plain text; put quotes around text in braces")
        if key.value in own:
            first = own[key.value].location.line
            raise key.error(f'"{key.value}" is already set on line {first}; keep one')
        if key.value == "<<" and all(isinstance(base.value, dict) for base in value.items):
            for base in reversed(value.items):
                merged |= base.value if isinstance(base.value, dict) else {}
        else:
            own[key.value] = Node(value.value, key.location, value.size, value.depth)
    return merged | own
