"""The process that builds an index: `python -m papershelf.search.worker`, with its job on standard input.

It is a process, not a thread, because it writes a file for each paper, and a thread would wait
for the interpreter lock after each. It ends, and ends Pagefind, when its parent does.
"""

import gc
import json
import math
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterable
from pathlib import Path

import orjson

from papershelf.pages.data.packing import packed_json
from papershelf.search import lexicon, pagefind, terms
from papershelf.search.documents import Document, PageWriter
from papershelf.search.failure import IndexingError
from papershelf.search.glossary import abbreviations

_SCRATCH = "scratch"
_INTERRUPTED = 130

_running: list[subprocess.Popen[bytes]] = []
_starting = threading.Lock()


def write_index(
    documents: list[Document], folder: Path, *, binary: str, part_size: int, manifest: dict[str, object]
) -> None:
    writer = PageWriter()
    scratch = folder / _SCRATCH
    count = math.ceil(len(documents) / part_size)
    parts = [range(first, len(documents), count) for first in range(count)]
    for number, ordinals in enumerate(parts):
        _write(scratch / f"pages-{number}", ((f"{n}.html", writer.page(n, documents[n])) for n in ordinals))
        if _running:
            pagefind.finish(_running[-1])
        with _starting:
            _running.append(pagefind.start(binary, scratch / f"pages-{number}", scratch / f"index-{number}"))

    counts = writer.word_counts()
    known = abbreviations([document.abstract for document in documents], counts)
    files = lexicon.lexicon_files(counts, known)
    _write(folder, ((f"words/{name}.js", packed_json(value)) for name, value in files))
    manifest = {**manifest, "parts": count, "wordFiles": lexicon.file_count(counts), "rules": terms.RULES}
    _write(folder, [("manifest.js", packed_json(manifest))])

    if _running:
        pagefind.finish(_running[-1])
        _write(folder, pagefind.runtime_files(scratch / "index-0"))
    for number, ordinals in enumerate(parts):
        _write(folder / str(number), pagefind.index_files(scratch / f"index-{number}", ordinals))


def _write(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    made = set()
    for name, content in files:
        parent = name.rpartition("/")[0]
        if parent not in made:
            (folder / parent).mkdir(parents=True, exist_ok=True)
            made.add(parent)
        with open(f"{folder}/{name}", "wb", buffering=len(content) + 2) as file:  # noqa: PTH123 (twice as fast)
            file.write(content)


def _clean_up(folder: Path) -> None:
    for process in _running:
        process.kill()
        process.wait()
    shutil.rmtree(folder / _SCRATCH, ignore_errors=True)


def _end_with_parent(folder: Path) -> None:
    """The parent holds standard input open for as long as it wants the index."""
    os.read(sys.stdin.fileno(), 1)
    _starting.acquire()
    _clean_up(folder)
    os._exit(_INTERRUPTED)


def main() -> int | str:
    """The exit code, or the message to exit with."""
    gc.disable()  # Nothing here makes cycles, and looking for them among so many small lists is slow.
    settings = json.loads(sys.stdin.buffer.readline())
    documents = [Document(*fields) for fields in orjson.loads(sys.stdin.buffer.readline())]
    folder = Path(settings.pop("folder"))
    threading.Thread(target=_end_with_parent, args=[folder], daemon=True).start()
    try:
        write_index(documents, folder, **settings)
    except IndexingError as error:
        return str(error)
    except OSError as error:
        return f"the search index could not be written ({error.strerror}); check the disk's free space"
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        _clean_up(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
