"""Broad groups of papers, by non-negative matrix factorisation."""

import numpy as np

from papershelf.analyse.collection.arrays import TINY, Floats
from papershelf.analyse.collection.model import Collection

_ROUNDS = 30
_LONGEST_TERM = 2
_FEWEST_PAPERS = 3


def group_strengths(collection: Collection, count: int) -> Floats:
    """For each paper, how strongly it belongs to each of `count` groups.

    It starts from the leading latent axes and takes a fixed number of rounds, so a new paper moves it little.
    """
    terms = collection.terms
    used = np.flatnonzero((terms.lengths <= _LONGEST_TERM) & (terms.papers >= _FEWEST_PAPERS))
    matrix = terms.weights[:, used]
    papers = np.maximum(collection.latent.unit[:, :count], 0).T + np.float32(1e-3)
    words = np.zeros((count, len(used)), np.float32)
    for _ in range(_ROUNDS):
        for changed, fixed, weights in ((words, papers, matrix.T), (papers, words, matrix)):
            target, overlap = (weights @ fixed.T).T, np.einsum("ik,jk->ij", fixed, fixed)
            for row in range(count):
                error = target[row] - np.einsum("i,ik->k", overlap[row], changed)
                changed[row] = np.maximum(changed[row] + error / (overlap[row, row] + TINY), 0)
    return np.asarray(papers.T * np.linalg.norm(words, axis=1))
