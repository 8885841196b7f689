"""The metadata in a paper's page that Google Scholar and Zotero's button read.

A derived headline gets none: they would take it for the paper's title.
"""

from collections.abc import Mapping

from papershelf.fields import BUILT_IN, ROLES
from papershelf.model import Paper, Person
from papershelf.site.citations import details
from papershelf.support import urls

_VENUE_TAGS = {
    "paper-conference": "citation_conference_title",
    "chapter": "citation_inbook_title",
    "thesis": "citation_dissertation_institution",
    "report": "citation_technical_report_institution",
}


def scholar_tags(paper: Paper, base_url: str) -> list[tuple[str, str]]:
    """The name and the content of each `citation_` meta tag."""
    if paper.title_derived:
        return []
    published = paper.publication
    tags = [
        ("citation_title", paper.title.text),
        *[
            (role.scholar, _family_first(one))
            for role in ROLES
            if role.scholar
            for one in getattr(paper, role.name)
        ],
        ("citation_publication_date", _date(paper)),
        (_VENUE_TAGS.get(details.item_type(paper), "citation_journal_title"), published.venue),
        # Zotero takes the tag above for the meeting's name, and the title of its proceedings from this one.
        ("prism.publicationName", published.venue if details.item_type(paper) == "paper-conference" else ""),
        *zip(("citation_firstpage", "citation_lastpage"), details.page_range(paper), strict=False),
        *[(field.scholar, str(paper.fields.get(field.name, ""))) for field in BUILT_IN if field.scholar],
        ("citation_pdf_url", _pdf(paper, base_url)),
        ("citation_keywords", "; ".join(paper.keywords)),
        ("citation_public_url", details.landing_page(paper) or details.own_page(paper, base_url)),
        ("citation_abstract", " ".join(paper.abstract.text.split())),
    ]
    return [tag for tag in tags if tag[1]]


def json_ld(paper: Paper, base_url: str) -> Mapping[str, object] | None:
    """The paper as a schema.org ScholarlyArticle."""
    if paper.title_derived:
        return None
    published = paper.publication
    article = {
        "@context": "https://schema.org",
        "@type": "ScholarlyArticle",
        "name": paper.title.text,
        "author": [_author(person) for person in paper.authors],
        "editor": [_author(person) for person in paper.editors],
        "creativeWorkStatus": paper.refusal,
        "datePublished": details.iso_date(paper),
        "isPartOf": published.venue and {"@type": "CreativeWork", "name": published.venue},
        "url": details.own_page(paper, base_url),
        "sameAs": details.web_link(paper, "doi") or details.landing_page(paper),
    }
    return {name: value for name, value in article.items() if value}


def _date(paper: Paper) -> str:
    """Scholar takes a whole date or a year, and nothing between."""
    parts = details.date_parts(paper)
    return "/".join(map(str, parts if len(parts) == 3 else parts[:1]))


def _family_first(person: Person) -> str:
    """The one order in which a reader of the tag need not guess where `van der Quast` starts."""
    if not person.given:
        return person.name
    return f"{person.family}, {person.given}" + (f", {person.suffix}" if person.suffix else "")


def _author(person: Person) -> dict[str, str]:
    is_organisation = not person.given and " " in person.family
    return {"@type": "Organization" if is_organisation else "Person", "name": person.name}


def _pdf(paper: Paper, base_url: str) -> str:
    """Scholar wants a whole address, which a curator's own file has only under a base URL."""
    for link in paper.links:
        if link.kind == "pdf" and urls.is_web_url(link.url):
            return link.url
        if link.kind == "pdf" and urls.is_web_url(base_url):
            return base_url + link.url
    return ""
