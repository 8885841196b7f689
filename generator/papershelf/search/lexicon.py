"""The catalogue's words, for completing and correcting a query (js/search/lexicon.js).

Words are filed twice, by their first two letters and by their last two: one slip leaves one of
the pairs whole, so two small files hold every correction.
"""

import zlib
from collections import Counter
from collections.abc import Sequence
from functools import cache

from papershelf.language.words import words
from papershelf.pages.data.packing import packed_json
from papershelf.search.documents import Document
from papershelf.search.glossary import Abbreviation, abbreviations

Lexicon = dict[str, list[bytes]]
"""The contents of the files, under "start" and "end"."""

_WORDS_PER_FILE = 1500
_MOST_FILES = 96
_SHORTEST_CORRECTION = 4


def lexicon_of(documents: Sequence[Document]) -> Lexicon:
    """In a file, `levels[n]` holds the words that occur about 2**n times."""
    word_counts = _count_words(documents)
    count = min(_MOST_FILES, len(word_counts) // _WORDS_PER_FILE + 1)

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
    for entry in abbreviations([document.abstract for document in documents], word_counts):
        for number in {file_of(entry.short[:2]), file_of(entry.long.split()[0][:2])}:
            filed[number].append(entry)

    return {
        "start": [_file(levels, entries) for levels, entries in zip(starts, filed, strict=True)],
        "end": [_file(levels, []) for levels in ends],
    }


def _file(levels: list[list[str]], entries: list[Abbreviation]) -> bytes:
    return packed_json({"levels": list(map(" ".join, levels)), "abbreviations": entries})


def _count_words(documents: Sequence[Document]) -> Counter[str]:
    runs: Counter[str] = Counter()
    for document in documents:
        runs.update(" ".join([document.title, *document.names, document.abstract, *document.details]).split())
    counts: Counter[str] = Counter()
    for run, count in runs.items():
        for word in words(run):
            counts[word] += count
    return counts
