"""The search index, built while the pages are written."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from papershelf.cache import Cache
from papershelf.config import Config
from papershelf.file import File
from papershelf.model import Catalogue
from papershelf.search.indexing import build_index


@contextmanager
def indexing(
    catalogue: Catalogue, config: Config, cache: Cache, scratch: Path
) -> Iterator[Callable[[], list[File]]]:
    """Gives a function that waits for the index and returns its files."""
    stop = threading.Event()

    def files() -> list[File]:
        (folder := scratch / "search").mkdir(parents=True)
        build_index(catalogue.papers, folder, language=config.language, stop=stop)
        paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
        return [File.copy(f"pagefind/{path.relative_to(folder).as_posix()}", path) for path in paths]

    with ThreadPoolExecutor(1) as thread:
        try:
            yield thread.submit(files).result
        finally:
            stop.set()
