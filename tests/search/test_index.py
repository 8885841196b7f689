import base64
import gzip
import json
import os
import subprocess
import sys
import threading
import time
from dataclasses import replace

import pytest

from papershelf.diagnostics import InputError, Location
from papershelf.model import Catalogue, Paper, Person, Tag
from papershelf.pages.data import shard_files, table_files
from papershelf.search import build_index, fingerprint, indexing
from papershelf.search.failure import IndexingError
from papershelf.search.runtime import classic_script
from papershelf.text import literal

PAPERS = [
    Paper(
        f"p{n}", Location("a.txt"), literal(f"Kiln {n}"), literal(f"Glaze number {n}."), aliases=(f"old{n}",)
    )
    for n in range(30)
]
posix_only = pytest.mark.skipif(os.name != "posix", reason="the stand-in for Pagefind is a shell script")


def unpack(script):
    return json.loads(gzip.decompress(base64.b64decode(script.split(b'"')[1])))


def stand_in(folder, monkeypatch, body):
    binary = folder / "pagefind"
    binary.write_text(f"#!/bin/sh\n{body}\n")
    binary.chmod(0o755)
    monkeypatch.setattr(indexing, "pagefind_binary", lambda: binary)
    (folder / "out").mkdir()
    return binary


def wait_for(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def has_ended(pid_file):
    try:
        os.kill(int(pid_file.read_text()), 0)
    except ProcessLookupError:
        return True
    return False


def test_the_folder_holds_only_scripts_whatever_pagefind_settings_are_around(tmp_path, monkeypatch):
    (tmp_path / "pagefind.yml").write_text("root_selector: main\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAGEFIND_ROOT_SELECTOR", "main")
    (folder := tmp_path / "índex out").mkdir()
    build_index(PAPERS, folder, language="de")
    assert {path.name for path in folder.iterdir()} == {"0", "words", "manifest.js", "pagefind.js", "wasm.js"}
    assert {path.suffix for path in folder.rglob("*") if path.is_file()} == {".js"}
    assert unpack((folder / "manifest.js").read_bytes())["english"] is False


def test_no_papers_and_papers_without_words_are_indexed(tmp_path):
    wordless = replace(PAPERS[0], title=literal("?"), abstract=literal(""))
    for parts, papers in enumerate([[], [wordless]]):
        (folder := tmp_path / str(parts)).mkdir()
        build_index(papers, folder, language="en")
        assert unpack((folder / "manifest.js").read_bytes())["parts"] == parts


def test_the_fingerprint_follows_the_indexed_text_alone():
    def changed(**fields):
        papers = [replace(PAPERS[0], **fields), *PAPERS[1:]]
        return fingerprint(papers, language="en") != fingerprint(PAPERS[::-1], language="en")

    assert not changed(tags=(Tag("Kilns"),), key_sentence="Other.", source=Location("b.txt"))
    assert changed(abstract=literal("Other.")) and changed(authors=(Person("Quast"),))
    assert changed(id="p99") and changed(keywords=("raku",))


def test_a_patch_that_does_not_apply_is_an_error():
    with pytest.raises(IndexingError, match="cannot be made to work from a folder"):
        classic_script("export const search = 1")


@posix_only
@pytest.mark.parametrize(
    ("body", "message"), [("echo out of clay; exit 3", r"code 3 \(out of clay\)"), ("true", "wrote no index")]
)
def test_a_failing_pagefind_is_explained_and_leaves_no_scratch(tmp_path, monkeypatch, body, message):
    stand_in(tmp_path, monkeypatch, body)
    with pytest.raises(InputError, match=message):
        build_index(PAPERS, tmp_path / "out", language="en")
    assert not list((tmp_path / "out").rglob("*.html"))


@posix_only
def test_stop_ends_pagefind(tmp_path, monkeypatch):
    pid = tmp_path / "pid"
    stand_in(tmp_path, monkeypatch, f"echo $$ > '{pid}.new'; mv '{pid}.new' '{pid}'; exec sleep 600")
    stop = threading.Event()
    threading.Thread(target=lambda: (wait_for(pid.exists), stop.set())).start()
    with pytest.raises(InputError):
        build_index(PAPERS, tmp_path / "out", language="en", stop=stop)
    assert has_ended(pid)
    assert not list((tmp_path / "out").rglob("*.html"))


@posix_only
def test_pagefind_does_not_outlive_a_killed_build(tmp_path, monkeypatch):
    pid = tmp_path / "pid"
    stand_in(tmp_path, monkeypatch, f"echo $$ > '{pid}.new'; mv '{pid}.new' '{pid}'; exec sleep 600")
    program = """if True:
        from pathlib import Path
        from papershelf.model import Paper
        from papershelf.search import indexing
        from papershelf.text import literal
        indexing.pagefind_binary = lambda: Path("pagefind").absolute()
        indexing.build_index([Paper("p", None, literal("a"), literal("b"))], Path("out"), language="en")
    """
    with subprocess.Popen([sys.executable, "-c", program], cwd=tmp_path) as build:
        wait_for(pid.exists)
        build.kill()
    wait_for(lambda: has_ended(pid))


def test_shards_in_parts_hold_each_paper_and_alias_once_in_the_tables_order():
    catalogue = Catalogue(tuple(PAPERS), {})
    files = {}
    for part in range(3):
        files.update(shard_files(catalogue, lambda paper: f"<li>{paper.id}", lambda _: {}, part, 3))
    tables = {route: unpack(content) for route, content in table_files(catalogue)}
    shards = [unpack(files[f"data/papers/{n}.js"]) for n in range(tables["data/catalogue.js"]["shards"])]

    ids = [paper["id"] for shard in shards for paper in shard["papers"]]
    assert ids == tables["data/ids.js"]["column"]
    assert [PAPERS[rank].id for rank in tables["data/listed.js"]["column"]] == ids
    assert sorted(old for shard in shards for old, _ in shard["aliases"]) == sorted(
        f"old{n}" for n in range(30)
    )
    assert len({file["roster"] for file in [*shards, *tables.values()]}) == 1
