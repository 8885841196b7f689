"""The keywords and curator's tags that papers arrive with, as tags."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from papershelf.analyse.documents import Document
from papershelf.analyse.tag_keys import cue_words, name_key
from papershelf.analyse.topics.concepts import LONGEST_ACRONYM, Concepts
from papershelf.analyse.topics.learning import SMALL
from papershelf.analyse.topics.names import TagNames
from papershelf.analyse.word_lists import listed
from papershelf.model import Tag
from papershelf.text.stems import base_form

_ALL_KEPT_UP_TO = 60
_MOST_KEYWORD_TAGS = 500
_LONGEST_NAME = 80
_OPENING = 2000
_INDEXING_TERMS = frozenset(map(name_key, listed("indexing_terms")))
_FILLER = frozenset(map(base_form, listed("filler")))


def given_tags(papers: Sequence[Document], concepts: Concepts, names: TagNames) -> list[list[Tag]]:
    """For each paper, the curator's tags if it has them, and otherwise the keywords that earn a tag."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    bearers: dict[str, list[int]] = defaultdict(list)
    curated: dict[str, str] = {}
    keys: list[list[str]] = []
    for number, paper in enumerate(papers):
        written = (" ".join(text.split()) for text in _given(paper))
        own = {concepts.key(name): name for name in written if name}
        for key, name in own.items():
            spellings[key][name] += 1
            bearers[key].append(number)
            if paper.curated_tags is not None:
                curated[key] = min(name, curated.get(key, name))
        keys.append(list(own))

    # A few keywords are somebody's own choice. Many come from a database, and need weeding.
    are_many, least = len(bearers) > _ALL_KEPT_UP_TO, _fewest_papers(list(map(len, bearers.values())))
    tags = {}
    for key, counts in spellings.items():
        name = curated.get(key) or _best_spelling(counts, concepts)
        is_generic = name_key(name) in _INDEXING_TERMS or (are_many and _FILLER.issuperset(cue_words(name)))
        is_subject = len(name) <= _LONGEST_NAME and not is_generic and len(bearers[key]) >= least
        if key in curated or is_subject or names.known(name, bearers[key]):
            shown = (
                concepts.sentence_case(name)
                if are_many and len(papers) >= SMALL and key not in curated
                else name
            )
            tags[key] = names.resolve(Tag(shown, "keyword"), bearers[key])
    return [[tags[key] for key in own if key in tags] for own in keys]


def _best_spelling(counts: Counter[str], concepts: Concepts) -> str:
    """The commonest, unless it is words in capitals, as Web of Science writes its own keywords."""
    plain: Counter[str] = Counter()
    for name, count in counts.items():
        plain[concepts.plain_name(name)] += count
    return min(plain, key=lambda text: (_is_shouted(text), -plain[text], len(text), text))


def _is_shouted(text: str) -> bool:
    return text.isupper() and len(text) > LONGEST_ACRONYM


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
