"""One job shared between this process and others, one for each further core."""

import copyreg
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import fields
from operator import attrgetter
from types import TracebackType
from typing import Any, TypeVar

from papershelf.diagnostics import Location
from papershelf.model import Entry, Link, Neighbour, Paper, Person, Publication, Record
from papershelf.text import RichText

Share = TypeVar("Share")
Result = TypeVar("Result")

# A process takes longer to start than this many papers take to build.
_PAPERS_A_PROCESS = 600
# Each process holds a copy of the catalogue, so memory bounds how many there are.
_PAPERS_IN_MEMORY = 120_000


def _send_by_fields(kind: type[Any]) -> None:
    """Pickle's way with frozen, slotted classes is a Python loop for each object, and twice as slow."""
    values = attrgetter(*(field.name for field in fields(kind)))
    copyreg.pickle(kind, lambda instance: (kind, values(instance)))


for _kind in (Entry, Link, Location, Neighbour, Paper, Person, Publication, Record, RichText):
    _send_by_fields(_kind)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    def __init__(self, paper_count: int) -> None:
        fits = max(2, _PAPERS_IN_MEMORY // max(paper_count, 1))
        self.count = max(1, min(cores(), paper_count // _PAPERS_A_PROCESS, fits))
        self._pool = ProcessPoolExecutor(max(1, self.count - 1), multiprocessing.get_context("spawn"), _start)

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        if error:
            for child in multiprocessing.active_children():
                child.kill()
        self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Share], Result], shares: Sequence[Share]) -> list[Result]:
        """The first share is done here, while the others are done elsewhere."""
        elsewhere = [self._pool.submit(work, share) for share in shares[1:]]
        return [work(shares[0]), *(future.result() for future in elsewhere)]

    def split(self, items: Sequence[Share]) -> list[Sequence[Share]]:
        size = -(-len(items) // self.count)
        return [items[start : start + size] for start in range(0, len(items), size)]


def _start() -> None:
    # Ctrl-C is the main process's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
