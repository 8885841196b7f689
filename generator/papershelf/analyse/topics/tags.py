"""Each paper's tags and area, from all their sources."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from papershelf.analyse.collection.arrays import Flags
from papershelf.analyse.collection.model import Collection
from papershelf.analyse.collection.neighbours import Nearest
from papershelf.analyse.documents import Document
from papershelf.analyse.tag_keys import cue_words
from papershelf.analyse.topics import cues
from papershelf.analyse.topics.areas import with_learned_areas, with_vocabulary_areas
from papershelf.analyse.topics.concepts import Concepts
from papershelf.analyse.topics.keywords import given_tags
from papershelf.analyse.topics.learning import SMALL, learn_topics
from papershelf.analyse.topics.names import TagNames, Tags, papers_by_tag
from papershelf.analyse.topics.vocabulary import Vocabulary
from papershelf.model import Tag

_SHORT_LIST = 30
_FEWEST_PAPERS = 3
_SAME_AS_A_HEADING = 0.5
_LAST_KINDS = {"area": 1, "facet": 2}


@dataclass(frozen=True, slots=True)
class Tagging:
    tags: list[tuple[Tag, ...]]
    """For each paper, the main one first."""
    areas: list[str]
    """For each paper."""
    short_forms: dict[str, list[str]]
    """For each tag's name, the abbreviations that the papers have for it."""
    unknown: list[str]
    """The names under the vocabulary's `remove` that are no tag and that no paper uses."""


def tag_papers(
    collection: Collection, vocabulary: Vocabulary, topics: Tags, in_field: Flags, alike: Nearest
) -> Tagging:
    """`topics` has the vocabulary's topics that each paper shows.

    Where those or a list's headings cover most papers, only the other papers learn topics of their own.
    """
    papers = collection.papers
    covered = [_has_subject([*paper.headings, *own]) for paper, own in zip(papers, topics, strict=True)]
    all_learn = vocabulary.learns and len(papers) >= SMALL and 2 * sum(covered) < len(papers)
    wordy = (paper for n, paper in enumerate(papers) if all_learn or paper.keywords or not covered[n])
    concepts = Concepts(wordy, collection.tokens, collection.language)
    names = TagNames(vocabulary, concepts, in_field, {tag for paper in papers for tag in paper.headings})

    given = given_tags(papers, concepts, names)
    tags = _under_headings(papers, _without_rare_topics(topics, vocabulary), names)
    learners = np.array([all_learn or not _has_subject([*a, *b]) for a, b in zip(tags, given, strict=True)])
    learned = learn_topics(collection, concepts, names, learners & vocabulary.learns, alike)
    tags = [[*a, *b, *c] for a, b, c in zip(tags, learned.tags, given, strict=True)]
    unknown = _unknown_removals(vocabulary, tags, collection, concepts)

    if all_learn:
        tags, areas = with_learned_areas(tags, collection, learned, names)
    else:
        tags, areas = with_vocabulary_areas(tags, vocabulary, alike, names)
    _add_by_title(tags, collection, concepts, vocabulary)
    # The curator's tags replace all others, but are known by the same names and lie in the same areas.
    by_name = {tag.name: tag for own in tags for tag in own}
    for number, paper in enumerate(papers):
        if paper.curated_tags is not None:
            tags[number] = [by_name[tag.name] for tag in given[number]]
    final = [_in_order(filter(None, map(names.edited, own))) for own in tags]
    short_forms = {tag.name: concepts.short_forms(tag.name) for tag in set().union(*final)}
    return Tagging(final, areas, short_forms, unknown)


def _has_subject(tags: Sequence[Tag]) -> bool:
    return any(tag.kind != "facet" for tag in tags)


def _in_order(tags: Iterable[Tag]) -> tuple[Tag, ...]:
    return tuple(sorted(dict.fromkeys(tags), key=lambda tag: _LAST_KINDS.get(tag.kind, 0)))


def _without_rare_topics(tags: Tags, vocabulary: Vocabulary) -> Tags:
    """A built-in topic of one or two papers only lengthens the index.

    It stays if it is a paper's main topic, unless it is alone there and a broad one can stand in for it.
    """
    if len(tags) <= _SHORT_LIST:
        return tags
    sizes = Counter(tag for own in tags for tag in own)
    kept = {tag for tag, size in sizes.items() if size >= _FEWEST_PAPERS or tag.kind == "facet"}
    broad = kept & {topic.tag for topic in vocabulary.topics if topic.broad}
    kept |= {own[0] for own in tags if own and (sizes[own[0]] > 1 or broad.isdisjoint(own[1:2]))}
    kept |= {topic.tag for topic in vocabulary.topics if not topic.built_in}
    return [[tag for tag in own if tag in kept] for own in tags]


def _under_headings(papers: Sequence[Document], topics: Tags, names: TagNames) -> Tags:
    """Each paper's headings, then its topics. Which papers a heading has is for the list's keeper to say.

    So a listed paper gets no topic that has a heading's name, or nearly a heading's papers.
    """
    headings = [[names.resolve(tag, []) for tag in paper.headings] for paper in papers]
    under = list(papers_by_tag(headings).values())
    shown, twins = {}, set()
    for topic, own in papers_by_tag(topics).items():
        shown[topic] = names.resolve(topic, [])
        overlaps = (2 * len(own & listed) / (len(own) + len(listed)) for listed in under)
        is_twin = len(own) >= _FEWEST_PAPERS and max(overlaps, default=0) >= _SAME_AS_A_HEADING
        if shown[topic].kind == "heading" or (is_twin and topic.kind != "facet"):
            twins.add(topic)
    return [
        [*listed, *(shown[topic] for topic in own if not (listed and topic in twins))]
        for listed, own in zip(headings, topics, strict=True)
    ]


def _add_by_title(tags: Tags, collection: Collection, concepts: Concepts, vocabulary: Vocabulary) -> None:
    """A tag is safe as a filter only if every paper whose title names it has it."""
    exceptions = {
        topic.tag.name: {phrase: 0.0 for phrase, strength in topic.cues.items() if not strength}
        for topic in vocabulary.topics
    }
    named = [tag for tag in papers_by_tag(tags) if tag.kind not in ("heading", "facet")]
    cue_sets = [
        dict.fromkeys(concepts.phrases(tag.name), 1.0) | exceptions.get(tag.name, {}) for tag in named
    ]
    for paper, number in cues.named_in_titles(collection.tokens, cue_sets):
        tags[paper].append(named[number])


def _unknown_removals(
    vocabulary: Vocabulary, tags: Tags, collection: Collection, concepts: Concepts
) -> list[str]:
    """A learned topic may come and go as papers are added, so its words are enough to make a name known."""
    known = {concepts.key(tag.name) for tag in papers_by_tag(tags)}
    return [
        name
        for name, _ in vocabulary.removed
        if concepts.key(name) not in known
        and not all(cues.occurs(collection.tokens, (word,)) for word in cue_words(name))
    ]
