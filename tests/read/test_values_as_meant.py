"""Values that a database, a spreadsheet or a site's theme writes in a way of its own."""

import datetime
import io
import json

import openpyxl
import pytest

import papershelf
from papershelf.config.orders import text_key
from papershelf.fields import BUILT_IN
from papershelf.read.values.names.lists import parse_people
from papershelf.site.data.paper_tables import _column
from papershelf.text import render
from support import write


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(files, **settings):
        write(tmp_path, files)
        return papershelf.load(**settings)

    return load


@pytest.mark.parametrize(
    ("text", "families"),
    [
        (
            "Lee, A., Chen, Bo-Wen, Diaz C., Kiln Study Group, Evans, D.",
            "Lee|Chen|Diaz|Kiln Study Group|Evans",
        ),
        ("Lee, Ann Marie, Chen, Bo", "Lee|Chen"),
        ("Lee, Ann, Bo Chen, Al Ray", "Lee|Chen|Ray"),
        ("Mausam, Bo Chen, Al Ray", "Mausam|Chen|Ray"),
        ("Lee, Chen, Diaz", "Lee|Chen|Diaz"),
    ],
)
def test_a_byline_is_read_as_a_whole(text, families):
    assert [person.family for person in parse_people(text)] == families.split("|")


@pytest.mark.parametrize(
    ("written", "keywords"),
    [
        (["Stress Disorders, Post-Traumatic/therapy"], ["Stress Disorders, Post-Traumatic"]),
        (
            ["Humans", "Carcinoma, Squamous Cell/drug therapy/pathology"],
            ["Humans", "Carcinoma, Squamous Cell"],
        ),
        (["*Leukemia, Myeloid, Acute/genetics"], ["Leukemia, Myeloid, Acute"]),
        (["HIV/AIDS", "input/output analysis"], ["HIV/AIDS", "input/output analysis"]),
        (["No terms assigned", "[No keywords available]", "No-till"], ["No-till"]),
    ],
)
def test_keywords(read, written, keywords):
    ris = "TY  - JOUR\nTI  - A\n" + "".join(f"KW  - {keyword}\n" for keyword in written) + "ER  - \n"
    assert list(read("a.ris", ris).record.keywords) == keywords
    assert list(read("a.csv", f'title,keywords\nA,"{"; ".join(written)}"').record.keywords) == keywords


@pytest.mark.parametrize(
    ("title", "text"),
    [("Kilns at{}Degrees", "Kilns at 3 Degrees"), ("Bi{}Se and the {}rd", "Bi3Se and the 3rd")],
)
def test_words_do_not_run_into_a_publishers_formula(read, title, text):
    formula = "<mml:math><mml:mn>3</mml:mn></mml:math>"
    assert (
        render(read("a.json", json.dumps([{"title": title.replace("{}", formula)}])).record.title).text
        == text
    )


def test_a_preprints_number_gives_its_year(load):
    rows = "A,2401.00001,,\nB,hep-th/9901001,,\nC,,10.1101/2020.03.01.972935,\nD,2312.00001,,ICLR\n"
    papers = load({"seeds/a.csv": f"title,arxiv,doi,venue\n{rows}"}).papers
    assert [paper.publication.year for paper in papers] == [2024, 1999, 2020, None]
    assert "year" in papers[0].derived_fields


def test_two_spellings_of_a_venue_are_one_value_of_its_filter():
    venues = [
        "IEEE Conference on Computer Vision and Pattern Recognition",
        "2021 Conf. on Vision (CVPR)",
        "Clay",
    ]
    short_name = next(field.short_name for field in BUILT_IN if field.name == "venue")
    column = _column([(venue,) for venue in venues], {}, {venue: short_name(venue) for venue in venues})
    first, second, _ = column["rows"]
    assert (len(column["values"]), column["labels"][first[0]], second) == (2, "CVPR", first)
    assert {column["aliases"][name.lower()] for name in (*venues[:2], "CVPR")} == set(first)


@pytest.mark.parametrize(
    ("written", "badge"),
    [
        ("**Best Paper**", "Best Paper"),
        (
            "Ann Lee receives the **Nobel Prize in Physics** 1921. It is *for her services to clay*.",
            "Nobel Prize in Physics",
        ),
        ("This work was honoured by the jury. It liked the pots.", "Award"),
    ],
)
def test_a_paragraph_about_an_award_gives_a_short_badge(read, written, badge):
    assert read("a.bib", f"@misc{{a, title={{A}}, award={{{written}}}}}").record.fields["award"] == badge


def test_a_hugo_bundles_pdf_is_published_and_its_owner_needs_a_name(load, tmp_path):
    page = "---\ntitle: Kilns\nauthors: [admin, Bo Chen]\n---\n"
    files = {"seeds/kilns/index.md": page, "seeds/kilns/kilns.pdf": b"%PDF", "seeds/kilns/notes.pdf": b"%PDF"}
    loaded = load(files)
    assert [link.url for link in loaded.papers[0].links] == [f"pdfs/{loaded.papers[0].id}.pdf"]
    (warning,) = (message.text for message in loaded.messages if message.severity == "warning")
    loaded = load({"curation.yaml": warning.split("`")[1]}, strict=True)
    assert loaded.papers[0].authors[0].name == "Ann Lee"


@pytest.mark.parametrize(
    "url", ["https://www.scopus.com/inward/record.uri?eid=1", "https://lib.example.org/find?url_ver=Z39.88"]
)
def test_the_doi_comes_before_a_databases_page(read, url):
    links = read("a.csv", f"title,url,doi\nA,{url},10.1000/a\n").record.links
    assert [link.kind for link in links] == ["doi", "link"]


def test_numbers_and_dates_are_shown_as_the_sheet_shows_them(load):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["title", "accuracy", "begun", "seen", "cited"])
    book.active.append(["Kilns", 0.8534, 2015, datetime.date(2025, 11, 5), 12345])
    book.active["B2"].number_format = "0.0%"
    book.save(data)
    fields = {"accuracy": "number", "begun": "number", "seen": "text", "cited": "number"}
    loaded = load({"seeds/a.xlsx": data.getvalue()}, fields=fields)
    values = loaded.papers[0].fields
    shown = [field.display(values[field.name]) for field in loaded.fields if field.name in fields]
    assert (shown, values["accuracy"]) == (["85.3%", "2015", "2025-11-05", "12,345"], 85.3)


def test_grades_sort_from_the_best():
    assert sorted(["B", "A-", "A", "B+", "A+"], key=text_key) == ["A+", "A", "A-", "B+", "B"]


def test_the_chairs_csv_is_said_to_have_no_authors(read):
    text = "number,forum,title,abstract\n1,https://openreview.net/forum?id=Ab12Cd,A,We fire.\n"
    assert "no paper has authors" in read("a.csv", text).warning


def test_a_second_file_of_bare_abstracts_is_a_collection(read):
    text = "We fire clay slowly, and it cracks less.\n\nWe count bees by their sound, and it works.\n"
    assert {record.collection for record in read("my_finds.txt", text).records} == {""}
    result = read({"a.txt": f"ICML 2026 Papers\n\n{text}", "my_finds.txt": text})
    assert [record.collection for record in result.records] == ["ICML 2026"] * 2 + ["My finds"] * 2


def test_a_line_break_in_an_unquoted_cell_shifts_no_column(read):
    result = read("a.csv", "title,abstract,notes\nKilns,We fire\nclay.,secret\nBees,We count.,\n")
    assert (result.titles, result.abstracts) == (["Kilns", "Bees"], ["We fire\nclay.", "We count."])
    assert result.warning.startswith("a.csv:2: this row goes on in the next line")
    assert read("a.csv", "title,abstract,notes\nKilns,A\nBees,B\nPots\nJugs,C,\n").titles == [
        "Kilns",
        "Bees",
        "Pots",
        "Jugs",
    ]


def test_damaged_json_is_not_read_as_typed_text(read):
    assert "damaged JSON" in read("export", ':{"title": "Kilns", "note": "secret"}\n' * 2).error
