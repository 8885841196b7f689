import json
from dataclasses import replace

import pytest

from source_exports import ABSTRACT, DOI, EXPORTS, PRIVATE, TITLE


@pytest.mark.parametrize("name", EXPORTS)
def test_each_export_gives_its_paper_and_nothing_private(read, name):
    text = EXPORTS[name]
    result = read(name, text)
    record = result.record
    assert record.title == TITLE
    assert record.abstract == (ABSTRACT if "hardens" in text else "")
    assert [person.family for person in record.authors] == ["Marín", "van der Quast"]
    assert record.publication.doi == (DOI if DOI in text else "")
    assert record.publication.year == (2024 if "2024" in text else None)
    assert (record.publication.venue == "Clay Letters") == ("Clay Letters" in text)
    assert PRIVATE not in repr(replace(record, references=()))  # They only find who cites whom.
    assert not result.report.messages


@pytest.mark.parametrize("name", EXPORTS)
def test_content_tells_the_format_in_any_encoding(read, name):
    clean = read(name, EXPORTS[name])
    saved = read("download", EXPORTS[name].replace("\n", "\r\n").encode("utf-16"))
    assert repr(saved.records).replace("download", name) == repr(clean.records)


def note(name, **content):
    return {"id": name * 6, "forum": name * 6, "content": {"title": name, **content}}


NOTES = [
    note("a", pdf="/pdf/0f.pdf", venue="ICLR 2024 poster"),
    note("b", title={"value": "b"}, venueid={"value": "ICLR.cc/2024/Conference"}),
    note("c", venueid={"value": "ICLR.cc/2024/Conference/Rejected_Submission"}),
    note("d", venueid={"value": "ICLR.cc/2024/Conference/Withdrawn_Submission"}),
    note("e", venue="Submitted to ICLR 2024"),
    note("f"),
    {
        "id": "r",
        "forum": "ffffff",
        "replyto": "ffffff",
        "content": {"title": "Decision", "decision": "Reject"},
    },
]


@pytest.mark.parametrize("data", [NOTES, {"notes": NOTES, "count": 7}, {item["id"]: item for item in NOTES}])
def test_openreview(read, data):
    result = read("a.json", json.dumps(data))
    first = result.records[0]
    assert [(record.title, record.collection) for record in result.records] == [
        ("a", "ICLR 2024"),
        ("b", "ICLR 2024"),
    ]
    assert result.left_out == {"rejected": 3, "withdrawn": 1, "review or comment": 1}
    assert (first.links[0].url, first.publication.decision) == ("https://openreview.net/pdf/0f.pdf", "Poster")
    assert not result.report.messages


def test_rejected_papers_are_marked_when_asked_for(read):
    result = read("a.json", json.dumps(NOTES), include_rejected=True)
    assert [r.publication.decision for r in result.records[2:]] == [
        "Rejected",
        "Withdrawn",
        "Rejected",
        "Rejected",
    ]


def test_the_chairs_csv(read):
    text = "number,forum,title,abstract,decision\n1,https://openreview.net/forum?id=Ab12Cd,A,undefined,undefined\n"
    record = read("a.csv", text).record
    assert (record.abstract, record.publication.decision, record.publication.openreview) == ("", "", "Ab12Cd")


def test_a_conference_programme(read):
    events = [
        {
            "type": kind,
            "name": kind,
            "virtualsite_url": "https://neurips.cc//virtual/2024/x/1",
            "abstract": "We fire.",
            "speakers/authors": "Ann Lee, Bo Chen",
        }
        for kind in ("Poster", "Workshop", "Invited Talk")
    ]
    result = read("a.json", json.dumps(events))
    assert (result.record.collection, len(result.record.authors)) == ("NeurIPS 2024", 2)
    assert result.left_out == {"workshop": 1, "invited talk": 1}


def test_a_site_feed_with_its_abstracts_in_a_second_file(read):
    paper = {
        "id": 1,
        "name": "A",
        "authors": [{"fullname": "Ann Lee"}],
        "topic": "Clay->Kilns",
        "decision": "Accept",
    }
    feed = {"results": [paper, {"id": 2, "name": "B", "decision": "Reject"}]}
    abstracts = {"1": "We fire clay in kilns.", "2": "We do not fire clay."}
    result = read({"abstracts.json": json.dumps(abstracts), "feed.json": json.dumps(feed)})
    record = result.record
    assert (record.title, record.abstract, record.keywords) == ("A", abstracts["1"], ("Clay", "Kilns"))
    assert sum(result.left_out.values()) == 2


def test_our_own_papers_json(read):
    paper = {
        "id": "x",
        "url": "papers/x.html",
        "title": "A headline",
        "title_derived": True,
        "abstract": "We fire.",
        "authors": [],
        "year": 2026,
        "venue": None,
        "tags": ["C++", "C#", "C", "c++", "A*", "强化学习"],
        "links": [{"kind": "code", "url": "https://x.org/c"}],
        "source": {"file": "a.txt", "line": 3},
    }
    result = read(
        "papers.json", json.dumps({"format": 1, "papers": [paper, paper | {"title_derived": False}]})
    )
    assert result.titles == ["", "A headline"]
    assert [(link.kind, link.url) for link in result.records[0].links] == [("code", "https://x.org/c")]
    assert result.records[0].keywords == ("C++", "C#", "C", "A*", "强化学习")


@pytest.mark.parametrize(
    "text",
    [
        "@misc{a, title={{FedQ}: a queue [derived headline]}, abstract={We fire.}}",
        "TY  - GEN\nTI  - A queue [derived headline]\nAB  - We fire.\nER  - \n",
        '[{"title": "A queue [derived headline]", "abstract": "We fire."}]',
    ],
)
def test_a_derived_headline_is_no_title(read, text):
    assert read("export", text).titles == [""]


def test_ris_as_programs_write_it(read):
    result = read(
        "a.ris",
        "TY - JOUR\nT1 - First\nA1 - Lee, Ann\nN2 - We use\nAI - based kilns.\n"
        "KW - clay\nglaze\nY1 - 2024/03/09/\n\n"
        "2.\nTY  - JOUR\nTI  - Second\nAN  - arXiv:2401.10000\nL1  - https://x.org/a\nER  -\n"
        "Link: https://x.org\nTY  - JOUR\nTI  - Third\n",
    )
    first, second, _ = result.records
    assert (first.abstract, first.keywords) == ("We use AI - based kilns.", ("clay", "glaze"))
    assert (first.publication.day, second.publication.arxiv, second.links[0].kind) == (9, "2401.10000", "pdf")
    assert result.warning.startswith("a.ris:17: the last record has no ER")


def test_yaml_keeps_text_as_text(read):
    result = read("a.yaml", "- title: no\n  arxiv: 2401.10000\n  volume: 1.10\n- title:\xa0B\n")
    published = result.records[0].publication
    assert (result.titles, published.arxiv, published.volume) == (["no", "B"], "2401.10000", "1.10")
    assert result.records[1].location.line == 4


def test_json_as_people_type_it(read):
    result = read(
        "a.json", '```json\n// mine\n[\n{"title": "A, ] // b",},\n/* x */ {"Title ": "B"},\n]\n```\n'
    )
    assert [(record.title, record.location.line) for record in result.records] == [("A, ] // b", 4), ("B", 5)]


@pytest.mark.parametrize(
    ("address", "published"),
    [
        ("https://x.org/a b.pdf", "https://x.org/a%20b.pdf"),
        ("www.x.org/a", "https://www.x.org/a"),
        ("./files/a.pdf", "files/a.pdf"),
        ("javascript:alert(1)", None),
        ("file:///home/ann/a.pdf", None),
        ("/home/ann/a.pdf", None),
        ("~/a.pdf", None),
        ("C:\\Users\\ann\\a.pdf", None),
        ("../a.pdf", None),
        ("a/%2e%2e/%2e%2e/a.pdf", None),
        ("//x.org/a.pdf", None),
        ("https://ann:word@x.org/a.pdf", None),
    ],
)
def test_links_are_on_the_web_or_in_the_site(read, address, published):
    result = read("a.jsonl", json.dumps({"title": "A", "pdf": address}))
    assert [link.url for link in result.record.links] == ([published] if published else [])
    assert len(result.said("warning")) == (published is None)


def test_journals_and_scattered_conferences_are_no_collections(read):
    journal = read("a.csv", "title,journal,year\nA,BMJ,2024\n")
    scattered = read(
        "b.csv", "title,venue,year\n" + "".join(f"A,ICML,{year}\n" for year in range(2000, 2012))
    )
    assert {record.collection for record in journal.records + scattered.records} == {""}


def test_an_id_may_be_any_word(read):
    assert read("a.yaml", "data:\n  title: A\ncode:\n  title: B\nreview:\n  title: C\n").titles == [
        "A",
        "B",
        "C",
    ]


def test_a_readers_own_marks_are_no_keywords(read):
    marks = "to-read, /unread, Read, skimmed, prio1, _tablet, ⛔ No DOI found"
    entry = f"@misc{{a, title={{Kilns}}, keywords={{reading, {marks}, long read}}}}"
    assert read("a.bib", entry).record.keywords == ("reading", "long read")


@pytest.mark.parametrize(
    ("venue", "readers", "shown"),
    [("K/2026/Submission", ["K/2026"], 0), ("K/2026/Submission", ["everyone"], 1), ("K/2026", ["K/2026"], 0)],
)
def test_authors_under_anonymous_review_are_not_published(read, venue, readers, shown):
    authors = {"value": ["Ada Quast"], "readers": readers}
    content = {"title": {"value": "Kilns"}, "authors": authors, "venueid": {"value": venue}}
    result = read("a.json", json.dumps([{"id": "abcDEF123", "content": content}]))
    assert (len(result.record.authors), len(result.said("warning"))) == (shown, 1 - shown)


@pytest.mark.parametrize(
    ("given", "keywords"),
    [
        (
            ["Colitis/*drug therapy/etiology", "Rats/metabolism", "*Diet", "gut/brain axis"],
            "Colitis|Rats|Diet|gut/brain axis",
        ),
        (["*Body Image", "Anxiety"], "Body Image|Anxiety"),
        (["cyst (diagnosis, surgery)", "clay (mineral)"], "cyst|clay (mineral)"),
        (["Input/output", "A* search", "*-algebras"], "Input/output|A* search|*-algebras"),
    ],
)
def test_index_terms_lose_stars_and_qualifiers(read, given, keywords):
    lines = "".join(f"KW  - {keyword}\n" for keyword in given)
    assert "|".join(read("a.ris", f"TY  - JOUR\nTI  - Kilns\n{lines}ER  -\n").record.keywords) == keywords


@pytest.mark.parametrize(
    ("lines", "pages"),
    [
        ("SP  - No\nEP  - Specified", ""),
        ("SP  - ??--??", ""),
        ("SP  - 145-145", "145"),
        ("SP  - xxv\nEP  - xxx", "xxv–xxx"),
        ("SP  - S12\nEP  - S14\nC7  - 1040", "S12–S14"),
        ("C7  - e1040", "e1040"),
    ],
)
def test_pages_or_the_article_number(read, lines, pages):
    assert read("a.ris", f"TY  - JOUR\nTI  - Kilns\n{lines}\nER  -\n").record.publication.pages == pages


def test_what_ovid_and_endnote_add_is_no_fault(read):
    record = (
        "TY  - JOUR\nTI  - {}\nUR  - <Go to ISI>://WOS:000123\nER  -\nNL  - Clay Lett\n\nLink to the text\n"
    )
    result = read("a.ris", record.format("Kilns") + record.format("Looms"))
    assert [(record.title, record.location.line) for record in result.records] == [("Kilns", 1), ("Looms", 8)]
    assert not result.report.messages


@pytest.mark.parametrize(
    ("source", "facts"),
    [
        (
            "Clay Letters (2024) 3:1 (31-33). Date of Publication: 1 Mar 2024",
            ("Clay Letters", 2024, 3, "3", "1", "31–33"),
        ),
        (
            "Clay (Basel) (2024) 54 Article Number: e7. Date of Publication: 2024",
            ("Clay (Basel)", 2024, None, "54", "", "e7"),
        ),
        ("Clay Letters (2024). Date of Publication: 2024", ("Clay Letters", 2024, None, "", "", "")),
        ("A colleague (2024)", ("", None, None, "", "", "")),
    ],
)
def test_embase_cites_in_one_cell(read, source, facts):
    at = read("a.csv", f'Title,Source\nKilns,"{source}"\n').record.publication
    assert (at.venue, at.year, at.month, at.volume, at.issue, at.pages) == facts


def test_ieee_wraps_formulas_in_tags(read):
    formula = '<inline-formula><tex-math notation="LaTeX">$x^2$</tex-math></inline-formula>'
    record = {
        "title": "Kilns of <formula><tex>$n$</tex></formula> pots",
        "abstract": f"We fire {formula} pots.",
    }
    result = read("a.json", json.dumps([record]))
    assert (result.titles, result.abstracts) == (["Kilns of $n$ pots"], ["We fire $x^2$ pots."])


def test_springer_runs_its_authors_together(read):
    names = "Zoë MarínDale McTarrowÉva DeQuastM. Oolen"
    record = read("a.csv", f"Item Title,Item DOI,Authors\nKilns,10.1234/k,{names}\n").record
    assert [person.family for person in record.authors] == ["Marín", "McTarrow", "DeQuast", "Oolen"]


def test_pubmed_keeps_markup_untranslated_titles_and_chapters(read):
    result = read(
        "a.xml",
        "<PubmedArticleSet><PubmedArticle><MedlineCitation><Article><ArticleTitle/>"
        "<VernacularTitle>Brennöfen</VernacularTitle>"
        "<Abstract><AbstractText>We fire 10<sup>3</sup> pots.</AbstractText></Abstract>"
        "</Article></MedlineCitation></PubmedArticle>"
        "<PubmedBookArticle><BookDocument><Book><BookTitle>Clay Reviews</BookTitle>"
        "<PubDate><Year>1993</Year></PubDate></Book><ArticleTitle>Glazes</ArticleTitle>"
        "<AuthorList><Author><LastName>Quast</LastName></Author></AuthorList>"
        "</BookDocument></PubmedBookArticle>"
        "<DeleteCitation><PMID>1</PMID></DeleteCitation></PubmedArticleSet>",
    )
    article, chapter = result.records
    assert (article.title, article.abstract) == ("Brennöfen", "We fire 10<sup>3</sup> pots.")
    assert (chapter.title, chapter.authors[0].family) == ("Glazes", "Quast")
    assert (chapter.publication.venue, chapter.publication.year) == ("Clay Reviews", 1993)
    assert not result.report.messages
