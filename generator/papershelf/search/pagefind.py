"""Run the Pagefind binary, and wrap what it wrote so that a page can read it from file://."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from papershelf.pages.data.packing import packed_bytes
from papershelf.search.failure import REINSTALL, IndexingError
from papershelf.search.renumber import renumbered
from papershelf.search.runtime import classic_script

# A code for which Pagefind has no stemmer: terms.py has done that work.
_LANGUAGE = "zz"


def start(binary: str, pages: Path, output: Path) -> subprocess.Popen[bytes]:
    """Index the folder `pages`. It runs there, away from any Pagefind settings of the user's own."""
    # Relative: Pagefind refuses an argument that is not valid Unicode, as a folder's name can be.
    target = os.path.relpath(output, pages)
    command = [binary, "--silent", "--site", ".", "--glob", "*.html", "--output-path", target]
    command += ["--force-language", _LANGUAGE, "--max-fragments", "8"]
    try:
        return subprocess.Popen(
            command, cwd=pages, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except OSError as error:
        raise IndexingError(f"Pagefind could not be started ({error.strerror}); {REINSTALL}") from error


def finish(process: subprocess.Popen[bytes]) -> None:
    said = " ".join(process.communicate()[0].decode(errors="replace").split())[-300:]
    if process.returncode:
        raise IndexingError(
            f"Pagefind stopped with code {process.returncode} ({said or 'no message'}); "
            f"check that memory and disk are not full, or {REINSTALL}"
        )


def runtime_files(output: Path) -> Iterator[tuple[str, bytes]]:
    """Names and contents of what all parts of an index share."""
    _table(output)
    yield "pagefind.js", classic_script((output / "pagefind.js").read_text("utf-8")).encode()
    yield "wasm.js", packed_bytes((output / "wasm.unknown.pagefind").read_bytes())


def index_files(output: Path, ordinals: Sequence[int]) -> Iterator[tuple[str, bytes]]:
    """Names and contents. Fragments are left out: results are drawn from data/, which has the maths."""
    yield "pages.js", packed_bytes(renumbered(_table(output).read_bytes(), ordinals))
    for file in output.glob("index/*"):
        yield f"{file.relative_to(output).as_posix()}.js", packed_bytes(file.read_bytes())


def _table(output: Path) -> Path:
    for table in output.glob("*.pf_meta"):
        return table
    raise IndexingError(f"Pagefind wrote no index; check that the disk is not full, or {REINSTALL}")
