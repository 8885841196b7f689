"""Every phrase of an abstract that could open its headline."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from papershelf.derive.headlines import grammar, lexicon
from papershelf.derive.headlines.abstract import Abstract
from papershelf.derive.headlines.tagging import Sentence
from papershelf.derive.headlines.trimming import trimmed, without_container
from papershelf.derive.headlines.wording import gerund
from papershelf.derive.headlines.words import (
    ARGUING,
    ARTEFACTS,
    EMPTY_VERBS,
    FINDING,
    PROPOSING,
    SHELLS,
    STUDYING,
    USING,
    REPORTS,
    VAGUE,
)

_MOST_CLAIMS = 3
_MOST_NAME_SENTENCES = 2
_SPEAKS = re.compile(
    r"[Ww]e |[Tt]h(?:is|e present) (?:\w+ )?(?:paper|work|study|article|review|survey|note)|ur position"
)
_SPEAKERS = frozenset(
    "we I paper work study article review survey note thesis report research trial results".split()
)
_VERB = re.compile(r"[VZGE]")
_APPOSITION = re.compile(r"(?:[,.]W?A?|A)(?=[DJN])")
_PREDICATE = re.compile(r"(?:,?W)?M?R*(?=[VZ])")
_RELATIVE = re.compile(r",?(?:WM?|R?[EJ]?T)R*(?=[VZ])|E?P(?=G)")
_GOES_ON = re.compile(r"It |(?:Our|The proposed|The|This) (?:method|approach|framework|algorithm|model) ")
_SUBJECT_AND_VERB = re.compile(r"(?:U|D?Y?N)R*(?=Z)")
_NAMING = frozenset("called named dubbed termed coined namely".split())


@dataclass(frozen=True, slots=True)
class Draft:
    words: tuple[str, ...]
    cost: float
    """What it loses in readability, in the units of the score."""
    link: str = ""
    """The preposition by which the paper's topic may follow it. With "via", the topic must come first."""


def drafts(abstract: Abstract) -> Iterator[Draft]:
    if abstract.name:
        yield from _about_the_name(abstract)
    claims = [n for n, text in enumerate(abstract.sentences) if n != abstract.key and _SPEAKS.search(text)]
    if abstract.name:
        claims = [n for n in claims if n < abstract.key][-1:]
    for rank, index in enumerate([abstract.key, *claims[: _MOST_CLAIMS - 1]]):
        cost = 0.015 * rank + 0.08 * (
            abstract.name not in abstract.sentences[index] or (abstract.takes_position and rank > 0)
        )
        yield from _claims(abstract.sentence(index), abstract.name_token, cost)
    yield from _means(abstract.sentence(abstract.key))
    if abstract.key + 1 < len(abstract.sentences) and _GOES_ON.match(abstract.sentences[abstract.key + 1]):
        sentence = abstract.sentence(abstract.key + 1)
        if verb := _SUBJECT_AND_VERB.match(sentence.tags):
            yield from _actions(sentence, verb.end(), 0.06)


def opening_drafts(abstract: Abstract) -> Iterator[Draft]:
    """For want of better: the subject, or the whole main clause, of the first sentence and the key one."""
    for index in dict.fromkeys((0, abstract.key)):
        sentence = abstract.sentence(index)
        start = grammar.subject_start(sentence)
        yield from _things(sentence, start, 0.24, "", subject=True)
        yield from _statements(sentence, start, 0.27)


def _about_the_name(abstract: Abstract) -> Iterator[Draft]:
    name = abstract.name_token
    if (expansion := abstract.spelled_out(name)) != name:
        words = tuple(expansion.split())
        yield Draft(words, -0.03, "for")
    mentions = [n for n, text in enumerate(abstract.sentences) if abstract.name in text]
    for rank, index in enumerate(mentions[:_MOST_NAME_SENTENCES]):
        sentence = abstract.sentence(index)
        if name not in sentence.words:
            continue
        after = sentence.words.index(name) + 1
        if apposition := _APPOSITION.match(sentence.tags, after):
            yield from _contributions(sentence, apposition.end(), 0.01 * rank)
        if predicate := _PREDICATE.match(sentence.tags, after) or _RELATIVE.match(sentence.tags, after):
            yield from _actions(sentence, predicate.end(), 0.03 + 0.01 * rank)
        elif sentence.words[after] == "for":
            yield from _things(sentence, after + 1, 0.02, "")


def _claims(sentence: Sentence, name: str, cost: float) -> Iterator[Draft]:
    """What follows "we propose", "this paper shows", "the aim was to assess" and their like."""
    words, tags = sentence.words, sentence.tags
    for verb in _VERB.finditer(tags):
        at, after = verb.span()
        word = words[at]
        before = len(tags[:at].rstrip("R")) - 1
        if words[before] in ("is", "are", "was", "were") and (word in PROPOSING or word in STUDYING):
            yield from _things(sentence, grammar.subject_start(sentence), cost + 0.01, "in", subject=True)
            continue
        spoken = words[before] in _SPEAKERS
        if not spoken and not _goes_on_speaking(sentence, before):
            continue
        if words[after] == "that":
            if word in FINDING or word in ARGUING or word in PROPOSING:
                yield from _statements(sentence, after + 1, cost + (-0.1 if word in ARGUING else 0.01))
        elif tags[after] == "H":
            yield from _questions(sentence, after, cost)
        elif word in ARGUING or words[at : at + 2] == ["call", "for"]:
            yield from _pleas(sentence, after + (words[after] == "for"), cost - 0.02)
        elif word in PROPOSING:
            yield from _proposals(sentence, after, name, cost + 0.01 * (not spoken))
        elif word in STUDYING or words[after : after + 1] == ["on"] and word.startswith("focus"):
            yield from _things(sentence, after + (tags[after] == "P"), cost + 0.01, "in")
        elif word in USING:
            yield from _contributions(sentence, after, cost + 0.05)
        elif spoken or words[before] == "to":
            yield from _actions(sentence, at, cost + 0.025)
    if words[-3] == "?":
        start = len(words) - 3
        while start and tags[start - 1] != ".":
            start -= 1
        if tags[start] in "HAM" or words[start].lower() in (
            "can",
            "how",
            "is",
            "are",
            "do",
            "does",
            "what",
            "why",
            "when",
        ):
            if not set(tags[start + 1 : -3]) & set("YUX,"):
                yield Draft((words[start].lower(), *words[start + 1 : -4], words[-4] + "?"), cost)


def _goes_on_speaking(sentence: Sentence, before: int) -> bool:
    """Whether the verb after `before` is the authors' too: "and propose", "by proposing", "aims to assess"."""
    word = sentence.words[before]
    if word == "to":
        lead = sentence.words[before - 1]
        return before == 0 or lead in ("is", "was") or lead.startswith(("aim", "seek", "sought", "propos"))
    verb = sentence.words[before + 1]
    return word in ("and", "by", ",") and (verb in PROPOSING or verb in STUDYING or verb in FINDING)


def _proposals(sentence: Sentence, start: int, name: str, cost: float) -> Iterator[Draft]:
    if sentence.tags[start] == "G":
        yield from _actions(sentence, start, cost + 0.01)
    elif sentence.words[start] != name:
        yield from _contributions(sentence, start, cost)


def _contributions(sentence: Sentence, start: int, cost: float) -> Iterator[Draft]:
    """ "A method that prunes graphs" gives "a method", itself, and "pruning graphs"."""
    yield from _things(sentence, start, cost, "for")
    phrase = grammar.NOUN_PHRASE.match(sentence.tags, start)
    if not phrase:
        return
    words, end = sentence.words, phrase.end()
    if words[end - 1 : end + 1] in (["evidence", "that"], ["proof", "that"]):
        yield from _statements(sentence, end + 1, cost + 0.01)
        return
    naming = end + (words[end] == ",")
    if words[naming] in _NAMING or (words[end] == "," and sentence.tags[end + 1 : end + 3] == "N,"):
        end = min(naming + 1 + (words[naming] in _NAMING), len(words) - 2)
    if relative := _RELATIVE.match(sentence.tags, end):
        actions = list(_actions(sentence, relative.end(), cost + 0.02))
        yield from actions
        thing = trimmed(sentence, start, phrase.end())
        if "T" in relative[0] and thing and thing[-1] in ARTEFACTS:
            yield from (Draft((*thing, "for", *action.words), action.cost - 0.015) for action in actions)
    elif (link := end + (words[end] == ",")) > phrase.end() and words[link] == "for":
        thing = trimmed(sentence, start, phrase.end())
        yield from (
            Draft((*thing, "for", *use.words), use.cost) for use in _things(sentence, link + 1, cost, "")
        )


def _means(sentence: Sentence) -> Iterator[Draft]:
    """How it is done: "by pruning graphs", "through graph pruning"."""
    for at, word in enumerate(sentence.words):
        if word == "by" and sentence.tags[at + 1] == "G" and sentence.words[at + 1] not in PROPOSING:
            yield from _actions(sentence, at + 1, 0.06)
        elif word in ("via", "through"):
            for end, cut in grammar.noun_phrase_ends(sentence, at + 1):
                if end - at > 2 and sentence.words[end - 1] not in VAGUE:
                    yield Draft(trimmed(sentence, at + 1, end), cut + 0.02, "via")
                break


def _things(
    sentence: Sentence, start: int, cost: float, link: str, *, subject: bool = False
) -> Iterator[Draft]:
    phrase = grammar.NOUN_PHRASE.match(sentence.tags, start)
    if phrase and sentence.words[phrase.end() - 1] in SHELLS and sentence.tags[phrase.end()] == "O":
        start = phrase.end() + 1
    if sentence.words[start] in ("both", "each", "either", "no"):
        return
    if sentence.tags[start] == "G":
        yield from _actions(sentence, start, cost, subject=subject)
        return
    for end, cut in grammar.noun_phrase_ends(sentence, start, subject=subject):
        words = trimmed(sentence, start, end)
        tags = sentence.tags[start:end]
        clumsiness = 0.015 * ("W" in tags) + 0.02 * ("#" in tags) + 0.008 * max(0, _links(tags) - 1)
        open_ended = link if not set(tags) & set("WG") and "TV" not in tags else "in" if link else ""
        yield Draft(words, cost + cut + clumsiness, open_ended and REPORTS.get(words[-1], open_ended))
        if bare := without_container(words):
            yield Draft(bare, cost + cut + clumsiness, open_ended)


def _actions(sentence: Sentence, start: int, cost: float, *, subject: bool = False) -> Iterator[Draft]:
    words, tags = sentence.words, sentence.tags
    if words[start] in EMPTY_VERBS:
        return
    if words[start].startswith("enabl") and tags[start + 1] == "J":
        yield from _things(sentence, start + 1, cost, "in")
        return
    for end, cut in grammar.verb_phrase_ends(sentence, start, subject=subject):
        phrase = [gerund(words[start]), *words[start + 1 : end]]
        if tags[start + 1] == "C":
            second = 2 + (tags[start + 2] == "R")
            phrase[second] = gerund(phrase[second])
        span = tags[start:end]
        yield Draft(
            tuple(phrase),
            cost + cut + 0.02 * ("W" in span) + 0.03 * ("#" in span) + 0.008 * max(0, _links(span) - 1),
            "in",
        )


def _statements(sentence: Sentence, start: int, cost: float) -> Iterator[Draft]:
    for end, cut in grammar.clause_ends(sentence, start):
        vague = sentence.words[start] == "the" and "O" not in sentence.tags[start : start + 5]
        yield Draft(tuple(sentence.words[start:end]), cost + cut + 0.04 * vague)


def _questions(sentence: Sentence, start: int, cost: float) -> Iterator[Draft]:
    """ "How depth affects recall", "how to prune graphs"."""
    if sentence.tags[start + 1 : start + 3] == "TV":
        yield from _actions(sentence, start + 2, cost)
        return
    cost += 0.03 * (sentence.words[start] == "whether")
    for end, cut in grammar.clause_ends(sentence, start + 1):
        yield Draft(tuple(sentence.words[start:end]), cost + cut)


def _pleas(sentence: Sentence, start: int, cost: float) -> Iterator[Draft]:
    for plea in _things(sentence, start, cost, "in"):
        yield Draft(("the", "case", "for", *plea.words), plea.cost, "in")


def _links(tags: str) -> int:
    return tags.count("P") + tags.count("T") + tags.count("O")
