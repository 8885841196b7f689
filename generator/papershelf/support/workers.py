"""A second process, so that a large build uses a second core.

The pool is loky's because those of `concurrent.futures` run the caller's script again in each process.
"""

import gc
import os
import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, wait
from contextlib import contextmanager
from functools import partial
from multiprocessing import current_process
from threading import Event, Thread
from typing import ParamSpec, Protocol, TypeVar

import loky  # type: ignore[import-untyped]
import psutil

from papershelf.support.diagnostics import InputError, Location

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

WORTH_A_PROCESS = 1000
"""With fewer papers, starting one costs about as much time as it saves."""
_POLL_SECONDS = 0.05


class Start(Protocol):
    """Starts a call, and gives a function that waits for its result."""

    def __call__(
        self, function: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Callable[[], Result]: ...


@contextmanager
def worker_for(papers: int, stop: Event | None = None) -> Iterator[Start]:
    """Calls are made one after another. Waiting for one raises CancelledError once `stop` is set."""
    # A daemon, such as a process of the caller's own pool, may have no children.
    if papers < WORTH_A_PROCESS or current_process().daemon:
        yield partial
        return
    # Idle BLAS threads would spin on the other cores.
    environment = {"OPENBLAS_NUM_THREADS": "1"}
    pool = loky.ProcessPoolExecutor(1, initializer=_begin, initargs=[os.getpid()], env=environment)

    def start(
        function: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Callable[[], Result]:
        call = pool.submit(function, *args, **kwargs)

        def result() -> Result:
            while not wait([call], _POLL_SECONDS).done:
                if stop and stop.is_set():
                    raise CancelledError
            value: Result = call.result()
            return value

        return result

    try:
        yield start
    except BrokenExecutor:
        problem = "its second process ended too soon; check the free memory, and build again"
        raise InputError(Location("papershelf"), problem) from None
    finally:
        pool.shutdown(kill_workers=True)


def _begin(build: int) -> None:
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the build, which then ends this process.
    Thread(target=_end_with, args=[build], daemon=True).start()


def _end_with(build: int) -> None:
    """A pool's process would wait for ever for a build that has been killed."""
    while (parent := psutil.Process().parent()) and parent.pid == build:
        time.sleep(0.5)
    os._exit(1)
