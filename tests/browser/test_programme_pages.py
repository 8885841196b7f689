import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import papershelf
from browser.desk_shelf import downloaded
from browsing import axe_violations
from conference import CONFIG, PROGRAMME
from support import write


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programme")
    write(folder, {"papershelf.yaml": CONFIG, "seeds/programme.csv": PROGRAMME})
    return papershelf.build(config=folder / "papershelf.yaml").output


def test_the_schedule_says_what_is_on_now_and_moves_on(site, page):
    page.clock.install(time=datetime(2026, 7, 7, 1, 10, tzinfo=UTC))
    page.goto((site / "schedule.html").as_uri())
    current = page.locator('[aria-current="time"] h3')
    expect(current).to_have_text(["Oral 1A", "Oral 1B"])
    expect(page.locator("[data-now] > span")).to_have_text(
        ["On now Oral 1A · Oral 1B", "Up next, at 11:00 Coffee"]
    )
    page.clock.fast_forward("55:00")
    expect(current).to_have_text(["Coffee"])
    page.clock.fast_forward(72 * 3600 * 1000)
    expect(page.locator("[data-now]")).to_be_hidden()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_programmes_pages_fit_a_phone_and_pass_axe(site, new_context, scheme):
    page = new_context(viewport={"width": 390, "height": 800}, color_scheme=scheme).new_page()
    for route in ("index.html", "schedule.html", "sessions/oral-1a.html", "authors/ada-quast.html"):
        page.goto((site / route).as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, route
        assert axe_violations(page) == [], route


def test_a_conferences_navigation_is_one_row_on_a_phone(site, new_context):
    page = new_context(viewport={"width": 390, "height": 800}).new_page()
    page.goto((site / "schedule.html").as_uri())
    links = page.locator(".top nav a:visible")
    expect(links).to_have_count(6)
    assert len({link.bounding_box()["y"] for link in links.all()}) == 1


def test_the_readers_own_time_has_the_readers_own_days(site, new_context):
    page = new_context(timezone_id="America/Los_Angeles").new_page()
    page.goto((site / "schedule.html").as_uri())
    page.get_by_label("Show my own time").check()
    expect(page.locator(".day h2")).to_have_text(["Monday, July 6", "Tuesday, July 7"])
    expect(page.locator("#day-2026-07-06 h3")).to_have_text(
        ["Oral 1A", "Oral 1B", "Coffee", "Poster Session 1"]
    )
    page.get_by_label("Show my own time").uncheck()
    expect(page.locator(".days a")).to_have_text(["Tue, Jul 7", "Wed, Jul 8"])


def test_a_keynote_joins_the_plan_and_the_calendar_and_is_no_saved_paper(site, page):
    page.goto((site / "schedule.html").as_uri())
    page.get_by_role("button", name="Plan “Why clay remembers”").click()
    page.get_by_role("link", name="My plan").click()
    expect(page.locator(".plan-session")).to_have_text(re.compile("08:30–09:30 · Hall A.*Why clay remembers"))
    assert "SUMMARY:Why clay remembers" in downloaded(page, "Add to calendar")
    assert axe_violations(page) == []
    page.goto((site / "saved.html").as_uri())
    expect(page.get_by_text("Nothing is saved yet")).to_be_visible()
    assert "Why clay remembers" in downloaded(page, "Back up")


def test_papers_are_filtered_by_day_and_by_how_they_are_shown(site, page):
    found = page.locator("[data-results] .card h3")
    page.goto((site / "highlights/orals.html").as_uri())
    page.get_by_role("link", name="Search and filter these").click()
    expect(found).to_have_count(2)
    page.goto((site / "index.html").as_uri() + "?decision=Accepted")
    page.get_by_role("checkbox", name="Wed, Jul 8").check()
    expect(found).to_have_text(["Salt firing in small kilns"])
