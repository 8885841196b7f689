import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from browsing import pages_host

expect.set_options(timeout=40_000)


@pytest.fixture(scope="session")
def browser():
    # The headless shell takes under half the time of a whole browser.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    installed = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed)


@pytest.fixture
def servers():
    """Stops a test's servers after its pages close: a page that is still loading would report an error."""
    with ExitStack() as running:
        yield running


@pytest.fixture
def publish(servers):
    """Serves `{"/prefix/": folder}` until the test has ended, and gives the origin."""
    return lambda sites: servers.enter_context(pages_host(sites))


@pytest.fixture
def new_context(browser, servers):
    """Makes browser profiles. The test fails on a script error, a CSP report or a call to another host."""
    contexts, faults = [], []

    def on_request(request):
        if not request.url.startswith(("file:", "data:", "blob:", "http://127.0.0.1:")):
            faults.append(f"asked for {request.url}")

    def on_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def create(**options):
        contexts.append(context := browser.new_context(**options))
        context.on("request", on_request)
        context.on("console", on_console)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        return context

    yield create
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture(params=["file", "sub-path"])
def address(request, publish):
    """Runs the test twice. `address(site)` is the site's root, with its closing slash."""

    def root_of(site):
        if request.param == "file":
            return site.as_uri() + "/"
        return publish({"/lab/reading/": site}) + "/lab/reading/"

    return root_of
