"""A second process, so that a large build uses a second core.

The pool is loky's because those of `concurrent.futures` run the caller's script again in each process.
"""

import gc
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import Pipe, current_process
from multiprocessing.connection import Connection
from threading import Event, Thread
from typing import ParamSpec, Protocol, TypeVar

import loky  # type: ignore[import-untyped]

from papershelf.support.diagnostics import InputError, Location

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

WORTH_A_PROCESS = 1000
"""With fewer papers, starting one costs about as much time as it saves."""
_POLL_SECONDS = 0.05


class Start(Protocol):
    """Starts a call, and returns a function that waits for its result.

    Where there is no second process, the call is made only when its result is asked for.
    """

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
    lifeline, held = Pipe(duplex=False)
    pool = loky.ProcessPoolExecutor(1, initializer=_begin, initargs=[lifeline], env=environment)
    calls: list[Future[object]] = []

    def start(
        function: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Callable[[], Result]:
        call = pool.submit(function, *args, **kwargs)
        calls[:] = [call]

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
        pool.shutdown(kill_workers=not all(call.done() for call in calls))
        held.close()
        lifeline.close()


def _begin(lifeline: Connection) -> None:
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the build, which then ends this process.
    Thread(target=_end_with_the_build, args=[lifeline], daemon=True).start()


def _end_with_the_build(lifeline: Connection) -> None:
    """A pool's process would wait for ever for a build that was killed. The pipe closes with the build."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(1)
