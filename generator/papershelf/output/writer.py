"""Writes files into the staged site, from any process."""

# ruff: noqa: PTH123

import os
import shutil
import stat
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from papershelf.diagnostics import InputError, Location, display_path
from papershelf.output import files, links, manifest, routes
from papershelf.output.manifest import Written


@dataclass(slots=True)
class Batch:
    """What one writer did."""

    written: list[Written] = field(default_factory=list)
    reused: set[str] = field(default_factory=set)
    """The routes whose file the published site already has."""
    links: dict[str, set[bytes]] = field(default_factory=dict)
    """For each folder, what its pages seem to link to."""


class Writer:
    """Small and picklable. Hand `result()` to `Stage.add` when done."""

    def __init__(self, staged: Path, published: Path) -> None:
        self._staged = str(staged)
        self._published = str(published)
        self._folders = {""}
        self._first_build = not (published / manifest.NAME).exists()
        self._batch = Batch()

    def write(self, route: str, data: bytes) -> Written:
        def same(path: str) -> bool:
            with open(path, "rb", buffering=0) as file:
                return file.read() == data

        def create(path: str) -> None:
            files.write_new(path, data)

        written = self._place(Written(route, files.digest(data), len(data)), None, same, create)
        if route.endswith(".html"):
            self._batch.links.setdefault(route.rpartition("/")[0], set()).update(links.candidates(data))
        return written

    def copy(self, route: str, path: Path) -> Written:
        """Never a link to `path`: editing a source must not change the published site."""

        def create(target: str) -> None:
            with path.open("rb") as source, open(target, "xb") as file:
                shutil.copyfileobj(source, file)

        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(Location(display_path(path)), "this is not an ordinary file; move it away")
        written = Written(route, files.file_digest(path), status.st_size)
        return self._place(written, path, lambda old: files.file_digest(old) == written.digest, create)

    def result(self) -> Batch:
        """What was written since the last call."""
        batch, self._batch = self._batch, Batch()
        return batch

    def _place(
        self, file: Written, source: Path | None, same: Callable[[str], bool], create: Callable[[str], None]
    ) -> Written:
        if fault := routes.fault(file.route):
            raise _refusal(file.route, source, fault)
        old, new = f"{self._published}/{file.route}", f"{self._staged}/{file.route}"
        try:
            self._make_folder(file.route.rpartition("/")[0])
            # Both ways fail if the file exists. Writing through a link would change the published site.
            if not self._first_build and _is_unchanged(old, file.size, same):
                files.duplicate(old, new)
                self._batch.reused.add(file.route)
            else:
                create(new)
        except (FileExistsError, NotADirectoryError, IsADirectoryError):
            raise _refusal(file.route, source, "another file or folder of the site has that path") from None
        self._batch.written.append(file)
        return file

    def _make_folder(self, folder: str) -> None:
        if folder not in self._folders:
            self._make_folder(folder.rpartition("/")[0])
            Path(self._staged, folder).mkdir(exist_ok=True)
            self._folders.add(folder)


def _is_unchanged(path: str, size: int, same: Callable[[str], bool]) -> bool:
    try:
        status = os.lstat(path)
        return stat.S_ISREG(status.st_mode) and status.st_size == size and same(path)
    except OSError:
        return False


def _refusal(route: str, source: Path | None, reason: str) -> InputError:
    where = display_path(source) if source else route
    return InputError(Location(where), f"cannot be published as {route!r}: {reason}; rename it")
