"""What was written against version 0.1.0 keeps working: config, curation, themes and the output folder."""

import json
import tarfile

import pytest

from markup import Document
from release.released import HERE, OUTPUT, built, copy_project, probes, recorded
from support import files_of, papers_of, papershelf

_NOW_A_COLLECTION = {
    "collections: [[": "collections: [['collections/abstracts.html', ",
    "listed: ['',": "listed: ['Abstracts',",
    "collection: None": "collection: ['Abstracts', 'collections/abstracts.html', 3]",
}


@pytest.fixture
def site(tmp_path_factory):
    return built(tmp_path_factory.getbasetemp())


def test_papers_keep_their_ids_and_facts(site):
    papers = papers_of(site)
    assert [paper["id"] for paper in papers] == [paper["id"] for paper in recorded()["papers"]]
    for paper, released in zip(papers, recorded()["papers"], strict=True):
        derived = {"related", "title"} if released["title_derived"] else {"related"}
        assert derived <= paper.keys()
        assert {key: paper[key] for key in released.keys() - derived} == {
            key: released[key] for key in released.keys() - derived
        }


def test_every_page_is_there_and_its_template_gets_the_same_values(site):
    headlines = [paper["url"] for paper in recorded()["papers"] if paper["title_derived"]]
    bare = [paper["url"] for paper in papers_of(site) if paper["source"]["file"].endswith("abstracts.txt")]
    leads = json.loads((site / "papershelf-addresses.json").read_bytes())["leads"]
    for route, released in recorded()["pages"].items():
        if route.startswith("papers/") and not released:
            # A redirect from an address that was never live. The 404 page looks those up.
            assert route.removeprefix("papers/").removesuffix(".html") in leads
            continue
        # Related papers and headlines are derived, and may improve.
        free = ("related:", "neighbours: [T", *(("paper:", "title:", "page:") if route in headlines else ()))
        if route == "404.html":
            # A corrected fault: with the host in its root, the page had no styles on any other origin.
            released = [line.replace("https://example.org/crafts/", "/crafts/") for line in released]
        # A file of bare abstracts beside other sources is now a collection too.
        if route in bare or route == "collections/index.html":
            for old, new in _NOW_A_COLLECTION.items():
                released = [line.replace(old, new) for line in released]
        printed = probes(site / route)
        assert [line for line in released if line not in printed and not line.startswith(free)] == [], route


def test_the_configs_files_are_published_and_the_hidden_paper_is_not(site):
    files = files_of(site)
    assert {"pdf/kiln.pdf", "assets/probe.css", "assets/logo.svg", "sitemap.xml", "feed.xml"} <= files.keys()
    styles = b"".join(files[link["href"]] for link in Document(site / "index.html").all(data_custom=True))
    assert b"#1f5fa8" in styles and b"Palatino" in styles
    assert [route for route, content in files.items() if b"tenmoku" in content.lower()] == []


def test_a_released_output_folder_is_rebuilt_in_place(site, tmp_path):
    project = copy_project(tmp_path / "project")
    with tarfile.open(HERE / "output.tar.xz") as archive:
        archive.extractall(project, filter="data")
    output = project / OUTPUT
    (output / "notes.txt").write_text("mine")
    assert json.loads((output / ".papershelf-manifest.json").read_text())["format"] == 1

    papershelf("build", "--strict", cwd=project)

    rebuilt, clean = files_of(output), files_of(site)
    assert rebuilt.pop("notes.txt") == b"mine"
    assert rebuilt.keys() == clean.keys(), "the release's files are removed once they are not needed"
    assert [route for route in clean if route.endswith(".html") and rebuilt[route] != clean[route]] == []
    assert not list(project.glob(".papershelf-cache/*/kept/*")), "no file of the release passes for edited"


def test_the_released_commands_and_options_are_accepted(tmp_path):
    project = copy_project(tmp_path / "project")
    options = ("--config", "project/papershelf.yaml", "--metadata", "project/titles.bib", "--strict")
    assert "papers.bib" in papershelf("check", *options, cwd=tmp_path).stdout

    before = (project / "corrections.yaml").read_text("utf-8")
    papershelf("match", "project/titles.bib", "--config", "project/papershelf.yaml", cwd=tmp_path)
    after = (project / "corrections.yaml").read_text("utf-8")
    assert after.startswith(before) and "Which Thread Lets a Book Lie Flat?" in after

    more = ("-o", "elsewhere", "--base-url", "https://example.org/other/", "--zip", "--verbose")
    papershelf("build", *options, *more, cwd=tmp_path)
    assert "https://example.org/other/index.html" in (tmp_path / "elsewhere/sitemap.xml").read_text("utf-8")
    assert (tmp_path / "elsewhere.zip").is_file()
