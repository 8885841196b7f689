"""Each paper's closest papers, and the shared terms that explain them."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from papershelf.analyse.collection.arrays import (
    Floats,
    Ints,
    Sparse,
    blocks,
    in_threads,
    row_numbers,
    sorted_pairs,
)
from papershelf.analyse.collection.neighbours import Nearest, ranked
from papershelf.analyse.collection.terms import Terms
from papershelf.analyse.collection.tokens import BREAK
from papershelf.analyse.tag_keys import cue_words
from papershelf.model import Neighbour, Tag

_SHOWN, _TRIED = 5, 7
_CANDIDATES = 10
_FEWEST_FOR_TYPICAL = 36
_BEST_OVER_MEAN = 1.2
_TERMS_SHOWN = 3
_TERMS_TRIED = 7
_RARE_SHARE = 0.01
_DWELT_ON = 1.35
_CLARITY_WEIGHT = 0.6
_TYPICAL_WEIGHT = 1.3
_STEP = 0.035
_WORDING_WEIGHT = 0.35
_LEAST_SCORE = 0.19
_LEAST_WORDING = 0.01
_PAIRS_AT_ONCE = 4096


def closest(near: Nearest, clarity: Floats, terms: Terms) -> Nearest:
    """The best of the `near` papers, reordered by how much exact wording they share. Far ones score zero."""
    # Of two equally close papers, the safer pick is plainly about its subject and typical of it.
    typical = near.score.sum(axis=1) / max(near.score.shape[1], _FEWEST_FOR_TYPICAL)
    appeal = 1 + _CLARITY_WEIGHT * clarity + _TYPICAL_WEIGHT * typical
    fit = near.score * (appeal / (_BEST_OVER_MEAN * appeal.mean()))[near.index]
    # Any new paper moves every profile a little. Rounding leaves near ties to the wording, which stays put.
    near = ranked(near.index, np.rint(fit / _STEP) * _STEP)
    index, likeness = near.index[:, :_CANDIDATES], near.score[:, :_CANDIDATES]

    wording = _shared_terms(terms.weights, index, lambda shared: shared.sum(axis=1)).reshape(index.shape)
    score = (likeness + _WORDING_WEIGHT * np.sqrt(wording)) / (1 + _WORDING_WEIGHT)
    return ranked(index, np.clip(score, 0, 1) * (wording >= _LEAST_WORDING))


def related_papers(
    ids: Sequence[str], tags: Sequence[Sequence[Tag]], near: Nearest, terms: Terms
) -> list[tuple[Neighbour, ...]]:
    """Up to five for each paper: those that are close, and for a reason that can be named."""
    index, scores = near.index[:, :_TRIED], near.score[:, :_TRIED].astype(float).round(3).tolist()
    shared_terms = iter(_reasons(terms, index))
    names = [[tag.name for tag in own if tag.kind != "facet"] for own in tags]
    words_in = cache(lambda phrase: frozenset(cue_words(phrase)))
    related = []
    for own_names, others, closeness in zip(names, index.tolist(), scores, strict=True):
        neighbours: list[Neighbour] = []
        for other, score in zip(others, closeness, strict=True):
            reasons = next(shared_terms)
            if len(neighbours) == _SHOWN or score < _LEAST_SCORE:
                continue
            if len(reasons) < _TERMS_SHOWN:
                # Two papers can say the same thing in different words.
                for name in own_names:
                    if name in names[other] and all(
                        words_in(name).isdisjoint(words_in(each)) for each in reasons
                    ):
                        reasons = (name, *reasons)
                        break
            if reasons:
                neighbours.append(Neighbour(ids[other], score, reasons))
        related.append(tuple(neighbours))
    return related


def _shared_terms(weights: Sparse, index: Ints, summary: Callable[[Sparse], NDArray[Any]]) -> NDArray[Any]:
    """For each pair in `index`, the summary of a row that holds each term's part in their cosine."""
    left, right = np.repeat(np.arange(len(index)), index.shape[1]), index.ravel()

    def summarise(block: slice) -> NDArray[Any]:
        return summary(weights[left[block]] * weights[right[block]])

    return np.concatenate(in_threads(summarise, [*blocks(len(left), _PAIRS_AT_ONCE)] or [slice(0)]))


def _reasons(terms: Terms, index: Ints) -> list[tuple[str, ...]]:
    """For each pair, its weightiest readable terms, no two with a word in common."""
    best = _weightiest_terms(terms, index)
    kept = best >= 0
    if not kept.any():
        return [()] * len(best)
    words = np.ascontiguousarray(terms.words[best].transpose(1, 2, 0))
    for earlier, later in combinations(range(_TERMS_TRIED), 2):
        repeats = ((words[earlier, :, None] == words[later]) & (words[later] != BREAK)).any(axis=(0, 1))
        kept[:, later] &= ~(repeats & kept[:, earlier])
    kept &= kept.cumsum(axis=1) <= _TERMS_SHOWN
    texts = list(map(cache(terms.text), best[kept].tolist()))
    return [tuple(texts[start:end]) for start, end in pairwise([0, *kept.sum(axis=1).cumsum().tolist()])]


def _weightiest_terms(terms: Terms, index: Ints) -> Ints:
    """A row of shared terms for each pair, padded with -1."""
    weights = terms.weights.copy()
    weights.data *= (terms.worth * terms.lengths**0.25)[weights.indices]
    # A common word that a paper uses only once explains nothing.
    telling = (terms.lengths > 1) | (terms.papers <= _RARE_SHARE * len(index))
    weights.data *= telling[weights.indices] | (terms.mentions.data >= _DWELT_ON)
    weights.eliminate_zeros()
    return _shared_terms(weights, index, _heaviest)


def _heaviest(shared: Sparse) -> Ints:
    rows = row_numbers(shared)
    # The bits of positive floats sort as the floats do.
    _, by_weight = sorted_pairs(-shared.data.view(np.int32), np.arange(len(rows)))
    _, order = sorted_pairs(rows[by_weight], np.arange(len(rows)))
    rank = np.arange(len(rows)) - shared.indptr[rows]
    tried = rank < _TERMS_TRIED
    best = np.full((shared.shape[0], _TERMS_TRIED), -1, np.int32)
    best[rows[tried], rank[tried]] = shared.indices[by_weight[order[tried]]]
    return best
