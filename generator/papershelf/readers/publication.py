"""Where and when a record's paper appeared."""

import re
from collections.abc import Callable, Sequence

from papershelf.model import Link, Publication
from papershelf.reader import SourceFile, quoted
from papershelf.readers import dates, decisions, identifiers, venues
from papershelf.readers.cells import Cells
from papershelf.readers.cleaning import plain, unformatted
from papershelf.readers.item_types import item_type

_Order = Callable[[], dates.Order | None]
"""Looks through the whole file for the order of day and month, so it is asked only at need."""

_ABOUT_THE_PAPER = frozenset({"paper", "pdf", "doi", "arxiv", "openreview"})
_PAGE = re.compile(r"\d|^[ivxlc]+(?:–|$)", re.IGNORECASE)
_DASH = re.compile(r" ?[-–—‐−]+ ?")
_PREPRINT_VENUE = re.compile(r"arxiv\b|corr$", re.IGNORECASE)


def publication_of(cells: Cells, found: Sequence[Link], order: _Order, file: SourceFile) -> Publication:
    facts = cells.facts
    addresses = [link.url for link in found if link.kind in _ABOUT_THE_PAPER]
    venue = _venue(cells, addresses)
    date = _date(cells, venue.year, order, file)
    doi = _doi(cells, addresses, file)
    volume = unformatted(facts.get("volume", ""))
    arxiv = identifiers.find_arxiv(facts["arxiv"]) if "arxiv" in facts else ""
    arxiv = arxiv or next(
        filter(
            None, map(identifiers.named_arxiv, [*addresses, doi, venue.name, volume, facts.get("number", "")])
        ),
        "",
    )
    if arxiv and _PREPRINT_VENUE.match(venue.name):
        venue, volume = venues.Venue("arXiv"), ""
    openreview = identifiers.find_openreview(facts["openreview"]) if "openreview" in facts else ""
    kind = facts.get("type", "")
    return Publication(
        type=item_type(kind, has_venue=venue.name not in ("", "arXiv")) if kind else "",
        venue=venue.name,
        year=date.year,
        month=date.month,
        day=date.day,
        volume=volume,
        issue=unformatted(facts.get("issue", "")),
        pages=_pages(facts),
        publisher=plain(facts.get("publisher", "")),
        decision=decisions.spelt_alike(facts.get("decision", ""))
        or decisions.acceptance(facts.get("status", ""), venue.remark, kind),
        doi=doi,
        arxiv=arxiv,
        openreview=openreview or next(filter(None, map(identifiers.openreview_in_url, addresses)), ""),
    )


def _venue(cells: Cells, addresses: Sequence[str]) -> venues.Venue:
    if name := plain(cells.facts.get("venue", "")):
        venue = venues.parse_venue(name)
        if venue.year or "venue_id" not in cells.lists:
            return venue
    implied = [
        *map(venues.openreview_venue, cells.texts("venue_id")),
        *map(venues.virtual_site_venue, addresses),
    ]
    venue = next((venue for venue in implied if venue.name), venues.Venue())
    return venues.Venue(name or venue.name, venue.year)


def _date(cells: Cells, venue_year: int | None, order: _Order, file: SourceFile) -> dates.Date:
    """The year column has the last word, then the venue's year. A date in that year adds month and day."""
    facts = cells.facts
    stated, full = _read_date(cells, "year", order, file), _read_date(cells, "date", order, file)
    year = stated.year or venue_year or full.year
    for date in (full, stated):
        if year and date.month and date.year in (year, None):
            return dates.with_month_and_day(year, str(date.month), str(date.day))
    if "month" in facts:
        return dates.with_month_and_day(year, facts["month"], unformatted(facts.get("day", "")))
    return dates.Date(year)


def _read_date(cells: Cells, field: str, order: _Order, file: SourceFile) -> dates.Date:
    text = cells.facts.get(field, "")
    if not text:
        return dates.Date()
    date = dates.parse_date(text, order() if len(text) > 4 else None)
    if date.ambiguous:
        problem = f"{quoted(text)} could have its day or its month first, so only the year is kept"
        file.warn_once("ambiguous date", cells.line, f"{problem}; write dates as YYYY-MM-DD")
    elif not date.year and not date.month and not dates.means_undated(text):
        problem = f"{quoted(cells.columns[field])} holds {quoted(text)}, which is no date"
        file.warn_once(f"bad {field}", cells.line, f"{problem}; write it as YYYY or YYYY-MM-DD")
    return date


def _doi(cells: Cells, addresses: Sequence[str], file: SourceFile) -> str:
    if "doi" not in cells.lists:
        return next(filter(None, map(identifiers.doi_in_url, addresses)), "")
    stated = [text for text in cells.texts("doi") if not text.endswith("[pii]")]
    doi = next(
        filter(None, [*map(identifiers.find_doi, stated), *map(identifiers.doi_in_url, addresses)]), ""
    )
    if stated and not doi and "pmid" not in cells.facts:
        problem = f"{quoted(stated[0])} is no DOI and is not published"
        file.warn_once("bad DOI", cells.line, f"{problem}; a DOI looks like 10.1000/xyz")
    return doi


def _pages(facts: dict[str, str]) -> str:
    """Nothing for an export's "No-Specified" or "??-??"."""
    first, _, last = unformatted(_DASH.sub("–", facts.get("pages") or facts.get("first_page", ""))).partition(
        "–"
    )
    if not last and "pages" not in facts:
        last = unformatted(facts.get("last_page", ""))
    pages = f"{first}–{last}" if last and last != first else first
    return pages if _PAGE.search(pages) else facts.get("article_number", "")
