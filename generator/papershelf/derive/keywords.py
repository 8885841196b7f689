"""The keywords and curator's tags that papers arrive with, as tags."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

from papershelf.derive.spelling import name_key
from papershelf.derive.vocabulary import Vocabulary
from papershelf.model import Paper, Tag

_ALL_KEPT_UP_TO = 60
_MOST_KEYWORD_TAGS = 500
_LONGEST_NAME = 80


class TagNames:
    """The one Tag for all spellings of a name: the vocabulary's, or else the first that was offered."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._tags = {name_key(alias): topic.tag for topic in vocabulary.topics for alias in topic.aliases}
        self._tags |= {name_key(topic.tag.name): topic.tag for topic in vocabulary.topics}

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._tags

    def resolve(self, tag: Tag) -> Tag:
        return self._tags.setdefault(name_key(tag.name), tag)


def given_tags(papers: Sequence[Paper], names: TagNames) -> list[list[Tag]]:
    """For each paper, the curator's tags if it has them, and otherwise the keywords that earn a tag."""
    key_of = cache(name_key)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    curated: dict[str, str] = {}
    keys: list[list[str]] = []
    for paper in papers:
        given = [tag.name for tag in paper.tags] if paper.tags_curated else paper.keywords
        own = {key_of(name): name for name in (" ".join(text.split()) for text in given) if name}
        for key, name in own.items():
            spellings[key][name] += 1
            if paper.tags_curated:
                curated[key] = min(name, curated.get(key, name))
        keys.append(list(own))

    least = _fewest_papers([counts.total() for counts in spellings.values()])
    tags = {}
    for key, counts in spellings.items():
        name = curated.get(key) or min(counts, key=lambda text: (-counts[text], len(text), text))
        if key in curated or name in names or (counts.total() >= least and len(name) <= _LONGEST_NAME):
            tags[key] = names.resolve(Tag(name, "keyword"))
    return [[tags[key] for key in own if key in tags] for own in keys]


def _fewest_papers(uses: list[int]) -> int:
    """How many papers must share a keyword, so that rare ones do not flood the tag index."""
    if len(uses) <= _ALL_KEPT_UP_TO:
        return 1
    return 2 if len(uses) <= _MOST_KEYWORD_TAGS else sorted(uses, reverse=True)[_MOST_KEYWORD_TAGS] + 1
