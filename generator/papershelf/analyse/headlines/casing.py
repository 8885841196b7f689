"""Sentence case: take away the capitals that only open a sentence or dress up a term. Names keep theirs."""

import re

from papershelf.analyse.headlines import dictionary
from papershelf.analyse.word_lists import ARTEFACTS, CONTAINERS, EPONYMS, INSTITUTIONS, MODIFIER_ENDS

_FORMULA_SIGNS = frozenset("0123456789⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉ᵢₚᵈⁿ^_(=αβγδελμπστφχℓ")
_LETTERS = re.compile(r"[^\W\d_]{2,}|(?<![\w-])A(?= )")
_CAPITALISED_RUN = re.compile(
    r" [a-z]*+(?:-[a-z]*+)?[A-Z][\w@&+–-]*+(?: (?:(?:of|and|with|for) )?[A-Z][\w–-]*+)*+"
)
_OPENS_A_PLACE = frozenset({"the", "in", "of", "from", "at", "on", "and", "across"})
_LONGEST_ACRONYM = 6


def lower_sentence(sentence: str, name: str, text: str) -> str:
    """`text` is the whole abstract: a word that it also has in lower case is no name."""
    lowered = " " + sentence
    if not sentence[1:].replace(name, "").islower():
        lowered = _CAPITALISED_RUN.sub(lambda run: _lower_run(run, name, text), lowered)
    first, space, rest = lowered[1:].partition(" ")
    if first == "A":
        first = "a"
    elif first.rstrip(",:") != name and first.partition("-")[0][1:].islower():
        first = lower_term(first, text)
    return first + space + rest


def lower_term(term: str, text: str) -> str:
    """A term in Title Case as it would stand in a sentence."""
    if term.islower() or (" " in term.strip() and term.rpartition(" ")[2] in INSTITUTIONS):
        return term
    return _LETTERS.sub(lambda word: _lower_word(word[0], text), term)


def capitalised(phrase: str) -> str:
    """With a capital, unless the first word has its own case ("mRNA") or is a symbol ("k-means", "β")."""
    first = phrase.partition(" ")[0].partition("-")[0]
    is_formula = not _FORMULA_SIGNS.isdisjoint(first)
    is_word = first.islower() and not is_formula and (len(first) > 1 or phrase.startswith("a "))
    return phrase[0].upper() + phrase[1:] if is_word else phrase


def _lower_word(word: str, text: str) -> str:
    lower = word.lower()
    stem = word.removesuffix("s")
    is_acronym = stem[:1].isupper() and stem[-1].isupper() and len(word) <= _LONGEST_ACRONYM
    if lower == word or (is_acronym and word not in ("A", "As", "Is") and not _spells_a_name(word, text)):
        return word
    if lower in EPONYMS or (
        word[0].islower() and len(word) > _LONGEST_ACRONYM and dictionary.is_well_known(word)
    ):
        return lower.capitalize()
    return lower if dictionary.is_common(lower) or f" {lower} " in text or f" {lower}s " in text else word


def _spells_a_name(word: str, text: str) -> bool:
    """Whether `word` is plain English in capitals, as is the "RED" that ends "SACRED"."""
    is_plain = len(word) > 2 and dictionary.is_common(word.lower()) and not dictionary.is_well_known(word)
    return is_plain and text.count(word) > 1 and _LETTERS.findall(text).count(word) == 1


def _lower_run(run: re.Match[str], name: str, text: str) -> str:
    """Lower "Sparse Graph Pruning", but not "the Late Cretaceous"."""
    words = run[0].split()
    if name and words[0] in name.split():
        return run[0]
    if len(words) == 1 and "-" not in run[0]:
        return run[0].lower() if _is_plain_word(words[0], text) else run[0]
    previous = run.string[max(0, run.start() - 8) : run.start()].rpartition(" ")[2]
    head = words[-1].rpartition("-")[2].lower()
    following = run.string[run.end() + 1 : run.end() + 16].partition(" ")[0].rstrip(",.")
    is_technical = head in ARTEFACTS or following in CONTAINERS or dictionary.follows("for", head)
    is_plain = all(
        dictionary.is_listed(part) or part in MODIFIER_ENDS or dictionary.is_well_known(part)
        for part in _LETTERS.findall(run[0].lower())
    )
    if following in CONTAINERS or (
        head in ARTEFACTS and all(map(dictionary.is_common, run[0].lower().split()))
    ):
        is_term = True
    elif previous.lower() in _OPENS_A_PLACE or words[0].lower() in _OPENS_A_PLACE:
        is_term = is_technical and is_plain
    else:
        is_term = is_technical or is_plain or len(words) == 1
    return lower_term(run[0], text) if is_term and name not in words else run[0]


def _is_plain_word(word: str, text: str) -> bool:
    """Whether a lone word has its capital only for emphasis, or to spell an acronym: "imPlicit"."""
    lower = word.lower()
    if len(word) < 4 or word.isupper():
        return False
    if dictionary.is_listed(lower) and (word[0].islower() or dictionary.tag_of(lower) in "VvZGJR"):
        return True
    return word.istitle() and (
        lower.endswith(("able", "ible")) or any(f" {lower}{after}" in text for after in " .,")
    )
