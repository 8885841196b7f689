"""How likely each word of an abstract is to be in its real title: a small logistic model."""

import math
import re
from operator import mul

from papershelf.analyse.headlines import dictionary
from papershelf.analyse.headlines.abstract import Abstract
from papershelf.analyse.word_lists import listed

WEIGHTS = {
    "constant": -5.40,
    "worth": 0.48,
    "repetition": 1.28,
    "lateness": -1.27,
    "in first sentence": 0.35,
    "in key sentence": 0.93,
    "in last sentence": 0.29,
    "in a defined term": 0.29,
    "in the name": 1.04,
}
"""Fitted by benchmarks/fit_salience.py."""

_WORD = re.compile(r"[^\W_]+")
_SEPARATORS = "-–—/(),.:;“”"
_MOST_REPEATS = 6
_STEM_LENGTH = 6
_LINK_WORDS = listed("link_words")


def content_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word not in _LINK_WORDS]


def stem(word: str) -> str:
    return word[:_STEM_LENGTH]


class Salience:
    def __init__(self, abstract: Abstract) -> None:
        def spelled(sentence: str) -> str:
            return _searchable(sentence, *[long for short, long in forms.items() if short in sentence])

        forms = {short.removesuffix("s"): long for short, long in abstract.long_forms.items()}
        # Each use of an abbreviation repeats the words that it stands for.
        repeats = [
            f"{long} " * min(abstract.text.count(short) - 1, _MOST_REPEATS) for short, long in forms.items()
        ]
        self._text = _searchable(abstract.text, *repeats)
        self._length = len(abstract.text) or 1
        self._first = spelled(abstract.sentences[0])
        self._key = spelled(abstract.sentences[abstract.key])
        self._last = spelled(abstract.sentences[-1])
        self._defined = _searchable(*forms.values())
        self._name = spelled(abstract.name)

    def features(self, word: str) -> tuple[float, ...]:
        """In the order of WEIGHTS."""
        needle = f" {word[:_STEM_LENGTH]}" if len(word) >= _STEM_LENGTH else f" {word} "
        first = self._text.find(needle)
        return (
            1.0,
            dictionary.worth(word),
            math.log(self._text.count(needle, max(first, 0)) or 1),
            min(first / self._length, 1.0) if first >= 0 else 0.5,
            needle in self._first,
            needle in self._key,
            needle in self._last,
            needle in self._defined,
            needle in self._name,
        )

    def chance(self, word: str) -> float:
        return 1 / (1 + math.exp(-sum(map(mul, WEIGHTS.values(), self.features(word)))))


def _searchable(*texts: str) -> str:
    """With a space on each side of every word. For text beyond ASCII, `replace` far outruns `translate`."""
    text = f" {' '.join(texts)} ".lower()
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    return text
