"""Which records are worth comparing, so that time stays linear in the records."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import combinations

from papershelf.catalogue.matching.evidence import refute_identifier
from papershelf.catalogue.matching.traits import Traits
from papershelf.support.buckets import buckets
from papershelf.support.diagnostics import Report

CROWD = 30
"""What more records than this have in common says nothing about any two of them."""

_SHARED_ANCHORS = 2
# One paper goes by a few titles at most: a preprint's, the final one, a translation.
_MOST_TITLES = 4


class Index:
    """Records by identifier, title and stretches of their abstracts."""

    def __init__(self, records: Sequence[Traits]) -> None:
        self._by_key = buckets((key, at) for at, traits in enumerate(records) for key in _keys(traits))
        # Most anchors occur once, and a list for each of those would double the memory.
        self._first_with: dict[int, int] = {}
        self._all_with: dict[int, list[int]] = {}
        for position, traits in enumerate(records):
            for anchor in traits.anchors:
                first = self._first_with.setdefault(anchor, position)
                if first != position:
                    self._all_with.setdefault(anchor, [first]).append(position)

    def pairs(self) -> set[tuple[int, int]]:
        """The positions of indexed records that may be the same paper."""
        shared: Counter[tuple[int, int]] = Counter()
        for holders in self._all_with.values():
            if len(holders) <= CROWD:
                shared.update(combinations(holders, 2))
        found = {pair for pair, count in shared.items() if count >= _SHARED_ANCHORS}
        for holders in self._by_key.values():
            if 1 < len(holders) <= CROWD:
                found.update(combinations(holders, 2))
        return found

    def like(self, traits: Traits) -> set[int]:
        """The positions of indexed records that may be the same paper as another record."""
        shared: Counter[int] = Counter()
        for anchor in self._first_with.keys() & traits.anchors:
            holders = self._all_with.get(anchor, [self._first_with[anchor]])
            if len(holders) <= CROWD:
                shared.update(holders)
        found = {position for position, count in shared.items() if count >= _SHARED_ANCHORS}
        for key in _keys(traits):
            holders = self._by_key.get(key, [])
            if len(holders) <= CROWD:
                found.update(holders)
        return found


def _keys(traits: Traits) -> list[Hashable]:
    keys: list[Hashable] = list(traits.identifiers.items())
    if traits.title:
        title = traits.title_key
        keys += [title, (title, traits.first_author, traits.record.publication.year)]
    if traits.abstract:
        keys.append(("abstract", traits.bare_id))
    return keys


def without_shared_identifiers(records: Sequence[Traits], report: Report) -> list[Traits]:
    """The records, less any identifier that different papers have, such as the DOI of their proceedings."""
    holders = buckets((identifier, traits) for traits in records for identifier in traits.identifiers.items())
    shared = set()
    for (scheme, value), alike in holders.items():
        if len(alike) > 1 and (pair := _different_papers(alike, scheme)):
            first, second = (traits.record.location for traits in pair)
            advice = "they are kept apart, but give each paper its own or none"
            report.warn(second, f"{scheme} {value} also belongs to a different paper at {first}; {advice}")
            shared.add((scheme, value))
    return [traits.without(shared) for traits in records]


def _different_papers(holders: list[Traits], scheme: str) -> tuple[Traits, Traits] | None:
    titled = list({traits.title_key: traits for traits in holders if traits.title}.values())
    if len(titled) > _MOST_TITLES:
        return titled[0], titled[1]
    versions = list({(t.title_key, t.abstract, t.record.authors): t for t in holders}.values())
    if len(versions) > CROWD:
        return versions[0], versions[1]
    return next((pair for pair in combinations(versions, 2) if refute_identifier(*pair, scheme)), None)
