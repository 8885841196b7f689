"""Data as classic scripts, the one kind of file that a page in a folder can read.

Each script leaves a value on its own element, where `readValue` in scripts/support/site.js collects it.
"""

import base64
import zlib
from collections.abc import Callable

import msgspec

from papershelf.support.digests import digest
from papershelf.support.file import File

_GZIP_WINDOW = 31
_LEVEL = 4
_FORMAT = 4
"""Raise it when the files change shape, so that no browser takes a cached file for one of the new shape."""
_HASH_LENGTH = 8


def script_of(expression: str) -> str:
    """A script that hands the value of a JavaScript expression to the page."""
    return f"document.currentScript.value={expression}\n"


def packed_bytes(gzipped: bytes) -> bytes:
    return script_of(f'"{base64.b64encode(gzipped).decode()}"').encode()


def packed_json(value: object) -> bytes:
    return packed_bytes(zlib.compress(msgspec.json.encode(value), _LEVEL, _GZIP_WINDOW))


def file_of(name: str, count: int) -> int:
    """Which of `count` files holds `name`, as `bucketOf` in scripts/support/checksum.js."""
    return zlib.crc32(name.encode()) % count


def hashed_file(stem: str, inputs: object, content: Callable[[], object]) -> File:
    """`data/STEM-HASH.js`. The hash is of `inputs`, all that `content` reads, so naming renders nothing."""
    own = digest(_FORMAT, inputs)
    return File(f"data/{stem}-{own[:_HASH_LENGTH]}.js", own, lambda: packed_json(content()))


def hash_of(file: File) -> str:
    """The part of a hashed file's name that changes with its content."""
    return file.digest[:_HASH_LENGTH]
