"""The answers to a form, whose column names are whatever its maker asked."""

import pytest

from papershelf.read.columns.questions import asked_for


def names(record):
    return [person.name for person in record.authors]


@pytest.mark.parametrize(
    ("question", "target"),
    [
        ("Title of your talk", "title"),
        ("Abstract title", "title"),
        ("Abstract (250 words at most)", "abstract"),
        ("Who are the authors? (in order)", "authors"),
        ("Presenting author", "authors"),
        ("Co-authors, if any", "coauthors"),
        ("Other authors", "coauthors"),
        ("Link to your paper", "url"),
        ("May we publish your abstract on the website?", "consent"),
        ("May we publish your e-mail address?", None),
        ("May we publish a video recording of your talk?", None),
        ("Job title", None),
        ("Author e-mail", None),
        ("Author affiliation", None),
        ("content.title", None),
    ],
)
def test_what_a_question_asks_for(question, target):
    assert asked_for(question) == target


def test_co_authors_follow_the_one_who_answered_and_nobody_is_named_twice(read):
    rows = ["Your name,Co-authors,Title", "Ann Lee,Bo Chen; Ada Quast,Kilns", "Bo Chen,Bo Chen; Ann Lee,Bees"]
    kilns, bees = read("a.csv", "\n".join(rows)).records
    assert names(kilns) == ["Ann Lee", "Bo Chen", "Ada Quast"]
    assert names(bees) == ["Bo Chen", "Ann Lee"]


def test_names_in_two_columns_are_joined(read):
    header = "Title,Author 1 first name,Author 1 last name,Author 2 first name,Author 2 last name"
    kilns, bees = read("a.csv", f"{header}\nKilns,Ann,Lee,Mary Jo,van Dijk\nBees,Bo,Chen,,\n").records
    assert names(kilns) == ["Ann Lee", "Mary Jo van Dijk"]
    assert names(bees) == ["Bo Chen"]


def test_who_filled_in_a_form_is_no_author_until_the_curator_says_so(read):
    text = "Timestamp,Your name,Title of your talk\n2026-01-02 10:00,Ann Lee,Kilns\n"
    result = read("a.csv", text)
    assert names(result.record) == []
    assert "a.csv:2" in result.warning
    assert "Your name" in result.warning
    for target, expected in [("authors", ["Ann Lee"]), ("ignore", [])]:
        result = read("a.csv", text, columns={"Your name": target})
        assert (names(result.record), result.said("warning")) == (expected, [])


def test_a_paper_without_consent_is_left_out(read):
    rows = ["Title,May we publish your abstract?", "Kilns,Yes", "Bees,No", "Pots,I do not agree", "Clay,"]
    result = read("a.csv", "\n".join(rows))
    assert result.titles == ["Kilns"]
    assert result.left_out == {"no consent": 3}


@pytest.mark.parametrize(
    ("column", "shown", "hidden"), [("Confidential", "no", "yes"), ("Publish", "y", "n")]
)
def test_a_paper_marked_private_is_left_out(read, column, shown, hidden):
    assert read("a.csv", f"Title,{column}\nKilns,{shown}\nBees,{hidden}\nPots,\n").titles == ["Kilns", "Pots"]


def test_the_row_of_ids_in_a_qualtrics_export_is_no_paper(read):
    ids = ",".join(f'"{{""ImportId"":""QID{number}""}}"' for number in (1, 2))
    assert read("a.csv", f"Q1,Q2\nTitle,Abstract\n{ids}\nKilns,We fire pots.\n").titles == ["Kilns"]
