"""The list, kept in the site, of the files that a build wrote. Only those are ever removed."""

import json
from collections.abc import Container
from pathlib import Path

import msgspec

from papershelf.output import disk, routes

NAME = ".papershelf-manifest.json"
_FORMAT = 1

Manifest = dict[str, tuple[str, int]]
"""Each file's checksum and size, by route."""


class _Stored(msgspec.Struct):
    format: int
    files: list[tuple[str, str, int]]


def encode(manifest: Manifest) -> bytes:
    rows = json.dumps([(route, *manifest[route]) for route in sorted(manifest)], separators=(",", ":"))
    # A line for each file keeps the differences small where the site is kept in git.
    rows = rows.replace('],["', '],\n["')
    return f'{{"format":{_FORMAT},"files":\n{rows}}}\n'.encode()


def read(site: Path) -> Manifest | None:
    """None if it is missing or in any way unsound, since anyone may have edited it."""
    try:
        stored = msgspec.json.decode((site / NAME).read_bytes(), type=_Stored)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return None
    if stored.format != _FORMAT or any(routes.fault(route) for route, _, _ in stored.files):
        return None
    return {route: (checksum, size) for route, checksum, size in stored.files}


def stale(old: Manifest, new: Container[str], present: disk.Entries) -> set[str]:
    """The files to remove. One that the user has edited is theirs now, and stays."""
    dropped = (route for route in old if route not in new and route in present)
    return {route for route in dropped if disk.checksum_of(present[route]) == old[route][0]}
