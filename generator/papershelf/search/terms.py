"""Text -> words -> terms, which is all that Pagefind ever sees.

js/search/terms.js does the same to a query, by the rules that `RULES` hands it. Left to itself,
Pagefind takes every word for a prefix (AI finds "aim"), cuts an unknown word short until something
matches, and cannot find Łukasz, a word after a dash, or Chinese inside a sentence.
"""

import re
import unicodedata
from typing import Literal

STOP_WORDS = frozenset(
    """a about after all also although among an and any are as at be because been being between both but by
    can could did do does during each for from further furthermore had has have hence here however i if in
    into is it its itself may might moreover must of on only onto or our ours s shall should since so such
    than that the their them then there thereby therefore these they this those though through thus to
    upon us very via was we were what when where whereas whether which while who whose will with within
    would yet""".split()  # noqa: SIM905
)

_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma"
_GREEK += " tau upsilon phi chi psi omega"
# What Unicode's decomposition leaves alone, though nobody types it.
_LETTERS = {
    **dict(zip("łøđðħıŧ", "loddhit", strict=True)),
    **{"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ʼ": " ", "\xad": "", "\u200c": "", "\u200d": ""},
    **{chr(ord("α") + offset): name for offset, name in enumerate(_GREEK.split())},
}
_SYMBOLS = {"c++": "cplusplus", "c#": "csharp", "f#": "fsharp", "a*": "astar"}
_SYMBOL = rf"(?<![a-z0-9])(?:{'|'.join(map(re.escape, _SYMBOLS))})(?![a-z*])"
# Scripts written without spaces: each character is a word, and a query for several is a phrase.
_UNSPACED = "\u0e01-\u0eff\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff\U00020000-\U0003ffff"
_LONGEST_WORD = 40
_LONGEST_KEY = 120

# A light English stemmer. In each step, the first rule whose suffix ends the word and whose
# pattern matches what comes before it puts its ending in the suffix's place.
_SHORT = "^[^aeiouy]*[aeiouy][^aeiouywx]$"
_STEPS: list[list[tuple[str, str, str]]] = [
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

RULES = {
    "stopWords": sorted(STOP_WORDS),
    "letters": _LETTERS,
    "symbols": _SYMBOLS,
    "symbol": _SYMBOL,
    "unspaced": _UNSPACED,
    "longestWord": _LONGEST_WORD,
    "longestKey": _LONGEST_KEY,
    "steps": _STEPS,
}

_LETTER_TABLE = str.maketrans(_LETTERS)
_SYMBOL_PATTERN = re.compile(_SYMBOL)
# A version number is a word of its own, so that "qwen" finds Qwen2.5 and "gpt 4" finds GPT4.
_WORD = re.compile(rf"[{_UNSPACED}]|[a-z]{{3,{_LONGEST_WORD}}}(?=[0-9])|[^\W_{_UNSPACED}]+")
_COMPILED_STEPS = [
    (tuple(rule[0] for rule in step), [(suffix, re.compile(before), end) for suffix, before, end in step])
    for step in _STEPS
]

KeyKind = Literal["t", "n", "m", "a"]
"""A whole title, the name before a title's colon, a method that an abstract names, an author."""


def words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    if text.isascii():
        text = text.lower()
        if text.isalpha():
            return [text[:_LONGEST_WORD]]
    else:
        decomposed = unicodedata.normalize("NFKD", text).lower()
        text = "".join(c for c in decomposed if unicodedata.category(c)[0] != "M").translate(_LETTER_TABLE)
    text = _SYMBOL_PATTERN.sub(lambda match: f" {_SYMBOLS[match[0]]} ", text)
    return [word[:_LONGEST_WORD] for word in _WORD.findall(text)]


def stem(word: str) -> str:
    if not word.isascii():
        return word
    for suffixes, rules in _COMPILED_STEPS:
        if word.endswith(suffixes):
            for suffix, before, ending in rules:
                if word.endswith(suffix) and before.search(rest := word[: -len(suffix)]):
                    word = rest + ending
                    break
    return word


def term(word: str) -> str:
    return _closed(stem(word))


def key(kind: KeyKind, whole: list[str]) -> str:
    """A term that stands for exactly these words. It sorts next to the first, so it costs no download."""
    return _closed(f"{''.join(whole)[:_LONGEST_KEY]}ª{kind}")


def _closed(text: str) -> str:
    """With a closing 0 and no other, no term is a prefix of another. No word holds º or ª."""
    return text.replace("0", "º") + "0"
