"""Tags discovered in the papers' own key phrases, for papers that nothing else describes."""

import heapq
from itertools import pairwise

import numpy as np

from papershelf.analyse.collection.arrays import Flags, Floats, Sparse, row_numbers
from papershelf.analyse.collection.terms import Terms
from papershelf.analyse.sentences.splitting import capitalised
from papershelf.analyse.topics.keywords import TagNames
from papershelf.model import Tag

_MOST_TAGS = 120
_MOST_FOR_A_PAPER = 3
_CANDIDATES = 3000
_KEY_SHARE = 0.3
_PASSING_MENTION = 1.3
_LEFT_ONCE_TAGGED = 0.4
_SAME_PAPERS = 0.75


def discovered_tags(terms: Terms, wanting: Flags, names: TagNames) -> list[list[Tag]]:
    """For each paper in `wanting`, the phrases that it dwells on and shares with others there."""
    keyness = _keyness(terms, wanting)
    picked = _picked(terms, _central(keyness), wanting)
    by_term = keyness[:, picked].tocsc()
    tags = [
        names.resolve(Tag(capitalised(terms.text(term)), "phrase"), by_term.indices[start:end].tolist())
        for term, (start, end) in zip(picked, pairwise(by_term.indptr), strict=True)
    ]
    by_paper = _central(keyness[:, picked])
    found: list[list[Tag]] = [[] for _ in wanting]
    for paper in np.flatnonzero(wanting):
        span = slice(by_paper.indptr[paper], by_paper.indptr[paper + 1])
        said: set[int] = set()
        for column in by_paper.indices[span][np.argsort(-by_paper.data[span], kind="stable")]:
            words = terms.word_set(picked[column])
            if len(found[paper]) < _MOST_FOR_A_PAPER and not said.issuperset(words):
                found[paper].append(tags[column])
                said.update(words)
    return found


def _picked(terms: Terms, keyness: Sparse, wanting: Flags) -> list[int]:
    """A lazy greedy cover: each pick makes its papers count for less, so that the next serves others."""
    by_term = keyness.tocsc()
    fewest = 2 + int(2 * np.log10(max(int(wanting.sum()), len(wanting) / 5, 50) / 50))
    most = min(_MOST_TAGS, 2 + 4 * wanting.sum() ** 0.5)
    worth: Floats = by_term.sum(axis=0) * (np.diff(by_term.indptr) >= fewest)
    queue = [
        (-worth[term], int(term)) for term in np.argsort(-worth, kind="stable")[:_CANDIDATES] if worth[term]
    ]
    need = np.ones(len(wanting))
    picks: dict[int, tuple[set[int], set[int]]] = {}
    while queue and len(picks) < most:
        _, term = heapq.heappop(queue)
        span = slice(by_term.indptr[term], by_term.indptr[term + 1])
        papers = by_term.indices[span]
        gain = float(by_term.data[span] @ need[papers])
        if queue and gain < -queue[0][0]:
            heapq.heappush(queue, (-gain, term))
            continue
        pick = (terms.word_set(term), set(papers.tolist()))
        if not any(_repeats(pick, other) for other in picks.values()):
            picks[term] = pick
            need[papers] *= _LEFT_ONCE_TAGGED
    return list(picks)


def _keyness(terms: Terms, wanting: Flags) -> Sparse:
    """How much each readable term says about each paper; nothing for a passing mention."""
    keyness = terms.mentions.copy()
    worth = terms.worth * np.log1p(len(wanting) / terms.papers).astype(np.float32)
    dwelt_on = wanting[row_numbers(keyness)] & (keyness.data >= _PASSING_MENTION)
    keyness.data = np.log1p(keyness.data) ** 2 * worth[keyness.indices] * dwelt_on
    keyness.eliminate_zeros()
    return keyness


def _central(keyness: Sparse) -> Sparse:
    """Without the terms that are far behind their paper's best."""
    central, rows = keyness.copy(), row_numbers(keyness)
    best = np.zeros(keyness.shape[0], np.float32)
    np.maximum.at(best, rows, central.data)
    central.data *= central.data >= _KEY_SHARE * best[rows]
    central.eliminate_zeros()
    return central


def _repeats(one: tuple[set[int], set[int]], other: tuple[set[int], set[int]]) -> bool:
    """Each is a phrase's words and its papers. "Cancer" repeats "breast cancer" on the same papers."""
    shared = len(one[1] & other[1])
    if one[0] & other[0]:
        return shared >= _SAME_PAPERS * len(one[1])
    return shared >= _SAME_PAPERS * len(one[1] | other[1])
