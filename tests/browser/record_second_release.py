"""Make the fixtures in tests/release/second by running the second release on the project there.

PYTHONPATH=tests python tests/browser/record_second_release.py RELEASE/bin/papershelf
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zlib
from pathlib import Path
from urllib.parse import urlsplit

import icalendar
from playwright.sync_api import expect, sync_playwright

from browser.desk_shelf import card, downloaded, save, tool, visit, write_note
from browsing import pages_host
from commands.lookup.invented_services import InventedServices
from commands.lookup.loopback import Clock, Server, serving
from release.released import found_ids, probes
from release.second_release import HERE, STORAGE_PATH, copy_project
from support import papers_of

LOOKED_UP = ("papershelf-added.yaml", "papershelf-filled.yaml")
# What the first deploy had in place of today's words: a title with a slip, a tag and a value.
EARLIER = {"orchard prunings": "orchard prunnings", "Field work": "Fieldwork", "Gas firing": "Gas kiln"}
CELADON, ASH = "Slow cooling keeps celadon", "Ash glazes from"
LOOM, RAKU = "Warp tension", "Raku in a dustbin"
SEARCHES = [
    "method=Wood+firing",
    "institution=Kiln+Institute&institution=Reef+Station",
    "kiln=Anagama",
    "blinded=true",
    "selected=false",
    "year=2022..2024",
    "session=Posters+2",
    "tag=Weaving",
    "q=author%3Aquast+-celadon",
    "q=citations%3A%3E%3D10",
    "q=title%3A%28raku+OR+loom%29",
    "citations=1..&sort=citations-asc",
]
CACHED = """async (root) => {
  const cache = await caches.open((await caches.keys())[0]);
  const entries = (await cache.keys()).map(async (request) => [
    request.url.slice(root.length), [...new Uint8Array(await (await cache.match(request)).arrayBuffer())]]);
  return [(await caches.keys())[0].replace(root, "ROOT"), Object.fromEntries(await Promise.all(entries))];
}"""


def look_up(command, project):
    for name in LOOKED_UP:
        (project / name).unlink(missing_ok=True)
    with serving(Server(Clock())) as server:
        server.answer = InventedServices()
        variables = {**os.environ, "PAPERSHELF_SERVICES": server.url}
        for arguments in (["add", "10.5555/added", "arXiv:2401.00001", "PMID:23000001"], ["fill"]):
            subprocess.run([command, *arguments], cwd=project, env=variables, check=True)
    for name in LOOKED_UP:
        shutil.copy(project / name, HERE / "project")


def deploy_earlier(command, project):
    """Leaves the project as it was, with the earlier site as its output."""
    texts = {
        path: path.read_text("utf-8") for path in (*project.glob("sources/*"), project / "curation.yaml")
    }
    for path, text in texts.items():
        for now, before in EARLIER.items():
            text = text.replace(now, before)
        path.write_text(text, "utf-8")
    page = (project / "pages/venue.md").rename(project / "pages/where.md")
    config = (project / "papershelf.yaml").read_text("utf-8")
    (project / "papershelf.yaml").write_text(config.replace("venue.html", "where.html"), "utf-8")
    subprocess.run([command, "build", "--strict"], cwd=project, check=True)
    page.rename(project / "pages/venue.md")
    for path, text in {**texts, project / "papershelf.yaml": config}.items():
        path.write_text(text, "utf-8")


def mark_papers(page, root):
    visit(page, root + "all/1.html")
    save(page, CELADON, ASH)
    tool(card(page, RAKU), "Mark read").click()
    write_note(card(page, ASH), "Ask about pear wood:\n<b>½</b> & 釉")
    for title, name in [(ASH, "第2章 & more"), (LOOM, "第2章 & more"), (CELADON, "Seminar")]:
        tool(card(page, title), "Lists").click()
        page.get_by_label("New list").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog").get_by_role("checkbox", name=name)).to_be_checked()
        page.keyboard.press("Escape")
    visit(page, root + "saved.html").get_by_role("button", name="New list").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Empty")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="第2章 & more").click()
    expect(page.locator("h1")).to_have_text("第2章 & more")
    page.get_by_role("button", name="Share as a link").click()
    link = page.locator("[data-link] input").input_value().removeprefix(root)
    backup = downloaded(page, "Back up")
    page.goto(root + "plan.html")
    events = icalendar.Calendar.from_ical(downloaded(page, "Add to calendar")).walk("VEVENT")
    stored = page.evaluate("({...localStorage})")
    return {
        "storage": {key.replace(urlsplit(root).netloc, "HOST"): stored[key] for key in sorted(stored)},
        "backup": backup,
        "shared link": link,
        "calendar": sorted(str(event["UID"]) for event in events),
    }


def files_in(pack):
    line, _, rest = zlib.decompress(pack).partition(b"\n")
    for member in json.loads(line):
        content, rest = rest[: member[2]], rest[member[2] :]
        yield member, content


def keep_offline(page, root, route):
    """Of the packs, only the page at `route` is kept: the rest is large, and holds Pagefind's program."""
    page.goto(root)
    page.locator("[data-keep-offline]").click()
    expect(page.locator("[data-keep-offline]")).to_have_attribute("data-state", "kept")
    cache, entries = page.evaluate(CACHED, root)
    packs = {name: bytes(entries.pop(name)) for name in list(entries) if name.endswith(".bin")}
    [(pack, member, content)] = [
        (name, *file) for name, data in packs.items() for file in files_in(data) if file[0][0] == route
    ]
    (HERE / "offline.bin").write_bytes(zlib.compress(json.dumps([member]).encode() + b"\n" + content))
    texts = {name: bytes(data).decode() for name, data in entries.items()}
    return {"cache": cache, "pack": pack, "texts": texts}


def pack(site):
    """Less the scripts, the index and the offline packs, which are large and not all ours to keep."""

    def without_owner(member):
        member.uid = member.gid = member.mtime = 0
        member.uname = member.gname = ""
        return None if member.name in ("site/assets", "site/pagefind", "site/offline") else member

    with tarfile.open(HERE / "site.tar.xz", "w:xz") as archive:
        archive.add(site, "site", filter=without_owner)


def main(command):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        project = copy_project(Path(scratch, "project"))
        site = project / "site"
        page = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell")).new_page()
        look_up(command, project)
        deploy_earlier(command, project)
        with pages_host({STORAGE_PATH: site}) as origin:
            root = origin + STORAGE_PATH
            # The reader has not been back since the first deploy, so one of their ids is a former one.
            recorded = mark_papers(page, root)
            page.goto("about:blank")
            subprocess.run([command, "build", "--strict"], cwd=project, check=True)
            recorded["searches"] = {query: found_ids(page, f"{root}index.html?{query}") for query in SEARCHES}
            recorded["offline"] = keep_offline(page, root, papers_of(site)[0]["url"])
        recorded["papers"] = papers_of(site)
        printed = {path.relative_to(site).as_posix(): probes(path) for path in sorted(site.rglob("*.html"))}
        recorded["pages"] = {route: lines for route, lines in printed.items() if lines}
        (HERE / "recorded.json").write_text(
            json.dumps(recorded, ensure_ascii=False, indent=1) + "\n", "utf-8"
        )
        pack(site)


if __name__ == "__main__":
    main(sys.argv[1])
