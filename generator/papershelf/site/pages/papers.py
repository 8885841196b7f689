"""A paper's own page, and the redirects from its other addresses."""

from collections.abc import Iterator, Sequence, Set
from functools import partial

from papershelf.model import Paper
from papershelf.site import citations
from papershelf.site.groups import Groups
from papershelf.site.link_labels import page_links
from papershelf.site.page import Page
from papershelf.site.shown_fields import shown_fields
from papershelf.site.site import Site, venue_and_year
from papershelf.support import urls
from papershelf.support.translatable import translatable
from papershelf.support.translation import Translator


def paper_page(paper: Paper, groups: Groups, site: Site) -> Page:
    papers, position = groups.papers, groups.position[paper.id]
    collection = groups.collections.get(urls.fold(paper.collection))
    context = {
        "paper": paper,
        "collection": collection,
        "authors": [(author.person.name, author.group.route) for author in groups.authors_of[paper.id]],
        "related": [(papers[groups.position[other.id]], other.terms) for other in paper.related],
        "cites": _newest_first(paper.cites, groups),
        "cited_by": _newest_first(paper.cited_by, groups),
        "previous": papers[position - 1] if position else None,
        "next": papers[position + 1] if position + 1 < len(papers) else None,
    }
    details = partial(_details, paper, collection.name if collection else "", site)
    return Page(
        paper.route, "paper.html", paper.title.text, "paper", paper.key_sentence, context, details=details
    )


def _newest_first(ids: Sequence[str], groups: Groups) -> list[Paper]:
    papers = (groups.papers[groups.position[paper_id]] for paper_id in ids)
    return sorted(papers, key=lambda paper: -(paper.publication.year or 0))


def _details(paper: Paper, linked_collection: str, site: Site) -> dict[str, object]:
    tag_names = {tag.name.casefold() for tag in paper.tags}
    origin = _origin(paper, linked_collection, site.translator)
    shown = shown_fields(paper, [field for field in site.fields if field.name == "decision"], site.translator)
    decision = [text for field in shown for text, _ in field.items]
    return {
        # A theme that draws no badges must still say that a paper was an oral, or was rejected.
        "published": " · ".join(origin + decision),
        "published_beside_badges": " · ".join(
            origin + ([] if paper.distinctions or paper.refusal else decision)
        ),
        "links": page_links(paper, site.translator),
        "keywords": [keyword for keyword in paper.keywords if keyword.casefold() not in tag_names],
        "fields": shown_fields(paper, [field for field in site.fields if field.page], site.translator),
        "scholar_tags": citations.scholar_tags(paper, site.base_url),
        "reference": citations.plain_reference(paper),
        "json_ld": citations.json_ld(paper, site.base_url),
    }


def redirect_pages(papers: Sequence[Paper], redirected_ids: Set[str]) -> Iterator[Page]:
    for paper in papers:
        for alias in paper.aliases:
            if alias in redirected_ids:
                yield Page(urls.paper_route(alias), "redirect.html", context={"paper": paper}, listed=False)


def _origin(paper: Paper, linked_collection: str, translator: Translator) -> list[str]:
    facts, origin = paper.publication, venue_and_year(paper) or paper.collection
    issue = f"{facts.volume}({facts.issue})" if facts.volume and facts.issue else facts.volume
    pages = translatable("p. {pages}") if facts.pages.isalnum() else translatable("pp. {pages}")
    parts = (
        "" if origin == linked_collection else origin,
        issue and translator.gettext("vol. {volume}", volume=issue),
        facts.pages and translator.gettext(pages, pages=facts.pages),
    )
    return [part for part in parts if part]
