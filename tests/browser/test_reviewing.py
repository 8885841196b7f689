"""The matrix, the curator's filters, who cites whom, and search inside PDFs, on one small review."""

import csv
import io
import json
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from browsing import axe_violations
from made_up import prose
from made_up_pdfs import pdf_of
from support import SEEDS, build_site, papers_of

DESIGNS = ["Trial", "Cohort", "=Case <b>&"]
OUTCOMES = [["Pain"], ["Pain", "Sleep"], ["Mood"], []]
CONFIG = """
static: static
fields: {design: {filter: true}, outcome: {type: list, filter: true}, blind: {type: flag, filter: true}}
matrix: {rows: outcome, columns: design}
"""
RECORDS = [
    {
        "id": f"study{n}",
        "title": f"Study {n} of {prose(n, 3)}",
        "abstract": f"We tried {'aspirin' if n % 2 else 'willow'}. {prose(n, 20)}",
        "year": 2018 + n % 3 * 2,
        "design": DESIGNS[n % 3 if n % 4 != 2 else 0],
        "outcome": OUTCOMES[n % 4],
        "blind": n < 5,
        "references": ["study0", "Outsider B, 1999, J ELSE, V1, P1", *["study1"] * (n == 2)],
        **({"pdf": f"{n} b.pdf"} if n < 9 else {}),
    }
    for n in range(24)
]
PDFS = {
    n: [["An opening page."], [f"It began. Arm {n} took aspirin and warfarin daily. It ended."]]
    for n in range(8)
}
PDFS[2] = [
    ["Nothing of note here."],
    ["Warfarin was stopped."],
    ["Then daily rest <b> and heparin followed."],
]
PDFS[8] = [["A hidden trial of thalidomide and warfarin."]]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {f"static/{n} b.pdf": pdf_of(pages) for n, pages in PDFS.items()}
    files["static/unlinked.pdf"] = pdf_of([["A private letter about thalidomide."]])
    files |= {"papershelf.yaml": CONFIG, "curation.yaml": "- {id: study8, hide: true}"}
    return build_site(tmp_path_factory.mktemp("review"), RECORDS, files=files)


def opened(page, address):
    page.goto(address)
    expect(page.locator("[data-matrix], [data-find]")).to_have_attribute("aria-busy", "false")


def cells(page):
    read = "links => links.map(({dataset: d, href}) => [d.row, d.column, Number(d.count), href])"
    return {(row, column): rest for row, column, *rest in page.locator("a[data-count]").evaluate_all(read)}


def test_values_that_no_paper_is_left_with_come_last(page, site):
    opened(page, f"{site.as_uri()}/matrix.html?rows=outcome&columns=year&q=%22Study+2%22")
    expect(page.locator("tbody th")).to_have_text(["Mood", "Pain", "Sleep"])


def test_the_matrix_opens_on_the_curators_pair_and_counts_as_the_source_does(page, site, address):
    page.goto(address(site) + "index.html")
    page.locator("header").get_by_role("link", name="Matrix").click()
    expect(page.locator("[data-matrix-status]")).to_have_text("23 papers · 2 empty cells")
    shown = [record for record in RECORDS if record["id"] != "study8"]
    assert {pair: count for pair, (count, _) in cells(page).items()} == {
        (outcome, design): sum(outcome in r["outcome"] and r["design"] == design for r in shown)
        for outcome in ("Pain", "Sleep", "Mood")
        for design in DESIGNS
    }
    expect(page.locator("tfoot a").last).to_have_text("23")
    expect(page.locator("[data-matrix-notes]")).to_contain_text("6 papers have none of these values")


@pytest.mark.parametrize(
    "view",
    [
        "rows=outcome&columns=design&q=aspirin&outcome=Pain&outcome=Sleep&year=2018..2020",
        "rows=year&columns=blind&design=Trial",
    ],
)
def test_each_cell_and_total_leads_to_exactly_its_papers(page, site, view):
    opened(page, f"{site.as_uri()}/matrix.html?{view}")
    links = page.locator(".matrix td a").evaluate_all("links => links.map(a => [a.href, a.textContent])")
    assert len(links) >= 12 and any(count == "0" for _, count in links)
    page.goto(links[0][0])
    for address, count in links:
        page.evaluate(
            "to => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')) }", address
        )
        expect(page.locator("[data-find]")).to_have_attribute("aria-busy", "false")
        assert page.locator("[data-find-count]").inner_text().split()[0] == count, address


def test_the_address_holds_the_whole_view_and_back_restores_it(page, site):
    opened(page, f"{site.as_uri()}/matrix.html")
    page.get_by_label("Rows", exact=False).first.select_option("year")
    page.get_by_label("Only papers with").fill("willow")
    expect(page.locator("[data-matrix-status]")).to_contain_text("11 papers")
    page.locator("[data-filters] summary").click()
    page.get_by_role("checkbox", name="Mood").check()
    expect(page.locator("[data-matrix-status]")).to_contain_text("6 papers")
    seen = cells(page)
    assert seen["2019", "Trial"][0] == 0
    page.get_by_label("Swap").click()
    expect(page.locator("tbody th").first).to_have_text("Trial")
    page.go_back()
    page.reload()
    expect(page.locator("[data-matrix-status]")).to_contain_text("6 papers")
    assert cells(page) == seen


def test_a_search_that_only_ranks_is_not_counted(page, site):
    opened(page, f"{site.as_uri()}/matrix.html?q=how+does+aspirin+compare+with+willow+for+pain?")
    expect(page.locator("[data-matrix-status]")).to_contain_text("cannot be counted")
    expect(page.locator(".matrix")).to_be_hidden()


def test_areas_are_a_side_of_the_matrix_and_a_filter(page, tmp_path):
    config = f"sources: {json.dumps(str(SEEDS))}\nmatrix: {{rows: area, columns: tag}}"
    opened(page, f"{build_site(tmp_path, [], files={'papershelf.yaml': config}).as_uri()}/matrix.html")
    (area, _), (count, address) = max(cells(page).items(), key=lambda cell: cell[1][0])
    opened(page, address)
    expect(page.locator("[data-find-count]")).to_have_text(f"{count} papers")
    expect(page.get_by_role("group", name="Area").get_by_role("checkbox", name=area)).to_be_checked()


def test_the_matrix_exports_as_csv_and_svg(page, site):
    def exported(kind):
        with page.expect_download() as download:
            page.get_by_role("button", name=kind).click()
        return download.value.path().read_text("utf-8-sig")

    opened(page, f"{site.as_uri()}/matrix.html")
    head, *rows = csv.reader(io.StringIO(exported("CSV")))
    assert "'=Case <b>&" in head
    assert [cell for row in rows for cell in row[1:]] == page.locator(".matrix td a").all_inner_texts()
    texts = [each.text for each in ElementTree.fromstring(exported("SVG")).findall("{*}text")]
    assert "=Case <b>&" in texts and texts[-16:] == page.locator(".matrix td a").all_inner_texts()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_matrix_fits_a_phone_and_is_a_table_for_keys(new_context, site, scheme):
    page = new_context(
        viewport={"width": 360, "height": 700}, color_scheme=scheme, bypass_csp=True
    ).new_page()
    opened(page, f"{site.as_uri()}/matrix.html")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert axe_violations(page) == []
    page.get_by_role("button", name="SVG").focus()
    for key in ("Tab", "ArrowDown", "ArrowLeft", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".matrix td a").nth(5)).to_be_focused()


def test_the_curators_filters_are_in_view_above_the_topics(page, site):
    page.goto(f"{site.as_uri()}/index.html")
    link = page.locator(".side").get_by_role("link", name="Cohort")
    expect(link).to_be_in_viewport()
    expect(page.locator(".side .label").first).to_have_text("Filters")
    link.click()
    expect(page.locator("[data-find-count]")).to_have_text("6 papers")
    expect(page.locator("[data-filters] legend:visible").first).to_have_text("Design")


def test_a_site_with_nothing_to_cross_has_no_matrix_and_no_pdf_index(tmp_path):
    site = build_site(tmp_path, [{"title": "Kilns", "year": 2020}, {"title": "Glazes", "year": 2020}])
    assert not (site / "matrix.html").exists() and not (site / "data/pdfs").exists()
    assert "matrix.html" not in (site / "index.html").read_text("utf-8")


def test_a_page_the_order_and_the_map_show_who_cites_whom(page, site):
    first, second, third = papers_of(site)[:3]
    assert third["cites"] == sorted([first["id"], second["id"]]) and first["cites"] == []
    page.goto(f"{site.as_uri()}/{second['url']}")
    expect(page.locator("[data-cites] .row")).to_have_attribute("data-paper", first["id"])
    expect(page.locator("[data-cited-by] .row")).to_have_attribute("data-paper", third["id"])
    assert "Outsider" not in page.content() + (site / "papers.json").read_text("utf-8")
    opened(page, f"{site.as_uri()}/index.html?sort=newest")
    page.get_by_label("Order of results").select_option(label="Most cited here")
    expect(page.locator("[data-results] .card").nth(1)).to_have_attribute("data-paper", second["id"])
    page.goto(f"{site.as_uri()}/map.html?paper={first['id']}")
    expect(page.locator("[data-map-citations]")).to_have_text("Cited by 22 papers here")


def test_a_word_in_a_pdf_is_found_with_its_sentence_and_its_page(page, site, address):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    opened(page, address(site) + "index.html?sort=listed")
    assert not [url for url in asked if "/pdfs/" in url]
    opened(page, address(site) + "index.html?q=heparin")
    match = page.locator("[data-pdf-matches] .card")
    expect(match.locator(".gist")).to_have_text("Then daily rest <b> and heparin followed.")
    expect(match.locator("mark")).to_have_text("heparin")
    expect(match.get_by_role("link", name="Page 3")).to_have_attribute("href", "2%20b.pdf#page=3")
    expect(page.locator("[data-find-message]")).to_be_hidden()


@pytest.mark.parametrize(
    ("search", "studies"),
    [
        ("q=warfarin", range(8)),
        ("q=aspirin", [0, 4, 6]),  # The odd ones have it in their abstracts, and so stand above.
        ("q=warfarin+heparin", [2]),
        ('q="warfarin+daily"', [0, 1, 3, 4, 5, 6, 7]),
        ("q=warfarin+-aspirin", [2]),
        ("q=heparin+OR+thalidomide", [2]),
        ("q=warfarin&design=Cohort", [1, 4, 7]),
        ("q=title:warfarin", []),
    ],
)
def test_pdfs_follow_the_query_and_the_filters_and_are_only_the_linked_ones(page, site, search, studies):
    opened(page, f"{site.as_uri()}/index.html?{search}")
    expect(page.locator("[data-pdf-matches]")).to_have_attribute("aria-busy", "false")
    matches = page.locator("[data-pdf-matches] h3")
    if len(studies) > 5:
        page.locator("[data-pdf-matches]").get_by_role("button", name="Show more").click()
    expect(matches).to_have_count(len(studies))
    assert sorted(int(title.split()[1]) for title in matches.all_inner_texts()) == list(studies)
