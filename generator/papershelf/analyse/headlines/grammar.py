"""Where a phrase or a clause may end, and what ending it there costs in readability."""

import re
from collections.abc import Iterator

from papershelf.analyse.headlines.tagger import Sentence
from papershelf.analyse.word_lists import ARTEFACTS, EMPTY, PRAISE, REPORTS, VAGUE, listed, lists_of
from papershelf.text.words import word_set

_NOUN_PHRASE = r"D?(?:R*J(?:,?[CB]|,)(?=R*J|N+[NS])|R+J|[JN#]|S(?=[NS]))*[NS]"
NOUN_PHRASE = re.compile(_NOUN_PHRASE)
_OBJECT = rf"(?:R?(?:(?:[GN],)*[GN],?C)?G[PT]?)?{_NOUN_PHRASE}"
_STEP = re.compile(
    rf"(?:O|R?P|R?ER?[PT]|J[PTO]|T){_OBJECT}"  # of graphs, tailored to graphs, for learning graphs
    rf"|(?:[EJ]?T|WM?)R?[VZ](?:(?:,[VZN])*,?CR?[VZ])?[PT]?{_NOUN_PHRASE}"  # to prune graphs
    rf"|,[NS][NSJ]?,P{_NOUN_PHRASE}"  # , Genus species, from Mongolia
    rf"|G[PT]?{_NOUN_PHRASE}"  # combining graphs
    rf"|(?:,{_NOUN_PHRASE}){{1,3}},?C{_NOUN_PHRASE}|CI?{_NOUN_PHRASE}"  # graphs, trees and paths
)
_VERB_AND_OBJECT = re.compile(rf"[VZG](?:CR?[VZG])?[PT]?{_NOUN_PHRASE}")
_LIST_GOES_ON = re.compile(rf"(?:,(?:{_NOUN_PHRASE}|J|V(?=,))(?:[OP]{_NOUN_PHRASE})?){{1,5}},?C")
_NEW_PREDICATE = re.compile(r"CR*[VZGUAME]")
_FINITE_VERB = re.compile(r"(?<!T)(?<!TR)[VZAM]|(?<=[NS])R?E(?=[DNJS])")
_NEW_THOUGHT = re.compile(r"\.|,E(?=P)(?![^,]*,[PT])")
_LEAD_IN = re.compile(r"(?:[RK]+,|PYN,?|R?[PT][^,.]*,)+|[KB]")
_CLAUSE_BREAK = re.compile(r"[^NSJRVZGEAMDOTPC#I,]|(?<!J),|,(?!R?J)")

_LONGEST = 15
_REACH = 14
_COST_BEFORE = {".": 0.0, "B": 0.005, "K": 0.005, "W": 0.012, "H": 0.02, "E": 0.015, "G": 0.015, "R": 0.02}
_NOTHING_ALONE = VAGUE - ARTEFACTS - REPORTS
_BINDING = listed("binding")
_LOOSE = listed("loose")
_COUNTING = word_set("one two three four five multiple different diverse other same few")
_AWAITING = lists_of("awaiting")
_AWAITS = {
    word: [link for link in _AWAITING if word in _AWAITING[link]]
    for words in _AWAITING.values()
    for word in words
}

Ends = Iterator[tuple[int, float]]
"""Each place where the words may end, with its cost."""


def subject_start(sentence: Sentence, start: int = 0) -> int:
    """Where the subject begins, after any "in recent years," or "although"."""
    lead_in = _LEAD_IN.match(sentence.tags, start)
    return lead_in.end() if lead_in else start


def noun_phrase_ends(sentence: Sentence, start: int, *, subject: bool = False) -> Ends:
    """For "a test | for graphs | that needs no labels". A verb may follow only a `subject`."""
    if first := NOUN_PHRASE.match(sentence.tags, start):
        yield from _ends(sentence, start, first.end(), subject)


def verb_phrase_ends(sentence: Sentence, start: int, *, subject: bool = False) -> Ends:
    """For "prunes a network | without labels"."""
    if first := _VERB_AND_OBJECT.match(sentence.tags, start):
        yield from _ends(sentence, start, first.end(), subject)


def clause_ends(sentence: Sentence, start: int) -> Ends:
    """For "depth does not help | in practice": a subject, its verb and as much as the verb needs."""
    tags = sentence.tags
    clause_break = _CLAUSE_BREAK.search(tags, start)
    limit = clause_break.start() if clause_break else start
    verb = _FINITE_VERB.search(tags, start, limit)
    if not verb or tags[start] in "PTOCIUYK" or sentence.words[start] in ("both", "neither", "either"):
        return
    for end in range(verb.end(), min(limit, start + _LONGEST) + 1):
        whole = end == limit and tags[end - 1] in {".": "NSJEVZR", ",": "NSJR", "B": "NSJ"}.get(tags[end], "")
        if tags[end - 1] in "JR" and tags[end : end + 2] in (",J", ",R", "BJ"):
            continue
        if whole or (tags[end - 1] in "NS" and tags[end] in "PKCGW" and end > verb.end()):
            cost = _cost_of_ending(sentence, start, end, subject=False)
            if cost is not None:
                yield end, 2 * cost


def _ends(sentence: Sentence, start: int, end: int, subject: bool) -> Ends:
    while end - start <= _LONGEST:
        cost = _cost_of_ending(sentence, start, end, subject)
        if cost is not None:
            yield end, cost
        step = _STEP.match(sentence.tags, end)
        if not step:
            return
        end = step.end()


def _cost_of_ending(sentence: Sentence, start: int, end: int, subject: bool) -> float | None:
    """None where the words before `end` would read as cut off."""
    cost = _cost_of_leaving(sentence, end, subject)
    if cost is None or _ends_vaguely(sentence, start, end) or _awaits_more(sentence, start, end):
        return None
    # "the updates" are known from a context that the headline has left behind.
    opening = _phrase_opening(sentence.tags, start, end)
    unknown = (
        opening > start + 1 and sentence.words[opening - 1] == "the" and sentence.words[opening - 2] != "of"
    )
    # "a term that penalizes predictions" leaves the reader asking which.
    is_bare = opening == end - 1 > start + 1 and sentence.words[opening].islower()
    return cost + 0.02 * unknown + 0.03 * (is_bare and sentence.tags[end] in "PT")


def _cost_of_leaving(sentence: Sentence, end: int, subject: bool) -> float | None:
    """The cost of leaving out what follows `end`."""
    tags, word = sentence.tags, sentence.words[end]
    tag = tags[end]
    if word in _BINDING and not (word == "as" and subject):
        return None
    if tag == ",":
        return None if _LIST_GOES_ON.match(tags, end) else 0.0
    if tag == "C":
        return 0.005 if _NEW_PREDICATE.match(tags, end) else 0.02 if tags[end + 1] in "DIYH" else None
    if tag == "P":
        return 0.006 if word in _LOOSE else 0.02
    if tag == "T":
        return 0.008 if tags[end + 1] in "VR" else 0.03
    if tag in "VZAM":
        return 0.0 if subject else None
    return 0.02 if tag == "J" and tags[end + 1] in "POT" else _COST_BEFORE.get(tag)


def _phrase_opening(tags: str, start: int, end: int) -> int:
    """Where the noun phrase that closes at `end` begins, after its determiner."""
    return start + len(tags[start : end - 1].rstrip("JN#S"))


def _ends_vaguely(sentence: Sentence, start: int, end: int) -> bool:
    """Whether the last noun phrase, not being the first, says nothing: "in two ways", "of the problem"."""
    words, tags = sentence.words, sentence.tags
    opening = _phrase_opening(tags, start, end)
    if opening <= start + (tags[start] == "D"):
        return words[end - 1] in _NOTHING_ALONE and EMPTY.issuperset(words[opening:end])
    modifiers = [word for word in words[opening : end - 1] if word not in PRAISE and word not in _COUNTING]
    if (words[end - 1] in VAGUE and not modifiers) or (
        words[opening - 1] == "both" and "C" not in tags[opening:end]
    ):
        return True
    # "the tokens that matter", "a loss computed on pairs": a bare noun leans on what follows it.
    return not modifiers and words[end - 1].islower() and tags[end] in "WEGHJ"


def _awaits_more(sentence: Sentence, start: int, end: int) -> bool:
    """Whether a word such as "replaces" or "between" is still waiting for its "with" or "and"."""
    words, tags = sentence
    for at in range(start, end):
        if links := _AWAITS.get(words[at]):
            if (tags[at] == "E" and words[at + 1] == "by") or tags.startswith(("JN", "JS", "JJ"), at):
                continue
            if tags[at] in "NS" and words[at + 1] != "of" and at + 1 != end:
                continue
            stop = _NEW_THOUGHT.search(tags, end, end + _REACH)
            kept, left = words[at + 1 : end], words[end : stop.start() if stop else end + _REACH]
            if not any(link in kept for link in links) and any(link in left for link in links):
                return True
    return False
