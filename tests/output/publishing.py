"""A small site, published through the real draft and swap. Run as a script, it publishes one version."""

import errno
import os
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from papershelf.output import CACHE_NAME, Draft, OutputState, locked, write_zip
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report
from papershelf.support.file import File

THEIRS = {"CNAME": b"example.org", ".git/HEAD": b"ref", "papers/notes.txt": b"mine"}


def site(version):
    """Between two versions a file stays, changes, comes and goes, and a file becomes a folder."""
    return {
        "index.html": f'<a href="papers/{version}.html">{version}</a>'.encode(),
        f"papers/{version}.html": b'<a href="../index.html">home</a>',
        "assets/same.css": b"body {}",
        "turns" if version == "old" else "turns/folder.txt": b"turns",
    }


@contextmanager
def drafting(output, inputs=(), program="", base_url="", **options):
    """A draft that knows the last one's state, as in the pipeline."""
    with locked(output, inputs, **options) as folder:
        cache = Cache(folder, program)
        draft = Draft(output, base_url, cache.get("site", "", OutputState) or OutputState())
        yield draft
        cache.put("site", "", draft.state)


def publish(output, files, report=None, base_url="", program="", **options):
    """`files` is a list of Files, or contents by route."""
    with drafting(output, [], program, base_url) as draft:
        draft.write(files if isinstance(files, list) else [File.of(*item) for item in files.items()])
        return draft.publish(report or Report(), **options)


def contents(output):
    found = {path.relative_to(output).as_posix(): path for path in output.rglob("*") if path.is_file()}
    return {route: path.read_bytes() for route, path in found.items() if not route.startswith(".papershelf-")}


def kept(output):
    return contents(output.parent / ".papershelf-kept" / output.name)


def left_overs(output):
    return [*(output.parent / CACHE_NAME / output.name).glob("build-*"), *output.glob(".papershelf-in*")]


def imitate(system, monkeypatch):
    """Take from this system what the named one lacks."""

    def rename(source, target, real=os.rename):
        if (CACHE_NAME in str(source)) != (CACHE_NAME in str(target)):
            raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))
        real(source, target)

    if system == "mount point":
        monkeypatch.setattr(os, "rename", rename)


if __name__ == "__main__":
    folder, name, manner = Path(sys.argv[1]), sys.argv[2], sys.argv[3]
    pages = site(name) | {f"papers/more-{number}.html": name.encode() for number in range(200)}
    with drafting(folder, [], "", on_wait=lambda: os.write(1, b"waiting\n")) as held:
        # A set, so that the order of writing differs with PYTHONHASHSEED.
        held.write(File.of(page, pages[page]) for page in set(pages))
        if manner == "pause":
            os.write(1, b"written\n")
            while not (folder.parent / "go").exists():
                time.sleep(0.01)
        held.publish(Report())
        write_zip(folder, folder.with_suffix(".zip"))
