"""Moves a build's new files into the output, so that a kill at any moment leaves one whole site.

1. A stand-in, made of hard links to all that the output holds, trades places with it in one step.
2. Out of sight, the output's own folder is brought up to date.
3. They trade places again.

The output ends as the folder that it was, so a shell or a server that has it open sees the new site.
Where there can be no stand-in (Windows, NFS, a mount point), the new files are first gathered inside the
output, so that only renames remain. If the build is killed among those, the next one finishes them.
"""

# ruff: noqa: PTH112

import ctypes
import json
import os
import shutil
import sys
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from papershelf.output import disk, manifest, routes

# What a build's work folder holds. While the journal exists, the spare may have a user's only copy of a file.
NEW, _SPARE, _JOURNAL = "new", "spare", "journal.json"
WORK_PREFIX = "build-"
_INCOMING = ".papershelf-incoming"


def install(work: Path, output: Path, fresh: Set[str], stale: Set[str]) -> None:
    """The work folder holds the `fresh` files and the new manifest."""
    if not output.exists():
        disk.move(work / NEW, output)
    elif _put_stand_in(work, output, fresh):
        _update(work / _SPARE, work / NEW, stale)
        _exchange(work / _SPARE, output)
    else:
        # The manifest arrives last and whole, so it tells `recover` that all the rest has.
        incoming, waiting = output / _INCOMING, f"{manifest.NAME}.partial"
        disk.move(work / NEW / manifest.NAME, work / NEW / waiting)
        shutil.move(work / NEW, incoming)
        disk.move(incoming / waiting, incoming / manifest.NAME)
        _update(output, incoming, stale)


def recover(output: Path, cache: Path) -> None:
    """Tidy up after a build that ended at any point. This may itself be cut short and run again."""
    for work in cache.glob(WORK_PREFIX + "*"):
        if (work / _JOURNAL).exists():
            _rescue(work, output, cache)
            (work / _JOURNAL).unlink()
        shutil.rmtree(work, ignore_errors=True)
    if (incoming := output / _INCOMING).is_dir() and not incoming.is_symlink():
        if new := manifest.read(incoming):
            _update(output, incoming, manifest.stale(manifest.read(output) or {}, new, disk.scan(output)[0]))
        shutil.rmtree(incoming)


def keep_copy(file: Path, cache: Path, route: str) -> Path:
    """Save something of the user's that cannot stay where it is, without replacing an earlier copy."""
    target, number = cache / "kept" / route, 1
    target.parent.mkdir(parents=True, exist_ok=True)
    while os.path.lexists(target):
        number += 1
        target = target.with_name(f"{number}-{file.name}")
    shutil.copy2(file, target, follow_symlinks=False)
    return target


def _update(site: Path, new: Path, stale: Set[str]) -> None:
    for route in stale:
        (site / route).unlink(missing_ok=True)
    for folder in sorted(routes.folders_of(stale), reverse=True):
        if not (new / folder).is_dir():
            with suppress(OSError):  # It stays if it holds other files.
                (site / folder).rmdir()
    _move_in(str(new), str(site))


def _move_in(source: str, target: str) -> None:
    """A folder that `target` lacks moves whole. Pages go after what they load, and the manifest last."""
    with os.scandir(source) as listed:
        entries = sorted(listed, key=lambda entry: (entry.name == manifest.NAME, ".html" in entry.name))
    for entry in entries:
        path = f"{target}/{entry.name}"
        if entry.is_dir(follow_symlinks=False) and os.path.isdir(path) and not Path(path).is_symlink():
            _move_in(entry.path, path)
        else:
            disk.move(entry.path, path)


def _put_stand_in(work: Path, output: Path, fresh: Set[str]) -> bool:
    """False, with the output untouched, if the system cannot link its files or exchange it."""
    if sys.platform not in ("linux", "darwin"):
        return False
    files, folders = disk.scan(output)
    try:
        for folder in ("", *folders):
            os.scandir(output / folder).close()  # What we cannot read, the stand-in would lack.
            (work / _SPARE / folder).mkdir((output / folder).stat().st_mode | 0o700)
        for route, entry in files.items():
            with suppress(FileNotFoundError):  # Some, such as git's lock files, come and go.
                os.link(entry.path, f"{work}/{_SPARE}/{route}", follow_symlinks=False)
        inodes = {route: entry.inode() for route, entry in files.items()}
        (work / "partial").write_text(json.dumps([[manifest.NAME, *fresh], inodes]))
        disk.move(work / "partial", work / _JOURNAL)
        _exchange(work / _SPARE, output)
    except (OSError, AttributeError):  # An old C library has no exchange.
        (work / _JOURNAL).unlink(missing_ok=True)
        return False
    return True


def _exchange(first: Path, second: Path) -> None:
    libc, here, exchange = ctypes.CDLL(None, use_errno=True), -100, 2  # AT_FDCWD and RENAME_EXCHANGE.
    if sys.platform == "darwin":
        failed = libc.renamex_np(bytes(first), bytes(second), exchange)
    else:
        failed = libc.renameat2(here, bytes(first), here, bytes(second), exchange)
    if failed:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), str(second))


def _rescue(work: Path, output: Path, cache: Path) -> None:
    """Move back what the user saved, during the swap, into the folder that is about to be deleted."""
    try:
        fresh, inodes = json.loads((work / _JOURNAL).read_bytes())
    except ValueError:  # A power cut emptied it.
        return
    files = disk.scan(work / _SPARE)[0]
    for route in files.keys() - set(fresh):
        if files[route].inode() != inodes.get(route):
            file, target = Path(files[route]), output / route
            if os.path.lexists(target) and target.lstat().st_ino != inodes.get(route):
                keep_copy(file, cache, route)
            else:
                target.parent.mkdir(parents=True, exist_ok=True)
                file.replace(target)
