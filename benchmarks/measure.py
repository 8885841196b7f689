"""Time a command, and watch the memory of every process that it starts."""

import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

# Looking more often would take CPU from the command.
_SAMPLE_SECONDS = 0.25


@dataclass
class Run:
    seconds: float = 0.0
    peak_bytes: int = 0
    """Resident memory, summed over the processes."""
    peak_bytes_without_pagefind: int = 0


def measure(command: Sequence[str | Path], cwd: Path) -> Run:
    run, ended = Run(), threading.Event()
    with tempfile.TemporaryFile() as log:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, stdout=log, stderr=log)
        watcher = threading.Thread(target=_watch, args=(psutil.Process(process.pid), run, ended))
        watcher.start()
        process.wait()
        run.seconds = time.perf_counter() - started
        ended.set()
        watcher.join()
        if process.returncode:
            log.seek(0)
            raise SystemExit(f"{command[0]} failed:\n{log.read().decode(errors='replace')[-2000:]}")
    return run


def _watch(root: psutil.Process, run: Run, ended: threading.Event) -> None:
    while not ended.wait(_SAMPLE_SECONDS):
        with suppress(psutil.Error):
            sizes = [(process.name(), process.memory_info().rss) for process in (root, *root.children(True))]
            others = sum(size for name, size in sizes if "pagefind" not in name)
            run.peak_bytes = max(run.peak_bytes, sum(size for _, size in sizes))
            run.peak_bytes_without_pagefind = max(run.peak_bytes_without_pagefind, others)
