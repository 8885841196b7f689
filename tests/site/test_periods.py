import pytest

from papershelf.model import Paper
from papershelf.site.periods import periods_of
from papershelf.support.diagnostics import Location
from papershelf.text import RichText


def labels(*years):
    papers = [Paper("", Location(""), RichText(), RichText(), fields={"year": year}) for year in years]
    return [period.label for period in periods_of(papers)]


@pytest.mark.parametrize("years", [(), (2024,), (2024, 2025, 2025), ("2020", "in press", "2025")])
def test_under_three_years_there_are_no_trends(years):
    assert labels(*years) == []


def test_a_year_with_no_papers_keeps_its_place():
    assert labels(2020, 2023) == ["2020", "2021", "2022", "2023"]


def test_a_long_span_has_round_periods():
    assert labels(*range(1903, 1998))[:3] == ["1903", "1904", "1905–1909"]
    assert labels(1903, 1950, 1997) == [
        "1903–1904",
        *(f"{n}–{n + 4}" for n in range(1905, 1995, 5)),
        "1995–1997",
    ]


def test_a_stray_year_does_not_widen_every_bar():
    assert labels(1687, *[2021, 2022, 2023] * 40) == ["1687–2020", "2021", "2022", "2023"]
