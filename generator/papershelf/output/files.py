"""File operations for trees of many thousand files."""

# Paths are strings here and in the other loops over a whole site: pathlib would triple their time.
# ruff: noqa: PTH108, PTH114, PTH115, PTH123, PTH211

import errno
import hashlib
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from papershelf.output import routes

_DIGEST_LENGTH = 16
_CREATE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


class Tree(NamedTuple):
    """Routes. A symbolic link is never followed, and counts as a file."""

    files: set[str]
    folders: set[str]
    symlinks: set[str]
    unreadable: set[str]


def scan(root: Path) -> Tree:
    tree = Tree(set(), set(), set(), set())
    pending = [""] if root.is_dir() else []
    while pending:
        prefix = pending.pop()
        try:
            entries = list(os.scandir(f"{root}/{prefix}"))
        except PermissionError:
            if not prefix:
                raise
            tree.unreadable.add(prefix[:-1])
            continue
        for entry in entries:
            route = prefix + entry.name
            if entry.is_dir(follow_symlinks=False):
                tree.folders.add(route)
                pending.append(route + "/")
            else:
                tree.files.add(route)
                if entry.is_symlink():
                    tree.symlinks.add(route)
    return tree


def signature(path: str | Path) -> str:
    """Changes when the file does, and is the same for a link to it or a copy of it."""
    status = os.lstat(path)
    return f"{status.st_size}:{status.st_mtime_ns}"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGEST_LENGTH]


def file_digest(path: str | Path) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGEST_LENGTH]


def duplicate(source: str | Path, target: str | Path) -> None:
    """A hard link, or where there are none, a copy with the same time. Never overwrites."""
    try:
        if os.link in os.supports_follow_symlinks:
            os.link(source, target, follow_symlinks=False)
        elif os.path.islink(source):
            os.symlink(os.readlink(source), target)
        else:
            os.link(source, target)
    except (FileExistsError, FileNotFoundError):
        raise
    except OSError:
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target)) from None
        shutil.copy2(source, target, follow_symlinks=False)


def duplicate_all(source: Path, target: Path, wanted: Iterable[str]) -> None:
    """Make `target` hold these files of `source`, in place of any it has. Not for a site being read."""
    listed = list(wanted)
    for folder in sorted(routes.folders_of(listed)):
        (target / folder).mkdir(exist_ok=True)
    for route in listed:
        try:
            duplicate(f"{source}/{route}", f"{target}/{route}")
        except FileExistsError:
            os.unlink(f"{target}/{route}")
            duplicate(f"{source}/{route}", f"{target}/{route}")


def remove_all(root: Path, unwanted: Iterable[str], coming: Iterable[str]) -> None:
    """Remove these files, and the folders that this leaves empty unless files are `coming` to them."""
    listed = list(unwanted)
    for route in listed:
        with suppress(FileNotFoundError):
            os.unlink(f"{root}/{route}")
    for folder in sorted(routes.folders_of(listed) - routes.folders_of(coming), reverse=True):
        with suppress(OSError):
            (root / folder).rmdir()


def remove_tree(root: Path) -> None:
    """As much as can be removed. Windows will not delete read-only files, and git makes those."""
    shutil.rmtree(root, ignore_errors=True)
    if os.name == "nt" and root.exists():
        tree = scan(root)
        for route in tree.files - tree.symlinks:
            with suppress(OSError):
                (root / route).chmod(0o600)
        shutil.rmtree(root, ignore_errors=True)


def write_new(path: str, data: bytes) -> None:
    """Fails if the file exists. `open` would double the system calls."""
    descriptor = os.open(path, _CREATE, 0o666)
    try:
        written = os.write(descriptor, data)
        while written < len(data):
            written += os.write(descriptor, memoryview(data)[written:])
    finally:
        os.close(descriptor)


def write_whole(path: Path, data: bytes) -> None:
    """Afterwards `path` holds all of `data`, or what it held before."""
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(data)
    partial.replace(path)
