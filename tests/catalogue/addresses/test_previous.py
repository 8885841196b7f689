"""Where the last site's memory comes from, and what happens when it cannot be had."""

import json
import shutil

import pytest

import papershelf
from commands.lookup.loopback import ERROR_PAGE, Clock, Server, serving
from made_up import prose
from papershelf.support import network
from papershelf.support.urls import MEMORY_ROUTE
from release.released import recorded
from support import jsonl, papers_of, write
from support import papershelf as command

PAPER = {"title": "Glaze cracking in slowly cooled kilns", "abstract": prose(1)}
EDITED = {**PAPER, "title": "Glaze cracking in slowly cooled wood kilns"}


@pytest.fixture
def host(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(network, "time", clock)
    with serving(Server(clock)) as running:
        yield running


@pytest.fixture
def published(repository):
    """The id of the paper, and the memory of the site that had it."""
    deploy = repository.deploy([PAPER])
    write(repository.folder, {"seeds/a.jsonl": jsonl([EDITED])})
    return deploy.entries[0].id, deploy.content


def aliases(**settings):
    """The paper's ids that only a memory can give it."""
    return tuple(
        set(papershelf.load(**settings).papers[0].aliases) - set(papershelf.load().papers[0].aliases)
    )


def test_the_output_folder_is_remembered_and_an_unchanged_build_changes_nothing(repository):
    write(repository.folder, {"seeds/a.jsonl": jsonl([PAPER])})
    site = papershelf.build().output
    old, memory = papers_of(site)[0], (site / MEMORY_ROUTE).read_bytes()
    assert not papershelf.build().changed
    shutil.rmtree(".papershelf-cache")
    papershelf.build()
    assert (site / MEMORY_ROUTE).read_bytes() == memory

    write(repository.folder, {"seeds/a.jsonl": jsonl([EDITED])})
    papershelf.build(strict=True)
    assert f"url={papers_of(site)[0]['id']}.html" in (site / old["url"]).read_text("utf-8")


def test_a_build_is_not_up_to_date_once_the_previous_site_has_changed(repository, published):
    write(repository.folder, {"last/.nojekyll": ""})
    site = papershelf.build(previous="last").output
    write(repository.folder, {f"last/{MEMORY_ROUTE}": published[1]})
    assert papershelf.build(previous="last").changed and (site / f"papers/{published[0]}.html").exists()


@pytest.mark.parametrize("path", ["/lab", "/lab/", "/lab/index.html"])
def test_the_memory_is_fetched_after_a_failure(host, published, path):
    host.answer_in_turn((503, ERROR_PAGE), (200, published[1]))
    assert aliases(previous=host.url + path) == (published[0],)
    assert [request.path for request in host.requests] == [f"/lab/{MEMORY_ROUTE}"] * 2


def test_a_first_deploy_finds_nothing(host, published):
    assert aliases(previous=host.url) == ()
    assert [request.path for request in host.requests] == [f"/{MEMORY_ROUTE}", "/papers.json"]


@pytest.mark.parametrize(
    ("reply", "fault"),
    [((500, ""), "answered 500"), ((403, ""), "answered 403"), ((200, "{"), "damaged")],
)
def test_any_other_answer_stops_the_build(host, published, reply, fault):
    host.answer_in_turn(reply)
    with pytest.raises(papershelf.BuildError, match=f"{MEMORY_ROUTE}: .*{fault}"):
        papershelf.build(previous=host.url)


def test_a_site_behind_a_login_is_told_a_way_that_works(host, published, repository):
    host.answer_in_turn((302, "", {"Location": f"{host.url}/login"}), (200, "<!doctype html><title>Sign in"))
    with pytest.raises(papershelf.BuildError, match=f"behind a login.*{MEMORY_ROUTE}.*--previous FOLDER"):
        papershelf.build(previous=host.url)
    write(repository.folder, {f"kept/{MEMORY_ROUTE}": published[1]})
    assert aliases(previous="kept") == (published[0],)


@pytest.mark.parametrize(
    "theirs", ['[{"UID": "1"}]', '{"format": 7, "papers": []}', '{"papers": [{"id": 1}]}']
)
def test_another_tools_papers_json_means_a_first_deploy(host, published, theirs):
    host.answer_in_turn((404, ""), (200, theirs))
    assert aliases(previous=host.url) == ()


def test_a_released_site_is_known_by_its_papers_json(repository):
    released = recorded()["papers"]
    write(repository.folder, {"last/papers.json": json.dumps({"format": 1, "papers": released})})
    records = [
        {key: paper[key] for key in ("title", "abstract", "authors", "year", "venue")}
        | {"doi": f"10.1000/new{n}"}
        for n, paper in enumerate(released)
    ]
    repository.build(records, previous=str(repository.folder / "last"))
    for old, new in zip(released, papers_of(repository.site), strict=True):
        assert f"url={new['id']}.html" in (repository.site / old["url"]).read_text("utf-8"), old["title"]
    assert (repository.site / "topics/glazes.html").exists()


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("", "damaged"),
        ('{"format":1,"records":{"0123456789ab":{"marks":{"tit', "damaged"),
        ('{"format":1,"leads":{"../../x":"0123456789ab"}}', "damaged"),
        ('{"format":1,"pages":{"../x.html":["X"]}}', "damaged"),
        ('{"format":0}', "damaged"),
        ('{"format":1,"x":' + "[" * 100_000, "damaged"),
        ('{"format":2,"records":[]}', "a newer papershelf wrote this"),
    ],
    ids=lambda value: value[:30],
)
def test_a_damaged_memory_is_refused(repository, published, content, fault):
    write(repository.folder, {f"last/{MEMORY_ROUTE}": content})
    with pytest.raises(papershelf.BuildError, match=f"last/{MEMORY_ROUTE}: .*{fault}"):
        aliases(previous="last")


def test_ids_that_lead_in_a_circle_lead_nowhere(repository, published):
    write(
        repository.folder,
        {
            f"last/{MEMORY_ROUTE}": json.dumps(
                {"format": 1, "leads": {"a" * 12: "b" * 12, "b" * 12: "a" * 12}}
            )
        },
    )
    assert aliases(previous="last") == ()


def test_an_oversize_memory_and_a_missing_folder_are_refused(repository, published):
    with pytest.raises(papershelf.BuildError, match="last: the previous site is not a folder"):
        aliases(previous="last")
    write(repository.folder, {f"last/{MEMORY_ROUTE}": ""})
    with (repository.folder / "last" / MEMORY_ROUTE).open("wb") as file:
        file.truncate(200_000_001)
    with pytest.raises(papershelf.BuildError, match="over the limit of 200,000,000 bytes"):
        aliases(previous="last")


def test_a_lost_address_is_shown_among_any_number_of_messages(repository, published):
    others = [{"title": prose(number, 6)} for number in range(2, 32)]
    write(repository.folder, {f"last/{MEMORY_ROUTE}": published[1], "seeds/a.jsonl": jsonl(others * 2)})
    assert (
        f"papers/{published[0]}.html" in command("build", "--previous", "last", cwd=repository.folder).stderr
    )
