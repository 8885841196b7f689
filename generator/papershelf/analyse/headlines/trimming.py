"""Take from a noun phrase the words that a title does without."""

import re
from itertools import pairwise

from papershelf.analyse.headlines import dictionary
from papershelf.analyse.headlines.tagger import Sentence
from papershelf.analyse.word_lists import CONTAINERS, DISCOVERIES, PRAISE
from papershelf.text.words import word_set

_OPENING = re.compile(r"D?(?P<adjectives>(?:R*J(?:,?[CB]|,)?)*)[NSJ#]*")
_PLURAL_PHRASE = re.compile(r"#[JNC]*S")
_ADJECTIVE = re.compile(r"(R*J)(,?[CB]|,)?")
_PROCESS = re.compile(r"(?:[ts]ion|ing|ment|ysis|search|control|inference|transfer|recovery|discovery)$")
_PADDED_LINK = re.compile(r"R?([EJ])R?[PT](?![VR])")
_MEANT = word_set("designed tailored intended built developed suited suitable customized specialized")
_COUNTS = word_set("one two three four")


def trimmed(sentence: Sentence, start: int, end: int) -> tuple[str, ...]:
    """From "a novel, simple yet robust test": "a robust test"."""
    words, tags = sentence
    if tags[start] in "NS":
        return tuple(_plainly(sentence, start, end))
    if words[start].replace(",", "").isdigit() and _PLURAL_PHRASE.match(tags, start):
        start += 1
    opening = _OPENING.match(tags, start, end)
    if not opening:
        return tuple(words[start:end])
    head = max(opening.end() - 1, start)
    if _is_discovery(words[start:end], words[head]):
        return tuple(words[start:end])
    first, last = opening.span("adjectives")
    adjectives = _without_praise(sentence, first, last)
    if adjectives[:1] and adjectives[0] in _COUNTS and tags[head] == "S":
        del adjectives[0]
    return (*_determiner(sentence, start, head, end), *adjectives, *_plainly(sentence, last, end))


def _is_discovery(phrase: list[str], head: str) -> bool:
    """In "a new species" or "a new ceratopsid", "new" is the news."""
    return not DISCOVERIES.isdisjoint(phrase) or (
        "new" in phrase and head.isalpha() and head.islower() and not dictionary.is_common(head)
    )


def _without_praise(sentence: Sentence, start: int, end: int) -> list[str]:
    words, tags = sentence
    adjectives = list(_ADJECTIVE.finditer(tags, start, end))
    kept = [
        adjective
        for adjective in adjectives
        for at in [adjective.end(1) - 1]
        if words[at] not in PRAISE or words[at : at + 2] == ["systematic", "review"]
    ]
    if len(kept) == len(adjectives):
        return words[start:end]
    joined = []
    for adjective, following in pairwise(kept):
        # In "fast and novel sparse pruning" the "and" goes with the praise.
        is_paired = following.start() == adjective.end() or words[following.start() - 1] in (",", "and")
        joined += words[slice(*adjective.span(0 if is_paired else 1))]
    return joined + (words[slice(*kept[-1].span(1))] if kept else [])


def _determiner(sentence: Sentence, start: int, head: int, end: int) -> list[str]:
    """A title says "a test" for "the first test", and "graph pruning" for "the graph pruning"."""
    words, tags = sentence
    if tags[start] != "D":
        return []
    is_plural = tags[head] == "S"
    if words[start] in ("a", "an", "some") and is_plural:
        return [words[start]] * ("few" in words[start:head])
    if words[start] != "the":
        return [words[start]]
    if "first" in words[start:head]:
        return [] if is_plural else ["a"]
    is_specified = "O" in tags[start:end] or "W" in tags[start:end] or "between" in words[start:end]
    return ["the"] if is_specified or not (is_plural or names_a_process(words[head])) else []


def _plainly(sentence: Sentence, start: int, end: int) -> list[str]:
    """With "for" in place of "specifically tailored to"."""
    words = sentence.words[start:end]
    if _MEANT.isdisjoint(words):
        return words
    for padding in reversed(list(_PADDED_LINK.finditer(sentence.tags, start, end))):
        if sentence.words[padding.start(1)] in _MEANT and sentence.words[padding.end() - 1] in ("for", "to"):
            words[padding.start() - start : padding.end() - start] = ["for"]
    return words


def without_container(words: tuple[str, ...]) -> tuple[str, ...]:
    """From "a sparse pruning framework for graphs": "sparse pruning for graphs", if it has such a form."""
    at = next((at for at, word in enumerate(words) if word in CONTAINERS), 0)
    if at < 1 or words[0] not in ("a", "an") or any(dictionary.tag_of(word) in "POTW" for word in words[:at]):
        return ()
    rest = words[at + 1 :]
    if at == 1:
        return rest[1:] if rest[:1] == ("for",) else ()
    if at > 2 and names_a_process(words[at - 1]) and (not rest or dictionary.tag_of(rest[0]) == "P"):
        return (*words[1:at], *rest)
    return ()


def names_a_process(noun: str) -> bool:
    return _PROCESS.search(noun) is not None
