"""Text -> words -> terms, which is all that Pagefind ever sees.

js/search/terms.js does the same to a query, by the rules that `RULES` hands it. Left to itself,
Pagefind takes every word for a prefix (AI finds "aim"), cuts an unknown word short until something
matches, and cannot find Łukasz, a word after a dash, or Chinese inside a sentence.
"""

from functools import lru_cache
from typing import Literal

from papershelf.language.stems import STEM_RULES, stem
from papershelf.language.stop_words import STOP_WORDS
from papershelf.language.words import LETTERS, LONGEST_WORD, SYMBOL, SYMBOLS, UNSPACED, words

BOUNDARY = "ª0"
"""The term that follows a paper's title, and its authors."""

_LONGEST_KEY = 120

RULES = {
    "stopWords": sorted(STOP_WORDS),
    "letters": LETTERS,
    "symbols": SYMBOLS,
    "symbol": SYMBOL,
    "unspaced": UNSPACED,
    "longestWord": LONGEST_WORD,
    "longestKey": _LONGEST_KEY,
    "steps": STEM_RULES,
}

KeyKind = Literal["t", "n", "m", "a"]
"""A whole title, the name before a title's colon, a method that an abstract names, an author."""


def term(word: str) -> str:
    return _closed(stem(word))


def terms_of(text: str) -> str:
    """The terms of a text, with spaces between."""
    return " ".join(filter(None, map(_terms_of_run, text.split())))


@lru_cache(maxsize=1 << 17)
def _terms_of_run(run: str) -> str:
    """A million runs between spaces have few different ones."""
    return " ".join([term(word) for word in words(run) if word not in STOP_WORDS])


def key(kind: KeyKind, whole: list[str]) -> str:
    """A term that stands for exactly these words. It sorts next to the first, so it costs no download."""
    return _closed(f"{''.join(whole)[:_LONGEST_KEY]}ª{kind}")


def _closed(text: str) -> str:
    """With a closing 0 and no other, no term is a prefix of another. No word holds º or ª."""
    return text.replace("0", "º") + "0"
