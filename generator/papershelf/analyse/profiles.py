"""Each paper as one dense vector, which joins what its words mean with the topics that it shows."""

from collections.abc import Sequence

import numpy as np

from papershelf.analyse.collection.arrays import Floats, unit_rows
from papershelf.analyse.topics.vocabulary import Topic

_TOPIC_SHARE, _LATENT_SHARE, _COMMUNITY_SHARE = 0.52, 0.35, 0.13
_COMMUNITY_AXES = 15
_PAPERS_FOR_COMMUNITIES = 1500
_SHARPNESS = 1.3
_AREA_WEIGHT = 0.35
_FACET_WEIGHT = 0.3
_FAINT = 0.2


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
