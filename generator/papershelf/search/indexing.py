"""Ask for an index, and tell when one built earlier is still good."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import orjson

from papershelf.diagnostics import InputError, Location
from papershelf.pages.data.layout import Layout, lay_out
from papershelf.search.documents import document_of
from papershelf.search.failure import REINSTALL

if TYPE_CHECKING:
    from papershelf.model import Paper

PAPERS_PER_PART = 25_000
"""Pagefind needs about 100 KB of memory a paper, so a larger catalogue is indexed a part at a time."""

_WHERE = Location("search index")
_POLL_SECONDS = 0.02


def fingerprint(papers: "Sequence[Paper]", *, language: str) -> str:
    """A digest of all that `build_index` would read: the papers' indexed text, and this package's code."""
    layout = lay_out(papers)
    return _digest(layout, _documents(layout), language)


def build_index(
    papers: "Sequence[Paper]", folder: Path, *, language: str, stop: threading.Event | None = None
) -> None:
    """Write all that goes in the site's pagefind/ into the empty `folder`. Setting `stop` makes it fail."""
    layout = lay_out(papers)
    documents = _documents(layout)
    settings = {
        "folder": str(folder.absolute()),
        "binary": str(pagefind_binary()),
        "part_size": PAPERS_PER_PART,
        "manifest": {
            "roster": layout.roster,
            "version": _digest(layout, documents, language)[:12],
            "english": language.lower().partition("-")[0] == "en",
        },
    }
    # PAGEFIND_* would change Pagefind's settings.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PAGEFIND_")}
    command = [sys.executable, "-P", "-X", "utf8", "-m", "papershelf.search.worker"]
    worker = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, env=environment)
    assert worker.stdin is not None and worker.stderr is not None
    with worker.stderr:
        # A worker that stops reading has failed, and says why. Closing its input is what ends it.
        with suppress(OSError), worker.stdin:
            worker.stdin.write(json.dumps(settings).encode() + b"\n" + documents + b"\n")
            worker.stdin.flush()
            del documents
            stop = stop or threading.Event()
            while worker.poll() is None and not stop.wait(_POLL_SECONDS):
                pass
        said = worker.stderr.read().decode(errors="replace").strip()
    if code := worker.wait():
        cause = said.splitlines()[-1] if said else f"indexing stopped with code {code}; check the free memory"
        raise InputError(_WHERE, cause)


def pagefind_binary() -> Path:
    """The pinned binary. Pagefind's own wrapper would prefer an extended one of another version."""
    from importlib.util import find_spec

    package = find_spec("pagefind_bin")
    if package and package.origin:
        for name in ("pagefind", "pagefind.exe"):
            if (binary := Path(package.origin).with_name(name)).is_file():
                return binary
    raise InputError(_WHERE, f"Pagefind is not installed; {REINSTALL}")


def _documents(layout: Layout) -> bytes:
    return orjson.dumps([tuple(document_of(paper)) for paper in layout.papers])


def _digest(layout: Layout, documents: bytes, language: str) -> str:
    digest = hashlib.sha256(f"{layout.roster} {language}\n".encode())
    digest.update(documents)
    for module in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(module.read_bytes())
    return digest.hexdigest()
