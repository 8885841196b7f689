"""The copy that a reader keeps. A network is taken away by really stopping the server."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import axe_violations
from output.offline_host import KEEP, Host, deploys, routes_in
from support import papers_of

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}
STORED = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys()).map((request) => request.url)))).flat()"""
WORKERS = "async () => (await navigator.serviceWorker.getRegistrations()).length"


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    return deploys(tmp_path_factory.getbasetemp())


@pytest.fixture
def host(sites, servers):
    running = servers.enter_context(Host({"/lab/reading/": sites.first}))
    running.root = running.origin + "/lab/reading/"
    return running


def has_state(page, state):
    expect(page.locator(KEEP)).to_have_attribute("data-state", state)


def keep(page, root):
    page.goto(root)
    page.locator(KEEP).click()
    has_state(page, "kept")


def finds_the_edited_paper(page, sites):
    first = page.locator("[data-find] [data-paper]").first
    expect(first).to_have_attribute("data-paper", Path(sites.edited).stem)


def fetched(page, route):
    return page.evaluate(
        "address => fetch(address).then(response => response.text())", f"/lab/reading/{route}"
    )


def listing_of(site):
    return site / "offline" / f"{json.loads((site / 'offline/version.json').read_bytes())['version']}.json"


def packs(paths):
    return [path for path in paths if path.endswith(".bin")]


def test_every_file_search_and_the_map_work_with_the_server_stopped(new_context, host, sites):
    page = new_context(**PHONE).new_page()
    page.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    page.goto(host.root)
    has_state(page, "idle")
    size = float(re.search(r"([\d.]+) MB", page.locator(".offline").inner_text())[1])
    assert (page.evaluate(WORKERS), page.evaluate(STORED), axe_violations(page)) == (0, [], [])
    host.asked.clear()
    page.locator(KEEP).click()
    has_state(page, "kept")
    assert page.evaluate("window.askedToPersist") and axe_violations(page) == []
    sent = sum(
        (sites.first / path.removeprefix("/lab/reading/")).stat().st_size for path in packs(host.asked)
    )
    assert 0 <= size - sent / 1e6 < 0.1
    host.stop()

    paper = papers_of(sites.first)[7]
    page.goto(host.root + paper["url"])
    expect(page.locator("h1")).to_have_text(paper["title"])
    has_state(page, "kept")
    sizes = page.evaluate(
        """routes => Promise.all(routes.map(async (route) =>
            (await (await fetch("../" + encodeURI(route))).blob()).size))""",
        routes := routes_in(sites.first),
    )
    assert sizes == [(sites.first / route).stat().st_size for route in routes]
    assert "Vortrag é.pdf" in routes
    page.goto(host.root + "?q=zeolite")
    finds_the_edited_paper(page, sites)
    page.goto(host.root + "map.html")
    expect(page.locator("canvas").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_an_interrupted_download_resumes_and_fetches_no_pack_twice(page, host):
    page.goto(host.root)
    host.packs_left = 2
    page.locator(KEEP).click()
    has_state(page, "paused")
    assert axe_violations(page) == []
    stored = [url.removeprefix(host.origin) for url in packs(page.evaluate(STORED))]
    assert len(stored) == 2
    host.packs_left, host.asked = None, []
    page.goto(host.root + "saved.html")
    has_state(page, "kept")
    assert packs(host.asked) and set(stored).isdisjoint(host.asked)


def test_progress_is_shown_and_cancel_leaves_nothing(page, host):
    page.goto(host.root)
    host.packs_left, host.stalls = 2, True
    page.locator(KEEP).click()
    expect(page.locator(".offline progress")).to_have_attribute("value", re.compile(r"^0\.\d"))
    assert axe_violations(page) == []
    page.get_by_role("button", name="Cancel").click()
    has_state(page, "idle")
    host.released.set()
    page.evaluate(
        "async () => navigator.locks.request((await navigator.locks.query()).held[0]?.name ?? '', () => {})"
    )
    has_state(page, "idle")
    assert (page.evaluate(WORKERS), page.evaluate(STORED)) == (0, [])


def test_a_full_device_is_told_so_and_can_try_again(page, host):
    page.goto(host.root)
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 200_000})
    page.locator(KEEP).click()
    has_state(page, "full")
    expect(page.locator(".offline")).to_contain_text("no room")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    page.locator(KEEP).click()
    has_state(page, "kept")


def test_a_new_deploy_shows_at_once_and_only_what_changed_is_fetched(page, host, sites):
    keep(page, host.root)
    host.asked.clear()
    old_tab = page.context.new_page()
    old_tab.goto(host.root)
    host.sites["/lab/reading/"] = sites.second
    page.goto(host.root + sites.edited)
    assert "feldspar" in page.content()
    has_state(page, "kept")
    old, new = (json.loads(listing_of(site).read_bytes())["folders"] for site in (sites.first, sites.second))
    assert old["assets"] == new["assets"] and old["papers"] != new["papers"]
    # The changed page came by itself, and not in a pack with a hundred others.
    assert not [path for path in host.asked for name in new["assets"] + new["papers"] if name in path]
    host.stop()

    page.goto(host.root + "?q=feldspar")
    finds_the_edited_paper(page, sites)
    # The tab that was open all along keeps its version, even after the browser stopped the worker.
    tools = page.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")
    assert ["feldspar" in fetched(tab, sites.edited) for tab in (old_tab, page)] == [False, True]

    old_tab.close()
    host.start()
    page.goto(host.root)
    has_state(page, "kept")
    kept = {url.rpartition("/")[2] for url in packs(page.evaluate(STORED))}
    assert kept < {path.name for path in (sites.second / "offline").iterdir()}


def test_an_update_that_is_cut_short_leaves_the_old_version_whole(page, host, sites):
    keep(page, host.root)
    host.sites["/lab/reading/"], host.packs_left = sites.second, 1
    page.goto(host.root)
    has_state(page, "kept")
    host.stop()
    page.goto(host.root + "?q=zeolite")
    finds_the_edited_paper(page, sites)
    for route in (sites.edited, "data/catalogue.js", "pagefind/manifest.js"):
        assert fetched(page, route) == (sites.first / route).read_text("utf-8")


def test_a_host_that_alters_pages_still_gives_a_true_copy(page, host, sites, tmp_path):
    keep(page, host.root)
    host.sites["/lab/reading/"] = altered = shutil.copytree(sites.second, tmp_path / "site")
    (altered / sites.edited).write_text("An advertisement", "utf-8")
    page.goto(host.root)
    has_state(page, "kept")
    host.stop()
    assert fetched(page, sites.edited) == (sites.second / sites.edited).read_text("utf-8")


def test_a_server_that_hangs_does_not_hold_up_pages(page, host, sites):
    keep(page, host.root)
    host.stalls_all = True
    page.goto(host.root + sites.edited)
    expect(page.locator("[data-abstract]")).to_contain_text("zeolite")


@pytest.mark.parametrize("status", [403, 404, 429, 503])
def test_no_reply_of_the_host_deletes_or_hides_the_copy(page, host, sites, status):
    keep(page, host.root)
    host.error = status
    page.goto(host.root + sites.edited)
    expect(page.locator("[data-abstract]")).to_contain_text("zeolite")
    expect(page.get_by_text("This is the copy on your device")).to_be_visible()
    host.error = None
    page.reload()
    has_state(page, "kept")
    expect(page.get_by_text("This is the copy on your device")).to_be_hidden()


def test_when_the_setting_is_turned_off_the_reader_decides(page, host, sites):
    keep(page, host.root)
    host.sites["/lab/reading/"] = sites.off
    page.goto(host.root + sites.edited)
    page.get_by_role("link", name="Open the site itself").click()
    expect(page.locator("[data-abstract]")).to_contain_text("feldspar")
    page.goto(host.root + sites.edited)
    expect(page.locator("[data-abstract]")).to_contain_text("zeolite")
    page.get_by_role("button", name="Remove this copy").click()
    expect(page.locator("[data-abstract]")).to_contain_text("feldspar")
    assert (page.locator(KEEP).count(), page.evaluate(WORKERS), page.evaluate(STORED)) == (0, 0, [])


def test_two_catalogues_on_one_host_keep_apart_even_if_one_lies_inside_the_other(page, host, sites):
    host.sites["/lab/"], outer = sites.second, host.origin + "/lab/"
    keep(page, outer)
    page.goto(host.root + sites.edited)
    assert "feldspar" not in page.content()
    has_state(page, "idle")
    keep(page, host.root)
    host.stop()
    for root, word in ((host.root, "zeolite"), (outer, "feldspar")):
        page.goto(root + sites.edited)
        expect(page.locator("[data-abstract]")).to_contain_text(word)
    page.get_by_role("button", name="Remove the copy").click()
    has_state(page, "idle")
    page.goto(host.root)
    has_state(page, "kept")


def test_the_site_can_be_installed(page, host):
    page.goto(host.root + "saved.html")
    tools = page.context.new_cdp_session(page)
    found = tools.send("Page.getAppManifest")
    assert (found["errors"], json.loads(found["data"])["name"]) == ([], 'Kilns & "glazes"')
    assert found["manifest"]["startUrl"] == host.root + "index.html"
    faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_a_folder_shows_no_button_and_no_error(page, sites):
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    page.goto((sites.first / "index.html").as_uri() + "?q=zeolite")
    finds_the_edited_paper(page, sites)
    assert (page.locator(KEEP).count(), logged) == (0, [])
