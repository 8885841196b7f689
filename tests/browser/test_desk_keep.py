import json
import random
import shutil

import pytest
from playwright.sync_api import expect

from browser.desk_shelf import (
    BARE,
    RECORDS,
    backup_of,
    card,
    downloaded,
    expect_pressed,
    ids_of,
    restore,
    save,
    shelf,
    titles,
    tool,
    visit,
    write_note,
)
from browser.modules import import_modules
from support import build_site, papers_of

KILN, REEF, LOOM = "Measuring the Kiln", "Mapping the Reef", "Comparing the Loom"


@pytest.fixture
def site(tmp_path_factory):
    return shelf(tmp_path_factory)


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    """A new paper comes first, the reef papers have left, and the bare abstract has merged with its paper."""
    newcomer = {"title": "A Newcomer", "abstract": "We bind books by hand."}
    titled = {**BARE, "title": "Sorting Pens", "authors": ["Ada Nib"], "doi": "10.1000/pens"}
    staying = [record for record in RECORDS if "Reef" not in record.get("title", "")]
    return build_site(tmp_path_factory.mktemp("rebuilt"), [newcomer, titled, *staying])


def stored_key(page, paper_id):
    found = page.wait_for_function("id => Object.keys(localStorage).find(k => k.endsWith(id))", arg=paper_id)
    return found.json_value()


def test_marks_from_a_list_and_from_a_page_meet_on_the_saved_page(page, address, site):
    root = address(site)
    save(visit(page, root + "all/1.html"), KILN)
    write_note(card(page, LOOM), "<b>warp</b> & weft")
    article = visit(page, f"{root}papers/{ids_of(site)[REEF]}.html").locator("article")
    tool(article, "Save").click()
    tool(article, "Mark read").click()
    write_note(article, "two\nlines")
    expect(page.locator("[data-saved-count]")).to_have_text("2")

    visit(page, root + "saved.html")
    expect(titles(page)).to_have_text([KILN, REEF])
    expect(card(page, REEF).get_by_label("Your note")).to_have_value("two\nlines")
    save(page, KILN)
    expect_pressed(card(page, KILN), "Save", False)
    page.get_by_role("link", name="With notes 2").click()
    expect(card(page, LOOM).get_by_label("Your note")).to_have_value("<b>warp</b> & weft")
    page.get_by_role("link", name="Read 1").click()
    expect(titles(page)).to_have_text([REEF])
    page.get_by_role("link", name="Saved 1").last.click()
    expect(titles(page)).to_have_text([REEF])


def test_marks_survive_a_rebuild_a_merge_a_departure_and_their_undoing(
    page, address, site, rebuilt, tmp_path
):
    def publish(version):
        shutil.rmtree(tmp_path / "site", ignore_errors=True)
        shutil.copytree(version, tmp_path / "site")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    assert ids_of(site)["Quillon"] != ids_of(rebuilt)["Sorting Pens"]
    publish(site)
    root = address(tmp_path / "site")
    save(visit(page, root + "all/1.html"), KILN, "Quillon", REEF)
    write_note(card(page, "Quillon"), "nibs")
    write_note(card(page, REEF), "polyps")
    expect(titles(visit(page, root + "saved.html"))).to_have_count(3)

    publish(rebuilt)
    visit(page, root + "all/1.html")
    expect(card(page, "Sorting Pens").get_by_label("Your note")).to_have_value("nibs")
    expect_pressed(card(page, KILN), "Save")
    expect_pressed(card(page, "A Newcomer"), "Save", False)
    expect(titles(visit(page, root + "saved.html"))).to_have_text([KILN, "Sorting Pens", REEF])
    expect(card(page, REEF)).to_contain_text("No longer in this catalogue")
    page.locator(".desk-menu summary").click()
    assert f"## {REEF}\n\n> **My note:** polyps" in downloaded(page, "Download Markdown")
    assert REEF not in downloaded(page, "Download BibTeX")
    expect(page.get_by_role("alert")).to_contain_text("1 paper no longer in the catalogue")

    publish(site)
    visit(page, root + "all/1.html")
    expect(card(page, "Quillon").get_by_label("Your note")).to_have_value("nibs")
    expect(card(page, REEF).get_by_label("Your note")).to_have_value("polyps")


def test_two_tabs_see_each_other_and_overwrite_nothing(new_context, address, site):
    context, root = new_context(), address(site)
    one, two = (visit(context.new_page(), root + "all/1.html") for _ in range(2))
    deaf = context.new_page()
    deaf.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    visit(deaf, root + "all/1.html")
    save(one, KILN)
    write_note(card(two, KILN), "from two")
    expect(card(one, KILN).get_by_label("Your note")).to_have_value("from two")
    expect_pressed(card(two, KILN), "Save")

    expect_pressed(card(deaf, KILN), "Save", False)
    tool(card(deaf, KILN), "Mark read").click()
    expect_pressed(card(one, KILN), "Mark read")
    expect_pressed(card(one, KILN), "Save")
    expect(card(one, KILN).get_by_label("Your note")).to_have_value("from two")


def test_two_catalogues_on_one_host_do_not_mix(page, site, tmp_path, publish):
    copy = shutil.copytree(site, tmp_path / "copy")
    origin = publish({"/lab/inner/": site, "/lab/": site})
    for own, other in [
        (f"{origin}/lab/inner/", f"{origin}/lab/"),
        (f"{site.as_uri()}/", f"{copy.as_uri()}/"),
    ]:
        save(visit(page, own + "all/1.html"), KILN)
        save(visit(page, other + "all/1.html"), REEF)
        expect(titles(visit(page, other + "saved.html"))).to_have_text([REEF])
        expect(page.locator("[data-warning]")).to_be_hidden()
        expect(titles(visit(page, own + "saved.html"))).to_have_text([KILN])


def test_blocked_storage_is_said(page, address, site):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('denied') }})"
    )
    root = address(site)
    save(visit(page, root + "all/1.html"), KILN)
    expect(page.get_by_role("alert")).to_contain_text("blocks storage")
    expect(visit(page, root + "saved.html").locator("[data-warning]")).to_contain_text("blocks storage")


def test_full_storage_is_said_and_the_note_is_stored_once_there_is_room(page, address, site):
    visit(page, address(site) + "all/1.html")
    fill_storage(page)
    write_note(card(page, KILN), "worth keeping")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.evaluate("localStorage.clear()")
    save(page, KILN)
    stored_key(page, ids_of(site)[KILN])
    expect(page.get_by_role("alert")).to_be_empty()
    expect(card(visit(page, page.url), KILN).get_by_label("Your note")).to_have_value("worth keeping")


def test_a_newer_or_damaged_entry_is_never_overwritten_in_silence(page, address, site):
    root, ids = address(site), ids_of(site)
    save(visit(page, root + "all/1.html"), KILN, REEF, LOOM)
    newer, damaged = stored_key(page, ids[KILN]), stored_key(page, ids[REEF])
    assert json.loads(page.evaluate("key => localStorage[key]", newer))["version"] == 2
    entries = {newer: '{"version":3,"stars":5}', damaged: '{"version":1,"note":"cut sh'}
    page.evaluate("entries => void Object.assign(localStorage, entries)", entries)

    save(visit(page, root + "all/1.html"), KILN)
    expect(page.get_by_role("alert")).to_contain_text("newer version")
    save(page, REEF)
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    expect(titles(visit(page, root + "saved.html"))).to_have_text([LOOM, REEF])
    expect(page.locator("[data-warning]")).to_contain_text("2 stored marks")
    assert set(json.loads(downloaded(page, "Back up"))["unreadable"].values()) == set(entries.values())


def test_the_storage_page_answers_no_web_page(page, site, publish):
    ask = """async () => {
        const frame = Object.assign(document.createElement("iframe"), {src: "../store.html"});
        await new Promise(loaded => { frame.onload = loaded; document.body.append(frame) });
        const {port1, port2} = new MessageChannel();
        frame.contentWindow.postMessage("papershelf", "*", [port2]);
        return new Promise(done => { port1.onmessage = () => done(true); setTimeout(done, patience, false) });
    }"""
    assert visit(page, (site / "all/1.html").as_uri()).evaluate(ask.replace("patience", "20000"))
    origin = publish({"/lab/": site})
    assert not visit(page, origin + "/lab/all/1.html").evaluate(ask.replace("patience", "300"))


def fill_storage(page, spare=0):
    page.evaluate(
        """spare => {
            localStorage.spare = "x".repeat(spare);
            for (let size = 1 << 22, n = 0; size; ) {
                try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
            }
            localStorage.spare = "";
        }""",
        spare,
    )


def test_a_backup_that_does_not_fit_changes_nothing(page, site):
    root = site.as_uri() + "/"
    write_note(card(visit(page, root + "all/1.html"), KILN), "mine")
    visit(page, root + "saved.html")
    fill_storage(page, spare=3000)
    before = page.evaluate("({...localStorage})")
    marks = {paper_id: {"saved": True, "note": "n" * 500} for paper_id in ids_of(site).values()}
    restore(page, backup_of(marks))
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert page.evaluate("({...localStorage})") == before


def test_a_note_is_dropped_only_where_the_other_has_it_whole(page, publish, site):
    import_modules(page, publish, site, MarkFormat="marks/format")
    merge = "notes => MarkFormat.merge(...notes.map(note => ({...MarkFormat.NONE, note}))).note"
    for own, other, merged in [
        ("No", "Novel method", "No\n\nNovel method"),
        ("No", "No doubt useful", "No\n\nNo doubt useful"),
        ("See fig. 1.", "See fig. 1.5", "See fig. 1.\n\nSee fig. 1.5"),
        ("Useful.", "Useful. But slow.", "Useful. But slow."),
        ("One\n\nTwo", "Two", "One\n\nTwo"),
        ("", "New", "New"),
        ("check the proof", "check the proof of lemma 2", "check the proof of lemma 2"),
        ("One\nMine", "One\nTheirs", "One\nMine\n\nTheirs"),
        ("Read it\nMine", "Read it twice", "Read it twice\nMine"),
    ]:
        assert page.evaluate(merge, [own, other]) == merged


def test_two_browsers_that_trade_backups_end_with_the_same_note_and_each_line_once(page, publish, site):
    import_modules(page, publish, site, MarkFormat="marks/format")
    merged = "notes => MarkFormat.merge(...notes.map(note => ({...MarkFormat.NONE, note}))).note"
    chance = random.Random(1)
    for _ in range(15):
        notes, written = ["", ""], set()
        for step in range(12):
            side = chance.randrange(2)
            lines = notes[side].splitlines()
            if chance.random() < 0.4:
                notes[side] = page.evaluate(merged, [notes[side], notes[1 - side]])
                assert page.evaluate(merged, [notes[side], notes[1 - side]]) == notes[side]
                continue
            if (full := [at for at, line in enumerate(lines) if line]) and chance.random() < 0.5:
                lines[at := chance.choice(full)] += f" and {step}th"
            else:
                lines.insert(at := chance.randint(0, len(lines)), f"Point {step}th")
            written.add(lines[at])
            notes[side] = "\n".join(lines)
        for _ in range(2):
            notes = [page.evaluate(merged, notes), page.evaluate(merged, notes[::-1])]
        latest = [line for line in written if not any(other.startswith(f"{line} ") for other in written)]
        assert notes[0] == notes[1]
        assert sorted(filter(None, notes[0].splitlines())) == sorted(latest)


def test_a_restore_names_the_notes_that_it_joins_and_knows_a_list_in_another_case(page, site):
    visit(page, (site / "saved.html").as_uri())
    for note, name in [("Mine", "to read"), ("Theirs", "To read")]:
        restore(page, backup_of({ids_of(site)[KILN]: {"note": note, "title": KILN, "lists": [name]}}, 2))
        expect(page.locator("[data-views] a").last).to_have_text("to read 1")
    expect(page.get_by_role("alert")).to_contain_text(f"Joined two versions of 1 note: {KILN}")
    expect(page.locator("[data-views] a")).to_have_count(4)


def test_another_catalogues_backup_is_restored_only_on_the_readers_word(page, site):
    restore(visit(page, (site / "saved.html").as_uri()), backup_of({"0123456789ab": {"saved": True}}))
    expect(page.get_by_role("dialog")).to_contain_text("1 paper that is not in this catalogue")
    page.get_by_role("button", name="Close").click()
    assert json.loads(downloaded(page, "Back up"))["marks"] == {}


def test_a_note_can_be_moved_to_the_paper_whose_title_was_corrected(page, site):
    marks = {ids_of(site)[REEF]: {"read": True}, "0123456789ab": {"saved": True, "note": "hot"}}
    marks["0123456789ab"]["title"] = KILN.replace("the", "the old")
    restore(visit(page, (site / "saved.html").as_uri()), backup_of(marks))
    page.get_by_role("button", name="Move my marks there").click()
    expect(titles(page)).to_have_text([KILN])
    expect(card(page, KILN).get_by_label("Your note")).to_have_value("hot")


def test_a_tab_that_stays_open_follows_a_paper_to_its_new_id(new_context, address, site, rebuilt, tmp_path):
    context = new_context()
    root = address(shutil.copytree(site, tmp_path / "site"))
    old_tab, new_tab = visit(context.new_page(), root + "all/1.html"), context.new_page()
    write_note(card(old_tab, "Quillon"), "nibs")
    shutil.copytree(rebuilt, tmp_path / "site", dirs_exist_ok=True)
    context.new_cdp_session(new_tab).send("Network.clearBrowserCache")
    moved = card(visit(new_tab, root + "all/1.html"), "Sorting Pens")
    save(new_tab, "Sorting Pens")
    expect_pressed(card(old_tab, "Quillon"), "Save")
    card(old_tab, "Quillon").get_by_label("Your note").fill("nibs and ink")
    expect(moved.get_by_label("Your note")).to_have_value("nibs and ink")


def test_a_title_keeps_its_formula_after_the_paper_has_left(page, site, tmp_path):
    record = {"title": r"Sorting in $O(n^2 \log n)$ with $\frac{1}{2}$ the memory", "abstract": "We sort."}
    folder = build_site(tmp_path, [record])
    save(visit(page, (folder / "all/1.html").as_uri()), "Sorting")
    (paper,) = papers_of(folder)
    stored = "title => Object.values(localStorage).some(mark => mark.includes(JSON.stringify(title)))"
    page.wait_for_function(stored, arg=paper["title"])
    backup = downloaded(visit(page, (folder / "saved.html").as_uri()), "Back up")

    restore(visit(page, (site / "saved.html").as_uri()), backup)
    page.get_by_role("button", name="Restore anyway").click()
    departed = card(page, "Sorting")
    expect(departed.locator("math msup, math mfrac")).to_have_count(2)
    tool(departed, "Mark read").click()
    assert json.loads(downloaded(page, "Back up"))["marks"][paper["id"]]["title"] == paper["title"]

    markup = '<img src=x><math href="x"><mi style="position: fixed">y</mi></math><script>1</script>'
    restore(page, backup_of({"other": {"saved": True, "title": "y", "markup": markup}}))
    page.get_by_role("button", name="Restore anyway").click()
    expect(titles(page)).to_have_count(2)
    assert page.locator("[data-paper=other] h3 > span").inner_html() == "<math><mi>y</mi></math>1"


def test_marks_lists_and_links_follow_a_paper_through_former_ids(page, address, rebuilt, site):
    former, current = ids_of(site)["Quillon"], ids_of(rebuilt)["Sorting Pens"]
    root = address(rebuilt)
    expect(titles(visit(page, f"{root}saved.html#list={former}"))).to_have_text(["Sorting Pens"])
    page.get_by_role("link", name="Go to my saved papers").click()
    restore(page, backup_of({former: {"note": "nibs", "lists": ["Pens"]}}, version=2))
    page.get_by_role("link", name="Pens 1").click()
    expect(page.locator(f"[data-paper='{current}']").get_by_label("Your note")).to_have_value("nibs")
