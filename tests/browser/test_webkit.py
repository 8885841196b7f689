"""A smoke test in WebKit, the engine of Safari and of every browser on an iPhone."""

import json
import os
import signal
import socket
import subprocess
from contextlib import suppress

import pytest
import urllib3

from commands.serve.serving import until
from output.offline_host import KEEP, Host, deploys
from support import find_tool


class WebKit:
    """The few WebDriver commands that the test needs."""

    def __init__(self, port):
        self._address = f"http://127.0.0.1:{port}/session"
        self._address += "/" + until(self._connect)["sessionId"]
        self._post("/timeouts", implicit=60_000)

    def _connect(self):
        with suppress(urllib3.exceptions.NewConnectionError):
            return self._post("", capabilities={})

    def _post(self, command, **body):
        response = urllib3.request(
            "POST", self._address + command, body=json.dumps(body), retries=False, timeout=120
        )
        assert response.status == 200, response.data
        return response.json()["value"]

    def open(self, address):
        self._post("/url", url=address)

    def run(self, selector, script):
        """Waits for the element, which the script knows as `found`."""
        element = self._post("/element", using="css selector", value=selector)
        return self._post(
            "/execute/sync", script=f"const [found] = arguments; return {script}", args=[element]
        )


@pytest.fixture
def webkit(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [find_tool("xvfb-run"), "--auto-servernum", find_tool("WebKitWebDriver"), f"--port={port}"]
    variables = os.environ | {"HOME": str(tmp_path), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(command, env=variables, start_new_session=True) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def test_search_marks_and_the_map_work_from_the_stored_copy(webkit, tmp_path_factory):
    sites = deploys(tmp_path_factory.getbasetemp())
    with Host({"/reading/": sites.first}) as host:
        root = host.origin + "/reading/"
        webkit.open(root)
        webkit.run(f"{KEEP}[data-state=idle]", "found.click()")
        webkit.run(f"{KEEP}[data-state=kept]", "true")
        host.sites["/reading/"] = sites.second
        webkit.open(root + "saved.html")
        webkit.run(f"{KEEP}[data-state=kept]", "true")

    webkit.open(root + "index.html?q=feldspar")
    assert webkit.run("[data-find] [data-paper]", "found.dataset.paper") in sites.edited
    webkit.open(root + sites.edited)
    assert "feldspar" in webkit.run("[data-abstract]", "found.textContent")
    webkit.run("article .tool-saved", "found.click()")
    webkit.run("article .tool-saved[aria-pressed=true]", "true")
    webkit.open(root + "saved.html")
    assert webkit.run("[data-paper].is-saved", "found.dataset.paper") in sites.edited
    webkit.open(root + "map.html")
    assert webkit.run("canvas[width]", "found.width") > 0
