"""The map page. The site is built for real; its points are then put in known places."""

import base64
import gzip
import json
import re
import shutil
from dataclasses import replace
from itertools import combinations

import pytest
from playwright.sync_api import expect

from browsing import axe_violations
from made_up import prose
from papershelf.model import Catalogue, Paper, Region, Tag
from papershelf.site.map_data import map_files
from papershelf.site.packing import packed_json
from papershelf.support.diagnostics import Location
from papershelf.text import literal
from support import build_site, files_of, papers_of, write

MIDDLE = "Glaze cracking in wood kilns"
PAPERS = {
    MIDDLE: ((0.5, 0.5), Tag("Glazes", area="Ceramics")),
    "Salt glaze on <b>stoneware</b> & clay": ((0.2, 0.3), Tag("Glazes", area="Ceramics")),
    "A census of river clay": ((0.8, 0.5), Tag("C++ & clay", area="Ceramics")),
    "Weaving with nettle fibre": ((0.9, 0.9), Tag("Looms", area="Textiles")),
    "Notes without a topic": ((0.1, 0.9), None),
}
REGIONS = [
    Region(f"Region number {n}", (0.36 + n % 8 * 0.04, 0.36 + n // 8 * 0.04), 100 - n) for n in range(64)
]

WATCH_LABELS = """{
  const {putImageData, fillText} = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    window.labels = [];
    putImageData.apply(this, all);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const box = this.measureText(text);
    labels.push({text, left: x - box.width / 2, right: x + box.width / 2,
      top: y - box.actualBoundingBoxAscent, bottom: y + box.actualBoundingBoxDescent});
    fillText.call(this, text, x, y);
  };
}"""
MIDDLE_COLOUR = (
    """canvas => [...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data]"""
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    records = [{"title": title, "abstract": prose(title)} for title in PAPERS]
    site = build_site(tmp_path_factory.mktemp("map"), records, files={"papershelf.yaml": "redirects: all"})
    papers = [
        Paper(built["id"], Location(""), literal(""), literal(""), point=point, tags=(tag,) if tag else ())
        for built, (point, tag) in zip(papers_of(site), PAPERS.values(), strict=True)
    ]
    papers = [replace(paper, area=paper.tags[0].area) if paper.tags else paper for paper in papers]
    write(site, dict(map_files(Catalogue(tuple(papers), {}, tuple(REGIONS)))))
    return site


def open_map(page, root, query=""):
    page.goto(f"{root}map.html{query}")
    expect(page.locator("[data-map-status]")).not_to_have_text("Loading the map…")
    canvas = page.locator(".map-points")
    box = canvas.bounding_box()
    return canvas, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def root_of(site):
    return site.as_uri() + "/"


def expect_view(page, condition):
    """The page keeps its view in the history once it is at rest."""
    for _ in range(200):
        if page.evaluate(f"(({{x, y, zoom}}) => {condition})(history.state?.view ?? {{}})"):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"not {condition}: {page.evaluate('history.state')}")


def expect_middle_dot(page, css_colour):
    wanted = page.evaluate("name => getComputedStyle(document.body).getPropertyValue(name)", css_colour)
    for _ in range(200):
        *colour, alpha = page.locator(".map-points").evaluate(MIDDLE_COLOUR)
        if alpha > 100 and all(
            abs(a - b) < 4 for a, b in zip(colour, bytes.fromhex(wanted[1:]), strict=True)
        ):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"the dot is {colour}, not {wanted}")


@pytest.fixture(scope="module")
def plain_site(site, tmp_path_factory):
    """With no label over the dot in the middle."""
    folder = tmp_path_factory.mktemp("plain")
    write(folder, files_of(site))
    path = folder / "data/map-points.js"
    points = json.loads(gzip.decompress(base64.b64decode(path.read_bytes().split(b'"')[1])))
    path.write_bytes(packed_json(points | {"regions": []}))
    return folder


def test_hover_previews_and_click_opens(address, page, site):
    _, (x, y) = open_map(page, address(site))
    page.mouse.move(x + 3, y)
    expect(page.locator(".map-card")).to_contain_text(MIDDLE)
    page.mouse.move(x, y - 100)
    expect(page.locator(".map-card")).to_be_hidden()
    page.mouse.click(x, y)
    expect(page.locator("h1")).to_have_text(MIDDLE)


def test_a_preview_does_not_wait_for_the_related_papers(page, site, publish):
    def arrive_after_the_next_frame(route):
        page.evaluate("new Promise(requestAnimationFrame)")
        route.continue_()

    origin = publish({"/reading/": site})
    _, middle = open_map(page, origin + "/reading/")
    page.route("**/data/papers/*.js", arrive_after_the_next_frame)
    page.route("**/data/related-*.js", lambda never_answered: None)
    page.mouse.move(*middle)
    expect(page.locator(".map-card")).to_be_visible()


def test_dots_have_the_legends_colours_in_light_and_dark(page, plain_site):
    open_map(page, root_of(plain_site))
    expect(page.locator(".map-legend li")).to_have_text(["Ceramics 3", "Textiles 1", "Other 1"])
    expect_middle_dot(page, "--map-1")
    page.emulate_media(color_scheme="dark")
    expect_middle_dot(page, "--map-1")


def test_search_topic_and_legend_highlight_together_and_live_in_the_address(address, page, plain_site):
    open_map(page, address(plain_site))
    status = page.locator("[data-map-status]")
    page.get_by_label("Highlight by search").fill("clay")
    expect(status).to_have_text("2 of 5 highlighted.")
    expect_middle_dot(page, "--map-dimmed")
    page.get_by_label("Highlight by topic").select_option("C++ & clay")
    expect(status).to_have_text("1 of 5 highlighted.")
    assert page.url.endswith("map.html?q=clay&tag=C%2B%2B+%26+clay")

    page.reload()
    expect(status).to_have_text("1 of 5 highlighted.")
    expect(page.get_by_label("Highlight by search")).to_have_value("clay")
    page.get_by_role("button", name="Textiles").click()
    expect(status).to_have_text("No paper matches.")
    page.get_by_role("button", name="Clear").click()
    expect_middle_dot(page, "--map-1")
    assert page.url.endswith("map.html")


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ("?tag=glazes", "2 of 5 highlighted."),
        ("?tag=<b>", "There is no topic “<b>”."),
        ("?paper=x", "That paper is not"),
    ],
)
def test_what_the_address_asks_for(page, site, query, status):
    open_map(page, root_of(site), query)
    expect(page.locator("[data-map-status]")).to_contain_text(status)


def test_a_papers_id_or_alias_centres_the_map_on_it(page, site):
    paper = papers_of(site)[3]
    (alias,) = (file.stem for file in (site / "papers").iterdir() if is_redirect(file, paper["id"]))
    for name in (paper["id"], alias):
        open_map(page, root_of(site), f"?paper={name}")
        expect(page.locator(".map-card")).to_contain_text(paper["title"])
        expect_view(page, "Math.hypot(x - 0.9, y - 0.9) < 0.001 && zoom > 1")
    page.get_by_role("link", name="Open the paper").click()
    expect(page.locator("h1")).to_have_text(paper["title"])


def is_redirect(file, paper_id):
    return re.search(f"refresh[^>]*{paper_id}", file.read_text("utf-8"))


def test_wheel_drag_and_buttons_move_the_view_and_back_restores_it(page, site):
    _, (x, y) = open_map(page, root_of(site))
    page.mouse.move(x, y)
    page.mouse.wheel(0, -280)
    expect_view(page, "zoom > 1.5 && Math.abs(x - 0.5) < 0.01")
    page.mouse.down()
    page.mouse.move(x - 150, y, steps=3)
    page.mouse.up()
    expect_view(page, "x > 0.55 && Math.abs(y - 0.5) < 0.01")
    page.mouse.click(x - 150, y)
    expect(page.locator("h1")).to_have_text(MIDDLE)
    page.go_back()
    page.mouse.move(x - 149, y)
    expect(page.locator(".map-legend li")).to_have_count(3)
    page.mouse.move(x - 150, y)
    expect(page.locator(".map-card")).to_contain_text(MIDDLE)
    page.get_by_label("Show the whole map").click()
    expect_view(page, "zoom === 1 && x === 0.5")
    page.get_by_label("Zoom in").click()
    expect_view(page, "zoom === 1.8")
    page.get_by_label("Zoom out").click()
    expect_view(page, "zoom === 1")


def test_the_keyboard_alone_reaches_and_opens_a_paper(page, site):
    canvas, _ = open_map(page, root_of(site), "?tag=Glazes")
    card = page.locator(".map-card")
    canvas.press("+")
    canvas.press("ArrowRight")
    expect_view(page, "zoom === 1.8 && x > 0.5")
    expect(card).to_contain_text(MIDDLE)
    canvas.press("Escape")
    expect(card).to_be_hidden()
    canvas.press("n")
    canvas.press("n")
    expect(card).to_contain_text("Salt glaze on stoneware & clay")
    canvas.press("Enter")
    expect(page.locator("h1")).to_contain_text("Salt glaze")


def test_on_a_phone_pinch_zooms_and_a_tap_previews_before_it_opens(new_context, site):
    context = new_context(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    page = context.new_page()
    _, (x, y) = open_map(page, root_of(site))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    touch = context.new_cdp_session(page)
    for kind, spread in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)):
        points = [{"x": x + side * spread, "y": y, "id": side + 1} for side in (-1, 1) if spread]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_view(page, "zoom > 2.5 && Math.abs(x - 0.5) < 0.01")

    page.touchscreen.tap(x + 10, y)
    card = page.locator(".map-card")
    expect(card).to_contain_text(MIDDLE)
    box = card.bounding_box()
    assert box["x"] >= 0 and box["x"] + box["width"] <= 360 and box["y"] > y
    page.touchscreen.tap(x, y)
    expect(page.locator("h1")).to_have_text(MIDDLE)


def test_on_a_phone_a_pinch_over_the_card_zooms_the_map_and_the_card_closes(new_context, site):
    context = new_context(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    page = context.new_page()
    _, middle = open_map(page, root_of(site))
    page.touchscreen.tap(*middle)
    card = page.locator(".map-card")
    expect(card).to_contain_text(MIDDLE)
    box, touch = card.bounding_box(), context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + 20
    for kind, spread in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        points = [{"x": x + side * spread, "y": y, "id": side + 1} for side in (-1, 1) if spread]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_view(page, "zoom > 1.8")
    assert page.evaluate("visualViewport.scale") == 1
    page.get_by_label("Close the preview").tap()
    expect(card).to_be_hidden()


def test_resting_on_another_dot_replaces_a_pinned_card(page, site):
    canvas, middle = open_map(page, root_of(site), f"?paper={papers_of(site)[1]['id']}")
    expect(page.locator(".map-card")).to_contain_text("Salt glaze")
    canvas.press("0")
    canvas.evaluate("() => document.querySelector('.map-card').style.width = '4rem'")
    expect_view(page, "zoom === 1")
    page.mouse.move(*middle)
    expect(page.locator(".map-card")).to_contain_text(MIDDLE)


def test_no_label_covers_a_lit_dot(page, site):
    page.add_init_script(WATCH_LABELS)
    canvas, _ = open_map(page, root_of(site), "?q=cracking")
    expect(page.locator("[data-map-status]")).to_have_text("1 of 5 highlighted.")
    expect_middle_dot(page, "--map-1")
    x, y = (canvas.bounding_box()[side] / 2 for side in ("width", "height"))
    labels = page.evaluate("labels")
    assert labels
    assert not any(a["left"] < x < a["right"] and a["top"] < y < a["bottom"] for a in labels)


def test_a_label_steps_aside_from_a_crowd_of_lit_dots(page, site, tmp_path):
    site = shutil.copytree(site, tmp_path / "site")
    _, tag = next(iter(PAPERS.values()))
    blank = Paper("", Location(""), literal(""), literal(""), point=(0.5, 0.5), tags=(tag,))
    papers = tuple(replace(blank, id=f"{number:012x}") for number in range(500))
    write(site, dict(map_files(Catalogue(papers, {}, (Region("Glazes", (0.5, 0.5), 500),)))))
    page.add_init_script(WATCH_LABELS)
    canvas, _ = open_map(page, root_of(site), f"?tag={tag.name}")
    aside = "y => labels.length && labels.every(label => label.bottom < y || label.top > y)"
    page.wait_for_function(aside, arg=canvas.bounding_box()["height"] / 2)


def test_a_search_moves_the_view_to_matches_that_are_out_of_it(page, site):
    canvas, _ = open_map(page, root_of(site), f"?paper={papers_of(site)[3]['id']}")
    expect_view(page, "x > 0.85 && zoom > 1")
    page.get_by_label("Highlight by search").fill("stoneware")
    expect_view(page, "Math.hypot(x - 0.2, y - 0.3) < 0.01 && zoom > 1")
    for _ in range(14):
        canvas.press("ArrowRight")
    expect_view(page, "x > 0.8")
    canvas.press("Enter")
    expect(page.locator(".map-card")).to_be_hidden()
    assert "map.html" in page.url


@pytest.mark.parametrize(
    ("query", "status"),
    [("why is glaze cracking in my wood kilns?", r"^\d best match"), ("(glaze", "bracket")],
)
def test_a_question_lights_its_best_matches_and_a_malformed_query_says_why(page, site, query, status):
    open_map(page, root_of(site))
    page.get_by_label("Highlight by search").fill(query)
    expect(page.locator("[data-map-status]")).to_have_text(re.compile(status))


def test_labels_never_overlap_and_zooming_shows_more(page, site):
    page.add_init_script(WATCH_LABELS)
    open_map(page, root_of(site))
    shown = []
    for zoom in (1, 1.8, 1.8 * 1.8):
        expect_view(page, f"Math.abs(zoom - {zoom}) < 0.001")
        labels = page.evaluate("labels")
        for a, b in combinations(labels, 2):
            assert (
                a["right"] < b["left"]
                or b["right"] < a["left"]
                or a["bottom"] < b["top"]
                or b["bottom"] < a["top"]
            )
        shown.append({label["text"] for label in labels})
        page.get_by_label("Zoom in").click()
    assert "Region number 0" in shown[0]
    # Which step of the zoom makes room depends on the machine's fonts.
    assert shown[-1] - shown[0]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_text_alternative_and_no_axe_violation(new_context, site, scheme):
    page = new_context(color_scheme=scheme).new_page()
    open_map(page, root_of(site), f"?tag=Glazes&area=Ceramics&paper={papers_of(site)[0]['id']}")
    page.get_by_text("The map as text").click()
    expect(page.locator("[data-map-papers] h3")).to_contain_text([MIDDLE, "Salt glaze"])
    expect(page.locator("[data-map-regions] li").first).to_have_text("Region number 0 100")
    expect(page.locator(".map-card")).to_be_visible()
    assert axe_violations(page) == []


def test_without_javascript_the_page_says_so_and_leads_on(new_context, site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(root_of(site) + "map.html")
    assert "The map needs JavaScript" in page.locator("main").inner_text()
    expect(page.locator(".map-points")).to_be_hidden()
    page.get_by_role("link", name="All papers").click()
    expect(page.locator("[data-paper]")).to_have_count(len(PAPERS))


def test_missing_data_is_reported(page, site, tmp_path):
    write(tmp_path, {name: data for name, data in files_of(site).items() if name != "data/map-points.js"})
    open_map(page, root_of(tmp_path))
    expect(page.locator("[data-map-status]")).to_contain_text("could not be loaded")


def test_outside_the_vocabularys_field_the_main_tags_are_the_colours(page, site, tmp_path):
    tags = [Tag(f"Fossil {n // 2}", "phrase") for n in range(40)]
    papers = [
        Paper(f"{n:012x}", Location(""), literal(""), literal(""), tags=(tag,)) for n, tag in enumerate(tags)
    ]
    write(tmp_path, files_of(site) | dict(map_files(Catalogue(tuple(papers), {}))))
    open_map(page, root_of(tmp_path))
    expect(page.locator(".map-legend li")).to_have_count(15)
    expect(page.locator(".map-legend li").last).to_have_text("Other 12")
