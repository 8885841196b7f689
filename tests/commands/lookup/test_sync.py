import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from commands.lookup.commands import entries, records, requests_to, said, shortest_gap
from commands.lookup.followed_services import FOLLOW, ORCID_ID, FollowedServices
from commands.lookup.loopback import ERROR_PAGE
from made_up import prose
from papershelf import build, cli
from papershelf.commands.lookup import sync as syncing
from papershelf.config import load_config
from papershelf.config.follow import from_link
from papershelf.gathering import gather
from papershelf.support.diagnostics import InputError, Location, Report
from support import files_of, papers_of, write

each_service = pytest.mark.parametrize("service", FOLLOW)


@pytest.fixture(autouse=True)
def remote(server, services):
    server.answer = FollowedServices()
    return server.answer


def follow(*services, **more):
    write(
        Path(),
        {"papershelf.yaml": json.dumps({"follow": [{name: FOLLOW[name], **more} for name in services]})},
    )


def sync(**options):
    report = Report()
    results = syncing.sync(load_config(None, report, may_be_empty=True), report, lambda step: None, **options)
    return results, said(report)


def stored():
    return files_of(Path("papershelf-followed"))


@each_service
def test_every_page_is_fetched_and_a_second_run_changes_no_byte(remote, service):
    follow(service)
    assert sync()[1] == ""
    assert sorted(record.title.rstrip(".") for record in records()) == sorted(remote.titles.values())
    assert all(record.authors and record.publication.year for record in records())
    first = stored()
    assert b"quagga" not in b"".join(first.values()).lower()
    [again], _ = sync()
    assert (again.new, again.changed, again.gone, stored()) == ([], [], [], first)


@each_service
def test_it_says_what_is_new_changed_and_gone(remote, service):
    follow(service)
    sync()
    gone = remote.titles.pop(1)
    remote.titles |= {3: f"{remote.titles[3]} revisited", 9: "A census of river clay deposits"}
    [synced], messages = sync()
    news = [[title.rstrip(".") for title in titles] for titles in (synced.new, synced.changed, synced.gone)]
    assert (news, messages) == ([[remote.titles[9]], [remote.titles[3]], [gone]], "")
    assert [record.title.rstrip(".") for record in records() if "synced" in record.fields] == [
        remote.titles[9]
    ]
    before = stored()
    assert (sync()[0][0].changed, stored()) == ([], before)


SPOILT = {
    "an outage": lambda reply: (503, ERROR_PAGE),
    "a refusal": lambda reply: (403, "Forbidden"),
    "no such page": lambda reply: (404, ""),
    "a web page": lambda reply: (200, ERROR_PAGE.replace("later", "[later]")),
    "an empty reply": lambda reply: (200, ""),
    "half a reply": lambda reply: (200, reply[1][: len(reply[1]) // 2], *reply[2:]),
}


@each_service
@pytest.mark.parametrize("fault", SPOILT)
def test_a_last_page_that_fails_loses_nothing(server, remote, service, fault):
    follow(service)
    sync()
    before = stored()
    last = [
        request.target
        for request in server.requests
        if service == "openalex" or "openalex" not in request.path
    ][-1]
    remote.spoil = lambda request, reply: SPOILT[fault](reply) if request.target == last else reply
    assert "its file stays as it was" in sync()[1]
    assert stored() == before


@pytest.mark.parametrize("service", ["zotero", "openalex", "arxiv", "pubmed"])
def test_a_list_that_ends_early_loses_nothing_and_one_that_is_too_long_is_not_fetched(
    server, remote, service
):
    follow(service)
    sync()
    before, remote.total = stored(), 9
    del remote.titles[5]
    assert "error papershelf.yaml:1:" in sync()[1]
    remote.total = 60_000
    server.requests.clear()
    assert "it has 60,000 papers, which is over the limit" in sync()[1]
    assert (stored(), len(server.requests)) == (before, 1)


def test_an_empty_page_from_arxiv_is_asked_for_again_at_its_pace(server, remote):
    follow("arxiv")
    empty = lambda reply: (200, reply[1].partition("<entry>")[0] + "</feed>")  # noqa: E731
    remote.spoil = lambda request, reply: empty(reply) if len(server.requests) in (1, 3) else reply
    assert (sync()[1], len(records())) == ("", 5)
    assert shortest_gap(server.requests) >= 3


def test_the_others_go_on_and_the_exit_code_tells(remote):
    follow("zotero", "pubmed")
    remote.replies["api.zotero.org"] = [(403, "Forbidden")]
    result = CliRunner().invoke(cli.sync)
    assert result.exit_code == 1 and "ZOTERO_API_KEY" in result.stderr
    assert "pubmed wood smoke AND kilns: 5 in all; 5 new, 0 changed, 0 gone" in result.stdout
    report = Report()
    assert len(load_config(None, report).sources) == 1 and "run `papershelf sync`" in said(report)


@pytest.mark.parametrize("left", [0, 2])
def test_losing_most_papers_needs_the_users_word(remote, left):
    follow("openalex")
    sync()
    before, remote.titles = stored(), dict(list(remote.titles.items())[:left])
    assert f"would lose {5 - left} of its 5 papers" in sync()[1] and stored() == before
    assert sync(accept_losses=True)[0][0].papers == left
    assert len(load_config(None, Report(), may_be_empty=True).sources) == bool(left)


def test_pubmeds_errors_under_status_200_are_told(remote):
    follow("pubmed")
    for result in (
        {"ERROR": "Bad query"},
        {"count": "0", "idlist": [], "errorlist": {"phrasesnotfound": ["Bad"]}},
    ):
        remote.replies["eutils.ncbi.nlm.nih.gov"] = [(200, json.dumps({"esearchresult": result}))]
        assert "Bad" in sync()[1] and not Path("papershelf-followed").exists()


def test_zoteros_collections_become_areas_and_topics():
    follow("zotero")
    sync()
    assert sorted(record.headings for record in records() if record.headings) == [
        ("Ceramics > Celadon", "Ceramics > Glazes"),
        ("Ceramics > Glazes",),
    ]
    follow("zotero", collection="GLAZES22")
    assert "is no longer followed" in sync()[1]
    assert sorted(record.headings for record in records()) == [(), ("Celadon",)]
    follow("zotero", collection="TRASHED2")
    assert "no collection TRASHED2" in sync()[1]


def test_zoteros_key_goes_to_zotero_alone_and_its_pause_is_kept(server, remote, monkeypatch):
    monkeypatch.setenv("ZOTERO_API_KEY", "secret-1")
    follow("zotero")
    remote.spoil = lambda request, reply: (*reply[:2], dict(*reply[2:]) | {"Backoff": 30})
    sync()
    keys = {
        (request.path.split("/")[1], request.headers.get("Zotero-API-Key")) for request in server.requests
    }
    assert keys == {("api.zotero.org", "secret-1"), ("api.openalex.org", None)}
    assert shortest_gap(requests_to(server, "api.zotero.org")) >= 30 and b"secret" not in b"".join(
        stored().values()
    )
    remote.replies["api.zotero.org"] = [(302, "", {"Location": "https://doi.org/404"})]
    assert "secret" not in sync()[1]
    assert "Zotero-API-Key" not in requests_to(server, "doi.org")[0].headers


def test_orcids_papers_keep_what_was_looked_up_while_that_service_is_down(remote):
    follow("orcid")
    sync()
    assert sorted(len(record.authors) for record in records() if record.abstract) == [1, 2, 2, 2, 2]
    before = stored()
    remote.replies = {host: [(503, "")] * 99 for host in ("api.openalex.org", "doi.org")}
    assert "they keep what earlier runs found" in sync()[1] and stored() == before


def test_a_preprint_and_its_published_version_become_one_paper(remote):
    follow("arxiv", "openalex")
    sync()
    assert [bool(record.publication.doi and record.publication.arxiv) for record in records()] == [True] * 5


def test_corrections_and_hidden_papers_hold_even_when_a_hidden_one_leaves(remote):
    follow("zotero")
    sync()
    ids = {entry.record.title: entry.id for entry in entries()}
    curation = [
        {"id": ids[remote.titles[n]], **facts} for n, facts in ((1, {"note": "Ours"}), (2, {"hide": True}))
    ]
    write(Path(), {"curation.yaml": json.dumps(curation)})
    memory = None
    for news in ({}, {1: "Retitled by its owner", 2: f"On {remote.titles[2]}"}, {2: "", 9: prose(9, 7)}):
        remote.titles = {number: title for number, title in (remote.titles | news).items() if title}
        sync()
        gathered = gather(load_config(None, report := Report()), report, memory)
        memory, shown = gathered.memory, {entry.record.title: entry for entry in gathered.entries}
        assert not report.count("error") and len(shown) == len(remote.titles.keys() - {2})
        assert (shown[remote.titles[1]].note, shown[remote.titles[1]].id) == ("Ours", curation[0]["id"])


@pytest.mark.parametrize("service", ["zotero", "orcid", "openalex", "pubmed"])
def test_a_retraction_is_kept(remote, service):
    follow(service)
    sync()
    remote.retracted = {3}
    assert len(sync()[0][0].changed) == 1
    assert [record.fields.get("retracted", False) for record in records()].count(True) == 1
    before, remote.replies["api.openalex.org"] = stored(), [(403, "")] * 9
    sync()
    assert stored() == before


def test_a_list_of_authors_that_openalex_cut_off_ends_in_et_al(remote):
    follow("openalex")
    many = json.dumps([{"author": {"display_name": f"Ada {prose(n, 1)[:-1]}"}} for n in range(100)])
    remote.spoil = lambda _, reply: (
        200,
        reply[1].replace('[{"author": {"display_name": "Ada Okafor"}}]', many),
    )
    sync()
    assert {(len(record.authors), record.authors[-1].and_others) for record in records()} == {(100, True)}


def test_the_site_shows_a_retraction_and_its_feed_starts_with_the_news(remote, server):
    follow("openalex")
    sync()
    remote.titles[9], remote.retracted = "A census of river clay deposits", {9}
    sync()
    server.requests.clear()
    site = build(base_url="https://example.org/", strict=True).output
    [paper] = (one for one in papers_of(site) if one["title"] == remote.titles[9])
    assert paper["fields"] == {"retracted": True}
    for route in (paper["url"], "all/1.html", "papers.bib"):
        assert (site / route).read_text("utf-8").count("Retracted") >= 1, route
    assert "@article{okaforCensusRiverClay2021," in (site / "papers.bib").read_text("utf-8")
    assert remote.titles[9] in (site / "feed.xml").read_text("utf-8").split("<entry>")[1]
    assert server.requests == []


@pytest.mark.parametrize(
    ("link", "followed"),
    [
        (ORCID_ID, f"orcid {ORCID_ID}"),
        (f"https://orcid.org/my-orcid?orcid={ORCID_ID}", f"orcid {ORCID_ID}"),
        ("https://www.zotero.org/groups/123456/kiln_lab/library", "zotero groups/123456"),
        ("zotero.org/groups/123456/kiln_lab/collections/ABCD2345/items/X", "zotero groups/123456 ABCD2345"),
        ("https://openalex.org/authors/a5023888391", "openalex A5023888391"),
        ("https://openalex.org/works?filter=authorships.institutions.lineage:i1361", "openalex I1361"),
        ("pubmed.ncbi.nlm.nih.gov/?term=a+OR+b&filter=years.2020-2024", "pubmed (a OR b) AND 2020:2024[dp]"),
        ("0000-0002-1694-233x", "orcid 0000-0002-1694-233X"),
        ("https://ror.org/03vek6s52", "openalex 03vek6s52"),
        ("https://arxiv.org/list/cs.CL/recent", "arxiv cat:cs.CL"),
        ("https://arxiv.org/search/?query=wood+kilns&searchtype=title", "arxiv ti:wood AND ti:kilns"),
        (
            "https://pubmed.ncbi.nlm.nih.gov/?term=smoke%5Bti%5D+AND+asthma&sort=date",
            "pubmed smoke[ti] AND asthma",
        ),
    ],
)
def test_what_a_link_stands_for(link, followed):
    assert str(from_link(link, Location("--follow"))) == followed


@pytest.mark.parametrize(
    ("link", "advice"),
    [
        ("0000-0002-1825-0098", "look for a typo"),
        ("https://pubmed.ncbi.nlm.nih.gov/?term=asthma&filter=pubt.review", "say it in the search itself"),
        ("https://openalex.org/works?filter=type:article,authorships.author.id:a1", "other filters off"),
    ],
)
def test_a_link_that_would_follow_other_papers_than_it_shows_is_refused(link, advice):
    with pytest.raises(InputError, match=advice):
        from_link(link, Location("--follow"))


@pytest.mark.parametrize("link", ["https://www.zotero.org/ada/library", "https://example.org/", "[", "Ada"])
def test_a_link_to_nothing_that_can_be_followed_is_refused(link):
    with pytest.raises(InputError, match=r"write groups/NUMBER|nothing to follow"):
        from_link(link, Location("--follow"))
