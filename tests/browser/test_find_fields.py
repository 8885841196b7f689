"""Filters and orders of declared fields, and what the page does when the site changes under it."""

import shutil

import pytest
from playwright.sync_api import expect

import papershelf
from browsing import axe_violations
from finding import settle, titles, visit
from support import jsonl, write

CONFIG = """
sources: papers.jsonl
fields:
  clay: {filter: true}
  lab: {type: list, filter: true, label: Laboratory}
  heat: {type: number, filter: true, sort: true}
  prize: {type: flag, filter: true}
  recipe: {type: link, filter: true}
  photo: {type: image, filter: true}
  remark: {type: markdown, filter: true}
"""
RECORDS = [
    {
        "title": f"Glaze trial {n}",
        "abstract": f"Glaze sample {n} was fired in batch {n * 7}.",
        "venue": "Journal of Kilns" if n % 3 else "Workshop on Clay",
        "type": "article-journal" if n % 3 else "paper-conference",
        "year": 2020 + n % 4,
        "clay": "Porcelain" if n % 2 else "Stoneware",
        "lab": [f"École {n} of {place}" for place in range(12)] + (["Kiln Lab"] if n < 5 else []),
        "heat": 50 * n,
        "prize": n < 2,
        **({"recipe": f"https://example.org/{n}", "remark": "*Runs* a lot"} if n < 4 else {}),
        **({"photo": "https://example.org/a.png"} if n == 29 else {}),
    }
    for n in range(30)
]


def build(folder, records):
    write(folder, {"papers.jsonl": jsonl(records), "papershelf.yaml": CONFIG})
    return papershelf.build(config=folder / "papershelf.yaml").output


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("fields"), RECORDS)


def total(page):
    settle(page)
    return int(page.locator("[data-find-count]").text_content().split()[0])


def group(page, name):
    return page.locator(f'[data-filter="{name}"]')


def test_every_type_of_field_filters_by_its_address(site, page):
    expected = [
        ({"clay": "porcelain"}, 15),
        ({"clay": ["Porcelain", "Stoneware"]}, 30),
        ({"clay": "Porcelain", "lab": "Kiln Lab"}, 2),
        ({"lab": ["Kiln Lab", "école 9 of 0"]}, 6),
        ({"heat": "0"}, 1),
        ({"heat": "100..200"}, 3),
        ({"heat": "1400.."}, 2),
        ({"heat": "warm"}, 0),
        ({"year": "..2020"}, 8),
        ({"prize": "true"}, 2),
        ({"prize": "no"}, 28),
        ({"recipe": "yes"}, 4),
        ({"recipe": "https://example.org/1"}, 1),
        ({"photo": "true"}, 1),
        ({"remark": "false"}, 26),
        ({"venue": "Workshop on Clay"}, 10),
        ({"type": "article-journal"}, 20),
        ({"type": "Conference paper"}, 10),
        ({"collection": "None such"}, 0),
        ({"clay": "Porcelain", "utm_source": "letter", "sort": "unknown"}, 15),
    ]
    for parameters, count in expected:
        visit(page, f"{site.as_uri()}/", **parameters)
        assert total(page) == count, parameters


def test_a_parameter_that_is_no_filter_leaves_the_home_page_as_it_is(site, page):
    page.goto(f"{site.as_uri()}/index.html?utm_source=letter")
    expect(page.locator("[data-find]")).to_have_attribute("aria-busy", "false")
    expect(page.locator("[data-browse]")).to_be_visible()


def test_the_panel_counts_each_field_in_plain_words_and_sets_a_range(site, page):
    visit(page, f"{site.as_uri()}/", sort="listed")
    expect(group(page, "type").locator("label")).to_have_text(["Journal article 20", "Conference paper 10"])
    expect(group(page, "prize").locator("label")).to_have_text(["Yes 2", "No 28"])
    group(page, "recipe").get_by_text("Yes").click()
    assert total(page) == 4
    page.get_by_role("button", name="Remove filter Recipe: Yes").click()
    page.get_by_label("Heat: From").fill("1300")
    page.keyboard.press("Enter")
    assert total(page) == 4
    expect(page.get_by_role("button", name="Remove filter Heat: ≥ 1300")).to_be_visible()
    assert axe_violations(page) == []


def test_an_empty_flag_is_a_no_only_where_no_paper_says_no(page, tmp_path):
    cells = ["yes"] * 59 + ["no"] * 41 + [""] * 20
    rows = [f"Glaze trial {n},{cell},{'x' * (n < 7)},{cell}" for n, cell in enumerate(cells)]
    config = """
    sources: trials.csv
    fields: {blinded: {type: flag, filter: true}, ticked: {type: flag, filter: true}}
    embed: {open: {blinded: no}, unticked: {ticked: no}, ordinary: {selected: no}}
    """
    table = "\n".join(["title,blinded,ticked,selected", *rows])
    write(tmp_path, {"trials.csv": table, "papershelf.yaml": config})
    site = papershelf.build(config=tmp_path / "papershelf.yaml").output

    visit(page, f"{site.as_uri()}/", sort="listed")
    expect(group(page, "blinded").locator("label")).to_have_text(["Yes 59", "No 41"])
    expect(group(page, "ticked").locator("label")).to_have_text(["Yes 7", "No 113"])
    expect(group(page, "selected").locator("label")).to_have_text(["Yes 59", "No 61"])
    for query, count in [("blinded:no", 41), ("blinded:yes", 59), ("blinded:*", 100), ("ticked:no", 113)]:
        visit(page, f"{site.as_uri()}/", q=query)
        assert total(page) == count, query
    for name, count in [("open", 41), ("unticked", 113), ("ordinary", 61)]:
        assert (site / f"embed/{name}.html").read_text("utf-8").count("papershelf-title") == count, name


def test_a_field_with_many_values_is_loaded_only_when_it_is_opened(site, page):
    visit(page, f"{site.as_uri()}/", q="glaze")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    expect(group(page, "lab").locator("label")).to_have_count(0)
    group(page, "lab").get_by_role("button", name="Show all").click()
    expect(group(page, "lab").locator("label").first).to_have_text("Kiln Lab 5")
    assert len(asked) == 1
    page.get_by_label("Find in Laboratory").fill("11 ecole 29")
    group(page, "lab").get_by_text("École 29 of 11").click()
    assert total(page) == 1


def test_a_sortable_field_is_an_order(site, page):
    visit(page, f"{site.as_uri()}/", sort="heat")
    assert titles(page)[:2] == ["Glaze trial 29", "Glaze trial 28"]
    page.get_by_label("Order of results").select_option(label="Heat, lowest first")
    settle(page)
    assert titles(page)[:2] == ["Glaze trial 0", "Glaze trial 1"]


def test_a_second_click_on_the_same_spot_takes_the_same_filter_off(site, page):
    visit(page, f"{site.as_uri()}/", sort="listed")
    box = group(page, "prize").get_by_label("Yes")
    box.scroll_into_view_if_needed()
    spot = box.bounding_box()
    for count in (2, 30):
        page.mouse.click(spot["x"] + 5, spot["y"] + 5)
        assert total(page) == count
        assert box.bounding_box() == pytest.approx(spot, abs=1)


def test_the_filters_link_opens_the_panel_on_a_phone_and_sets_no_order(site, new_context):
    page = new_context(viewport={"width": 390, "height": 800}).new_page()
    visit(page, f"{site.as_uri()}/", sort="listed")
    expect(group(page, "clay")).to_be_visible()
    page.fill("[data-search] input", "Glaze trial 17")
    settle(page)
    assert titles(page)[0] == "Glaze trial 17" and "sort" not in page.url


def test_a_tab_that_stays_open_through_a_deploy_says_so(site, page, address, tmp_path):
    folder = shutil.copytree(site.parent, tmp_path / "project")
    visit(page, address(folder / "site"), clay="none")
    build(folder, [{**record, "clay": "Bone china"} for record in RECORDS[1:]])
    page.get_by_role("button", name="Remove filter none").click()
    expect(page.locator("[data-find-message]")).to_contain_text("The site has been updated")
    assert titles(page) == []
    page.get_by_role("button", name="Reload the page").click()
    expect(page.locator("[data-find-count]")).to_have_text("29 papers")
