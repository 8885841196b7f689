"""Which changes start a build."""

import queue
import shutil
import threading

import pytest

from commands.serve.serving import KILN, LOOM, SEEDS
from papershelf.commands.serve.watching import changes
from papershelf.config import load_config
from support import write


@pytest.fixture
def is_noticed(tmp_path, monkeypatch):
    """Writes files, and tells whether a build would start."""
    write(tmp_path, SEEDS | {"more/a.txt": KILN})
    monkeypatch.chdir(tmp_path)
    seen, done = queue.Queue(), threading.Event()

    def watch():
        for change in changes(lambda report: load_config(None, report)):
            if done.is_set():
                return
            seen.put(change)

    def noticed(files, seconds=30):
        write(tmp_path, files)
        try:
            seen.get(timeout=seconds)
        except queue.Empty:
            return False
        noticed({}, 0.6)  # One save can be several events.
        return True

    (thread := threading.Thread(target=watch, daemon=True)).start()
    assert noticed({})
    yield noticed
    done.set()
    write(tmp_path, {"papershelf.yaml": "title: The end"})
    thread.join()


def test_the_config_decides_what_is_watched(tmp_path, is_noticed):
    assert not is_noticed({"more/a.txt": LOOM, "notes.txt": "mine"}, 0.6)
    assert is_noticed({"curation.yaml": "# new"})
    assert is_noticed({"papershelf.yaml": "sources: more"})
    assert is_noticed({"more/deep/b.txt": KILN})
    assert is_noticed({"more/deep/b.txt": LOOM})
    assert not is_noticed({"seeds/papers.txt": LOOM}, 0.6)


def test_a_folder_that_is_replaced_is_still_watched(tmp_path, is_noticed):
    shutil.rmtree(tmp_path / "seeds")
    assert is_noticed({"seeds/a.txt": KILN})
    assert is_noticed({"seeds/a.txt": LOOM})


def test_the_output_and_editors_own_files_start_no_build(is_noticed):
    assert is_noticed({"papershelf.yaml": "sources: ."})
    noise = ["site/index.html", ".papershelf-cache/site/lock", ".git/index", "seeds/.a.swp", "seeds/a.txt~"]
    assert not is_noticed(dict.fromkeys(noise, "x"), 0.6)


def test_deleting_the_site_starts_a_build(is_noticed, tmp_path):
    assert not is_noticed({"site/.papershelf-manifest.json": "{}"}, 1)
    shutil.rmtree(tmp_path / "site")
    assert is_noticed({})
