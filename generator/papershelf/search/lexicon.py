"""The catalogue's words, for completing and correcting a query (js/search/lexicon.js).

Words are filed twice, by their first two letters and by their last two: one slip leaves one of
the pairs whole, so two small files hold every correction.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from papershelf.search.glossary import Abbreviation

_WORDS_PER_FILE = 1500
_MOST_FILES = 96
_SHORTEST_CORRECTION = 4


def file_count(word_counts: Mapping[str, int]) -> int:
    return min(_MOST_FILES, len(word_counts) // _WORDS_PER_FILE + 1)


def lexicon_files(
    word_counts: Mapping[str, int], abbreviations: Sequence[Abbreviation]
) -> Iterator[tuple[str, object]]:
    """Each file's name and value. `levels[n]` holds the words that occur about 2**n times."""
    count = file_count(word_counts)

    @cache
    def file_of(pair: str) -> int:
        return zlib.crc32(pair.encode()) % count

    levels = max(word_counts.values(), default=0).bit_length()
    starts: list[list[list[str]]] = [[[] for _ in range(levels)] for _ in range(count)]
    ends: list[list[list[str]]] = [[[] for _ in range(levels)] for _ in range(count)]
    for word in sorted(word_counts):
        level = word_counts[word].bit_length() - 1
        starts[file_of(word[:2])][level].append(word)
        if len(word) >= _SHORTEST_CORRECTION:
            ends[file_of(word[-2:])][level].append(word)

    filed: list[list[Abbreviation]] = [[] for _ in range(count)]
    for entry in abbreviations:
        for number in {file_of(entry.short[:2]), file_of(entry.long.split()[0][:2])}:
            filed[number].append(entry)

    for number in range(count):
        yield (
            f"start-{number}",
            {"levels": list(map(" ".join, starts[number])), "abbreviations": filed[number]},
        )
        yield f"end-{number}", {"levels": list(map(" ".join, ends[number])), "abbreviations": []}
