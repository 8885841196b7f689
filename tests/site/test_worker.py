"""The build's second process."""

import os
import select
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import CancelledError

import pytest

from papershelf.diagnostics import InputError
from papershelf.workers import Worker
from support import write

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")

# Neither has a `__main__` guard. All three processes hold the test's pipe as their standard error.
JOB = """
import sys
from papershelf.workers import start_program
def run():
    code = "import sys, time; print('running', file=sys.stderr, flush=True); time.sleep(600)"
    start_program([sys.executable, "-c", code]).wait()
"""
SCRIPT = """
import job, signal
from papershelf.workers import Worker
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    with Worker() as worker:
        worker.start(job.run)()
except KeyboardInterrupt:
    pass
"""


def test_calls_run_in_another_process_and_a_fault_comes_back():
    with Worker() as worker:
        calls = [worker.start(os.getpid), worker.start(int, "kiln"), worker.start(print, "x", flush=True)]
        large = worker.start(bytes.upper, b"a" * 1_000_000)
        assert calls[0]() != os.getpid() and calls[2]() is None and large() == b"A" * 1_000_000
        with pytest.raises(ValueError, match="kiln"):
            calls[1]()


def test_stop_ends_the_wait():
    with Worker(stop := threading.Event()) as worker:
        result = worker.start(time.sleep, 600)
        stop.set()
        with pytest.raises(CancelledError):
            result()


def test_a_worker_that_dies_is_explained():
    with Worker() as worker, pytest.raises(InputError, match="check the free memory"):
        worker.start(os._exit, 1)()


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_the_worker_and_its_programs_end_with_their_parent(tmp_path, name):
    write(tmp_path, {"job.py": JOB, "script.py": SCRIPT})
    command = [sys.executable, tmp_path / "script.py"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as parent:
        assert parent.stderr.readline() == b"running\n"
        os.killpg(parent.pid, getattr(signal, name))
        assert select.select([parent.stderr], [], [], 60)[0] and parent.stderr.read() == b""
