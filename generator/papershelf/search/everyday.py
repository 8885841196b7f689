"""A language's words apart from the catalogue: which are real, and which are everyday talk."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from papershelf.site.packing import file_of
from papershelf.text.stems import stem
from papershelf.text.words import fold

_WORDS = 50_000
_FILES = 32
_SPOKEN_OFTEN = 3e-4
_FAR_MORE = 3


@dataclass(frozen=True, slots=True)
class Dictionary:
    files: list[str]
    """The words of each, with spaces between. One that no paper has is no typo: "poker" is not "power"."""
    spoken: dict[str, float]
    """The stems that are commonest in speech, and their shares of it."""


@cache
def dictionary_of(language: str) -> Dictionary:
    """From pyspellchecker, whose counts are of film subtitles."""
    from spellchecker import SpellChecker

    known = language in SpellChecker.languages()
    counts = SpellChecker(language).word_frequency.dictionary if known else {}
    total, ranked = sum(counts.values()), sorted(counts, key=counts.__getitem__, reverse=True)[:_WORDS]
    often = takewhile(lambda word: counts[word] > _SPOKEN_OFTEN * total, ranked)
    spoken = {stem(fold(word)): counts[word] / total for word in reversed([*often]) if word.isalpha()}
    by_file: list[list[str]] = [[] for _ in range(_FILES)]
    for word in sorted(set(map(fold, filter(str.isalpha, ranked)))):
        by_file[file_of(word, _FILES)].append(word)
    return Dictionary(list(map(" ".join, by_file)), spoken)


def small_talk(dictionary: Dictionary, stems: Counter[str]) -> list[str]:
    """The stems that people say far more often than these papers write them: want, tell, really.

    Being rare in the papers, they would otherwise decide a question's answer.
    """
    total = stems.total()
    return [each for each, share in dictionary.spoken.items() if 0 < _FAR_MORE * stems[each] < share * total]
