"""The one stemmer: when two English words count as one.

`base_form` takes its first steps, which join only what is surely the same word and so suit naming a topic.
`stem` takes them all, and also joins a verb with its noun, which suits finding a paper.

In each step, the first rule whose suffix ends the word and whose pattern matches what comes before it puts
its ending in the suffix's place. The rules are data so that the browser can apply them to a query.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from Stemmer import Stemmer  # type: ignore[import-not-found]

from papershelf.text.words import fold

Rule = tuple[str, str, str]
_Step = tuple[tuple[str, ...], list[tuple[str, re.Pattern[str], str]]]

_PLURALS: list[Rule] = [
    ("s", "^(?:aid|(?:de|un)?bia|atla|baye|canva|diabete|doe|len|mar|new|serie|specie)$", "s"),
    ("es", "(?:analys|thes|gnos|metastas)$", "is"),
    ("es", "(?:ss|x|[^a]ch|[eo]ach|sh|bias|virus)$", ""),
    ("ices", "(?:matr|append)$", "ix"),
    ("ices", "(?:vert|^ind|cort)$", "ex"),
    ("ia", "(?:equilibr|bacter)$", "ium"),
    ("ren", "child$", ""),
    ("en", "wom$", "an"),
    ("ies", "..", "y"),
    # A word in -is or -us is singular, unless it is an abbreviation: MRIs, SSRIs, GPUs.
    ("s", "..[^isu]$|eau$|^(?:..|[^aeiou]{3})i$|^[^aeiouhl]{2}u$", ""),
]
_BRITISH: list[Rule] = [
    *((f"ouris{end}", "..[bdilmpv]$", f"oriz{end}") for end in ("e", "ation")),
    *((f"s{end}", "...[iy]$", f"z{end}") for end in ("e", "ed", "er", "ing", "ation", "able")),
    *(
        (f"our{end}", "..[bdilmpv]$", f"or{end}")
        for end in ("", "al", "ed", "ing", "hood", "able", "ize", "ization")
    ),
    *((f"l{end}", "...el$", end) for end in ("ed", "ing")),
]
_SHORT = "^[^aeiouy]*[aeiouy][^aeiouywx]$"
_INFLECTIONS: list[Rule] = [
    ("ied", "..", "y"),
    ("sis", "....", "s"),
    ("ed", "e$|^emb$", "ed"),
    *(
        (letter + suffix, f"[^aeiou][aeiou]{letter}$", "")
        for letter in "bdgmnprt"
        for suffix in ("ing", "ed")
    ),
    *((suffix, _SHORT, "e") for suffix in ("ing", "ed")),
    *((suffix, "[aeiouy].|..[aeiouy]", "") for suffix in ("ing", "ed")),
    ("ness", "....", ""),
]
_DERIVATIONS: list[Rule] = [
    ("ization", "...", "iz"),
    ("ation", "(?:ment|sent|pt|ill|plor|put|serv|lax)$", ""),
    ("ion", "....[st]$", ""),
    ("ability", "...", "abl"),
    *((suffix, "....[ae]$", "nt") for suffix in ("nce", "ncy")),
    ("e", _SHORT, "e"),
    ("e", "...", ""),
]
_REMAINS: list[Rule] = [("is", "...", "iz"), ("yz", "...", "ys"), ("ll", "....", "l")]
_BASE_RULES = [_PLURALS, _BRITISH]
STEM_RULES = [*_BASE_RULES, _INFLECTIONS, _DERIVATIONS, _REMAINS]

_STEPS: list[_Step] = [
    (tuple(rule[0] for rule in step), [(suffix, re.compile(before), end) for suffix, before, end in step])
    for step in STEM_RULES
]


def base_form(word: str) -> str:
    """The folded singular in American spelling. It is for comparing, not for showing."""
    return _applied(_STEPS[: len(_BASE_RULES)], fold(word))


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    """What "pruned", "prunes" and "pruning" share. `word` is already folded."""
    return _applied(_STEPS, word)


def snowball(language: str) -> Callable[[str], str] | None:
    """Snowball's stemmer for a language, if it has one. Unlike ours, it cannot run in the browser."""
    try:
        stemmer = Stemmer({"nb": "no", "nn": "no"}.get(language, language), maxCacheSize=0)
    except KeyError:
        return None
    return lambda word: str(stemmer.stemWord(word))


def _applied(steps: Sequence[_Step], word: str) -> str:
    if not word.isascii():
        return word
    for suffixes, rules in steps:
        if word.endswith(suffixes):
            for suffix, before, ending in rules:
                if word.endswith(suffix) and before.search(rest := word[: -len(suffix)]):
                    word = rest + ending
                    break
    return word
