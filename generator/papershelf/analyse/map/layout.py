"""Each paper's place on the map. Points are complex numbers until the end."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from papershelf.analyse.collection.arrays import TINY, Floats, Ints, noise
from papershelf.analyse.collection.neighbours import Nearest

_Points: TypeAlias = NDArray[np.complexfloating[Any, Any]]

_AREA_RADIUS, _LATENT_RADIUS = 15.0, 20.0
_FULL_SIZE_PAPERS = 5000
_FAINT = 0.2
_ROUNDS = 100
_SLOTS = 2**16
_LINKS = 7
_PUSHES = 6
_PUSH = 4.0
_FULL_PUSH_PAPERS = 800
_MARGIN = 0.03
_EVENING = 0.45
_SPACING = 0.3
_SPREAD_ROUNDS = 12


def first_guess(latent: Floats, areas: Floats) -> _Points:
    """Where the large groups lie: the vocabulary's areas around a circle, and words by two latent axes."""
    directions = np.exp(2j * np.pi * np.arange(areas.shape[1]) / max(areas.shape[1], 1))
    by_area = (areas * directions).sum(axis=1) / np.maximum(areas.sum(axis=1), _FAINT)
    by_words = latent[:, 1] + 1j * latent[:, 2]
    # Groups that start farther apart than their papers will spread leave the map empty between them.
    scale = min(1, len(latent) / _FULL_SIZE_PAPERS) ** 0.5
    return np.asarray((_AREA_RADIUS * by_area + _LATENT_RADIUS * by_words) * scale)


def lay_out(start: _Points, near: Nearest, keys: Ints) -> Floats:
    """A row of x and y for each paper, from 0 to 1, close papers close together.

    `keys` has a hash for each paper, from which all that is random about it follows.
    """
    if len(start) == 1:
        return np.full((1, 2), 0.5)
    jitter = np.asarray(np.exp(2j * np.pi * (keys % 65521) / 65521) * (keys / 2**32) ** 0.5 / 2, np.complex64)
    settled = _settled((start + jitter / 10).astype(np.complex64), near, keys)
    points = _apart(_framed(settled), jitter)
    return np.column_stack([points.real, points.imag]).astype(float).round(5)


def _settled(points: _Points, near: Nearest, keys: Ints) -> _Points:
    """Neighbours pull and a changing sample of other papers pushes, with the forces of UMAP."""
    count = len(points)
    links = np.ascontiguousarray(near.index[:, :_LINKS].T).astype(np.intp)
    strength = (near.score[:, :_LINKS].T > 0) / np.arange(1, len(links) + 1)[:, None] ** 0.7
    strength = np.ascontiguousarray(strength, np.float32)
    # Each link pulls both of its ends, so a paper with many links takes smaller steps.
    mass = (1 + strength.sum(axis=0) + np.bincount(links.ravel(), strength.ravel(), count)).astype(np.float32)
    pulled = csr_array(
        (np.ones(links.size, np.float32), (links.ravel(), np.arange(links.size))), shape=(count, links.size)
    )
    # Among few papers the sample is mostly neighbours, and full force would blur the groups.
    force_of_push = _PUSH * min(1, count / _FULL_PUSH_PAPERS)
    # Papers stand on a ring by their hashes, and each is pushed by whichever are some way round from it.
    # One more paper then changes few samples, where shifting a list of the papers would change them all.
    slots, by_slot = keys % _SLOTS, np.argsort(keys % _SLOTS, kind="stable")
    ring = np.tile(by_slot[np.searchsorted(slots[by_slot], np.arange(_SLOTS)) % count], 2).astype(np.int32)
    for number, shifts in enumerate(((noise(_ROUNDS, _PUSHES, 1, seed=1) + 0.5) * _SLOTS).astype(int)):
        done = number / _ROUNDS
        gap = points.take(links) - points
        pull = gap * (strength / (1 + _squared(gap) * min(1, 0.02 + 2 * done**2)))
        back = pulled @ pull.view(np.float32).reshape(-1, 2)
        away = points - points.take(ring.take(slots + shifts))
        squared = _squared(away)
        push = (away * (force_of_push / ((0.05 + squared) * (1 + squared)))).sum(axis=0)
        force = (pull.sum(axis=0) - back.view(np.complex64).ravel() + push) / mass
        points = points + force * (2.0 * (1 - done) + 0.05)
    return points


def _squared(gap: _Points) -> Floats:
    return gap.real**2 + gap.imag**2


def _framed(points: _Points) -> _Points:
    """Fill the frame: blending each coordinate with its rank draws in outliers and opens up crowds."""

    def evened(values: Floats) -> Floats:
        low, high = np.quantile(values, [0.01, 0.99])
        squashed = np.tanh((2 * values - low - high) / (high - low + TINY))
        rank = np.argsort(np.argsort(values, kind="stable")) / (len(values) - 1)
        spread: Floats = (squashed - squashed.min()) / (np.ptp(squashed) + TINY)
        return _EVENING * rank + (1 - _EVENING) * spread

    margin = _MARGIN + 0.5 / len(points)
    return (evened(points.real) + 1j * evened(points.imag)) * (1 - 2 * margin) + margin * (1 + 1j)


def _apart(points: _Points, jitter: _Points) -> _Points:
    """Give each point room of its own, so that every paper can be seen and picked."""
    room = _SPACING / len(points) ** 0.5
    points = points + jitter * room / 10
    for number in range(_SPREAD_ROUNDS):
        # Sorted along strips that turn each round, points that crowd each other are near in the order.
        turned = points * np.exp(2.4j * number) / (3 * room)
        order = np.argsort(np.floor(turned.real) * len(points) * 10 + turned.imag)
        line = points[order]
        for step in (1, 2, 3, 5):
            gap = line[step:] - line[:-step]
            distance = np.abs(gap)
            shove = gap * (np.maximum(room - distance, 0) / (2 * distance + TINY))
            line[step:] += shove
            line[:-step] -= shove
        points[order] = line
    return _reflected(points.real) + 1j * _reflected(points.imag)


def _reflected(values: Floats) -> Floats:
    """Back inside the frame without piling up on its edge."""
    return np.asarray(1 - np.abs(1 - np.abs(values)))
