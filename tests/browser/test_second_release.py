"""What readers of the second release kept: searches, marks, lists, a calendar and the offline copy."""

import json

import icalendar
import pytest
from playwright.sync_api import expect

from browser.desk_shelf import downloaded, restore
from output.offline_host import KEEP, Host
from release.released import expect_listed, found_ids, store_entries
from release.second_release import HERE, STORAGE_PATH, recorded, upgraded

CELADON, ASH, LOOM, RAKU = "d56997d728d4", "9e1da454d667", "098fc7bbe92f", "9aef0ce3164e"
CHAPTER = "第2章 & more"
# The reader marked ASH under the id that it had in the first deploy.
VIEWS = {
    "Starred 2": [CELADON, ASH],
    "Read 1": [RAKU],
    "Empty 0": [],
    "Seminar 1": [CELADON],
    f"{CHAPTER} 2": [ASH, LOOM],
    "With notes 1": [ASH],
}
PUT_IN_CACHE = """async ([root, {cache, pack, texts}, bytes]) => {
  const stored = await caches.open(cache.replace("ROOT", root));
  for (const [name, content] of [...Object.entries(texts), [pack, new Uint8Array(bytes)]])
    await stored.put(root + name, new Response(content));
  await navigator.serviceWorker.register(root + "offline-worker.js");
  await navigator.serviceWorker.ready;
}"""


@pytest.fixture
def host(tmp_path_factory, servers):
    return servers.enter_context(Host({STORAGE_PATH: upgraded(tmp_path_factory.getbasetemp())}))


@pytest.fixture
def root(host):
    return host.origin + STORAGE_PATH


def expect_the_recorded_marks(page):
    for name, ids in VIEWS.items():
        page.locator("[data-views]").get_by_role("link", name=name, exact=True).click()
        expect_listed(page, ids)
    note = page.locator("[data-desk-list]").get_by_label("Your note")
    expect(note).to_have_value("Ask about pear wood:\n<b>½</b> & 釉")
    expect(page.locator("[data-warning]")).to_be_hidden()


def test_bookmarked_filters_and_queries_find_the_same_papers(page, root):
    for query, ids in recorded()["searches"].items():
        order = list if "sort=" in query else sorted
        assert order(found_ids(page, f"{root}index.html?{query}")) == order(ids), query


def test_stored_marks_and_lists_open_whole_and_the_calendar_keeps_its_events(page, root):
    page.goto(root + "titles.txt")
    store_entries(page, recorded()["storage"])
    page.goto(root + "saved.html")
    expect_the_recorded_marks(page)

    page.goto(root + "plan.html")
    events = icalendar.Calendar.from_ical(downloaded(page, "Add to calendar")).walk("VEVENT")
    assert sorted(str(event["UID"]) for event in events) == recorded()["calendar"]


def test_a_backup_with_lists_is_restored_whole(page, root):
    assert json.loads(recorded()["backup"])["version"] == 2
    page.goto(root + "saved.html")
    restore(page, recorded()["backup"])
    expect_the_recorded_marks(page)


def test_a_shared_list_shows_its_name_and_papers(page, root):
    page.goto(root + recorded()["shared link"])
    expect(page.locator("h1")).to_contain_text(CHAPTER)
    expect_listed(page, [ASH, LOOM])


def test_the_offline_copy_opens_with_no_network_and_is_then_updated_unasked(page, host, root):
    kept, other = recorded()["papers"][:2]
    page.goto(root + "titles.txt")
    page.evaluate(PUT_IN_CACHE, [root, recorded()["offline"], list((HERE / "offline.bin").read_bytes())])
    host.stop()
    page.goto(root + kept["url"])
    expect(page.locator("h1")).to_have_text(kept["title"])

    host.start()
    page.goto(root)
    expect(page.locator(KEEP)).to_have_attribute("data-state", "kept")
    host.stop()
    page.goto(root + other["url"])
    expect(page.locator("h1")).to_have_text(other["title"])
