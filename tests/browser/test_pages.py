import pytest
from playwright.sync_api import expect

import papershelf
from browsing import axe_violations
from made_up import prose
from support import SEEDS, build_site, jsonl, papers_of, write

LONG_FORMULA = "$" + "".join(f"\\frac{{a_{n}}}{{b}}" for n in range(40)) + "$"
RECORDS = [
    {
        "title": f"Federated learning with kiln number {number} in $O(n^2)$ steps",
        "abstract": f"We study federated learning for kiln {number}, where {LONG_FORMULA} holds. "
        f"Code is available at https://github.com/example/{'kiln' * 30}{number}.",
        "authors": ["Zoë Marín", f"Ada Quast{'e' * number}"],
        "venue": "ICML",
        "year": 2025 + number % 2,
    }
    for number in range(4)
]
FILES = {
    "papershelf.yaml": 'base_url: /reading\npages: pages\naccent: "#fd0"\nintroduction: A [b](about.html).',
    "curation.yaml": "papers: [{starts: Federated learning with kiln number 1 in, formerly: 3f2a9c41d07e}]",
    "pages/about.md": "# About\n\nWe read [papers](all/1.html).",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("pages"), RECORDS, files=FILES)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_every_kind_of_page_is_accessible_and_fits(site, seed_site, new_context, scheme, width):
    page = new_context(color_scheme=scheme, viewport={"width": width, "height": 800}).new_page()
    routes = [
        *("index.html", "all/1.html", "topics/index.html", "topics/federated-learning.html", "about.html"),
        *(
            "collections/index.html",
            "collections/icml-2026.html",
            "authors/index.html",
            papers_of(site)[1]["url"],
        ),
    ]
    paths = [
        *(site / route for route in routes),
        next((site / "authors").glob("zoe*")),
        *(seed_site / route for route in ("index.html", "404.html", papers_of(seed_site)[1]["url"])),
    ]
    for path in paths:
        page.goto(path.as_uri(), wait_until="networkidle")
        assert axe_violations(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path


@pytest.mark.parametrize("route", ["index.html?q=model", "map.html?q=model", "saved.html", "all/1.html"])
def test_the_scripts_leave_no_global_behind(seed_site, page, route):
    page.add_init_script("window.before = new Set([...Object.keys(window), 'before'])")
    page.goto(f"{seed_site.as_uri()}/{route}")
    page.locator(".tool:visible, [data-map-status]:has-text('highlighted')").first.wait_for()
    added = page.evaluate("Object.keys(window).filter(name => !before.has(name))")
    assert [name for name in added if not name.isdigit()] == [], "a number is a frame"


def test_a_themes_own_frame_needs_only_the_script_that_the_release_named(page, tmp_path):
    frame = """<!doctype html><meta charset="utf-8"><title>Ours</title>
    <link rel="stylesheet" href="{{ root }}assets/css/site.css">{% block head %}{% endblock %}
    <script defer src="{{ root }}assets/js/boot.js"></script>
    <body data-page="{{ page.kind }}"><main>{% block main %}{% endblock %}</main>"""
    files = {"papershelf.yaml": "templates: theme", "theme/base.html": frame}
    site = build_site(tmp_path, [{"title": "Slow kilns", "abstract": "We fire slowly."}], files=files)
    page.goto(f"{site.as_uri()}/index.html?q=kilns")
    page.locator("[data-results]").get_by_role("link", name="Slow kilns").click()
    page.locator(".page-tools").get_by_role("button", name="Save", exact=True).click()
    page.goto(f"{site.as_uri()}/saved.html")
    expect(page.locator("[data-desk-list] h3")).to_have_text("Slow kilns")


def test_the_site_reads_without_javascript(seed_site, new_context, address):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(address(seed_site) + "index.html")
    page.get_by_role("link", name="All topics").click()
    page.get_by_role("link", name="Federated learning", exact=True).click()
    page.get_by_role("link", name="FedQueue").click()
    expect(page.locator("[data-abstract]")).to_contain_text("20.5% improvement")
    expect(page.locator("[data-abstract] math")).to_be_visible()


def test_the_404_page_keeps_its_style_and_links_at_any_depth(site, page, publish):
    origin = publish({"/reading/": site})
    assert page.goto(f"{origin}/reading/x/y/z").status == 404
    expect(page.locator("body")).to_have_css("display", "flex")
    page.get_by_role("link", name="All papers").click()
    expect(page.locator("[data-paper]")).to_have_count(4)


def test_an_old_address_leads_to_the_paper(site, page, address):
    current = {paper["url"] for paper in papers_of(site)}
    old = next(path for path in sorted((site / "papers").iterdir()) if f"papers/{path.name}" not in current)
    page.goto(f"{address(site)}papers/{old.name}")
    expect(page.locator("[data-abstract]")).to_be_visible()


def test_the_policy_refuses_inline_script(seed_site, browser, address):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address(seed_site) + "index.html")
        page.evaluate(
            "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
        )
        assert page.evaluate("typeof ran") == "undefined"


def test_a_very_large_catalogue_fills_its_later_list_pages_in_the_browser(
    tmp_path, monkeypatch, address, page
):
    monkeypatch.setattr("papershelf.site.groups._LARGE", 10)
    papershelf.build(SEEDS, tmp_path / "site")
    assert 'class="card"' not in (tmp_path / "site/all/2.html").read_text("utf-8")
    page.goto(address(tmp_path / "site") + "all/2.html")
    expect(page.locator(".card .gist")).to_have_count(26)
    shown = page.locator("[data-paper]").evaluate_all("items => items.map(item => item.dataset.paper)")
    assert shown == [paper["id"] for paper in papers_of(tmp_path / "site")[50:]]


def test_a_very_large_catalogue_repeats_less_and_loses_nothing(tmp_path, monkeypatch, address, page):
    monkeypatch.setattr("papershelf.site.groups._LARGE", 5)
    names = ["Ada Quast"] * 5 + ["Bo Tarrow"] * 4
    records = [
        {"title": prose(f"title {number}", 5), "abstract": prose(number, 30), "authors": [name]}
        for number, name in enumerate(names)
    ]
    write(tmp_path, {"a.jsonl": jsonl(records)})
    site = papershelf.build(tmp_path / "a.jsonl", tmp_path / "site").output
    assert {path.stem for path in (site / "authors").iterdir()} == {"index", "ada-quast"}
    entries = (site / "papers.bib").read_text("utf-8")
    assert (entries.count("title = "), entries.count("abstract = ")) == (9, 0)

    paper = papers_of(site)[-1]
    assert '<meta name="citation_abstract">' in (site / paper["url"]).read_text("utf-8")
    page.goto(address(site) + paper["url"])
    expect(page.locator("meta[name=citation_abstract]")).to_have_attribute("content", paper["abstract"])
    page.get_by_role("link", name="Bo Tarrow").click()
    expect(page.locator("[data-find] [data-paper]")).to_have_count(4)
