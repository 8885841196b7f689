"""Tags discovered in the papers' own key phrases, for papers that nothing else describes."""

import heapq

import numpy as np

from papershelf.derive.arrays import Flags, Floats, Sparse, row_numbers
from papershelf.derive.keywords import TagNames
from papershelf.derive.terms import Terms
from papershelf.model import Tag

_MOST_TAGS = 120
_MOST_FOR_A_PAPER = 3
_CANDIDATES = 3000
_KEY_SHARE = 0.3
_PASSING_MENTION = 1.3
_LEFT_ONCE_TAGGED = 0.4
_SAME_PAPERS = 0.75
_SINGLE_WORD_WORTH = 0.55


def discovered_tags(terms: Terms, wanting: Flags, names: TagNames) -> list[list[Tag]]:
    """For each paper in `wanting`, the phrases that it dwells on and shares with others there."""
    tags: list[list[Tag]] = [[] for _ in wanting]
    rows = np.flatnonzero(wanting)
    keyness = _keyness(terms, wanting).tocsc()
    fewest = 2 + int(np.log10(max(len(rows), len(wanting) / 10, 30) / 30) * 2)
    worth = keyness.sum(axis=0) * (np.diff(keyness.indptr) >= fewest)
    # Lazy greedy cover: each pick makes its papers count for less, so that the next serves others.
    queue = [(-worth[term], term) for term in np.argsort(-worth, kind="stable")[:_CANDIDATES] if worth[term]]
    need = np.ones(len(wanting))
    picks: list[tuple[set[int], set[int]]] = []
    while queue and len(picks) < min(_MOST_TAGS, 2 + 2.5 * len(rows) ** 0.5):
        _, term = heapq.heappop(queue)
        span = slice(keyness.indptr[term], keyness.indptr[term + 1])
        papers = keyness.indices[span]
        gain = float(keyness.data[span] @ need[papers])
        if queue and gain < -queue[0][0]:
            heapq.heappush(queue, (-gain, term))
            continue
        pick = (set(terms.words(term)), set(papers.tolist()))
        with_room = [paper for paper in papers.tolist() if len(tags[paper]) < _MOST_FOR_A_PAPER]

        if len(with_room) < fewest or any(_repeats(pick, other) for other in picks):
            continue
        picks.append(pick)
        need[papers] *= _LEFT_ONCE_TAGGED
        tag = names.resolve(Tag(capitalised(terms.text(term)), "phrase"), papers.tolist())
        for paper in papers.tolist():
            tags[paper].append(tag)
    return tags


def capitalised(phrase: str) -> str:
    """Leaves "mRNA" as it is."""
    return phrase[0].upper() + phrase[1:] if phrase.split()[0].islower() else phrase


def phrase_worth(terms: Terms) -> Floats:
    """How well each term would serve as a name: a phrase says more than a word."""
    return np.where(terms.lengths > 1, 1, _SINGLE_WORD_WORTH).astype(np.float32) * terms.readable


def _keyness(terms: Terms, wanting: Flags) -> Sparse:
    """How central each readable term is to each paper; nothing for a passing mention."""
    keyness = terms.mentions.copy()
    rows = row_numbers(keyness)
    # A term in most of the papers tells none of them apart.
    telling = terms.papers <= max(0.6 * len(wanting), 5)
    worth = phrase_worth(terms) * telling * np.log1p(len(wanting) / terms.papers).astype(np.float32)
    key = wanting[rows] & (keyness.data >= _PASSING_MENTION)
    keyness.data = np.log1p(keyness.data) ** 2 * worth[keyness.indices] * key
    best = np.zeros(len(wanting), np.float32)
    np.maximum.at(best, rows, keyness.data)
    keyness.data *= keyness.data >= _KEY_SHARE * best[rows]
    keyness.eliminate_zeros()
    return keyness


def _repeats(one: tuple[set[int], set[int]], other: tuple[set[int], set[int]]) -> bool:
    """Each is a phrase's words and its papers. "Cancer" repeats "breast cancer" on the same papers."""
    shared = len(one[1] & other[1])
    if one[0] & other[0]:
        return shared >= _SAME_PAPERS * len(one[1])
    return shared >= _SAME_PAPERS * len(one[1] | other[1])
