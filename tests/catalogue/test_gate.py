"""What is published, left out or asked about, from the files to the papers."""

import csv
import io
import json
import re

import openpyxl
import pytest
from click.testing import CliRunner
from openpyxl.worksheet.table import Table

from papershelf.cli import main
from papershelf.support.diagnostics import InputError, Stopped

KILNS, BEES, TIDES = "Slow Kilns of Norway", "Counting Bees Cheaply", "Tidal Models Go Fast"
PAPERS = f"ID,Title,Abstract\n1,{KILNS},Glazes crack.\n2,{BEES},Bees are many.\n"


def table(columns, *rows):
    """A row for each of our titles in turn, with these further cells."""
    text = io.StringIO()
    header = [columns] if isinstance(columns, str) else columns
    cells = [[row] if isinstance(row, str) else row for row in rows]
    lines = ([title, *row] for title, row in zip((KILNS, BEES, TIDES), cells, strict=False))
    csv.writer(text).writerows([["Title", *header], *lines])
    return text.getvalue()


@pytest.fixture
def published(catalogue):
    """The titles that a build would publish, or its errors if it would stop."""

    def published(text=None, config="", **files):
        named = {f"seeds/{name.replace('_', '.')}": content for name, content in files.items()}
        catalogue.write({"papershelf.yaml": config, **({"seeds/a.csv": text} if text else {}), **named})
        titles = [entry.record.title for entry in catalogue.entries()]
        return "\n".join(catalogue.messages("error")) or titles

    return published


@pytest.mark.parametrize(
    ("column", "yes", "no"),
    [
        ("Decision", "Accept (Oral)", "Desk Reject"),
        ("Decision", "ACCEPT.", "Not accepted"),
        ("Decision", "Short paper", "No"),
        ("Status", "Accept-Findings", "Accepted, then withdrawn"),
        ("Status", "To read", "Rejected"),
        ("Result", "Accept", "Reject"),
        ("Ergebnis", "Angenommen als Vortrag", "Nicht angenommen"),
        ("Avis", "Acceptée", "Refusée"),
        ("Resultado", "Aceptado", "Rechazado"),
        ("结果", "已录用", "不录用"),
        ("結果", "採択", "不採択"),
        ("Итог", "Принята", "Отклонена"),
        ("state", "confirmed", "canceled"),
        ("included", "1", "0"),
        ("Full text screening", "Included", "Excluded; wrong population"),
        ("Stage 2 screening", "Include", "Exclude (not a trial, no control group, and far too few patients)"),
        ("Result", "Accept", "Rejected - not in scope"),
        ("Under NDA", "FALSE", "TRUE"),
        ("Reason for exclusion", "", "Wrong population"),
        (
            "notes",
            'RAYYAN-INCLUSION: {"A"=>"Included"}',
            'RAYYAN-INCLUSION: {"A"=>"Excluded"} | RAYYAN-LABELS: x',
        ),
        ("Notes", "", "Exclusion reason: Wrong outcomes; "),
        ("Notes", "Needs a projector", "Withdrawn"),
        ("Withdrawn", "", "x"),
        ("Confidential", "", "Yes - patent pending"),
        ("Confidential", "No.", "Yes."),
        ("Is this abstract confidential?", "No", "Yes"),
        ("Vertraulich", "nein", "ja"),
        ("Visibility", "public", "private"),
        ("Publish", "", "Not yet"),
        ("Publish", "Yes", "No (author request)"),
        ("Show on website", "TRUE", "FALSE"),
        ("Consent", "I agree", ""),
        ("May we publish your abstract?", "Yes please", "I'd rather not"),
        ("Dürfen wir Ihren Beitrag veröffentlichen?", "Ja", "Nein"),
        ("Acceptez-vous la publication de votre résumé ?", "Oui", "Non"),
    ],
)
def test_a_known_no_is_left_out_and_counted(catalogue, published, column, yes, no):
    assert published(table(column, yes, no)) == [KILNS]
    assert sum(catalogue.gather().sources[0].left_out.values()) == 1
    assert not catalogue.messages("warning")


@pytest.mark.parametrize(
    ("column", "yes", "other"),
    [
        *(
            ("Decision", "Accept", other)
            for other in ("R", "", "x", "Unsuccessful", "Not suitable for poster", "accept?", "Pending")
        ),
        ("Decision", "Accept", "Accept if shortened"),
        ("Decision", "Accept", "Reject as a talk, accept as a poster"),
        ("Status", "Accept", "Awaiting Decision"),
        ("Status", "Accept", "Revision"),
        ("Status", "Accepted", "Under review"),
        ("Result", "Accept", "R"),
        ("included", "1", ""),
        ("Private", "no", "?"),
        ("Private", "no", "No, once the patent is filed"),
        ("Publish", "x", ""),
        ("May we publish your abstract?", "Yes", "Yes, but only the title"),
        ("Happy for this to go in the online booklet?", "Yes please", "Ask my supervisor"),
        ("Do you object to your abstract being published?", "No", "Yes"),
        ("Can we put your thing up for all to see?", "Yes", "No"),
        ("Mag het op de site?", "Ja", "Nee"),
        ("Can the student committee post this online?", "Yes", "No"),
        ("Approved", "yes", "no"),
        ("Editor decision", "A", "R"),
        ("Outcome", "Oral", "Waitlist"),
        ("Stage", "Published", "In preparation"),
        ("Commercially sensitive", "No", "Yes"),
        ("Livestock", "Included", "Excluded"),
    ],
)
def test_any_other_value_stops_the_build_and_the_message_has_both_answers(published, column, yes, other):
    error = published(table(column, yes, other))
    assert error.startswith("seeds/a.csv:")
    assert f'"{yes}" (1)' in error
    assert (f'"{other}" (1)' if other else "empty (1)") in error
    choose, ignore = re.findall("`([^`]+)`", error)
    assert published(config=ignore) == [KILNS, BEES]
    assert published(config=choose.replace("[]", f'["{yes}"]')) == [KILNS]


@pytest.mark.parametrize(
    ("columns", "first", "second"),
    [
        (["Status"], ["Read"], [""]),
        (["Status"], ["Published"], ["In press"]),
        (["Which do you prefer?"], ["Talk"], ["Poster"]),
        (["Accepted"], ["2024-01-02"], [""]),
        (["Outcome"], ["Graft rejection"], ["Survival"]),
        (["Presentation type"], ["Either"], [""]),
        (["Confidential comments"], ["Weak"], ["No"]),
        (["Was the study randomised?"], ["Yes"], ["No"]),
        (
            ["Timestamp", "Are you a student?", "May we record your talk?"],
            ["1", "No", "No"],
            ["2", "Yes", "Yes"],
        ),
        (["Decision", "Reviewer 1", "notified"], ["Accept", "Reject", "yes"], ["Accept", "Accept", "no"]),
        (["Decision", "Status"], ["Accept", "Submitted"], ["Poster", ""]),
        (["Decision", "DOI"], ["Accept", ""], ["", "10.1000/bees"]),
        (["Decision", "Session"], ["Accept", ""], ["", "Posters 1"]),
        (["Decision", "URL"], ["Accept", ""], ["", "https://icml.cc/virtual/2026/poster/1"]),
    ],
)
def test_no_needless_question(published, columns, first, second):
    assert published(table(columns, first, second)) == [KILNS, BEES]


def test_a_table_from_before_the_decisions_stops_the_build(published):
    assert "empty (2)" in published(table("Decision", "", ""))
    assert published(config='publish: {Decision: [""]}') == [KILNS, BEES]


def test_a_page_at_openreview_shows_no_acceptance(published):
    text = table(["Decision", "URL"], ["Accept", ""], ["", "https://openreview.net/forum?id=Ab12Cd"])
    assert "empty (1)" in published(text)


@pytest.mark.parametrize(
    ("columns", "shown", "hidden"),
    [
        (["Private", "Embargoed"], ["no", "no"], ["no", "yes"]),
        (["Visible", "Publish"], ["yes", "yes"], ["yes", "no"]),
        (["Status", "Paper Status"], ["Complete", "Accepted"], ["Complete", "Withdrawn"]),
    ],
)
def test_each_column_counts(published, columns, shown, hidden):
    assert published(table(columns, shown, hidden)) == [KILNS]


@pytest.mark.parametrize("place", ["seeds/dec.csv", "dec.csv"])
@pytest.mark.parametrize(
    "decisions",
    [
        table("Decision", "Accept", "Reject"),
        f"Title,Decision\n{BEES},Reject\n",
        "Paper ID,Decision\n1,Accept\n2,Reject\n",
        f"ID,Title,Decision\n1,{KILNS},Accept\n2,A Former Title,Reject\n",
    ],
)
def test_a_second_table_rejects(catalogue, published, place, decisions):
    catalogue.write({place: decisions})
    assert published(PAPERS, "metadata: dec.csv" * (place == "dec.csv")) == [KILNS]
    assert catalogue.gather().sources[0].left_out == {f"rejected in {place}": 1}


def test_ids_of_another_table_reject_nothing(published):
    other = f"ID,Title,Decision\n1,{TIDES},Accept\n2,Moss on Old Roofs,Reject\n"
    assert published(PAPERS, b_csv=other) == [KILNS, BEES, TIDES]


def test_decisions_that_fit_no_paper_stop_the_build(published):
    assert "none of its rows names a paper" in published(PAPERS, b_csv="ID,Decision\nP1,Accept\nP2,Reject\n")


def test_a_paper_that_the_table_of_decisions_skips_is_undecided(published):
    assert "empty (1)" in published(
        f"{PAPERS}3,{TIDES},Tides.\n", b_csv=table("Decision", "Accept", "Reject")
    )
    assert published(config="publish: {Decision: Accept}") == [KILNS]


def test_a_second_table_settles_what_is_undecided(published):
    first = table("Status", "Under review", "Under review")
    assert published(first, b_csv=table("Decision", "Accept", "Reject")) == [KILNS]


@pytest.mark.parametrize(
    ("column", "yes", "no"), [("Status", "Accepted", "Withdrawn"), ("Private", "", "yes")]
)
@pytest.mark.parametrize("kind", ["Poster", "Invited Talk"])
def test_the_programme_brings_no_paper_back(catalogue, published, column, yes, no, kind):
    slot = ["Morning", "2026-07-07 10:00+00:00"]
    programme = table(["Type", "Session", "Start"], ["Poster", *slot], [kind, *slot])
    assert published(table(column, yes, no), b_csv=programme) == [KILNS]
    assert not catalogue.gather().events


def test_a_programmes_venue_is_no_acceptance_elsewhere(published):
    papers = table(["Venue", "Status"], ["ICML", "Accepted"], ["ICML", "Withdrawn"])
    programme = table(["Venue", "Session"], ["Town Hall", "Morning"], ["Town Hall", "Morning"])
    assert published(papers, b_csv=programme) == [KILNS]


def test_a_private_event_is_left_out_alone(catalogue, published):
    times = "2026-07-07 12:00+00:00,2026-07-07 13:00+00:00"
    events = f"Title,Type,Start,End,Private\nLunch,Break,{times},\nBoard,Dinner,{times},yes\n"
    assert published(PAPERS, b_csv=events) == [KILNS, BEES]
    assert [event.title for event in catalogue.gather().events] == ["Lunch"]


@pytest.mark.parametrize("answers", [("Yes", "No"), ("No", "Yes")])
def test_a_form_that_is_sent_twice_needs_both_consents(published, answers):
    rows = "".join(f"{n},{BEES},{answer}\n" for n, answer in enumerate(answers))
    assert published(f"ID,Title,May we publish your abstract?\n7,{KILNS},Yes\n{rows}") == [KILNS]


@pytest.mark.parametrize(
    ("column", "rejected", "accepted"),
    [("Year", "2024", "2025"), ("Venue", "ICLR", "ICML"), ("ID", "1", "2")],
)
def test_an_acceptance_elsewhere_or_later_publishes_only_its_own_text(catalogue, column, rejected, accepted):
    rows = f"{KILNS},A secret draft.,secret,Reject,{rejected}\n{KILNS},,,Accept,{accepted}\n"
    catalogue.write({"seeds/a.csv": f"Title,Abstract,Keywords,Decision,{column}\n{rows}"})
    (entry,) = catalogue.entries()
    assert "secret" not in repr(entry)


def test_a_rejection_holds_against_an_acceptance_at_the_same_place(catalogue, published):
    assert published(table("Decision", "Accept", "Accept"), b_csv=table("Decision", "Accept", "Reject")) == [
        KILNS
    ]
    (warning,) = catalogue.messages("warning")
    assert "seeds/a.csv:3" in warning
    assert "seeds/b.csv:3" in warning


def test_a_reviews_duplicate_does_not_exclude_its_original(published):
    assert published(f"Title,Decision\n{KILNS},Include\n{KILNS},Duplicate\n") == [KILNS]


def test_hotcrp_gives_an_undecided_paper_no_decision(published):
    papers = [
        {"pid": 1, "title": KILNS, "status": "submitted", "decision": "Accepted"},
        {"pid": 2, "title": BEES, "status": "submitted"},
    ]
    assert '"submitted" (' in published(a_json=json.dumps(papers))


@pytest.mark.parametrize("name", ["curation.yaml", "curation.yml"])
@pytest.mark.parametrize("entry", ["decision: Withdrawn", "hide: true"])
def test_the_curator_keeps_a_paper_out(catalogue, published, name, entry):
    catalogue.write({name: f"- {{starts: {BEES}, {entry}}}"})
    assert published(PAPERS) == [KILNS]


def test_the_curator_decides_as_a_source_does(catalogue, published):
    catalogue.write({"curation.yaml": f"- {{starts: {BEES}, decision: Oral}}"})
    assert published(table("Decision", "Accept", "")) == [KILNS, BEES]
    catalogue.write({"curation.yaml": f"- {{starts: {BEES}, decision: R}}"})
    assert published(PAPERS).startswith("curation.yaml:1")


def test_a_draft_is_not_published_by_another_source(published):
    assert published(PAPERS, b_md=f"---\ntitle: {BEES}\npublished: false\n---\n") == [KILNS]


def test_two_curation_files_are_refused(catalogue, published):
    catalogue.write({"curation.yaml": "", "curation.yml": ""})
    with pytest.raises(InputError, match="make them one file"):
        published(PAPERS)


def workbook(catalogue, change):
    book = openpyxl.Workbook()
    for row in (["ID", "Title", "Track"], [1, KILNS, "Main"], [2, BEES, "Main"], [3, TIDES, "Other"]):
        book.active.append(row)
    change(book, book.active)
    (catalogue.folder / "seeds").mkdir()
    book.save(catalogue.folder / "seeds/a.xlsx")


@pytest.mark.parametrize("view", ["none", "sheet", "table"])
def test_a_hidden_row_is_left_out_but_a_filtered_one_is_not(catalogue, published, view):
    def change(book, sheet):
        sheet.row_dimensions[3].hidden = True
        sheet.row_dimensions[4].hidden = view != "none"
        view_filter = openpyxl.worksheet.filters.AutoFilter("A1:C4")
        if view != "none":
            view_filter.add_filter_column(2, ["Main"])
        if view == "table":
            sheet.add_table(Table(displayName="Papers", ref="A1:C4", autoFilter=view_filter))
        else:
            sheet.auto_filter = view_filter

    workbook(catalogue, change)
    assert published() == [KILNS, TIDES]
    assert catalogue.gather().sources[0].left_out == {"private": 1}


def test_a_workbooks_sheet_of_decisions_is_read(catalogue, published):
    def change(book, _):
        sheet = book.create_sheet("Decisions")
        for row in (["ID", "Decision"], [1, "Accept"], [2, "Reject"], [3, "Accept"]):
            sheet.append(row)

    workbook(catalogue, change)
    assert published() == [KILNS, TIDES]


def test_publish_picks_by_any_column_and_all_must_agree(published):
    text = table(["Track", "core"], ["Main", "1.0"], ["main", "0"], ["Other", "1"])
    assert published(text, "publish: {track: [Main], core: 1}") == [KILNS]
    assert published(config='publish: {Track: [Other, ""]}') == [TIDES]


def test_a_slip_under_publish_stops_the_build(published):
    error = published(table("Track", "Main", "Other"), "title: Ours\npublish:\n  Trak: Main")
    assert error == 'papershelf.yaml:3: publish: no source has a column "Trak"; did you mean "Track"?'
    with pytest.raises(Stopped):
        published(config="publish: {Track: []}")


def test_include_rejected_lets_in_every_decision_and_nothing_private(published):
    text = table(["Decision", "Private"], ["Reject", ""], ["Pending", ""], ["Accept", "yes"])
    assert published(text, "include_rejected: true") == [KILNS, BEES]


def test_not_every_paper_may_be_left_out(published):
    assert "every record is left out" in published(table("Status", "Reject"))


def test_a_declared_field_that_fits_no_column_is_warned_of(catalogue, published):
    published(table(["Method", "Design"], ["Survey", ""]), "fields:\n  design: {}\n  metod: {filter: true}")
    assert catalogue.messages("warning") == [
        'papershelf.yaml:3: fields: metod fits no column of any source; did you mean "Method"?'
    ]


def test_a_question_stops_the_build_before_anything_is_written(catalogue):
    catalogue.write({"a.csv": table("Decision", "Accept", "R")})
    assert CliRunner().invoke(main, ["build", "a.csv"]).exit_code == 1
    assert not [path for path in catalogue.folder.glob("site/**/*") if path.is_file()]


def test_check_says_which_columns_decided(catalogue):
    catalogue.write({"a.csv": table(["Result", "Private"], ["Accept", ""], ["Reject", "no"], ["Reject", ""])})
    said = CliRunner().invoke(main, ["check", "a.csv"]).output
    assert 'decided by Result, which left out "Reject" (2)' in said
    assert "decided by Private, which left out nothing" in said


def test_init_writes_the_choice_out(catalogue):
    catalogue.write(
        {"a.csv": table(["Abstract", "Decision"], ["A.", "Accept"], ["B.", "R"], ["C.", "Reject"])}
    )
    said = CliRunner().invoke(main, ["init"]).output
    assert '"R" (1)' in said
    assert '\n  "Decision": ["Accept"]\n' in (catalogue.folder / "papershelf.yaml").read_text()
    assert [entry.record.title for entry in catalogue.entries()] == [KILNS]
    assert not catalogue.messages("error")


def test_init_does_not_guess_what_a_question_means(catalogue):
    catalogue.write({"a.csv": table(["Abstract", "Shall we keep yours back?"], ["A.", "Yes"], ["B.", "No"])})
    CliRunner().invoke(main, ["init"])
    catalogue.gather()
    assert "Shall we keep yours back?" in catalogue.messages("error")[0]


def test_a_verdict_among_keywords_counts_but_a_subject_does_not(published):
    tagged = table("Manual Tags", "graft rejection; excluded volume", "bees; Exclude", "#rejected")
    assert published(tagged) == [KILNS]
    assert len(published(tagged, "columns: {Verdict among keywords: ignore}")) == 3


def test_an_xml_workbooks_hidden_rows_and_sheets_are_left_out(published):
    def sheet(name, *rows, options=""):
        cells = "".join(f"<Row {mark}><Cell><Data>{text}</Data></Cell></Row>" for text, mark in rows)
        return f'<Worksheet ss:Name="{name}"><Table>{cells}</Table>{options}</Worksheet>'

    main = sheet("Main", ("Title", ""), (KILNS, ""), (BEES, 'ss:Hidden="1" ss:Index="7"'))
    hide = "<WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions>"
    old = sheet("Old", ("Title", ""), (TIDES, ""), options=hide)
    assert published(a_xls=f'<Workbook xmlns:ss="s">{main}{old}</Workbook>') == [KILNS]


def test_an_empty_decision_is_no_question_for_a_paper_from_before_the_decisions(published):
    columns, decided = ("Venue", "Year", "Decision"), ("CVPR", "2026", "Accept")
    assert published(table(columns, decided, ("ICML", "2024", ""))) == [KILNS, BEES]
    for open_one in [("ICML", "2026", ""), ("", "2024", ""), ("ICML", "2024", "Under review")]:
        assert "may decide what is published" in published(table(columns, decided, open_one))
