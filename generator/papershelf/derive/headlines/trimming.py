"""Take from a noun phrase the words that a title does without."""

import re

from papershelf.derive.headlines import lexicon
from papershelf.derive.headlines.tagging import Sentence
from papershelf.derive.headlines.words import CONTAINERS, DISCOVERIES, PRAISE

_OPENING = re.compile(r"D?((?:R*J(?:,?[CB]|,)?)*)")
_PLURAL_PHRASE = re.compile(r"#[JNC]*S")
_ADJECTIVE = re.compile(r"(R*J)(,?[CB]|,)?")
_PROCESS = re.compile(r"(?:[ts]ion|ing|ment|ysis|search|control|inference|transfer|recovery|discovery)$")
_PADDED_LINK = re.compile(r"R?[EJ][PT](?![VR])")
_MEANT = frozenset(
    "designed tailored intended built developed suited suitable customized specialized".split()
)
_COUNTS = frozenset("one two three four".split())


def trimmed(sentence: Sentence, start: int, end: int) -> tuple[str, ...]:
    """ "A novel, simple yet robust test" as "a robust test"."""
    words, tags = sentence.words, sentence.tags
    if tags[start] in "NS" and "E" not in tags[start:end] and "JP" not in tags[start:end]:
        return tuple(words[start:end])
    start += words[start].replace(",", "").isdigit() and _PLURAL_PHRASE.match(tags, start) is not None
    opening = _OPENING.match(tags, start, end)
    if not opening or not DISCOVERIES.isdisjoint(words[start:end]):
        return tuple(words[start:end])
    determiner, rest = words[start : opening.start(1)], _plainly(sentence, opening.end(), end)
    adjectives = list(_ADJECTIVE.finditer(tags, *opening.span(1)))
    kept = [
        adjective
        for adjective in adjectives
        if words[adjective.end(1) - 1] not in PRAISE
        or words[adjective.end(1) - 1 : adjective.end(1) + 1] == ["systematic", "review"]
    ]
    if len(kept) == len(adjectives):
        modifiers = words[opening.start(1) : opening.end()]
    else:
        modifiers = [word for adjective in kept[:-1] for word in words[slice(*adjective.span())]]
        modifiers += words[slice(*kept[-1].span(1))] if kept else []
        if modifiers[-3:-1] == [",", "and"] and modifiers.count(",") == 1:
            del modifiers[-3]
    head = (phrase := re.match(r"[NSJ#]*", tags[opening.end() : end])) and phrase[0][-1:]
    if determiner == ["the"] and "first" in words[start : opening.end()]:
        determiner = ["a"] if head == "N" else []
    elif determiner in (["the"], ["some"]) and not set(tags[start:end]) & set("OW") and "between" not in rest:
        determiner = (
            determiner
            if head == "N" and not names_a_process(words[end - 1]) and determiner == ["the"]
            else []
        )
    if head == "S" and determiner in (["a"], ["an"]) and "few" not in modifiers:
        determiner = []
    if modifiers[:1] and modifiers[0] in _COUNTS and head == "S":
        del modifiers[0]
    return (*determiner, *modifiers, *rest)


def _plainly(sentence: Sentence, start: int, end: int) -> list[str]:
    """With "for" in place of "specifically tailored to"."""
    words = sentence.words[start:end]
    for padding in reversed(list(_PADDED_LINK.finditer(sentence.tags, start, end))):
        if sentence.words[padding.end() - 2] in _MEANT and sentence.words[padding.end() - 1] in ("for", "to"):
            words[padding.start() - start : padding.end() - start] = ["for"]
    return words


def without_container(words: tuple[str, ...]) -> tuple[str, ...]:
    """ "A sparse pruning framework for graphs" as "sparse pruning for graphs"; nothing if it has no such form."""
    at = next((at for at, word in enumerate(words) if word in CONTAINERS), 0)
    if at < 1 or words[0] not in ("a", "an") or any(lexicon.tag_of(word) in "POTW" for word in words[:at]):
        return ()
    rest = words[at + 1 :]
    if at == 1:
        return rest[1:] if rest[:1] == ("for",) else ()
    if (
        at > 2
        and names_a_process(words[at - 1])
        and (not rest or lexicon.tag_of(rest[0]) == "P" or "\xa0" in rest[0])
    ):
        return (*words[1:at], *rest)
    return ()


def names_a_process(noun: str) -> bool:
    return _PROCESS.search(noun) is not None
