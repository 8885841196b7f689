"""Which language each paper is in, and so which of its words are stop words."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from stop_words import LANGUAGE_MAPPING, get_stop_words  # type: ignore[import-untyped]

from papershelf.analyse.collection.arrays import Flags, summed
from papershelf.analyse.collection.tokens import Tokens
from papershelf.text.stems import base_form
from papershelf.text.stop_words import STOP_WORDS

ENGLISH = "en"


@dataclass(frozen=True, slots=True)
class Languages:
    main: str
    """The code of the language that most papers are in."""
    is_stop_word: Flags
    """For each token of a paper that is not in English, whether it is a stop word there.

    Chinese and Japanese are left out: their listed characters are also parts of words.
    """


def languages_of(tokens: Tokens) -> Languages:
    """A paper is in the language whose stop words it uses most. A short one goes with the collection."""
    lists = _stop_words()
    is_listed = np.zeros((len(tokens.words), len(lists)), np.float32)
    for column, listed in enumerate(lists.values()):
        numbers = map(tokens.words.get, listed)
        is_listed[[number for number in numbers if number], column] = 1
    # A lone letter or digit is as likely to come from a formula.
    is_telling = np.array([len(word) > 1 or not word.isascii() for word in tokens.words])
    used = is_listed.any(axis=1) & is_telling
    at = np.flatnonzero(used[tokens.word])
    shape = (tokens.paper_count, len(tokens.words))
    counts = summed(tokens.paper[at], tokens.word[at], np.ones(len(at)), shape) @ is_listed
    language = (counts + 2 * (counts.sum(axis=0).argmax() == np.arange(len(lists)))).argmax(axis=1)
    is_stop_word = np.zeros(len(tokens.word), bool)
    is_spaced = np.array([code not in (ENGLISH, "zh", "ja") for code in lists])
    foreign = np.flatnonzero(is_spaced[language][tokens.paper])
    is_stop_word[foreign] = is_listed[tokens.word[foreign], language[tokens.paper[foreign]]]
    return Languages(list(lists)[np.bincount(language).argmax()], is_stop_word)


@cache
def _stop_words() -> dict[str, list[str]]:
    """By language, in the form that tokens have."""
    # The library's English list also holds words such as "computer" and "test", so ours stands in for it.
    lists = {ENGLISH: list(STOP_WORDS)}
    lists |= {code: get_stop_words(code) for code in sorted(LANGUAGE_MAPPING) if code != ENGLISH}
    return {code: list(map(base_form, words)) for code, words in lists.items()}
