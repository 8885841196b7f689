"""What readers of a site of version 0.1.0 kept: bookmarked searches, marks, a backup and a shared link."""

import json

import pytest
from playwright.sync_api import expect

from browsing import pages_host
from release.released import STORAGE_PATH, built, expect_listed, found_ids, listed, recorded, store_entries
from support import build_site, papers_of, write

# The first release did not search tags, and these two papers have the word only as a tag.
FOUND_BY_TAG = {"q=weaving+-%22hand+loom%22": ["de36ce240ff0", "1a089d4d2e01"]}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    with pages_host({STORAGE_PATH: built(tmp_path_factory.getbasetemp())}) as origin:
        yield origin + STORAGE_PATH


def expect_the_recorded_marks(page, root, new_ids=None):
    marks = json.loads(recorded()["backup"])["marks"]
    marks = {new_ids[old]: mark for old, mark in marks.items()} if new_ids else marks
    for view, key in [("saved", "saved"), ("read", "read"), ("noted", "note")]:
        page.goto(f"{root}saved.html#{view}")
        page.reload()
        expect_listed(
            page, sorted((id for id in marks if marks[id].get(key)), key=lambda id: marks[id]["at"])
        )
    for paper_id, mark in marks.items():
        if "note" in mark:
            note = page.locator(f'[data-desk-list] [data-paper="{paper_id}"]').get_by_label("Your note")
            expect(note).to_have_value(mark["note"])


def test_bookmarked_searches_find_the_same_papers(page, root):
    for query, ids in recorded()["searches"].items():
        found = found_ids(page, f"{root}index.html?{query}")
        # The ranking may improve, so only a named order must stay.
        order = list if "sort=" in query else sorted
        assert order(found) == order(ids + FOUND_BY_TAG.get(query, [])), query


def test_stored_marks_and_settings_open_whole(page, root):
    page.goto(root + "about.html")
    store_entries(page, recorded()["storage"])
    expect_the_recorded_marks(page, root)
    expect(page.locator("[data-warning]")).to_be_hidden()
    page.goto(root + "all/1.html")
    expect(page.get_by_role("switch")).to_be_checked()


def test_a_backup_is_restored_whole(page, root):
    page.goto(root + "saved.html")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore").click()
    content = recorded()["backup"].encode()
    chooser.value.set_files({"name": "marks.json", "mimeType": "application/json", "buffer": content})
    expect(listed(page).first).to_be_visible()
    expect_the_recorded_marks(page, root)


def test_a_shared_link_shows_its_papers(page, root):
    link = recorded()["shared link"]
    page.goto(root + link)
    expect_listed(page, link.partition("#list=")[2].split(","))


def test_marks_and_links_follow_papers_whose_ids_have_all_changed_twice(page, tmp_path, publish):
    papers = recorded()["papers"]
    write(tmp_path, {"last/papers.json": json.dumps({"format": 1, "papers": papers})})
    site = tmp_path / "last"
    for commit in ("first", "second"):
        facts = ("title", "abstract", "authors", "year", "venue")
        records = [{key: paper[key] for key in facts} for paper in papers]
        for number, record in enumerate(records):
            record |= (
                {"doi": f"10.1000/{number}"} if commit == "second" else {"arxiv": f"2401.{10000 + number}"}
            )
        settings = {"papershelf.yaml": "redirects: published"}
        site = build_site(tmp_path / commit, records, "--previous", site, files=settings)
    now = {old["id"]: new["id"] for old, new in zip(papers, papers_of(site), strict=True)}
    assert now.keys().isdisjoint(now.values())

    origin = publish({STORAGE_PATH: site})
    root, link = origin + STORAGE_PATH, recorded()["shared link"]
    page.goto(root + papers[0]["url"])
    page.wait_for_url(f"**/{now[papers[0]['id']]}.html")
    page.goto(root + link)
    expect_listed(page, [now[old] for old in link.partition("#list=")[2].split(",")])
    store_entries(page, recorded()["storage"])
    expect_the_recorded_marks(page, root, now)
