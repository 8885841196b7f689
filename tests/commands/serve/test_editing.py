"""Edits, while the server runs."""

import os
import signal

import pytest

from commands.serve.serving import KILN, LOOM, SEEDS, serving, until
from support import papers_of, write


def test_a_first_build_that_fails_is_shown_and_can_be_mended(tmp_path):
    with serving(tmp_path, SEEDS | {"papershelf.yaml": "templates: theme\n"}) as served:
        assert "papershelf.yaml:1: templates:" in served.get("/").text

        served.rebuild({"theme/footer.html": "\n{% if %}"})
        assert "theme/footer.html:2:" in served.get("/").text

        served.rebuild({"theme/footer.html": "<footer>Fired daily</footer>"})
        page = served.get("/").text
        assert "Fired daily" in page and "papershelf-messages" not in page


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_during_a_build_ends_quietly(tmp_path):
    with serving(tmp_path, SEEDS) as served:
        served.save({"seeds/papers.txt": KILN})
        until(lambda: list(tmp_path.glob(".papershelf-cache/site/build-*")) or served.builds > 1)
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait() == 0
        assert served.log.endswith("Stopped.\n")
        assert list(tmp_path.glob(".papershelf-cache/site/build-*")) == []


PLUGIN = """
import pathlib, time, papershelf

def slowly():
    while pathlib.Path("hold").exists():
        time.sleep(0.02)
    return b"WORD"

plugin = papershelf.Plugin(files=lambda catalogue: [papershelf.File("extra.txt", str(time.time()), slowly)])
"""


def test_a_page_shows_before_the_site_is_written_and_a_plugin_is_reloaded(tmp_path):
    with serving(tmp_path, SEEDS | {"papershelf.yaml": "plugins: [ours]", "ours.py": PLUGIN}) as served:
        route = papers_of(tmp_path / "site")[0]["url"]
        write(tmp_path, {"hold": ""})
        served.save({"seeds/papers.txt": f"{KILN} It saves birch.\n\n{LOOM}\n"})
        until(lambda: "It saves birch." in served.get("/" + route).text)
        served.save({"seeds/papers.txt": f"{KILN} It saves oak.\n\n{LOOM}\n"})
        assert "It saves" not in (tmp_path / "site" / route).read_text("utf-8")

        (tmp_path / "hold").unlink()
        until(lambda: "It saves oak." in (tmp_path / "site" / route).read_text("utf-8"))
        served.save({"ours.py": PLUGIN.replace("WORD", "edited")})
        until(lambda: served.get("/extra.txt").text == "edited")


def test_an_edited_papers_old_address_follows_it_and_a_deleted_papers_leads_nowhere(tmp_path):
    kiln, loom = (text.partition("Abstract: ")[2] for text in (KILN, LOOM))
    with serving(tmp_path, {"seeds/papers.txt": f"Title: Kilns\nAbstract: {kiln}\n\n{LOOM}\n"}) as served:
        old = {paper["title"]: paper["url"] for paper in papers_of(tmp_path / "site")}
        served.rebuild({"seeds/papers.txt": f"Title: Drafts for a floor loom\nAbstract: {loom}\n"})
        [new] = papers_of(tmp_path / "site")
        assert served.get("/" + old["Kilns"]).status == 404
        assert new["url"] != old["Heddle drafts weaves"]
        assert f"url={new['id']}.html" in served.get("/" + old["Heddle drafts weaves"]).text
