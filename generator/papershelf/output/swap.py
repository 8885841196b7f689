"""Moves a build's new files into the output, in the same way on every system.

The files are first gathered inside the output, so that only renames remain and the disk cannot fill up
among them. New names come first and old ones go last, so a reader can follow every link at any moment.
Until the last rename the manifest lists both sites, so after a kill the next build knows every file.
"""

# Paths are strings in the loops over a whole site, because pathlib would triple their time.
# ruff: noqa: PTH110

import os
import shutil
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from papershelf.output import disk, manifest, routes

INCOMING = ".papershelf-incoming"


def install(
    new: Path, output: Path, fresh: Set[str], stale: Set[str], before: manifest.Rows, after: manifest.Rows
) -> None:
    """The folder `new` holds the `fresh` files. `before` and `after` list the last site and the next."""
    disk.write_durably(new / manifest.NAME, manifest.encode(after))
    if not output.exists():
        disk.move(new, output)
        return
    incoming = output / INCOMING
    shutil.move(new, incoming)
    disk.write_durably(incoming / INCOMING, manifest.encode(before | after))
    disk.move(incoming / INCOMING, output / manifest.NAME)
    try:
        _update(output, fresh, stale)
    except KeyboardInterrupt:  # Finishing takes a moment, and leaves one site instead of parts of two.
        _update(output, fresh, stale)
        raise


def _update(output: Path, fresh: Set[str], stale: Set[str]) -> None:
    """It can be cut short and run again."""
    waiting = disk.scan(output / INCOMING)[0].keys()
    # A file that becomes a folder, or whose name changes only in case, must make way first.
    makes_way = bool(stale) and any(routes.collisions(fresh | stale))
    if makes_way and waiting >= fresh:
        _remove(output, stale, fresh)
    for folder in routes.folders_of(fresh):
        (output / folder).mkdir(parents=True, exist_ok=True)
    order = {route: (os.path.exists(f"{output}/{route}"), route.endswith(".html")) for route in fresh}
    for route in sorted(waiting & fresh, key=order.__getitem__):
        disk.move(f"{output}/{INCOMING}/{route}", f"{output}/{route}")
    if not makes_way:
        _remove(output, stale, fresh)
    if manifest.NAME in waiting:
        disk.move(output / INCOMING / manifest.NAME, output / manifest.NAME)


def _remove(output: Path, stale: Set[str], fresh: Set[str]) -> None:
    for route in stale:
        with suppress(FileNotFoundError, IsADirectoryError, NotADirectoryError):
            (output / route).unlink()
    for folder in sorted(routes.folders_of(stale) - routes.folders_of(fresh), reverse=True):
        with suppress(OSError):  # It stays if it holds other files.
            (output / folder).rmdir()
