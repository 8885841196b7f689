import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support import SEEDS, papershelf

expect.set_options(timeout=40_000)


@pytest.fixture(scope="session")
def browser():
    installed = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed)


@pytest.fixture(scope="session")
def seed_site(tmp_path_factory):
    """The 76 seed abstracts, built with no config. Tests only read it."""
    folder = tmp_path_factory.mktemp("seeds")
    shutil.copytree(SEEDS, folder / "seeds")
    papershelf("build", cwd=folder)
    return folder / "site"
