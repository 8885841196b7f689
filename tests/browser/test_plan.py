"""The reader's plan for a conference, its calendar file and its QR codes."""

import random
from datetime import UTC, datetime

import icalendar
import numpy as np
import pytest
import zxingcpp
from playwright.sync_api import expect

import papershelf
from browser.desk_shelf import RECORDS, backup_of, downloaded, ids_of, restore, titles, tool, visit
from browsing import axe_violations
from support import jsonl, write

ADDRESS = "https://example.org/crafts/"
LONG = "Glaze; slip, and 釉料配方 " * 4 + "compared"
POSTERS = {"session": "Posters 1", "start": "2026-07-07 10:30", "end": "2026-07-07 12:15", "room": "Hall A"}
TALK = {"start": "2026-07-07 09:00", "end": "2026-07-07 09:15"}
SLOTS = {
    "Measuring the Kiln": [{**POSTERS, "position": "10"}, {**TALK, "session": "Oral 1A", "room": "Room 1"}],
    "Predicting the Kiln": [{**POSTERS, "position": "9"}],
    "Comparing the Kiln": [{**POSTERS, "position": "2"}],
    "Measuring the Reef": [{**TALK, "session": "Oral 1B", "room": "Room 2"}],
    "Mapping the Reef": [{"session": "Oral 2", "start": "2026-07-08 09:15", "end": "2026-07-08 09:30"}],
    "Measuring the Loom": [{"session": "Oral 2", "start": "2026-07-08 09:30", "end": "2026-07-08 09:45"}],
    LONG: [{"session": "Oral 2", "start": "2026-07-08 09:45", "end": "2026-07-08 10:00"}],
}
SAVED = ["Measuring the Kiln", "Predicting the Kiln", "Measuring the Reef", "Measuring the Loom", "Quillon"]


def build(folder, slots):
    records = [*RECORDS, {"title": LONG, "abstract": "Nothing like the others."}]
    rows = [{**record, **slot} for record in records for slot in slots.get(record.get("title"), [{}])]
    config = f"sources: papers.jsonl\ntimezone: Asia/Seoul\nbase_url: {ADDRESS}\n"
    write(folder, {"papers.jsonl": jsonl(rows), "papershelf.yaml": config})
    return papershelf.build(config=folder / "papershelf.yaml").output


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("plan"), SLOTS)


def open_plan(page, site, saved=SAVED):
    ids = ids_of(site)
    marks = {next(ids[title] for title in ids if title.startswith(start)): {"saved": True} for start in saved}
    restore(visit(page, (site / "saved.html").as_uri()), backup_of(marks))
    expect(titles(page)).to_have_count(len(saved))
    page.get_by_role("link", name="My plan").click()
    expect(page.locator("[data-plan]")).to_have_attribute("aria-busy", "false")
    return page


def session(page, name):
    return page.locator(".plan-session", has=page.get_by_role("heading", name=name))


def planned(scope):
    return scope.locator(".plan-papers > .row > a")


def events(page):
    text = downloaded(page, "Add to calendar")
    assert max(len(line.encode()) for line in text.split("\r\n")) <= 75
    found = icalendar.Calendar.from_ical(text).walk("VEVENT")
    assert len({event["UID"] for event in found}) == len(found)
    return {str(event["UID"]): event for event in found}


def scanned(page):
    """What a phone's camera reads from the code on the screen."""
    rows = page.get_by_role("img", name="QR code").evaluate("""svg => {
        const {x: first, width} = svg.viewBox.baseVal;
        const places = Array.from({length: width}, (_, place) => first + place + 0.5);
        return places.map(y => places.map(x => svg.lastChild.isPointInFill(new DOMPoint(x, y))));
    }""")
    picture = np.kron(np.where(np.array(rows), 0, 255), np.ones((3, 3)))
    (code,) = zxingcpp.read_barcodes(picture.astype(np.uint8))
    return code.text


def test_saved_papers_stand_by_day_and_session_in_poster_order_with_their_clashes(new_context, site):
    page = open_plan(new_context(viewport={"width": 390, "height": 800}).new_page(), site)
    expect(page.locator(".plan-day h2")).to_have_text(
        ["Tuesday, July 7", "Wednesday, July 8", "Not in the programme"]
    )
    expect(page.locator(".plan-session:has(.plan-papers) h3")).to_have_text(
        ["Oral 1A", "Oral 1B", "Posters 1", "Oral 2"]
    )
    posters = session(page, "Posters 1")
    expect(posters.locator("header")).to_contain_text("10:30–12:15 · Hall A")
    expect(planned(posters)).to_have_text(["Predicting the Kiln", "Measuring the Kiln"])
    expect(page.locator(".plan-clash")).to_contain_text(["Clashes with Oral 1B", "Clashes with Oral 1A"])

    tool(session(page, "Oral 1B"), "Save").click()
    expect(page.locator("[data-plan-summary]")).to_have_text("4 papers · no clash")
    expect(page.locator(".plan-clash")).to_have_count(0)
    posters.get_by_text("More like yours").click()
    suggestion = posters.locator(".plan-more .row")
    expect(suggestion.locator("> a")).to_have_text(["Comparing the Kiln"])
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    tool(suggestion, "Save").click()
    expect(posters.locator(".plan-spot")).to_have_text(["Poster 2", "Poster 9", "Poster 10"])

    page.emulate_media(media="print")
    expect(session(page, "Oral 1B")).to_be_hidden()
    expect(planned(posters).first).to_be_visible()


def test_the_switch_to_the_readers_time_moves_days_and_holds_on_other_pages(new_context, site):
    page = open_plan(new_context(timezone_id="America/Chicago").new_page(), site)
    page.get_by_label("Show my own time (America/Chicago)").check()
    expect(page.locator(".plan-day h2").first).to_have_text("Monday, July 6")
    expect(session(page, "Posters 1").locator("header")).to_contain_text("20:30–22:15")

    visit(page, (site / "index.html").as_uri() + "?session=Oral+1B")
    expect(page.locator("[data-results] time").first).to_have_text("Mon, Jul 6, 19:00")
    page.goto((site / "schedule.html").as_uri())
    first = page.locator(".block time").first
    expect(first).to_have_text("19:00")
    page.get_by_label("Show my own time").uncheck()
    expect(first).to_have_text("09:00")


def test_during_the_conference_the_plan_opens_at_what_is_on(new_context, site):
    page = new_context(viewport={"width": 390, "height": 500}).new_page()
    page.clock.set_fixed_time(datetime(2026, 7, 7, 2, 0, tzinfo=UTC))
    open_plan(page, site)
    expect(session(page, "Posters 1").get_by_text("Now")).to_be_in_viewport()
    expect(page.locator("[data-plan-zone]")).to_contain_text("UTC+09:00")


def test_now_and_next_mark_the_talk_and_move_on_while_the_plan_stays_open(page, site):
    page.clock.install(time=datetime(2026, 7, 8, 0, 20, tzinfo=UTC))
    open_plan(page, site, ["Mapping the Reef", "Glaze"])
    marks = page.locator(".plan-spot")
    expect(marks).to_have_text(["09:15–09:30 Now", "09:45–10:00 Next"])
    page.clock.fast_forward("30:00")
    expect(marks).to_have_text(["09:15–09:30", "09:45–10:00 Now"])


def test_the_calendar_says_what_it_leaves_out(page, site):
    events(open_plan(page, site))
    expect(page.get_by_role("status")).to_contain_text("Left out: 1 paper that has no time.")


def test_a_second_calendar_file_updates_the_events_of_the_first(page, site, tmp_path):
    first = events(open_plan(page, site, [*SAVED, "Glaze"]))
    by_title = {str(event["SUMMARY"]): event for event in first.values()}
    assert list(by_title) == [
        "Measuring the Kiln",
        "Measuring the Reef",
        "Posters 1: 2 papers",
        "Measuring the Loom",
        LONG,
    ]
    posters = by_title["Posters 1: 2 papers"]
    assert (posters.start, posters.end) == tuple(
        datetime(2026, 7, 7, *at, tzinfo=UTC) for at in [(1, 30), (3, 15)]
    )
    assert posters["LOCATION"] == "Hall A" and "9 · Predicting the Kiln" in posters["DESCRIPTION"]

    later = {
        title: [
            {**slot, "room": "Annex", **{key: slot[key].replace("-07-0", "-07-1") for key in TALK}}
            for slot in slots
        ]
        for title, slots in SLOTS.items()
    }
    second = events(open_plan(page, build(tmp_path, later), [*SAVED, "Glaze", "Comparing the Kiln"]))
    assert second.keys() == first.keys()
    for uid, event in second.items():
        assert (event.start - first[uid].start).days == 10 and event["SEQUENCE"] > first[uid]["SEQUENCE"]


def test_a_later_calendar_file_cancels_what_has_left_the_plan(page, site):
    def with_status(status):
        return {uid for uid, event in events(page).items() if event["STATUS"] == status}

    first = events(open_plan(page, site))
    [reef] = [uid for uid, event in first.items() if event["SUMMARY"] == "Measuring the Reef"]
    star = tool(session(page, "Oral 1B").locator("[data-paper]").first, "Save")
    star.click()
    assert with_status("CONFIRMED") == first.keys() - {reef}
    dropped = events(page)[reef]
    assert (dropped["STATUS"], dropped.start) == ("CANCELLED", first[reef].start)
    star.click()
    assert with_status("CONFIRMED") == first.keys()
    star.click()
    page.reload()
    assert with_status("CANCELLED") == {reef}
    page.evaluate("for (const key in localStorage) if (key.includes('#mark:')) delete localStorage[key]")
    page.reload()
    assert with_status("CANCELLED") == first.keys()


def test_the_code_on_the_screen_brings_the_plan_to_a_phone(new_context, site):
    laptop = open_plan(new_context().new_page(), site)
    laptop.get_by_role("button", name="Send to phone").click()
    link = scanned(laptop)
    assert axe_violations(laptop) == []
    assert link.startswith(f"{ADDRESS}saved.html#")

    phone = visit(new_context().new_page(), link.replace(ADDRESS, site.as_uri() + "/"))
    phone.get_by_role("button", name="Add 5 papers").click()
    expect(phone.locator("[data-saved-count]")).to_have_text("5")
    phone.get_by_role("link", name="Go to the plan").click()
    expect(planned(phone)).to_have_text(planned(laptop).all_inner_texts())

    laptop.keyboard.press("Escape")
    tool(session(laptop, "Oral 1B").locator("[data-paper]").first, "Save").click()
    laptop.get_by_role("button", name="Send to phone").click()
    visit(phone, scanned(laptop).replace(ADDRESS, site.as_uri() + "/"))
    phone.get_by_role("button", name="Replace my list, and drop 1").click()
    expect(phone.locator("[data-saved-count]")).to_have_text("4")


def test_a_long_list_is_sent_as_several_codes_that_hold_every_paper(page, site):
    chance = random.Random(1)
    ids = [chance.randbytes(6).hex() for _ in range(130)]
    marks = {paper_id: {"saved": True, "at": place + 1} for place, paper_id in enumerate(ids)}
    restore(visit(page, (site / "saved.html").as_uri()), backup_of(marks))
    page.get_by_role("button", name="Restore anyway").click()
    expect(page.locator("[data-saved-count]")).to_have_text("130")
    page.get_by_role("button", name="Send to phone").click()
    sent = []
    for _ in range(3):
        sent += scanned(page).partition("#list=")[2].removesuffix("&own").lower().split(".")
        page.get_by_role("button", name="Next code").click()
    assert sent == ids
