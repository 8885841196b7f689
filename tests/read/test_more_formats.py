import json

import pytest

TITLE, ABSTRACT = "Kilns: a study", "We fire clay. It works."
ENDNOTE_XML = """<?xml version="1.0"?><xml><records><record><ref-type name="Journal Article">17</ref-type>
<contributors><authors>
<author><style>Lee, Ann</style></author><author>Chen, Bo</author></authors></contributors>
<auth-address>Secret Street</auth-address>
<titles><title><style face="italic">Kilns</style><style>: a study</style>
</title><secondary-title>Kiln Letters</secondary-title></titles>
<pages>5-9</pages><dates><year>2021</year></dates>
<abstract>We fire clay. It works.</abstract><electronic-resource-num>10.5555/k.1</electronic-resource-num>
<research-notes>Secret</research-notes></record></records></xml>"""
REFWORKS = """RT Journal Article
A1 Lee,Ann
A1 Chen,Bo
AD Secret Street
T1 Kilns: a study
JF Kiln Letters
YR 2021
{pages}
AB We fire clay.
It works.
DO 10.5555/k.1
"""
NOTEEXPRESS = """{Reference Type}: Journal Article
{Title}: Kilns: a study
{Author}: Ann Lee;Bo Chen;
{Author Address}: Secret Street
{Journal}: Kiln Letters
{Year}: 2021
{Pages}: 5-9
{Abstract}: We fire clay. It works.
{DOI}: 10.5555/k.1
"""
CNKI = """SrcDatabase-来源库: 期刊
Title-题名: Kilns: a study
Author-作者: Ann Lee;Bo Chen;
Organ-单位: Secret Street
Source-文献来源: Kiln Letters
Summary-摘要: We fire clay. It works.
Year-年: 2021
PageCount-页码: 5-9
DOI-DOI: 10.5555/k.1
"""
PUBMED = """1. Kiln Letters. 2021 Jan 15;3(1):5-9. doi: 10.5555/k.1. Epub 2020
Dec 3.

Kilns: a study.

[Article in German]

Lee A(1)(2), Chen B(#)(2).

Author information:
(1)Secret Street.

Comment in
    Secret Lett. 2021;4:1.

We fire clay.
It works.

© 2021 Secret Press.

DOI: 10.5555/k.1
PMID: 38000000 [Indexed for MEDLINE]

Conflict of interest statement: Secret.
"""
DATACITE = {
    "doi": "10.5555/k.1",
    "titles": [
        {"title": "Öfen", "titleType": "TranslatedTitle"},
        {"title": "Kilns"},
        {"title": "a study", "titleType": "Subtitle"},
    ],
    "creators": [
        {"name": "Lee, Ann", "affiliation": ["Secret Street"]},
        {"givenName": "Bo", "familyName": "Chen"},
    ],
    "publicationYear": 2021,
    "container": {"title": "Kiln Letters", "firstPage": "5", "lastPage": "9"},
    "descriptions": [
        {"description": "Secret", "descriptionType": "Other"},
        {"description": ABSTRACT, "descriptionType": "Abstract"},
    ],
}
CROSSREF = {
    "DOI": "10.5555/k.1",
    "type": "book-chapter",
    "title": ["Kilns"],
    "subtitle": ["a study"],
    "author": [{"given": "Ann", "family": "Lee"}, {"given": "Bo", "family": "Chen"}],
    "container-title": ["Lecture Notes in Clay", "Kiln Letters"],
    "issued": {"date-parts": [[2021]]},
    "page": "5-9",
    "abstract": ABSTRACT,
}


@pytest.mark.parametrize(
    ("content", "count"),
    [
        (ENDNOTE_XML, 1),
        (REFWORKS.format(pages="SP 5\nOP 9") + "\n" + REFWORKS.format(pages="OP 5-9"), 2),
        (f"{NOTEEXPRESS}\n{NOTEEXPRESS}", 2),
        (f"{CNKI}\n{CNKI}", 2),
        (f"{PUBMED}\n\n2{PUBMED[1:]}", 2),
        (PUBMED[3:], 1),
        (json.dumps({"data": [{"id": "10.5555/k.1", "type": "dois", "attributes": DATACITE}] * 2}), 2),
        (json.dumps({"data": {"id": "10.5555/k.1", "type": "dois", "attributes": DATACITE}}), 1),
        (json.dumps(DATACITE), 1),
        (json.dumps({"message": CROSSREF}), 1),
    ],
    ids=lambda _: "",
)
def test_each_export_gives_the_same_paper_and_nothing_private(read, content, count):
    result = read("export.txt", content)
    assert len(result.records) == count and not result.report.messages
    for record in result.records:
        published = record.publication
        assert (record.title, record.abstract, [p.family for p in record.authors]) == (
            TITLE,
            ABSTRACT,
            ["Lee", "Chen"],
        )
        assert (published.venue, published.year, published.pages, published.doi) == (
            "Kiln Letters",
            2021,
            "5–9",
            "10.5555/k.1",
        )
        assert "Secret" not in repr(record)


@pytest.mark.parametrize(
    ("first", "others", "venue"),
    [
        ({"source": {"display_name": "arXiv (Cornell University)", "type": "repository"}}, [], "arXiv"),
        (
            {"source": {"display_name": "Archive", "type": "repository"}},
            [{"source": {"display_name": "Kilns", "type": "journal"}}],
            "Kilns",
        ),
        ({"source": None, "raw_source_name": "Proceedings of Kilns"}, [], "Proceedings of Kilns"),
        ({"source": {"display_name": "Clay Press eBooks", "type": "ebook platform"}}, [], ""),
    ],
)
def test_the_venue_of_an_openalex_work(read, first, others, venue):
    work = {"title": "A", "primary_location": first, "locations": [first, *others]}
    assert read("a.json", json.dumps(work)).record.publication.venue == venue


def test_a_field_name_with_spaces_in_bibtex(read):
    result = read("a.bib", "@article{ ISI:1,\nTitle = {{Kilns}},\nEarly Access Date = {{MAR 2020}},\n}")
    assert (result.record.publication.year, result.report.messages) == (2020, [])


def test_a_four_digit_page_in_embase_is_no_year(read):
    table = "Title,Source\nA,Kiln reports (2024) 14:1 (1987). Date of Publication: 2 Feb 2024\n"
    published = read("a.csv", table).record.publication
    assert (published.venue, published.year, published.pages) == ("Kiln reports", 2024, "1987")


def test_springer_glues_names_in_two_scripts(read):
    record = read("a.csv", "Item Title,Item DOI,Authors\nA,10.5555/k.1,Ping Zhou 周平Yuan He 何远\n").record
    assert [person.name for person in record.authors] == ["Ping Zhou 周平", "Yuan He 何远"]


def test_what_openreview_hides_is_not_published(read):
    content = {"title": {"value": "A"}, "abstract": {"value": "Secret", "readers": ["K/Chairs"]}}
    notes = [
        {"id": "abcde", "content": content},
        {"id": "fghij", "readers": ["K/Chairs"], "content": {"title": "B"}},
    ]
    result = read("a.json", json.dumps({"notes": notes}))
    assert (result.titles, result.abstracts, result.left_out) == (["A"], [""], {"private": 1})
    assert len(result.said("warning")) == 2
