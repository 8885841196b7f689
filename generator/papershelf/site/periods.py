"""Divides the papers' years into the bars of the charts."""

from collections.abc import Iterable
from dataclasses import dataclass

from papershelf.model import Paper

_FEWEST_YEARS = 3
_MOST_PERIODS = 20
_STEPS = (1, 2, 5, 10, 20, 50, 100, 1000)
_STRAYS = 0.02


@dataclass(frozen=True, slots=True)
class Period:
    """One year, or several that share a bar."""

    first: int
    last: int

    @property
    def label(self) -> str:
        return self.value.replace("..", "–")

    @property
    def value(self) -> str:
        """As the year's filter takes it."""
        return str(self.first) if self.first == self.last else f"{self.first}..{self.last}"


def periods_of(papers: Iterable[Paper]) -> tuple[Period, ...]:
    """The bars of every chart, or none if the papers span too few years."""
    years = sorted(years_of(papers))
    if len(set(years)) < 2 or years[-1] - years[0] + 1 < _FEWEST_YEARS:
        return ()
    # A few stray years far from the rest share the bar at their end, so that they do not widen every bar.
    strays = int(_STRAYS * len(years)) if years[-1] - years[0] >= _MOST_PERIODS else 0
    first, last = years[strays], years[-1 - strays]
    step = next((step for step in _STEPS if last // step - first // step < _MOST_PERIODS), _STEPS[-1])
    starts = sorted({years[0], first, *range(first - first % step + step, last + 1, step)})
    ends = [*(start - 1 for start in starts[1:]), years[-1]]
    return tuple(map(Period, starts, ends))


def years_of(papers: Iterable[Paper]) -> list[int]:
    return [year for paper in papers if type(year := paper.fields.get("year")) is int]
