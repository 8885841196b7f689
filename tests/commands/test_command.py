import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import build_site, files_of, jsonl, papers_of, papershelf, write

PAPER = {"title": "Kiln notes", "abstract": "We study how kilns cool.", "authors": ["Ada Quast"]}
BROKEN_FORMULA = {"title": "Glaze", "abstract": "We bound $\\frac{1}{$ for glazes."}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("built"), [PAPER]).parent


@pytest.mark.parametrize(
    "content", [None, b"", b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 8], ids=["missing", "empty", "binary"]
)
def test_bad_input_is_named_and_the_previous_site_stays(built, tmp_path, content):
    project = shutil.copytree(built, tmp_path / "project")
    before = files_of(project / "site")
    if content is not None:
        write(project, {"bad.txt": content})
    assert papershelf("build", "seeds", "bad.txt", cwd=project, expect=1).stderr.startswith("bad.txt: ")
    assert files_of(project / "site") == before


def test_a_folder_with_no_seeds_says_how_to_start(tmp_path):
    assert "papershelf init" in papershelf("build", cwd=tmp_path, expect=1).stderr
    assert list(tmp_path.iterdir()) == []


def test_wrong_usage_exits_with_2(tmp_path):
    assert "--output" in papershelf("build", "--outptu", "x", cwd=tmp_path, expect=2).stderr


def test_the_summary_counts_and_gives_the_address(tmp_path):
    write(tmp_path, {"a.jsonl": jsonl([PAPER, PAPER])})
    result = papershelf("build", "a.jsonl", "-o", "out", "--verbose", cwd=tmp_path)
    assert "Built 1 paper in out" in result.stdout
    assert "2 records read from 1 file, 1 merged" in result.stdout
    assert result.stdout.endswith(f"Open {(tmp_path / 'out/index.html').as_uri()}\n")
    assert " s  Writing pages" in result.stderr


def test_a_warning_fails_only_a_strict_build_and_is_repeated_from_the_cache(tmp_path):
    write(tmp_path, {"seeds/a.jsonl": jsonl([PAPER, BROKEN_FORMULA])})
    assert "seeds/a.jsonl:2: " in papershelf("build", "--strict", cwd=tmp_path, expect=1).stderr
    assert not (tmp_path / "site/index.html").exists()
    first = papershelf("build", cwd=tmp_path)
    again = papershelf("build", cwd=tmp_path, env={"GITHUB_ACTIONS": "true"})
    assert again.stderr == first.stderr
    assert "::warning file=seeds/a.jsonl,line=2::" in again.stdout
    assert "Up to date" in again.stdout
    papershelf("build", "--strict", cwd=tmp_path, expect=1)


def test_check_reports_each_file_and_writes_nothing(tmp_path):
    rows = "Title,Reviewer,Decision\nKiln notes,Mo,Accept\nGlazes that fail,Mo,Reject\n"
    write(tmp_path, {"a.csv": rows})
    shown = papershelf("check", "a.csv", cwd=tmp_path).stdout
    assert "a.csv: CSV" in shown
    assert "2 records read, 0 merged, 1 left out" in shown
    assert "columns ignored: Reviewer" in shown
    assert [path.name for path in tmp_path.iterdir()] == ["a.csv"]


def test_a_source_outside_the_project_does_not_publish_its_path(tmp_path):
    write(tmp_path, {"private-home/a.jsonl": jsonl([PAPER]), "project/.keep": ""})
    papershelf("build", tmp_path / "private-home/a.jsonl", cwd=tmp_path / "project")
    site = tmp_path / "project/site"
    assert papers_of(site)[0]["source"] == {"file": "a.jsonl", "line": 1}
    assert [name for name, content in files_of(site).items() if b"private-home" in content] == []


def test_a_source_is_named_from_the_config_wherever_the_build_runs(tmp_path):
    write(tmp_path, {"home/lab/papershelf.yaml": "", "home/lab/seeds/a.jsonl": jsonl([PAPER])})
    papershelf("build", "--config", "home/lab/papershelf.yaml", cwd=tmp_path)
    assert papers_of(tmp_path / "home/lab/site")[0]["source"]["file"] == "seeds/a.jsonl"


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "papershelf", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "click" in loaded
    assert not loaded & {"numpy", "scipy", "jinja2", "markdown", "yaml", "bibtexparser", "openpyxl"}


def test_hiding_every_paper_is_an_error(tmp_path):
    curation = "- starts: Kiln notes\n  hide: true\n"
    write(tmp_path, {"seeds/a.jsonl": jsonl([PAPER]), "curation.yaml": curation})
    assert "curation.yaml: every paper is hidden" in papershelf("build", cwd=tmp_path, expect=1).stderr


def test_a_path_that_cannot_be_followed_is_named(tmp_path):
    assert "check the path" in papershelf("check", "x" * 300, cwd=tmp_path, expect=1).stderr
    try:
        (tmp_path / "loop").symlink_to("loop")
    except OSError:
        pytest.skip("this account may not make links")
    assert papershelf("build", "loop", cwd=tmp_path, expect=1).stderr.startswith("loop: cannot be read")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses the colon sooner")
def test_a_web_address_as_a_source_says_to_download_it(tmp_path):
    assert "download it" in papershelf("check", "https://example.org/a.bib", cwd=tmp_path, expect=1).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow only Unicode names")
def test_a_file_name_in_an_old_encoding_builds(tmp_path):
    write(tmp_path, {"seeds/r\udce9sum\udce9s.jsonl": jsonl([PAPER])})
    papershelf("build", cwd=tmp_path)
    assert papers_of(tmp_path / "site")[0]["source"]["file"] == "seeds/r?sum?s.jsonl"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdin")
def test_a_piped_source_is_never_taken_for_unchanged(tmp_path):
    for title in ("Kiln notes", "Glaze maps"):
        command = [sys.executable, "-m", "papershelf", "build", "/dev/stdin"]
        subprocess.run(command, cwd=tmp_path, input=jsonl([{"title": title}]).encode(), check=True)
        assert papers_of(tmp_path / "site")[0]["title"] == title


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no /dev/full")
def test_output_that_cannot_be_written_is_a_message(built):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "papershelf", "check"]
        result = subprocess.run(command, cwd=built, stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.stderr.startswith("standard output: cannot be written")
    assert (result.returncode, result.stderr.count("\n")) == (1, 2)


def test_many_merges_hide_no_other_note(tmp_path):
    papers = [{"title": f"Glaze cracking in kiln number {n}", "authors": ["Ada Quast"]} for n in range(40)]
    write(tmp_path, {"seeds/a.jsonl": jsonl(papers * 2), "curation.yaml": "people:\n  - name: Mieke Oolen\n"})
    said = papershelf("build", cwd=tmp_path).stderr
    assert "no paper has the author Mieke Oolen" in said and "40 notes of the kind “merged with" in said
    assert "a.jsonl" not in said


def test_a_build_groups_warnings_of_one_kind_and_check_shows_them_all(tmp_path):
    papers = [{"title": f"Kiln {name}", "abstract": f"We bound $\\my{name}(x)$."} for name in "abcdefg"]
    write(tmp_path, {"seeds/a.jsonl": jsonl([*papers, BROKEN_FORMULA])})
    said = papershelf("build", cwd=tmp_path).stderr
    assert (said.count("\\my"), said.count("seeds/a.jsonl:8: ")) == (3, 1)
    assert "and 4 more warnings of the kind" in said
    assert papershelf("check", cwd=tmp_path).stderr.count("\\my") == 7
