from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from commands.lookup.commands import add, interrupting_at, records, requests_to, shortest_gap
from commands.lookup.invented_services import abstract, title
from commands.lookup.loopback import ERROR_PAGE
from papershelf.commands.lookup.results import ResultFile
from papershelf.model import Person
from papershelf.support import yamlfile
from papershelf.support.diagnostics import InputError
from support import papers_of, papershelf, write

ADDED = Path("papershelf-added.yaml")
ARXIV, PUBMED, OPENALEX = "export.arxiv.org", "eutils.ncbi.nlm.nih.gov", "api.openalex.org"

pytestmark = pytest.mark.usefixtures("services")


def arxiv_ids(count):
    return [f"2401.{number:05}" for number in range(1, count + 1)]


def test_the_command_adds_papers_that_a_build_in_an_empty_folder_publishes(tmp_path):
    result = papershelf("add", "2401.00001", "https://doi.org/10.5555/A", "10.5555/404", cwd=tmp_path)
    assert (
        "Added 2 papers to papershelf-added.yaml (0 already in the catalogue, 1 not added)" in result.stdout
    )
    assert "Looking up 1 of 3" in result.stderr
    assert "DOI 10.5555/404 was not found" in result.stderr
    papershelf("build", "--strict", cwd=tmp_path)
    assert {paper["title"] for paper in papers_of(tmp_path / "site")} == {
        title("2401.00001"),
        title("10.5555/a"),
    }


def test_every_fact_of_each_service_is_kept_in_the_order_asked():
    add("10.5555/a", "PMID:23000001", "arXiv:2401.00001v3")
    by_doi, by_pmid, by_arxiv = records()
    assert (by_doi.title, by_doi.authors) == (title("10.5555/a"), (Person("Okafor", "Ada"),))
    assert by_doi.publication[:8] == ("article-journal", "Journal of Kilns", 2021, 8, 14, "7", "", "10–19")
    assert (by_pmid.abstract, by_pmid.publication.doi) == (abstract("23000001"), "10.5555/pm23000001")
    assert (by_arxiv.abstract, by_arxiv.publication.arxiv) == (abstract("2401.00001"), "2401.00001")
    assert by_arxiv.authors[0] == Person("van der Quast", "Zoë")
    assert {link.kind for link in by_arxiv.links} == {"arxiv", "pdf"}
    assert f"- title: {title('2401.00001')}\n  authors: [Zoë van der Quast, Ada Okafor]\n" in ADDED.read_text(
        "utf-8"
    )


@pytest.mark.parametrize("sources", ["[own.bib]", "[.]"])
def test_the_papers_are_read_once_whatever_the_sources_are(tmp_path, sources):
    write(tmp_path, {"papershelf.yaml": f"sources: {sources}", "own.bib": "@misc{a, title={Our own paper}}"})
    add("2401.00001")
    assert [record.title for record in records()] == ["Our own paper", title("2401.00001")]


def test_nothing_is_asked_for_or_added_twice(server, services, tmp_path):
    write(tmp_path, {"seeds/own.bib": "@misc{a, title={Our own paper}, doi={10.5555/OWN}}"})
    services.published_as["2401.00002"] = "10.5555/own"
    wanted = ["2401.00001", "https://arxiv.org/pdf/2401.00001v2.pdf", "10.48550/arXiv.2401.00001"]
    wanted += ["23000001", "10.5555/pm23000001", "10.5555/own"]
    added, _ = add(*wanted, "2401.00002")
    assert (added.new, added.known, len(records())) == (2, 5, 3)
    before, asked = ADDED.read_bytes(), len(server.requests)
    assert add(*wanted)[0].known == 6
    assert (ADDED.read_bytes(), len(server.requests)) == (before, asked)


def test_each_service_is_asked_in_batches_and_at_its_pace(server, tmp_path):
    pmids, dois = [str(23001000 + n) for n in range(201)], [f"10.5555/bare{n}" for n in range(12)]
    write(tmp_path, {"ids.txt": "\n".join([*arxiv_ids(201), *pmids, *dois])})
    added, messages = add("ids.txt")
    assert (added.new, messages) == (414, "")
    assert all(record.abstract for record in records())
    assert [len(requests_to(server, host)) for host in (ARXIV, PUBMED, OPENALEX)] == [3, 2, 1]
    for host, seconds in ((ARXIV, 3), (PUBMED, 1 / 3), ("api.crossref.org", 0.2)):
        assert shortest_gap(requests_to(server, host)) >= seconds


def test_what_is_not_found_is_named_at_its_line(tmp_path):
    write(tmp_path, {"ids.txt": "2401.00404\nbad/0601001\n2401.00001\n23000404\n10.5555/404\n"})
    added, messages = add("ids.txt", "kiln")
    assert (added.new, added.missed) == (1, 4)
    assert messages.splitlines() == [
        "warning kiln: this is no file, and holds no DOI, arXiv id or PMID",
        "warning ids.txt:1: arXiv 2401.00404 was not found; check it",
        "warning ids.txt:2: arXiv bad/0601001 was not found; check it",
        "warning ids.txt:4: PMID 23000404 was not found; check it",
        "warning ids.txt:5: DOI 10.5555/404 was not found; check it",
    ]


def test_finding_nothing_is_an_error_and_writes_no_file():
    assert "error papershelf-added.yaml: nothing was found to add" in add("10.5555/404")[1]
    assert not ADDED.exists()


@pytest.mark.parametrize(
    "reply", [(429, ERROR_PAGE), (503, ERROR_PAGE), (200, ERROR_PAGE), (200, '{"error":"slow"}')]
)
def test_a_busy_service_is_asked_again_within_its_pace(server, services, reply):
    services.replies = {ARXIV: [reply] * 2, PUBMED: [reply] * 2}
    added, messages = add("2401.00001", "23000001")
    assert (added.new, messages) == (2, "")
    assert shortest_gap(requests_to(server, ARXIV)) >= 3


def test_datacite_stands_in_when_arxiv_refuses(server, services):
    services.replies[ARXIV] = [(429, "Rate exceeded.")] * 99
    assert add(*arxiv_ids(3))[1] == ""
    assert [record.publication.arxiv for record in records()] == arxiv_ids(3)
    assert len(requests_to(server, ARXIV)) == 5


def test_openalex_stands_in_when_a_doi_leads_to_a_web_page(services):
    services.replies["api.crossref.org"] = [(200, ERROR_PAGE)] * 2
    services.replies[OPENALEX] = [(200, '{"meta": {}, "results": []}')]
    assert "error network: doi.org answered with something other than" in add("10.5555/a")[1]
    assert add("10.5555/a")[1] == ""
    assert [record.title for record in records()] == [title("10.5555/a")]


def test_a_service_that_is_down_is_given_up_and_the_others_still_count(server, services):
    services.replies["api.crossref.org"] = [(500, ERROR_PAGE)] * 999
    added, messages = add(*(f"10.5555/{n}" for n in range(20)), "2401.00001")
    assert (added.new, added.missed) == (1, 20)
    assert "api.crossref.org answered 500 Internal Server Error, so these were not looked up: DOI" in messages
    assert len(requests_to(server, "doi.org")) == 3


def test_openalex_is_left_alone_once_its_daily_limit_is_reached(server, services):
    services.replies[OPENALEX] = [
        (429, ""),
        (429, "", {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": 9000}),
    ]
    added, messages = add("10.5555/bare1", "10.5555/bare2")
    assert (added.new, len(requests_to(server, OPENALEX))) == (2, 2)
    assert "may lack an abstract: DOI 10.5555/bare1, DOI 10.5555/bare2; run `papershelf fill`" in messages


@pytest.mark.parametrize(
    ("reply", "advice"),
    [
        ((401, ""), "check OPENALEX_API_KEY"),
        ((403, ""), "no access"),
        ((429, "Plan upgrade required"), "429"),
    ],
)
def test_openalex_is_not_asked_again_after_a_refusal(server, services, reply, advice):
    services.replies[OPENALEX] = [reply]
    assert advice in add("10.5555/bare")[1] and len(requests_to(server, OPENALEX)) == 1


def test_keys_are_sent_to_their_own_service_and_shown_nowhere(server, services, monkeypatch):
    monkeypatch.setenv("OPENALEX_API_KEY", "secret-1")
    monkeypatch.setenv("NCBI_API_KEY", "secret-2")
    monkeypatch.setenv("PAPERSHELF_EMAIL", "ada@example.org")
    services.replies[OPENALEX] = [(401, "")]
    _, messages = add("10.5555/bare", "23000001")
    keys = {
        request.path.split("/")[1]: request.query["api_key"]
        for request in server.requests
        if "secret" in request.target
    }
    assert keys == {OPENALEX: "secret-1", PUBMED: "secret-2"}
    assert "mailto:ada@example.org" in server.requests[0].headers["User-Agent"]
    assert "401" in messages
    assert "secret" not in messages + ADDED.read_text("utf-8")


def test_with_no_network_it_fails_at_once(no_network):
    added, messages = add(*arxiv_ids(300), "10.5555/a", "23000001")
    assert (added.new, added.missed) == (0, 302)
    assert "error network: cannot reach export.arxiv.org" in messages
    assert "check the network" in messages
    assert no_network.clock.now <= 1
    assert not ADDED.exists()


def test_an_interrupted_run_goes_on_where_it_stopped(server):
    dois = [f"10.5555/{n}" for n in range(5)]
    with pytest.raises(KeyboardInterrupt):
        add(*dois, progress=interrupting_at("Looking up 4"))
    assert len(records()) == 3
    add(*dois)
    assert [record.publication.doi for record in records()] == dois
    assert len(requests_to(server, "doi.org")) == 5


def test_edits_and_line_ends_of_the_file_are_kept():
    edited = b"# Ours\r\n- title: A paper typed by hand # keep"
    ADDED.write_bytes(edited)
    add("2401.00001")
    assert ADDED.read_bytes().startswith(edited)
    assert b"\n" not in ADDED.read_bytes().replace(b"\r\n", b"")
    assert len(records()) == 2


@pytest.mark.parametrize(
    "content", [b"papers:\n  - title: A\n", b"[{title: A}]", "- title: é".encode("utf-16")]
)
def test_a_file_that_an_entry_would_spoil_is_left_alone(content):
    ADDED.write_bytes(content)
    with pytest.raises(InputError, match="cannot add to this file"):
        add("2401.00001")
    assert ADDED.read_bytes() == content


def test_any_text_is_written_so_that_it_reads_back():
    @settings(max_examples=60, derandomize=True, deadline=None)
    @given(
        st.lists(
            st.text(min_size=1) | st.sampled_from(["\n", " ", "- a: ", "# ", "null", "kiln " * 50]),
            min_size=1,
        )
    )
    def check(parts):
        text = "".join(parts)
        ADDED.unlink(missing_ok=True)
        ResultFile(ADDED, "Heading").append({"title": text, "keywords": [text]}, comment=text)
        assert yamlfile.parse_one(ADDED.read_text("utf-8"), "").plain() == [
            {"title": text, "keywords": [text]}
        ]

    check()


def test_a_chapter_keeps_its_editors_and_place():
    add("10.5555/book")
    (record,) = records()
    assert (record.editors, record.fields["place"]) == ((Person("Li", "Bo"),), "Stoke")
