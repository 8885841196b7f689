"""Papers as dense vectors, and each one's nearest, in memory that grows with the number of papers."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from papershelf.derive.comparison.arrays import TINY, Floats, Ints, Sparse, blocks, k_means, noise, unit_rows

_DIMENSIONS = 72
_POWER_ROUNDS = 2
_MOST_TERMS = 30_000
_SEARCH_ALL_UP_TO = 8000
_CANDIDATES = 3500
_BLOCK = 256
_UNRELATED = 0.2
_FULL_TRUST = 2.5


@dataclass(frozen=True, slots=True)
class Nearest:
    """A row for each paper: other papers, the closest first, and how close."""

    index: Ints
    score: Floats

    def blend(self, values: Floats, otherwise: Floats) -> Floats:
        """For each paper, the mean of its neighbours' rows of `values`, the closer counting for more.

        Where neighbours are few or far, as in a small catalogue, its row of `otherwise` makes up the rest.
        """
        weights = np.maximum(self.score - _UNRELATED, 0) ** 2
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), _FULL_TRUST)
        starts = np.arange(len(values) + 1) * self.index.shape[1]
        links = csr_array((weights.ravel(), self.index.ravel(), starts), shape=(len(values),) * 2)
        blended: Floats = links @ values + (1 - weights.sum(axis=1, keepdims=True)) * otherwise
        return blended


def latent_vectors(weights: Sparse, papers_with_term: Ints) -> Floats:
    """Latent semantic analysis, by a randomised singular value decomposition."""
    matrix = weights[:, np.sort(np.argsort(-papers_with_term, kind="stable")[:_MOST_TERMS])]
    basis = noise(matrix.shape[0], min(_DIMENSIONS, matrix.shape[0]))
    for _ in range(_POWER_ROUNDS):
        basis, _ = principal_axes(matrix @ (matrix.T @ basis))
    basis, squares = principal_axes(matrix @ (matrix.T @ basis))
    return unit_rows(basis * np.sqrt(squares))


def principal_axes(matrix: Floats) -> tuple[Floats, Floats]:
    """The left singular vectors of a tall matrix and their values, the largest first."""
    squares, axes = np.linalg.eigh((matrix.T @ matrix).astype(np.float64))
    squares, axes = squares[::-1], axes[:, ::-1]
    # An axis may come out pointing either way, and one that is only rounding error is dropped.
    axes = axes * np.sign(axes.sum(axis=0) + TINY) * (squares > squares[0] * 1e-6)
    values = np.sqrt(np.maximum(squares, TINY))
    return matrix @ (axes / values).astype(np.float32), values.astype(np.float32)


def nearest(vectors: Floats, count: int) -> Nearest:
    """The `count` highest inner products of each row with the others."""
    count = min(count, len(vectors) - 1)
    index = np.zeros((len(vectors), count), np.int32)
    score = np.zeros((len(vectors), count), np.float32)
    for rows, candidates in _searches(vectors):
        others = vectors[candidates].T
        for block in blocks(len(rows), _BLOCK):
            here = rows[block]
            products = vectors[here] @ others
            products[np.arange(len(here)), np.searchsorted(candidates, here)] = -np.inf
            best = _highest(products, count)
            index[here], score[here] = candidates[best], np.take_along_axis(products, best, axis=1)
    return ranked(index, score)


def ranked(index: Ints, score: Floats) -> Nearest:
    order = np.lexsort((index, -score), axis=1)
    return Nearest(np.take_along_axis(index, order, axis=1), np.take_along_axis(score, order, axis=1))


def _highest(values: Floats, count: int) -> Ints:
    """The columns of each row's `count` highest values, in no order."""
    rows, width = values.shape
    folds = int((width / max(count, 1) / 3) ** 0.5)
    if folds < 2:
        return np.argsort(-values, axis=1, kind="stable")[:, :count]
    stride = width // folds
    # Maxima cost less than selection, and the highest values lie in the groups with the highest maxima.
    maxima = values[:, : stride * folds].reshape(rows, folds, stride).max(axis=1)
    groups = np.argpartition(maxima, -count, axis=1)[:, -count:]
    grouped = (groups[:, :, None] + stride * np.arange(folds)).reshape(rows, -1)
    columns = np.hstack([grouped, np.tile(np.arange(stride * folds, width), (rows, 1))])
    best = np.argpartition(np.take_along_axis(values, columns, axis=1), -count, axis=1)[:, -count:]
    return np.take_along_axis(columns, best, axis=1)


def _searches(vectors: Floats) -> Iterator[tuple[Ints, Ints]]:
    """Groups of rows, each with the sorted rows to search, which include the group.

    In a large catalogue a cluster of papers searches only the papers closest to its centre.
    """
    everything = np.arange(len(vectors))
    if len(vectors) <= _SEARCH_ALL_UP_TO:
        yield everything, everything
        return
    centres, cluster = k_means(vectors, len(vectors) // _BLOCK, rounds=4)
    for block in blocks(len(centres), 32):
        for number, closeness in enumerate(centres[block] @ vectors.T, block.start):
            close = np.argpartition(closeness, -_CANDIDATES)[-_CANDIDATES:]
            members = np.flatnonzero(cluster == number)
            for part in blocks(len(members), _CANDIDATES):
                yield members[part], np.union1d(members[part], close)
