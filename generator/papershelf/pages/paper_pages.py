"""A paper's own page, and the redirects from its other addresses."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from papershelf import urls
from papershelf.model import Paper
from papershelf.pages import citations
from papershelf.pages.field_values import shown_fields
from papershelf.pages.groups import Groups
from papershelf.pages.page import Page
from papershelf.pages.site import Site, venue_and_year
from papershelf.translatable import translatable
from papershelf.translation import Translator

_LABELS = {
    "pdf": translatable("PDF"),
    "doi": "DOI",
    "arxiv": "arXiv",
    "openreview": "OpenReview",
    "project": translatable("Project page"),
    "paper": translatable("Paper"),
    "code": translatable("Code"),
    "data": translatable("Data"),
    "video": translatable("Video"),
    "slides": translatable("Slides"),
    "poster": translatable("Poster"),
    "link": translatable("Link"),
}


def paper_page(paper: Paper, groups: Groups, site: Site) -> Page:
    papers, position = groups.papers, groups.position[paper.id]
    collection = groups.collections.get(urls.fold(paper.collection))
    context = {
        "paper": paper,
        "collection": collection,
        "authors": [(name := person.name, groups.author_route(name)) for person in paper.authors],
        "related": [(papers[groups.position[other.id]], other.terms) for other in paper.related],
        "previous": papers[position - 1] if position else None,
        "next": papers[position + 1] if position + 1 < len(papers) else None,
    }
    details = partial(_details, paper, collection.name if collection else "", site)
    return Page(
        paper.route, "paper.html", paper.title.text, "paper", paper.key_sentence, context, details=details
    )


def _details(paper: Paper, linked_collection: str, site: Site) -> dict[str, object]:
    tag_names = {tag.name.casefold() for tag in paper.tags}
    return {
        "published": _published(paper, linked_collection, site.translator),
        "links": _labelled_links(paper, site.translator),
        "keywords": [keyword for keyword in paper.keywords if keyword.casefold() not in tag_names],
        "fields": shown_fields(paper, (field for field in site.fields if field.page), site.translator),
        "scholar_tags": citations.scholar_tags(paper, site.base_url),
        "json_ld": citations.json_ld(paper, site.base_url),
    }


def redirect_pages(paper: Paper) -> Iterator[Page]:
    for alias in paper.aliases:
        yield Page(urls.paper_route(alias), "redirect.html", context={"paper": paper}, listed=False)


def _published(paper: Paper, linked_collection: str, translator: Translator) -> str:
    gettext = translator.gettext
    facts = paper.publication
    origin = venue_and_year(paper) or paper.collection
    issue = f"{facts.volume}({facts.issue})" if facts.volume and facts.issue else facts.volume
    pages = gettext("p. {pages}") if facts.pages.isalnum() else gettext("pp. {pages}")
    parts = (
        "" if origin == linked_collection else origin,
        issue and gettext("vol. {volume}", volume=issue),
        facts.pages and pages.format(pages=facts.pages),
        facts.decision,
    )
    return " · ".join(filter(None, parts))


def _labelled_links(paper: Paper, translator: Translator) -> list[tuple[str, str]]:
    """A link is named for its kind, and for its host where the kind says nothing or repeats."""
    kinds = [link.kind for link in paper.links]
    repeats = Counter(kinds) if len(set(kinds)) < len(kinds) else Counter()
    firsts = {link.kind: link for link in reversed(paper.links)}
    labelled = []
    # One of each kind leads: a database can give twenty copies of a paper before its code.
    for link in sorted(paper.links, key=lambda link: link is not firsts[link.kind]):
        label = translator.gettext(_LABELS.get(link.kind) or link.kind.capitalize())
        if urls.is_web_url(link.url) and (link.kind == "link" or repeats[link.kind] > 1):
            host = link.url.split("/")[2].removeprefix("www.")
            label = host if link.kind == "link" else f"{label} ({host})"
        labelled.append((label, link.url))
    return labelled
