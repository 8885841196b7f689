"""How likely each word of an abstract is to be in its real title: a logistic model of a few plain features."""

import math
import re

from papershelf.derive.headlines import lexicon
from papershelf.derive.headlines.abstract import Abstract

WEIGHTS = {
    "constant": -5.40,
    "worth": 0.48,
    "repetition": 1.27,
    "lateness": -1.27,
    "in first sentence": 0.35,
    "in key sentence": 0.94,
    "in last sentence": 0.29,
    "in a defined term": 0.30,
    "in the name": 1.04,
}
"""Fitted by benchmarks/fit_salience.py."""

_WORD = re.compile(r"[^\W_]+")
_SEPARATORS = str.maketrans(dict.fromkeys('-–—/(),.:;“”"', " "))
_STEM_LENGTH = 6
_LINK_WORDS = frozenset(
    "a an and are as at be by can do does for from how in into is it its not of on or over that the their through to"
    " under using via what when where which while why with without".split()
)


def content_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word not in _LINK_WORDS]


def stem(word: str) -> str:
    return word[:_STEM_LENGTH]


class Salience:
    def __init__(self, abstract: Abstract) -> None:
        def spelled(sentence: str) -> str:
            return _searchable(sentence, *(long for short, long in forms.items() if short in sentence))

        forms = {short.removesuffix("s"): long for short, long in abstract.long_forms.items()}
        # Each use of an abbreviation repeats the words that it stands for.
        repeats = (f"{long} " * min(abstract.text.count(short) - 1, 6) for short, long in forms.items())
        self._text = _searchable(abstract.text, *repeats)
        self._length = len(abstract.text)
        self._places = (
            spelled(abstract.sentences[0]),
            spelled(abstract.sentences[abstract.key]),
            spelled(abstract.sentences[-1]),
            _searchable(*forms.values()),
            spelled(abstract.name),
        )

    def features(self, word: str) -> list[float]:
        """In the order of WEIGHTS."""
        needle = f" {stem(word)}" if len(word) >= _STEM_LENGTH else f" {word} "
        first = self._text.find(needle)
        return [
            1.0,
            lexicon.worth(word),
            math.log(self._text.count(needle) or 1),
            min(first / self._length, 1.0) if first >= 0 else 0.5,
            *[needle in place for place in self._places],
        ]

    def chance(self, word: str) -> float:
        odds = sum(map(float.__mul__, WEIGHTS.values(), map(float, self.features(word))))
        return 1 / (1 + math.exp(-odds))


def _searchable(*texts: str) -> str:
    return f" {' '.join(texts)} ".lower().translate(_SEPARATORS)
