"""The list, kept in the site, of the files that a build wrote."""

import json
from collections.abc import Set
from pathlib import Path

import msgspec

from papershelf.output import routes

NAME = ".papershelf-manifest.json"
_FORMAT = 1

Rows = Set[tuple[str, str, int]]
"""Each file's route, checksum and size. During a swap, a route has a row for each of its two versions."""


class _Stored(msgspec.Struct):
    format: int
    files: set[tuple[str, str, int]]


def encode(rows: Rows) -> bytes:
    # A line for each file keeps the differences small where the site is kept in git.
    listed = json.dumps(sorted(rows), separators=(",", ":")).replace('],["', '],\n["')
    return f'{{"format":{_FORMAT},"files":\n{listed}}}\n'.encode()


def read(site: Path) -> Rows | None:
    """None if it is missing or in any way unsound, since anyone may have edited it."""
    try:
        stored = msgspec.json.decode((site / NAME).read_bytes(), type=_Stored)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return None
    if stored.format != _FORMAT or any(routes.fault(route) for route, _, _ in stored.files):
        return None
    return stored.files
