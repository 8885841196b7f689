"""A build's way to the output: write beside it, check, then swap."""

import errno
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from papershelf.diagnostics import InputError, Location, Report, display_path
from papershelf.file import File
from papershelf.output import changes, manifest, places, routes, seal, swap
from papershelf.output.links import LinkCheck
from papershelf.output.manifest import Manifest
from papershelf.output.writer import Batch, Writer

PAGES_LIMIT_BYTES = 1_000_000_000
_NEAR_THE_LIMIT = 0.9


class Published(NamedTuple):
    files: int
    bytes: int
    changed: int
    """How many files were written anew or removed."""


class Stage:
    def __init__(self, output: Path, cache: Path) -> None:
        self._shown = output
        self._output = places.real_path(output)
        self._cache = cache
        self._work = swap.Workspace.create(cache)
        self._all = Batch()
        self.scratch = self._work.scratch
        """For temporary files. It is on the output's file system, and goes when the build ends."""

    def write(self, files: Iterable[File]) -> None:
        writer = self.writer()
        for file in files:
            if file.source:
                writer.copy(file.route, file.source)
            else:
                writer.write(file.route, file.render())
        self.add(writer.result())

    def writer(self) -> Writer:
        return Writer(self._work.site, self._output)

    def add(self, batch: Batch) -> None:
        self._all.written += batch.written
        self._all.reused |= batch.reused
        for folder, links in batch.links.items():
            self._all.links.setdefault(folder, set()).update(links)

    def is_current(self, stamp: str) -> Published | None:
        """The output, if it was built with this stamp and none of its files was touched since."""
        built = manifest.read(self._output)
        if built and seal.is_intact(self._cache, self._output, built.files, stamp):
            return Published(len(built.files), built.size, changed=0)
        return None

    def publish(self, report: Report, stamp: str, *, base_url: str = "", strict: bool = False) -> Published:
        """Raises Stopped, with the output untouched, if the report then holds a fault."""
        built = Manifest({file.route: file for file in self._all.written})
        self._check_names(built, report)
        found = changes.compare(self._output, self._cache, built.files.keys(), self._all.reused, report)
        check = LinkCheck(self._work.site, self._shown, found.site, found.site | found.user_files, base_url)
        report.messages += check.faults(self._all.links)
        self._check_size(built, report)
        report.stop_on_faults(strict=strict)

        self._keep_edits(sorted(found.edited), report)
        if found.fresh or found.stale or built != manifest.read(self._output):
            (self._work.site / manifest.NAME).write_bytes(built.encode())
            swap.install(self._work, self._output, found)
        seal.record(self._cache, self._output, built.files, stamp)
        return Published(len(built.files), built.size, len(found.fresh) + len(found.stale))

    def _check_names(self, built: Manifest, report: Report) -> None:
        for first, second in routes.collisions(built.files):
            report.error(
                Location(second), f"on Windows and macOS this is the same path as {first}; rename one of them"
            )

    def _check_size(self, built: Manifest, report: Report) -> None:
        if built.size < PAGES_LIMIT_BYTES * _NEAR_THE_LIMIT:
            return
        largest = max(built.files.values(), key=lambda file: (file.size, file.route))
        report.warn(
            Location(display_path(self._shown)),
            f"the site is {built.size / 1e6:,.0f} MB, {'over' if built.size > PAGES_LIMIT_BYTES else 'near'} "
            f"the 1 GB that GitHub Pages allows (the largest file, {largest.route}, is "
            f"{largest.size / 1e6:,.0f} MB); host large files elsewhere, or split the catalogue",
        )

    def _keep_edits(self, edited: Sequence[str], report: Report) -> None:
        copies = [swap.keep_copy(self._output / route, self._cache, route) for route in edited]
        if copies:
            others = f" (with {len(copies) - 1:,} more)" if copies[1:] else ""
            report.note(
                Location(display_path(self._shown / edited[0])),
                f"this was changed after the last build, and your version{others} is now "
                f"{display_path(copies[0])}; to make a change last, edit a template or a source",
            )


@contextmanager
def staging(
    output: Path, inputs: Sequence[Path], *, on_wait: Callable[[], object] = lambda: None
) -> Iterator[Stage]:
    """Hold the output for one build. `on_wait` is called if another build has it first."""
    try:
        places.refuse_overlap(output, inputs)
        real, cache = places.real_path(output), places.cache_folder(output)
        with _lock(cache, on_wait):
            swap.tidy(real, cache)
            places.refuse_foreign(output)
            try:
                yield Stage(output, cache)
            finally:
                # What cannot be tidied now, the next build will.
                with suppress(OSError):
                    swap.tidy(real, cache)
    except OSError as error:
        raise explain(error, output) from error


def explain(error: OSError, output: Path) -> InputError:
    """A failure of the system, as a message about the file that the user knows."""
    reason = (error.strerror or str(error)).lower()
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return InputError(
            Location(display_path(output)), f"cannot be written: {reason}; free some space and build again"
        )
    file = Path(error.filename) if isinstance(error.filename, str | Path) else output
    if places.CACHE_NAME in file.parts:
        return InputError(
            Location(display_path(output)),
            f"cannot build in {places.CACHE_NAME} beside this folder: {reason}; "
            "choose an output whose parent folder you can write to",
        )
    return InputError(Location(display_path(file)), f"{reason}; check the path and its permissions")


@contextmanager
def _lock(cache: Path, on_wait: Callable[[], object]) -> Iterator[None]:
    """The system releases it when its holder dies, so it is never stale."""
    from filelock import FileLock, Timeout

    lock = FileLock(cache / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait()
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
