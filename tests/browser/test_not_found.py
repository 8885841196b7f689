"""The 404 page finds a paper by an address that has no redirect file."""

import pytest
from playwright.sync_api import expect

from made_up import prose
from support import build_site, papers_of

PAPER = {"title": "Glaze cracking in slowly cooled kilns", "authors": ["Dale Tarrow"], "abstract": prose(1)}


@pytest.mark.parametrize("options", [(), ("--base-url", "https://example.org/lab/")], ids=["no base", "base"])
def test_a_site_with_no_memory_leads_an_old_address_to_its_paper(page, tmp_path, publish, options):
    [old] = papers_of(build_site(tmp_path / "before", [PAPER]))
    site = build_site(tmp_path / "after", [{**PAPER, "doi": "10.1000/k"}], *options)
    [new] = papers_of(site)
    assert [path.stem for path in (site / "papers").iterdir()] == [new["id"]] != [old["id"]]
    root = publish({"/lab/": site}) + "/lab/"

    page.goto(f"{root}{old['url']}#main", wait_until="commit")
    page.wait_for_url(f"{root}{new['url']}#main")

    page.goto(f"{root}papers/{'0' * 12}.html", wait_until="networkidle")
    expect(page.locator("h1")).to_have_text("Page not found")
    page.locator("main").get_by_role("link", name="All papers").click()
    page.wait_for_url(f"{root}all/1.html")
    if options:
        page.goto(f"{root}topics/wood-kilns--0123abcd.2.html")
        expect(page.get_by_role("searchbox")).to_have_value("wood kilns")
