"""The files under pagefind/, as the worker makes them.

`manifest.js` names all the others, and each of those has a hash of its content in its name. So an open page
gets the files of one build or none.
"""

import shutil
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

from papershelf.search import pagefind, terms
from papershelf.search.documents import Document, Indexed, indexed, term_page
from papershelf.search.everyday import Dictionary, dictionary_of
from papershelf.search.lexicon import Lexicon, lexicon_of
from papershelf.site.packing import packed_bytes, packed_json
from papershelf.support.cache import Cache
from papershelf.support.digests import digest

_HASH_LENGTH = 8


def prepare(language: str, cache: Cache) -> None:
    """Load what `contents_of` will need."""
    import_module("papershelf.search.vectors")
    _dictionary(language, cache)


def contents_of(
    documents: Sequence[Document],
    parts: Sequence[slice],
    pages: Sequence[tuple[str, str, str]],
    ids_digest: str,
    language: str,
    cache: Cache,
    scratch: Path,
) -> dict[str, bytes]:
    """By name. Pagefind indexes each part of the documents on its own."""
    # Not at the top, because the main process imports this module and can do without scipy.
    from papershelf.search.vectors import vector_file

    papers = cache.remember_each("search-terms", documents, Indexed, lambda new: list(map(indexed, new)))
    # One part at a time, because Pagefind needs about 100 KB of memory for each paper.
    queue = ThreadPoolExecutor(1)
    bundles = [
        _start(papers[part], scratch / f"search-{number}", cache, queue) for number, part in enumerate(parts)
    ]

    text = digest(documents, language)
    lexicon = cache.remember(
        "search-words",
        text,
        Lexicon,
        lambda: lexicon_of(documents, papers, language, _dictionary(language, cache)),
    )
    vectors = cache.remember("search-vectors", text, bytes, lambda: vector_file(papers))
    own = [(route, title, terms.terms_of(f"{title} {body}")) for route, title, body in pages]
    folder = _Folder()
    # `Manifest` in js/search/engine.js describes this.
    manifest = {
        "idsDigest": ids_digest,
        "english": language == "en",
        "rules": lexicon.rules,
        "words": {
            kind: [folder.add(f"words/{kind}", content) for content in contents]
            for kind, contents in lexicon.files.items()
        },
        "vectors": folder.add("vectors", vectors),
        "pages": folder.add("pages", packed_json(own)) if own else "",
        "parts": [
            folder.add_part(number, len(papers[parts[number]]), bundle())
            for number, bundle in enumerate(bundles)
        ],
    }
    return {**folder.contents, "manifest.js": packed_json(manifest)}


def _dictionary(language: str, cache: Cache) -> Dictionary:
    return cache.remember("search-dictionary", language, Dictionary, lambda: dictionary_of(language))


def _start(
    part: Sequence[Indexed], folder: Path, cache: Cache, queue: Executor
) -> Callable[[], pagefind.Bundle]:
    """Gives a function that waits for the part's index."""
    key = digest(part)
    if cached := cache.get(folder.name, key, pagefind.Bundle):
        return lambda: cached
    # The queue's thread only waits for Pagefind. Writing there, it would wait for the interpreter lock
    # after every file.
    pagefind.write_pages([term_page(row, paper) for row, paper in enumerate(part)], folder)
    running = queue.submit(pagefind.run, folder)

    def finish() -> pagefind.Bundle:
        running.result()
        cache.put(folder.name, key, bundle := pagefind.read_bundle(folder))
        # The main process would clear this away too, but only after all its other work.
        shutil.rmtree(folder, ignore_errors=True)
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
