"""Each paper's closest papers, and the shared terms that explain them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from papershelf.derive.arrays import Floats, Ints, Sparse, blocks, row_numbers, unit_rows
from papershelf.derive.neighbours import Nearest, nearest, ranked
from papershelf.derive.phrases import phrase_worth
from papershelf.derive.spelling import cue_words
from papershelf.derive.terms import Terms
from papershelf.derive.vocabulary import Topic
from papershelf.model import Neighbour, Tag

_SHOWN = 5
_CANDIDATES = 14
_TERMS_SHOWN = 3
_TERMS_TRIED = 7
_TOPIC_SHARE = 0.78
_SHARPNESS = 1.4
_AREA_WEIGHT = 0.35
_FACET_WEIGHT = 0.4
_FAINT = 0.2
_CLARITY_WEIGHT = 0.3
_WORDING_WEIGHT = 0.4
_LEAST_SCORE = 0.22
_LEAST_WORDING = 0.012
_PAIRS_AT_ONCE = 4096


def profiles(latent: Floats, topics: Sequence[Topic], scores: Floats) -> Floats:
    """One vector a paper, joining what its words mean with the topics and areas that it scores for."""
    areas = sorted({topic.tag.area for topic in topics} - {""})
    in_area = np.array([topic.tag.area == area for topic in topics for area in areas], np.float32)
    weights = [topic.weight * (_FACET_WEIGHT if topic.tag.kind == "facet" else 1) for topic in topics]
    sharp = scores**_SHARPNESS
    by_area = np.sqrt(sharp**2 @ in_area.reshape(len(topics), len(areas)))
    subject = np.hstack([sharp * np.array(weights, np.float32), by_area * _AREA_WEIGHT])
    # A paper with only traces of topics is placed mostly by its words.
    subject /= np.maximum(np.linalg.norm(subject, axis=1, keepdims=True), _FAINT)
    return unit_rows(np.hstack([latent * (1 - _TOPIC_SHARE) ** 0.5, subject * _TOPIC_SHARE**0.5]))


def closest(vectors: Floats, scores: Floats, terms: Terms) -> Nearest:
    """Papers with like profiles, reordered by how much exact wording they share. Far ones score zero."""
    near = nearest(vectors, _CANDIDATES)
    wording = np.zeros(near.index.size, np.float32)
    for block, shared in _shared_terms(terms.weights, near.index):
        wording[block] = shared.sum(axis=1)
    wording = wording.reshape(near.index.shape)
    # Of two equally close papers, the one that is plainly about its topic is the safer pick.
    clarity = 1 + _CLARITY_WEIGHT * (scores.max(axis=1, initial=0) - 1)
    score = (near.score * clarity[near.index] + _WORDING_WEIGHT * np.sqrt(wording)) / (1 + _WORDING_WEIGHT)
    return ranked(near.index, np.clip(score, 0, 1) * (wording >= _LEAST_WORDING))


def related_papers(
    ids: Sequence[str], tags: Sequence[Sequence[Tag]], near: Nearest, terms: Terms
) -> list[tuple[Neighbour, ...]]:
    """Up to five for each paper: those that are close, and for a reason that can be named."""
    index, scores = near.index[:, :_SHOWN], near.score[:, :_SHOWN].astype(float).round(3).tolist()
    shared_terms = _reasons(terms, index)
    related = []
    for own_tags, others, closeness in zip(tags, index.tolist(), scores, strict=True):
        neighbours = []
        for other, score in zip(others, closeness, strict=True):
            reasons = next(shared_terms)
            if len(reasons) < _TERMS_SHOWN:
                reasons = _with_shared_tag(reasons, own_tags, tags[other])
            if reasons and score >= _LEAST_SCORE:
                neighbours.append(Neighbour(ids[other], score, reasons))
        related.append(tuple(neighbours))
    return related


def _with_shared_tag(reasons: tuple[str, ...], one: Sequence[Tag], other: Sequence[Tag]) -> tuple[str, ...]:
    """Two papers can say the same thing in different words."""
    said = {word for reason in reasons for word in cue_words(reason)}
    for tag in one:
        if tag.kind != "facet" and tag in other and said.isdisjoint(cue_words(tag.name)):
            return (tag.name, *reasons)
    return reasons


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
        for start, end in pairwise(starts):
            said: set[int] = set()
            reasons = []
            for term in best[start : min(end, start + _TERMS_TRIED)]:
                if said.isdisjoint(words := words_of(term)):
                    said.update(words)
                    reasons.append(text_of(term))
                    if len(reasons) == _TERMS_SHOWN:
                        break
            yield tuple(reasons)
