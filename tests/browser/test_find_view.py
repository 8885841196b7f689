"""The find view, as a reader uses it."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.desk_shelf import export
from browsing import axe_violations
from finding import PAPERS, settle, titles, visit
from support import build_site

BOX = "[data-search] input"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("find"), PAPERS)


def expect_total(page, text):
    expect(page.locator("[data-find-count]")).to_have_text(text)
    settle(page)


def choice(page, value):
    return page.locator(f'[data-filters] label:has(input[value="{value}"])')


def test_typing_searches_and_back_undoes_it(site, page, address):
    root = address(site)
    page.goto(f"{root}index.html")
    page.locator(BOX).press_sequentially("porcelain", delay=40)
    expect(page).to_have_url(f"{root}index.html?q=porcelain")
    expect_total(page, "1 paper")
    assert titles(page)[0] == PAPERS[2]["title"]
    expect(page.locator("[data-paper] mark")).to_have_text("Porcelain")
    expect(page.locator("[data-find-status]")).to_have_text("1 paper.")

    page.go_back()
    expect(page.locator("[data-browse]")).to_be_visible()
    expect(page.locator("[data-find]")).to_be_hidden()
    expect(page.locator(BOX)).to_have_value("")
    page.go_forward()
    page.locator("[data-results] h3 a").first.click()
    expect(page.locator("h1")).to_have_text(PAPERS[2]["title"])

    page.get_by_role("searchbox").fill("sailors")
    page.keyboard.press("Enter")
    expect(page.locator("[data-results] h3 a").first).to_have_text(PAPERS[0]["title"])


def test_filters_narrow_with_live_counts_and_live_in_the_address(site, page, address):
    visit(page, address(site), q="glaze")
    expect(choice(page, "Raku")).to_have_text("Raku 8")
    choice(page, "Celadon").click()
    expect_total(page, "20 papers")
    expect(choice(page, "Celadon").locator("input")).to_be_focused()
    expect(choice(page, "Raku")).to_have_text("Raku 4")
    expect(choice(page, "Tenmoku")).to_have_text("Tenmoku 0")

    choice(page, "2021").click()
    expect_total(page, "10 papers")
    expect(choice(page, "2023")).to_have_text("2023 10")
    choice(page, "2023").click()
    expect_total(page, "20 papers")
    choice(page, "Oral").click()
    expect_total(page, "2 papers")
    assert page.url.endswith("?q=glaze&tag=Celadon&year=2021&year=2023&decision=Oral")

    page.reload()
    expect_total(page, "2 papers")
    page.get_by_role("button", name="Remove filter Celadon").click()
    page.get_by_role("button", name="Clear all").click()
    expect_total(page, "40 papers")
    page.go_back()
    expect_total(page, "2 papers")


def test_sorting_and_more_results_survive_a_visit_to_a_paper(site, page, address):
    visit(page, address(site), tag="celadon")
    listed = [paper["title"] for paper in PAPERS if "Celadon" in paper.get("keywords", [])]
    assert titles(page) == listed[:15]
    page.select_option("[data-find] select", "title")
    expect(page.locator("[data-paper] h3 a").first).to_have_text(min(listed))
    page.click("[data-more]")
    expect(page.locator("[data-paper] h3 a")).to_have_text(sorted(listed))
    expect(page.locator("[data-more]")).to_be_hidden()

    page.locator("[data-paper] h3 a").last.click()
    page.wait_for_url(re.compile("/papers/"))
    page.go_back()
    expect(page.locator("[data-paper] h3 a")).to_have_text(sorted(listed))
    expect(page.locator("[data-paper]").last).to_be_in_viewport()

    page.select_option("[data-find] select", "newest")
    expect(page.locator("[data-paper] h3 a").first).to_have_text(listed[1])


def test_marks_filter_and_the_whole_result_is_exported(site, page, address):
    visit(page, address(site), q="glaze", only="unread")
    page.evaluate("document.querySelector('[data-paper] h3 a').focus()")
    first = titles(page)[0]
    page.keyboard.press("r")
    page.keyboard.press("s")
    expect(choice(page, "unread")).to_have_text("Unread 39")
    assert titles(page)[0] == first

    page.reload()
    expect_total(page, "39 papers")
    page.locator("[data-find-tools]").get_by_text("Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download RIS").click()
    exported = download.value.path().read_text("utf-8")
    assert exported.count("ER  -") == 39 and f"{first}\n" not in exported

    page.keyboard.press("Escape")
    choice(page, "unread").click()
    choice(page, "saved").click()
    expect(page.locator("[data-paper] h3 a")).to_have_text([first])


def test_an_excerpt_shows_the_match_with_its_maths_and_text_stays_text(site, page, address):
    visit(page, address(site), q="terracotta")
    gist = page.locator(".gist")
    expect(gist.locator("mark")).to_have_text("terracotta")
    expect(gist).to_contain_text("<b onclick=x>")
    expect(gist.locator("math")).to_have_count(1)
    assert titles(page) == [PAPERS[12]["title"]]

    page.fill(BOX, "<zzqxjv>")
    expect(page.locator("[data-find-message]")).to_contain_text("No papers found for “<zzqxjv>”")
    expect(page.locator("[data-find] zzqxjv, [data-paper]")).to_have_count(0)


def test_an_empty_result_offers_a_way_out(site, page, address):
    visit(page, address(site), q='"cracks predicting"', tag="No such tag")
    page.get_by_role("button", name="Search without the quotes").click()
    page.get_by_role("button", name="Remove the filters to see 1 paper").click()
    expect_total(page, "1 paper")
    assert page.url.endswith("?q=cracks+predicting")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_the_view_is_accessible_and_fits(site, new_context, scheme, width):
    page = new_context(color_scheme=scheme, viewport={"width": width, "height": 800}).new_page()
    for query in ("zzqxjv glaze", "glazze"):
        visit(page, f"{site.as_uri()}/", q=query, tag=["Celadon", "Raku"])
        if width < 600:
            expect(choice(page, "Raku")).to_be_hidden()
            page.click("[data-filters] summary")
        expect(choice(page, "Raku")).to_be_visible()
        assert axe_violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_near_misses_follow_a_divider_and_are_neither_counted_nor_exported(site, page):
    visit(page, f"{site.as_uri()}/", q="shrinkage bricks")
    expect_total(page, "1 paper with every word")
    expect(page.locator("[data-results] > li").nth(1)).to_contain_text("do not have every word")
    assert titles(page)[0] == "Shrinkage spelt out" and "Shrinkage defined" in titles(page)
    expect(choice(page, "unread")).to_have_text("Unread 1")
    assert [item["title"] for item in json.loads(export(page, "CSL-JSON"))] == ["Shrinkage spelt out"]
    assert axe_violations(page) == []


def test_a_malformed_query_says_what_is_wrong_and_leads_to_the_help(site, page):
    visit(page, f"{site.as_uri()}/", q="(glaze OR")
    assert titles(page) == []
    page.locator("[data-find-message]").get_by_role("link", name="Search help").click()
    expect(page.locator("#search-help [data-field-names]")).to_contain_text("decision:")
    assert axe_violations(page) == []


def test_a_failure_to_show_more_is_said_beside_the_button_until_it_succeeds(seed_site, page, publish):
    origin = publish({"/": seed_site})
    visit(page, f"{origin}/", sort="listed")
    page.context.set_offline(True)
    page.click("[data-more]")
    expect(page.get_by_text("Check your connection")).to_be_in_viewport()
    page.context.set_offline(False)
    page.click("[data-more]")
    expect(page.locator("[data-paper]")).to_have_count(45)
    expect(page.get_by_text("Check your connection")).to_have_count(0)
