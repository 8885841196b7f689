"""Reaching into JSON or YAML data whose shape cannot be trusted."""

from typing import Any

Route = tuple[str | int, ...]
"""The keys and positions that lead to a value."""
Found = tuple[Route, dict[str, object]]
"""Where a record stands in its file, and its cells."""


def at(value: object, *keys: str) -> object:
    """The value under these keys in turn, or None."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def mappings(value: object) -> list[tuple[int, dict[str, Any]]]:
    """The mappings in a list, each after its position. Anything else has none."""
    items = value if isinstance(value, list) else ()
    return [(place, item) for place, item in enumerate(items) if isinstance(item, dict)]
