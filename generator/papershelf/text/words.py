"""Text as a list of words, without case, accents or punctuation.

The browser cuts a query the same way (js/search/terms.js), from the tables here.
"""

import re
import unicodedata

UNSPACED = "\u0e01-\u0eff\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff\U00020000-\U0003ffff"
"""The scripts that put no spaces between words, as a character class. Each character counts as a word."""
LONGEST_WORD = 40

_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma"
_GREEK += " tau upsilon phi chi psi omega"
# Letters that Unicode does not decompose, and what a reader types for them.
LETTERS = {
    **dict(zip("łøđðħıŧ", "loddhit", strict=True)),
    **{"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ʼ": " ", "\xad": "", "\u200c": "", "\u200d": ""},
    **{chr(ord("α") + offset): name for offset, name in enumerate(_GREEK.split())},
}
SYMBOLS = {"c++": "cplusplus", "c#": "csharp", "f#": "fsharp", "a*": "astar"}
SYMBOL = rf"(?<![a-z0-9])(?:{'|'.join(map(re.escape, SYMBOLS))})(?![a-z*])"

_LETTER_TABLE = str.maketrans(LETTERS)
_SYMBOL = re.compile(SYMBOL)
# A version number is a word of its own, so that "qwen" finds Qwen2.5 and "gpt 4" finds GPT4.
_WORD = re.compile(rf"[{UNSPACED}]|[a-z]{{3,{LONGEST_WORD}}}(?=[0-9])|[^\W_{UNSPACED}]+")


def unaccented(text: str) -> str:
    """In lower case, with plain letters for accented and Greek ones: "Łukasz" gives "lukasz"."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).lower()
    return "".join(c for c in decomposed if unicodedata.category(c)[0] != "M").translate(_LETTER_TABLE)


def words(text: str) -> list[str]:
    """The words of plain text. `C++`, `C#` and `A*` are words, and a hyphen divides two."""
    text = _SYMBOL.sub(lambda match: f" {SYMBOLS[match[0]]} ", unaccented(text))
    return [word[:LONGEST_WORD] for word in _WORD.findall(text)]


def word_set(text: str) -> frozenset[str]:
    """A set written as running text, so that a long list stays short on the page."""
    return frozenset(text.split())
