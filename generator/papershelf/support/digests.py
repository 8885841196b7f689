"""Short digests of values and files, by which a build knows what has not changed."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path, PurePath

import msgspec

from papershelf.support import limits

_LENGTH = 32


def digest(*values: object) -> str:
    """The same on every machine for equal values: text, numbers, bytes, dataclasses and containers."""
    return hashlib.sha256(_ENCODER.encode(values)).hexdigest()[:_LENGTH]


def file_digest(path: Path) -> str:
    """Of the content. An unreadable file gets a digest too, and the stage that reads it says why."""
    try:
        if path.is_fifo() or path.is_char_device():
            return os.urandom(16).hex()  # A pipe can be read only once, so it counts as changed.
        if (status := path.stat()).st_size > limits.FILE_BYTES:
            return digest(status.st_size, status.st_mtime_ns)
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:_LENGTH]
    except OSError:
        return "unreadable"


def folder_digest(folder: Path) -> str:
    paths = sorted(Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    inside = [path.relative_to(folder) for path in paths]
    return digest([(path, file_digest(folder / path)) for path in inside if "__pycache__" not in path.parts])


def _plain(value: object) -> object:
    if isinstance(value, PurePath):
        return os.fsencode(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, str):
        return value.encode()
    if callable(value):
        # What a function does is covered by the digest of the program, which every cache key includes.
        return getattr(value, "__qualname__", type(value).__qualname__)
    raise TypeError(f"a {type(value).__name__} has no digest; give text, numbers, lists or dataclasses")


_ENCODER = msgspec.msgpack.Encoder(enc_hook=_plain)
