"""A catalogue as a user of version 0.1.0 left it, and what that version made of it.

`project/` sets every config key and curation key, and its theme prints every documented variable.
`browser/record_release.py` made `recorded.json` and `output.tar.xz` by running that version.
None of these may be changed to make a test pass.
"""

import json
import shutil
from functools import cache
from pathlib import Path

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


def shown_ids(page, address):
    page.goto(address)
    page.wait_for_selector('[data-find][aria-busy="false"]')
    return page.locator("[data-paper]:visible").evaluate_all("cards => cards.map(card => card.dataset.paper)")
