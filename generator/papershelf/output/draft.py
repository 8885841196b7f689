"""Writes the files that changed to a work folder, checks the whole site, and then moves them in."""

# ruff: noqa: PTH123

import shutil
import uuid
from collections.abc import Iterable, Mapping, Set
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec

from papershelf.output import disk, hosts, manifest, places, routes, swap
from papershelf.output.folder import Checksums, Folder
from papershelf.output.link_check import LinkCheck, seeming_links
from papershelf.support.diagnostics import InputError, Location, Message, Report, display_path
from papershelf.support.file import File

# Naming a size spares each of many thousand files a call to the system.
_BUFFER_BYTES = 8192

LinkSources = Mapping[str, Mapping[str, Location]]
"""For a page's route and a link in it, where the curator wrote that link."""


class Published(NamedTuple):
    files: int
    bytes: int
    changed: int
    """How many files were written anew or removed."""


class Written(msgspec.Struct, array_like=True, gc=False):
    """What a build remembers of a file."""

    digest: str
    checksum: str
    size: int
    links: bytes | None
    """What it seems to link to, if it is a page that we rendered."""


class OutputState(msgspec.Struct):
    """What a build left in the output, by which the next one knows the files that it need not write."""

    files: dict[str, Written] = {}
    manifest: str = ""
    """Its checksum."""
    checksums: Checksums = msgspec.field(default_factory=Checksums)


class Draft:
    """The next site: the output's files that still hold, and new ones in a work folder.

    Use it inside `locked`, which removes the work folder.
    """

    def __init__(self, output: Path, base_url: str, last: OutputState) -> None:
        self._shown, self._output = output, places.real_path(output)
        self._base_url, self._last = base_url, last.files
        self.state = last
        """The last build's, until this one is published."""
        # The name is new each time, because a killed build's Pagefind may still be writing to the last.
        self._work = places.cache_folder(output) / f"{places.WORK_PREFIX}{uuid.uuid4().hex[:8]}"
        self._new = self._work / "new"
        self._new.mkdir(parents=True)
        self.scratch = self._work / "scratch"
        """A folder for temporary files, which is removed when the build ends."""
        self.scratch.mkdir()
        self.files: dict[str, Written] = {}
        """The files written so far, by route."""
        self._fresh: set[str] = set()
        self._made = {""}

    @cached_property
    def _found(self) -> Folder:
        """This looks at every file of the site, for which `serve`'s preview need not wait."""
        return Folder(self._output, self.state.checksums)

    @cached_property
    def _intact(self) -> dict[str, Written]:
        checksum = self._found.checksum
        return {route: file for route, file in self._last.items() if checksum(route) == file.checksum}

    def is_intact(self) -> bool:
        """Whether the output is still exactly what the last build wrote."""
        return (
            len(self._intact) == len(self._last)
            and self._found.checksum(manifest.NAME) == self.state.manifest
            and not self._found.left_behind(self._last.keys())
        )

    def write(self, files: Iterable[File]) -> None:
        for file in files:
            if file.route in self.files:
                raise _refusal(file, "another file of the site has that path")
            known = self._intact.get(file.route)
            if fault := not known and routes.fault(file.route):
                raise _refusal(file, fault)
            self.files[file.route] = known if known and known.digest == file.digest else self._render(file)

    def read(self, route: str) -> bytes:
        with open(f"{self._new if route in self._fresh else self._output}/{route}", "rb") as file:
            return file.read()

    def publish(
        self, report: Report, *, strict: bool = False, link_sources: LinkSources | None = None
    ) -> Published:
        """Raises Stopped, with the output untouched, if the report then holds a fault."""
        # The user may have added or edited files while the pages were rendered.
        found = Folder(self._output, self._found.checksums())
        listed, rows = manifest.read(self._output), _rows(self.files)
        before = _rows(self._last) | (listed or set())
        present, site = found.files.keys() - {manifest.NAME}, self.files.keys()
        ours = present & {route for route, _, _ in before} | found.left_behind(site)
        if listed is None:
            ours |= present & site
            self._refuse_unknown(present - ours, report)
        stale, theirs = ours - site, present - ours - (site - self._fresh)
        their_folders = found.folders.keys() - routes.folders_of(present) | routes.folders_of(theirs)
        self._check(theirs, their_folders, link_sources or {}, report)
        hosts.check_limits({route: file.size for route, file in self.files.items()}, self._shown, report)
        report.stop_on_faults(strict=strict)

        versions = {(route, checksum) for route, checksum, _ in before}
        going = stale | (ours & self._fresh)
        self._keep([route for route in going if (route, found.checksum(route)) not in versions], report)
        if self._fresh or stale or rows != listed:
            leaving = {(route, found.checksum(route) or "", 0) for route in going}
            swap.install(self._new, self._output, self._fresh, stale, leaving, rows)
        checksums = found.after({route: self.files[route].checksum for route in self._fresh}, self.files)
        self.state = OutputState(self.files, disk.checksum(self._output / manifest.NAME), checksums)
        return Published(len(rows), sum(size for _, _, size in rows), len(self._fresh) + len(stale))

    def _render(self, file: File) -> Written:
        if file.source and file.source.exists() and not file.source.is_file():
            raise _refusal(file, "it is not an ordinary file")
        content = file.source or file.render()
        checksum, links = disk.checksum(content), None
        if isinstance(content, bytes) and file.route.endswith(".html"):
            links = seeming_links(content)
        if checksum != self._found.checksum(file.route):
            self._create(file, content)
        size = len(content) if isinstance(content, bytes) else content.stat().st_size
        return Written(file.digest, checksum, size, links)

    def _create(self, file: File, content: bytes | Path) -> None:
        folder, path = file.route.rpartition("/")[0], f"{self._new}/{file.route}"
        try:
            if folder not in self._made:
                (self._new / folder).mkdir(parents=True, exist_ok=True)
                self._made.add(folder)
            with open(path, "xb", _BUFFER_BYTES) as target:
                if isinstance(content, bytes):
                    target.write(content)
                else:
                    with content.open("rb") as source:
                        shutil.copyfileobj(source, target)
        except (FileExistsError, NotADirectoryError, IsADirectoryError):
            raise _refusal(file, "another file or folder of the site has that path") from None
        self._fresh.add(file.route)

    def _check(
        self, theirs: Set[str], their_folders: Set[str], link_sources: LinkSources, report: Report
    ) -> None:
        for first, second in routes.collisions(self.files):
            text = f"on Windows and macOS this is the same path as {first}; rename one of them"
            report.error(Location(second), text)
        for route in routes.in_the_way(theirs, their_folders, [*self.files, manifest.NAME]):
            text = "papershelf did not write this, and the site now needs its name; move it away"
            report.error(self._where(route), text)
        pages = {route: file.links for route, file in self.files.items() if file.links is not None}
        faults = LinkCheck(self._base_url).faults(pages, self.files.keys() | theirs, self.read)
        for page, link, severity, text in faults:
            where = link_sources.get(page, {}).get(link, self._where(page))
            report.messages.append(Message(severity, where, text))

    def _refuse_unknown(self, unlisted: Set[str], report: Report) -> None:
        """With a damaged manifest, such a file could be the user's, or a withdrawn paper's."""
        unknown = sorted(route for route in unlisted if not places.is_harmless(route))
        if unknown and not (self._last and len(self._intact) == len(self._last)):
            report.error(
                self._where(manifest.NAME),
                "this list of the site's files is damaged, so files that are no longer part of the site "
                f"({places.some_of(unknown)}) cannot be told from yours; restore it, or move them away",
            )

    def _keep(self, edited: Iterable[str], report: Report) -> None:
        copies = {route: places.keep_copy(self._output, route) for route in sorted(edited)}
        if first := next(iter(copies), None):
            others = f" (with {len(copies) - 1:,} more)" if len(copies) > 1 else ""
            report.note(
                self._where(first),
                f"this is not as the last build left it, so it{others} has moved to "
                f"{display_path(copies[first])}; to make a change last, edit a template or a source",
            )

    def _where(self, route: str) -> Location:
        return Location(display_path(self._shown / route))


def _rows(files: Mapping[str, Written]) -> manifest.Rows:
    return {(route, file.checksum, file.size) for route, file in files.items()}


def _refusal(file: File, reason: str) -> InputError:
    where = display_path(file.source) if file.source else file.route
    return InputError(Location(where), f"cannot be published as {file.route!r}: {reason}; rename it")
