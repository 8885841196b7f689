"""Who cites whom: references in each source's form, resolved within the catalogue and never by a guess."""

import json

import pytest

from papershelf.config import load_config
from papershelf.gathering import gather
from papershelf.support.diagnostics import Report
from support import jsonl, write

TITLE = "Cooling rates, glazes and cracks in wood-fired kilns"
CITED = {"title": TITLE, "authors": ["van Quast, Ada", "Li, Bo"], "year": 2012, "volume": "63", "id": "quast"}
CITED |= {"pages": "1313-1326", "doi": "10.5555/Kiln(12)3;2-X", "pmid": "123456", "openalex": "W1234567"}
LATER = "A later study of slips"


@pytest.fixture
def cites(tmp_path, monkeypatch):
    def titles_cited(files, papers=(CITED,)):
        write(tmp_path, {"seeds/cited.jsonl": jsonl(papers)} | files)
        entries = gather(load_config(None, Report()), Report()).entries
        [citing] = [entry for entry in entries if entry.record.title == LATER]
        cited = [entry for entry in entries if entry.id in citing.cites]
        assert [entry for entry in entries if entry.cited_by == (citing.id,)] == cited
        return [entry.record.key for entry in cited]

    monkeypatch.chdir(tmp_path)
    return titles_cited


def citing(*references):
    return {"seeds/citing.jsonl": jsonl([{"title": LATER, "id": "later", "references": references}])}


@pytest.mark.parametrize(
    ("reference", "is_meant"),
    [
        ("https://doi.org/10.5555/kiln(12)3;2-x", True),
        ("X, 2012, J KILN, DOI [10.5555/other, 10.5555/KILN(12)3;2-X]", True),
        ("PMID: 123456", True),
        ("quast", True),
        ("VANQUAST A, 2012, J KILN, V63, P1313", True),
        ("Quast AV, 2012, J KILN, V63, P1313, DOI 10.5555/mistyped", True),
        (f"van Quast A., Li B., {TITLE}, J Kiln, (2011)", True),
        (f'B. Li et al., "{TITLE.replace("and", "&").upper()}," 2012.', True),
        (TITLE, True),
        ("Other A, 2012, J KILN, V63, P1313", False),
        ("Quast A, 2012, J KILN, V63, P1314", False),
        ("Quast A, 2013, J KILN, V63, P1313", False),
        ("Quast A, 2012, J KILN", False),
        (f"Other, B. (2012). {TITLE}. J Kiln.", False),
        (f"Quast, A. (2019). {TITLE}. J Kiln.", False),
        (f"Quast, A. (2012). {TITLE}: a reply. J Kiln.", False),
        (f"Quast, A. (2012). More on {TITLE}. J Kiln.", False),
        (f"Quast, A. (2012). {TITLE}. doi:10.5555/another", False),
        ("later", False),
    ],
)
def test_a_reference_needs_an_identifier_a_place_or_a_title_with_support(cites, reference, is_meant):
    assert cites(citing(reference)) == ["quast"] * is_meant


SCOPUS = (
    f"Else, B., Clay (1999) J Clay, 2 (4), pp. 5-9; Quast, A., {TITLE} (2012) J Kiln, 63 (7), pp. 1313-1326"
)
WOS = "Else B, 1999, J CLAY, V2, P5{}Quast A, 2012, J KILN, V63, P1313"
CROSSREF = [{"key": "1", "author": "A Quast", "year": "2012", "volume": "63", "first-page": "1313"}]
OPENALEX = {"id": "https://openalex.org/W7654321", "referenced_works": ["https://openalex.org/W1234567"]}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", f"FN Web of Science\nVR 1.0\nPT J\nTI {LATER}\nCR " + WOS.format("\n   ") + "\nER\nEF\n"),
        ("a.csv", f'Article Title,Cited References\n{LATER},"{WOS.format("; ")}"\n'),
        ("a.bib", f"@article{{a, Title = {{{LATER}}},\nCited-References = {{" + WOS.format(".\n   ") + ".}}"),
        ("a.csv", f'Title,References\n{LATER},"{SCOPUS * 1}{"; Else, Clay" * 20_000}"\n'),
        ("a.bib", f"@article{{a, title = {{{LATER}}}, references = {{{SCOPUS}}}}}"),
        ("a.ris", f"TY  - JOUR\nTI  - {LATER}\nN1  - Cited By: 2\nN1  - References: {SCOPUS}\nER  - \n"),
        ("a.json", json.dumps({"message": {"DOI": "10.5555/b", "title": [LATER], "reference": CROSSREF}})),
        ("a.json", json.dumps({"results": [{"title": LATER, **OPENALEX}]})),
    ],
    ids=lambda value: value[:12],
)
def test_each_databases_export_gives_its_references(cites, name, text):
    assert cites({f"seeds/{name}": text}) == ["quast"]


def test_references_come_from_a_duplicate_and_from_fill(cites):
    other = {"title": "Another paper on the firing of porcelain", "doi": "10.5555/p", "id": "porcelain"}
    files = {
        "seeds/a.jsonl": jsonl(
            [{"title": LATER, "doi": "10.5555/b", "references": r} for r in ("x", "quast")]
        ),
        "papershelf-filled.yaml": f"- {{title: {LATER}, key: 10.5555/b, references: [W5550001]}}\n"
        f"- {{title: {other['title']}, key: 10.5555/p, openalex: W5550001}}",
    }
    assert cites(files, [CITED, other]) == ["quast", "porcelain"]


def test_a_hidden_paper_is_not_cited(cites):
    assert cites(citing("quast") | {"curation.yaml": "- {id: quast, hide: true}"}) == []


def test_of_two_versions_the_year_chooses_and_without_it_neither_is_cited(cites):
    versions = [
        {"title": TITLE, "authors": "Ada Quast", "year": year, "doi": f"10.5555/{year}", "id": f"v{year}"}
        for year in (2012, 2013)
    ]
    assert cites(citing(f"Quast, A. (2013). {TITLE}."), versions) == ["v2013"]
    assert cites(citing(f"Quast, A. {TITLE}."), versions) == []
