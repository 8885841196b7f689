"""A build's way to the output: write what changed beside it, check the whole, then swap it in."""

# ruff: noqa: PTH123

import os
import shutil
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

import msgspec
from filelock import FileLock, Timeout

from papershelf.cache import Cache
from papershelf.diagnostics import InputError, Location, Message, Report, display_path
from papershelf.file import File
from papershelf.output import disk, hosts, manifest, places, routes, swap
from papershelf.output.link_check import LinkCheck

LinkSources = Mapping[str, Mapping[str, Location]]
"""For a page's route and a link in it, where the curator wrote that link."""


class Published(NamedTuple):
    files: int
    bytes: int
    changed: int
    """How many files were written anew or removed."""


class Written(msgspec.Struct, array_like=True, gc=False):
    """What a build remembers of a file. It holds while the file keeps this size and time."""

    digest: str
    checksum: str
    size: int
    time: int
    links: str | None
    """None unless it is a page that we rendered."""


class Draft:
    """The next site: the output's files that still hold, and new ones in a work folder."""

    def __init__(self, output: Path, cache: Cache, base_url: str) -> None:
        self._shown, self._output = output, places.real_path(output)
        self.cache, self._base_url, self._links = cache, base_url, LinkCheck(base_url)
        # The name is new each time, because a killed build's Pagefind may still be writing to the last.
        self._work = places.cache_folder(output) / f"{swap.WORK_PREFIX}{uuid.uuid4().hex[:8]}"
        self._new = self._work / swap.NEW
        self._new.mkdir(parents=True)
        self.scratch = self._work / "scratch"
        """For temporary files. It goes when the build ends."""
        self.scratch.mkdir()
        self.files: dict[str, Written] = {}
        """The files written so far, by route."""
        self._fresh: set[str] = set()
        self._made = {""}
        last = cache.get("output", base_url, tuple[str, dict[str, Written]])
        self._last_inputs, self._last = last or ("", {})

    # These two look at every file of the site, for which `serve`'s preview need not wait.
    @cached_property
    def _present(self) -> disk.Entries:
        return disk.scan(self._output)[0]

    @cached_property
    def _intact(self) -> dict[str, Written]:
        last = self._last.items()
        return {
            route: file for route, file in last if route != manifest.NAME and self._is_intact(route, file)
        }

    def is_current(self, inputs: str) -> bool:
        """Whether the output is still exactly what the build with this digest of its inputs wrote."""
        return inputs == self._last_inputs != "" and all(starmap(self._is_intact, self._last.items()))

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
        self, report: Report, inputs: str, *, strict: bool = False, link_sources: LinkSources | None = None
    ) -> Published:
        """Raises Stopped, with the output untouched, if the report then holds a fault."""
        new = {route: (file.checksum, file.size) for route, file in self.files.items()}
        # The user may have added or edited files while the pages were rendered.
        present, folders = disk.scan(self._output)
        self._present = present
        old = manifest.read(self._output)
        if present.pop(manifest.NAME, None) and old is None:
            text = "this list of the site's files was damaged, so pages of earlier builds may be left behind"
            report.note(self._where(manifest.NAME), text)
        stale = manifest.stale(old or {}, new, present)
        # With no manifest to ask, a file in our way is taken for an edited one of ours, and a copy is kept.
        replaced = self._fresh & present.keys() & (new if old is None else old).keys()
        theirs = present.keys() - (new.keys() - self._fresh) - replaced - stale
        their_folders = folders.keys() - routes.folders_of(present) | routes.folders_of(theirs)
        self._check(theirs, their_folders, link_sources or {}, report)
        hosts.check_size(new, self._where(""), report)
        hosts.check_file_count(new, self._where(""), report)
        report.stop_on_faults(strict=strict)

        self._keep_edits(replaced, old or {}, report)
        if self._fresh or new != old:
            (self._new / manifest.NAME).write_bytes(manifest.encode(new))
            swap.install(self._work, self._output, self._fresh, stale)
        # The manifest is remembered like any file, so that `is_current` notices harm to it too.
        status = (self._output / manifest.NAME).stat()
        listing = Written("", "", status.st_size, status.st_mtime_ns, None)
        self.cache.put("output", self._base_url, (inputs, self.files | {manifest.NAME: listing}))
        return Published(len(new), sum(size for _, size in new.values()), len(self._fresh) + len(stale))

    def _is_intact(self, route: str, file: Written) -> bool:
        status = route in self._present and self._present[route].stat(follow_symlinks=False)
        return bool(status and status.st_size == file.size and status.st_mtime_ns == file.time)

    def _render(self, file: File) -> Written:
        if file.source and file.source.exists() and not file.source.is_file():
            raise _refusal(file, "it is not an ordinary file")
        content = file.source or file.render()
        checksum, links = disk.checksum(content), None
        if isinstance(content, bytes) and file.route.endswith(".html"):
            links = self._links.targets(file.route, content)
        known, entry = self._intact.get(file.route), self._present.get(file.route)
        if entry and checksum == (known.checksum if known else disk.checksum_of(entry)):
            status = entry.stat(follow_symlinks=False)
        else:
            status = self._create(file, content)
        return Written(file.digest, checksum, status.st_size, status.st_mtime_ns, links)

    def _create(self, file: File, content: bytes | Path) -> os.stat_result:
        folder, path = file.route.rpartition("/")[0], f"{self._new}/{file.route}"
        try:
            if folder not in self._made:
                (self._new / folder).mkdir(parents=True, exist_ok=True)
                self._made.add(folder)
            with open(path, "xb") as target:
                if isinstance(content, bytes):
                    target.write(content)
                else:
                    with content.open("rb") as source:
                        shutil.copyfileobj(source, target)
        except (FileExistsError, NotADirectoryError, IsADirectoryError):
            raise _refusal(file, "another file or folder of the site has that path") from None
        self._fresh.add(file.route)
        return os.lstat(path)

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
        for page, link, severity, text in self._links.faults(pages, self.files.keys() | theirs, self.read):
            where = link_sources.get(page, {}).get(link, self._where(page))
            report.messages.append(Message(severity, where, text))

    def _keep_edits(self, replaced: Set[str], old: manifest.Manifest, report: Report) -> None:
        edited = [
            route
            for route in sorted(replaced)
            if not (route in self._intact and self._is_intact(route, self._intact[route]))
            and (route not in old or disk.checksum_of(self._present[route]) != old[route][0])
        ]
        copies = [swap.keep_copy(self._output / route, self._work.parent, route) for route in edited]
        if copies:
            others = f" (with {len(copies) - 1:,} more)" if copies[1:] else ""
            report.note(
                self._where(edited[0]),
                f"this was changed after the last build, and your version{others} is now "
                f"{display_path(copies[0])}; to make a change last, edit a template or a source",
            )

    def _where(self, route: str) -> Location:
        return Location(display_path(self._shown / route))


@contextmanager
def drafting(
    output: Path,
    inputs: Sequence[Path],
    program: str,
    base_url: str = "",
    on_wait: Callable[[], object] = lambda: None,
) -> Iterator[Draft]:
    """Hold the output for one build. `on_wait` is called if another build has it first."""
    try:
        places.refuse_overlap(output, inputs)
        real, cache = places.real_path(output), places.cache_folder(output)
        # The system releases this lock when its holder dies, so it is never stale.
        lock = FileLock(cache / "lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            held = lock.acquire()
        with held:
            swap.recover(real, cache)
            places.refuse_foreign(output)
            try:
                yield Draft(output, Cache(cache, program), base_url)
            finally:
                with suppress(OSError):  # What cannot be tidied now, the next build will.
                    swap.recover(real, cache)
    except OSError as error:
        raise disk.explain(error, output) from error


def _refusal(file: File, reason: str) -> InputError:
    where = display_path(file.source) if file.source else file.route
    return InputError(Location(where), f"cannot be published as {file.route!r}: {reason}; rename it")
