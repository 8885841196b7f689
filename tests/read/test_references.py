"""Lists of references, as they are pasted from a paper or a CV."""

import textwrap

import pytest

PAPERS = [
    ("KILN: Slow Firing of Thin Glazes in Wood Kilns", [("Ann", "Lee"), ("Bo", "Zhu")]),
    ("Center, Open, and Pull: Steady Wheels", [("Carla", "Diaz"), ("Dev", "Rao"), ("Zoë", "Marín")]),
    ("Counting bees with cheap microphones", [("Eva", "Novak")]),
]
STYLES = {
    "APA": ("{family}, {initial}.", "{names} (2021). {title}. Kiln Letters, 12(2), 10–21."),
    "IEEE": ("{initial}. {family}", '[{n}] {names}, "{title}," in Proc. ICRA, 2021, pp. 1-8.'),
    "ACL": ("{given} {family}", "{names}. 2021. {title}. In Proceedings of ICML, pages 1–9."),
    "plain": ("{given} {family}", "{names}. {title}. In ICML, 2021."),
    "Vancouver": ("{family} {initial}", "{n}. {names}. {title}. J Ceram. 2021;12(3):45-67."),
}


def references(style):
    name, reference = STYLES[style]
    for n, (title, people) in enumerate(PAPERS, 1):
        names = (name.format(given=given, initial=given[0], family=family) for given, family in people)
        yield reference.format(n=n, names=", ".join(names), title=title)


@pytest.mark.parametrize(("gap", "width"), [("\n", 1000), ("\n\n", 1000), ("\n\n", 60)])
@pytest.mark.parametrize("style", STYLES)
def test_each_style_gives_titles_authors_and_years(read, style, gap, width):
    wrapped = (textwrap.fill(each, width, subsequent_indent="    ") for each in references(style))
    result = read("a.txt", "References\n\n" + gap.join(wrapped))
    assert result.titles == [title for title, _ in PAPERS]
    families = [[person.family for person in record.authors] for record in result.records]
    assert families == [[family for _, family in people] for _, people in PAPERS]
    assert {(record.publication.year, record.abstract) for record in result.records} == {(2021, "")}
    assert not result.said("warning")


@pytest.mark.parametrize("label", ["Notes", "Verdict"])
def test_what_stands_under_a_reference_belongs_to_it(read, label):
    first, second, _ = references("APA")
    abstract = "Thin glazes crack. We fire ninety tiles at three speeds."
    result = read("a.txt", f"{first} https://doi.org/10.1000/k\n{abstract}\n{label}: secret\n\n{second}\n")
    assert result.abstracts == [abstract, ""] and result.records[0].publication.doi == "10.1000/k"
    assert f'the label "{label}" is unknown' in result.warning and "secret" not in repr(result.records)


def test_a_reference_with_no_authors_is_kept_with_a_warning(read):
    result = read("a.txt", "\n".join([*references("APA"), "The state of the kilns, annual report for 2021."]))
    assert len(result.records) == 4 and result.warning.startswith("a.txt:4: no authors can be told apart")


def test_a_line_of_authors_and_a_year_is_no_reference(read):
    record = read("a.txt", "Steady Wheels\nAnn Lee, Bo Chen, Al Ray (2024)\n").record
    assert (record.title, len(record.authors)) == ("Steady Wheels", 3)


def test_names_that_stay_in_a_title_get_a_warning(read):
    titles = ["Slow Firing of Thin Glazes", "Counting Bees at Night", "Wheels / Ann Lee, Bo Chen, Al Ray"]
    assert (
        'a.txt:3: "Ann Lee, Bo Chen, Al Ray" looks like authors' in read("a.txt", "\n".join(titles)).warning
    )


@pytest.mark.parametrize("names", [["GPT-2", "GPT-3", "GPT-4"], ["S4:", "S5:", "S6:"], ["3D", "2D", "4D"]])
def test_names_with_numbers_are_not_taken_for_a_programmes_numbers(read, names):
    titles = [f"{name} Models of Kiln Firing" for name in names]
    assert read("a.txt", "\n".join(titles)).titles == titles


def test_a_latex_document_is_refused(read):
    text = "% draft\n\\documentclass{article}\n\\title{Kilns}\nWe fire pots.\n"
    assert "is a LaTeX document" in read("a.txt", text).error
