"""The public API and plugins, through the manual's own examples."""

import gc
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import threading
import time

import pytest

import papershelf
from markup import Document
from support import REPOSITORY, jsonl, papers_of, write
from support import papershelf as command

MANUAL = (REPOSITORY / "docs/python.md").read_text("utf-8")
EXAMPLES = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL))
BIB = (
    "@article{a, title={Slow kilns}, author={Quast, Ada}, year=2024, oven={Anagama}, abstract={Kilns cool.}}"
)


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"papers.bib": BIB})
    return tmp_path


def test_the_manuals_script_runs_with_no_main_guard(project):
    write(project, {"report.py": EXAMPLES["report.py"]})
    ran = subprocess.run([sys.executable, "report.py"], capture_output=True, text=True, check=True)
    assert re.fullmatch(r"Slow kilns 2024 \[.*\]\n1 papers in site\n", ran.stdout)
    assert ran.stderr == ""
    assert Document(project / "site/index.html").one("h1").text == "Kiln papers"


def test_the_manuals_plugins_add_a_format_a_field_a_derived_field_and_a_file(project):
    write(
        project, EXAMPLES | {"seeds/a.bib": BIB, "seeds/b.colons": "Glaze maps::Marín, Zoë::We map it.\nodd"}
    )
    assert "seeds/b.colons:2: expected title::" in command("build", cwd=project).stderr
    kilns, glazes = papers_of(project / "site")
    assert (kilns["fields"], glazes["fields"]) == ({"kiln": "Anagama", "words": 2}, {"words": 3})
    assert glazes["authors"] == ["Zoë Marín"]
    assert Document(project / "site/by/kiln/anagama.html").paper_ids == [kilns["id"]]
    assert "derived" in Document(project / "site" / kilns["url"]).one(data_field="words").text
    assert (project / "site/titles.txt").read_text("utf-8") == "Slow kilns\nGlaze maps\n"


def test_an_edit_to_a_plugin_is_seen_by_a_warm_build_in_the_same_process(project):
    for factor in (2, 3):
        write(project, {"word_count.py": EXAMPLES["word_count.py"].replace("return ", f"return {factor} * ")})
        papershelf.build("papers.bib", plugins=["word_count"])
        assert papers_of(project / "site")[0]["fields"] == {"words": 2 * factor}


def test_a_plugin_object_is_never_taken_for_unchanged(project):
    for text in ("one", "two"):
        plugin = papershelf.Plugin(files=lambda _, text=text: [papershelf.File("a.txt", "", text.encode)])
        papershelf.build("papers.bib", plugins=[plugin])
        assert (project / "site/a.txt").read_text() == text


def test_a_plugins_file_is_rendered_only_when_its_digest_changes(project):
    plugin = """
from papershelf import File, Plugin
def render():
    with open("rendered.log", "a") as log:
        log.write("x")
    return b"content"
plugin = Plugin(files=lambda catalogue: [File("a.txt", str(len(catalogue.papers)), render)])
"""
    write(project, {"logged.py": plugin})
    for titles, renders in ((["Kilns"], "x"), (["Glazes"], "x"), (["Glazes", "Clay"], "xx")):
        write(project, {"a.jsonl": jsonl({"title": title} for title in titles)})
        papershelf.build("a.jsonl", plugins=["logged"])
        assert (project / "rendered.log").read_text() == renders


@pytest.mark.parametrize("place", ["lib/shelf_extra", "shelf_extra"], ids=["installed", "beside the config"])
def test_a_plugin_can_be_a_package(project, place):
    write(
        project,
        {"papershelf.yaml": "plugins: shelf_extra", f"{place}/__init__.py": "from .more import plugin"},
    )
    for name in ("first", "the second"):
        write(project, {f"{place}/more.py": EXAMPLES["titles_file.py"].replace("titles.txt", name)})
        path = os.pathsep.join([str(project / "lib"), *sys.path])
        command("build", "papers.bib", cwd=project, env={"PYTHONPATH": path})
        assert (project / "site" / name).read_text() == "Slow kilns\n"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (None, r'papershelf.yaml:1: plugins: there is no module "mine"'),
        ("x = 1", r"mine.py: it defines no plugin"),
        ("\ndef broken(:", r"mine.py:2: SyntaxError"),
        ("\n\nimport no_such_library", r"mine.py:3: ModuleNotFoundError"),
        ("from papershelf import *\nplugin = Plugin(files=lambda c: 1 / 0)", r"mine.py:2: ZeroDivisionError"),
        (
            "from papershelf import *\nplugin = Plugin(files=lambda c: [File.of('index.html', '')])",
            r"index.html: ",
        ),
        ("from papershelf import *\nplugin = Plugin(files=lambda c: [File.of('../out', '')])", r"\.\./out: "),
    ],
)
def test_a_fault_in_a_plugin_is_named(project, code, message):
    write(project, {"papershelf.yaml": "plugins: [mine]"} | ({"mine.py": code} if code else {}))
    with pytest.raises(papershelf.BuildError, match=f"^{message}"):
        papershelf.build("papers.bib")
    assert not (project / "site/index.html").exists()


def test_load_writes_nothing_and_takes_settings_as_arguments(project, capfd):
    [paper] = papershelf.load(["papers.bib"], fields={"oven": {"type": "list"}}).papers
    assert (paper.title.text, paper.fields["oven"]) == ("Slow kilns", ("Anagama",))
    assert [path.name for path in project.iterdir()] == ["papers.bib"]
    assert capfd.readouterr() == ("", "")


def test_a_fault_is_an_exception_that_holds_every_message(project):
    with pytest.raises(papershelf.BuildError) as raised:
        papershelf.load(["gone.bib", "papers.bib", "lost.ris"])
    assert [message.location.file for message in raised.value.messages] == ["gone.bib", "lost.ris"]
    with pytest.raises(papershelf.BuildError, match='did you mean "title"'):
        papershelf.build("papers.bib", titel="x")


def test_a_build_leaves_the_calling_process_as_it_was(project):
    def state():
        handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
        settings = (gc.isenabled(), gc.get_threshold(), sys.getswitchinterval(), sys.getrecursionlimit())
        return handlers, settings, dict(os.environ), list(sys.path), threading.active_count(), project.cwd()

    children = []

    def start_a_child(catalogue):
        children.append(multiprocessing.get_context("spawn").Process(target=time.sleep, args=(60,)))
        children[0].start()
        return []

    before = state()
    papershelf.build("papers.bib", plugins=[papershelf.Plugin(files=start_a_child)])
    alive = children[0].is_alive()
    children[0].kill()
    assert alive
    assert state() == before


def test_builds_can_run_in_threads(project):
    threads = [threading.Thread(target=papershelf.build, args=("papers.bib", name)) for name in ("a", "b")]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert papers_of(project / "a") == papers_of(project / "b") != []


def test_every_public_name_exists_and_is_in_the_manual():
    for name in papershelf.__all__:
        assert getattr(papershelf, name).__name__ == name
        assert re.search(rf"`(papershelf\.)?{name}\b", MANUAL), name
