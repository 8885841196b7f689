"""One full build, in a process of its own, so that a newer edit need not wait for it."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from papershelf.config import Config
from papershelf.diagnostics import InputError, Location, Message, Report, Stopped, display_path
from papershelf.pipeline import build
from papershelf.summary import Summary

_SECONDS_TO_STOP = 15


class _Pipe(Protocol):
    """One end of a pipe, whose class differs between systems."""

    def send(self, value: object, /) -> None: ...
    def recv(self) -> object: ...


@dataclass(frozen=True, slots=True)
class Outcome:
    messages: list[Message]
    summary: Summary | None = None
    """None if the build failed."""


class Job:
    def __init__(self, config: Config) -> None:
        context = multiprocessing.get_context("spawn")
        self.config = config
        self.started = time.perf_counter()
        self._outcome, their_outcome = context.Pipe(duplex=False)
        their_leash, self._leash = context.Pipe(duplex=False)
        self._process = context.Process(target=_run, args=(config, their_outcome, their_leash))
        # The child inherits this, so Ctrl-C cannot end it in a traceback while it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        their_outcome.close()
        their_leash.close()

    def wait(self, seconds: float) -> Outcome | None:
        try:
            outcome: Outcome | None = self._outcome.recv() if self._outcome.poll(seconds) else None
        except (EOFError, OSError):
            text = "the build ended without a result; see the terminal, and save a file to try again"
            return Outcome([Message("error", Location(display_path(self.config.output)), text)])
        return outcome

    def close(self) -> None:
        """Ends the build if it still runs, without waiting for it."""
        self._leash.close()
        self._outcome.close()


def _run(config: Config, outcome: _Pipe, leash: _Pipe) -> None:
    if sys.platform != "win32":
        # Out of reach of the terminal's Ctrl-C, which is the server's to handle.
        os.setpgid(0, 0)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt, BrokenPipeError):
        threading.Thread(target=_stop_when_let_go, args=(leash,), daemon=True).start()
        try:
            result = _build(config)
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
        outcome.send(result)


def _build(config: Config) -> Outcome:
    gc.disable()
    report = Report()
    try:
        return Outcome(report.messages, build(config, report))
    except InputError as error:
        return Outcome([*report.messages, error.message])
    except Stopped:
        return Outcome(report.messages)


def _stop_when_let_go(leash: _Pipe) -> None:
    """The pipe closes when the server wants no more of this build, and also when the server is killed."""
    with suppress(EOFError, OSError):
        leash.recv()
    if sys.platform != "win32":
        # The build then stops its own workers and tidies up.
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(_SECONDS_TO_STOP)
        os.killpg(0, signal.SIGKILL)
    os._exit(1)
