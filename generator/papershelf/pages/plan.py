"""Every page of the site."""

from collections.abc import Iterator
from itertools import chain

from papershelf.pages import discovery, list_pages
from papershelf.pages.author_pages import author_pages
from papershelf.pages.custom import Custom
from papershelf.pages.page import Page
from papershelf.pages.paper_pages import paper_page, redirect_pages
from papershelf.pages.shelf import Shelf
from papershelf.pages.site import Site


def plan(shelf: Shelf, site: Site, custom: Custom, part: int = 0, parts: int = 1) -> Iterator[Page]:
    """Share `part` of `parts` of the pages. The shares are about equal in work and do not overlap."""
    kinds = [_paper_pages(shelf, site, part, parts), _other_pages(shelf, site, custom)[part::parts]]
    # Processes that create files in one folder wait for each other, so every second one starts elsewhere.
    return chain(*(kinds[::-1] if part % 2 else kinds))


def _paper_pages(shelf: Shelf, site: Site, part: int, parts: int) -> Iterator[Page]:
    for paper in shelf.papers[part::parts]:
        yield paper_page(paper, shelf, site)
        yield from redirect_pages(paper)


def _other_pages(shelf: Shelf, site: Site, custom: Custom) -> list[Page]:
    others = [
        list_pages.home_page(shelf, site),
        *list_pages.all_papers_pages(shelf),
        *list_pages.tag_pages(shelf),
        *list_pages.collection_pages(shelf),
        *author_pages(shelf),
        *custom.pages,
        Page("map.html", "map.html", "Map", "map", context={"count": len(shelf.papers)}),
        Page("saved.html", "saved.html", "Saved papers", "saved", listed=False),
        Page("store.html", "store.html", "Storage", listed=False),
        Page("404.html", "404.html", "Page not found", listed=False),
    ]
    if site.has_address:
        routes = [page.route for page in others if page.listed] + [paper.route for paper in shelf.papers]
        others += [*discovery.sitemap_pages(routes), discovery.feed_page(shelf.papers)]
    return others
