"""What the pipeline keeps of the analysis and the search index never shows in the site."""

import os
import shutil
import subprocess
import sys

import pytest

import papershelf
from analyse.made_up_papers import ELSEWHERE, LEARNING, papers_on
from papershelf import pipeline
from papershelf.commands.build import build
from papershelf.config import load_config
from papershelf.support.diagnostics import Report
from papershelf.support.options import Options
from support import files_of, jsonl, write

PAPERS = [
    {"title": f"Study {number} of {each.id}", "abstract": each.abstract}
    for number, each in enumerate(papers_on(LEARNING | ELSEWHERE, 3))
]
NEW = {"title": "Kilns", "abstract": r"We propose \kiln for heart failure.", "keywords": ["Clay"]}


def test_cached_equals_clean_after_each_kind_of_change(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = [
        {"papers.jsonl": jsonl([*PAPERS, NEW])},
        {"curation.yaml": "- {starts: Kilns, tags: [Mine], note: See it.}"},
        {"papershelf.yaml": "macros: {kiln: KilnQ}"},
        {"vocabulary.yaml": "areas: {Fossils: [Trilobites]}"},
        {"papers.jsonl": jsonl([*PAPERS, NEW | {"abstract": "Robots grasp KILNS in Zürich."}])},
    ]
    before = None
    for files in steps:
        write(tmp_path, files)
        cached = files_of(papershelf.build("papers.jsonl", "site").output)
        shutil.rmtree(".papershelf-cache")
        assert cached == files_of(papershelf.build("papers.jsonl", "site").output) != before
        before = cached


def test_a_cached_warning_is_given_again_at_the_papers_new_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    broken = {"title": "Broken", "abstract": r"We use $\nosuchmacro{x}$."}
    for line in (1, 3):
        write(tmp_path, {"papers.jsonl": jsonl([*PAPERS[: line - 1], broken])})
        messages = papershelf.build(tmp_path / "papers.jsonl", tmp_path / "site").messages
        assert [message.location.line for message in messages] == [line]


@pytest.mark.skipif(os.name != "posix", reason="the stand-in for Pagefind is a shell script")
def test_the_same_text_needs_neither_numpy_nor_pagefind_again(tmp_path):
    def loads_numpy(title):
        script = f"import sys, papershelf; papershelf.build(title={title!r}); print('numpy' in sys.modules)"
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True) == "True\n"

    write(tmp_path, {"seeds/papers.jsonl": jsonl(PAPERS)})
    assert loads_numpy("First")
    write(tmp_path, {"pagefind_bin.py": "def get_executable(): return '/bin/false'"})
    assert not loads_numpy("Second")


def test_papers_shared_with_a_second_process_keep_their_own_text_and_the_macros(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    papers = [
        {"title": f"Kiln {n}", "abstract": rf"We fire \kiln number {n}.", "x": "x" * 1500}
        for n in range(1001)
    ]
    write(tmp_path, {"papers.jsonl": jsonl(papers)})
    loaded = papershelf.load(tmp_path / "papers.jsonl", macros={"kiln": "KilnQ"}).papers
    assert [(paper.title.text, paper.key_sentence) for paper in loaded] == [
        (f"Kiln {n}", f"We fire KilnQ number {n}.") for n in range(1001)
    ]


def test_a_preview_shows_an_edit_before_the_papers_are_compared_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"seeds/papers.jsonl": jsonl([*PAPERS, NEW])})
    route = papershelf.load().papers[-1].route
    papershelf.build()
    write(
        tmp_path, {"seeds/papers.jsonl": jsonl([*PAPERS, NEW | {"abstract": "Edited.", "keywords": ["Ash"]}])}
    )
    monkeypatch.setattr(pipeline, "WORTH_A_PROCESS", 2)
    shown = []
    options = Options(preview=lambda files: shown.extend(f.render() for f in files if f.route == route))
    build(load_config(None, Report()), Report(), options)
    early, final = shown
    assert b"Edited." in early and early != final
    assert final == (tmp_path / "site" / route).read_bytes()
