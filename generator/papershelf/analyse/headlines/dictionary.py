"""What is known of single words: from dictionary.txt for common ones, from their form for the rest."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources

from papershelf.analyse.headlines.parts_of_speech import (
    ADJECTIVE_ENDING,
    DERIVED_ENDING,
    FUNCTION_WORDS,
    NOUN_ENDING,
)
from papershelf.analyse.word_lists import MODIFIER_ENDS, VERBS_OF_OTHER_FIELDS

_UNKNOWN_WORTH = 5
_SECTION = re.compile(r"^\[(\w+) (\w+)\]\n([^\[]*)", re.MULTILINE)
_WORD = re.compile(r"[^\W_][\w'’.&/+*@:\-–‐‑\xa0]*")
_NUMBER = re.compile(r"\d[\d.,:–-]*[%×xkKMB]?\+?")
_GEOLOGICAL = ("aceous", "iferous", "zoic")
_DASH = re.compile(r"[-–‐‑/]")


@dataclass(frozen=True, slots=True)
class _Dictionary:
    tags: dict[str, str]
    worth: dict[str, int]
    proper: set[str]
    rare: set[str]
    heads: dict[str, frozenset[str]]


@cache
def _dictionary() -> _Dictionary:
    dictionary = _Dictionary({}, {}, set(), set(), {})
    text = resources.files(__package__).joinpath("dictionary.txt").read_text("utf-8")
    for kind, level, block in _SECTION.findall(text):
        words = block.split()
        if kind == "after":
            dictionary.heads[level] = frozenset(words)
            continue
        if kind == "rare":
            dictionary.rare.update(words)
            continue
        dictionary.worth.update(dict.fromkeys(words, int(level)))
        if kind == "proper":
            dictionary.proper.update(words)
        else:
            dictionary.tags.update(dict.fromkeys(words, kind))
    for verb in VERBS_OF_OTHER_FIELDS:
        dictionary.tags.setdefault(verb, "v")
        dictionary.tags.setdefault(verb + "s", "z")
    dictionary.tags.update(FUNCTION_WORDS)
    return dictionary


@lru_cache(maxsize=20_000)
def is_common(word: str) -> bool:
    """Whether the lower-case `word` is ordinary English, as far as we can tell, and not a name."""
    known = _dictionary()
    american = word.replace("our", "or")
    verb = word.removesuffix("er") if len(word) > 5 else word
    if any(form in known.tags for form in (word, american, verb)):
        return True
    if american.removesuffix("s") in known.rare or verb in known.rare:
        return True
    if word in known.proper or word.endswith(_GEOLOGICAL):
        return False
    is_inflected = word.removesuffix("s") in known.tags or word.removesuffix("ed") in known.tags
    return is_inflected or (len(word) > 6 and bool(DERIVED_ENDING.search(word) or NOUN_ENDING.search(word)))


def is_listed(word: str) -> bool:
    return word in _dictionary().tags


def is_well_known(name: str) -> bool:
    """Whether many papers use this name, so that no new paper coins it."""
    return name.lower() in _dictionary().proper


def worth(word: str) -> int:
    """From 0 to 9: how readily the lower-case `word` passes from an abstract into its title."""
    return _dictionary().worth.get(word, _UNKNOWN_WORTH)


def follows(preposition: str, noun: str) -> bool:
    """Whether titles end in phrases such as "for ... `noun`"; the preposition is "for" or "in"."""
    return noun in _dictionary().heads[preposition]


@lru_cache(maxsize=50_000)
def tag_of(word: str) -> str:
    """The tag of a word out of context. A capital marks a name or a term, which is never a verb."""
    known = _dictionary().tags
    if word in known:
        return known[word]
    if _NUMBER.fullmatch(word):
        return "#"
    if not _WORD.fullmatch(word):
        return "." if word in ".;:!?—–-" else "X"
    if word.endswith(("'s", "’s", "'", "’")):
        return "J"
    *before, last = _DASH.split(word)
    if before:
        return _compound_tag(before[0].lower(), last)
    if not word.islower():
        if word[:-1].isupper() and word[-1] == "s":
            return "S"
        if not word.istitle() or len(word) == 1:
            return "N"
        tag = tag_of(word.lower()) if word.lower() != word else "N"
        return "S" if tag in "SszZ" else "J" if tag in "JER" else tag if tag in "DOTPC" else "N"
    return _guessed_tag(word)


def _compound_tag(first: str, last: str) -> str:
    tag = tag_of(last) if last else "J"
    if first == "re" and tag in "gG":
        return "G"
    if first in ("re", "co", "pre", "fine", "post", "self") and tag in "VvZzE":
        return tag
    if last.lower() in MODIFIER_ENDS or tag not in "NnSszgGvVX#":
        return "J"
    return "S" if tag in "Ssz" else "N"


def _guessed_tag(word: str) -> str:
    if len(word) == 1:
        return "X"
    for endings, tag in (
        (("ly",), "R"),
        (("ed",), "E"),
        (("ing",), "g"),
        (("izes", "ifies"), "Z"),
        (("ize", "ify", "tise", "lise", "nise"), "V"),
        (("ss", "sis", "itis", "rus", "tus", "lus"), "N"),
    ):
        if word.endswith(endings):
            return tag
    if ADJECTIVE_ENDING.search(word) and not NOUN_ENDING.search(word):
        return "J"
    return "s" if word.endswith("s") else "N"
