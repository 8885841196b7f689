"""Finds the record of an abstract that was written afresh, as between submission and final version.

Two such texts share few phrases, but many rare words. So do two papers on one narrow subject, which is why a
record must also stand far above all others, and coin the same name. Without a name the evidence is only weak.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from papershelf.catalogue.matching.evidence import Evidence, Strength
from papershelf.catalogue.matching.index import Index
from papershelf.catalogue.matching.traits import Traits

_LEAST_WORDS = 30
_SHORTEST_WORD = 4
_STEM_LETTERS = 7
_RARE = 12
_CANDIDATES = 4
# Cosines of the sets of words, each word weighted by its rarity, and how many times the next best's.
_CLOSE, _VERY_CLOSE, _LEAD = 0.25, 0.42, 3
_INTRODUCTION = re.compile(
    r"\b[Ww]e (?:introduce|propose|present|develop|release)\b[^.]{1,80}?"
    r"\b([A-Z][a-z0-9]{0,20}[A-Z][A-Za-z0-9]*)"
)


class Wording(NamedTuple):
    name: str
    """The name that the abstract coins, as opposed to those of its subject or its baselines."""
    words: str
    """The beginnings of its different words, in alphabetical order."""


def wording_of(traits: Traits) -> Wording:
    found = _INTRODUCTION.search(traits.record.abstract)
    return Wording(found[1].lower() if found else "", " ".join(sorted(_words(traits))))


class Rewrites:
    def __init__(self, records: Sequence[Traits]) -> None:
        self._records = records
        self._by_word = Index(map(_words, records), crowd=_RARE)

    def find(self, wording: Wording) -> tuple[Evidence | None, int]:
        """The evidence that the likeliest record has that text rewritten, if any, and its position."""
        words = wording.words.split()
        if len(words) < _LEAST_WORDS:
            return None, 0
        ours = self._vector(words)
        votes = self._by_word.sharing(words)
        scored = sorted((self._cosine(ours, at), at) for at, _ in votes.most_common(_CANDIDATES))
        if not scored:
            return None, 0
        cosine, best = scored.pop()
        second = scored[-1][0] if scored else 0
        record = self._records[best]
        name, their_name = wording.name, wording_of(record).name
        is_named = bool(name) and (their_name.startswith(name) or record.title.startswith(name))
        if cosine < max(_CLOSE, _LEAD * second):
            return None, best
        is_very_close = name == their_name and cosine >= _VERY_CLOSE
        if is_named and (is_very_close or self._is_only_holder(best, name)):
            return Evidence(Strength.REWRITTEN, cosine, "rewritten abstract"), best
        return Evidence(Strength.WEAK, cosine, "similar abstract") if is_very_close else None, best

    def _is_only_holder(self, position: int, name: str) -> bool:
        holders = self._by_word.holders(name[:_STEM_LETTERS])
        texts = ((at, f"{self._records[at].title} {self._records[at].abstract}") for at in holders)
        return [at for at, text in texts if name in text.split()] == [position]

    def _cosine(self, ours: dict[str, float], position: int) -> float:
        theirs = self._vector(sorted(_words(self._records[position])))
        return sum(weight * ours.get(word, 0) for word, weight in theirs.items())

    def _vector(self, words: Sequence[str]) -> dict[str, float]:
        total = len(self._records) + 1
        weights = {word: math.log(total / (len(self._by_word.holders(word)) + 0.5)) for word in words}
        length = math.hypot(*weights.values()) or 1
        return {word: weight / length for word, weight in weights.items()}


def _words(traits: Traits) -> set[str]:
    words = set(f"{traits.title} {traits.abstract}".split())
    return {word[:_STEM_LETTERS] for word in words if len(word) >= _SHORTEST_WORD}
