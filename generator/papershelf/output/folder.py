"""The output folder as a build finds it: what each file holds, and which files a build wrote."""

import os
import re
import time
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from pathlib import Path

import msgspec

from papershelf.output import disk

_SAME_BOOT_SECONDS = 5
_HASHED_NAME = re.compile(r"offline/[0-9a-f]{16}\.(?:bin|json)|data/map[a-z-]*-[0-9a-f]{12}\.js")
# How our data files start, now and in earlier releases, and what the heads of our pages and redirects hold.
_OUR_CONTENT = re.compile(
    rb"\A(?:document\.currentScript\.value=|Packed\.take\()"
    rb"|'wasm-unsafe-eval';style-src|src 'none'\"><meta http-equiv=\"refresh"
)
_IN_EVERY_SITE = "/assets/css/site.css"
_NOT_IN_EVERY_SITE = ("matrix.html", "plan.html", "schedule.html", "trends.html")
_HEAD_BYTES = 1024

Stamp = tuple[int, int, int]
"""A file's size and times, which any change to it alters."""


class Checksums(msgspec.Struct):
    """What one build knew of the files, which spares the next from reading them."""

    boot: float = 0
    files: dict[str, tuple[Stamp, str]] = {}


class Folder:
    def __init__(self, path: Path, last: Checksums) -> None:
        self._path = path
        self.files, self.folders = disk.scan(path)
        # A power cut can take a file's content and leave its stamp, so after a restart all are read again.
        self._known = last.files if abs(last.boot - _boot_time()) < _SAME_BOOT_SECONDS else {}

    def checksum(self, route: str) -> str | None:
        """None if it is missing, or is a symbolic link or a pipe, which no build writes."""
        entry = self.files.get(route)
        if entry is None or not entry.is_file(follow_symlinks=False):
            return None
        stamp, known = _stamp(entry.stat(follow_symlinks=False)), self._known.get(route)
        if known is None or known[0] != stamp:
            known = self._known[route] = stamp, disk.checksum(Path(entry))
        return known[1]

    def checksums(self) -> Checksums:
        return Checksums(_boot_time(), self._known)

    def after(self, fresh: Mapping[str, str], site: Iterable[str]) -> Checksums:
        """Those of the site, once the files with the `fresh` checksums have been moved in."""
        known = self._known | {
            route: (_stamp(os.lstat(f"{self._path}/{route}")), checksum) for route, checksum in fresh.items()
        }
        return Checksums(_boot_time(), {route: known[route] for route in site if route in known})

    def left_behind(self, site: Set[str]) -> set[str]:
        """Files that are not part of the site, and that plainly come from an earlier build of it.

        A manifest can lack them: git may have brought back an older one, or merged two sites. A page of
        another name at the root may be the user's own copy, and a folder may hold another catalogue.
        """
        others = [route for route in self.files.keys() - site if "/" in route or route in _NOT_IN_EVERY_SITE]
        nested = tuple(r.removesuffix(_IN_EVERY_SITE) + "/" for r in others if r.endswith(_IN_EVERY_SITE))
        return set(self._built(route for route in others if not route.startswith(nested)))

    def _built(self, candidates: Iterable[str]) -> Iterable[str]:
        for route in candidates:
            if route.endswith((".html", ".js", ".bin", ".json")) and self.files[route].is_file():
                with suppress(OSError), (self._path / route).open("rb") as file:
                    if _HASHED_NAME.fullmatch(route) or _OUR_CONTENT.search(file.read(_HEAD_BYTES)):
                        yield route


def _stamp(status: os.stat_result) -> Stamp:
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _boot_time() -> float:
    return time.time() - time.monotonic()
