"""One tag for each concept, whichever source names it first, and the curator's changes to it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from papershelf.analyse.collection.arrays import Flags
from papershelf.analyse.topics.concepts import Concepts
from papershelf.analyse.topics.vocabulary import Vocabulary
from papershelf.model import Tag

Tags = list[list[Tag]]
"""Each paper's."""


def papers_by_tag(tags: Tags) -> dict[Tag, set[int]]:
    found: dict[Tag, set[int]] = defaultdict(set)
    for paper, own in enumerate(tags):
        for tag in own:
            found[tag].add(paper)
    return found


class TagNames:
    """A list's heading has the first say, then the vocabulary, then whichever tag is offered first."""

    def __init__(
        self, vocabulary: Vocabulary, concepts: Concepts, in_field: Flags, headings: Iterable[Tag]
    ) -> None:
        key = self._key = concepts.key
        topics = [topic for topic in vocabulary.topics if in_field.any() or not topic.guarded]
        self._in_field = in_field
        self._aliases = {key(alias): topic for topic in topics for alias in topic.aliases}
        self._tags = {key(topic.tag.name): topic.tag for topic in topics}
        areas = {key(topic.tag.name): topic.tag.area for topic in topics if not topic.built_in}
        for tag in sorted(headings, key=lambda tag: -tag.position):
            self._tags[key(tag.name)] = replace(tag, area=areas.get(key(tag.name), tag.area))
        self._removed = {key(name) for name, _ in vocabulary.removed}
        self._renamed = {key(name): key(topic.tag.name) for topic in topics for name in topic.formerly}

    def known(self, name: str, papers: list[int]) -> Tag | None:
        """An alias holds only in its field: a psychologist's "reasoning" is not "LLM reasoning"."""
        key = self._key(name)
        topic = None if key in self._tags else self._aliases.get(key)
        if topic and (not topic.guarded or (papers and self._in_field[papers].mean() >= 0.5)):
            key = self._key(topic.tag.name)
        return self._tags.get(key)

    def resolve(self, tag: Tag, papers: list[int]) -> Tag:
        return self.known(tag.name, papers) or self._tags.setdefault(self._key(tag.name), tag)

    def is_removed(self, name: str) -> bool:
        return self._key(name) in self._removed

    def edited(self, tag: Tag) -> Tag | None:
        """The tag that the curator has renamed or merged it into. None if they have removed it."""
        if successor := self._renamed.get(self._key(tag.name)):
            return self._tags[successor]
        return None if self.is_removed(tag.name) else tag
