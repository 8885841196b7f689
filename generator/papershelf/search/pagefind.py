"""Runs the Pagefind program, and makes its script work from file://."""

import errno
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import pagefind_bin  # type: ignore[import-untyped]

from papershelf.site.packing import script_of
from papershelf.support.diagnostics import InputError, Location

LICENSE = files(__package__).joinpath("pagefind-license.txt").read_text("utf-8")

# A code for which Pagefind has no stemmer, since terms.py has done that work.
_LANGUAGE = "zz"
_WHERE = Location("search index")
_REINSTALL = "reinstall papershelf, which pins the Pagefind version that it works with"
_DISK_IS_FULL = re.compile(rb"StorageFull|QuotaExceeded|No space left|not enough space|quota exceeded")
_EXPORTS = "export{createInstance,debouncedSearch,destroy,filters,init,mergeIndex,options,preload,search};"


@dataclass(frozen=True, slots=True)
class Bundle:
    """What a browser needs of Pagefind's output. Results are drawn from data/, so fragments are left out."""

    script: str
    wasm: bytes
    entry: str
    table: bytes
    """The list of pages and chunks."""
    chunks: dict[str, bytes]
    """The index itself, by names that Pagefind has hashed from the content."""


def write_pages(pages: Sequence[str], folder: Path) -> None:
    """Write the pages so that Pagefind meets them in this order.

    Pagefind numbers pages in the order in which the file system lists them, and that order differs between
    disks. So the files are made first, and then filled in the order of their listing.
    """
    (folder := folder / "pages").mkdir(parents=True)
    # Plain names, because a Path costs as much as writing its file.
    for number in range(len(pages)):
        os.close(os.open(f"{folder}/{number}.html", os.O_CREAT | os.O_WRONLY, 0o600))
    for name, page in zip(os.listdir(folder), pages, strict=True):  # noqa: PTH208
        # Not truncated: ext4 would send each to the disk at once, and deleting them would take seconds.
        with open(f"{folder}/{name}", "r+b") as file:  # noqa: PTH123
            file.write(page.encode())


def run(folder: Path) -> None:
    """Index the pages that were written to `folder`."""
    # Paths are relative because Pagefind refuses one that is not valid Unicode. Running in `folder` and
    # without PAGEFIND_* keeps the user's own Pagefind settings away.
    options = f"--silent --site pages --output-path bundle --force-language {_LANGUAGE} --max-fragments 1"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PAGEFIND_")}
    try:
        process = subprocess.run(
            [pagefind_bin.get_executable(), *options.split()],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
    except OSError as error:
        raise InputError(_WHERE, f"Pagefind could not be started ({error}); {_REINSTALL}") from error
    # Pagefind meets a full disk with a panic, or by leaving files out in silence.
    room = shutil.disk_usage(folder)
    if _DISK_IS_FULL.search(process.stdout) or (room.total and not room.free):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    if process.returncode:
        said = " ".join(process.stdout.decode(errors="replace").split())[-300:] or "no message"
        advice = f"check the free memory, or {_REINSTALL}"
        raise InputError(_WHERE, f"Pagefind stopped with code {process.returncode} ({said}); {advice}")


def read_bundle(folder: Path) -> Bundle:
    """What `run` left in `folder`."""
    folder /= "bundle"
    tables = list(folder.glob("*.pf_meta"))
    if not tables:
        raise InputError(_WHERE, f"Pagefind wrote no index; check that the disk is not full, or {_REINSTALL}")
    return Bundle(
        classic_script((folder / "pagefind.js").read_text("utf-8")),
        (folder / "wasm.unknown.pagefind").read_bytes(),
        (folder / "pagefind-entry.json").read_text("utf-8"),
        tables[0].read_bytes(),
        {path.stem: path.read_bytes() for path in sorted(folder.glob("index/*"))},
    )


def classic_script(module: str) -> str:
    """Pagefind's module as a function of `fetch`. This is the one patch that we make.

    From file://, a page can load neither modules nor workers, and cannot fetch. The function hides `Worker`,
    and takes a `fetch` that reads scripts instead (scripts/search/engine.js). It hides `document` too, from
    whose language Pagefind would decide to split our terms again.
    """
    body = module.replace("import.meta.url", "undefined")
    if body.count(_EXPORTS) != 1 or "import.meta" in body:
        raise InputError(_WHERE, f"Pagefind's script cannot be made to work from a folder; {_REINSTALL}")
    body = body.replace(_EXPORTS, "return{createInstance}")
    return script_of(
        f'/*! Pagefind: see LICENSE.txt */function(fetch,Worker,document){{"use strict";{body}}}'
    )
