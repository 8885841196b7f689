"""Give each page in Pagefind's table of pages its ordinal for a name.

Pagefind names a page by the hash of its fragment. With ordinals a result needs no fragment, and
the table, which every search starts by loading, loses most of its weight. The table is CBOR that
holds only whole numbers, strings and lists.
"""

import zlib
from collections.abc import Sequence
from typing import Any

from papershelf.search.failure import REINSTALL, IndexingError

_SIGNATURE = b"pagefind_dcd"
_GZIP_WINDOW = 31
_NUMBER, _STRING, _LIST = 0, 3, 4
_LARGEST_INLINE = 23


def renumbered(table: bytes, ordinals: Sequence[int]) -> bytes:
    """`ordinals` rise, as do the pages in the one sort order that the table holds."""
    data = zlib.decompress(table, _GZIP_WINDOW)
    try:
        (version, pages, chunks, filters, sorts, fields), _ = _decode(data, len(_SIGNATURE))
        [(_, by_ordinal)] = sorts
    except (ValueError, IndexError) as error:
        raise IndexingError(f"Pagefind's table of pages has an unknown form; {REINSTALL}") from error
    if len(by_ordinal) != len(ordinals):
        raise IndexingError(f"Pagefind indexed {len(by_ordinal):,} of {len(ordinals):,} papers; {REINSTALL}")
    for ordinal, page in zip(ordinals, by_ordinal, strict=True):
        pages[page] = [str(ordinal), pages[page][1], ""]
    return zlib.compress(_SIGNATURE + _encode([version, pages, chunks, filters, [], fields]), 6, _GZIP_WINDOW)


def _decode(data: bytes, at: int) -> tuple[Any, int]:
    kind, size = divmod(data[at], 32)
    at += 1
    if size > _LARGEST_INLINE:
        width = 1 << (size - _LARGEST_INLINE - 1)
        size, at = int.from_bytes(data[at : at + width]), at + width
    if kind == _NUMBER:
        return size, at
    if kind == _STRING:
        return data[at : at + size].decode(), at + size
    if kind != _LIST:
        raise ValueError(kind)
    items = []
    for _ in range(size):
        item, at = _decode(data, at)
        items.append(item)
    return items, at


def _encode(value: int | str | list[Any]) -> bytes:
    if isinstance(value, int):
        return _head(_NUMBER, value)
    if isinstance(value, str):
        return _head(_STRING, len(value.encode())) + value.encode()
    return _head(_LIST, len(value)) + b"".join(map(_encode, value))


def _head(kind: int, size: int) -> bytes:
    if size <= _LARGEST_INLINE:
        return bytes([kind * 32 + size])
    power = 0 if size < 1 << 8 else 1 if size < 1 << 16 else 2
    return bytes([kind * 32 + _LARGEST_INLINE + 1 + power]) + size.to_bytes(1 << power)
