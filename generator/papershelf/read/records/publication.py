"""Where and when a record's paper appeared."""

import re
from collections.abc import Sequence

from papershelf.model import Link, Publication
from papershelf.read.columns.cells import Cells
from papershelf.read.records.conventions import Conventions
from papershelf.read.values import dates, decisions, identifiers, venues
from papershelf.read.values.cleaning import plain, unformatted
from papershelf.read.values.item_types import item_type
from papershelf.reader import quoted

_ABOUT_THE_PAPER = frozenset({"paper", "pdf", "doi", "arxiv", "openreview"})
_PAGE = re.compile(r"\d|^[ivxlc]+(?:–|$)", re.IGNORECASE)
_DASH = re.compile(r" ?[-–—‐−]+ ?")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_RANGE_AS_DATE = re.compile(rf"\d\d?-{_MONTH}|{_MONTH}-\d\d|\d{{4}}-\d\d-\d\d(?:[ T]00:00:00)?")
_MANUBOT_ID = re.compile(r"(?:doi|arxiv|pubmed|pmid|pmc|pmcid|isbn|url):")
_PUBMED_ID = re.compile(r"(?:pubmed:|pmid:|https?://(?:pubmed\.|www\.)ncbi\.nlm\.nih\.gov/(?:pubmed/)?)(\d+)")
_HUGO_TYPES = "conference jour preprint report book chapter thesis patent"
_HUGO_NUMBERS = {str(number): kind for number, kind in enumerate(_HUGO_TYPES.split(), 1)}
_JOURNAL_COLUMN = re.compile(r"journal|JF|JO|JT", re.IGNORECASE)
_NOT_YET_OUT = re.compile(r"in press|in print|forthcoming|to appear|accepted", re.IGNORECASE)
_PREPRINT_VENUE = re.compile(r"arxiv\b|corr$", re.IGNORECASE)


def publication_of(cells: Cells, found: Sequence[Link], conventions: Conventions) -> Publication:
    """The row's citation. Its links can supply an identifier or a venue that no column has."""
    facts = cells.facts
    addresses = [link.url for link in found if link.kind in _ABOUT_THE_PAPER]
    venue = _venue(cells, addresses)
    date = _date(cells, venue.year, conventions)
    if not date.year and (dated := venues.with_year_taken_out(venue.name)).year:
        venue, date = dated, _date(cells, dated.year, conventions)
    doi = _doi(cells, addresses)
    volume = unformatted(facts.get("volume", ""))
    other_ids = [
        facts.get("accession", ""),
        key if (key := facts.get("key", "")).startswith("arxiv:") else "",
    ]
    arxiv = identifiers.find_arxiv(facts["arxiv"]) if "arxiv" in facts else ""
    arxiv = arxiv or next(
        filter(None, map(identifiers.named_arxiv, [*addresses, doi, venue.name, volume, *other_ids])),
        "",
    )
    if arxiv and _PREPRINT_VENUE.match(venue.name):
        venue, volume = venues.Venue("arXiv"), ""
    openreview = identifiers.find_openreview(facts["openreview"]) if "openreview" in facts else ""
    kind = facts.get("type", "")
    if cells.columns.get("type") == "publication_types":
        kind = _HUGO_NUMBERS.get(kind, kind)
    publisher = plain(facts.get("publisher", ""))
    return Publication(
        type=item_type(kind, has_venue=venue.name not in ("", "arXiv")) if kind else "",
        venue=venue.name,
        year=date.year,
        month=date.month,
        day=date.day,
        volume=volume,
        issue=unformatted(_range_in(cells, "issue")),
        pages=_pages(cells),
        publisher=publisher if "venue" in facts or publisher != venue.name else "",
        decision=decisions.standard_spelling(facts.get("decision", ""))
        or decisions.acceptance(facts.get("status", ""), venue.remark, kind),
        doi=doi,
        arxiv=arxiv,
        openreview=openreview or next(filter(None, map(identifiers.openreview_in_url, addresses)), ""),
    )


def collection_of(publication: Publication, cells: Cells) -> str:
    """A conference's short name and year, such as "ICML 2026", or nothing."""
    if not publication.year or publication.type not in ("", "paper-conference"):
        return ""
    is_in_journal = _JOURNAL_COLUMN.match(cells.columns.get("venue", ""))
    is_at_conference = venues.is_conference(publication.venue[:20]) and not is_in_journal
    return f"{publication.venue} {publication.year}" if is_at_conference else ""


def state_of(cells: Cells) -> str:
    """The "in press" that stands where the year will."""
    texts = (plain(cells.facts.get(name, "")).strip("[]()") for name in ("year", "date"))
    return next((text for text in texts if _NOT_YET_OUT.fullmatch(text)), "")


def pmid_of(cells: Cells, links: Sequence[Link]) -> str:
    stated = unformatted(cells.facts.get("pmid", ""))
    if stated.isascii() and stated.isdigit():
        return stated
    places = (stated, cells.facts.get("key", ""), *(link.url for link in links))
    return next((found[1] for text in places if (found := _PUBMED_ID.match(text))), "")


def _venue(cells: Cells, addresses: Sequence[str]) -> venues.Venue:
    facts = cells.facts
    # Manubot, and the lab sites that are built on it, call the journal "publisher".
    stand_in = (
        facts.get("publisher", "") if _MANUBOT_ID.match(facts.get("key", "")) and not cells.dialect else ""
    )
    if name := venues.bare_name(facts.get("venue", stand_in)):
        venue = venues.parse_venue(name)
        if venue.year or "venue_id" not in cells.lists:
            return venue
    implied = [
        *map(venues.openreview_venue, cells.texts("venue_id")),
        *map(venues.virtual_site_venue, addresses),
    ]
    venue = next((venue for venue in implied if venue.name), venues.Venue())
    return venues.Venue(name or venue.name, venue.year)


def _date(cells: Cells, venue_year: int | None, conventions: Conventions) -> dates.Date:
    """The year comes from its column, or the venue, or the date. A date in that year adds month and day."""
    facts = cells.facts
    stated, full = _read_date(cells, "year", conventions), _read_date(cells, "date", conventions)
    year = stated.year or venue_year or full.year
    for date in (full, stated):
        if year and date.month and date.year in (year, None):
            return dates.with_month_and_day(year, str(date.month), str(date.day))
    if "month" in facts:
        return dates.with_month_and_day(year, facts["month"], unformatted(facts.get("day", "")))
    return dates.Date(year)


def _read_date(cells: Cells, field: str, conventions: Conventions) -> dates.Date:
    text = cells.facts.get(field, "")
    if not text:
        return dates.Date()
    date = dates.parse_date(text, conventions.date_order if len(text) > 4 else None)
    if dates.is_mistyped_year(text, may_count_days=field == "date" and not cells.dialect):
        date = dates.Date()
    if date.ambiguous:
        problem = f"{quoted(text)} could have its day or its month first, so only the year is kept"
        cells.warn("ambiguous date", f"{problem}; write dates as YYYY-MM-DD")
    elif not date.year and not date.month and not dates.means_undated(text):
        problem = f"{quoted(cells.columns[field])} holds {quoted(text)}, which is no date"
        cells.warn(f"bad {field}", f"{problem}; write it as YYYY or YYYY-MM-DD")
    return date


def _doi(cells: Cells, addresses: Sequence[str]) -> str:
    stated = [text for text in cells.texts("doi") if not text.endswith("[pii]")]
    key = cells.facts.get("key", "")
    elsewhere = [cells.facts.get("other_id", ""), key if key.startswith("doi:") and not cells.dialect else ""]
    found = [*map(identifiers.find_doi, stated), *map(identifiers.doi_in_url, addresses)]
    doi = next(filter(None, found), "") or identifiers.find_doi(" ".join(elsewhere))
    if stated and not doi and "pmid" not in cells.facts:
        problem = f"{quoted(stated[0])} is no DOI and is not published"
        cells.warn("bad DOI", f"{problem}; a DOI looks like 10.1000/xyz")
    return doi


def _range_in(cells: Cells, target: str) -> str:
    """A range of pages or issues, unless a spreadsheet made it a date: "03-Sep" was 3-9 or 9-3."""
    text = cells.facts.get(target, "")
    if not _RANGE_AS_DATE.fullmatch(text):
        return text
    problem = f"{quoted(cells.columns[target])} holds {quoted(text)}, a range that a spreadsheet made a date"
    cells.warn(f"dated {target}", f"{problem}, which is not published; type it again, as text")
    return ""


def _pages(cells: Cells) -> str:
    """The range of pages, or else the article's number. An export's "??-??" is no range."""
    facts = cells.facts
    stated = _range_in(cells, "pages") or facts.get("first_page", "")
    if not stated and "last_page" not in facts:
        return facts.get("article_number", "")
    first, _, last = unformatted(_DASH.sub("–", stated)).partition("–")
    if not last and "pages" not in facts:
        last = unformatted(facts.get("last_page", ""))
    pages = f"{first}–{last}" if last and last != first else first
    return pages if _PAGE.search(pages) else facts.get("article_number", "")
