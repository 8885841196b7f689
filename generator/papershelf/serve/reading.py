"""Reads the sources in a thread, so that the next edit is noticed meanwhile."""

import threading
from concurrent.futures import Future
from contextlib import suppress

from papershelf.config import Config
from papershelf.diagnostics import InputError, Report, Stopped
from papershelf.model import Entry
from papershelf.sources.gather import gather

Reading = Future[tuple[Entry, ...] | None]
"""None after a fault, which the full build meets too and reports."""

_one_at_a_time = threading.Lock()


def start_reading(config: Config) -> Reading:
    reading = Reading()
    # Not an executor's thread, which Ctrl-C would have to wait for.
    threading.Thread(target=_read, args=(config, reading), daemon=True).start()
    return reading


def _read(config: Config, reading: Reading) -> None:
    with _one_at_a_time:
        if not reading.set_running_or_notify_cancel():
            return
        entries, report = None, Report()
        try:
            with suppress(InputError, Stopped, OSError):
                entries = gather(config, report).entries
        finally:
            reading.set_result(None if report.count("error") else entries)
