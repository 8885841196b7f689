"""Each paper as one dense vector, which joins what its words mean with the topics that it shows."""

from collections.abc import Sequence

import numpy as np

from papershelf.analyse.comparison.arrays import TINY, Floats, noise_for, unit_rows
from papershelf.analyse.comparison.shared_terms import Terms
from papershelf.analyse.vocabulary import Topic

_DIMENSIONS = 56
_POWER_ROUNDS = 2
_LONGEST_TERM = 2
_PAPERS_FOR_ONE_USE = 1200
_TOPIC_SHARE, _LATENT_SHARE, _COMMUNITY_SHARE = 0.52, 0.35, 0.13
_COMMUNITY_AXES = 15
_PAPERS_FOR_COMMUNITIES = 1500
_SHARPNESS = 1.3
_AREA_WEIGHT = 0.35
_FACET_WEIGHT = 0.3
_FAINT = 0.2


def latent_vectors(terms: Terms) -> Floats:
    """Latent semantic analysis, by a randomised singular value decomposition.

    The random start belongs to the terms and not to the papers, and the rounds are few and fixed. The
    result is then a smooth function of the text, which one more paper barely moves.
    """
    fewest = min(terms.weights.shape[0] // _PAPERS_FOR_ONE_USE + 1, 4)
    used = np.flatnonzero((terms.lengths <= _LONGEST_TERM) & (terms.papers >= fewest))
    matrix = terms.weights[:, used]
    # A rare term starts faintly, so that it matters little when one more paper lets it in.
    start = noise_for(terms.hashes[used], _DIMENSIONS) * np.sqrt(
        terms.papers[used, None] - fewest + 1, dtype=np.float32
    )
    vectors = matrix @ start
    for _ in range(_POWER_ROUNDS):
        vectors = matrix @ (matrix.T @ _principal_axes(vectors)[0])
    axes, squares = _principal_axes(vectors)
    # An axis may come out pointing either way, so each is turned towards its longer tail.
    return unit_rows(axes * np.sqrt(squares) * np.sign((axes * axes * axes).sum(axis=0)))


def _principal_axes(matrix: Floats) -> tuple[Floats, Floats]:
    """The left singular vectors of a tall matrix and their values, the largest first."""
    squares, axes = np.linalg.eigh(np.einsum("ki,kj->ij", matrix, matrix).astype(np.float64))
    squares, axes = squares[::-1], axes[:, ::-1]
    # An axis that is only rounding error is dropped.
    values = np.sqrt(np.maximum(squares, TINY))
    turn = np.ascontiguousarray(axes * (squares > squares[0] * 1e-6) / values, np.float32)
    return np.einsum("ki,ij->kj", matrix, turn), values.astype(np.float32)


def area_scores(topics: Sequence[Topic], scores: Floats) -> Floats:
    """For each paper, a column for each of the vocabulary's areas, in its order."""
    areas = [topic.tag.area for topic in topics]
    squares = scores ** (2 * _SHARPNESS)
    columns = [
        squares[:, [own == area for own in areas]].sum(axis=1) for area in dict.fromkeys(areas) if area
    ]
    return np.sqrt(np.array(columns, np.float32).reshape(len(columns), len(scores)).T)


def profiles(latent: Floats, topics: Sequence[Topic], scores: Floats) -> Floats:
    weights = [topic.weight * (_FACET_WEIGHT if topic.tag.kind == "facet" else 1) for topic in topics]
    by_topic = scores**_SHARPNESS * np.array(weights, np.float32)
    subject = np.hstack([by_topic, area_scores(topics, scores) * _AREA_WEIGHT])
    # A paper with only traces of topics is placed mostly by its words.
    subject /= np.maximum(np.linalg.norm(subject, axis=1, keepdims=True), _FAINT)
    # Given enough papers, the leading latent axes tell research communities apart.
    # They fade out and are not cut off, since one more paper can turn neighbouring axes into each other.
    leading = latent[:, 1 : 1 + _COMMUNITY_AXES] * np.arange(_COMMUNITY_AXES, 0, -1)
    community = unit_rows(leading) * min(1, len(latent) / _PAPERS_FOR_COMMUNITIES)
    parts = zip((subject, latent, community), (_TOPIC_SHARE, _LATENT_SHARE, _COMMUNITY_SHARE), strict=True)
    return unit_rows(np.hstack([part * share**0.5 for part, share in parts]))
