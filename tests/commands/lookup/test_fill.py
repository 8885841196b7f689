import json
from pathlib import Path

import pytest

from commands.lookup.commands import add, entries, fill, interrupting_at, records, requests_to
from commands.lookup.invented_services import abstract, csl, title
from papershelf import load
from support import jsonl, papershelf, write

FILLED = Path("papershelf-filled.yaml")

pytestmark = pytest.mark.usefixtures("services")


def catalogue(*papers):
    write(Path(), {"seeds/papers.jsonl": jsonl(papers)})


def test_a_list_of_links_gains_its_facts_and_keeps_its_addresses(server):
    links = {
        "2401.00001": "https://arxiv.org/abs/2401.00001",
        "2401.00002": "https://huggingface.co/papers/2401.00002",
        "10.5555/bare": "https://doi.org/10.5555/bare",
        "10.1038/s1-2": "https://www.nature.com/articles/s1-2",
        "23000001": "https://pubmed.ncbi.nlm.nih.gov/23000001/",
    }
    catalogue(*({"title": title(name), "url": url} for name, url in links.items()))
    ids = [entry.id for entry in entries()]
    filled, messages = fill()
    assert (filled.completed, filled.abstracts, filled.without_abstract, messages) == (5, 5, 0, "")
    assert [entry.id for entry in entries()] == ids
    for record, name in zip(records(), links, strict=True):
        assert f"We fire glaze {name} at" in record.abstract
        assert record.authors
        assert record.publication.year
    before, asked = FILLED.read_bytes(), len(server.requests)
    assert fill()[0].completed == 0
    assert (FILLED.read_bytes(), len(server.requests)) == (before, asked)


def test_the_command_takes_its_sources_as_a_build_does(tmp_path):
    write(tmp_path, {"list.csv": f"title,arxiv\n{title('a')},2401.00001\n"})
    result = papershelf("fill", "list.csv", cwd=tmp_path)
    assert "Filled in 1 of 1 paper in papershelf-filled.yaml (1 new abstract, 0 still" in result.stdout
    assert load("list.csv", strict=True).papers[0].abstract.text.startswith("We fire glaze")


def test_what_a_source_says_wins_and_a_new_doi_moves_nothing(services):
    services.published_as["2401.00001"] = "10.5555/later"
    catalogue({"title": "Glaze", "arxiv": "2401.00001", "venue": "Kiln Days", "year": 2025})
    (before,) = entries()
    fill()
    (after,) = entries()
    assert (after.id, after.record.title, after.record.abstract) == (
        before.id,
        "Glaze",
        abstract("2401.00001"),
    )
    assert after.record.publication[:4] == ("", "Kiln Days", 2025, None)
    assert after.record.publication.doi == "10.5555/later"


def test_a_bare_abstract_gains_its_title():
    catalogue({"abstract": abstract("2401.00001"), "arxiv": "2401.00001"})
    assert fill()[1] == ""
    assert records()[0].title == title("2401.00001")


def test_two_papers_are_not_merged_by_what_is_found(services):
    services.published_as["2401.00001"] = "10.5555/a"
    catalogue({"title": "Glaze schedules", "arxiv": "2401.00001"}, {"title": title("a"), "doi": "10.5555/a"})
    ids = [entry.id for entry in entries()]
    assert fill()[0].abstracts == 2
    assert [entry.id for entry in entries()] == ids


def test_another_version_of_a_paper_keeps_its_page_and_gains_nothing():
    paper = {"title": title("of wood kilns"), "authors": ["Ada Okafor"], "year": 2021}
    catalogue(paper | {"venue": "Kiln Workshop"}, paper | {"venue": "Journal of Kilns", "doi": "10.5555/a"})
    ids = [entry.id for entry in entries()]
    fill()
    assert [(entry.id, bool(entry.record.abstract)) for entry in entries()] == [
        (ids[0], False),
        (ids[1], True),
    ]


def test_a_link_that_two_papers_have_fills_only_the_one_that_it_is_of():
    link = "https://huggingface.co/papers/2401.00001"
    catalogue({"title": "Sonnets about mountain weather", "url": link}, {"title": "Glaze", "url": link})
    fill()
    assert [record.abstract for record in records()] == ["", abstract("2401.00001")]


def test_what_was_filled_stays_with_a_paper_that_is_retitled():
    catalogue({"title": title("a"), "url": "https://arxiv.org/abs/2401.00001"})
    fill()
    catalogue({"title": "Our own words for it", "url": "https://arxiv.org/pdf/2401.00001v2"})
    assert records()[0].abstract == abstract("2401.00001")


def test_each_paper_that_cannot_be_filled_is_named():
    catalogue(
        {"title": "Sonnets about mountain weather", "arxiv": "2401.00001"},
        {"title": "Lost", "doi": "10.5555/404"},
        {"title": "Unlinked"},
        {"title": title("b"), "doi": "10.5555/bare-none"},
    )
    filled, messages = fill()
    assert (filled.completed, filled.without_abstract) == (1, 4)
    assert (
        f'warning seeds/papers.jsonl:1: arXiv 2401.00001 is "{title("2401.00001")}", which is unlike'
        in messages
    )
    assert 'warning seeds/papers.jsonl:2: DOI 10.5555/404 of "Lost" was not found' in messages
    assert 'seeds/papers.jsonl:3: "Unlinked" has no DOI, arXiv id or PMID' in messages
    assert "seeds/papers.jsonl:4: no abstract was found" in messages
    assert len(messages.splitlines()) == 4
    assert not records()[0].authors


def test_complete_and_hidden_papers_are_not_looked_up(server):
    whole = {"title": "A", "abstract": "B.", "authors": ["Ada Okafor"], "year": 2020, "arxiv": "2401.00001"}
    catalogue(whole, {"title": "A hidden paper", "arxiv": "2401.00002"})
    write(Path(), {"curation.yaml": f"papers:\n  - id: '{entries()[1].id}'\n    hide: true\n"})
    assert fill()[1] == ""
    assert (server.requests, FILLED.exists()) == ([], False)


@pytest.mark.parametrize("first", ["add", "fill"])
def test_an_abstract_that_the_daily_limit_kept_back_comes_with_the_next_run(server, services, first):
    services.replies["api.openalex.org"] = [
        (429, "", {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": 9000})
    ]
    if first == "add":
        add("10.5555/bare")
    else:
        catalogue({"title": title("a"), "doi": "10.5555/bare"})
        fill()
    assert fill()[0].abstracts == 1
    assert (records()[0].abstract, records()[0].publication.year) == (abstract("10.5555/bare"), 2021)
    assert len(requests_to(server, "doi.org")) == 1


def test_an_interrupted_run_goes_on_where_it_stopped(server):
    catalogue(*({"title": title(n), "doi": f"10.5555/{n}"} for n in range(4)))
    with pytest.raises(KeyboardInterrupt):
        fill(interrupting_at("Looking up 3"))
    assert fill()[0].completed == 2
    assert all(record.abstract for record in records())
    assert len(requests_to(server, "doi.org")) == 4


def test_with_no_network_it_is_an_error(no_network):
    catalogue({"title": title("a"), "doi": "10.5555/a"})
    assert fill()[1].startswith("error network: cannot reach doi.org")
    assert not FILLED.exists()


def test_a_paper_is_looked_up_by_its_pmid_column():
    catalogue({"title": title("a"), "pmid": "23000001", "url": "https://example.org/a"})
    fill()
    assert records()[0].abstract == abstract("23000001")


def test_a_complete_paper_is_asked_about_once_for_its_references_and_any_retraction(server, services):
    paper = {"title": title("a"), "doi": "10.5555/a", "abstract": "Kept.", "authors": "Ada Okafor"}
    catalogue(paper | {"year": 2021, "venue": "Kilns"})
    reply = csl("10.5555/a") | {"updated-by": [{"type": "new_version"}, {"type": "retraction"}]}
    services.replies["api.crossref.org"] = [(200, json.dumps(reply))]
    fill()
    (record,) = records()
    assert "10.5555/cited" in record.references[0] and record.openalex and record.fields["retracted"]
    server.requests.clear()
    fill()
    assert server.requests == []
