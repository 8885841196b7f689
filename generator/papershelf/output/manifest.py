"""The list, kept in the site, of the files that a build wrote. Only those are ever removed."""

import json
from collections.abc import Mapping, Set
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from papershelf.output import files, routes

NAME = ".papershelf-manifest.json"
_FORMAT = 1


class Written(NamedTuple):
    route: str
    digest: str
    size: int


@dataclass(frozen=True, slots=True)
class Manifest:
    files: Mapping[str, Written]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files.values())

    def encode(self) -> bytes:
        # A line for each file keeps the differences small where the site is kept in git.
        rows = json.dumps(sorted(self.files.values()), separators=(",", ":")).replace('],["', '],\n["')
        return f'{{"format":{_FORMAT},"files":\n{rows}}}\n'.encode()


def read(site: Path) -> Manifest | None:
    """None if it is missing or in any way unsound: anyone may have edited it."""
    path = site / NAME
    try:
        content = json.loads(path.read_bytes()) if path.is_file() else None
    except (OSError, ValueError, RecursionError):
        return None
    match content:
        case {"format": version, "files": list(rows)} if version == _FORMAT:
            if all(map(_is_sound, rows)):
                return Manifest({row[0]: Written(*row) for row in rows})
    return None


class Listing:
    """The routes of the site in a folder, read again only when a build has changed them."""

    def __init__(self, site: Path) -> None:
        self.site = site
        self._known: tuple[str, Set[str]] = ("", frozenset())

    def routes(self) -> Set[str]:
        try:
            signature = files.signature(self.site / NAME)
        except OSError:
            return frozenset()
        if signature != self._known[0] and (built := read(self.site)):
            self._known = (signature, built.files.keys())
        return self._known[1]


def _is_sound(row: object) -> bool:
    return isinstance(row, list) and [*map(type, row)] == [str, str, int] and routes.fault(row[0]) is None
