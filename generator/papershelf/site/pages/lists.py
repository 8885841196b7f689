"""The home page, and the lists and indexes of papers, tags and fields' values."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

from papershelf.fields import Field
from papershelf.model import Tag, Value
from papershelf.site.groups import COLLECTION, Group, Groups
from papershelf.site.page import ALL_PAPERS, Page, paginate
from papershelf.site.pages.highlights import highlight_groups, leading_papers
from papershelf.site.pages.trends import topic_series
from papershelf.site.shown_fields import filter_route, index_route, index_title
from papershelf.site.site import Site
from papershelf.support.translatable import translatable

_PAPERS_AT_HOME = 20
# A publication list of up to this length stands whole on the home page, as a lab's visitors expect.
_PUBLICATIONS_AT_HOME = 400
_TOPICS_AT_HOME = 24
_PAPERS_A_PAGE = 50
_NAMES_A_PAGE = 1000
_NAMES_BY_ALPHABET = 30
_SECTION_OF_KIND = {
    "heading": translatable("Sections"),
    "topic": translatable("Other topics"),
    "phrase": translatable("Key phrases"),
    "facet": translatable("Kinds of paper"),
    "keyword": translatable("Keywords"),
}


def home_pages(groups: Groups, site: Site) -> Iterator[Page]:
    """The home page, and the lists of the highlights that it leads with."""
    highlights = highlight_groups(groups)
    leading = leading_papers(highlights, groups.papers)
    if site.group and len(groups.papers) <= _PUBLICATIONS_AT_HOME:
        papers = list(groups.papers)
    else:
        shown = {paper.id for paper in leading}
        papers = list(islice((paper for paper in groups.papers if paper.id not in shown), _PAPERS_AT_HOME))
    context = {
        "papers": papers,
        "total": len(groups.papers),
        "highlights": highlights,
        "leading": leading,
        "topics": [group for tag, group in groups.tags.items() if tag.kind != "facet"][:_TOPICS_AT_HOME],
        "facets": [group for tag, group in groups.tags.items() if tag.kind == "facet"],
    }
    yield Page("index.html", "index.html", site.title, "home", site.description, context)
    for group in highlights:
        yield from list_pages(groups, group, "list.html")


def all_papers_pages(groups: Groups) -> Iterator[Page]:
    return list_pages(
        groups, Group(groups.translator.gettext("All papers"), ALL_PAPERS, groups.papers), "list.html"
    )


def tag_pages(groups: Groups, site: Site) -> Iterator[Page]:
    by_name = groups.tag_named
    for tag, group in groups.tags.items():
        near = [
            by_name[name] for name in groups.catalogue.tag_neighbours.get(tag.name, ()) if name in by_name
        ]
        by_year = topic_series(tag.name, group, site.periods)
        yield from list_pages(groups, group, "tag.html", tag=tag, neighbours=near, by_year=by_year)

    largest = max((len(group.papers) for group in groups.tags.values()), default=1)
    derived = any(tag.kind not in ("keyword", "heading") for tag in groups.tags)
    for part in paginate(_in_index_order(groups), _NAMES_A_PAGE, "topics/index.html"):
        areas: dict[str, list[Group]] = defaultdict(list)
        for tag in part.items:
            areas[groups.translator.gettext(_section(tag))].append(groups.tags[tag])
        context = {"areas": list(areas.items()), "largest": largest, "derived": derived, "part": part}
        yield Page(part.route, "topics.html", groups.translator.gettext("Topics"), context=context)


def value_pages(groups: Groups) -> Iterator[Page]:
    """For each field that has pages, a list for each value and an index of the values."""
    for field, by_value in groups.values.items():
        template = "collection" if field.name == COLLECTION else "value"
        index = Group(groups.translator.gettext(index_title(field)), index_route(field), ())
        for value, group in by_value.items():
            search = filter_route(field, value) if field.filter else ""
            yield from list_pages(groups, group, f"{template}.html", index=index, search=search)
        values = _in_value_order(field, by_value)
        largest = max(len(group.papers) for group in values)
        for part in paginate(values, _NAMES_A_PAGE, index.route):
            context = {"index": index, "part": part, "largest": largest}
            yield Page(part.route, f"{template}s.html", index.name, context=context)


def _in_value_order(field: Field, by_value: Mapping[Value, Group]) -> list[Group]:
    """Numbers from the highest down. Names by the alphabet, or the commonest first if there are many."""
    if field.type == "number":
        return [by_value[value] for value in sorted(by_value, key=lambda value: -float(str(value)))]
    if len(by_value) > _NAMES_BY_ALPHABET and field.name != COLLECTION:
        return sorted(by_value.values(), key=lambda group: -len(group.papers))
    return list(by_value.values())


def list_pages(groups: Groups, group: Group, template: str, **more: object) -> Iterator[Page]:
    for part in paginate(group.papers, _PAPERS_A_PAGE, group.route):
        brief = groups.is_large and part.number > 1
        context = {"group": group, "part": part, "brief": brief, "sectioned": True, **more}
        yield Page(part.route, template, group.name, "list", context=context)


def _section(tag: Tag) -> str:
    return tag.area or _SECTION_OF_KIND[tag.kind]


def _in_index_order(groups: Groups) -> list[Tag]:
    """A list's headings in their order, areas by size, then the rest; inside each, the largest tag first."""
    size: dict[str, int] = defaultdict(int)
    for tag, group in groups.tags.items():
        size[_section(tag)] += len(group.papers)
    kinds = list(_SECTION_OF_KIND)
    return sorted(
        groups.tags,
        key=lambda tag: (kinds.index(tag.kind), tag.position, -size[_section(tag)], _section(tag)),
    )
