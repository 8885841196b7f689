"""Names, facts and text where people and programs really put them."""

import json

import pytest


def bib(**fields):
    return (
        "@article{a, " + ", ".join(f"{k} = {{{v}}}" for k, v in ({"title": "Kilns"} | fields).items()) + "}"
    )


def ris(*lines, kind="JOUR"):
    return "\n".join(
        [f"TY  - {kind}", "T1  - Kilns", *(line.replace(" ", "  - ", 1) for line in lines), "ER  - \n"]
    )


def cell(authors):
    return f'title,authors\nKilns,"{authors}"\n'


TWO = "Ilona Varga; Ben Okoro"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (bib(author="林, 小舟 and 何, 远"), "林小舟; 何远"),
        (bib(author="山田, 太郎 and 김, 민수 and スミス, ジョン"), "山田太郎; 김민수; ジョン スミス"),
        (cell("林小舟,何远,王伟,李娜,等"), "林小舟; 何远; 王伟; 李娜"),
        (cell("王伟，李娜"), "王伟; 李娜"),
        (cell("林小舟;何远;"), "林小舟; 何远"),
        (cell("林小舟 何远 王伟"), "林小舟; 何远; 王伟"),
        (bib(author='Varga, Ilona and "family={Kiln and Sons, Inc.}"'), "Ilona Varga; Kiln and Sons, Inc."),
        *[(bib(author=f"Varga{mark}, Ilona and Ben Okoro{mark}"), TWO) for mark in "*†§¶‖&^#∗"],
        (bib(author=r"Varga\textsuperscript{1,*}, Ilona and Okoro{*}, Ben"), TWO),
        (cell("Ilona Varga1,2, Ben Okoro3*"), TWO),
        (cell("Ilona Varga¹,², Ben Okoro³ ✉"), TWO),
        (cell("Ilona Varga 1, Ben Okoro 2"), TWO),
        (cell("Kiln Team 1; Kiln Team 2"), "Kiln Team 1; Kiln Team 2"),
        (cell("*"), ""),
        (cell("Dale Sir Kwang Hu"), "Dale Sir Kwang Hu"),
        (cell("**Ilona Varga**, _Ben Okoro_"), TWO),
        (cell("<b>Ilona Varga</b>, [Ben Okoro](https://example.org/ben)"), TWO),
        (bib(author=r"\textbf{Ilona Varga} and {\bf Okoro, Ben}\thanks{Orla} and {et al.}"), TWO),
        (bib(author="Varga, Ilona and and Okoro, Ben"), TWO),
        (bib(author="Varga, I., Okoro, B. and Dell, I."), "I. Varga; B. Okoro; I. Dell"),
        *[(cell(f"Ilona Varga {word} Ben Okoro"), TWO) for word in ("·", "+", "und", "with")],
        (cell("by Ilona Varga+ and Ben Okoro+"), TWO),
        (cell("1. Ilona Varga 2. Ben Okoro"), TWO),
        (cell("Dr Ilona Varga PhD, Sir Ben Okoro FRS"), TWO),
        (cell("Ilona Varga, Oxford; Ben Okoro, Blue Kilns"), TWO),
        (cell("Ilona Varga @ Orla; Ben Okoro https://orcid.org/0000-0002-1825-0097"), TWO),
        (cell("Varga, Ilona, 1950-; Okoro, Ben, 1920-1999"), TWO),
        (cell("Moore, Stanford; Varga, Ilona"), "Stanford Moore; Ilona Varga"),
        (cell("Varga MD, Okoro B"), "M.D. Varga; B. Okoro"),
        (cell("van Oolen MD, De Souza MD"), "M.D. van Oolen; M.D. De Souza"),
        (cell("林小舟1, 何远2"), "林小舟; 何远"),
        (cell("林小舟 教授; 何远 博士"), "林小舟; 何远"),
        (cell("김민수, 이영희"), "김민수; 이영희"),
        (cell("山田 太郎, 鈴木 花子"), "山田 太郎; 鈴木 花子"),
        (cell("山田太郎・鈴木花子"), "山田太郎; 鈴木花子"),
        (cell("محمد علي، أحمد حسن"), "محمد علي; أحمد حسن"),
        (cell("Ilona Varga[1]; Ben Okoro[2]"), TWO),
        (cell("Prof. Dr. Ilona Varga; Dr Ben Okoro"), TWO),
        (cell("Assoc. Prof. Ilona Varga, Mr. Ben Okoro"), TWO),
        (bib(author="Varga, Prof. Ilona and Dr.-Ing. Ben Okoro"), TWO),
        (cell("Ilona Varga, MD, PhD, Ben Okoro, M.D."), TWO),
        (cell("Md. Rahman; Dror Drew; van Oolen, M.D."), "Md. Rahman; Dror Drew; M.D. van Oolen"),
        (bib(author="Varga,  Ilona and Okoro,  Ben and others,  "), TWO),
        (cell("I., Varga, Ilona; B., Okoro, Ben"), TWO),
        (cell("I., Varga, Ilona"), "Ilona Varga"),
        (ris("AU Ilona Varga, Ben Okoro, Ian Dell"), f"{TWO}; Ian Dell"),
        (ris("AU Ilona T. Varga, Ben Okoro"), "Ilona T. Varga; Ben Okoro"),
        (ris("AU García Márquez, Gabriel José"), "Gabriel José García Márquez"),
        (bib(author="Ilona Varga, Ben Okoro, and Ian Dell"), f"{TWO}; Ian Dell"),
        (bib(author="I. Varga, B. Okoro"), "I. Varga; B. Okoro"),
        (cell("Ilona Varga, MIT; Ben Okoro, Stanford University"), TWO),
        (cell("Ilona Varga, Blue Kilns; Ben Okoro, Dept. of Clay, University of Orla"), TWO),
        (cell("Ilona Varga - University of Orla\nBen Okoro - Blue Kilns"), TWO),
        (cell("Ilona Varga, University of Orla, Ben Okoro, MIT"), TWO),
        (cell("Ilona Varga, University of Orla"), "Ilona Varga"),
        (cell("Ilona Varga; University of Orla"), "Ilona Varga; University of Orla"),
    ],
)
def test_names(read, text, names):
    result = read("a.csv" if text.startswith("title") else "export", text)
    assert ("; ".join(person.name for person in result.record.authors), result.said("warning")) == (names, [])


def test_a_comma_between_two_full_names_is_settled_by_the_file_or_reported(read):
    doubtful = bib(author="Ann Lee, Bob Stone")
    assert "Ann Lee, Bob Stone" in read("a.bib", doubtful).warning
    for other, count in (("Al Ray, Bo Chen, Cy Fenn", 2), ("Ray, Al", 1)):
        result = read("a.bib", f"{doubtful}\n{bib(author=other)}")
        assert (len(result.records[0].authors), result.said("warning")) == (count, [])


@pytest.mark.parametrize(
    ("name", "text", "facts"),
    [
        ("a.ris", ris("T2 A visit to the fair", "JO Potters", "JF Potters"), {"venue": "Potters"}),
        ("a.ris", ris("M3 Article", "L3 10.5555/k.6"), {"doi": "10.5555/k.6"}),
        ("a.ris", ris("M3 doi:10.5555/k.4", "SN 1234-5678"), {"doi": "10.5555/k.4", "isbn": None}),
        ("a.ris", ris("PB Orla U", "M3 MSc", kind="THES"), {"venue": "Orla U", "genre": "MSc"}),
        (
            "a.bib",
            bib(address="Dept of Clay, 1 Kiln Lane", type="Journal Article"),
            {"place": None, "genre": None},
        ),
        ("a.bib", bib(url="https://pubmed.ncbi.nlm.nih.gov/123/"), {"pmid": "123"}),
        (
            "a.yaml",
            "- {id: 'doi:10.5555/k', title: Kilns, publisher: Pots}",
            {"venue": "Pots", "doi": "10.5555/k"},
        ),
        ("a.yaml", "- {id: 'arxiv:2401.10000', title: Kilns}", {"arxiv": "2401.10000"}),
        ("a.yaml", "- {title: Kilns, publication: '*Clay Letters*'}", {"venue": "Clay Letters"}),
        ("a.yaml", "- {title: Kilns, publication: In Vitro Clay}", {"venue": "In Vitro Clay"}),
        ("a.csv", "Title,Source,Volume,Number,Pages\nKilns,Clay,3,2,10-19", {"venue": "Clay", "issue": "2"}),
        ("a.csv", "Title,Source,Number\nKilns,a colleague,17", {"venue": None, "issue": None}),
        ("a.json", '[{"title": "Kilns", "volume": "3", "number": "R-17", "page": "4"}]', {"issue": None}),
    ],
)
def test_facts_in_unusual_places(read, name, text, facts):
    fields = read(name, text).record.fields
    assert {name: fields.get(name) for name in facts} == facts


@pytest.mark.parametrize(
    "abstract",
    [
        "We fire pots. [ABSTRACT FROM AUTHOR] Copyright of Kilns is the property of Blue Press.",
        "We fire pots. © 2020 Blue Press Ltd. All rights reserved.",
        "We fire pots. (C) 2020 Blue Press.",
        "We fire pots. (PsycInfo Database Record (c) 2020 APA, all rights reserved)",
        "Abstract: We fire pots.",
        "&lt;div&gt;&lt;p&gt;We fire pots.&lt;/p&gt;&lt;/div&gt;",
        "Abstract We fire pots.",
        "**Abstract.** We fire pots.",
        "<![CDATA[We fire pots.]]>",
        "arXiv:2401.00001v1 Announce Type: new Abstract: We fire pots.",
        "© 2020 Blue Press Ltd. We fire pots.",
        "© 2020 Blue Press LtdWe fire pots.",
        "Copyright © 2017 Lee et al. We fire pots.",
        "We fire pots. This article is protected by copyright. All rights reserved.",
        "We fire pots. (Contains 3 tables and 1 figure.)",
        "We fire pots. Published by Elsevier B.V.",
    ],
)
def test_labels_and_notices_are_no_part_of_an_abstract(read, abstract):
    assert read("a.json", json.dumps([{"title": "Kilns", "abstract": abstract}])).abstracts == [
        "We fire pots."
    ]


@pytest.mark.parametrize(
    "abstract",
    [
        "Abstract Meaning is hard.",
        "The © sign. We show (a) this. (c) 20 pots.",
        "Copyright law is hard. Copyright holders say so.",
        "We read the journals published by Elsevier. They are many.",
    ],
)
def test_an_abstract_that_only_looks_so_stays_whole(read, abstract):
    assert read("a.json", json.dumps([{"title": "Kilns", "abstract": abstract}])).abstracts == [abstract]


@pytest.mark.parametrize(
    "title", ["[PDF] Slow Kilns", "[BOOK][B] Slow Kilns", "Slow Kilns. (arXiv:2401.00001v2 [cs.LG] UPDATED)"]
)
def test_what_a_search_engine_or_a_feed_adds_is_no_part_of_a_title(read, title):
    assert read("a.json", json.dumps([{"title": title}])).titles == ["Slow Kilns"]


@pytest.mark.parametrize(("column", "value"), [("pages", "03-Sep"), ("pages", "Nov-25"), ("issue", "1-Feb")])
def test_a_range_that_a_spreadsheet_made_a_date_is_named_and_not_published(read, column, value):
    result = read("a.csv", f"title,{column}\nKilns,{value}\n")
    assert column not in result.record.fields
    assert "a.csv:2" in result.warning
    assert value in result.warning


@pytest.mark.parametrize(
    "keywords", ["Kiln design\nGlazes\nSlow firing", "Kiln design, Glazes, Slow\n  firing"]
)
def test_bibtex_keywords_on_several_lines(read, keywords):
    assert read("a.bib", bib(keywords=keywords)).record.keywords == ("Kiln design", "Glazes", "Slow firing")


def test_grants_are_no_awards(read):
    assert read("a.json", '[{"title": "Kilns", "awards": [{"display_name": "A grant"}]}]').record.fields == {}


def test_tags_that_doi_org_wrote_as_mathematics(read):
    assert read("a.bib", bib(title=r"On $\less$i$\greater$Kilnia$\less$/i$\greater$")).titles == [
        "On <i>Kilnia</i>"
    ]


@pytest.mark.parametrize(
    "header",
    [
        "Name,Title of your talk,Abstract,Job title",
        "Name,What is the title of your poster?,Your abstract (250 words max),Session chair title",
        "Name,Title of abstract,Short abstract,Title",
        "Full name,Presentation Title,Abstract - max 300 words,Title (Dr/Prof)",
    ],
)
def test_a_forms_questions(read, header):
    record = read("a.csv", f"{header}\nAnn Lee,Kilns,We fire pots.,Dr\n").record
    assert (record.title, record.abstract) == ("Kilns", "We fire pots.")


def test_a_respondents_name_is_no_title(read):
    assert read("a.csv", "Timestamp,Name,Abstract\n1,Ann Lee,We fire pots.\n").titles == [""]


def test_an_acceptance_is_spelt_one_way(read):
    result = read("a.csv", "Title,Decision\nKilns,ACCEPT.\nBees,Yes\nPots,short paper\nClay,No\n")
    assert [record.publication.decision for record in result.records] == ["Accept", "Accept", "Short paper"]
    assert result.left_out == {"rejected": 1}


def test_an_openreview_journals_decisions(read):
    states = ["", "/Rejected", "/Desk_Rejected", "/Retracted_Acceptance", "/Under_Review"]
    notes = [
        {"id": f"note{n}", "content": {"title": {"value": "Kilns"}, "venueid": {"value": f"TMLR{state}"}}}
        for n, state in enumerate(states)
    ]
    notes[0]["content"]["venue"] = {"value": "Accepted by TMLR"}
    result = read("a.json", json.dumps({"notes": notes}))
    assert (result.record.publication.venue, result.left_out) == (
        "TMLR",
        {"rejected": 2, "withdrawn": 1, "undecided": 1},
    )


def test_editors_are_read_but_not_those_who_handled_a_submission(read):
    creators = [
        {"creatorType": role, "lastName": role.title()} for role in ("author", "editor", "translator")
    ]
    record = read("a.json", json.dumps([{"itemType": "book", "title": "Kilns", "creators": creators}])).record
    people = (record.authors, record.editors, record.translators)
    assert [[person.name for person in listed] for listed in people] == [
        ["Author"],
        ["Editor"],
        ["Translator"],
    ]
    assert read("a.csv", "Title,Editor,Decision\nKilns,Ann Lee,Accept\n").record.editors == ()
