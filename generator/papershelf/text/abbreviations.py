"""The abbreviations that an abstract defines, as "long form (LF)" or "LF (long form)"."""

import re
from collections.abc import Mapping

from papershelf.text.words import word_set

HOUSEHOLD = frozenset({"LLM", "AI", "DNA", "RNA", "MRI", "CT", "HIV", "GPU"})
"""Better known than their long forms."""

_BRACKETS = re.compile(r"\(([^()]{2,120})\)")
_SHORT_FORM = re.compile(r"(?=\S*[A-Z]\S*[A-Z\d²³+]|\S+[A-Z]|[A-Z][a-z]{2,}$)[\w&+*/.–-]{2,22}")
_ANNOUNCEMENT = re.compile(
    r"^(?:(?:called|named|dubbed|termed|abbreviated|denoted|short for|i\.e\.,?|or)(?: as)? )"
)
_CAPITALISED_TAIL = re.compile(r"(?<=[a-z,] )(?:[A-Z][^\s,.;:()]* )+$")
_PHRASE_BREAK = re.compile(r"[.;:()—] ?|\b(?:[Ww]e|that|which|is|are|propose|introduce|present|called) ")
_LINK_WORDS = word_set(
    "a an the this these such our its their of to for in on with from by at as into via through using and or"
)
_NO_QUOTES = str.maketrans("", "", '“”"')
_LOOK_BACK = 140


def extract(text: str) -> tuple[str, dict[str, str]]:
    """`text` with each definition reduced to its short form, and the long form of each short one."""
    long_forms: dict[str, str] = {}
    pieces = []
    position = 0
    for brackets in _BRACKETS.finditer(text):
        start = brackets.start() - text.endswith(" ", position, brackets.start())
        before = text[max(position, start - _LOOK_BACK) : start]
        inside = _ANNOUNCEMENT.sub("", brackets[1]).split("; ")[0]
        last_word = before.rpartition(" ")[2]
        if " " in inside and _SHORT_FORM.fullmatch(last_word) and _spells(last_word, inside):
            long_forms.setdefault(last_word, inside.translate(_NO_QUOTES))
        elif _SHORT_FORM.fullmatch(inside) and (long := _definition(inside, before)):
            if long.isalnum() and not long[1:].islower():
                continue  # Already a name, as in "Sketch2Code (S2C)".
            long_forms.setdefault(inside, long.translate(_NO_QUOTES))
            pieces += [text[position : start - len(long)], inside]
            position = brackets.end()
    return "".join(pieces) + text[position:], long_forms


def long_form(word: str, long_forms: Mapping[str, str]) -> str:
    """What `word` stands for, in its own number: "GNNs" where "GNN" was defined. Empty if nothing."""
    if word in long_forms:
        return long_forms[word]
    if plural := long_forms.get(word + "s"):
        return re.sub(r"(?<=ss)es$|s$", "", re.sub(r"ies$", "y", plural))
    if singular := long_forms.get(word.removesuffix("s")):
        return re.sub(r"(?<=[^aeo])y$", "ie", re.sub(r"ss$", "sse", singular)).removesuffix("s") + "s"
    return ""


def _definition(short: str, before: str) -> str:
    """The closing words of `before` that `short` stands for, if any."""
    clause = _PHRASE_BREAK.split(before)[-1]
    start = _initials_start(short, clause)
    if start < 0:
        start = _letters_start(short, clause)
    if start > 0 and clause[start - 1] != " ":
        start = clause.rfind(" ", 0, start) + 1
    words = clause[start:].split() if start >= 0 else []
    if not 1 <= len(words) <= len(short) + 3 or (words[0] in _LINK_WORDS and len(words) > len(short)):
        start, words = len(clause), []
    if not words or words[0][0].isupper():
        # A term in capitals runs back to its first capital, whatever the letters of its short form.
        rest = len(before) - len(clause) + start
        capitals = _CAPITALISED_TAIL.search(before[:rest] if words else before + " ")
        if capitals and (words or (capitals[0].count(" ") > 1 and short[0] in capitals[0])):
            return before[capitals.start() :]
    return clause[start:]


def _initials_start(short: str, clause: str) -> int:
    """Where the closing words begin whose initials are exactly the letters of `short`, or -1."""
    letters = short.removesuffix("s").lower()
    words = clause.replace("-", " ").split(" ")[-len(letters) :]
    return (
        len(clause) - len(" ".join(words)) if "".join(word[:1] for word in words).lower() == letters else -1
    )


def _letters_start(short: str, clause: str) -> int:
    """Schwartz and Hearst's rule: the letters occur in order, and the first one opens a word."""
    letters = [letter for letter in short.removesuffix("s").lower() if letter.isalpha()]
    folded = clause.lower()
    if not letters or len(folded) != len(clause):
        return -1
    at = len(folded)
    for letter in reversed(letters[1:]):
        at = folded.rfind(letter, 0, max(at, 0))
    while (at := folded.rfind(letters[0], 0, max(at, 0))) > 0:
        if not folded[at - 1].isalnum() and folded[at:].partition(" ")[0] not in _LINK_WORDS:
            break
    return at


def _spells(short: str, phrase: str) -> bool:
    words = phrase.split()
    if len(words) > 12 or re.search(r"[=;%]|e\.g|et al|\d{4}", phrase):
        return False
    in_capitals = sum(word[0].isupper() for word in words) > len(words) / 2 and "," not in phrase
    return _letters_start(short, phrase) >= 0 or (in_capitals and phrase[0] == short[0])
