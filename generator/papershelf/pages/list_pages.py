"""The home page, and the lists and indexes of papers, tags and collections."""

from collections import defaultdict
from collections.abc import Iterator

from papershelf.model import Tag
from papershelf.pages.page import ALL_PAPERS, Page, paginate
from papershelf.pages.shelf import Group, Shelf
from papershelf.pages.site import Site

_PAPERS_AT_HOME = 20
_TOPICS_AT_HOME = 24
_PAPERS_A_PAGE = 50
_NAMES_A_PAGE = 1000
# Beyond this, a list's later pages hold only titles and a script fetches the cards. Written out for
# every list that a paper is in, the cards of 50,000 papers would take a tenth of GitHub Pages' 1 GB.
_LARGE_CATALOGUE = 20_000
_SECTION_OF_KIND = {
    "topic": "Other topics",
    "phrase": "Key phrases",
    "facet": "Kinds of paper",
    "keyword": "Keywords",
}


def home_page(shelf: Shelf, site: Site) -> Page:
    context = {
        "papers": shelf.papers[:_PAPERS_AT_HOME],
        "topics": [group for tag, group in shelf.tags.items() if tag.kind != "facet"][:_TOPICS_AT_HOME],
        "facets": [group for tag, group in shelf.tags.items() if tag.kind == "facet"],
    }
    return Page("index.html", "index.html", site.title, "home", site.description, context)


def all_papers_pages(shelf: Shelf) -> Iterator[Page]:
    return _list_pages(shelf, Group("All papers", ALL_PAPERS, shelf.papers), "list.html")


def tag_pages(shelf: Shelf) -> Iterator[Page]:
    by_name = {group.name: group for group in shelf.tags.values()}
    for tag, group in shelf.tags.items():
        near = [by_name[name] for name in shelf.catalogue.tag_neighbours.get(tag.name, ()) if name in by_name]
        yield from _list_pages(shelf, group, "tag.html", tag=tag, neighbours=near)

    largest = max((len(group.papers) for group in shelf.tags.values()), default=1)
    derived = any(tag.kind != "keyword" for tag in shelf.tags)
    for part in paginate(_in_index_order(shelf), _NAMES_A_PAGE, "topics/index.html"):
        areas: dict[str, list[Group]] = defaultdict(list)
        for tag in part.items:
            areas[_section(tag)].append(shelf.tags[tag])
        context = {"areas": list(areas.items()), "largest": largest, "derived": derived, "part": part}
        yield Page(part.route, "topics.html", part.title("Topics"), context=context)


def collection_pages(shelf: Shelf) -> Iterator[Page]:
    groups = list(shelf.collections.values())
    if not groups:
        return
    for group in groups:
        yield from _list_pages(shelf, group, "collection.html")
    largest = max(len(group.papers) for group in groups)
    for part in paginate(groups, _NAMES_A_PAGE, "collections/index.html"):
        context = {"part": part, "largest": largest}
        yield Page(part.route, "collections.html", part.title("Collections"), context=context)


def _list_pages(shelf: Shelf, group: Group, template: str, **more: object) -> Iterator[Page]:
    for part in paginate(group.papers, _PAPERS_A_PAGE, group.route):
        brief = len(shelf.papers) > _LARGE_CATALOGUE and part.number > 1
        context = {"group": group, "part": part, "brief": brief, **more}
        yield Page(part.route, template, part.title(group.name), "list", context=context)


def _section(tag: Tag) -> str:
    return tag.area if tag.kind == "topic" and tag.area else _SECTION_OF_KIND[tag.kind]


def _in_index_order(shelf: Shelf) -> list[Tag]:
    """Areas by size, then the sections that are no area; inside each, the largest tag first."""
    size: dict[str, int] = defaultdict(int)
    for tag, group in shelf.tags.items():
        size[_section(tag)] += len(group.papers)
    kinds = list(_SECTION_OF_KIND)
    return sorted(shelf.tags, key=lambda tag: (kinds.index(tag.kind), -size[_section(tag)], _section(tag)))
