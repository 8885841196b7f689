"""A short vector for each paper, close to those of papers that use related words (js/search/meaning.js).

This is latent semantic analysis. The browser needs no vectors for words: it takes the mean of the papers that
match a question best.
"""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from papershelf.search.documents import Indexed
from papershelf.site.packing import packed_bytes

_DIMENSIONS = 128
_PAPERS_PER_DIMENSION = 3
"""With as many dimensions as papers, each paper would resemble only itself."""
_SPARE_DIMENSIONS = 32
_ITERATIONS = 4
_STEP = 0.8
"""Of rounding, as a share of a typical coordinate. A vector then compresses to about 40 bytes."""
_TINY = 1e-9
_NOISE = 1e-10
_GZIP_WINDOW = 31


def vector_file(documents: Sequence[Indexed]) -> bytes:
    """A row of signed bytes for each paper."""
    vectors = _latent(_tf_idf(documents)) if documents else np.zeros((0, 0))
    # What all papers share says nothing about any two of them.
    vectors -= vectors.sum(axis=0) / max(len(vectors), 1)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + _TINY
    rounded = np.rint(vectors * vectors.shape[1] ** 0.5 / _STEP).astype(np.int8)
    packer = zlib.compressobj(wbits=_GZIP_WINDOW, strategy=zlib.Z_HUFFMAN_ONLY)
    return packed_bytes(packer.compress(rounded.tobytes()) + packer.flush())


def _tf_idf(documents: Sequence[Indexed]) -> "csr_array[np.float32]":
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    columns: list[int] = []
    ends = [0]
    for document in documents:
        text = " ".join([document.title, document.title, *document.about])
        columns += map(numbers.__getitem__, text.split())
        ends.append(len(columns))
    matrix = csr_array((np.ones(len(columns), np.float32), columns, ends), (len(documents), len(numbers) + 1))
    matrix.sum_duplicates()
    papers = np.bincount(matrix.indices)[matrix.indices]
    matrix.data[:] = np.log1p(matrix.data) * np.log((len(documents) + 1) / papers) * (papers > 1)
    matrix.data /= np.repeat(np.sqrt(matrix.power(2).sum(axis=1)) + _TINY, np.diff(matrix.indptr))
    matrix.eliminate_zeros()
    return matrix


def _latent(matrix: "csr_array[np.float32]") -> np.ndarray:
    """The leading singular vectors, by randomised subspace iteration."""
    basis = np.random.default_rng(0).standard_normal((matrix.shape[0], _DIMENSIONS + _SPARE_DIMENSIONS))
    for _ in range(_ITERATIONS):
        # In double precision, so that the number of BLAS threads does not show after rounding.
        image = (matrix @ (matrix.T @ basis.astype(np.float32))).astype(np.float64)
        powers, axes = np.linalg.eigh(image.T @ image)
        real = powers > powers[-1] * _NOISE
        basis = image @ (axes * real / np.sqrt(np.maximum(powers, _TINY)))
    # The root of each singular value, so that the few broadest themes do not drown the others.
    scale = np.maximum(powers, 0) ** (1 / 8) * np.sign((basis**2 * basis).sum(axis=0))
    vectors: np.ndarray = (basis * scale)[:, -min(_DIMENSIONS, len(basis) // _PAPERS_PER_DIMENSION + 1) :]
    return vectors
