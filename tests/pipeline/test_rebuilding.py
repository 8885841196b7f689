"""A build that reuses earlier work writes the same bytes as a clean one, and does less."""

import random
import shutil

import pytest

import papershelf
from made_up import prose
from papershelf.commands import build as building
from papershelf.config import load_config
from papershelf.support.diagnostics import Report
from papershelf.support.options import Options
from support import files_of, jsonl, write

CONFIG = """
templates: theme
css: mine.css
fields: {kiln: {card: true, filter: true, pages: true}}
"""
AFTER = '{%% extends "papershelf/paper.html" %%}{%% block after %%}%s{%% endblock %%}'


def record(number, **changes):
    facts = {
        "title": prose(f"title {number}", 5),
        "abstract": prose(number % 7, 30) + " " + prose(number, 30),
    }
    facts |= {"authors": [f"Ada Quast{'abcd'[number % 4]}"], "venue": "ICML", "year": 2020 + number % 3}
    return facts | {"kiln": f"Kiln {number % 3}", "keywords": [f"Glaze {number % 5}"]} | changes


RECORDS = [record(number) for number in range(60)]


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"seeds/a.jsonl": jsonl(RECORDS), "theme/paper.html": AFTER % ""})
    write(tmp_path, {"papershelf.yaml": CONFIG, "mine.css": "a {}"})
    return tmp_path


def built(output="site"):
    result = papershelf.build(output=output)
    return files_of(result.output), result.messages


def built_clean(project):
    """With no cache, but after the same published site, whose addresses a build keeps."""
    shutil.rmtree(project / "clean", ignore_errors=True)
    shutil.copytree(project / "site", project / "clean/site")
    return built("clean/site")


def planned():
    files = []
    building.build(load_config(None, Report()), Report(), Options(preview=files.extend))
    return {file.route: file.digest for file in files}


def test_an_unchanged_project_rewrites_nothing_and_plans_nothing(project):
    built()
    before = {path: path.stat().st_mtime_ns for path in (project / "site").rglob("*")}
    assert planned() == {}
    assert {path: path.stat().st_mtime_ns for path in (project / "site").rglob("*")} == before


def test_a_cached_build_equals_a_clean_one_over_random_edits(project):
    chance = random.Random(7)
    edits = [
        lambda n: {"seeds/a.jsonl": jsonl(chance.sample(RECORDS, 50))},
        lambda n: {"seeds/a.jsonl": jsonl([record(0, kiln=f"New {n}"), *RECORDS[1:]])},
        lambda n: {"seeds/b.jsonl": jsonl([{"title": f"Kiln {n}", "abstract": f"We bound $\\myop({n})$."}])},
        lambda n: {"theme/paper.html": AFTER % n},
        lambda n: {"mine.css": f"a {{ order: {n} }}"},
        lambda n: {"papershelf.yaml": f"{CONFIG}macros: {{myop: x_{n}}}"},
        lambda n: {"papershelf.yaml": f"{CONFIG}base_url: https://example.org/{n}"},
        lambda n: {"papershelf.yaml": CONFIG.replace("card: true", f"label: Oven {n}")},
    ]
    built()
    for number, edit in enumerate(chance.sample(edits, len(edits))):
        write(project, edit(number))
        expected = built_clean(project)
        assert built() == expected


@pytest.mark.parametrize(
    "read",
    [
        "{{ site.paper_count }}",
        "{{ paper.source.line }}",
        "{{ collection.papers|map(attribute='title')|join }}",
    ],
)
def test_a_theme_that_reads_what_ours_do_not_is_kept_up_to_date(project, read):
    write(project, {"theme/paper.html": AFTER % read})
    built()
    write(project, {"seeds/a.jsonl": jsonl([record(99), record(0, title="Renamed"), *RECORDS[1:]])})
    expected = built_clean(project)
    assert built() == expected


def test_an_edit_to_one_fact_leaves_most_pages_unrendered(project):
    before = planned()
    write(project, {"seeds/a.jsonl": jsonl([*RECORDS[:-1], record(59, volume="7")])})
    after = planned()
    changed = {route for route in after if route.endswith(".html") and after[route] != before.get(route)}
    edited = papershelf.load().papers[-1]
    assert edited.route in changed
    assert len(changed) < len([route for route in after if route.endswith(".html")]) / 4


def test_a_style_sheet_renders_no_page_again(project):
    before = planned()
    write(project, {"mine.css": "b {}"})
    assert {route for route, digest in planned().items() if before.get(route) != digest} == {"custom-1.css"}


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data.replace(b"e", b"a")]
)
def test_a_damaged_cache_is_ignored(project, damage):
    expected = built()
    shutil.rmtree(project / "site")
    cached = [path for path in (project / ".papershelf-cache").rglob("*") if path.is_file()]
    assert len(cached) > 2
    for path in cached:
        path.write_bytes(damage(path.read_bytes()))
    assert built() == expected


def test_a_template_that_was_compiled_for_one_language_is_not_used_for_another(project):
    write(project, {"theme/paper.html": AFTER % "{{ 1234.5|number }}", "seeds/a.jsonl": jsonl(RECORDS[:1])})
    for language, number in (("en", b"1,234.5"), ("de", b"1.234,5")):
        [page] = (papershelf.build(language=language).output / "papers").iterdir()
        assert number in page.read_bytes()
