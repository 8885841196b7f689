"""What the paper is about, as a phrase that can follow "for" or "in"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from papershelf.analyse.headlines import dictionary, grammar
from papershelf.analyse.headlines.abstract import Abstract
from papershelf.analyse.headlines.tagger import Sentence
from papershelf.analyse.headlines.trimming import names_a_process, trimmed
from papershelf.analyse.word_lists import BROAD, CONTAINERS, VAGUE
from papershelf.text.words import word_set

_WHOLE_PHRASE = re.compile(r"(?<![JN#SYICR])(?<!J,)D?+(?:J(?:C(?=J))?|N|S(?=[NS]))*[NS](?![OX#NSJ])")
_QUANTIFIERS = word_set("a an each no any every both all")
_NO_TOPIC = CONTAINERS | word_set("performance applications results years challenges baselines benchmarks")
_TOO_BROAD = word_set("learning training generation detection modeling evaluation prediction estimation")
_WHOLE_FIELDS = ("machine learning", "deep learning", "artificial intelligence", "AI", "deep neural networks")
_WORTH_OF_A_LONE_WORD = 7


class Topic(NamedTuple):
    words: tuple[str, ...]
    cost: float
    """The doubt that it is the topic, in the units of the score."""
    links: tuple[str, ...]
    """The prepositions that it can follow."""


def topics(abstract: Abstract) -> Iterator[Topic]:
    """From the first sentence, which sets the scene, and from the key one."""
    for index, cost in {abstract.key: 0.02, 0: 0.0}.items():
        sentence = abstract.sentence(index)
        subject = grammar.subject_start(sentence)
        for phrase in _WHOLE_PHRASE.finditer(sentence.tags):
            start, end = phrase.span()
            role = "subject" if start == subject else sentence.words[start - 1]
            is_placed = role in ("subject", "for", "in")
            if sentence.words[start] in _QUANTIFIERS or (index and not is_placed):
                continue
            words = _bare(sentence, start, end)
            if words and (doubt := _doubt(words, role, abstract)) is not None:
                purpose = 0.02 * (index == abstract.key and role == "for")
                if links := _links(words, role, abstract):
                    yield Topic(words, cost + doubt + 0.03 * (not is_placed) - purpose, links)


def _bare(sentence: Sentence, start: int, end: int) -> tuple[str, ...]:
    """From "the existing graph pruning methods": "graph pruning"."""
    words = trimmed(sentence, start, end)
    if words[-1] in _NO_TOPIC:
        words = words[:-1] if sentence.tags[end - 2] == "N" else ()
    return words[1:] if words[:1] == ("the",) else words


def _doubt(words: tuple[str, ...], role: str, abstract: Abstract) -> float | None:
    """None for a phrase that is only mentioned in passing."""
    if abstract.name_token in words or " ".join(map(abstract.spelled_out, words)) in _WHOLE_FIELDS:
        return None
    if (spelled := abstract.spelled_out(words[-1])) != words[-1]:
        is_a_field = len(words) == 1 and BROAD.issuperset(spelled.removesuffix(" models").split())
        return 0.025 * is_a_field - 0.02 * names_a_process(spelled)
    is_lone_word = len(words) == 1 and words[0].islower()
    if is_lone_word and (
        words[0] in VAGUE or words[0] in _TOO_BROAD or dictionary.worth(words[0]) < _WORTH_OF_A_LONE_WORD
    ):
        return None
    if BROAD.issuperset(words):
        return 0.05
    if role == "subject" and not is_lone_word and names_a_process(words[-1]):
        return 0.01
    recurs = abstract.text.count(" ".join(words[-2:])[1:].removesuffix("s")) > 1
    doubt = 0.0 if recurs else {"subject": 0.02, "for": 0.02, "in": 0.04}.get(role)
    return doubt if doubt is None else doubt + 0.02 * is_lone_word


def _links(words: tuple[str, ...], role: str, abstract: Abstract) -> tuple[str, ...]:
    """The prepositions that titles put before this head noun, or that the abstract does."""
    spelled = abstract.spelled_out(words[-1])
    head = spelled.rpartition(" ")[2].rpartition("-")[2].lower()
    own = role if head not in VAGUE and (role == "for" or head.endswith("s")) else ""
    links = tuple(link for link in ("for", "in") if link == own or dictionary.follows(link, head))
    return links or (("for",) if role == "subject" and spelled != words[-1] else ())
