import pytest

from browsing import axe_violations
from papershelf import build
from support import jsonl, papers_of, write

LONG = r"$\tilde{O}(\sqrt{d^3 H^4 K} + d^2 H^3 \log(1/\delta) + \sum_{i=1}^n x_i y_i + \epsilon^{-2} \log n)$"
PAPER = {"title": f"Kilns in {LONG}", "abstract": f"Kilns cool in {LONG}.\n\n- Or in {LONG}\n\n${LONG}$"}
PHONE = {"width": 390, "height": 800}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("maths")
    about = f"# About\n## In {LONG}\n1. {LONG}[^1]\n\n[^1]: A note."
    write(
        folder, {"seeds/a.jsonl": jsonl([PAPER]), "pages/about.md": about, "papershelf.yaml": "pages: pages"}
    )
    return build(config=folder / "papershelf.yaml").output


@pytest.mark.parametrize("route", ["paper", "about.html", "index.html", "index.html?q=cool"])
def test_a_long_formula_scrolls_with_a_cue_and_the_page_does_not(site, new_context, route):
    page = new_context(viewport=PHONE).new_page()
    page.goto(f"{site.as_uri()}/{papers_of(site)[0]['url'] if route == 'paper' else route}")
    if "?" in route:
        page.wait_for_selector("mark")
    formulas = page.locator("math:visible")
    assert set(formulas.evaluate_all("all => all.map(math => math.scrollWidth > math.clientWidth)")) == {True}
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    # With the formula itself made invisible, only the cue can differ between its two ends.
    first = formulas.first
    first.evaluate("math => { math.style.color = 'transparent'; math.style.scrollbarWidth = 'none' }")
    at_start = first.screenshot()
    first.evaluate("math => { math.scrollLeft = math.scrollWidth }")
    assert first.screenshot() != at_start


def test_a_page_with_formulas_and_a_footnote_is_accessible_on_a_phone(site, new_context):
    page = new_context(viewport=PHONE).new_page()
    page.goto(f"{site.as_uri()}/about.html")
    assert axe_violations(page) == []
