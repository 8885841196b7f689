"""The keywords and curator's tags that papers arrive with, as tags."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from papershelf.analyse.collection.arrays import Flags
from papershelf.analyse.documents import Document
from papershelf.analyse.tag_keys import name_key
from papershelf.analyse.topics.vocabulary import Vocabulary
from papershelf.analyse.word_lists import listed
from papershelf.model import Tag

_ALL_KEPT_UP_TO = 60
_MOST_KEYWORD_TAGS = 500
_LONGEST_NAME = 80
_LONGEST_ACRONYM = 7
_OPENING = 2000
_INDEXING_TERMS = frozenset(map(name_key, listed("indexing_terms")))


class TagNames:
    """The one Tag for all spellings of a name: a heading, the vocabulary's, or the first offered."""

    def __init__(self, vocabulary: Vocabulary, in_field: Flags, headings: Iterable[Tag]) -> None:
        self._in_field = in_field
        self._aliases = {name_key(alias): topic for topic in vocabulary.topics for alias in topic.aliases}
        self._tags = {name_key(topic.tag.name): topic.tag for topic in vocabulary.topics}
        self._tags |= {name_key(tag.name): tag for tag in headings}

    def known(self, name: str, papers: list[int]) -> Tag | None:
        """An alias holds only in its field: a psychologist's "reasoning" is not "LLM reasoning"."""
        key = name_key(name)
        topic = None if key in self._tags else self._aliases.get(key)
        if topic and (not topic.guarded or self._in_field[papers].mean() >= 0.5):
            key = name_key(topic.tag.name)
        return self._tags.get(key)

    def resolve(self, tag: Tag, papers: list[int]) -> Tag:
        return self.known(tag.name, papers) or self._tags.setdefault(name_key(tag.name), tag)


def given_tags(papers: Sequence[Document], names: TagNames) -> list[list[Tag]]:
    """For each paper, the curator's tags if it has them, and otherwise the keywords that earn a tag."""
    key_of = cache(name_key)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    bearers: dict[str, list[int]] = defaultdict(list)
    curated: dict[str, str] = {}
    keys: list[list[str]] = []
    for number, paper in enumerate(papers):
        own = {key_of(name): name for name in (" ".join(text.split()) for text in _given(paper)) if name}
        for key, name in own.items():
            spellings[key][name] += 1
            bearers[key].append(number)
            if paper.curated_tags is not None:
                curated[key] = min(name, curated.get(key, name))
        keys.append(list(own))

    least = _fewest_papers([len(numbers) for numbers in bearers.values()])
    tags = {}
    for key, counts in spellings.items():
        name = curated.get(key) or _best_spelling(counts)
        is_subject = len(name) <= _LONGEST_NAME and key not in _INDEXING_TERMS
        earned = key in curated or (is_subject and len(bearers[key]) >= least)
        if earned or names.known(name, bearers[key]):
            tags[key] = names.resolve(Tag(name, "keyword"), bearers[key])
    return [[tags[key] for key in own if key in tags] for own in keys]


def _best_spelling(counts: Counter[str]) -> str:
    """The commonest, unless it is words in capitals, as Web of Science writes its own keywords."""
    return min(counts, key=lambda text: (_is_shouted(text), -counts[text], len(text), text))


def _is_shouted(text: str) -> bool:
    return text.isupper() and len(text) > _LONGEST_ACRONYM


def _given(paper: Document) -> list[str]:
    """Keywords that the paper itself uses come first: databases add the likes of "article" and "adult"."""
    if paper.curated_tags is not None:
        return list(paper.curated_tags)
    if not paper.keywords:
        return []
    title, abstract = paper.title.casefold(), paper.abstract[:_OPENING].casefold()
    return sorted(
        paper.keywords, key=lambda word: (word.casefold() not in title, word.casefold() not in abstract)
    )


def _fewest_papers(uses: list[int]) -> int:
    """How many papers must share a keyword, so that rare ones do not flood the tag index."""
    if len(uses) <= _ALL_KEPT_UP_TO:
        return 1
    return 2 if len(uses) <= _MOST_KEYWORD_TAGS else sorted(uses, reverse=True)[_MOST_KEYWORD_TAGS] + 1
