"""Each paper's closest papers, and the shared terms that explain them."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from papershelf.derive.arrays import Floats, Ints, Sparse, blocks, row_numbers, unit_rows
from papershelf.derive.neighbours import Nearest, nearest, ranked
from papershelf.derive.phrases import phrase_worth
from papershelf.derive.terms import Terms
from papershelf.model import Neighbour

_SHOWN = 5
_CANDIDATES = 16
_TERMS_SHOWN = 3
_TERMS_TRIED = 7
_TOPIC_SHARE = 0.6
_WORDING_WEIGHT = 0.5
_LEAST_SCORE = 0.2
_LEAST_WORDING = 0.012
_PAIRS_AT_ONCE = 8192


def profiles(latent: Floats, scores: Floats) -> Floats:
    """One vector a paper, joining what its words mean with the topics that it scores for."""
    topics = scores / np.maximum(np.linalg.norm(scores, axis=1, keepdims=True), 0.5)
    return unit_rows(np.hstack([latent * (1 - _TOPIC_SHARE) ** 0.5, topics * _TOPIC_SHARE**0.5]))


def closest(vectors: Floats, terms: Terms) -> Nearest:
    """Papers with like profiles, reordered by how much exact wording they share. Far ones score zero."""
    near = nearest(vectors, _CANDIDATES)
    wording = np.zeros(near.index.size, np.float32)
    for block, shared in _shared_terms(terms.weights, near.index):
        wording[block] = shared.sum(axis=1)
    wording = wording.reshape(near.index.shape)
    score = (near.score + _WORDING_WEIGHT * np.sqrt(wording)) / (1 + _WORDING_WEIGHT)
    return ranked(near.index, np.clip(score, 0, 1) * (wording >= _LEAST_WORDING))


def related_papers(ids: Sequence[str], near: Nearest, terms: Terms) -> list[tuple[Neighbour, ...]]:
    index, scores = near.index[:, :_SHOWN], near.score[:, :_SHOWN].astype(float).round(3).tolist()
    reasons = _reasons(terms, index)
    related = []
    for others, closeness in zip(index.tolist(), scores, strict=True):
        each = [
            Neighbour(ids[other], score, next(reasons))
            for other, score in zip(others, closeness, strict=True)
        ]
        related.append(tuple(neighbour for neighbour in each if neighbour.score >= _LEAST_SCORE))
    return related


def _shared_terms(weights: Sparse, index: Ints) -> Iterator[tuple[slice, Sparse]]:
    """For a block of the pairs in `index`, each term's part in their cosine."""
    left, right = np.repeat(np.arange(len(index)), index.shape[1]), index.ravel()
    for block in blocks(len(left), _PAIRS_AT_ONCE):
        yield block, weights[left[block]] * weights[right[block]]


def _reasons(terms: Terms, index: Ints) -> Iterator[tuple[str, ...]]:
    """For each pair, its weightiest readable terms, no two with a word in common."""
    weights = terms.weights.copy()
    weights.data *= (phrase_worth(terms) * terms.lengths**0.25)[weights.indices]
    weights.eliminate_zeros()
    text_of, words_of = cache(terms.text), cache(terms.words)
    for _, shared in _shared_terms(weights, index):
        order = np.argsort(row_numbers(shared) - shared.data.astype(float) / 4, kind="stable")
        best, starts = shared.indices[order].tolist(), shared.indptr.tolist()
        for start, end in zip(starts, starts[1:], strict=False):
            said: set[int] = set()
            reasons = []
            for term in best[start : min(end, start + _TERMS_TRIED)]:
                if said.isdisjoint(words := words_of(term)):
                    said.update(words)
                    reasons.append(text_of(term))
                    if len(reasons) == _TERMS_SHOWN:
                        break
            yield tuple(reasons)
