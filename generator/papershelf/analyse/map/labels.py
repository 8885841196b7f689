"""The map's labels: tags where their papers gather, then key phrases for the patches between."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from papershelf.analyse.collection.arrays import Floats, k_means, summed
from papershelf.analyse.collection.terms import Terms
from papershelf.analyse.sentences.splitting import capitalised
from papershelf.analyse.tag_keys import name_key
from papershelf.model import Region, Tag

_FEWEST_PAPERS = 2
_LEAST_SHARE = 0.3
_PATCH_PAPERS = 20
_FEWEST_PATCHES = 8
_MOST_PATCHES = 400
_OWN_WORD_SHARE = 0.3
_SAMPLE = 200


def label_regions(points: Floats, tags: Sequence[Sequence[Tag]], terms: Terms) -> tuple[Region, ...]:
    """The largest first, and no label twice."""
    regions: dict[str, Region] = {}
    for region in (*_tag_regions(points, tags), *_phrase_regions(points, terms)):
        regions.setdefault(name_key(region.label), region)
    return tuple(sorted(regions.values(), key=lambda region: (-region.size, region.label)))


def _tag_regions(points: Floats, tags: Sequence[Sequence[Tag]]) -> Iterator[Region]:
    """Each tag at its densest spot, if a fair share of the papers there have it."""
    members = defaultdict(list)
    for number, own in enumerate(tags):
        for tag in own:
            if tag.kind not in ("facet", "area"):
                members[tag.name].append(number)
    places = (points[:, 0] + 1j * points[:, 1]).astype(np.complex64)
    for name, numbers in members.items():
        # The radius of a disc that would hold about half of them, were they all together.
        radius = 0.35 * (len(numbers) / len(points)) ** 0.5 + 0.3 / len(points) ** 0.5
        own_places = places[numbers]
        sample = own_places[:: 1 + len(numbers) // _SAMPLE]
        peak = sample[(np.abs(sample[:, None] - sample) < radius).sum(axis=1).argmax()]
        centre = own_places[np.abs(own_places - peak) < radius].mean()
        size = int((np.abs(own_places - centre) < radius).sum())
        if size >= max(_FEWEST_PAPERS, _LEAST_SHARE * (np.abs(places - centre) < radius).sum()):
            yield _region(name, centre.real, centre.imag, size)


def _phrase_regions(points: Floats, terms: Terms) -> Iterator[Region]:
    """For each small patch, the phrase that most of it uses and the rest of the map does not."""
    count = min(len(points) // _PATCH_PAPERS, _MOST_PATCHES)
    if count < _FEWEST_PATCHES:
        return
    _, patch = k_means(points, count, rounds=6)
    members = summed(patch, np.arange(len(points)), np.ones(len(points)), (count, len(points)))
    uses = terms.mentions.sign()
    inside, worth = members @ uses, terms.worth
    for number in range(count):
        span = slice(inside.indptr[number], inside.indptr[number + 1])
        found, papers = inside.indices[span], inside.data[span]
        rows = np.flatnonzero(patch == number)
        telling = papers / np.sqrt(terms.papers[found]) * papers * worth[found]
        telling *= papers >= max(3, len(rows) / 5)
        # One word names a patch only if it belongs there: "EEG", but not "images".
        telling *= (terms.lengths[found] > 1) | (papers >= _OWN_WORD_SHARE * terms.papers[found])
        if telling.any():
            best = telling.argmax()
            x, y = np.median(points[rows], axis=0)
            yield _region(capitalised(terms.text(found[best])), x, y, int(papers[best]))


def _region(label: str, x: float, y: float, size: int) -> Region:
    return Region(label, (round(float(x), 4), round(float(y), 4)), size)
