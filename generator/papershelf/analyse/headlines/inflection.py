"""Small changes of form: verbs in -ing, and "a" or "an"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from papershelf.analyse.headlines import dictionary

_SAID_WITH_CONSONANT = re.compile(r"(?i:uni(?![nm])|unimo|us[aeu]|ut[ie]|ubi|ur[ie]|eu|one\b|once)|U[A-Z-]")
_SAID_WITH_VOWEL = re.compile(
    r"(?i:[aeiou]|hour|honest)|[FHLMNRSX](?:(?:[A-Z]{1,2}|[B-DF-HJ-NP-TV-Z]+)s?\b|[^A-Za-z]|$)|[fhlmnrsx]-"
    r"|[αεηωι]|8|1[18]\b"
)
_VERB_ENDING = re.compile(r"(?<=ss|sh|ch|as|us)es$|(?<=x)es$|(?<![su])s$|(?<!e)ed$")


@lru_cache(maxsize=5_000)
def gerund(verb: str) -> str:
    """Any of "prune", "prunes" and "pruned" as "pruning"."""
    if verb.endswith("ing") and dictionary.tag_of(verb) in "gG":
        return verb
    if verb.endswith(("ies", "ied")):
        return verb[:-3] + "ying"
    stem = _VERB_ENDING.sub("", verb)
    forms = (stem.removesuffix("e") + "ing", stem + stem[-1:] + "ing", stem + "ing")
    return next(
        (form for form in forms if dictionary.is_listed(form)), forms[2 if stem.endswith("ee") else 0]
    )


def with_fitting_articles(words: Sequence[str]) -> list[str]:
    return [
        _article(words[at + 1]) if word in ("a", "an") and at + 1 < len(words) else word
        for at, word in enumerate(words)
    ]


def _article(word: str) -> str:
    return "an" if _SAID_WITH_VOWEL.match(word) and not _SAID_WITH_CONSONANT.match(word) else "a"
