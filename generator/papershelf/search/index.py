"""The files under pagefind/, built while the pages are written.

`manifest.js` names all the others, and each of those has a hash of its content in its name. So an open page
gets the files of one build or none.
"""

import math
import threading
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from papershelf.cache import Cache
from papershelf.config import Config
from papershelf.digests import digest
from papershelf.file import File
from papershelf.model import Catalogue
from papershelf.pages.data import ids_digest
from papershelf.pages.data.packing import packed_bytes, packed_json
from papershelf.search import pagefind, terms
from papershelf.search.documents import Document, document_of, term_pages
from papershelf.search.everyday import Dictionary, dictionary_of
from papershelf.search.lexicon import Lexicon, lexicon_of
from papershelf.search.vectors import vector_file

PAPERS_PER_PART = 8000
"""An edit indexes only its own part again, but each word of a query loads a file from every part."""

_FOLDER = "pagefind"
_HASH_LENGTH = 8


@contextmanager
def indexing(
    catalogue: Catalogue,
    config: Config,
    cache: Cache,
    scratch: Path,
    stop: threading.Event | None = None,
    pages: Sequence[tuple[str, str, str]] = (),
) -> Iterator[Callable[[], list[File]]]:
    """Starts Pagefind, and gives a function that waits for the index and returns its files.

    Leaving the block, or setting `stop`, ends Pagefind if it still runs. `pages` has the route, title and
    plain text of each of the curator's own pages.
    """
    papers = sorted(catalogue.papers, key=lambda paper: paper.id)
    documents = [document_of(paper, catalogue.fields) for paper in papers]
    parts = [documents[start:end] for start, end in _part_bounds([paper.id for paper in papers])]
    left = threading.Event()

    def stopped() -> bool:
        return left.is_set() or bool(stop and stop.is_set())

    def files() -> list[File]:
        language = config.language.lower().partition("-")[0]
        text = digest(documents, language)
        dictionary = cache.remember(
            "search-dictionary", language, Dictionary, lambda: dictionary_of(language)
        )
        lexicon = cache.remember(
            "search-words", text, Lexicon, lambda: lexicon_of(documents, language, dictionary)
        )
        vectors = cache.remember("search-vectors", text, bytes, lambda: vector_file(documents))
        own = [(route, title, terms.terms_of(f"{title} {body}")) for route, title, body in pages]
        folder = _Folder()
        # `Manifest` in js/search/engine.js describes this.
        manifest = {
            "idsDigest": ids_digest(papers),
            "english": language == "en",
            "rules": lexicon.rules,
            "words": {
                kind: [folder.add(f"words/{kind}", content) for content in contents]
                for kind, contents in (
                    ("start", lexicon.start),
                    ("end", lexicon.end),
                    ("common", lexicon.common),
                )
            },
            "vectors": folder.add("vectors", vectors),
            "pages": folder.add("pages", packed_json(own)) if own else "",
            "parts": [
                folder.add_part(number, len(parts[number]), bundle()) for number, bundle in enumerate(bundles)
            ],
        }
        folder.contents["manifest.js"] = packed_json(manifest)
        return [File.of(f"{_FOLDER}/{name}", content) for name, content in folder.contents.items()]

    # One part at a time, because Pagefind needs about 100 KB of memory for each paper.
    with ThreadPoolExecutor(1) as queue:
        try:
            bundles = [
                _start(part, scratch / f"search-{number}", cache, queue, stopped)
                for number, part in enumerate(parts)
            ]
            yield files
        finally:
            left.set()
            queue.shutdown(cancel_futures=True)


def _part_bounds(ids: Sequence[str]) -> list[tuple[int, int]]:
    """Ids are hashes, so cutting their range evenly gives even parts, and a new paper changes only one."""
    count = math.ceil(len(ids) / PAPERS_PER_PART)
    cuts = [bisect_left(ids, f"{0x10000 * number // count:04x}") for number in range(1, count)]
    return list(pairwise(sorted({0, *cuts, len(ids)})))


def _start(
    part: Sequence[Document], folder: Path, cache: Cache, queue: Executor, stopped: Callable[[], bool]
) -> Callable[[], pagefind.Bundle]:
    """Gives a function that waits for the part's index."""
    key = digest(part)
    if cached := cache.get(folder.name, key, pagefind.Bundle):
        return lambda: cached
    # The queue's thread only waits for Pagefind. Writing there, it would wait for the interpreter lock
    # after every file.
    pagefind.write_pages(term_pages(part), folder)
    running = queue.submit(pagefind.run, folder, stopped)

    def finish() -> pagefind.Bundle:
        running.result()
        cache.put(folder.name, key, bundle := pagefind.read_bundle(folder))
        return bundle

    return finish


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
