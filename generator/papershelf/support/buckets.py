"""Values gathered by a key."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import TypeVar

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")


def buckets(pairs: Iterable[tuple[_Key, _Value]]) -> defaultdict[_Key, list[_Value]]:
    """For each key its values, in the order given."""
    found = defaultdict(list)
    for key, value in pairs:
        found[key].append(value)
    return found
