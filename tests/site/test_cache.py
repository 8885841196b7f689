import random
import shutil

import pytest

from papershelf import search, workers
from papershelf.build import build
from papershelf.config import load_config
from papershelf.derive import organise
from papershelf.diagnostics import Report
from support import SEEDS, files_of, write

ABSTRACTS = next(iter(sorted(SEEDS.iterdir()))).read_text("utf-8").strip().split("\n\n")[1:]
TEMPLATE = '{%% extends "papershelf/paper.html" %%}{%% block after %%}%s{%% endblock %%}'


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"seeds/a.txt": "\n\n".join(ABSTRACTS[:12]), "theme/paper.html": TEMPLATE % ""})
    write(tmp_path, {"papershelf.yaml": "templates: theme\ncss: mine.css\n", "mine.css": "a {}"})
    return tmp_path


@pytest.fixture
def work_done(monkeypatch):
    """The costly steps that ran. They still run for real."""
    steps = []

    def watch(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(
            module, name, lambda *given, **named: (steps.append(name), real(*given, **named))[1]
        )

    watch(search, "build_index")
    watch(organise, "organise")
    return steps


def run(output=None):
    """The site's files and the build's messages. Pagefind's own bytes depend on directory order."""
    report = Report()
    build(config := load_config(None, report, output=output), report)
    files = files_of(config.output)
    return {
        name: data for name, data in files.items() if not name.startswith(("pagefind/", "."))
    }, report.messages


def clean_run(project):
    shutil.rmtree(project / "clean", ignore_errors=True)
    return run(project / "clean/site")


def test_an_unchanged_project_rewrites_nothing(project, work_done):
    run()
    before = {path: path.stat().st_mtime_ns for path in (project / "site").rglob("*")}
    work_done.clear()
    run()
    assert {path: path.stat().st_mtime_ns for path in (project / "site").rglob("*")} == before
    assert work_done == []


@pytest.mark.parametrize(
    ("edit", "steps"),
    [
        ({"theme/paper.html": TEMPLATE % "new"}, set()),
        ({"mine.css": "b {}"}, set()),
        ({"papershelf.yaml": "title: New\n"}, set()),
        ({"seeds/a.txt": "\n\n\n".join(ABSTRACTS[:12])}, {"organise"}),
        ({"seeds/a.txt": "\n\n".join(ABSTRACTS[:11])}, {"organise", "build_index"}),
    ],
)
def test_an_edit_repeats_only_the_work_that_depends_on_it(project, work_done, edit, steps):
    before = run()
    work_done.clear()
    write(project, edit)
    assert run() != before
    assert set(work_done) == steps


def test_a_cached_build_equals_a_clean_one_over_random_edits(project):
    chance = random.Random(7)
    edits = [
        lambda n: {"seeds/a.txt": "\n\n".join(chance.sample(ABSTRACTS, 12))},
        lambda n: {"seeds/b.jsonl": f'{{"title": "Kiln {n}", "abstract": "We bound $\\\\myop({n})$."}}\n'},
        lambda n: {"theme/paper.html": TEMPLATE % n},
        lambda n: {"mine.css": f"a {{ order: {n} }}"},
        lambda n: {"papershelf.yaml": f"templates: theme\ncss: mine.css\nmacros: {{myop: x_{n}}}"},
        lambda n: {"papershelf.yaml": f"templates: theme\ncss: mine.css\nbase_url: https://example.org/{n}"},
    ]
    run()
    for number, edit in enumerate(chance.sample(edits * 2, 12)):
        write(project, edit(number))
        assert run() == clean_run(project)


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data.replace(b"e", b"a")]
)
def test_a_damaged_cache_is_ignored(project, work_done, damage):
    expected = run()
    shutil.rmtree(project / "site")
    for path in [
        *project.glob(".papershelf-cache/site/*.json"),
        *project.glob(".papershelf-cache/site/search/*.js"),
    ]:
        path.write_bytes(damage(path.read_bytes()))
    work_done.clear()
    assert run() == expected
    assert set(work_done) == {"organise", "build_index"}


def test_a_damaged_index_file_is_not_published(project):
    run()
    shutil.rmtree(project / "site")
    next(project.glob(".papershelf-cache/site/search/*.js")).write_bytes(b"damaged")
    run()
    assert b"damaged" not in files_of(project / "site").values()


def test_the_cache_of_another_version_is_ignored(project, work_done, monkeypatch):
    run()
    work_done.clear()
    monkeypatch.setattr("papershelf.cache.keys._program", lambda: "another version")
    run()
    assert set(work_done) == {"organise", "build_index"}


def test_several_processes_write_the_same_site_as_one(project, monkeypatch):
    expected = run()
    monkeypatch.setattr(workers, "cores", lambda: 3)
    monkeypatch.setattr(workers, "_SOURCE_BYTES_A_PROCESS", 1)
    assert clean_run(project) == expected
