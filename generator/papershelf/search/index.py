"""The files under pagefind/.

`manifest.js` names all the others, and each of those has a hash of its content in its name. So an open page
gets the files of one build or none.
"""

import shutil
import zlib
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from papershelf.search import pagefind, terms
from papershelf.search.documents import DescribedTopic, Document
from papershelf.search.glossary import definitions
from papershelf.search.lexicon import lexicon_of
from papershelf.search.names import keys_of, name_files
from papershelf.search.term_pages import term_page
from papershelf.site.packing import packed_bytes, packed_json
from papershelf.support.digests import digest

_HASH_LENGTH = 8
_GZIP_WINDOW = 31


@dataclass(frozen=True, slots=True)
class IndexedPart:
    """All that follows from one part of the documents alone."""

    bundle: pagefind.Bundle
    runs: dict[str, int]
    """How often each piece of text between spaces occurs."""
    names: dict[str, int]
    """How often each word of the authors' names occurs."""
    ends: list[tuple[int, int]]
    """For each paper, the positions at which its title and its abstract end."""
    name_keys: list[str]
    """For each paper, with spaces between."""
    definitions: list[list[tuple[str, str]]]
    """For each paper, the abbreviations that it defines."""


def index_part(papers: Sequence[Document], scratch: Path) -> IndexedPart:
    """`scratch` is a folder that does not exist yet, and is gone again afterwards."""
    runs: Counter[str] = Counter()
    names: Counter[str] = Counter()
    pages = [term_page(row, paper, runs, names) for row, paper in enumerate(papers)]
    pagefind.write_pages([page.html for page in pages], scratch)
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(pagefind.run, scratch)
        name_keys = [" ".join(keys_of(paper)) for paper in papers]
        defined = [definitions(paper.abstract) for paper in papers]
        running.result()
    bundle = pagefind.read_bundle(scratch)
    shutil.rmtree(scratch, ignore_errors=True)
    ends = [(page.title_end, page.text_end) for page in pages]
    return IndexedPart(bundle, dict(runs), dict(names), ends, name_keys, defined)


def index_files(
    parts: Sequence[IndexedPart],
    vectors: bytes,
    topics: Sequence[DescribedTopic],
    pages: Sequence[tuple[str, str, str]],
    ids_digest: str,
    language: str,
) -> dict[str, bytes]:
    """By route. `pages` has the route, title and plain text of each of the curator's own pages."""
    language = language.lower().partition("-")[0]
    runs: Counter[str] = Counter()
    names: Counter[str] = Counter()
    for part in parts:
        runs.update(part.runs)
        names.update(part.names)
    ends = [each for part in parts for each in part.ends]
    lengths = {"title": [title for title, _ in ends], "text": [text for _, text in ends]}
    lexicon = lexicon_of(runs, names, [each for part in parts for each in part.definitions], language)
    words = lexicon.files | {"names": name_files(keys for part in parts for keys in part.name_keys)}
    own = [(route, title, terms.terms_of(f"{title} {body}")) for route, title, body in pages]
    packer = zlib.compressobj(wbits=_GZIP_WINDOW, strategy=zlib.Z_HUFFMAN_ONLY)
    folder = _Folder()
    # `Manifest` in scripts/search/engine.js describes this.
    manifest = {
        "idsDigest": ids_digest,
        "english": language == "en",
        "rules": lexicon.rules,
        "words": {
            kind: [folder.add(f"words/{kind}", content) for content in contents]
            for kind, contents in words.items()
        },
        "lengths": folder.add("lengths", packed_json(lengths)),
        "topics": folder.add("topics", packed_json(topics)),
        "vectors": folder.add("vectors", packed_bytes(packer.compress(vectors) + packer.flush())),
        "pages": folder.add("pages", packed_json(own)) if own else "",
        "parts": [
            folder.add_part(number, len(part.name_keys), part.bundle) for number, part in enumerate(parts)
        ],
    }
    contents = folder.contents | {"manifest.js": packed_json(manifest)}
    return {f"pagefind/{name}": content for name, content in contents.items()}


class _Folder:
    """The contents of pagefind/, by name."""

    def __init__(self) -> None:
        self.contents = {"LICENSE.txt": pagefind.LICENSE.encode()}

    def add(self, name: str, content: bytes) -> str:
        """Gives the hash that completes the name."""
        code = digest(content)[:_HASH_LENGTH]
        self.contents[f"{name}-{code}.js"] = content
        return code

    def add_part(self, number: int, count: int, bundle: pagefind.Bundle) -> dict[str, object]:
        self.contents |= {f"{number}/{name}.js": packed_bytes(chunk) for name, chunk in bundle.chunks.items()}
        return {
            "count": count,
            "entry": bundle.entry,
            "script": self.add("pagefind", bundle.script.encode()),
            "wasm": self.add("wasm", packed_bytes(bundle.wasm)),
            "table": self.add("table", packed_bytes(bundle.table)),
        }
