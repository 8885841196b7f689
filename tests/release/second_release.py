"""A catalogue as a user of the second release (commit 0170820) left it, after two deploys.

`second/project/` follows that release's manual. `browser/record_second_release.py` ran the release to make
the rest: the files of `add` and `fill`, `site.tar.xz`, `offline.bin` and `recorded.json`. None of these may
be changed to make a test pass.
"""

import json
import shutil
import tarfile
from functools import cache
from pathlib import Path

from support import papershelf

HERE = Path(__file__).parent / "second"
STORAGE_PATH = "/days/"


@cache
def recorded():
    return json.loads((HERE / "recorded.json").read_text("utf-8"))


def copy_project(folder):
    return shutil.copytree(HERE / "project", folder, ignore=shutil.ignore_patterns("__pycache__"))


def unpack_site(folder):
    with tarfile.open(HERE / "site.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder / "site"


@cache
def upgraded(base):
    """The release's site, rebuilt in place by today's code, once for all the tests that only read it."""
    project = copy_project(base / "second release")
    site = unpack_site(project)
    (site / "notes.txt").write_text("mine")
    papershelf("build", "--strict", cwd=project)
    return site
