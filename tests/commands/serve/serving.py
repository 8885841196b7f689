"""The real `papershelf serve`, in a process of its own."""

import http.client
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

from support import write

KILN = (
    "Title: Ember fires kilns\nAbstract: "
    "Kilns waste fuel when they are fired by rule of thumb. We propose Ember, a reinforcement learning "
    "controller for wood-fired kilns that learns a firing schedule from thermocouple readings."
)
LOOM = (
    "Title: Heddle drafts weaves\nAbstract: "
    "Weaving patterns are hard to design by hand. We introduce Heddle, a diffusion model that generates "
    "weaving drafts which a floor loom with eight shafts can really produce."
)
SEEDS = {"seeds/papers.txt": f"{KILN}\n\n{LOOM}\n"}


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


class Served:
    def __init__(self, folder, process, log):
        self.folder, self.process, self._log = folder, process, log
        self.port = int(until(lambda: re.search(r"http://127\.0\.0\.1:(\d+)/", self.log))[1])
        self.address = f"http://127.0.0.1:{self.port}/"

    @property
    def log(self):
        text = self._log.read_text("utf-8")
        assert "Traceback" not in text, text
        return text

    @property
    def builds(self):
        return len(re.findall(r"(?m)^(?:Built|Up to date|The site was left)", self.log))

    def get(self, path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        try:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            response.text = response.read().decode(errors="replace")
            return response
        finally:
            connection.close()

    def save(self, files):
        """As many editors do: by renaming a new file over the old one."""
        for name, text in files.items():
            write(self.folder, {"saving": text})
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / "saving").replace(self.folder / name)

    def rebuild(self, files):
        before = self.builds
        self.save(files)
        until(lambda: self.builds > before)


@contextmanager
def serving(folder, files, *arguments):
    """Gives the server once its first build has ended."""
    write(folder, files)
    log = folder / "serve.log"
    command = [sys.executable, "-m", "papershelf", "serve", *(arguments or ("--port", "0"))]
    variables = os.environ | {"PYTHONUTF8": "1", "GITHUB_ACTIONS": ""}
    # A shell starts background jobs with Ctrl-C ignored, and children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with (
        log.open("wb") as out,
        subprocess.Popen(command, cwd=folder, env=variables, stdout=out, stderr=out) as process,
    ):
        try:
            served = Served(folder, process, log)
            until(lambda: served.builds)
            yield served
            assert "Warning" not in served.log
        finally:
            process.kill()
