"""A paper's tags from all their sources, and which tags lie close to which."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from papershelf.analyse.collection.arrays import Flags, Floats, summed, unit_rows
from papershelf.analyse.collection.neighbours import nearest
from papershelf.analyse.collection.terms import Terms
from papershelf.analyse.documents import Document
from papershelf.analyse.topics.keywords import TagNames, given_tags
from papershelf.analyse.topics.phrases import discovered_tags
from papershelf.analyse.topics.vocabulary import Vocabulary
from papershelf.model import Tag

_SHORT_LIST = 30
_FEWEST_PAPERS = 3
_TAG_NEIGHBOURS = 6
_LEAST_CLOSENESS = 0.2


def all_tags(
    papers: Sequence[Document],
    derived: Sequence[Sequence[Tag]],
    in_field: Flags,
    vocabulary: Vocabulary,
    terms: Terms,
) -> list[tuple[Tag, ...]]:
    """The curator's tags, or else headings, topics, keywords and, where those are few, phrases.

    Facets come last.
    """
    names = TagNames(vocabulary, in_field, {tag for paper in papers for tag in paper.headings})
    shared = {tag: names.resolve(tag, []) for tag in set().union(*derived)}
    tags = []
    for paper, own, given in zip(
        papers, _without_rare_topics(derived, vocabulary), given_tags(papers, names), strict=True
    ):
        # Which papers stand under a heading is for the list's keeper to say, even if a topic has its name.
        topics = [shared[tag] for tag in own if not (paper.headings and shared[tag].kind == "heading")]
        tags.append(given if paper.curated_tags is not None else [*paper.headings, *topics, *given])
    wanting = [
        paper.curated_tags is None and _wants_phrases(own, len(papers))
        for paper, own in zip(papers, tags, strict=True)
    ]
    return [
        tuple(sorted(dict.fromkeys([*own, *found]), key=lambda tag: tag.kind == "facet"))
        for own, found in zip(tags, discovered_tags(terms, np.array(wanting), names), strict=True)
    ]


def _without_rare_topics(tags: Sequence[Sequence[Tag]], vocabulary: Vocabulary) -> Sequence[Sequence[Tag]]:
    """A topic of one or two papers only lengthens the index.

    It stays if it is a paper's main topic, unless it is alone there and a broad one can stand in for it.
    """
    if len(tags) <= _SHORT_LIST:
        return tags
    sizes = Counter(tag for own in tags for tag in own)
    kept = {tag for tag, size in sizes.items() if size >= _FEWEST_PAPERS or tag.kind == "facet"}
    broad = kept & {topic.tag for topic in vocabulary.topics if topic.broad}
    kept |= {own[0] for own in tags if own and (sizes[own[0]] > 1 or broad.isdisjoint(own[1:2]))}
    return [[tag for tag in own if tag in kept] for own in tags]


def _wants_phrases(tags: Sequence[Tag], paper_count: int) -> bool:
    """One or two keywords, often a journal's section, are too little to browse a long list by."""
    kinds = [tag.kind for tag in tags if tag.kind != "facet"]
    return not kinds or (
        paper_count > _SHORT_LIST and len(kinds) <= 2 and not {"topic", "heading"} & {*kinds}
    )


def tag_neighbours(tags: Sequence[Sequence[Tag]], vectors: Floats) -> dict[str, tuple[str, ...]]:
    """For each tag, those whose papers differ from the average paper in the same way."""
    neighbours: dict[str, tuple[str, ...]] = {tag.name: () for own in tags for tag in own}
    pairs = [(tag.name, row) for row, own in enumerate(tags) for tag in own if tag.kind != "facet"]
    if not pairs:
        return neighbours
    names = sorted({name for name, _ in pairs})
    number = {name: number for number, name in enumerate(names)}
    rows, columns = np.array([(number[name], row) for name, row in pairs]).T
    members = summed(rows, columns, np.ones(len(pairs)), (len(names), len(tags)))
    near = nearest(unit_rows(members @ (vectors - vectors.mean(axis=0))), _TAG_NEIGHBOURS)
    for name, others, scores in zip(names, near.index, near.score, strict=True):
        neighbours[name] = tuple(names[other] for other in others[scores >= _LEAST_CLOSENESS])
    return neighbours
