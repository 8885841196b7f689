"""Each paper's closest papers, and the shared terms that explain them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise

import numpy as np

from papershelf.derive.comparison.arrays import Floats, Ints, Sparse, blocks, row_numbers, unit_rows
from papershelf.derive.comparison.neighbours import Nearest, nearest, ranked
from papershelf.derive.comparison.phrase_tags import phrase_worth
from papershelf.derive.comparison.shared_terms import Terms
from papershelf.derive.tag_keys import cue_words
from papershelf.derive.vocabulary import Topic
from papershelf.model import Neighbour, Tag

_SHOWN = 5
_SURROUNDINGS = 36
_CANDIDATES = 10
_TERMS_SHOWN = 3
_TERMS_TRIED = 7
_RARE_SHARE = 0.01
_DWELT_ON = 1.6
_TOPIC_SHARE, _LATENT_SHARE, _COMMUNITY_SHARE = 0.7, 0.19, 0.11
_COMMUNITY_AXES = slice(1, 7)
_PAPERS_FOR_COMMUNITIES = 1500
_SHARPNESS = 1.4
_AREA_WEIGHT = 0.35
_FACET_WEIGHT = 0.4
_FAINT = 0.2
_CLARITY_WEIGHT = 0.4
_TYPICAL_WEIGHT = 0.9
_WORDING_WEIGHT = 0.35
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
    # Given enough papers, the leading latent axes tell research communities apart.
    community = unit_rows(latent[:, _COMMUNITY_AXES]) * min(1, len(latent) / _PAPERS_FOR_COMMUNITIES)
    parts = zip((subject, latent, community), (_TOPIC_SHARE, _LATENT_SHARE, _COMMUNITY_SHARE), strict=True)
    return unit_rows(np.hstack([part * share**0.5 for part, share in parts]))


def closest(vectors: Floats, clarity: Floats, terms: Terms) -> Nearest:
    """Papers with like profiles, reordered by how much exact wording they share. Far ones score zero."""
    near = nearest(vectors, _SURROUNDINGS)
    # Of two equally close papers, the safer pick is plainly about its subject and typical of it.
    typical = near.score.sum(axis=1) / _SURROUNDINGS
    appeal = 1 + _CLARITY_WEIGHT * clarity + _TYPICAL_WEIGHT * typical
    near = ranked(near.index, near.score * (appeal / appeal.max())[near.index])
    index, likeness = near.index[:, :_CANDIDATES], near.score[:, :_CANDIDATES]

    shared_weight = np.zeros(index.size, np.float32)
    for block, shared in _shared_terms(terms.weights, index):
        shared_weight[block] = shared.sum(axis=1)
    wording = shared_weight.reshape(index.shape)
    score = (likeness + _WORDING_WEIGHT * np.sqrt(wording)) / (1 + _WORDING_WEIGHT)
    return ranked(index, np.clip(score, 0, 1) * (wording >= _LEAST_WORDING))


def related_papers(
    ids: Sequence[str], tags: Sequence[Sequence[Tag]], near: Nearest, terms: Terms
) -> list[tuple[Neighbour, ...]]:
    """Up to five for each paper: those that are close, and for a reason that can be named."""
    index, scores = near.index[:, :_SHOWN], near.score[:, :_SHOWN].astype(float).round(3).tolist()
    shared_terms = _reasons(terms, index)
    names = [[tag.name for tag in own if tag.kind != "facet"] for own in tags]
    words_in = cache(cue_words)
    related = []
    for own_names, others, closeness in zip(names, index.tolist(), scores, strict=True):
        neighbours = []
        for other, score in zip(others, closeness, strict=True):
            reasons = next(shared_terms)
            if len(reasons) < _TERMS_SHOWN:
                # Two papers can say the same thing in different words.
                said = set().union(*map(words_in, reasons))
                shared = (
                    name for name in own_names if name in names[other] and said.isdisjoint(words_in(name))
                )
                reasons = (*islice(shared, 1), *reasons)
            if reasons and score >= _LEAST_SCORE:
                neighbours.append(Neighbour(ids[other], score, reasons))
        related.append(tuple(neighbours))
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
    # A common word that a paper uses only once explains nothing.
    telling = (terms.lengths > 1) | (terms.papers <= _RARE_SHARE * len(index))
    weights.data *= telling[weights.indices] | (terms.mentions.data >= _DWELT_ON)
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
