"""A second Python process, so that a build uses a second core.

It is a plain subprocess that reads pickled calls. The pools of `multiprocessing` run the caller's script
again, and theirs and loky's leave a helper process in the caller and outlive a parent that is killed.
"""

import gc
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import IO, Any, NoReturn, ParamSpec, Self, TypeVar

from papershelf.diagnostics import InputError, Location

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as workers; workers.serve()"
_POLL_SECONDS = 0.05
_PATIENCE_SECONDS = 2

_children: list[subprocess.Popen[bytes]] = []
_children_lock = Lock()


class Worker:
    """Makes calls one after another. It ends with the `with` block, or when this process dies."""

    def __init__(self, stop: Event | None = None) -> None:
        self._stop = stop or Event()
        self._calls = ThreadPoolExecutor(1)
        self._process = subprocess.Popen(
            [sys.executable, "-c", _PROGRAM, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Idle BLAS threads would spin on the other cores.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            # In a group of its own, it leaves Ctrl-C to us. The second line is how Windows says that.
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout

    def start(
        self, function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Callable[[], Result]:
        """Gives a function that waits for the call's result, or raises CancelledError once `stop` is set.

        `function` must be at the top level of a module, and its arguments and result must pickle.
        """
        call = self._calls.submit(self._exchange, pickle.dumps((function, args, kwargs)))

        def result() -> Result:
            while not wait([call], _POLL_SECONDS).done:
                if self._stop.is_set():
                    raise CancelledError
            value: Result
            value, error = pickle.loads(call.result())
            if error:
                raise error
            return value

        return result

    def _exchange(self, request: bytes) -> bytes:
        try:
            _send(request, self._requests)
            return bytes(pickle.load(self._replies))
        except (OSError, EOFError, pickle.UnpicklingError):
            problem = "its second process ended too soon; check the free memory, and build again"
            raise InputError(Location("papershelf"), problem) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._calls.shutdown(wait=False, cancel_futures=True)
        # Closing is not enough if the caller has forked meanwhile, since the copy holds the pipe open.
        with suppress(OSError), self._requests:
            _send(b"", self._requests)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_PATIENCE_SECONDS)
        self._process.kill()
        self._process.wait()
        self._calls.shutdown()
        self._replies.close()


def start_program(command: Sequence[str | os.PathLike[str]], **options: Any) -> subprocess.Popen[bytes]:
    """`Popen` for a function that the worker calls. The program ends with the worker."""
    with _children_lock:
        _children.append(child := subprocess.Popen(command, **options))
    return child


def serve() -> NoReturn:
    """The worker's own program."""
    gc.disable()
    # The pipes move away from the standard streams, where a library might print, or on Windows hang.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    waiting: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(requests, waiting)).start()
    while True:
        try:
            function, args, kwargs = pickle.loads(waiting.get())
            reply = pickle.dumps((function(*args, **kwargs), None))
        except BaseException as error:
            reply = _pickled_error(error)
        with suppress(OSError):  # The parent has gone, which `_listen` sees too.
            _send(reply, replies)


def _listen(requests: IO[bytes], waiting: SimpleQueue[bytes]) -> None:
    """The system closes the pipe when the parent dies, so this notices in the middle of a call too."""
    try:
        while request := pickle.load(requests):
            waiting.put(request)
    finally:
        with _children_lock:
            for child in _children:
                child.kill()
                child.wait()
            os._exit(0)


def _pickled_error(error: BaseException) -> bytes:
    trace = "".join(traceback.format_exception(error))
    error.add_note(f"In the second process:\n{trace}")
    try:
        return pickle.dumps((None, error))
    except Exception:
        return pickle.dumps((None, RuntimeError(trace)))


def _send(message: bytes, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
