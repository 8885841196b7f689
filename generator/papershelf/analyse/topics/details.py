"""What a tag's page and search know of it beside its name."""

from collections.abc import Sequence

import numpy as np

from papershelf.analyse.collection.arrays import Floats, summed, unit_rows
from papershelf.analyse.collection.neighbours import nearest
from papershelf.analyse.topics.tags import Tagging
from papershelf.analyse.topics.vocabulary import Topic, Vocabulary
from papershelf.model import Tag, TagDetails

_NEIGHBOURS = 6
_LEAST_CLOSENESS = 0.2


def tag_details(tagging: Tagging, vocabulary: Vocabulary, vectors: Floats) -> dict[str, TagDetails]:
    """By the name of each tag that some paper has."""
    topics = {topic.tag.name: topic for topic in vocabulary.topics}
    neighbours, details = _neighbours(tagging.tags, vectors), {}
    for name, short_forms in sorted(tagging.short_forms.items()):
        topic = topics.get(name) or Topic(Tag(name))
        aliases = tuple(alias for alias in dict.fromkeys([*topic.aliases, *short_forms]) if alias != name)
        details[name] = TagDetails(topic.description, aliases, topic.formerly, neighbours.get(name, ()))
    return details


def _neighbours(tags: Sequence[Sequence[Tag]], vectors: Floats) -> dict[str, tuple[str, ...]]:
    """For each tag, those whose papers differ from the average paper in the same way."""
    pairs = [(tag.name, row) for row, own in enumerate(tags) for tag in own if tag.kind != "facet"]
    if not pairs:
        return {}
    names = sorted({name for name, _ in pairs})
    number = {name: number for number, name in enumerate(names)}
    rows, columns = np.array([(number[name], row) for name, row in pairs]).T
    members = summed(rows, columns, np.ones(len(pairs)), (len(names), len(tags)))
    near = nearest(unit_rows(members @ (vectors - vectors.mean(axis=0))), _NEIGHBOURS)
    return {
        name: tuple(names[other] for other in others[scores >= _LEAST_CLOSENESS])
        for name, others, scores in zip(names, near.index, near.score, strict=True)
    }
