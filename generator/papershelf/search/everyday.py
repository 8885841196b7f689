"""A language's words apart from the catalogue: which are real, and which are everyday talk."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files

from papershelf.site.packing import file_of
from papershelf.text.stems import stem
from papershelf.text.words import unaccented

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


def dictionary_of(language: str) -> Dictionary:
    """From pyspellchecker, whose counts are of film subtitles."""
    from spellchecker import SpellChecker

    known = language in SpellChecker.languages()
    counts = Counter(SpellChecker(language).word_frequency.dictionary if known else {})
    common = [(unaccented(word), count) for word, count in counts.most_common()[:_WORDS] if word.isalpha()]
    total = counts.total()
    spoken = {stem(word): count / total for word, count in reversed(common) if count > _SPOKEN_OFTEN * total}
    by_file: list[list[str]] = [[] for _ in range(_FILES)]
    for word in sorted({word for word, _ in common}):
        by_file[file_of(word, _FILES)].append(word)
    return Dictionary(list(map(" ".join, by_file)), spoken)


def small_talk(dictionary: Dictionary, stems: Counter[str]) -> list[str]:
    """The stems that people say far more often than these papers write them: want, tell, really.

    Being rare in the papers, they would otherwise decide a question's answer.
    """
    total = stems.total()
    return [each for each, share in dictionary.spoken.items() if 0 < _FAR_MORE * stems[each] < share * total]


def technical_terms(stems: Counter[str]) -> Iterator[tuple[str, list[str]]]:
    """Each everyday word for which these papers have other terms, and those terms."""
    for line in files(__package__).joinpath("everyday_words.txt").read_text("utf-8").splitlines():
        everyday, _, technical = line.partition("#")[0].partition(": ")
        uses = {
            term: min(stems[stem(word)] for word in term.split()) for term in technical.split(", ") if term
        }
        for word in everyday.split():
            if preferred := [term for term in uses if uses[term] > _FAR_MORE * stems[stem(word)]]:
                yield word, preferred
