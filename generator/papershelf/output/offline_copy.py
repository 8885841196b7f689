"""Packs the site into a few compressed files, so that a reader can store it with few requests.

A file's pack follows from its route, and a pack's name from its content. So a new deploy renames only the
packs whose files changed, and a name never means two things. scripts/offline/copy.js describes the formats.
Beside the packs stand a version's listing, VERSION.json, and each pack's members, VERSION.bin. From those an
update learns which single files to fetch.
"""

import re
import zlib
from collections import defaultdict
from functools import partial

import msgspec

from papershelf.output import Draft, content_type
from papershelf.support.digests import digest
from papershelf.support.file import File
from papershelf.support.urls import MEMORY_ROUTE

VERSION = "offline/version.json"
_PACK_BYTES = 1_000_000
"""Before compression. A phone unpacks this much to show one page."""
_LARGEST_ATTACHMENT = 2_000_000
_NEEDED = (".html", ".js", ".css")
_FOR_PROGRAMS = re.compile(rf"(feed|sitemap(-\d+)?)\.xml|{re.escape(MEMORY_ROUTE)}")
# A service worker sees only the pages below its own folder, so it must stand at the root.
_WORKER = '"use strict";\nimportScripts("assets/js/offline-worker.js");\n'

Member = tuple[str, str, int]
"""A file's route, checksum and size."""


def write_offline_copy(draft: Draft) -> None:
    """Call it when all other files are written."""
    members = [
        (route, file.checksum, file.size)
        for route, file in sorted(draft.files.items())
        if route.endswith(_NEEDED)
        or (file.size <= _LARGEST_ATTACHMENT and not _FOR_PROGRAMS.fullmatch(route))
    ]
    folders = {
        folder: [(digest(folder, number, pack)[:16], pack) for number, pack in enumerate(_packs(held))]
        for folder, held in _by_folder(members).items()
    }
    packs = {name: pack for named in folders.values() for name, pack in named}
    draft.write(File(_route(name), name, partial(_pack, pack, draft)) for name, pack in packs.items())

    sizes = {name: draft.files[_route(name)].size for name in packs}
    suffixes = {route.rpartition(".")[2] for route, _, _ in members}
    listing = {
        "folders": {folder: [name for name, _ in named] for folder, named in folders.items()},
        "sizes": sizes,
        "types": {suffix: content_type(f".{suffix}") for suffix in sorted(suffixes)},
    }
    version = digest(listing)[:16]
    draft.write(
        [
            File.of(f"offline/{version}.json", msgspec.json.encode(listing)),
            File(_route(version), version, lambda: _compress(msgspec.json.encode(packs))),
            File.of(VERSION, msgspec.json.encode({"version": version, "bytes": sum(sizes.values())})),
            File.of("offline-worker.js", _WORKER),
        ]
    )


def _by_folder(members: list[Member]) -> dict[str, list[Member]]:
    """Each large folder or file at the root has packs of its own, since they change at different times."""
    folders = defaultdict(list)
    for member in members:
        folders[member[0].partition("/")[0]].append(member)
    rest = []
    for folder, held in list(folders.items()):
        if _size(held) < _PACK_BYTES // 5:
            rest += folders.pop(folder)
    return {**folders, "": rest}


def _packs(members: list[Member]) -> list[list[Member]]:
    """Their number is a power of two, so that it seldom changes as the site grows."""
    count = 1 << (_size(members) // _PACK_BYTES).bit_length() if members[1:] else 1
    packs: list[list[Member]] = [[] for _ in range(count)]
    for member in members:
        packs[zlib.crc32(member[0].encode()) % len(packs)].append(member)
    return packs


def _pack(members: list[Member], draft: Draft) -> bytes:
    contents = (draft.read(route) for route, _, _ in members)
    return _compress(b"".join((msgspec.json.encode(members), b"\n", *contents)))


def _compress(content: bytes) -> bytes:
    return zlib.compress(content, level=5)


def _size(members: list[Member]) -> int:
    return sum(size for _, _, size in members)


def _route(name: str) -> str:
    return f"offline/{name}.bin"
