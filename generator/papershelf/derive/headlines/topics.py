"""What the paper is about, as a phrase that can follow "for" or "in"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from papershelf.derive.headlines import grammar, lexicon
from papershelf.derive.headlines.abstract import Abstract
from papershelf.derive.headlines.tagging import Sentence
from papershelf.derive.headlines.trimming import trimmed
from papershelf.derive.headlines.words import CONTAINERS, VAGUE

_PHRASE = re.compile(r"(?<![JN#SYICR])(?<!J,)D?(?:J(?:C(?=J))?|N)*[NS]")
_NO_TOPIC = CONTAINERS | {
    "performance",
    "applications",
    "results",
    "years",
    "challenges",
    "baselines",
    "benchmarks",
}


@dataclass(frozen=True, slots=True)
class Topic:
    words: tuple[str, ...]
    cost: float
    links: tuple[str, ...]
    """The prepositions that it can follow."""


def topics(abstract: Abstract) -> Iterator[Topic]:
    count = len(abstract.sentences)
    for index, cost in {min(1, count - 1): 0.03, abstract.key: 0.02, 0: 0.0}.items():
        yield from _topics_in(abstract, abstract.sentence(index), cost, is_key=index == abstract.key)


def _topics_in(abstract: Abstract, sentence: Sentence, cost: float, *, is_key: bool) -> Iterator[Topic]:
    words, tags = sentence.words, sentence.tags
    subject = grammar.subject_start(sentence)
    for phrase in _PHRASE.finditer(tags):
        start, end = phrase.span()
        before = words[start - 1]
        if tags[end] in "OX#NSJ" or words[start] in ("a", "an", "each", "no", "any", "every", "both", "all"):
            continue
        if start == subject or before in ("for", "in"):
            placing = -0.02 if is_key and before == "for" else 0.0
        elif is_key and abstract.key:
            continue
        else:
            placing = 0.015
        topic = trimmed(sentence, start, end)
        if topic[-1] in _NO_TOPIC:
            topic = topic[:-1] if tags[end - 2] == "N" else ()
        topic = topic[1:] if topic[:1] == ("the",) else topic
        if not topic or abstract.name_token in topic:
            continue
        spelled = abstract.spelled_out(topic[-1])
        head = spelled.rpartition(" ")[2].rpartition("-")[2].lower()
        if len(topic) == 1 and " " not in spelled and spelled.islower():
            if head in VAGUE or lexicon.worth(head) < 7:
                continue
            placing += 0.02
        if spelled == topic[-1] and not _recurs(topic, abstract):
            if start != subject and before not in ("for", "in"):
                continue
            placing += 0.02 if start == subject or before == "for" else 0.04
        links = tuple(
            link
            for link in ("for", "in")
            if lexicon.follows(link, head)
            or (link == before and head not in VAGUE and (link == "for" or tags[end - 1] == "S"))
        )
        if not links and spelled != topic[-1] and start == subject:
            links = ("for",)
        if links:
            yield Topic(topic, cost + placing, links)


def _recurs(topic: tuple[str, ...], abstract: Abstract) -> bool:
    return abstract.text.count(" ".join(topic[-2:])[1:].removesuffix("s")) > 1
