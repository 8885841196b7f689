"""Small changes of form: case, verbs in -ing, and "a" or "an"."""

import re
from collections.abc import Sequence

from papershelf.derive.headlines import lexicon
from papershelf.derive.headlines.words import EPONYMS, INSTITUTIONS

_LETTERS = re.compile(r"[^\W\d_]{2,}|(?<![\w-])A(?= )")
_SAID_WITH_CONSONANT = re.compile(
    r"uni(?![nm])|unim[o]|us[aeu]|ut[ie]|ubi|ur[ie]|eu|one\b|once", re.IGNORECASE
)
_SAID_WITH_VOWEL = re.compile(
    r"(?i:[aeiou]|hour|honest)|[FHLMNRSX](?:[A-Z]{1,2}s?\b|[^aeiouAEIOUa-z]|$)|8|1[18]\b"
)


def lower_term(term: str, text: str) -> str:
    """A term in Title Case as it would stand in a sentence. Names keep their capitals."""
    if " " in term.strip() and term.rpartition(" ")[2] in INSTITUTIONS:
        return term

    def lowered(word: re.Match[str]) -> str:
        lower = word[0].lower()
        if lower in EPONYMS or (
            word[0][0].islower() and len(lower) > 6 and lexicon.is_well_known(lower) and lower != word[0]
        ):
            return word[0] if word[0].islower() else lower.capitalize()
        if lower == word[0] or (
            word[0].removesuffix("s").isupper() and 1 < len(lower) < 7 and lower not in ("as", "is")
        ):
            return word[0]
        return lower if lexicon.is_common(lower) or f" {lower} " in text or f" {lower}s " in text else word[0]

    return _LETTERS.sub(lowered, term)


def capitalised(phrase: str) -> str:
    """With a capital, unless the first word has its own case ("mRNA") or is a symbol ("k-means", "β")."""
    first = re.split(r"[ -]", phrase, maxsplit=1)[0]
    is_word = first.islower() and (first == "a" or len(first) > 1) and not "α" <= first[0] <= "ω"
    return (
        phrase[0].upper() + phrase[1:]
        if is_word or (len(first) > 1 and not first.isascii() and first.islower())
        else phrase
    )


def gerund(verb: str) -> str:
    """ "prunes", "prune" or "pruned" as "pruning"."""
    if verb.endswith("ing") and lexicon.tag_of(verb) in "gG":
        return verb
    if verb.endswith(("ies", "ied")) and len(verb) > 4:
        return verb[:-3] + "ying"
    stem = re.sub(r"(?<=ss|sh|ch|as|us)es$|(?<=x)es$|(?<![su])s$|(?<!e)ed$", "", verb)
    forms = (stem.removesuffix("e") + "ing", stem + stem[-1] + "ing", stem + "ing")
    return next((form for form in forms if lexicon.is_listed(form)), forms[2 if stem.endswith("ee") else 0])


def with_fitting_articles(words: Sequence[str]) -> list[str]:
    return [
        _article(words[at + 1]) if word in ("a", "an") and at + 1 < len(words) else word
        for at, word in enumerate(words)
    ]


def _article(word: str) -> str:
    said_with_you = _SAID_WITH_CONSONANT.match(word) or re.match(r"U[A-Z-]", word)
    return "an" if _SAID_WITH_VOWEL.match(word) and not said_with_you else "a"
