"""The catalogue's words, for widening, completing and correcting a query (scripts/search/lexicon.js).

Words are filed twice, by their first two letters and by their last two: one typo leaves one of the pairs
whole, so two small files hold every correction.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from papershelf.search import terms
from papershelf.search.everyday import dictionary_of, small_talk
from papershelf.search.glossary import abbreviations
from papershelf.site.packing import file_of, packed_json
from papershelf.text.stems import snowball, stem
from papershelf.text.stop_words import EMPTY_WORDS, STOP_WORDS
from papershelf.text.words import fold

_WORDS_PER_FILE = 600
_MOST_FILES = 96
_SHORTEST_CORRECTION = 4
_SHORT_PART = 2
_RARELY_HYPHENATED = 50
_ASCII_SEPARATOR = re.compile(r"[^a-z\x80-\U0010ffff]+")


@dataclass(frozen=True, slots=True)
class Lexicon:
    files: dict[str, list[bytes]]
    """Of the words by their `start` and by their `end`, and the dictionary's `common` ones."""
    rules: dict[str, Any]


def lexicon_of(
    runs: Mapping[str, int],
    names: Mapping[str, int],
    definitions: Sequence[list[tuple[str, str]]],
    language: str,
) -> Lexicon:
    """`runs` counts the pieces of text between spaces, and `names` the words of authors' names.

    `definitions` has each paper's abbreviations. `WordFile` in scripts/search/lexicon.js describes the files.
    """
    dictionary = dictionary_of(language)
    counts: Counter[str] = Counter()
    stems: Counter[str] = Counter()
    for run, count in runs.items():
        for word in terms.words(run):
            counts[word] += count
    for word, count in counts.items():
        stems[stem(word)] += count

    size = min(_MOST_FILES, (len(counts) + len(names)) // _WORDS_PER_FILE + 1)
    starts: list[dict[str, Any]] = [
        {"abbreviations": [], "compounds": [], "families": []} for _ in range(size)
    ]
    ends: list[dict[str, Any]] = [{} for _ in range(size)]
    for kind, uses in (("levels", counts), ("nameLevels", names)):
        for file in (*starts, *ends):
            file[kind] = defaultdict(str)
        for word in sorted(uses):
            level = str(uses[word].bit_length() - 1)
            starts[file_of(word[:2], size)][kind][level] += f" {word}"
            if len(word) >= _SHORTEST_CORRECTION:
                ends[file_of(word[-2:], size)][kind][level] += f" {word}"

    def add(kind: str, entry: object, *under: str) -> None:
        for number in {file_of(word[:2], size) for word in under}:
            starts[number][kind].append(entry)

    for entry in abbreviations(definitions, counts):
        add("abbreviations", entry, entry.short, entry.long.split()[0])
    for compound in _compounds(runs, counts, stems):
        add("compounds", compound, "".join(compound))
    for root, family in _families(runs, counts, language):
        add("families", [root, *family], *family)

    empty = {*(stem(word) for word in EMPTY_WORDS if word in counts), *small_talk(dictionary, stems)}
    files: dict[str, Sequence[object]] = {"start": starts, "end": ends, "common": dictionary.files}
    packed = {kind: list(map(packed_json, contents)) for kind, contents in files.items()}
    return Lexicon(packed, {**terms.rules("".join([*runs, *names])), "emptyStems": sorted(empty)})


def _compounds(runs: Mapping[str, int], counts: Counter[str], stems: Counter[str]) -> list[tuple[str, ...]]:
    """The hyphenated terms that a reader may type as one word, such as fine-tuning and k-means."""
    uses: Counter[tuple[str, ...]] = Counter()
    for run in runs:
        for compound in terms.compounds(run):
            uses[compound] += runs[run]
            if len(compound) > 2:
                uses[compound[:2]] += runs[run]
    found: dict[str, tuple[str, ...]] = {}
    for compound, count in uses.most_common():
        joined = "".join(compound)
        is_typed_so = stem(joined) in stems or len(compound[0]) <= _SHORT_PART
        # A word that was once broken at the end of a line does not count: "net-work".
        if is_typed_so and count * _RARELY_HYPHENATED >= counts[joined]:
            found.setdefault(stem(joined), compound)
    return sorted(found.values())


def _families(
    runs: Mapping[str, int], counts: Counter[str], language: str
) -> Iterator[tuple[str, list[str]]]:
    """Each Snowball stem with its words, the commonest first. Words of one term are listed once."""
    if not (stem_word := snowball(language)):
        return
    # Snowball needs the accents.
    written = set(_ASCII_SEPARATOR.split(unicodedata.normalize("NFC", " ".join(runs).lower())))
    roots = {}
    for word in sorted({piece.strip("“”„«»‘’¿¡…") for run in written for piece in run.split("’")}):
        if (folded := fold(word)) in counts and folded not in STOP_WORDS:
            roots[folded] = fold(stem_word(word))
    families: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for word in sorted(roots, key=lambda word: (-counts[word], word)):
        families[roots[word]].setdefault(terms.term(word), word)
    for root, family in sorted(families.items()):
        if len(family) > 1 or language != "en":
            yield root, list(family.values())
