"""The places where an abstract says what the paper does, and the drafts that each one gives."""

import re
from itertools import islice

from papershelf.analyse.headlines import dictionary, drafts, grammar
from papershelf.analyse.headlines.abstract import Abstract
from papershelf.analyse.headlines.casing import lower_term
from papershelf.analyse.headlines.drafts import Draft, Drafts
from papershelf.analyse.headlines.tagger import Sentence
from papershelf.analyse.word_lists import (
    ARGUING,
    ARTEFACTS,
    FINDING,
    INQUIRING,
    PROPOSING,
    STUDYING,
    USING,
    listed,
)
from papershelf.text.words import word_set

_MOST_CLAIMS = 3
_MOST_NAME_SENTENCES = 2
_SPEAKS = re.compile(
    r"[Ww]e |[Tt]h(?:is|e present) (?:\w+ ){0,2}(?:paper|work|study|article|review)|ur (?:position|results)"
)
_GOES_ON = re.compile(
    r"It |(?:Our|The proposed|The|This)"
    r" (?:method|approach|framework|algorithm|model|pipeline|system|benchmark) "
)
_SECONDARY = ("e also ", "e additionally ", "xperiment", " outperform", " baselines", "state-of-the-art", "%")
_SPEAKERS = listed("speakers")
_PASSIVE_CLAIMS = listed("passive_claims")
_QUESTION_WORDS = word_set("how why what when which where can could is are do does should will")
_OF_THE_VERB = word_set("to using according")
_AIMING = ("aim", "seek", "sought", "propos")
_VERB = re.compile(r"[VZGE]")
_APPOSITION = re.compile(r"[N#]?(?:[,.]W?A?|A)(?=[DJN])")
_PREDICATE = re.compile(r"N?(?:,?W|,?R?E?T)?M?R*(?=[VZ])|N?,?P(?=G)")
_CALLED_TERM = re.compile(
    r" (?:[Ww]e (?:refer to (?:\w+ ){0,3}as|call|term)|termed|dubbed) “?((?:[\w-]+ ){1,4}[\w-]+)[,.”]"
)
_TITLED_TERM = re.compile(
    r" (?:defines?|introduces?|yields?|namely) (?:the )?((?:an? )?(?:[A-Z][a-z][\w-]+ ){1,3}[A-Z][a-z]+)[,:.]"
)
_SUBJECT = re.compile(r"(?:U|D?Y?N)R*(?=Z)")


def claimed(abstract: Abstract) -> Drafts:
    """Drafts from what the authors say of their work."""
    key, name = abstract.key, abstract.name
    if name:
        yield from _about_the_name(abstract, _MOST_NAME_SENTENCES)
    places = reversed(range(key)) if name else range(len(abstract.sentences))
    others = (n for n in places if n != key and _SPEAKS.search(abstract.sentences[n]))
    for rank, index in enumerate([key, *islice(others, 1 if name else _MOST_CLAIMS - 1)]):
        is_aside = name not in abstract.sentences[index] or (abstract.takes_position and rank > 0)
        if index == key or not _is_secondary(abstract.sentences[index]):
            yield from _spoken(abstract.sentence(index), 0.015 * rank + 0.08 * is_aside)
    yield from _means(abstract.sentence(key))
    if key + 1 < len(abstract.sentences) and _GOES_ON.match(abstract.sentences[key + 1]):
        sentence = abstract.sentence(key + 1)
        if subject := _SUBJECT.match(sentence.tags):
            yield from drafts.actions(sentence, subject.end(), 0.06)
    if not name:
        for index, text in enumerate(abstract.sentences[: key + 1]):
            if text.endswith(("?", "?”")):
                yield from _asked(abstract.sentence(index))
        for text in abstract.sentences[key : key + 3]:
            if term := _TITLED_TERM.search(text) or _CALLED_TERM.search(" " + text):
                words = lower_term(term[1], abstract.text).split()
                if all(dictionary.tag_of(word) not in "YPOTCWKA" for word in words):
                    yield Draft(tuple(words), -0.02, "for")


def stated(abstract: Abstract) -> Drafts:
    """For want of better: later claims, and the phrases of the key, first and concluding sentences."""
    if abstract.name:
        yield from _about_the_name(abstract, 2 * _MOST_NAME_SENTENCES)
    for index, text in enumerate(abstract.sentences):
        if index > abstract.key and _SPEAKS.search(text):
            is_aside = abstract.name or _is_secondary(text)
            yield from _spoken(abstract.sentence(index), 0.1 if is_aside else 0.06)
    last = len(abstract.sentences) - 1 if abstract.conclusion is None else abstract.conclusion
    for index, cost in {last: 0.09, 0: 0.08, abstract.key: 0.055}.items():
        sentence, cost = abstract.sentence(index), 0.3 if abstract.name else cost
        for phrase in grammar.NOUN_PHRASE.finditer(sentence.tags):
            is_subject = phrase.start() == grammar.subject_start(sentence)
            if is_subject or (not abstract.name and sentence.tags[phrase.start() - 1] in "VZEGP"):
                found = drafts.things(sentence, phrase.start(), cost, "", subject=is_subject)
                # After an object, these words mostly belong to its verb.
                yield from (draft for draft in found if is_subject or _OF_THE_VERB.isdisjoint(draft.words))
        if not abstract.name:
            yield from drafts.statements(sentence, 0, cost + 0.03)


def _about_the_name(abstract: Abstract, most_sentences: int) -> Drafts:
    name = abstract.name_token
    if (expansion := abstract.spelled_out(name)) != name:
        # "TurningPoint-GRPO" is one more name, and explains nothing.
        yield Draft(tuple(expansion.split()), 0.1 if _is_another_name(expansion) else -0.03, "for")
    mentions = [n for n, text in enumerate(abstract.sentences) if abstract.name in text]
    for rank, index in enumerate(mentions[:most_sentences]):
        if rank and _is_secondary(abstract.sentences[index]):
            continue
        sentence = abstract.sentence(index)
        words, tags = sentence
        if name not in words:
            continue
        after = words.index(name) + 1
        after += 2 * (tags[after : after + 3] == "CN,")
        if tags[after : after + 3] != "N,D" and tags[after] == "N" and words[after] not in ARTEFACTS:
            continue
        if apposition := _APPOSITION.match(tags, after):
            yield from drafts.contributions(sentence, apposition.end(), 0.01 * rank)
        if predicate := _PREDICATE.match(tags, after):
            yield from drafts.actions(sentence, predicate.end(), 0.025 + 0.015 * rank)
        elif words[after] == "for":
            yield from drafts.things(sentence, after + 1, 0.02, "")


def _is_secondary(sentence: str) -> bool:
    """Whether the sentence adds an afterthought or reports scores. Neither says what the paper is about."""
    return any(cue in sentence for cue in _SECONDARY)


def _is_another_name(expansion: str) -> bool:
    return " " not in expansion and not expansion.islower()


def _spoken(sentence: Sentence, cost: float) -> Drafts:
    """What follows "we propose", "this paper shows", "the aim was to assess" and their like."""
    words, tags = sentence
    for verb in _VERB.finditer(tags):
        at = verb.start()
        before = len(tags[:at].rstrip("R")) - 1
        before -= words[before] in ("have", "has") and words[before - 1] in _SPEAKERS
        if words[before] in _SPEAKERS or (at == 0 and tags[at] == "V"):
            yield from _object(sentence, at, cost)
        elif words[before].lower() == "to" and words[at] in INQUIRING:
            yield from _object(sentence, at, cost + 0.01)
        elif words[before] == "to" and before == 0:
            yield from drafts.actions(sentence, at, cost + 0.035)
        elif _goes_on_speaking(words, before):
            yield from _object(sentence, at, cost + 0.01)
        elif tags[before] == "A" and words[at] in _PASSIVE_CLAIMS:
            start = grammar.subject_start(sentence)
            yield from _passive(sentence, start, at, cost + 0.01)


def _passive(sentence: Sentence, start: int, verb: int, cost: float) -> Drafts:
    """From "a trilobite is described from Sweden": "a trilobite from Sweden"."""
    link = "for" if sentence.words[verb] in PROPOSING else "in"
    subjects = list(drafts.things(sentence, start, cost, link, subject=True))
    yield from subjects
    preposition = sentence.words[verb + 1]
    if subjects and preposition in ("from", "for", "in"):
        for place in drafts.things(sentence, verb + 2, 0.0, ""):
            article = ("the",) if sentence.words[verb + 2] == "the" != place.words[0] else ()
            yield Draft(
                (*subjects[-1].words, preposition, *article, *place.words),
                subjects[-1].cost + place.cost - 0.02,
            )


def _goes_on_speaking(words: list[str], before: int) -> bool:
    """Whether the verb after `before` is the authors' too: "and propose", "aims to assess"."""
    if words[before] == "to":
        lead = words[before - 1]
        return not before or lead in ("is", "was", "were") or lead.startswith(_AIMING)
    verb = words[before + 1]
    if verb == "focusing" or (words[before] == "at" and words[before - 1].startswith("aim")):
        return True
    tells = verb in PROPOSING or verb in STUDYING or verb in FINDING or verb in ARGUING
    return tells and words[before] in ("and", "by", ",")


def _object(sentence: Sentence, at: int, cost: float) -> Drafts:
    """The drafts from the authors' verb at `at`."""
    words, tags = sentence
    verb, after = words[at], at + 1
    if words[after] == "that":
        if verb in ARGUING or verb in FINDING or verb in PROPOSING:
            yield from drafts.statements(sentence, after + 1, cost + (-0.15 if verb in ARGUING else 0.01))
    elif tags[after] == "H":
        yield from drafts.questions(sentence, after, cost)
    elif verb in ARGUING or (verb.startswith("call") and words[after] == "for"):
        for plea in drafts.things(sentence, after + (words[after] == "for"), cost - 0.04, "in"):
            yield Draft(("the", "case", "for", *plea.words), plea.cost, "in")
    elif verb in PROPOSING and tags[after] == "G":
        yield from drafts.actions(sentence, after, cost + 0.01)
    elif verb in PROPOSING:
        yield from drafts.contributions(sentence, after, cost)
    elif verb in STUDYING or (verb.startswith("focus") and words[after] == "on"):
        yield from drafts.things(sentence, after + (tags[after] == "P"), cost + 0.01, "in")
    elif verb in FINDING:
        yield from drafts.things(sentence, after, cost + 0.04, "in")
    else:
        yield from drafts.actions(sentence, at, cost + 0.025 + 0.03 * (verb in USING))


def _means(sentence: Sentence) -> Drafts:
    """How it is done: "by pruning graphs", "through graph pruning"."""
    words, tags = sentence
    for at, word in enumerate(words):
        if word == "by" and tags[at + 1] == "G" and words[at + 1] not in PROPOSING:
            yield from drafts.actions(sentence, at + 1, 0.06)
        elif word in ("via", "through"):
            yield from drafts.means(sentence, at + 1, 0.02)


def _asked(sentence: Sentence) -> Drafts:
    """A question that the authors put, if it needs nothing said before it."""
    words, tags = sentence
    end = tags.rindex("." * 3) if words[-3] == "?" else 0
    start = tags.rfind(".", 0, end) + 1
    if end and words[start].lower() in _QUESTION_WORDS and not set(tags[start + 1 : end]) & set("YUX,"):
        yield Draft((words[start].lower(), *words[start + 1 : end - 1], words[end - 1] + "?"), 0.0)
