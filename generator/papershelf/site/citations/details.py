"""What every citation format must agree on."""

import re
from urllib.parse import unquote

from papershelf.fields import Field
from papershelf.model import DERIVED_MARK, Paper
from papershelf.support import urls
from papershelf.text import RichText

_PREPRINT_SERVER = re.compile(r"rxiv|\bcorr\b|preprint|\bssrn\b", re.IGNORECASE)
_MEETING = re.compile(r"conf(?:\b|erence)|workshop|symposium|congress|meeting", re.IGNORECASE)
_ABBREVIATION_ALONE = re.compile(r"[\w&@-]*[A-Z][a-z]*[A-Z][\w&@-]*(?: '?\d+)?")
_ABBREVIATED_JOURNAL = re.compile(r"(?:J[A-Z]+|T[A-Z]{2,}|BMJ|NEJM|PNAS|IJCV|PLoS|PLOS|PeerJ)\b")
_PAGE_RANGE = re.compile(r"(\w+) ?[-–—]+ ?(\w+)")


def flag(paper: Paper) -> str:
    """The mark that follows a derived headline, so that nobody cites it as the paper's title."""
    return DERIVED_MARK if paper.title_derived else ""


def item_type(paper: Paper) -> str:
    """The CSL type. Every format needs one, so where the source gave none the venue decides."""
    stated, venue = paper.publication.type, paper.publication.venue
    if stated:
        return stated
    if not venue or _PREPRINT_SERVER.search(venue):
        return "article"
    if _MEETING.search(venue) or (
        _ABBREVIATION_ALONE.fullmatch(venue) and not _ABBREVIATED_JOURNAL.match(venue)
    ):
        return "paper-conference"
    return "article-journal"


def date_parts(paper: Paper) -> list[int]:
    """Year, month and day, as far as they are known."""
    facts = paper.publication
    if not facts.year:
        return []
    if not facts.month:
        return [facts.year]
    return [facts.year, facts.month, facts.day] if facts.day else [facts.year, facts.month]


def iso_date(paper: Paper) -> str:
    return "-".join(f"{part:02}" for part in date_parts(paper))


def page_range(paper: Paper) -> tuple[str, ...]:
    """The first and last page; or whatever else the source gave, alone; or nothing."""
    pages = paper.publication.pages
    if both := _PAGE_RANGE.fullmatch(pages):
        return both.groups()
    return (pages,) if pages else ()


def web_link(paper: Paper, *kinds: str) -> str:
    """The first link of the first of `kinds` that it has. A curator's file has no address to cite."""
    for kind in kinds:
        for link in paper.links:
            if link.kind == kind and urls.is_web_url(link.url):
                return link.url
    return ""


def landing_page(paper: Paper) -> str:
    """The address at which the paper itself is found."""
    return web_link(paper, "paper", "openreview", "arxiv", "doi")


def is_identifier_link(paper: Paper, url: str) -> bool:
    """Whether an address says no more than the paper's DOI or arXiv id."""
    published = paper.publication
    return unquote(url) in (f"https://doi.org/{published.doi}", f"https://arxiv.org/abs/{published.arxiv}")


def own_page(paper: Paper, base_url: str) -> str:
    """The whole address of the paper's page, if the site has one."""
    return base_url + paper.route if urls.is_web_url(base_url) else ""


def plain_value(field: Field, paper: Paper) -> str:
    """A field's value for another program, which would not read the commas in a number."""
    value = paper.fields[field.name]
    return str(value) if field.type == "number" else field.display(value)


def plain_reference(paper: Paper) -> RichText:
    """The reference as a reader would cite it, with no member's name in bold."""
    return RichText(re.sub("</?b>", "", paper.reference.html), paper.reference.text)
