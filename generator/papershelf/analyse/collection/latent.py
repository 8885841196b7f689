"""Latent semantic analysis: a short vector for each paper, close to those of papers with related words."""

from dataclasses import dataclass

import numpy as np

from papershelf.analyse.collection.arrays import TINY, Floats, noise_for, unit_rows
from papershelf.analyse.collection.terms import Terms

_DIMENSIONS = 56
_POWER_ROUNDS = 2
_LONGEST_TERM = 2
_PAPERS_FOR_ONE_USE = 1200
_PAPERS_PER_DIMENSION = 3
"""With as many dimensions as papers, each paper would resemble only itself."""
_STEP = 0.4
"""Of rounding to bytes, as a share of a typical coordinate."""


@dataclass(frozen=True, slots=True)
class Latent:
    """A row for each paper."""

    unit: Floats
    """Of length one, with the broadest themes first."""
    centred: Floats
    """Of length one, without what all papers share, and evened so that broad themes drown no others."""


def latent_vectors(terms: Terms) -> Latent:
    """By a randomised singular value decomposition.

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
    axes *= np.sign((axes * axes * axes).sum(axis=0))
    evened = (axes * squares**0.25)[:, : len(axes) // _PAPERS_PER_DIMENSION + 1]
    return Latent(unit_rows(axes * np.sqrt(squares)), unit_rows(evened - evened.mean(axis=0)))


def as_bytes(latent: Latent) -> bytes:
    """A row of signed bytes for each paper, for search in the browser."""
    vectors = latent.centred
    return np.asarray(np.rint(vectors * vectors.shape[1] ** 0.5 / _STEP), np.int8).tobytes()


def _principal_axes(matrix: Floats) -> tuple[Floats, Floats]:
    """The left singular vectors of a tall matrix and their values, the largest first."""
    squares, axes = np.linalg.eigh(np.einsum("ki,kj->ij", matrix, matrix).astype(np.float64))
    squares, axes = squares[::-1], axes[:, ::-1]
    # An axis that is only rounding error is dropped.
    values = np.sqrt(np.maximum(squares, TINY))
    turn = np.ascontiguousarray(axes * (squares > squares[0] * 1e-6) / values, np.float32)
    return np.einsum("ki,ij->kj", matrix, turn), values.astype(np.float32)
