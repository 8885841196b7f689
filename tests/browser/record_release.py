"""Make the fixtures in tests/release by running a released version on the project there.

PYTHONPATH=tests python tests/browser/record_release.py RELEASE/bin/papershelf
"""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from browsing import pages_host
from release.released import HERE, OUTPUT, STORAGE_PATH, copy_project, found_ids, probes
from support import papers_of

SEARCHES = [
    "q=porcelain",
    "q=predicted+crack",
    "q=%22warp+yarn%22",
    "q=coral+-bleaching",
    "q=weaving+-%22hand+loom%22",
    "q=RL",
    "q=finetuning",
    "q=lukasz",
    "q=%22Cy+Moor%22",
    "q=plankt",
    "q=porcelian",
    "q=papers+about+woad",
    "q=10.1000%2Fglaze.12",
    "q=zzqxv",
    "tag=ceramics",
    "tag=Ceramics&tag=Glazes",
    "collection=Spring+list",
    "year=2020&year=2025",
    "decision=Oral",
    "q=coral&year=2023",
    "sort=listed",
    "collection=Spring+list&sort=title",
    "collection=Spring+list&sort=newest",
    "collection=Spring+list&sort=oldest",
]


def read_as_a_reader(site):
    with sync_playwright() as playwright, pages_host({STORAGE_PATH: site}) as origin:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell")).new_page()
        root = origin + STORAGE_PATH
        searches = {query: found_ids(page, f"{root}index.html?{query}") for query in SEARCHES}
        page.goto(root + "all/1.html")
        cards = page.locator(".card")
        for at, action in [(2, "Save"), (0, "Save"), (0, "Mark read"), (8, "Save"), (3, "Mark read")]:
            cards.nth(at).get_by_role("button", name=action, exact=True).click()
        for at, note in [(0, "Compare with ours:\n<b>½</b> & 釉"), (5, "No")]:
            cards.nth(at).get_by_role("button", name="Note", exact=True).click()
            cards.nth(at).get_by_label("Your note").fill(note)
        page.get_by_role("switch").click()
        page.goto(root + "saved.html")
        with page.expect_download() as download:
            page.get_by_role("button", name="Back up").click()
        page.get_by_role("button", name="Share as a link").click()
        stored = page.evaluate("({...localStorage})")
        return {
            "searches": searches,
            "storage": {key.replace(urlsplit(origin).netloc, "HOST"): stored[key] for key in sorted(stored)},
            "backup": Path(download.value.path()).read_text("utf-8"),
            "shared link": "saved.html#" + page.locator("[data-link] input").input_value().partition("#")[2],
        }


def pack(project):
    """The output and its cache, less Pagefind's own program, which is not ours to keep."""

    def without_owner(member):
        member.uid = member.gid = member.mtime = 0
        member.uname = member.gname = ""
        return None if Path(member.name).name in ("pagefind.js", "wasm.js") else member

    with tarfile.open(HERE / "output.tar.xz", "w:xz") as archive:
        for name in (OUTPUT, ".papershelf-cache"):
            archive.add(project / name, name, filter=without_owner)


def main(command):
    with tempfile.TemporaryDirectory() as scratch:
        project = copy_project(Path(scratch, "project"))
        subprocess.run([command, "build", "--strict"], cwd=project, check=True)
        site = project / OUTPUT
        routes = sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html"))
        pages = {route: probes(site / route) for route in routes}
        recorded = {"papers": papers_of(site), "pages": pages, **read_as_a_reader(site)}
        (HERE / "recorded.json").write_text(
            json.dumps(recorded, ensure_ascii=False, indent=1) + "\n", "utf-8"
        )
        pack(project)


if __name__ == "__main__":
    main(sys.argv[1])
