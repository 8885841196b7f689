import pytest

from papershelf.read.values.dates import parse_date


@pytest.mark.parametrize(
    "text",
    [
        "2024-03-19",
        "2024/03/19/",
        "2024-3-19T10:00:00+01:00",
        "19 Mar 2024",
        "March 19th, 2024",
        "2024 Mar 19",
        "19.03.2024",
        "19/03/2024",
        "3/19/24",
        "19-Mar-24",
        "19. März 2024",
        "2024年3月19日",
        "20240319",
        "45370",
        "1710806400",
        "1710806400.5",
        "1710806400000",
        "Tue, 19 Mar 2024 10:00:00 GMT",
    ],
)
def test_spellings_of_one_day(text):
    assert parse_date(text)[:3] == (2024, 3, 19)


@pytest.mark.parametrize("text", ["2024", "2024.0", "2,024", "2024///", "Spring 2024", "c2024", "2024-2025"])
def test_a_year_alone(text):
    assert parse_date(text)[:3] == (2024, None, None)


def test_an_ambiguous_date_keeps_its_year_and_is_reported_once(read):
    result = read("a.csv", "title,date\nA,01/02/2024\nB,03/04/2024\n")
    assert [(r.publication.year, r.publication.month) for r in result.records] == [(2024, None)] * 2
    assert result.warning.startswith('a.csv:2: "01/02/2024" could have its day or its month first')


def test_another_row_settles_the_order(read):
    result = read("a.csv", "title,date\nA,01/02/2024\nB,25/04/2024\n")
    assert [record.publication.month for record in result.records] == [2, 4]


def test_what_is_no_date_is_reported_unless_it_says_so(read):
    assert read("a.csv", "title,year\nA,in press\nB,20x4\n").warning.startswith(
        'a.csv:3: "year" holds "20x4"'
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.bib", "@article{a, title={Kilns}, year={20222}}"),
        ("a.bib", "@article{a, title={Kilns}, date={32022}}"),
        ("a.ris", "TY  - JOUR\nTI  - Kilns\nPY  - 20222\nER  - \n"),
        ("a.csv", "title,year\nKilns,42022\n"),
        ("a.csv", "title,date\nKilns,19999\n"),
    ],
)
def test_a_year_with_a_digit_too_many_is_no_spreadsheet_date(read, name, content):
    result = read(name, content)
    assert result.record.publication.year is None
    assert "which is no date" in result.warning


def test_a_tables_date_may_be_a_count_of_days(read):
    assert read("a.csv", "title,date\nKilns,45370\n").record.publication.year == 2024
