import datetime
import io

import openpyxl
import pytest

CLEAN = 'title,abstract,year\nA,"We fire, mostly.",2024\nB,We glaze.,2023\n'
PAPERS = [("A", "We fire, mostly.", 2024), ("B", "We glaze.", 2023)]


def facts(result):
    return [(record.title, record.abstract, record.publication.year) for record in result.records]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "sep=;\ntitle;abstract;year\nA;We fire, mostly.;2024\nB;We glaze.;2023",
        "title\tabstract\tyear\nA\tWe fire, mostly.\t2024.0\nB\tWe glaze.\t2023\n",
        "Our papers,,\n,,\n" + CLEAN.replace("\nB", "\n,,\n\ntitle,abstract,year\nB") + "Total: 2,,\n",
        CLEAN.replace("title,abstract,year", " Paper_Title , ABSTRACT ,Publication Year"),
        CLEAN.replace(',"', ', "').replace("\n", ",\n"),
    ],
)
def test_tables_as_people_save_them(read, text):
    result = read("a.csv", text)
    assert facts(result) == PAPERS
    assert not result.said("warning")


def test_lines_count_the_breaks_inside_cells(read):
    result = read("a.csv", 'title,abstract\nA,"One.\n\nTwo."\nB,Three.\n')
    assert [(r.location.line, r.abstract) for r in result.records] == [(2, "One.\n\nTwo."), (5, "Three.")]


def test_a_shifted_row_is_not_published(read):
    result = read("a.csv", "title,notes,abstract\nA, or B,private,We fire.\nC,,We glaze.\n")
    assert (result.titles, result.left_out) == (["C"], {"unreadable": 1})
    assert result.warning.startswith("a.csv:2: this row has 4 cells and the header has 3")


def test_an_open_quote_swallows_no_other_row(read):
    result = read("a.csv", 'title,abstract\nA,"We fire, mostly.\nB,We glaze.\nC,"We turn."\n')
    assert result.titles == ["B", "C"]
    assert result.warning.startswith("a.csv:2: a double quote")


def test_quotes_in_a_table_that_does_not_quote(read):
    assert read("a.tsv", 'title\tyear\n"Hot" kilns\t2024\n').titles == ['"Hot" kilns']


def test_unknown_columns_are_named_and_can_be_mapped(read):
    text = "Opus,Gist,Keywords,Email\nA,We fire.,mine,a@x.org\n"
    assert '"Opus", "Gist"' in read("a.csv", text).error
    result = read("a.csv", text, columns={"opus": "title", "Gist": "abstract", "Keywords": "ignore"})
    assert result.sources[0].columns_used == {"Opus": "title", "Gist": "abstract"}
    assert result.sources[0].columns_ignored == ("Keywords", "Email")
    assert 'did you mean "title"?' in read("b.csv", CLEAN, columns={"Opus": "titl"}).error


def test_a_doubtful_column_never_stands_in_for_an_empty_cell(read):
    assert read("a.csv", "title,abstract,summary,status\nA,,my own view,to read\n").record.abstract == ""


def test_lists_in_cells(read):
    record = read("a.csv", "title,authors,Tag 1,Tag 2\nA,\"['Lee, Ann', 'Bo Chen']\",clay,glaze\n").record
    assert ([person.name for person in record.authors], record.keywords) == (
        ["Ann Lee", "Bo Chen"],
        ("clay", "glaze"),
    )


def test_a_workbook(read):
    header = ["Title", "Abstract", "Date", "arXiv"]
    data = workbook(
        Cover=[["Our papers"]],
        Main=[["Export"], [], header, ["A", "We fire, mostly.", datetime.date(2024, 3, 9), 2401.1]],
        Posters=[header, ["B", "We glaze.", 2023]],
        Rejected=[header, ["C", "We fail."]],
        Reviews=[["Title", "Summary"], ["A", "private"]],
    )
    result = read("a.xlsx", data)
    assert facts(result) == PAPERS
    assert (result.records[0].location.line, result.records[0].publication.arxiv) == (4, "2401.10000")
    assert (result.left_out, len(result.said("note"))) == ({"rejected": 1}, 2)
    assert "cannot be read as a workbook" in read("b.xlsx", data[:-200]).error
