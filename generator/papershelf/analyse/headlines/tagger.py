"""A sentence as words with their parts of speech."""

import re
from typing import NamedTuple

from papershelf.analyse.headlines import dictionary
from papershelf.analyse.headlines.parts_of_speech import COMPOUND_WORDS, JOINER
from papershelf.analyse.word_lists import ARTEFACTS, CONTAINERS

_MOST_TOKENS = 90
_COMPOUND = re.compile(rf" (?:{'|'.join(COMPOUND_WORDS)})\b")
_ASIDE = re.compile(r" (?:\([^()]*\)|\[[^\[\]]*\])(?=[ ,.;:—]|$)")
_QUOTES = re.compile(r"""[“”"‘’'](?:(?<=[“”"‘])|(?<=[^s][’'])(?!\w)|(?<= '))""")
_TOKEN = re.compile(r"(?:[ei]\.[ge]|vs|etc)\.|[^ ,;:.!?—]+(?:[.,:][^ ,;:.!?—]+)*|[^ ]")
_NOUN_AMONG_ADJECTIVES = re.compile(r"N(?<=[DJ,PZz]N)(?=(?:,|,?C)R?(?:J|E[,N]))")
_CLOSING_ADJECTIVE = re.compile(r"J(?<=[DJ]J)(?=[OP.AM])")
_UNSETTLED = re.compile(r"[nvVszZgGE]")
_TAKE_INFINITIVES = frozenset({"claim", "aim", "struggle", "need", "attempt", "promise"})
_OPENS_OBJECT = "DYIUH"
_INSIDE_PHRASE = "DYIJOP#"
_NOMINAL = "NSJnsg#"
_ENDS_PHRASE = ".,OAMWC"


class Sentence(NamedTuple):
    words: list[str]
    tags: str
    """One for each word. Both end in two added full stops, so that the word after a phrase always exists."""


def tagged(text: str, name: str = "") -> Sentence:
    """`text` without its asides in brackets and its quotation marks, tagged. A `name` is always a noun."""
    text = _QUOTES.sub("", _ASIDE.sub("", text))
    text = _COMPOUND.sub(lambda compound: " " + compound[0][1:].replace(" ", JOINER), " " + text)
    words = _TOKEN.findall(text.replace("we first ", "we "))
    if len(words) > _MOST_TOKENS:
        words[_MOST_TOKENS:] = ["…"]
    words += [".", "."]
    return Sentence(words, _tags(words, name))


def _tags(words: list[str], name: str) -> str:
    tags = ["N" if word == name else dictionary.tag_of(word) for word in words]
    for modifier in _NOUN_AMONG_ADJECTIVES.finditer("".join(tags)):
        word = words[modifier.start()]
        if "-" in word or (
            words[modifier.start() - 1] in ("a", "an") and word.islower() and not dictionary.is_listed(word)
        ):
            tags[modifier.start()] = "J"  # a post-training, input-aware method
    for closing in _CLOSING_ADJECTIVE.finditer("".join(tags)):
        if words[closing.start()].istitle():
            tags[closing.start()] = "N"  # the Late Cretaceous, the Lagrangian
    for unsettled in _UNSETTLED.finditer("".join(tags)):
        tags[unsettled.start()] = _settled(words, tags, unsettled.start())
    return "".join(tags)


def _settled(words: list[str], tags: list[str], at: int) -> str:
    """The tag of the word at `at`, given the settled tags before it and the raw ones after it."""
    back = at - 1
    while back >= 0 and tags[back] == "R":
        back -= 1
    tag, before, after = tags[at], tags[back], tags[at + 1]
    if before == "W" and words[back] == "that" and tags[back - 1] in "VZEG.":
        before = "K"  # "shows that", not "a method that"
    if tag in "gG":
        return _ing_form(tag, before, after, words[back], words[at + 1])
    if tag == "E":
        in_compound = words[back].istitle() or words[at] in ("based", "driven", "guided", "aided")
        if before == "N" and words[back] not in ARTEFACTS and _in_object(tags, at, through=","):
            in_compound = in_compound or after in "NSnsg"
        if after in "C," and tags[at + 2] == "J" and before in "POVZG":
            return "J"
        return _ed_form(before, after, in_compound)
    if words[at] in _TAKE_INFINITIVES and after == "T" and before == "N" and not _in_object(tags, at):
        return "V"
    if before == "C":
        verb = "Z" if tag in "szZ" else "V"
        if verb in tags[:at] and (tag in "vVzZ" or after == "D") and after not in _ENDS_PHRASE:
            return verb
    has_object = after in ("DYIU" if tag in "nvsz" else _OPENS_OBJECT + _NOMINAL + "WT")
    if tags[at - 1] in "NS" and not has_object and _in_object(tags, at, through="C" * (after == "P")):
        return "S" if tag in "szZ" else "N"
    if tag in "szZ":
        return _s_form(tag, before, after, back < at - 1)
    return _base_form(tag, before, after, back < at - 1)


def _in_object(tags: list[str], at: int, through: str = "") -> bool:
    """Whether the nouns before `at` follow a verb, and so are not the subject of another."""
    return "".join(tags[:at]).rstrip("NSJD#OPRYIE" + through)[-1:] in ("V", "Z", "G", "A")


def _base_form(tag: str, before: str, after: str, after_adverb: bool) -> str:
    if before in "MU":
        return "V"
    if before in _INSIDE_PHRASE:
        return "N"
    if after in _OPENS_OBJECT or (after_adverb and before != "A"):
        return "V"
    if before in "TWS":
        return "V" if tag != "n" or after in _NOMINAL + "E" else "N"
    return "V" if tag == "V" and before not in "VZG" and after != "O" else "N"


def _s_form(tag: str, before: str, after: str, after_adverb: bool) -> str:
    if before in "WU":
        return "Z" if after not in "OAM" else "S"
    if tag == "Z":
        return "S" if before in "DIO" else "Z"
    if before in _INSIDE_PHRASE + "TVZGK":
        return "S"
    if after in "DYIU" or after_adverb:
        return "Z"
    if tag == "z":
        return "S" if after in _ENDS_PHRASE and (after, before) != ("W", "N") else "Z"
    return "Z" if before == "N" and after in "NSJng#" else "S"


def _ing_form(tag: str, before: str, after: str, previous: str, following: str) -> str:
    if after in _OPENS_OBJECT or before == "A":
        return "G"
    has_object = after in _NOMINAL + "E"
    if before in "DYIJ":
        return "J" if has_object and tag == "G" else "N"
    if before == "N":
        if previous in ARTEFACTS and after not in _ENDS_PHRASE and following not in ARTEFACTS:
            return "G" if tag == "G" or after == "J" or previous in CONTAINERS else "N"
        return "G" if tag == "G" and after in "J#ESsRT" and following not in ARTEFACTS else "N"
    if tag == "G":
        return "J" if before in "VZG" and has_object else "N" if after in ".,O" else "G"
    return "G" if (before in "S," and after not in _ENDS_PHRASE) or after == "J" or previous == "by" else "N"


def _ed_form(before: str, after: str, in_compound: bool) -> str:
    if before == "U":
        return "V"
    modifies = after in _NOMINAL + "EGvz" or (after in ",C" and before in "DJ,")
    return "J" if modifies and (before not in "NSAWM" or in_compound) else "E"
