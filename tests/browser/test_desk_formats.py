"""The formats that the browser writes, on papers and notes full of their special characters."""

import csv
import io
import re
from html import unescape

import markdown
import pytest
from hypothesis import given

from browser.modules import import_modules
from cited_papers import assert_reads_back, cite_data, paper, read_back, seeded, shelves
from papershelf.fields import BUILT_IN, Field
from papershelf.model import Person
from papershelf.site.citations import citation_keys

NOTE = "50% {odd \\ & $x_1^2 ~#\nER  - \n@misc{x, <b>*y*</b> [a](b)\n\n1. - `z` &amp;"


@pytest.fixture
def write(page, publish, seed_site):
    import_modules(page, publish, seed_site, Formats="export/formats")

    def as_text(extension, papers, note="", fields=BUILT_IN):
        keys, marks = citation_keys(papers), {"note": note, "saved": True, "read": False, "page": ""}
        exported = [
            {**cite_data(paper, keys[paper.id], fields, "https://example.org/"), **marks} for paper in papers
        ]
        return page.evaluate(
            "([extension, papers]) => Formats.WRITERS[extension](papers)", [extension, exported]
        )

    return as_text


@pytest.mark.parametrize("extension", ["ris", "bib"])
def test_an_export_with_notes_reads_back_to_the_same_papers(write, tmp_path, extension):
    @seeded
    @given(papers=shelves())
    def check(papers):
        assert_reads_back(tmp_path / f"papers.{extension}", write(extension, papers, NOTE), papers)

    check()


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1+2", "@SUM(A1)", "\t=1", " =1", "＝1", 'a";=1+1', "a\n=1+1"]
)
def test_a_cell_never_turns_into_a_formula(write, text):
    content = write("csv", [paper(title="Kilns")], text)
    assert next(csv.DictReader(io.StringIO(content)))["My note"].replace("'", "") == text
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(content), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]


def test_markdown_keeps_text_as_text(write):
    html = markdown.markdown(write("md", [paper(title="A* [sic] <think> C#")], NOTE))
    assert set(re.findall(r"<(\w+)", html)) == {"h2", "a", "blockquote", "p", "strong", "br"}
    assert re.findall(r'href="(.*?)"', html) == ["https://example.org/papers/p1.html"]
    shown = unescape(re.sub(r"<[^>]+>", "", html))
    assert shown.split() == f"A* [sic] <think> C# My note: {NOTE}".split()


def test_markdown_keeps_formulas_readable_and_harmless(write):
    text = write("md", [paper(title="Kilns")], "$x_1^2$ costs $5, and $a<b>[c](d)$ is odd")
    assert r"$x_1^2$ costs $5, and $a\lt b>[c] (d)$ is odd" in text


def test_tables_and_lists_carry_declared_fields_a_refusal_and_the_papers_address(write):
    fields = (*BUILT_IN, Field("lab", type="list"), Field("gain", type="number"))
    values = {"lab": ("Orla", "=Slip"), "gain": -1200, "decision": "Rejected"}
    papers = [paper(title="Kilns", authors=(Person("林", "小舟"),), fields=values), paper("p2", title="Pots")]
    first, second = csv.DictReader(io.StringIO(write("csv", papers, fields=fields)))
    wanted = {"Authors": "林小舟", "Lab": "Orla; =Slip", "Gain": "-1200", "Decision": "Rejected"}
    assert wanted.items() <= first.items()
    assert (second["Lab"], second["URL"]) == ("", "https://example.org/papers/p2.html")
    text = write("md", papers, fields=fields)
    assert (
        "## [Kilns](https://example.org/papers/p1.html)\n\n林小舟 · (Rejected)\n\n- Lab: Orla; =Slip" in text
    )


def test_ris_keeps_an_edited_book(write, tmp_path):
    values = {"type": "book", "edition": "2", "series": "Pots", "place": "Orla", "isbn": "0-822-32714-7"}
    people = {"editors": (Person("Marín", "Zoë"),), "translators": (Person("Tarrow", "Dale"),)}
    (back,) = read_back(tmp_path / "a.ris", write("ris", [paper(title="Kilns", fields=values, **people)]))
    assert (back.fields, back.editors, back.translators) == (values, *people.values())
