"""The trends page, and the charts by year on topic pages and search results."""

import re

import pytest
from playwright.sync_api import expect

from analyse.dated_papers import RECORDS
from browsing import axe_violations
from support import build_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("trends"), RECORDS)


def section(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title))


def test_only_changes_beyond_chance_are_called_rising_or_fading(page, site):
    page.goto((site / "index.html").as_uri())
    page.get_by_role("link", name="Trends").click()
    expect(section(page, "Rising").locator("tr")).to_have_text(
        [re.compile("2020–20222023–2024"), "Celadon7.1%62%"]
    )
    expect(section(page, "Fading").locator("tr").nth(1)).to_have_text("Majolica60%3.7%")
    expect(section(page, "Fading").locator("tr")).to_have_count(2)
    expect(page.get_by_text("1 paper has no year")).to_be_visible()


def test_a_share_of_few_papers_is_hollow_and_does_not_set_the_scale(page, site):
    page.goto((site / "trends.html").as_uri())
    chart = page.locator(".multiples li", has_text="Celadon")
    expect(chart.locator(".doubtful title")).to_have_text(["2020: 1 of 4 papers"])
    expect(chart.locator(".peak")).to_have_text("64%")


def test_venues_have_short_names_and_a_cell_leads_to_its_papers(page, site):
    page.goto((site / "trends.html").as_uri())
    expect(page.locator(".venues h3 a")).to_have_text(["Kiln Letters", "COLT"])
    page.get_by_role("link", name="Each venue’s topics").click()
    page.locator(".matrix tr", has_text="Stoneware").get_by_role("link", name="100%").click()
    expect(page.locator("[data-find-count]")).to_have_text("45 papers")


def test_a_topics_bar_leads_to_its_papers_of_that_year(page, site, address):
    page.goto(f"{address(site)}topics/celadon.html")
    page.locator(".chart a").nth(3).click()
    expect(page.locator("[data-find-count]")).to_have_text("20 papers")


def test_the_chart_of_results_follows_the_query_and_filters_by_mouse_and_by_key(page, site):
    page.goto((site / "index.html").as_uri() + "?q=majolica")
    values, count = page.locator(".chart .value"), page.locator("[data-find-count]")
    expect(values).to_have_text(["2", "20", "20", "2", "1"])
    page.locator(".chart a").nth(3).click()
    expect(count).to_have_text(re.compile("^2 papers"))
    expect(values).to_have_text(["2", "20", "20", "2", "1"])
    expect(page.locator(".chart .left-out")).to_have_count(4)
    assert page.url.endswith("?q=majolica&year=2023")
    page.get_by_text("The numbers").click()
    page.locator(".chart-table td a").nth(3).press("Enter")
    expect(count).to_have_text(re.compile("^45 papers"))
    page.get_by_label("Search papers").fill("undated")
    expect(page.locator("[data-year-chart]")).to_be_hidden()


@pytest.mark.parametrize("route", ["trends.html", "topics/raku.html", "index.html?tag=Raku"])
def test_a_phone_shows_them_with_no_sideways_scroll_or_axe_violation(new_context, site, route):
    page = new_context(viewport={"width": 390, "height": 800}, bypass_csp=True).new_page()
    page.goto(f"{site.as_uri()}/{route}")
    expect(page.locator(".chart").first).to_be_visible()
    for summary in page.get_by_text("The numbers").all():
        summary.click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert axe_violations(page) == []
