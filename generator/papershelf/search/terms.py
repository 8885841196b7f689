"""Text -> words -> terms, which is all that Pagefind ever sees.

scripts/search/terms.js does the same to a query, by the rules that `rules` hands it. Left to itself, Pagefind
takes every word for a prefix (AI finds "aim"), cuts an unknown word short until something matches, and cannot
find Łukasz, a word after a dash, or Chinese inside a sentence.
"""

import re
from collections.abc import Iterable
from functools import cache

from opencc import OpenCC

from papershelf.text import words as plain
from papershelf.text.stems import STEM_RULES, stem
from papershelf.text.stop_words import STOP_WORDS

_STRAY_CHARACTERS = 20
_HAN = range(0x3400, 0xA000)
_ANY_HAN = re.compile(f"[{chr(_HAN[0])}-{chr(_HAN[-1])}]")
_HYPHENATED = re.compile(r"(?<!\w)\w+(?:[-‐‑–]\w+)+")


def rules(text: str) -> dict[str, object]:
    """`TermRules` in scripts/search/terms.js, for a catalogue that has this text."""
    written = set(_ANY_HAN.findall(text))
    known = set(map(_simplified, written))
    # Going through all characters takes a while, which a stray name or two does not justify.
    typed = map(chr, _HAN) if len(written) > _STRAY_CHARACTERS else sorted(written)
    simple = {each: to for each in typed if (to := _simplified(each)) != each and to in known}
    return {
        "stopWords": sorted(STOP_WORDS),
        "letters": plain.LETTERS | simple,
        "symbols": plain.SYMBOLS,
        "symbol": plain.SYMBOL,
        "unspaced": plain.UNSPACED,
        "longestWord": plain.LONGEST_WORD,
        "britishA": plain.BRITISH_A,
        "steps": STEM_RULES,
    }


def has_han(text: str) -> bool:
    return not text.isascii() and _ANY_HAN.search(text) is not None


@cache
def words(text: str) -> tuple[str, ...]:
    """With traditional Chinese characters made simple, so that either kind finds both."""
    return tuple(
        plain.words(_ANY_HAN.sub(lambda found: _simplified(found[0]), text) if has_han(text) else text)
    )


@cache
def _simplified(character: str) -> str:
    """Each character is converted alone, as the browser will do it."""
    return str(_converter().convert(character))


@cache
def _converter() -> OpenCC:
    return OpenCC("t2s")


@cache
def term(word: str) -> str:
    """Pagefind takes every term for a prefix. With a closing 0, and º for any other, none starts another.

    A stop word also opens with a 0. That files the stop words together, where only a phrase loads them.
    """
    return f"0{word}0" if word in STOP_WORDS else stem(word).replace("0", "º") + "0"


def name_term(word: str) -> str:
    """For a word of an author's name, which is not stemmed: Williams is not William."""
    return "00" + word.replace("0", "º") + "0"


def runs(text: str) -> list[str]:
    """The pieces between spaces and common punctuation. A million of them have few different ones."""
    for mark in ",.;:()":
        text = text.replace(mark, " ")
    return text.split()


def terms_of(text: str) -> str:
    """The terms of a text, with spaces between."""
    return terms_of_runs(runs(text))


def terms_of_runs(among: Iterable[str]) -> str:
    return " ".join(filter(None, map(_terms_of_run, among)))


@cache
def _terms_of_run(run: str) -> str:
    return " ".join(map(term, words(run)))


@cache
def compounds(run: str) -> list[tuple[str, ...]]:
    """The words of each hyphenated term in a run."""
    if "-" not in run and run.isascii():
        return []
    return [compound for each in _HYPHENATED.findall(run) if len(compound := words(each)) > 1]
