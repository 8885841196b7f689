"""A merge never drops a value in silence."""

import pytest

from made_up import prose
from papershelf.config import load_config
from papershelf.gathering import gather
from papershelf.support.diagnostics import Report
from support import jsonl, write

ROW = {"title": "Glaze cracking in slowly cooled wood kilns", "authors": ["Dale Tarrow"], "year": 2024}


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def messages(rows, config="", curation=""):
        files = {"seeds/a.jsonl": jsonl([ROW | row for row in rows]), "curation.yaml": curation}
        write(tmp_path, {**files, "papershelf.yaml": config})
        report = Report()
        [entry] = gather(load_config(tmp_path / "papershelf.yaml", report), report).entries
        return entry.record.fields, [(message.severity, message.text) for message in report.messages]

    return messages


@pytest.mark.parametrize(
    ("kind", "values"),
    [("text", ("Manipulative", "Observational")), ("number", (12, 40)), ("flag", ("Yes", "No"))],
)
def test_a_warning_names_both_values_of_a_declared_field(build, kind, values):
    rows = [{"doi": "10.1000/k"}, *({"design": value} for value in values)]
    _, said = build(rows, f"fields: {{design: {{type: {kind}}}}}")
    [warning] = (text for severity, text in said if severity == "warning")
    assert all(f'design "{value}"' in warning for value in values)


def test_a_list_keeps_both_values(build):
    fields, said = build([{"design": "Survey"}, {"design": "Trial"}], "fields: {design: {type: list}}")
    assert sorted(fields["design"]) == ["Survey", "Trial"] and [severity for severity, _ in said] == ["note"]


def test_a_note_names_the_part_of_a_citation_that_is_not_shown(build):
    _, [(severity, text)] = build([{"doi": "10.1000/k", "publisher": "Kiln Press"}, {"publisher": "KP Ltd"}])
    assert severity == "note" and text.endswith('not shown: publisher "KP Ltd"')


def test_a_note_names_what_the_curators_join_does_not_show(build):
    rows = [{"id": "a", "design": "Survey"}, {"id": "b", "title": "Why pots break", "design": "Trial"}]
    _, [(_, text)] = build(rows, "fields: {design: {}}", "- {id: b, same_as: a}")
    assert text.endswith('not shown: design "Trial"')


def test_a_retraction_in_any_record_holds(build):
    fields, _ = build([{"doi": "10.1000/k", "is_retracted": False}, {"retracted": True}])
    assert fields["retracted"] is True


def test_a_note_tells_of_a_second_abstract(build):
    _, [(_, text)] = build([{"doi": "10.1000/k", "abstract": prose(number)} for number in (1, 2)])
    assert text.endswith("its abstract is another text, and is not shown")
