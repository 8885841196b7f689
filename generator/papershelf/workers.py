"""One job shared between this process and others, one for each further core."""

import copyreg
import gc
import importlib
import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import fields
from operator import attrgetter
from types import TracebackType
from typing import Any, TypeVar

from papershelf.config import Config
from papershelf.diagnostics import InputError, Location
from papershelf.model import Entry, Link, Neighbour, Paper, Person, Publication, Record
from papershelf.sources.reading import source_files
from papershelf.text import RichText

Share = TypeVar("Share")
Result = TypeVar("Result")

# About 500 papers. A process takes longer to start than fewer take to build.
_SOURCE_BYTES_A_PROCESS = 750_000
# Each process holds a copy of the catalogue, so memory bounds how many there are.
_SOURCE_BYTES_IN_MEMORY = 150_000_000


def _send_by_fields(kind: type[Any]) -> None:
    """Pickle's way with frozen, slotted classes is a Python loop for each object, and twice as slow."""
    values = attrgetter(*(field.name for field in fields(kind)))
    copyreg.pickle(kind, lambda instance: (kind, values(instance)))


for _kind in (Entry, Link, Location, Neighbour, Paper, Person, Publication, Record, RichText):
    _send_by_fields(_kind)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """They start at once, and load their code while this process reads the sources."""

    def __init__(self, config: Config) -> None:
        size = sum(path.stat().st_size for path in source_files(config.sources, config) if path.is_file())
        fits = max(2, _SOURCE_BYTES_IN_MEMORY // max(size, 1))
        self.count = max(1, min(cores(), size // _SOURCE_BYTES_A_PROCESS, fits))
        self._pool: ProcessPoolExecutor | None = None
        self._others = set(multiprocessing.active_children())

    def __enter__(self) -> "Workers":
        if self.count > 1:
            self._pool = ProcessPoolExecutor(self.count - 1, multiprocessing.get_context("spawn"), _start)
            for _ in range(self.count - 1):
                self._pool.submit(cores)  # A pool starts a process only for a job.
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.dismiss()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def dismiss(self) -> None:
        """Killed, not asked: they hold nothing of value, and freeing a catalogue takes seconds."""
        for child in set(multiprocessing.active_children()) - self._others:
            child.kill()

    def map(self, work: Callable[[Share], Result], shares: Sequence[Share]) -> list[Result]:
        """The first share is done here, while the others are done elsewhere."""
        if not self._pool:
            return [work(share) for share in shares]
        try:
            elsewhere = [self._pool.submit(work, share) for share in shares[1:]]
            return [*map(work, shares[:1]), *(future.result() for future in elsewhere)]
        except BrokenProcessPool:
            problem = "a worker process was ended from outside; check the free memory, and build again"
            raise InputError(Location("papershelf"), problem) from None

    def split(self, items: Sequence[Share]) -> list[Sequence[Share]]:
        size = max(1, math.ceil(len(items) / self.count))
        return [items[start : start + size] for start in range(0, len(items), size)]


def _start() -> None:
    # Ctrl-C is the main process's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    importlib.import_module("papershelf.build")


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
