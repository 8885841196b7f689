"""A catalogue as a user of version 0.1.0 left it, and what that version made of it.

`project/` sets every config key and curation key, and its theme prints every documented variable.
`browser/record_release.py` made `recorded.json` and `output.tar.xz` by running that version.
None of these may be changed to make a test pass.
"""

import json
import shutil
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from markup import Document
from support import papershelf

HERE = Path(__file__).parent
OUTPUT = "public"
STORAGE_PATH = "/crafts/"


@cache
def recorded():
    return json.loads((HERE / "recorded.json").read_text("utf-8"))


def copy_project(folder):
    return shutil.copytree(HERE / "project", folder)


@cache
def built(base):
    """The project's site by today's code, built once for all the tests that only read it."""
    folder = copy_project(base / "release")
    papershelf("build", "--strict", cwd=folder)
    return folder / OUTPUT


def probes(page):
    """The distinct values that the theme printed on a page, each after its name."""
    found = Document(page).all(data_probe=True) if b"data-probe" in page.read_bytes() else []
    return list(dict.fromkeys(f"{probe['data-probe']}: {' '.join(probe.text.split())}" for probe in found))


def found_ids(page, address):
    """The result of a search, without the near misses under the divider."""
    page.goto(address)
    page.wait_for_selector('[data-find][aria-busy="false"]')
    cards = page.locator("[data-paper]:not([data-divider] ~ *):visible")
    return cards.evaluate_all("cards => cards.map(card => card.dataset.paper)")


def listed(page):
    return page.locator("[data-desk-list] [data-paper]")


def expect_listed(page, ids):
    expect(listed(page)).to_have_count(len(ids))
    for place, paper_id in enumerate(ids):
        expect(listed(page).nth(place)).to_have_attribute("data-paper", paper_id)


def store_entries(page, entries):
    page.evaluate(
        """entries => Object.entries(entries).forEach(
            ([key, value]) => localStorage.setItem(key.replace("HOST", location.host), value))""",
        entries,
    )
