"""Which papers a whole title, author or method names (js/search/names.js).

These are kept out of Pagefind, where they would be most of the words, and each search goes through all words.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from papershelf.search import terms
from papershelf.site.packing import file_of, packed_json

_LONGEST = 120
_FILED_BY = 5
"""Letters. From then on, a name that is being typed needs no other file."""
_SPELLINGS = 0x10000
_KEYS_PER_FILE = 300
_MOST_FILES = 256


def key(kind: str, text: str, spelling: str = "") -> str:
    """It ends in a checksum of `spelling`, which tells José from Jose."""
    written = unicodedata.normalize("NFC", spelling).lower().encode(errors="replace").decode()
    checksum = f"{file_of(written, _SPELLINGS):04x}" if spelling else ""
    return f"{''.join(terms.words(text))[:_LONGEST]}:{kind}{checksum}"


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
