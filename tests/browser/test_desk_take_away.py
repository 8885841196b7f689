import csv
import io
import json
import re

import pytest
from playwright.sync_api import expect

from browser.desk_shelf import (
    card,
    downloaded,
    expect_pressed,
    export,
    ids_of,
    restore,
    save,
    shelf,
    titles,
    tool,
    visit,
    write_note,
)
from cited_papers import read_back

KILN, REEF, LOOM = "Measuring the Kiln", "Mapping the Reef", "Comparing the Loom"


@pytest.fixture
def site(tmp_path_factory):
    return shelf(tmp_path_factory)


def test_the_shortlist_exports_in_every_format_with_its_notes(page, address, site, tmp_path):
    root = address(site)
    save(visit(page, root + "all/1.html"), KILN, "Quillon")
    write_note(card(page, KILN), "=90% sure")
    expect(titles(visit(page, root + "saved.html"))).to_have_count(2)
    files = {name: export(page, name) for name in ("BibTeX", "RIS", "CSL-JSON", "Markdown", "CSV")}

    for name, content in files.items():
        assert "derived headline" in content and "file:" not in content
        if name != "Markdown":
            found = read_back(tmp_path / name, content)
            assert (found[0].title.text, [paper.title_derived for paper in found]) == (KILN, [False, True])
            assert "sure" not in repr(found), "a catalogue built from an export must not publish the note"
    assert r"annote = {=90\% sure}" in files["BibTeX"]
    assert "N1  - =90% sure\r\n" in files["RIS"]
    assert json.loads(files["CSL-JSON"])[0]["note"] == "=90% sure"
    assert f"## [{KILN}](https://example.org/kiln/0)" in files["Markdown"] and "90% sure" in files["Markdown"]
    assert files["CSV"].startswith("\ufeff")
    assert next(csv.DictReader(io.StringIO(files["CSV"][1:])))["My note"] == "'=90% sure"

    page.get_by_label("Include my notes").uncheck()
    assert "sure" not in export(page, "BibTeX")


def test_a_search_result_exports(page, address, site):
    visit(page, address(site) + "index.html?q=reef")
    expect(page.locator(".card:visible")).to_have_count(4)
    shown = page.locator(".card:visible h3").all_inner_texts()
    assert [item["title"] for item in json.loads(export(page, "CSL-JSON"))] == shown


def test_a_papers_page_copies_and_downloads_its_citation(new_context, address, site):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    root, ids = address(site), ids_of(site)
    write_note(visit(page, f"{root}papers/{ids[KILN]}.html").locator("article"), "private")
    page.get_by_role("button", name="Copy BibTeX").click()
    expect(page.get_by_role("status")).to_have_text("Copied 1 paper as BibTeX.")
    copied = page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")
    assert copied.startswith("@inproceedings{kilnwrightMeasuringKiln2026,")
    assert copied in (site / "papers.bib").read_text("utf-8")
    assert "AU  - Kilnwright, Ada" in downloaded(page, "Download RIS")
    assert json.loads(downloaded(page, "Download CSL-JSON"))[0]["title"] == KILN

    page.evaluate("() => { window.ClipboardItem = undefined }")
    page.get_by_role("button", name="Copy RIS").click()
    expect(page.get_by_role("status")).to_have_text("Copied 1 paper as RIS.")
    assert page.evaluate("navigator.clipboard.readText()").startswith("TY  - CONF")


def test_restoring_a_backup_merges(new_context, address, site):
    root = address(site)
    laptop, office = (visit(new_context().new_page(), root + "all/1.html") for _ in range(2))
    save(laptop, KILN)
    write_note(card(laptop, KILN), "useful")
    tool(card(laptop, LOOM), "Mark read").click()
    backup = downloaded(visit(laptop, root + "saved.html"), "Back up")
    save(office, REEF, LOOM)
    write_note(card(office, KILN), "not useful")

    visit(office, root + "saved.html")
    # The first restore joins two notes, which the reader is warned of.
    for role in ("alert", "status"):
        restore(office, backup)
        expect(office.get_by_role(role)).to_contain_text("Restored your marks on 2 papers.")
        expect(titles(office)).to_have_count(3)
        expect(card(office, KILN).get_by_label("Your note")).to_have_value("not useful\n\nuseful")
    expect_pressed(card(office, LOOM), "Mark read")


def test_a_bad_backup_is_explained_and_changes_nothing(page, site):
    visit(page, (site / "saved.html").as_uri())
    marks = {ids_of(site)[KILN]: {"saved": True}}
    backup = {"kind": "papershelf-marks", "version": 1, "marks": marks}
    for content, message in [
        (json.dumps(backup)[:-5], "marks.json is not a backup"),
        (json.dumps({**backup, "version": 3}), "newer version"),
        ((site / "papers.json").read_text("utf-8"), "is not a backup"),
        (json.dumps({**backup, "marks": {"a": {"note": 5}, "b": None, "c": "text"}}), "3 marks"),
        (json.dumps({**backup, "marks": "text"}), "is not a backup"),
    ]:
        restore(page, content)
        expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator("[data-empty=saved]")).to_be_visible()

    restore(page, json.dumps({**backup, "marks": {"__proto__": {"saved": True, "title": "<img src=x>"}}}))
    page.get_by_role("button", name="Restore anyway").click()
    expect(titles(page)).to_have_text(["<img src=x>"])
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_long_list_is_shown_a_page_at_a_time(page, site):
    marks = {f"gone-{number}": {"saved": True, "at": number + 1} for number in range(60)}
    visit(page, (site / "saved.html").as_uri())
    restore(page, json.dumps({"kind": "papershelf-marks", "version": 1, "marks": marks}))
    page.get_by_role("button", name="Restore anyway").click()
    expect(page.get_by_role("status")).to_contain_text("60 papers")
    expect(titles(page)).to_have_count(50)
    titles(page).last.locator("span").focus()
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    expect(titles(page)).to_have_text(list(marks))

    titles(page).last.locator("span").focus()
    page.goto((site / "index.html").as_uri())
    page.go_back()
    expect(titles(page).last).to_be_in_viewport()
    expect(titles(page)).to_have_count(60)


def test_a_shared_link_is_a_preview_without_notes_until_it_is_added(new_context, address, site):
    root = address(site)
    sender, receiver = (visit(new_context().new_page(), root + "all/1.html") for _ in range(2))
    save(sender, REEF, KILN)
    write_note(card(sender, KILN), "private")
    visit(sender, root + "saved.html").get_by_role("button", name="Share as a link").click()
    link = sender.get_by_label("A link to 2 papers").input_value()
    assert "private" not in link

    save(receiver, LOOM)
    expect(titles(visit(receiver, link + "%2Cunknown."))).to_have_text([REEF, KILN])
    expect(receiver.locator("[data-shared]")).to_contain_text("1 of them is not in this catalogue")
    expect(receiver.locator("[data-saved-count]")).to_have_text("1")
    expect(receiver.get_by_label("Your note")).to_have_count(0)
    receiver.get_by_role("button", name="Add 2 papers").click()
    receiver.get_by_role("link", name="Go to my saved papers").click()
    expect(titles(receiver)).to_have_text([LOOM, REEF, KILN])


def test_suggestions_are_unmarked_papers_like_the_saved_ones_and_can_be_filtered(page, address, site):
    root = address(site)
    save(visit(page, root + "all/1.html"), KILN, "Mapping the Kiln", REEF)
    tool(card(page, "Measuring the Reef"), "Mark read").click()

    rows = visit(page, root + "saved.html").locator("[data-suggestions] .row")
    rows.first.wait_for()
    closest = {row.locator("> a").inner_text(): row.locator("cite").inner_text() for row in rows.all()[:4]}
    assert set(closest) == {
        f"{angle} the {it}" for angle in ("Predicting", "Comparing") for it in ("Kiln", "Reef")
    }
    assert all(title.split()[-1] == saved.split()[-1] for title, saved in closest.items())

    tool(rows.first, "Save").click()
    expect(titles(page)).to_have_count(4)
    expect_pressed(rows.first, "Save")
    page.get_by_role("button", name="Suggest again").click()
    expect(page.locator(".row.is-saved")).to_have_count(0)
    page.get_by_role("link", name="See more, with filters").click()
    expect(page.locator("[data-results] h3").first).to_contain_text(re.compile("Kiln|Reef"))


def test_a_suggestion_marks_a_derived_headline_and_its_star_fits_a_finger(new_context, seed_site):
    page = new_context(viewport={"width": 390, "height": 800}).new_page()
    visit(page, (seed_site / "all/1.html").as_uri()).locator(".tool-saved").first.click()
    row = visit(page, (seed_site / "saved.html").as_uri()).locator("[data-suggestions] .row").first
    expect(row.locator(".derived")).to_have_count(2)
    star = tool(row, "Save").bounding_box()
    assert min(star["width"], star["height"]) >= 44
