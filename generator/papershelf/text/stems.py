"""When two English words count as one.

`base_form` joins only what is surely the same word, which suits naming a topic. `stem` also joins a verb
with its noun, which suits finding a paper.
"""

import re
import unicodedata
from functools import lru_cache

from papershelf.text.words import word_set

_ACCENT = re.compile("[\u0300-\u036f]")
_BRITISH = re.compile(
    r"(?<=\w{3}[iy])s(?=(?:e|ed|er|ing|ation|able)$)"
    r"|(?<=\w{2}[bdilmpv]o)u(?=r(?:al|ed|ing|hood|able|i[sz]e|i[sz]ation)?$)"
    r"|(?<=\w{3}el)l(?=ed$|ing$)"
    r"|(?:(?<=pal)|(?<=^p)|(?<=^h)|(?<=^an)|(?<=isch)|(?<=leuk)|(?<=arch))a(?=e\w{2})"
)
_MAYBE_BRITISH = re.compile("[iy]s[aei]|our|ell|ae")  # Spares most words the slower pattern.
_NOT_PLURAL = word_set("aids atlas bayes bias canvas diabetes does lens mars news series species")
_IRREGULAR = {
    "analyses": "analysis",
    "biases": "bias",
    "caches": "cache",
    "equilibria": "equilibrium",
    "hypotheses": "hypothesis",
    "matrices": "matrix",
    "vertices": "vertex",
    "viruses": "virus",
}

# A light English stemmer. In each step, the first rule whose suffix ends the word and whose
# pattern matches what comes before it puts its ending in the suffix's place. The rules are data so that the
# browser can apply them to a query.
_SHORT = "^[^aeiouy]*[aeiouy][^aeiouywx]$"
STEM_RULES: list[list[tuple[str, str, str]]] = [
    [("ies", "..", "y"), ("ied", "..", "y"), ("sis", "....", "s"), ("s", "..[^s]$", "")],
    [
        ("ed", "e$|^emb$", "ed"),
        *(
            (letter + suffix, f"[^aeiou][aeiou]{letter}$", "")
            for letter in "bdgmnprt"
            for suffix in ("ing", "ed")
        ),
        *((suffix, _SHORT, "e") for suffix in ("ing", "ed")),
        *((suffix, "[aeiouy].|..[aeiouy]", "") for suffix in ("ing", "ed")),
        ("ness", "....", ""),
    ],
    [
        *((suffix, "...", "iz") for suffix in ("isation", "ization")),
        ("ation", "(?:ment|sent|pt|ill|plor|put|serv|lax)$", ""),
        ("ion", "....[st]$", ""),
        ("ability", "...", "abl"),
        *((suffix, "....[ae]$", "nt") for suffix in ("nce", "ncy")),
        ("our", "(?:behavi|col|neighb|tum|lab|fav)$", "or"),
        ("iser", "...", "izer"),
        ("e", _SHORT, "e"),
        ("e", "...", ""),
    ],
    [("is", "...", "iz"), ("yz", "...", "ys"), ("ll", "....", "l"), ("s", ".(?:ia|[^ao]u)$|^len$", "")],
]
_COMPILED_STEPS = [
    (tuple(rule[0] for rule in step), [(suffix, re.compile(before), end) for suffix, before, end in step])
    for step in STEM_RULES
]


def base_form(word: str) -> str:
    """The singular in American spelling, without case or accents. It is for comparing, not for showing."""
    word = word.casefold()
    if not word.isascii():
        word = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", word))).casefold()
    if len(word) > 3 and word[-1] == "s":
        word = _singular(word)
    return _BRITISH.sub(_american, word) if len(word) > 5 and _MAYBE_BRITISH.search(word) else word


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    """What "pruned", "prunes" and "pruning" share. `word` is one that `words` gave."""
    if not word.isascii():
        return word
    for suffixes, rules in _COMPILED_STEPS:
        if word.endswith(suffixes):
            for suffix, before, ending in rules:
                if word.endswith(suffix) and before.search(rest := word[: -len(suffix)]):
                    word = rest + ending
                    break
    return word


def _singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word in _NOT_PLURAL or (word.endswith(("ss", "us", "is")) and word not in ("gpus", "apis")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def _american(match: re.Match[str]) -> str:
    return "z" if match[0] == "s" else ""
