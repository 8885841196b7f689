"""Each vector's nearest, found in memory that grows with the number of papers."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from papershelf.analyse.collection.arrays import (
    TINY,
    Floats,
    Ints,
    blocks,
    coarse,
    in_threads,
    k_means,
    sorted_pairs,
)

_SEARCH_ALL_UP_TO = 8000
_CANDIDATES = 3500
_BLOCK = 256
_STEPS = 2**24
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
        # The last neighbour counts for nothing, so that it matters little which paper that is.
        lead = np.maximum(self.score - self.score[:, -1:], 0)
        weights *= lead / np.maximum(lead.mean(axis=1, keepdims=True), TINY) if lead.size else 1
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), _FULL_TRUST)
        starts = np.arange(len(values) + 1) * self.index.shape[1]
        links = csr_array((weights.ravel(), self.index.ravel(), starts), shape=(len(values),) * 2)
        blended: Floats = links @ values + (1 - weights.sum(axis=1, keepdims=True)) * otherwise
        return blended

    def rescored(self, vectors: Floats) -> "Nearest":
        """The same neighbours, by the inner products of other vectors."""

        def products(block: slice) -> Floats:
            return np.asarray(
                np.einsum("ij,ikj->ik", vectors[block], vectors.take(self.index[block], axis=0))
            )

        return ranked(self.index, np.vstack(in_threads(products, blocks(len(vectors), 64))))


def nearest(vectors: Floats, count: int) -> Nearest:
    """The `count` highest inner products of each row with the others."""
    vectors, count = coarse(vectors), min(count, len(vectors) - 1)
    index = np.zeros((len(vectors), count), np.int32)
    score = np.zeros((len(vectors), count), np.float32)

    def search(group: tuple[Ints, Ints]) -> None:
        rows, candidates = group
        others = vectors[candidates].T
        for block in blocks(len(rows), _BLOCK):
            here = rows[block]
            products = vectors[here] @ others
            products[np.arange(len(here)), np.searchsorted(candidates, here)] = -np.inf
            best = _highest(products, count)
            index[here], score[here] = candidates[best], np.take_along_axis(products, best, axis=1)

    in_threads(search, _searches(vectors))
    return ranked(index, score)


def ranked(index: Ints, score: Floats) -> Nearest:
    """Scores are rounded to 24 bits, and the lower index wins a tie."""
    steps, index = sorted_pairs(np.rint(score * -_STEPS).astype(np.int32), index)
    return Nearest(index, (-steps).astype(np.float32) / _STEPS)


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
        yield from ((half, everything) for half in np.array_split(everything, 2))
        return
    centres, cluster = k_means(vectors, len(vectors) // _BLOCK, rounds=4)
    for block in blocks(len(centres), 32):
        for number, closeness in enumerate(centres[block] @ vectors.T, block.start):
            close = np.argpartition(closeness, -_CANDIDATES)[-_CANDIDATES:]
            members = np.flatnonzero(cluster == number)
            for part in blocks(len(members), _CANDIDATES):
                yield members[part], np.union1d(members[part], close)
