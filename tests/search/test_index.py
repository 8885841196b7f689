import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import count

import psutil
import pytest

from papershelf.model import Paper
from papershelf.search import documents, pagefind
from papershelf.search.documents import parts_of
from papershelf.search.index import index_files, index_part
from papershelf.support.diagnostics import InputError, Location
from papershelf.support.workers import WORTH_A_PROCESS, worker_for
from papershelf.text import literal
from support import write

posix_only = pytest.mark.skipif(os.name != "posix", reason="the stand-in for Pagefind is a shell script")


def kiln(n):
    own = sha256(str(n).encode()).hexdigest()[:12]
    return Paper(own, Location("a.txt"), literal(f"Kiln {n}"), literal(f"Glaze number {n}."))


PAPERS = [kiln(n) for n in range(30)]


@pytest.fixture
def built(tmp_path):
    """Gives the index of some papers, as contents by route."""
    folders = (tmp_path / f"índex {n}" for n in count())

    def build(papers, size=0):
        with worker_for(size) as start:
            parts = [start(index_part, part, next(folders))() for part in parts_of(papers, ())]
        return index_files(parts, b"", (), (), "", "en")

    return build


def stand_in(folder, monkeypatch, body):
    package = "def get_executable(): return __path__[0] + '/pagefind'"
    write(folder / "stand-in/pagefind_bin", {"__init__.py": package, "pagefind": f"#!/bin/sh\n{body}\n"})
    (folder / "stand-in/pagefind_bin/pagefind").chmod(0o755)
    monkeypatch.syspath_prepend(folder / "stand-in")


def test_the_users_own_pagefind_settings_change_nothing(built, tmp_path, monkeypatch):
    plain = built(PAPERS)
    (tmp_path / "pagefind.yml").write_text("root_selector: main\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAGEFIND_ROOT_SELECTOR", "main")
    assert built(PAPERS) == plain


def test_pagefinds_licence_travels_with_its_script(built):
    files = built(PAPERS)
    [script] = [content for route, content in files.items() if route.startswith("pagefind/pagefind-")]
    assert b"LICENSE.txt" in script[:60]
    assert b"Permission is hereby granted" in files["pagefind/LICENSE.txt"]


def test_no_papers_and_papers_without_words_are_indexed(built):
    assert not any(route.startswith("pagefind/0/") for route in built([]))
    wordless = replace(PAPERS[0], title=literal("?"), abstract=literal(""))
    assert any(route.startswith("pagefind/0/") for route in built([wordless]))


def test_the_order_of_the_papers_changes_no_byte(built):
    assert built(PAPERS) == built(PAPERS[::-1])


def test_pages_are_listed_in_the_order_given(tmp_path):
    pagefind.write_pages(pages := [f"page {n}" for n in range(200)], tmp_path)
    assert [path.read_text() for path in (tmp_path / "pages").iterdir()] == pages


def test_one_more_paper_changes_one_part_and_only_the_manifest_keeps_its_name(built, monkeypatch):
    monkeypatch.setattr(documents, "PAPERS_PER_PART", 12)
    before, after = built(PAPERS), built([*PAPERS, kiln(99)])

    def parts(routes):
        return {route.split("/")[1] for route in routes} & set("012")

    assert len(parts(after)) == 3 and len(parts(after.keys() - before.keys())) == 1
    assert [route for route in before if after.get(route, before[route]) != before[route]] == [
        "pagefind/manifest.js"
    ]


def test_a_patch_that_does_not_apply_is_an_error():
    with pytest.raises(InputError, match="cannot be made to work from a folder"):
        pagefind.classic_script("export const search = 1")


@posix_only
@pytest.mark.parametrize(
    ("body", "message"), [("echo out of clay; exit 3", r"code 3 \(out of clay\)"), ("true", "wrote no index")]
)
def test_a_failing_pagefind_is_explained(built, tmp_path, monkeypatch, body, message):
    stand_in(tmp_path, monkeypatch, body)
    with pytest.raises(InputError, match=message):
        built(PAPERS, size=WORTH_A_PROCESS)


def test_the_second_process_makes_the_same_index(built):
    assert built(PAPERS, size=WORTH_A_PROCESS) == built(PAPERS)


@posix_only
def test_leaving_early_ends_pagefind_and_no_other_child(tmp_path, monkeypatch):
    pid = tmp_path / "pid"
    stand_in(tmp_path, monkeypatch, f"echo $$ > '{pid}.new'; mv '{pid}.new' '{pid}'; exec sleep 600")
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        with worker_for(WORTH_A_PROCESS) as start:
            start(index_part, parts_of(PAPERS, ())[0], tmp_path / "search")
            deadline = time.monotonic() + 30
            while not pid.exists() and time.monotonic() < deadline:
                time.sleep(0.01)
        with suppress(psutil.NoSuchProcess):
            psutil.Process(int(pid.read_text())).wait(30)
        assert other.poll() is None
        other.communicate(b"\n")


def test_the_main_process_needs_no_heavy_library_for_the_index():
    code = "import sys, papershelf.search.index; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert "papershelf.search.lexicon" in loaded and not {"numpy", "scipy", "spellchecker"} & set(loaded)
