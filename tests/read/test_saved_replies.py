"""What people save from Zotero's API, ORCID, DBLP, pretalx and frab."""

import json

import pytest


def names(people):
    return [person.name for person in people]


def test_zoteros_api(read):
    creators = [{"creatorType": "author", "firstName": "Ann", "lastName": "Lee"}]
    items = [
        {
            "itemType": "conferencePaper",
            "title": "Kilns",
            "creators": creators,
            "proceedingsTitle": "Clay Days",
        }
        | {"publicationTitle": "", "extra": "secret\nDOI: 10.1000/k", "date": "March 2021"},
        {"itemType": "attachment", "title": "secret.pdf"},
        {"itemType": "note", "note": "secret"},
        {"itemType": "book", "title": "In the secret bin", "deleted": 1},
    ]
    meta = {"createdByUser": {"name": "secret"}}
    result = read("a.json", json.dumps([{"key": "K", "meta": meta, "data": item} for item in items]))
    found = result.record.publication
    assert (found.venue, found.doi, found.year, found.month) == ("Clay Days", "10.1000/k", 2021, 3)
    assert "secret" not in repr(result.records)
    assert (result.left_out, result.report.messages) == ({"attachment": 1, "note": 1, "withdrawn": 1}, [])


def orcid_work(title, index="0", **identifiers):
    listed = [
        {"external-id-type": kind, "external-id-value": value, "external-id-relationship": relationship}
        for relationship, (kind, value) in identifiers.items()
    ]
    return {
        "put-code": index,
        "display-index": index,
        "title": {"title": {"value": title}, "subtitle": None},
    } | {"external-ids": {"external-id": listed}}


def test_orcids_versions_of_a_work_are_one_record(read):
    older = orcid_work("KILNS", "2", self=("doi", "10.1000/k")) | {"journal-title": {"value": "Clay"}}
    preferred = orcid_work("Kilns", "10", **{"part-of": ("doi", "10.1000/journal")})
    record = read("a.json", json.dumps({"group": [{"work-summary": [older, preferred]}]})).record
    assert (record.title, record.publication.doi, record.publication.venue) == ("Kilns", "10.1000/k", "Clay")


def test_orcids_works_in_bulk(read):
    people = [
        {"credit-name": {"value": "Ann Lee"}, "contributor-attributes": None},
        {"credit-name": {"value": "Bo Chen"}, "contributor-attributes": {"contributor-role": "editor"}},
    ]
    cited = {"citation-value": "@article{k,\n author = {Cy Diaz and Moor, Di},\n volume = {3}\n}"}
    bulk = [
        {"work": orcid_work("Kilns") | {"contributors": {"contributor": people}}},
        {"work": orcid_work("Bees") | {"citation": cited}},
        {"error": {"response-code": 400}},
    ]
    result = read("a.json", json.dumps({"bulk": bulk}))
    kilns, bees = result.records
    assert (names(kilns.authors), names(kilns.editors)) == (["Ann Lee"], ["Bo Chen"])
    assert (names(bees.authors), bees.publication.volume) == (["Cy Diaz", "Di Moor"], "3")
    assert "no title" in result.warning


def test_a_dblp_person(read):
    text = """<?xml version="1.0"?>
<dblpperson name="Ann Lee 0001"><person key="homepages/1"><author>Ann Lee 0001</author></person>
<r><article key="journals/corr/x" publtype="informal"><author>Ann Lee 0001</author>
<title>Kilns and CO<sub>2</sub>.</title><journal>CoRR</journal><volume>abs/2401.00001</volume>
<year>2024</year><url>db/journals/corr/x.html</url></article></r>
<r><inproceedings key="conf/clay/y"><title>Bees.</title><booktitle>CLAY</booktitle><year>2023</year>
<ee>https://example.org/b</ee><ee>https://doi.org/10.1000/b</ee></inproceedings></r></dblpperson>"""
    result = read("a.xml", text)
    kilns, bees = result.records
    assert (kilns.title, names(kilns.authors)) == ("Kilns and CO<sub>2</sub>", ["Ann Lee"])
    assert (kilns.publication.arxiv, kilns.publication.type, kilns.location.line) == (
        "2401.00001",
        "article",
        3,
    )
    assert (bees.publication.doi, bees.publication.venue, result.report.messages) == ("10.1000/b", "CLAY", [])


@pytest.mark.parametrize(
    "citation",
    [
        "Lee, A., &amp; Chen, B. (2021). &quot;Slow Kilns.&quot; <i>Clay</i>. 1(1).",
        'A. Lee and B. Chen, "Slow kilns," Clay, 2021.',
        "Lee A, Chen B. Slow Kilns. Clay. 2021;1.",
        "<b>Ann Lee</b>, Bo Chen. 2021. Slow Kilns. In Clay.",
    ],
)
def test_authors_that_stand_only_in_a_citation(read, citation):
    record = read("a.md", f"---\ntitle: Slow Kilns\ncitation: '{citation}'\n---\n").record
    assert [person.family for person in record.authors] == ["Lee", "Chen"]


START, END = "2026-07-08T23:30:00+02:00", "2026-07-09T00:15:00+02:00"
TALK = {"title": "Kilns", "date": START, "duration": "00:45", "type": "Workshop", "track": "Craft"}
BREAK = {"title": "Tea", "date": START, "duration": "00:45", "type": "Break", "abstract": "In the yard."}


def as_json():
    items = [TALK | {"persons": [{"public_name": "Ann Lee", "biography": "secret"}]}, BREAK]
    return json.dumps({"schedule": {"conference": {"title": "Clay 2026", "days": [{"rooms": {"A": items}}]}}})


def as_xml():
    talk, pause = ("".join(f"<{tag}>{text}</{tag}>" for tag, text in item.items()) for item in (TALK, BREAK))
    events = f"<event>{talk}<persons><person>Ann Lee</person></persons></event><event>{pause}</event>"
    conference = "<conference><title>Clay 2026</title></conference>"
    return f'<schedule>{conference}<day><room name="A">{events}</room></day></schedule>'


@pytest.mark.parametrize(("name", "text"), [("a.json", as_json()), ("a.xml", as_xml())], ids=["json", "xml"])
def test_a_schedule_of_pretalx_or_frab(read, name, text):
    result = read(name, text)
    record, (event,) = result.record, result.sources[0].events
    assert (record.title, names(record.authors), record.keywords) == ("Kilns", ["Ann Lee"], ("Craft",))
    assert [(s.start, s.end, s.room, s.kind) for s in record.slots] == [(START, END, "A", "Workshop")]
    assert (event.title, event.slot.end, event.slot.kind, result.report.messages) == ("Tea", END, "Break", [])
