import pytest
from playwright.sync_api import expect

from browser.desk_shelf import RECORDS, card, expect_pressed, ids_of, save, shelf, tool, visit, write_note
from browsing import axe_violations


@pytest.fixture
def site(tmp_path_factory):
    return shelf(tmp_path_factory)


def test_abstracts_open_in_place_with_their_maths_and_one_switch_opens_all(page, address, site):
    root = address(site)
    first = card(visit(page, root + "all/1.html"), "Measuring the Kiln")
    tool(first, "Abstract").click()
    expect(first.locator(".desk-abstract math msup")).to_be_visible()
    expect(tool(first, "Abstract")).to_have_attribute("aria-expanded", "true")
    expect(page.locator(".desk-abstract")).to_have_count(1)

    page.get_by_role("switch").check()
    expect(page.locator(".desk-abstract")).to_have_count(len(RECORDS))
    visit(page, root + "index.html?q=reef")
    expect(page.locator(".desk-abstract:visible")).to_have_count(4)
    page.get_by_role("switch").uncheck()
    expect(page.locator(".desk-abstract")).to_have_count(0)


def test_a_list_can_be_worked_through_by_keys_alone(page, address, site):
    visit(page, address(site) + "all/1.html")
    second, third = page.locator(".card").nth(1), page.locator(".card").nth(2)
    for key in "jjjrkso":
        page.keyboard.press(key)
    expect_pressed(third, "Mark read")
    expect_pressed(second, "Save")
    expect(second.locator(".desk-abstract")).to_be_visible()

    page.keyboard.type("njust so? / rose")
    page.keyboard.press("Escape")
    expect(second.get_by_label("Your note")).to_have_value("just so? / rose")
    expect(second.locator("h3 a")).to_be_focused()
    page.keyboard.press("Alt+r")
    expect_pressed(second, "Mark read", False)

    page.keyboard.type("/loom")
    expect(page.locator("input[type=search]")).to_have_value("loom")
    page.keyboard.press("Enter")
    expect(page.locator(".card:visible .tools")).to_have_count(4)
    page.keyboard.press("/")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.locator(".page-tools").wait_for()
    page.keyboard.press("s")
    expect_pressed(page.locator("article"), "Saved")


def test_an_abstract_opened_at_the_foot_of_the_window_scrolls_into_view(new_context, site):
    page = visit(
        new_context(viewport={"width": 800, "height": 600}).new_page(), (site / "all/1.html").as_uri()
    )
    page.add_style_tag(content=".desk-abstract { min-height: 200px }")
    page.keyboard.type("jjjjo")
    expect(page.locator(".desk-abstract")).to_be_in_viewport(ratio=1)


def test_help_lists_the_keys_and_can_turn_them_off(page, address, site):
    visit(page, address(site) + "all/1.html")
    page.keyboard.press("j")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Mark it read")
    page.get_by_label("Use single-key shortcuts").uncheck()
    page.keyboard.press("Escape")
    expect(page.locator(".card h3 a").first).to_be_focused()
    page.keyboard.press("s")
    expect_pressed(page.locator(".card").first, "Save", False)


def test_a_related_paper_can_be_skimmed_and_marked(page, address, site):
    visit(page, f"{address(site)}papers/{ids_of(site)['Mapping the Reef']}.html")
    row = page.locator(".row").first
    tool(row, "Abstract").click()
    expect(row.locator(".desk-abstract")).to_contain_text("We study")
    tool(row, "Mark read").click()
    expect_pressed(row, "Marked read")
    expect_pressed(page.locator("article"), "Mark read", False)


@pytest.mark.parametrize("width", [360, 1200])
def test_the_controls_arrive_without_moving_the_list(new_context, publish, site, width):
    page = new_context(viewport={"width": width, "height": 800}).new_page()
    places = (
        "[...document.querySelectorAll('h3, .card-foot > a')].map(e => e.getBoundingClientRect().toJSON())"
    )
    only_the_class = 'document.documentElement.classList.add("js")'
    page.route("**/js/page.js", lambda route: route.fulfill(body=only_the_class), times=1)
    page.goto(publish({"/": site}) + "/all/1.html")
    assert page.locator(".tool").count() == 0
    before = page.evaluate(places)
    assert visit(page, page.url).evaluate(places) == before


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1200)])
def test_the_desk_is_accessible_and_fits(new_context, site, scheme, width):
    page = new_context(color_scheme=scheme, viewport={"width": width, "height": 800}).new_page()

    def check():
        assert axe_violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    root, kiln = site.as_uri() + "/", ids_of(site)["Measuring the Kiln"]
    save(visit(page, root + "all/1.html"), "Measuring the Kiln", "Quillon")
    tool(card(page, "Quillon"), "Mark read").click()
    write_note(card(page, "Measuring the Kiln"), "unbroken" * 20)
    visit(page, root + "saved.html").get_by_role("switch").check()
    page.locator(".row").first.wait_for()
    page.get_by_role("button", name="Share as a link").click()
    check()
    page.locator(".desk-menu summary").click()
    check()
    page.keyboard.press("?")
    check()
    visit(page, f"{root}papers/{kiln}.html").get_by_role("button", name="Copy BibTeX").wait_for()
    check()
    visit(page, f"{root}saved.html#list={kiln},gone")
    check()


def test_a_key_acts_on_a_paper_in_view_and_back_finds_the_place(page, site):
    cards = visit(page, (site / "all/1.html").as_uri()).locator(".card")
    page.keyboard.press("j")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    page.keyboard.press("s")
    expect(page.locator(".is-saved")).to_be_in_viewport()
    expect_pressed(cards.first, "Save", False)

    page.evaluate("scrollTo(0, 0)")
    page.keyboard.type("j" * 8)
    page.keyboard.press("Enter")
    tool(page.locator("article"), "Save").click()
    expect_pressed(page.locator("article"), "Saved")
    page.go_back()
    expect(cards.nth(7).locator("h3 a")).to_be_focused()
    page.keyboard.press("j")
    expect(cards.nth(8).locator("h3 a")).to_be_focused()


def test_escape_and_the_down_arrow_leave_the_search_box(page, site):
    visit(page, (site / "index.html").as_uri())
    page.keyboard.press("/")
    page.keyboard.press("Escape")
    page.keyboard.press("j")
    expect(page.locator(".card h3 a").first).to_be_focused()
    page.keyboard.type("/reef")
    page.keyboard.press("ArrowDown")
    expect(page.locator("[data-search] input")).not_to_be_focused()
    expect(page.locator("[data-results] h3 a").first).to_be_focused()


def test_j_reaches_the_link_to_all_papers(page, seed_site):
    visit(page, (seed_site / "index.html").as_uri()).locator(".card h3 a").last.focus()
    page.keyboard.press("j")
    expect(page.get_by_role("link", name="Browse all")).to_be_focused()
