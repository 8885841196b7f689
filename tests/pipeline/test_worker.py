"""The build's second process."""

import multiprocessing
import os
import select
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import CancelledError

import pytest

from papershelf.support.diagnostics import InputError
from papershelf.support.workers import WORTH_A_PROCESS, worker_for
from support import write

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")

# It has no `__main__` guard. Both processes hold the test's pipe as their standard output.
SCRIPT = """
import signal, time
from papershelf.support.workers import WORTH_A_PROCESS, worker_for
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    with worker_for(WORTH_A_PROCESS) as start:
        start(print, "running", flush=True)()
        start(time.sleep, 600)()
except KeyboardInterrupt:
    pass
"""


def is_called_elsewhere(papers):
    with worker_for(papers) as start:
        return start(os.getpid)() != os.getpid()


def test_only_a_large_catalogue_gets_a_second_process():
    assert is_called_elsewhere(WORTH_A_PROCESS) and not is_called_elsewhere(WORTH_A_PROCESS - 1)


@posix_only
def test_a_process_that_may_have_no_children_makes_the_calls_itself():
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(is_called_elsewhere, [WORTH_A_PROCESS]) is False


def test_a_fault_comes_back():
    with worker_for(WORTH_A_PROCESS) as start, pytest.raises(ValueError, match="kiln"):
        start(int, "kiln")()


def test_stop_ends_the_wait():
    with worker_for(WORTH_A_PROCESS, stop := threading.Event()) as start:
        result = start(time.sleep, 600)
        stop.set()
        with pytest.raises(CancelledError):
            result()


def test_a_worker_that_dies_is_explained():
    with pytest.raises(InputError, match="check the free memory"), worker_for(WORTH_A_PROCESS) as start:
        start(os._exit, 1)()


@posix_only
@pytest.mark.parametrize(("name", "send"), [("SIGINT", "killpg"), ("SIGKILL", "kill")])
def test_the_worker_ends_with_the_build(tmp_path, name, send):
    write(tmp_path, {"script.py": SCRIPT})
    command = [sys.executable, tmp_path / "script.py"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as build:
        assert build.stdout.readline() == b"running\n"
        getattr(os, send)(build.pid, getattr(signal, name))
        assert select.select([build.stdout], [], [], 60)[0] and build.stdout.read() == b""
