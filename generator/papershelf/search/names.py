"""Which papers a whole title, author or method names (scripts/search/names.js).

These are kept out of Pagefind, where they would be most of the words, and each search goes through all words.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator

from papershelf.search import terms
from papershelf.search.documents import Author, Document
from papershelf.site.packing import file_of, packed_json

_LONGEST = 120
_FILED_BY = 5
"""Letters. From then on, a name that is being typed needs no other file."""
_SPELLINGS = 0x10000
_KEYS_PER_FILE = 300
_MOST_FILES = 256
_NAME_WORDS = 4
_COINED = re.compile(
    r" (?:propose|introduce|present|develop|call it|called|named|dubbed|termed) "
    r"(?:([A-Z][\w+-]{1,30})(?=[,:.]| \()|(?:[A-Z][\w-]{0,30} (?:[a-z]{1,4} )?){2,9}\(([A-Z][\w+-]{1,30})\))"
)


def keys_of(paper: Document) -> Iterator[str]:
    """By kind: title (t), the name before its colon (n), a method (m), author (a), author's initial (i)."""
    yield _key("t", paper.title, paper.title)
    name, colon, _ = paper.title.partition(":")
    if colon and len(name.split()) <= _NAME_WORDS:
        yield _key("n", name)
    elif coined := _COINED.search(paper.abstract):
        yield _key("m", coined[1] or coined[2])
    for author in paper.authors:
        yield _key("a", written_name(author), author.name)
        first, space, _ = author.given.partition(" ")
        if space or author.suffix:
            yield _key("a", f"{first} {author.family}")
        if initial := "".join(terms.words(first))[:1]:
            yield _key("i", f"{author.family} {initial}")


def written_name(author: Author) -> str:
    """A name in Chinese characters starts with the family name."""
    return author.family + author.given if terms.has_han(author.family) else author.name


def _key(kind: str, text: str, spelling: str = "") -> str:
    """It ends in a checksum of `spelling`, which tells José from Jose."""
    written = unicodedata.normalize("NFC", spelling).lower().encode(errors="replace").decode()
    checksum = f"{file_of(written, _SPELLINGS):04x}" if spelling else ""
    return f"{''.join(map(''.join, map(terms.words, text.split())))[:_LONGEST]}:{kind}{checksum}"


def name_files(keys: Iterable[str]) -> list[bytes]:
    """`keys` has those of each paper, with spaces between. A file lists some keys, each with its rows."""
    rows: defaultdict[str, list[int]] = defaultdict(list)
    for row, own in enumerate(keys):
        for each in own.split():
            rows[each].append(row)
    files: list[dict[str, list[int]]] = [{} for _ in range(min(_MOST_FILES, len(rows) // _KEYS_PER_FILE + 1))]
    for each in sorted(rows):
        files[file_of(each.partition(":")[0][:_FILED_BY], len(files))][each] = rows[each]
    return list(map(packed_json, files))
