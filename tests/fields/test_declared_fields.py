import csv
import io
import json

import pytest

import papershelf
from cited_papers import cite_data
from papershelf.fields import BUILT_IN, Field
from papershelf.gathering import match
from papershelf.support.diagnostics import Report
from support import write

FIELDS = """fields:
  prize:
  lab: {type: list, from: [labs, aff]}
  cites: {type: number}
  open: {type: flag}
  mirror: {type: link}
  cover: {type: image}
  verdict: {type: markdown}
"""
CELLS = {
    "prize": "Best paper",
    "labs": "Orla; Kiln Works, Inc.",
    "cites": "1,234",
    "open": "yes",
    "mirror": "https://example.org/a_b",
    "cover": "img/kiln.webp",
    "verdict": "Read **this**",
    "remark": "private",
}
VALUES = {
    "prize": "Best paper",
    "lab": ("Orla", "Kiln Works, Inc."),
    "cites": 1234,
    "open": True,
    "mirror": "https://example.org/a_b",
    "cover": "img/kiln.webp",
    "verdict": "Read **this**",
}


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def column(project, kind, *cells):
    rows = [(f"Kilns of the kind {n}", cell) for n, cell in enumerate(cells)]
    records = project.records(f"fields:\n  x: {{type: {kind}}}", {"a.csv": table(("title", "x"), *rows)})
    return [record.fields.get("x") for record in records]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", table(["title", *CELLS], ["Kilns", *CELLS.values()])),
        ("a.json", json.dumps([{"title": "Kilns", **CELLS}])),
        ("a.json", json.dumps([{"title": "Kilns", "fields": VALUES}])),
        ("a.yaml", "- title: Kilns\n" + "".join(f"  {name}: {cell}\n" for name, cell in CELLS.items())),
        ("a.bib", "@misc{a, title={Kilns}, " + ", ".join(f"{k}={{{v}}}" for k, v in CELLS.items()) + "}"),
    ],
)
def test_every_type_is_read_from_every_format_and_nothing_else_is(project, name, text):
    (record,) = project.records(FIELDS, {name: text})
    assert (record.fields, project.said) == (VALUES, [])


@pytest.mark.parametrize(
    ("kind", "cells", "values"),
    [
        (
            "number",
            ["1,234", "0", "-2.5", "1 234", "１２", "1e3", "85%"],
            [1234, 0, -2.5, 1234, 12, 1000, 85],
        ),
        ("number", ["1,234", "0,5", "1.234,5"], [1.234, 0.5, 1234.5]),
        ("flag", ["x", "TRUE", "Yes", "✓", "no", "0", ""], [True, True, True, True, False, False, None]),
        ("list", ["a|b", "a; A ;b;", "Orla, Inc."], [("a", "b"), ("a", "b"), ("Orla, Inc.",)]),
        (
            "list",
            ["a, b (c, d)", "['e, f', 'g']", "1,000 pots"],
            [("a", "b (c, d)"), ("e, f", "g"), ("1,000 pots",)],
        ),
        ("text", ["R&amp;D", "<b>x</b> 5 < 6", "n/a"], ["R&D", "x 5 < 6", None]),
        ("link", ["example.org/a", "files/a.pdf"], ["https://example.org/a", "files/a.pdf"]),
        ("markdown", ["- a\n    - b"], ["- a\n    - b"]),
    ],
)
def test_values_as_people_type_them(project, kind, cells, values):
    assert (column(project, kind, *cells), project.said) == (values, [])


@pytest.mark.parametrize(
    ("kind", "cell"),
    [
        ("number", "many"),
        ("number", "1e999"),
        ("number", "12-14"),
        ("flag", "maybe"),
        ("link", "javascript:alert(1)"),
        ("link", "../secret.pdf"),
        ("image", "data:image/png;base64,AA"),
        ("image", "notes.pdf"),
    ],
)
def test_a_bad_value_is_left_out_with_its_line(project, kind, cell):
    assert column(project, kind, "", cell) == [None, None]
    (warning,) = project.said
    assert warning.startswith("seeds/a.csv:3: ")
    assert cell in warning


@pytest.mark.parametrize(
    ("declaration", "said"),
    [
        ("x: {type: lst}", 'did you mean "list"'),
        ("x: {filtr: true}", 'did you mean "filter"'),
        ("x: {card: perhaps}", "neither true nor false"),
        ("x: [a]", "expected settings"),
        ("Sample size:", 'sample_size: {from: "Sample size"}'),
        ("title:", "every paper has one"),
        ("sort:", 'my_sort: {from: "sort"}'),
    ],
)
def test_a_bad_declaration_is_an_error_at_its_line(project, declaration, said):
    assert project.gather(f"fields:\n  prize:\n  {declaration}\n", {"a.csv": "title\nKilns\n"}) is None
    (error,) = project.said
    assert error.startswith("papershelf.yaml:3: ")
    assert said in error


def test_a_declaration_wins_over_a_built_in_of_its_name(project):
    rows = table(
        ("title", "code", "type", "note", "venue", "pages", "summary"),
        ("Kilns", "a.py", "Review", "Seen", "ICKG 2024 poster", "12", "My view"),
    )
    config = "fields: {code:, type:, note:, summary:, venue: {pages: true}, pages: {type: number}}"
    (record,) = project.records(config.replace(":,", ": ,"), {"a.csv": rows})
    own = {
        "code": "a.py",
        "type": "Review",
        "note": "Seen",
        "venue": "ICKG",
        "pages": 12,
        "summary": "My view",
    }
    assert own.items() <= record.fields.items()
    assert (record.links, record.abstract, project.said) == ((), "", [])
    assert (record.publication.type, record.publication.pages, record.publication.year) == ("", "", 2024)


def test_declaring_a_column_does_not_publish_a_rejected_paper_or_lose_a_year(project):
    rows = table(("title", "status", "date"), ("Kilns", "Rejected", ""), ("Glazes", "Read", "2024-03-09"))
    (record,) = project.records("fields: [status, date]", {"a.csv": rows})
    assert (record.fields["status"], record.fields["date"], record.fields["year"]) == (
        "Read",
        "2024-03-09",
        2024,
    )


def test_columns_maps_to_a_declared_field_and_hides_from_one(project):
    config = "fields: [prize, lab]\ncolumns: {Won: prize, lab: ignore}"
    assert project.records(config, {"a.csv": "title,Won,lab\nKilns,Gold,Orla\n"})[0].fields == {
        "prize": "Gold"
    }


PAPERS = table(
    ("id", "title", "authors", "doi", "labs"),
    ("7", "Kiln notes", "Zoë Marín", "10.1000/K", "Orla"),
    ("8", "A census of river clay", "Dale Tarrow", "", ""),
)


@pytest.mark.parametrize("as_metadata", [False, True])
@pytest.mark.parametrize(
    ("name", "cell"), [("title", "KILN NOTES"), ("doi", "https://doi.org/10.1000/k"), ("id", "7")]
)
def test_a_table_that_only_adds_columns_joins_its_papers(project, name, cell, as_metadata):
    ids = [entry.id for entry in project.gather(FIELDS, {"a.csv": PAPERS}).entries]
    more = table((name, "prize", "aff"), (cell, "Gold", "orla | Slip Lab"))
    if as_metadata:
        entries = project.gather(FIELDS + "metadata: more.csv", {}, more_csv=more).entries
    else:
        entries = project.gather(FIELDS, {"b.csv": more}).entries
    assert ([entry.id for entry in entries], project.said) == (ids, [])
    assert entries[0].record.fields == {"doi": "10.1000/K", "prize": "Gold", "lab": ("Orla", "Slip Lab")}


def test_a_row_that_names_no_paper_is_reported(project):
    assert len(project.records(FIELDS, {"a.csv": PAPERS, "b.csv": "doi,prize\n10.1000/z,Gold\n"})) == 2
    assert project.said[0].startswith("seeds/b.csv:2: this row names no one paper")


def test_the_curator_sets_and_removes_fields(project):
    curation = "- {id: 7, lab: , cites: '1,234', open: no, fields: {note: Ours}, note: Mine}"
    entry = project.gather(FIELDS + "  note:", {"a.csv": PAPERS}, curation_yaml=curation).entries[0]
    assert entry.record.fields == {"doi": "10.1000/K", "cites": 1234, "open": False, "note": "Ours"}
    assert entry.note == "Mine"
    project.gather(FIELDS, {}, curation_yaml="- id: 7\n  mirror: 'javascript:x'\n  prise: Gold")
    assert [said.split()[0] for said in project.said] == ["curation.yaml:2:", "curation.yaml:3:"]


def test_match_keeps_every_type(project):
    more = table(["title", "note", *CELLS], ["A census of river clay", "Seen", *CELLS.values()])
    project.gather(FIELDS + "  note:", {"a.csv": PAPERS}, more_csv=more)
    match(project.folder / "more.csv", project.config, Report())
    assert project.records(FIELDS + "  note:", {})[1].fields == {**VALUES, "note": "Seen"}


def test_exports_carry_declared_fields_and_read_back(project):
    project.gather(FIELDS, {"a.csv": table(["title", *CELLS], ["Kilns", *CELLS.values()])})
    write(project.folder, {"static/img/kiln.webp": "picture"})
    loaded = papershelf.load(static="static")
    cite = cite_data(loaded.papers[0], "key", loaded.fields)
    assert {("Lab", "Orla; Kiln Works, Inc."), ("Cites", 1234), ("Open", "Yes")} <= set(
        map(tuple, cite["fields"])
    )
    back = project.records(
        FIELDS.replace("labs,", "lab,"), {"a.csv": "title\nOther\n", "b.bib": cite["bibtex"]}
    )
    assert back[1].fields | {"verdict": ""} == VALUES | {"verdict": ""}


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("type", "paper-conference", "Conference paper"),
        ("decision", "Accept (spotlight)", "Spotlight"),
        ("decision", "Accept: notable-top-5%", "Notable-top-5%"),
        ("decision", "Accept", "Accepted"),
        ("decision", "Rejected", "Rejected"),
        ("year", 2024, "2024"),
        ("other", 20245, "20,245"),
        ("other", False, "No"),
    ],
)
def test_values_in_plain_words(name, value, words):
    assert {field.name: field for field in BUILT_IN}.get(name, Field("other")).display(value) == words


def test_a_point_between_thousands_is_settled_by_the_file_or_reported(project):
    assert column(project, "number", "1.234", "56") == [None, 56]
    assert "a fraction or thousands" in project.said[0]
    config, rows = "fields: {x: number, y: number}", "title;x;y\nKilns;1.234;0,5\nPots;56;2\n"
    assert [record.fields["x"] for record in project.records(config, {"a.csv": rows})] == [1234, 56]


def test_a_metadata_row_of_columns_alone_that_fits_no_paper_is_named(tmp_path):
    more = "title,authors,prize\nSlow kilns,,Gold\nSlow kilsn,,Gold\nAnother paper,Bo Li,Gold\n"
    config = "sources: a.csv\nmetadata: more.csv\nfields: [prize]"
    write(tmp_path, {"a.csv": "title\nSlow kilns\n", "more.csv": more, "papershelf.yaml": config})
    messages = papershelf.load(config=tmp_path / "papershelf.yaml").messages
    assert [message.location.line for message in messages if "fits no paper" in message.text] == [3]
