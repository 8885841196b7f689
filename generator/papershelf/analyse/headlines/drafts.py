"""The shapes that a headline can take, each made from the words at one place in a sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from papershelf.analyse.headlines import grammar
from papershelf.analyse.headlines.inflection import gerund
from papershelf.analyse.headlines.parts_of_speech import JOINER
from papershelf.analyse.headlines.tagger import Sentence
from papershelf.analyse.headlines.trimming import trimmed, without_container
from papershelf.analyse.word_lists import (
    ACHIEVING,
    ARTEFACTS,
    EMPTY,
    EMPTY_VERBS,
    INQUIRING,
    LITERATURE,
    NAMING,
    REPORTS,
    REVIEWING,
    SHELLS,
    USING,
    VAGUE,
)

_RELATIVE = re.compile(r",?(?:WM?|R?[EJ]?T)R*(?=[VZ])|,?(?:R?E?PR?|JO)?(?=G)")
_PURPOSE = re.compile(rf"(?:[OPC]{grammar.NOUN_PHRASE.pattern})*(?:,[^,.]*,)?TR*(?=V)")
_KIND_OF = re.compile(rf"{grammar.NOUN_PHRASE.pattern}(?:O{grammar.NOUN_PHRASE.pattern})?,?R?EP")
_IMPLIED = ("study", "studies", "studying", "understand", "understanding", "develop", "developing")
"""Every paper does these, so their object is title enough."""
_ABOUT = ("on", "of", "about", "regarding", "concerning")
_ASIDE = re.compile(r",[PTR][^,.]{0,5},")


class Draft(NamedTuple):
    words: tuple[str, ...]
    cost: float
    """What it loses in readability, in the units of the score."""
    link: str = ""
    """The preposition by which the paper's topic may follow it. With "via", it must itself follow."""


Drafts = Iterator[Draft]


def contributions(sentence: Sentence, start: int, cost: float) -> Drafts:
    """From "a method that prunes graphs": that, "a method" and "pruning graphs"."""
    words, tags = sentence
    phrase = grammar.NOUN_PHRASE.match(tags, start)
    if not phrase:
        return
    end = phrase.end()
    if words[end - 1] in ("evidence", "proof", "explanation") and words[end] == "that":
        yield from statements(sentence, end + 1, cost + 0.01)
        return
    yield from things(sentence, start, cost, "for")
    thing = trimmed(sentence, start, end)
    resumes = _after_interruption(sentence, end)
    if resumes > end and words[resumes] == "for":
        for use in things(sentence, resumes + 1, cost, ""):
            yield Draft((*thing, "for", *use.words), use.cost)
    elif relative := _RELATIVE.match(tags, resumes):
        for action in actions(sentence, relative.end(), cost + 0.015):
            yield action
            is_purpose = "T" in relative[0] or words[relative.end() - 1] == "for"
            if is_purpose and thing[-1] in ARTEFACTS and action.words[0].endswith("ing"):
                yield Draft((*thing, "for", *action.words), action.cost - 0.015)
    elif words[resumes] in ("where", f"in{JOINER}which"):
        for clause in statements(sentence, resumes + 1, cost + 0.01):
            yield Draft((*thing, words[resumes], *clause.words), clause.cost)


def things(sentence: Sentence, start: int, cost: float, link: str, *, subject: bool = False) -> Drafts:
    """Noun phrases: "a pruning method for graphs"."""
    words, tags = sentence
    start = _inside_shell(sentence, _inside_shell(sentence, start))
    if tags[start] == "G":
        yield from actions(sentence, start, cost, subject=subject)
    if words[start] in ("both", "each", "either", "no"):
        return
    for end, cut in grammar.noun_phrase_ends(sentence, start, subject=subject):
        if "by" in words[start:end] and "PG" in tags[start:end] and "W" not in tags[start:end]:
            return  # "by proving" belongs to the authors' verb, not to the noun.
        thing, span = trimmed(sentence, start, end), tags[start:end]
        total = cost + cut + _clumsiness(span)
        has_verb = "W" in span or "G" in span or "TV" in span
        yield Draft(thing, total, link and ("in" if has_verb else "" if thing[-1] in REPORTS else link))
        if not has_verb and (bare := without_container(thing)):
            yield Draft(bare, total, link)


def actions(sentence: Sentence, start: int, cost: float, *, subject: bool = False) -> Drafts:
    """Verb phrases in -ing: "pruning graphs"."""
    words, tags = sentence
    verb = words[start]
    if verb in USING:
        yield from _uses(sentence, start + 1, cost)
    elif verb in _IMPLIED and tags[start + 1] in "DJNS":
        yield from things(sentence, start + 1, cost, "in")
    elif verb in INQUIRING and tags[start + 1] == "H" and tags[start + 2] != "T":
        for question in questions(sentence, start + 1, cost - 0.02):
            yield Draft((gerund(verb), *question.words), question.cost)
    elif verb in ACHIEVING and (tags[start + 1] in "JN" or verb.startswith("introduc")):
        for thing in things(sentence, start + 1, cost + 0.01, "in"):
            # "enables models to plan" is not about "models to plan".
            if thing.words[-1] not in VAGUE and len(thing.words) > 2 and "to" not in thing.words:
                yield thing
    elif verb in REVIEWING and words[_inside_shell(sentence, start + 1) - 2] in LITERATURE:
        yield from things(sentence, start + 1, cost, "in")
    elif verb not in EMPTY_VERBS and words[start + 1] != "as":
        for end, cut in grammar.verb_phrase_ends(sentence, start, subject=subject):
            phrase = [gerund(verb), *words[start + 1 : end]]
            if tags[start + 1] == "C":
                second = 2 + (tags[start + 2] == "R")
                phrase[second] = gerund(phrase[second])
            yield Draft(tuple(phrase), cost + cut + _clumsiness(tags[start:end]), "in")


def statements(sentence: Sentence, start: int, cost: float) -> Drafts:
    """Clauses: "pruning harms recall"."""
    words, tags = sentence
    start += words[start] == ","
    start = grammar.subject_start(sentence, start)
    if words[start] in ("these", "such") and tags[start + 1 : start + 3] in ("JS", "NS", "JN", "NN"):
        start, cost = start + 1, cost + 0.04
    if tags[start] == "V":
        return  # "consider the problem" is an order, not a finding.
    is_about_the_unknown = words[start] == "the" and "O" not in tags[start : start + 5]
    for end, cut in grammar.clause_ends(sentence, start):
        yield Draft(tuple(words[start:end]), cost + cut + 0.04 * is_about_the_unknown)


def questions(sentence: Sentence, start: int, cost: float) -> Drafts:
    """Indirect questions: "how pruning affects recall", "how to prune graphs"."""
    words, tags = sentence
    if tags[start + 1 : start + 3] == "TV":
        yield from actions(sentence, start + 2, cost)
        return
    for end, cut in grammar.clause_ends(sentence, start + 1):
        yield Draft(tuple(words[start:end]), cost + cut)


def means(sentence: Sentence, start: int, cost: float) -> Drafts:
    """The noun phrase at `start`, as the "graph pruning" of "compression via graph pruning"."""
    for end, cut in grammar.noun_phrase_ends(sentence, start):
        thing = trimmed(sentence, start, end)
        if len(thing) > 1 + (thing[0] in ("a", "an", "the")) and thing[-1] not in VAGUE:
            yield Draft(thing, cost + cut, "via")
        return


def _uses(sentence: Sentence, start: int, cost: float) -> Drafts:
    """From "uses sketches to prune graphs": "pruning graphs with sketches"."""
    words, tags = sentence
    tool = grammar.NOUN_PHRASE.match(tags, start)
    if not tool:
        return
    yield from means(sentence, start, cost)
    if purpose := _PURPOSE.match(tags, tool.end()):
        is_simple = purpose[0][0] == "T" and words[tool.end() - 1] not in VAGUE
        for action in actions(sentence, purpose.end(), cost + 0.01):
            yield action
            if is_simple and "with" not in action.words and len(action.words) < 7:
                yield Draft(
                    (*action.words, "with", *trimmed(sentence, start, tool.end())), action.cost - 0.01
                )


def _inside_shell(sentence: Sentence, start: int) -> int:
    """Where X begins in "the problem of X", "a problem known as X" or "the evidence on X"; else `start`."""
    words, tags = sentence
    if (kind := _KIND_OF.match(tags, start)) and words[kind.end() - 2 : kind.end()] == ["known", "as"]:
        return kind.end()
    if not (phrase := grammar.NOUN_PHRASE.match(tags, start)):
        return start
    end = phrase.end()
    head, link = words[end - 1 : end + 1]
    if (head, link) == ("approach", "to") and tags[end + 1] in "NJ":
        return end + 1 if EMPTY.issuperset(words[start + 1 : end]) else start
    is_literature = head in LITERATURE and link in _ABOUT and end - start <= 3
    is_shell = (head in SHELLS and link == "of") or (head, link) == ("need", "for")
    return end + 1 if is_literature or is_shell else start


def _after_interruption(sentence: Sentence, end: int) -> int:
    """Where a phrase resumes after "called NAME," or ", to our knowledge,"."""
    words, tags = sentence
    at = end + (tags[end] == ",")
    if words[at] in NAMING and tags[at + 1] in "NSJ":
        end = at + 2
    elif at > end and tags[at : at + 2] == "N,":
        end = at + 1
    elif aside := _ASIDE.match(tags, end):
        return aside.end()
    return end + (tags[end] == "," and words[end + 1] == "for")


def _clumsiness(tags: str) -> float:
    links = tags.count("P") + tags.count("T") + tags.count("O")
    return 0.015 * ("W" in tags) + 0.04 * ("#" in tags) + 0.008 * max(0, links - 1)
