"""Named lists."""

import json

import pytest
from playwright.sync_api import expect

from browser.desk_shelf import card, downloaded, export, ids_of, restore, save, shelf, titles, tool, visit
from browsing import axe_violations

KILN, REEF, LOOM = "Measuring the Kiln", "Mapping the Reef", "Comparing the Loom"
NAME = "第2章 <b> & more, 100%"


@pytest.fixture
def site(tmp_path_factory):
    return shelf(tmp_path_factory)


def put_in(page, title, name):
    tool(card(page, title), "Lists").click()
    page.get_by_label("New list").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("checkbox", name=name.strip())).to_be_checked()
    page.keyboard.press("Escape")


def test_each_list_is_shown_exported_and_shared_on_its_own(new_context, address, site):
    root = address(site)
    sender, receiver = (new_context().new_page() for _ in range(2))
    visit(sender, root + "all/1.html")
    put_in(sender, KILN, NAME)
    put_in(sender, REEF, f" {NAME.upper()} ")
    put_in(sender, REEF, "Seminar")
    save(sender, LOOM)

    expect(titles(visit(sender, root + "saved.html"))).to_have_text([LOOM])
    sender.get_by_role("link", name=f"{NAME} 2").click()
    expect(titles(sender)).to_have_text([KILN, REEF])
    assert [item["title"] for item in json.loads(export(sender, "CSL-JSON"))] == [KILN, REEF]
    sender.get_by_role("button", name="Share as a link").click()

    visit(receiver, sender.get_by_label("A link to 2 papers").input_value())
    receiver.get_by_role("button", name=f"Add 2 papers to my list “{NAME}”").click()
    receiver.get_by_role("link", name="Go to my list").click()
    expect(receiver.locator("h1")).to_have_text(NAME)
    expect(titles(receiver)).to_have_text([KILN, REEF])
    expect(receiver.get_by_role("link", name="Saved 0")).to_be_visible()

    visit(sender, root + "index.html?only=list:Seminar")
    expect(sender.locator("[data-results] h3")).to_have_text([REEF])


def test_a_list_is_made_renamed_and_deleted_and_its_papers_keep_their_marks(new_context, site):
    page, root = new_context(viewport={"width": 390, "height": 800}).new_page(), site.as_uri() + "/"
    put_in(visit(page, root + "all/1.html"), KILN, "Draft")
    save(page, KILN)
    visit(page, root + "saved.html").get_by_role("button", name="New list").click()
    assert axe_violations(page) == []
    page.keyboard.type("draft\n")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.get_by_label("Name").fill("Empty")
    page.keyboard.press("Enter")
    expect(page.get_by_text("This list is empty")).to_be_visible()

    page.get_by_role("link", name="Draft 1").click()
    expect(titles(page)).to_have_text([KILN])
    page.get_by_role("button", name="Rename").click()
    page.keyboard.type("Thesis\n")
    expect(page.locator("h1")).to_have_text("Thesis")
    expect(titles(page)).to_have_text([KILN])
    assert axe_violations(page) == []
    page.get_by_role("button", name="Delete this list").click()
    tool(page, "Delete").click()
    expect(page.locator("[data-views] a")).to_have_text(["Saved 1", "With notes 0", "Read 0", "Empty 0"])


def test_a_backup_holds_the_lists(new_context, site):
    laptop, office = (new_context().new_page() for _ in range(2))
    save(visit(laptop, (site / "all/1.html").as_uri()), KILN)
    visit(laptop, (site / "saved.html").as_uri())
    put_in(laptop, KILN, "Thesis")
    laptop.get_by_role("button", name="New list").click()
    laptop.get_by_label("Name", exact=True).fill("Empty")
    tool(laptop, "Create").click()
    expect(laptop.locator("h1")).to_have_text("Empty")
    backup = downloaded(laptop, "Back up")
    assert json.loads(backup)["version"] == 2

    restore(visit(office, (site / "saved.html").as_uri()), backup)
    expect(office.locator("[data-views] a")).to_contain_text(["Saved 1", "Empty 0", "Thesis 1"])


def test_a_list_is_followed_through_a_rename_in_another_tab_and_a_sentences_full_stop(new_context, site):
    context, saved = new_context(), (site / "saved.html").as_uri()
    one = visit(context.new_page(), f"{saved}#list={ids_of(site)[KILN]}&name=Thesis.")
    one.get_by_role("button", name="Add 1 paper to my list “Thesis”").click()
    one.get_by_role("link", name="Go to my list").click()
    other = visit(context.new_page(), f"{saved}#in=Thesis")
    other.get_by_role("button", name="Rename…").click()
    other.get_by_label("Name", exact=True).fill("Quast et al.")
    tool(other, "Rename").click()
    expect(one.locator("h1")).to_have_text("Quast et al.")
    one.get_by_role("button", name="Share as a link").click()
    visit(other, one.locator("[data-link] input").input_value() + ".")
    expect(other.locator("h1")).to_have_text("A shared list: Quast et al.")
