"""Find the record of an abstract that was written afresh, as between submission and final version.

Two such texts share few phrases, but many rare words. So do two papers on one narrow subject, which
is why a record must also stand far above all others, and share the method's name unless very close.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from papershelf.merge.identity import Traits

# A smaller file cannot tell which words are rare.
_LEAST_RECORDS = 500
_LEAST_WORDS = 60
_RARE = 12
_CANDIDATES = 4
# Cosines of TF-IDF vectors.
_CLOSE = 0.3
_VERY_CLOSE = 0.5
_LEAD = 2.5
_INTRODUCTION = re.compile(
    r"\b[Ww]e (?:introduce|propose|present|develop|release)\b[^.]{1,80}?"
    r"\b([A-Z][a-z0-9]{0,20}[A-Z][A-Za-z0-9]*)"
)


class Rewrites:
    def __init__(self, records: Sequence[Traits]) -> None:
        self._records = records
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        for position, traits in enumerate(records):
            for word in set(_words(traits)):
                self._holders[word].append(position)

    def find(self, paper: Traits) -> Traits | None:
        if len(self._records) < _LEAST_RECORDS or paper.abstract.count(" ") < _LEAST_WORDS:
            return None
        ours = self._vector(paper)
        votes: Counter[int] = Counter()
        for word in ours:
            if len(holders := self._holders.get(word, ())) <= _RARE:
                votes.update(holders)
        scored = sorted(
            (sum(weight * ours.get(word, 0) for word, weight in self._vector(self._records[at]).items()), at)
            for at, _ in votes.most_common(_CANDIDATES)
        )
        if not scored:
            return None
        cosine, best = scored.pop()
        if cosine < _CLOSE or (scored and cosine < _LEAD * scored[-1][0]):
            return None
        record = self._records[best]
        name, their_name = _introduced(paper), _introduced(record)
        if self._holders.get(name) == [best] and (
            their_name.startswith(name) or record.title.startswith(name)
        ):
            return record
        return record if cosine >= _VERY_CLOSE and name == their_name else None

    def _vector(self, traits: Traits) -> dict[str, float]:
        total = len(self._records) + 1
        weights = {
            word: (1 + math.log(count)) * math.log(total / (len(self._holders.get(word, ())) + 1))
            for word, count in Counter(_words(traits)).items()
        }
        length = math.hypot(*weights.values()) or 1
        return {word: weight / length for word, weight in weights.items()}


def _introduced(traits: Traits) -> str:
    """The name that an abstract coins, as opposed to those of its subject or its baselines."""
    found = _INTRODUCTION.search(traits.record.abstract)
    return found[1].lower() if found else ""


def _words(traits: Traits) -> list[str]:
    return f"{traits.title} {traits.abstract}".split()
