"""Look papers up by an id, a key or an identifier, or by the words that they start with."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import cached_property

from papershelf.catalogue.duplicates.merging import Known
from papershelf.catalogue.matching.traits import fold, identifiers_of
from papershelf.model import Record

_PAGE = re.compile(r"papers/([0-9a-f]{12})\.html")
_NEARLY = 0.9


class Finder:
    """Each method gives the positions of the papers that fit."""

    def __init__(self, papers: Sequence[Known]) -> None:
        self._papers = papers

    def with_name(self, name: str) -> set[int]:
        name = id_in(name)
        return set(self._by_address.get(name.lower()) or self._by_name.get(name) or ())

    def named_by(self, row: Record) -> int | None:
        """The one paper that has the row's identifier, key or link."""
        for name in (*identifiers_of(row.publication).values(), row.key, *(link.url for link in row.links)):
            found = self._by_address.get(name) or self._by_name.get(name) or set()
            if len(found) == 1:
                return min(found)
        return None

    def starting(self, words: str) -> set[int]:
        opening = letters_of(words)
        start, end = (bisect_left(self._texts, (text,)) for text in (opening, opening + "\U0010ffff"))
        return {at for _, at in self._texts[start:end]}

    def nearly_starting(self, words: str, among: Iterable[int]) -> set[int]:
        """As `starting`, but a word or so may differ."""
        opening = letters_of(words)[:200]
        halves = opening[: len(opening) // 3], opening[-len(opening) // 3 :]
        texts = (
            (text[: 2 * len(opening) + 60].replace(" ", ""), at)
            for at in among
            for traits in self._papers[at].members
            for text in (traits.title, traits.abstract)
        )
        return {
            at
            for text, at in texts
            if any(half in text for half in halves)
            and SequenceMatcher(None, opening, text[: len(opening)], autojunk=False).ratio() >= _NEARLY
        }

    @cached_property
    def _by_address(self) -> dict[str, set[int]]:
        entries = (paper.entry for paper in self._papers)
        return {name: {at} for at, entry in enumerate(entries) for name in (entry.id, *entry.aliases)}

    @cached_property
    def _by_name(self) -> dict[str, set[int]]:
        found = defaultdict(set)
        for at, paper in enumerate(self._papers):
            for traits in paper.members:
                record = traits.record
                names = (record.key, record.publication.doi, *traits.identifiers.values())
                for name in filter(None, (*names, *(link.url for link in record.links))):
                    found[name].add(at)
        return found

    @cached_property
    def _texts(self) -> list[tuple[str, int]]:
        return sorted(
            (text.replace(" ", ""), at)
            for at, paper in enumerate(self._papers)
            for traits in paper.members
            for text in (traits.title, traits.abstract)
        )


def id_in(name: str) -> str:
    """The id, if `name` is the address of a paper's page, and else `name` itself."""
    page = _PAGE.search(name)
    return page[1] if page else name


def letters_of(text: str) -> str:
    return fold(text).replace(" ", "")
