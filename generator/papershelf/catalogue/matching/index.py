"""Finds the few records that are worth comparing, so that time stays linear in their number."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations

CROWD = 30
"""A key that more records than this have in common says nothing about any two of them."""


class Index:
    """The positions of records by their keys, which may be of any kind."""

    def __init__(self, keys_of_each: Iterable[Iterable[Hashable]], crowd: int = CROWD) -> None:
        self._crowd = crowd
        # Most keys occur once, and a list for each of those would double the memory.
        self._first_with: dict[Hashable, int] = {}
        self._all_with: dict[Hashable, list[int]] = {}
        for position, keys in enumerate(keys_of_each):
            for key in keys:
                first = self._first_with.setdefault(key, position)
                if first != position:
                    self._all_with.setdefault(key, [first]).append(position)

    def holders(self, key: Hashable) -> Sequence[int]:
        return self._all_with.get(key, [self._first_with[key]]) if key in self._first_with else ()

    def sharing(self, keys: Iterable[Hashable]) -> Counter[int]:
        """How many of these keys each record has."""
        found = (holders for key in keys if len(holders := self.holders(key)) <= self._crowd)
        return Counter(position for holders in found for position in holders)

    def pairs(self) -> Counter[tuple[int, int]]:
        """How many keys each two records share."""
        found = (holders for holders in self._all_with.values() if len(holders) <= self._crowd)
        return Counter(pair for holders in found for pair in combinations(holders, 2))
