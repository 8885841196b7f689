"""The search index, built in the background and only when the indexed text has changed."""

import hashlib
import shutil
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from papershelf import search
from papershelf.cache.store import Store
from papershelf.model import Paper


@contextmanager
def indexing(
    papers: Sequence[Paper], language: str, store: Store, program: str
) -> Iterator[Callable[[], dict[str, Path]]]:
    """Gives a function that waits for the index and returns its files by route."""
    stop = threading.Event()
    with ThreadPoolExecutor(1) as thread:
        try:
            yield thread.submit(_index_files, papers, language, store, program, stop).result
        finally:
            stop.set()


def _index_files(
    papers: Sequence[Paper], language: str, store: Store, program: str, stop: threading.Event
) -> dict[str, Path]:
    folder = store.folder / "search"
    key = program + search.fingerprint(papers, language=language)
    digests = store.load("search", key)
    if digests is None or digests != _digests(folder):
        if folder.is_symlink() or folder.is_file():
            folder.unlink()
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        search.build_index(papers, folder, language=language, stop=stop)
        store.save("search", key, digests := _digests(folder))
    return {f"pagefind/{name}": folder / name for name in digests}


def _digests(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }
