"""What readers of a site of version 0.1.0 kept: bookmarked searches, marks, a backup and a shared link."""

import json

import pytest
from playwright.sync_api import expect

from browsing import pages_host
from release.released import STORAGE_PATH, all_templates, built, recorded, shown_ids


@pytest.fixture(scope="module", params=[None, all_templates()], ids=["extended theme", "copied theme"])
def root(request, tmp_path_factory):
    with pages_host({STORAGE_PATH: built(tmp_path_factory.getbasetemp(), request.param)}) as origin:
        yield origin + STORAGE_PATH


def listed(page):
    return page.locator("[data-desk-list] [data-paper]")


def expect_listed(page, ids):
    expect(listed(page)).to_have_count(len(ids))
    assert listed(page).evaluate_all("cards => cards.map(card => card.dataset.paper)") == ids


def expect_the_recorded_marks(page, root):
    marks = json.loads(recorded()["backup"])["marks"]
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


def test_bookmarked_searches_lead_with_the_same_papers(page, root):
    for query, ids in recorded()["searches"].items():
        shown = shown_ids(page, f"{root}index.html?{query}")
        if "sort=" in query:
            assert shown == ids, query
        else:
            # The ranking may improve, and papers that lack a word may follow those that have them all.
            assert set(shown[: len(ids)]) == set(ids), query
            assert len(shown) == len(ids) or "q=" in query, query


def test_stored_marks_and_settings_open_whole(page, root):
    page.goto(root + "about.html")
    page.evaluate(
        """entries => Object.entries(entries).forEach(
            ([key, value]) => localStorage.setItem(key.replace("HOST", location.host), value))""",
        recorded()["storage"],
    )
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
