"""A small site, published through the real staging. Run as a script, it publishes one version."""

import errno
import os
import sys
import time
from pathlib import Path

from papershelf.diagnostics import Report
from papershelf.output import CACHE_NAME, exchange, manifest, staging, swap, write_zip

THEIRS = {"CNAME": b"example.org", ".git/HEAD": b"ref", "papers/notes.txt": b"mine"}


def site(version):
    """Between two versions a file stays, changes, comes and goes, and a file becomes a folder."""
    return {
        "index.html": f'<a href="papers/{version}.html">{version}</a>'.encode(),
        f"papers/{version}.html": b'<a href="../index.html">home</a>',
        "assets/same.css": b"body {}",
        "turns" if version == "old" else "turns/folder.txt": b"turns",
    }


def publish(output, files, stamp="", report=None, **options):
    with staging(output, []) as stage:
        writer = stage.writer()
        for route, data in files.items():
            writer.write(route, data)
        stage.add(writer.result())
        return stage.publish(report or Report(), stamp, **options)


def contents(output):
    found = {path.relative_to(output).as_posix(): path for path in output.rglob("*") if path.is_file()}
    return {route: path.read_bytes() for route, path in found.items() if route != manifest.NAME}


def left_overs(output):
    return [*(output.parent / CACHE_NAME / output.name).glob("build-*"), *output.glob(".papershelf-in*")]


def imitate(system, monkeypatch):
    """Take from this system what the named one lacks."""

    def refuse(code):
        def fail(*arguments, **options):
            raise OSError(code, os.strerror(code))

        return fail

    if system in ("no exchange", "no links"):
        monkeypatch.setattr(exchange, "_exchange_at_once", lambda first, second: False)
    if system in ("no links", "mount point"):
        monkeypatch.setattr(os, "link", refuse(errno.EXDEV))
    if system == "mount point":
        monkeypatch.setattr(swap, "exchange", refuse(errno.EBUSY))


if __name__ == "__main__":
    folder, name, manner = Path(sys.argv[1]), sys.argv[2], sys.argv[3]
    pages = site(name) | {f"papers/more-{number}.html": name.encode() for number in range(200)}
    with staging(folder, [], on_wait=lambda: os.write(1, b"waiting\n")) as held:
        own = held.writer()
        # A set, so that the order of writing differs with PYTHONHASHSEED.
        for page in set(pages):
            own.write(page, pages[page])
        held.add(own.result())
        if manner == "pause":
            os.write(1, b"staged\n")
            while not (folder.parent / "go").exists():
                time.sleep(0.01)
        held.publish(Report(), name)
        write_zip(folder, folder.with_suffix(".zip"))
