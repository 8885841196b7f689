"""Array types, and the few operations on them that several modules need.

No result may depend on how many threads BLAS has, so dense products go through `np.einsum`, which does
not use it, or take `coarse` vectors, whose sums are exact in any order.
"""

import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.signedinteger[Any]]
Flags: TypeAlias = NDArray[np.bool_]
Sparse: TypeAlias = "csr_array[np.float32]"

Item = TypeVar("Item")
Result = TypeVar("Result")

TINY = 1e-9
_THREADS = 2
_COARSE_STEPS = 2**11
_NOISE_ROWS = 16381


def in_threads(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """For work on large arrays, during which NumPy and SciPy let another thread run."""
    with ThreadPoolExecutor(_THREADS) as threads:
        return list(threads.map(work, items))


def sorted_pairs(first: Ints, second: Ints) -> tuple[Ints, Ints]:
    """Both, sorted together along their last axis. As one number a pair sorts far faster than by `lexsort`.

    Each value must fit 32 bits, and none of `second` may be negative.
    """
    packed = first.astype(np.int64)
    packed <<= 32
    packed |= second
    packed.sort()
    return (packed >> 32).astype(np.int32), packed.astype(np.int32)


def summed(rows: Ints, columns: Ints, values: Floats, shape: tuple[int, int]) -> Sparse:
    """A sparse matrix in which values given for the same cell are added."""
    cells = (rows.astype(np.int32, copy=False), columns.astype(np.int32, copy=False))
    return csr_array((values.astype(np.float32, copy=False), cells), shape=shape)


def row_numbers(matrix: Sparse) -> Ints:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), np.diff(matrix.indptr))


def unit_rows(matrix: Floats) -> Floats:
    """Each row at length one; a row of zeros stays so."""
    lengths = np.sqrt(np.einsum("ij,ij->i", matrix, matrix))
    return np.asarray(matrix / np.maximum(lengths, TINY)[:, None], np.float32)


def coarse(vectors: Floats) -> Floats:
    """Vectors shorter than two, rounded so that their inner products fit the 24 bits of a float32."""
    return np.asarray(np.rint(vectors * _COARSE_STEPS) / _COARSE_STEPS, np.float32)


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """`range(start, start + length)` for each pair, end to end."""
    shifts = (starts - np.cumsum(lengths, dtype=np.int32) + lengths).astype(np.int32, copy=False)
    steps: Ints = np.arange(int(lengths.sum()), dtype=np.int32)
    return np.asarray(np.repeat(shifts, lengths) + steps, np.int32)


def blocks(count: int, size: int) -> Iterator[slice]:
    return (slice(start, min(start + size, count)) for start in range(0, count, size))


def hashes(names: Iterable[str]) -> Ints:
    return np.array([zlib.crc32(name.encode(errors="replace")) for name in names], np.int64)


def noise(*shape: int, seed: int = 0) -> Floats:
    """Repeatable numbers from -0.5 to 0.5. NumPy promises a stable stream only for raw bits."""
    bits = np.random.PCG64(seed).random_raw(int(np.prod(shape)))
    return ((bits >> np.uint64(40)).astype(np.float32) / 2**24 - 0.5).reshape(shape)


def noise_for(keys: Ints, width: int) -> Floats:
    """A row of noise for each hash. It depends on that hash alone, so one more row moves no other."""
    return noise(_NOISE_ROWS, width)[keys % _NOISE_ROWS]


def k_means(points: Floats, count: int, rounds: int) -> tuple[Floats, Ints]:
    """`count` centres, and each point's nearest. The first points are the first centres."""
    points = coarse(points)
    centres = points[:count]
    nearest = np.zeros(len(points), np.int64)
    for _ in range(rounds):
        half_squares = (centres**2).sum(axis=1) / 2
        for block in blocks(len(points), 4096):
            nearest[block] = (points[block] @ centres.T - half_squares).argmax(axis=1)
        members = summed(nearest, np.arange(len(points)), np.ones(len(points)), (count, len(points)))
        sizes = np.bincount(nearest, minlength=count).astype(np.float32)[:, None]
        centres = coarse(np.where(sizes > 0, members @ points / np.maximum(sizes, 1), centres))
    return centres, nearest
