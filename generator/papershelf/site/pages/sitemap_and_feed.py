"""The sitemap and the feed, for a site that knows its address."""

from collections.abc import Iterator, Sequence
from datetime import date
from urllib.parse import quote

from papershelf.model import Paper
from papershelf.site.page import Page, paginate

_URLS_A_SITEMAP = 50_000
_FEED_ENTRIES = 100
# Atom requires a date, and a build never reads the clock.
_UNDATED = date(1970, 1, 1)


def sitemap_pages(routes: Sequence[str]) -> Iterator[Page]:
    parts = list(paginate([quote(route) for route in routes], _URLS_A_SITEMAP, "sitemap.html"))
    names = ["sitemap.xml"] if len(parts) == 1 else [f"sitemap-{part.number}.xml" for part in parts]
    for name, part in zip(names, parts, strict=True):
        yield Page(name, "sitemap.xml", context={"routes": part.items, "is_index": False}, listed=False)
    if len(parts) > 1:
        yield Page("sitemap.xml", "sitemap.xml", context={"routes": names, "is_index": True}, listed=False)


def feed_page(papers: Sequence[Paper]) -> Page:
    """The newest papers; of those with one date, the last in the sources, where new ones are added."""
    newest = sorted(papers, key=_date)[::-1][:_FEED_ENTRIES]
    entries = [(f"{_date(paper)}T00:00:00Z", paper) for paper in newest]
    return Page("feed.xml", "feed.xml", context={"entries": entries}, listed=False)


def _date(paper: Paper) -> date:
    facts = paper.publication
    try:
        # What `sync` has just found is news, however long ago it appeared.
        if synced := paper.fields.get("synced"):
            return date.fromisoformat(str(synced))
        return date(facts.year, facts.month or 1, facts.day or 1) if facts.year else _UNDATED
    except ValueError:
        return _UNDATED
