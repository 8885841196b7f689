"""A small made-up catalogue for the tests of the reader's desk, and the steps that they share."""

import json
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from support import build_site, papers_of

SUBJECTS = {
    "Kiln": "porcelain glaze firing kiln ceramic clay cooling stoneware",
    "Reef": "coral reef bleaching plankton lagoon tide polyp seawater",
    "Loom": "weaving loom textile yarn warp shuttle fabric dyeing",
}
ANGLES = ("Measuring", "Predicting", "Comparing", "Mapping")


def _record(subject, number):
    words = SUBJECTS[subject].split()
    words = words[number:] + words[:number]
    return {
        "title": f"{ANGLES[number]} the {subject}",
        "authors": [f"Ada {subject}wright", f"Zoë {ANGLES[number]}"],
        "venue": "Workshop on Crafts",
        "year": 2026,
        "url": f"https://example.org/{subject.lower()}/{number}",
        "abstract": f"We study {' and '.join(words[:6])}. "
        f"{ANGLES[number]} {words[6]} with {words[7]} takes $O(n^{number + 2})$ steps.",
    }


BARE = {"abstract": "We propose Quillon, a method for sorting antique fountain pens by their nibs."}
RECORDS = [*(_record(subject, number) for subject in SUBJECTS for number in range(4)), BARE]


_build_once = cache(lambda folder: build_site(folder, RECORDS))


def shelf(tmp_path_factory):
    """The site, built once for all files of tests. They only read it."""
    return _build_once(tmp_path_factory.getbasetemp() / "desk shelf")


def ids_of(site):
    """By title; the derived headline is under "Quillon"."""
    return {"Quillon" if paper["title_derived"] else paper["title"]: paper["id"] for paper in papers_of(site)}


def card(page, title):
    return page.locator(".card:visible", has=page.locator("h3", has_text=title))


def tool(item, name):
    return item.get_by_role("button", name=name, exact=True)


def expect_pressed(item, name, pressed=True):
    expect(tool(item, name)).to_have_attribute("aria-pressed", str(pressed).lower())


def visit(page, url):
    """Go there, and wait until the reader's controls have arrived."""
    page.goto(url)
    page.locator("[role=switch]:visible, .page-tools, [data-desk]:visible").first.wait_for()
    return page


def save(page, *titles):
    for title in titles:
        tool(card(page, title), "Save").click()


def write_note(item, note):
    tool(item, "Note").click()
    item.get_by_label("Your note").fill(note)


def titles(page):
    return page.locator("[data-desk-list] h3")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return Path(download.value.path()).read_bytes().decode()


def restore(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore").click()
    chooser.value.set_files(
        {"name": "marks.json", "mimeType": "application/json", "buffer": content.encode()}
    )


def backup_of(marks, version=1):
    return json.dumps({"kind": "papershelf-marks", "version": version, "marks": marks})


def export(page, name):
    if not page.locator(".desk-menu[open]").count():
        page.locator(".desk-menu summary:visible").click()
    return downloaded(page, f"Download {name}")
