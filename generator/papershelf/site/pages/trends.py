"""How the papers' topics change over the years. docs/reviews.md has the methods."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from papershelf.model import Paper
from papershelf.site.groups import Group, Groups
from papershelf.site.page import Page
from papershelf.site.periods import Period, years_of
from papershelf.support.buckets import buckets

_FEW_PAPERS = 20
"""A share of fewer papers than this is shown as doubtful."""

_FEWEST_IN_TOPIC = 5
_MOST_TOPICS = 100
_FALSE_ALARMS = 0.05
_FEWEST_AT_VENUE = 5
_MOST_VENUES = 8


@dataclass(frozen=True, slots=True)
class Series:
    """Some papers, counted by period or by venue."""

    name: str
    route: str
    filters: str
    """The query string that finds them on the search page."""
    counts: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Mover:
    """A topic whose share of the recent papers differs from its share of the earlier ones."""

    topic: Series
    before: float
    after: float


def topic_series(name: str, group: Group, periods: Sequence[Period]) -> Series:
    """`name` is the tag's own, and the group's is its translation."""
    return Series(group.name, group.route, urlencode({"tag": name}), _counts(group.papers, periods))


def trends_pages(groups: Groups, periods: Sequence[Period]) -> Iterator[Page]:
    if not periods:
        return
    totals = _counts(groups.papers, periods)
    series = {tag: topic_series(tag.name, group, periods) for tag, group in groups.tags.items()}
    large = [tag for tag in series if sum(series[tag].counts) >= _FEWEST_IN_TOPIC]
    large = sorted(large, key=lambda tag: -sum(series[tag].counts))[:_MOST_TOPICS]
    topics = [series[tag] for tag in large]
    recent = _first_recent_period(totals)
    subjects = [tag for tag in large if tag.kind != "facet"]
    movers = _movers([series[tag] for tag in subjects], totals, recent)
    venues = _venues(groups.papers)
    context = {
        "everything": Series("", "", "", totals),
        "undated": len(groups.papers) - sum(totals),
        "topics": topics,
        "small_topics": len(series) - len(topics),
        "earlier": Period(periods[0].first, periods[recent - 1].last),
        "recent": Period(periods[recent].first, periods[-1].last),
        "rising": [mover for mover in movers if mover.after > mover.before],
        "fading": [mover for mover in movers if mover.after < mover.before],
        "venues": [_venue_series(name, papers, periods) for name, papers in venues.items()],
        "venue_sizes": [len(papers) for papers in venues.values()],
        "few": _FEW_PAPERS,
    }
    yield Page("trends.html", "trends.html", groups.translator.gettext("Trends"), context=context)


def _counts(papers: Iterable[Paper], periods: Sequence[Period]) -> tuple[int, ...]:
    years = Counter(years_of(papers))
    return tuple(sum(n for year, n in years.items() if each.first <= year <= each.last) for each in periods)


def _first_recent_period(totals: Sequence[int]) -> int:
    """The last third of the periods is recent, or more if that holds under a quarter of the papers."""
    start = len(totals) - max(1, round(len(totals) / 3))
    while start > 1 and sum(totals[start:]) < sum(totals) / 4:
        start -= 1
    return start


def _movers(topics: Sequence[Series], totals: Sequence[int], recent: int) -> list[Mover]:
    """The changes that chance does not explain, the surest first.

    Each topic gets a G-test, and Benjamini and Hochberg's rule allows for testing so many.
    """
    earlier, later = sum(totals[:recent]), sum(totals[recent:])
    tested = []
    for topic in topics:
        before, after = sum(topic.counts[:recent]), sum(topic.counts[recent:])
        gain = _fit(before, earlier) + _fit(after, later) - _fit(before + after, earlier + later)
        tested.append((max(gain, 0), Mover(topic, before / earlier, after / later)))
    tested.sort(key=lambda pair: -pair[0])
    chances = [math.erfc(math.sqrt(gain)) for gain, _ in tested]
    passed = [rank for rank, chance in enumerate(chances, 1) if chance <= _FALSE_ALARMS * rank / len(topics)]
    return [mover for _, mover in tested[: max(passed, default=0)]]


def _fit(hits: int, total: int) -> float:
    """The log-likelihood of `hits` among `total`, at the share that they show."""
    return sum(count * math.log(count / total) for count in (hits, total - hits) if count)


def _venues(papers: Iterable[Paper]) -> dict[str, list[Paper]]:
    """The largest, by short name. One venue alone has nothing to stand beside."""
    spellings = buckets((paper.short_venue.casefold(), paper) for paper in papers).values()
    members = {Counter(paper.short_venue for paper in own).most_common(1)[0][0]: own for own in spellings}
    names = [name for name in members if name and len(members[name]) >= _FEWEST_AT_VENUE]
    names = sorted(names, key=lambda name: (-len(members[name]), name))[:_MOST_VENUES]
    return {name: members[name] for name in names} if len(names) > 1 else {}


def _venue_series(name: str, papers: Sequence[Paper], periods: Sequence[Period]) -> Series:
    full_names = sorted({paper.publication.venue for paper in papers} - {""})
    filters = urlencode({"venue": full_names} if full_names else {"q": f'abbr:"{name}"'}, doseq=True)
    return Series(name, f"index.html?{filters}", filters, _counts(papers, periods))
