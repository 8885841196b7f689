"""Where and when a record's paper appeared, and where it can be found."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from papershelf import urls
from papershelf.model import Link, Publication
from papershelf.readers import dates, links, standing, venues
from papershelf.readers.cleaning import plain, text_of, texts_of
from papershelf.readers.rows import Ledger, quoted

_Order = Callable[[], dates.Order | None]
"""Looks through the whole file for the order of day and month, so it is asked only at need."""

_LINK_FIELDS = ("url", *links.KINDS)
_NAMED_KINDS = frozenset({"paper", "doi", "arxiv", "openreview", "link", *links.KINDS})
_ABOUT_THE_PAPER = frozenset({"paper", "pdf", "doi", "arxiv", "openreview"})
_LOOKS_LIKE_AN_ADDRESS = re.compile(r"\w:\S|\w[/\\]\w|\w\.[a-z]{2}")
# A conference site's own paths, and EndNote's pointer into Web of Science.
_NOT_MEANT_AS_LINKS = ("/virtual/", "<Go to ISI>")
_PAGE = re.compile(r"\d|^[ivxlc]+(?:–|$)", re.IGNORECASE)
_OPENREVIEW_FILE = re.compile(r"/(?:pdf|attachment)(?:/[0-9a-zA-Z]+\.\w+|\?id=\S+)")
_DASH = re.compile(r" ?[-–—‐−]+ ?")
_WITH_THOUSANDS = re.compile(r"\d{1,2}(?:[,.' ]\d{3})+")
_AS_FLOAT = re.compile(r"\d{1,9}\.0+|\d(?:\.\d{1,9})?E\+0\d")
_PREPRINT_VENUE = re.compile(r"arxiv\b|corr$", re.IGNORECASE)


class Cells(NamedTuple):
    """A row's cells, by field."""

    line: int
    facts: dict[str, str]
    """The fields that have one value."""
    columns: dict[str, str]
    """The column that each of those came from."""
    lists: dict[str, list[tuple[str, object]]]
    """For the other fields, each column and its value."""

    def texts(self, field: str) -> list[str]:
        if field not in self.lists:
            return []
        return [text for _, value in self.lists[field] for text in texts_of(value)]


def links_of(cells: Cells, ledger: Ledger) -> tuple[Link, ...]:
    found: dict[str, Link] = {}
    for field in _LINK_FIELDS:
        for column, value in cells.lists.get(field, ()):
            if "title_derived" in cells.facts and column == "url":
                continue  # In our own papers.json, this is the page on the old site.
            for kind, address in _addresses(value, "paper" if field == "url" else field):
                if _OPENREVIEW_FILE.fullmatch(address) and _is_from_openreview(cells, address):
                    address = links.OPENREVIEW + address
                if link := links.link_to(address, kind):
                    found.setdefault(link.url, link)
                elif _LOOKS_LIKE_AN_ADDRESS.search(address) and not address.startswith(_NOT_MEANT_AS_LINKS):
                    text = f"{quoted(column)} holds {quoted(address)}, which is not published"
                    advice = "give an http(s) address, or a path inside the static folder"
                    ledger.warn_once(f"link in {column}", cells.line, f"{text}; {advice}")
    for address in cells.texts("attachment"):
        # It is usually a path on the exporter's own disk.
        if urls.is_web_url(address) and (link := links.link_to(address, "pdf")):
            found.setdefault(link.url, link)
    pmid = _number(cells.facts.get("pmid", ""))
    if not found and pmid.isascii() and pmid.isdigit():
        return (Link("paper", f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/"),)
    return tuple(found.values())


def _is_from_openreview(cells: Cells, address: str) -> bool:
    return "openreview" in cells.facts or "venue_id" in cells.lists or "?" in address or len(address) >= 45


def _addresses(value: object, kind: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, list):
        for item in value:
            yield from _addresses(item, kind)
    elif not isinstance(value, dict):
        yield from ((kind, address) for address in links.addresses(text_of(value)))
    elif address := value.get("url") or value.get("href") or value.get("link"):
        label = text_of([value.get(key) for key in ("kind", "type", "name", "label")]).lower()
        yield from _addresses(address, label if label in _NAMED_KINDS else kind)
    else:
        for label, address in value.items():
            if label in _NAMED_KINDS:
                yield from _addresses(address, label)


def publication_of(cells: Cells, found: Sequence[Link], order: _Order, ledger: Ledger) -> Publication:
    facts = cells.facts
    addresses = [link.url for link in found if link.kind in _ABOUT_THE_PAPER]
    venue = _venue(cells, addresses)
    date = _date(cells, venue.year, order, ledger)
    doi = _doi(cells, addresses, ledger)
    volume = _number(facts.get("volume", ""))
    arxiv = links.find_arxiv(facts["arxiv"]) if "arxiv" in facts else ""
    arxiv = arxiv or next(
        filter(None, map(links.named_arxiv, [*addresses, doi, venue.name, volume, facts.get("number", "")])),
        "",
    )
    if arxiv and _PREPRINT_VENUE.match(venue.name):
        venue, volume = venues.Venue("arXiv"), ""
    openreview = links.find_openreview(facts["openreview"]) if "openreview" in facts else ""
    kind = facts.get("type", "")
    return Publication(
        type=standing.item_type(kind, has_venue=venue.name not in ("", "arXiv")) if kind else "",
        venue=venue.name,
        year=date.year,
        month=date.month,
        day=date.day,
        volume=volume,
        issue=_number(facts.get("issue", "")),
        pages=_pages(facts),
        publisher=plain(facts.get("publisher", "")),
        decision=standing.spelt_alike(facts.get("decision", ""))
        or standing.acceptance(facts.get("status", ""), venue.remark, kind),
        doi=doi,
        arxiv=arxiv,
        openreview=openreview or next(filter(None, map(links.openreview_in_url, addresses)), ""),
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


def _date(cells: Cells, venue_year: int | None, order: _Order, ledger: Ledger) -> dates.Date:
    """The year column has the last word, then the venue's year. A date in that year adds month and day."""
    facts = cells.facts
    stated, full = _read_date(cells, "year", order, ledger), _read_date(cells, "date", order, ledger)
    year = stated.year or venue_year or full.year
    for date in (full, stated):
        if year and date.month and date.year in (year, None):
            return dates.with_month_and_day(year, str(date.month), str(date.day))
    if "month" in facts:
        return dates.with_month_and_day(year, facts["month"], _number(facts.get("day", "")))
    return dates.Date(year)


def _read_date(cells: Cells, field: str, order: _Order, ledger: Ledger) -> dates.Date:
    text = cells.facts.get(field, "")
    if not text:
        return dates.Date()
    date = dates.parse_date(text, order() if len(text) > 4 else None)
    if date.ambiguous:
        problem = f"{quoted(text)} could have its day or its month first, so only the year is kept"
        ledger.warn_once("ambiguous date", cells.line, f"{problem}; write dates as YYYY-MM-DD")
    elif not date.year and not date.month and not dates.means_undated(text):
        problem = f"{quoted(cells.columns[field])} holds {quoted(text)}, which is no date"
        ledger.warn_once(f"bad {field}", cells.line, f"{problem}; write it as YYYY or YYYY-MM-DD")
    return date


def _doi(cells: Cells, addresses: Sequence[str], ledger: Ledger) -> str:
    if "doi" not in cells.lists:
        return next(filter(None, map(links.doi_in_url, addresses)), "")
    stated = [text for text in cells.texts("doi") if not text.endswith("[pii]")]
    doi = next(filter(None, [*map(links.find_doi, stated), *map(links.doi_in_url, addresses)]), "")
    if stated and not doi and "pmid" not in cells.facts:
        problem = f"{quoted(stated[0])} is no DOI and is not published"
        ledger.warn_once("bad DOI", cells.line, f"{problem}; a DOI looks like 10.1000/xyz")
    return doi


def _pages(facts: dict[str, str]) -> str:
    """Nothing for an export's "No-Specified" or "??-??"."""
    first, _, last = _number(_DASH.sub("–", facts.get("pages") or facts.get("first_page", ""))).partition("–")
    if not last and "pages" not in facts:
        last = _number(facts.get("last_page", ""))
    pages = f"{first}–{last}" if last and last != first else first
    return pages if _PAGE.search(pages) else facts.get("article_number", "")


def _number(text: str) -> str:
    """A volume, page or id without the number format that a spreadsheet gave it."""
    if not text or (text.isdigit() and text.isascii()):
        return text
    text = unicodedata.normalize("NFKC", plain(text))
    if _WITH_THOUSANDS.fullmatch(text):
        return "".join(filter(str.isdigit, text))
    return str(round(float(text))) if _AS_FLOAT.fullmatch(text) else text
