"""Data as classic scripts, the one kind of file that a page can read from file:// (js/find/packed.js)."""

import base64
import zlib
from collections.abc import Callable

import orjson

from papershelf.support.digests import digest
from papershelf.support.file import File

_GZIP_WINDOW = 31
_LEVEL = 4
_FORMAT = 3
"""Raise it when the files change shape, so that no browser takes a cached file for one of the new shape."""
_HASH_LENGTH = 8


def packed_bytes(data: bytes) -> bytes:
    return b'Packed.take("%s")\n' % base64.b64encode(data)


def packed_json(value: object) -> bytes:
    return packed_bytes(zlib.compress(orjson.dumps(value, default=list), _LEVEL, _GZIP_WINDOW))


def file_of(name: str, count: int) -> int:
    """Which of `count` files holds `name`, as `Packed.fileOf`."""
    return zlib.crc32(name.encode()) % count


def hashed_file(stem: str, inputs: object, content: Callable[[], object]) -> File:
    """`data/STEM-HASH.js`. The hash is of `inputs`, all that `content` reads, so naming renders nothing."""
    own = digest(_FORMAT, inputs)
    return File(f"data/{stem}-{own[:_HASH_LENGTH]}.js", own, lambda: packed_json(content()))


def hash_of(file: File) -> str:
    """The part of a hashed file's name that changes with its content."""
    return file.digest[:_HASH_LENGTH]
