"""The one way to fold text and to split it into words. Paper ids alone have their own (id_words.py).

The browser splits a query the same way, from the tables here.
"""

import re
import unicodedata

UNSPACED = "\u0e01-\u0eff\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff\U00020000-\U0003ffff"
"""The scripts that put no spaces between words, as a character class."""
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
BRITISH_A = (
    "(?<=p)a(?=ed[io])|(?<=h)a(?=em[ao])|(?<=an|ch|uk|yc|ox)a(?=emi|esth)|(?<=pal|rch)a(?=eo)|(?<=gyn)a(?=ec)"
)
"""The letter that American spelling drops from "paediatric", "anaemia" and their like."""

_HAN, _HIRAGANA, _KATAKANA = "\u3400-\u9fff\uf900-\ufaff", "\u3040-\u309f", "\u30a0-\u30ff"
_WRITTEN_LETTERS = rf"[a-z]++|[^\W_{_HAN}{_HIRAGANA}{_KATAKANA}]++|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff]"
WRITTEN_WORD = rf"(?:{_WRITTEN_LETTERS})++(?:\+\+|#)?|[{_HAN}]|[{_HIRAGANA}]+|[{_KATAKANA}]+"
"""A pattern for a word that is to be shown again, with its marks. Each Chinese character stands as one."""
UNSPACED_LETTER = re.compile(f"[{_HAN}{_HIRAGANA}{_KATAKANA}]")

_LETTER_TABLE = str.maketrans(LETTERS)
_BRITISH_A = re.compile(BRITISH_A)
_SYMBOL = re.compile(SYMBOL)
_LETTER_MARK = re.compile("[\u0900-\u0eff\u3099\u309a]")
"""Marks that are no accents: the vowels of Indic scripts and Thai, and the voicing of kana."""
# A version number is a word of its own, so that "qwen" finds Qwen2.5 and "gpt 4" finds GPT4.
_WORD = re.compile(rf"[{UNSPACED}]|[a-z]{{3,{LONGEST_WORD}}}(?=[0-9])|[^\W_{UNSPACED}]+")


def fold(text: str) -> str:
    """In lower case, with plain letters for accented and Greek ones: "Łukasz" gives "lukasz"."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text).lower()
        kept = "".join([each for each in decomposed if not _is_mark(each) or _LETTER_MARK.match(each)])
        text = kept.translate(_LETTER_TABLE)
    text = text.lower()
    return _BRITISH_A.sub("", text) if "ae" in text else text


def words(text: str) -> list[str]:
    """The folded words of plain text, as search knows them.

    `C++`, `C#` and `A*` are words, a hyphen divides two, and so does each character of an unspaced script.
    No word has a mark, since Pagefind would take it for punctuation.
    """
    text = fold(text)
    if text.isascii() and text.isalpha():
        return [text[:LONGEST_WORD]]
    text = _SYMBOL.sub(lambda match: f" {SYMBOLS[match[0]]} ", _LETTER_MARK.sub(_letter_alone, text))
    return [word[:LONGEST_WORD] for word in _WORD.findall(text)]


def word_set(text: str) -> frozenset[str]:
    """A set written as running text, so that a long list stays short on the page."""
    return frozenset(text.split())


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def _letter_alone(found: re.Match[str]) -> str:
    return "" if _is_mark(found[0]) else found[0]
