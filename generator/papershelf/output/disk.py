"""File operations for folders of many thousand files."""

# Paths are strings in the loops over a whole site, because pathlib would triple their time.
# ruff: noqa: PTH105

import errno
import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path

from papershelf.support.diagnostics import InputError, Location, display_path

CACHE_NAME = ".papershelf-cache"
_DIGEST_LENGTH = 16
_RETRY_SECONDS = (0.05, 0.1, 0.2, 0.4, 0.8, 1.6)

Entries = dict[str, os.DirEntry[str]]


def scan(root: Path) -> tuple[Entries, Entries]:
    """The files and the folders under `root`, by route. A symbolic link counts as a file."""
    files: Entries = {}
    folders: Entries = {}
    pending = [""] if root.is_dir() else []
    for prefix in pending:
        # A folder of the user's, such as lost+found, may be closed to us.
        with suppress(PermissionError), os.scandir(f"{root}/{prefix}") as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    folders[prefix + entry.name] = entry
                    pending.append(f"{prefix}{entry.name}/")
                else:
                    files[prefix + entry.name] = entry
    return files, folders


def move(source: str | Path, target: str | Path) -> None:
    """Rename, in place of any file there. On Windows a virus scanner holds new files for a moment."""
    for pause in _RETRY_SECONDS:
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    return os.replace(source, target)


def checksum(content: bytes | Path) -> str:
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()[:_DIGEST_LENGTH]
    with content.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGEST_LENGTH]


def write_durably(path: Path, content: bytes) -> None:
    """Once this returns, a power cut cannot take the content."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def explain(error: OSError, output: Path) -> InputError:
    """A failure of the system, as a message about a file that the user knows."""
    reason = (error.strerror or str(error)).lower()
    file = Path(error.filename) if isinstance(error.filename, str | Path) else output
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        file, text = output, f"cannot be written: {reason}; free some space and build again"
    elif CACHE_NAME in file.parts:
        advice = "choose an output whose parent folder you can write to"
        file, text = output, f"cannot build in {CACHE_NAME} beside this folder: {reason}; {advice}"
    else:
        text = f"{reason}; check the path and its permissions"
    return InputError(Location(display_path(file)), text)
