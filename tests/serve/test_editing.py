"""Edits, while the server runs."""

import shutil
import signal

import pytest
from playwright.sync_api import expect

from papershelf.config import load_config
from papershelf.serve.inputs import Watcher
from serve.serving import KILN, LOOM, SEEDS, serving, until
from support import papers_of, write


def test_a_browser_follows_edits_and_shows_a_broken_one_over_the_last_good_site(tmp_path, browser):
    with serving(tmp_path, SEEDS) as served, browser.new_page() as page:
        logged = []
        page.on("console", lambda message: logged.append(message.text))
        page.goto(served.address + papers_of(tmp_path / "site")[0]["url"])
        abstract, alert = page.locator("[data-abstract]"), page.locator("#papershelf-errors")

        served.rebuild({"seeds/papers.txt": f"{KILN} It saves birch.\n\n{LOOM}\n"})
        expect(abstract).to_contain_text("It saves birch.")

        served.save({"papershelf.yaml": "title: Kilns\n<b>titel: x\n"})
        expect(alert).to_contain_text('papershelf.yaml:2: unknown key "<b>titel"')
        expect(alert).to_have_css("position", "fixed")
        expect(abstract).to_contain_text("It saves birch.")

        served.save({"papershelf.yaml": "title: Kilns\n"})
        expect(page.locator(".brand")).to_have_text("Kilns")
        expect(alert).to_have_count(0)
        assert not [line for line in logged if "Content Security Policy" in line]


def test_a_first_build_that_fails_is_shown_and_can_be_mended(tmp_path):
    with serving(tmp_path, SEEDS | {"papershelf.yaml": "templates: theme\n"}) as served:
        assert "papershelf.yaml:1: templates:" in served.get("/").text

        served.rebuild({"theme/footer.html": "\n{% if %}"})
        assert "theme/footer.html:2:" in served.get("/").text

        served.rebuild({"theme/footer.html": "<footer>Fired daily</footer>"})
        page = served.get("/").text
        assert "Fired daily" in page and "papershelf-errors" not in page


def test_ctrl_c_during_a_build_ends_quietly(tmp_path):
    with serving(tmp_path, SEEDS) as served:
        served.save({"seeds/papers.txt": KILN})
        until(lambda: list(tmp_path.glob(".papershelf-cache/site/build-*")) or served.builds > 1)
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait() == 0
        assert served.log.endswith("Stopped.\n")
        assert list(tmp_path.glob(".papershelf-cache/site/build-*")) == []


@pytest.fixture
def watcher(tmp_path, monkeypatch):
    write(tmp_path, SEEDS | {"more/a.txt": KILN})
    monkeypatch.chdir(tmp_path)
    return Watcher(lambda report: load_config(None, report))


def test_the_config_decides_what_is_watched(tmp_path, watcher):
    def is_noticed(files):
        write(tmp_path, files)
        return watcher.has_changed()

    assert not is_noticed({"more/a.txt": LOOM})
    assert is_noticed({"curation.yaml": "# new"})
    assert is_noticed({"papershelf.yaml": "sources: more"})
    assert is_noticed({"more/deep/b.txt": KILN})
    assert not is_noticed({"seeds/papers.txt": LOOM})
    shutil.rmtree(tmp_path / "more/deep")
    assert is_noticed({})


def test_the_output_and_editors_own_files_start_no_build(tmp_path, watcher):
    write(tmp_path, {"papershelf.yaml": "sources: ."})
    assert watcher.has_changed()
    noise = ["site/index.html", ".papershelf-cache/site/lock", ".git/index", "seeds/.a.swp", "seeds/a.txt~"]
    write(tmp_path, dict.fromkeys(noise, "x"))
    assert not watcher.has_changed()
