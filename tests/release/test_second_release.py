"""What was written against the second release, and what it stored, keeps working."""

import pytest

from markup import Document
from release.released import probes
from release.second_release import copy_project, recorded, unpack_site, upgraded
from support import files_of, papers_of, papershelf

# Addresses that were live in the first deploy, or that the curator named, and where they lead now.
FORMER = {
    "papers/b5655882885d.html": "papers/9e1da454d667.html",
    "papers/3f2a9c41d07e.html": "papers/9aef0ce3164e.html",
    "topics/fieldwork.html": "topics/field-work.html",
    "by/method/gas-kiln.html": "by/method/gas-firing.html",
    "where.html": "venue.html",
}


@pytest.fixture
def site(tmp_path_factory):
    return upgraded(tmp_path_factory.getbasetemp())


def destination(site, route):
    page = site / route
    target = Document(page).one("meta", **{"http-equiv": "refresh"})["content"].partition("url=")[2]
    return (page.parent / target).resolve().relative_to(site.resolve()).as_posix()


def test_papers_keep_their_ids_and_facts_the_added_and_filled_ones_too(site):
    papers = papers_of(site)
    assert [paper["id"] for paper in papers] == [paper["id"] for paper in recorded()["papers"]]
    for paper, released in zip(papers, recorded()["papers"], strict=True):
        facts = released.keys() - {"related", "tags"}
        assert {key: paper[key] for key in facts} == {key: released[key] for key in facts}


def test_the_curators_tags_and_vocabulary_apply(site):
    tags = {paper["id"]: paper["tags"] for paper in papers_of(site)}
    assert tags["098fc7bbe92f"] == ["Weaving", "Field work"]
    assert "Glazes" in tags["d56997d728d4"] and "Glazes" in tags["9e1da454d667"]


def test_every_page_is_there_and_the_theme_gets_the_same_values(site):
    for route, released in recorded()["pages"].items():
        # A corrected fault: a number of four digits, which may be a year, is no longer grouped.
        released = [line.replace("'1,204'", "'1204'") for line in released]
        printed = probes(site / route)
        assert [line for line in released if line not in printed] == [], route


def test_the_plugins_files_and_the_curators_own_are_published(site):
    files = files_of(site)
    titles = [f"{paper['id']} {paper['title']}" for paper in recorded()["papers"]]
    assert files["titles.txt"].decode().splitlines() == titles
    assert set(files["fields.txt"].split()) == {b"kiln", b"method"}
    assert {"pdf/shrinkage.pdf", "embed/quast.js", "highlights/orals.html", "plan.html"} <= files.keys()
    assert Document(site / "trends.html").one("h1").text == "What we noticed"
    assert "Why kilns matter" in Document(site / "schedule.html").one("main").text


def test_the_rejected_paper_the_hidden_one_and_a_private_column_stay_out(site):
    for words in (b"russet", b"quartz", b"sharp remark"):
        assert [route for route, content in files_of(site).items() if words in content.lower()] == []


def test_former_addresses_lead_on_after_a_build_in_place(site):
    assert {route: destination(site, route) for route in FORMER} == FORMER


def test_the_released_memory_serves_a_build_elsewhere_and_the_manifest_one_in_place(site, tmp_path):
    project = copy_project(tmp_path / "project")
    papershelf("build", "--strict", "--previous", unpack_site(tmp_path), cwd=project)
    assert {route: destination(project / "site", route) for route in FORMER} == FORMER

    in_place, fresh = files_of(site), files_of(project / "site")
    assert in_place.pop("notes.txt") == b"mine"
    assert in_place.keys() == fresh.keys(), "the release's files are removed once they are not needed"
