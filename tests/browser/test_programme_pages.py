from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import papershelf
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
    expect(page.locator("[data-now] > span")).to_have_text(["On now Oral 1A · Oral 1B", "Up next Coffee"])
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
    expect(links).to_have_count(7)
    assert len({link.bounding_box()["y"] for link in links.all()}) == 1
