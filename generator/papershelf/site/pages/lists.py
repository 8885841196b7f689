"""The home page, and the lists and indexes of papers, tags and fields' values."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby, islice

from papershelf.fields import Field
from papershelf.model import Tag, Value
from papershelf.site.filters import Filter
from papershelf.site.groups import COLLECTION, Group, Groups
from papershelf.site.page import ALL_PAPERS, Page, paginate
from papershelf.site.pages.highlights import filter_for, highlight_groups, leading_papers
from papershelf.site.pages.trends import topic_series
from papershelf.site.shown_fields import filter_route, index_route, index_title, value_route
from papershelf.site.site import Site
from papershelf.support.translatable import translatable

_PAPERS_AT_HOME = 20
# A publication list of up to this length stands whole on the home page, as a lab's visitors expect.
_PUBLICATIONS_AT_HOME = 400
_TOPICS_AT_HOME = 24
_TOPICS_OF_AN_AREA = 3
_FEW_PAPERS = 60
_VALUES_AT_HOME = 5
_PAPERS_A_PAGE = 50
_NAMES_A_PAGE = 1000
_NAMES_BY_ALPHABET = 30
_SECTION_OF_KIND = {
    "heading": translatable("Sections"),
    "topic": translatable("Other topics"),
    "phrase": translatable("Other topics"),
    "keyword": translatable("Keywords"),
    "facet": translatable("Kinds of paper"),
}


def home_pages(groups: Groups, site: Site, filters: Sequence[Filter]) -> Iterator[Page]:
    """The home page, and the lists of the highlights that it leads with."""
    highlights = highlight_groups(groups)
    leading = leading_papers(highlights, groups.papers)
    if site.group and len(groups.papers) <= _PUBLICATIONS_AT_HOME:
        papers = list(groups.papers)
    else:
        shown = {paper.id for paper in leading}
        papers = list(islice((paper for paper in groups.papers if paper.id not in shown), _PAPERS_AT_HOME))
    listed = [one for one in filters if one.is_declared and not one.is_yes_or_no]
    context = {
        "papers": papers,
        "total": len(groups.papers),
        "highlights": highlights,
        "leading": leading,
        "topics": [group for tag, group in groups.tags.items() if tag.kind != "facet"][:_TOPICS_AT_HOME],
        "areas": _areas_at_home(groups),
        "filters": [(one.label, one.values[:_VALUES_AT_HOME], len(one.values)) for one in listed],
        "flags": [one.values[0] for one in filters if one.is_declared and one.is_yes_or_no],
        "papers_first": bool(site.group) or len(groups.papers) <= _FEW_PAPERS,
        "facets": [group for tag, group in groups.tags.items() if tag.kind == "facet"],
    }
    yield Page("index.html", "index.html", site.title, "home", site.description, context)
    for group in highlights:
        yield from list_pages(groups, group, "list.html", filter=filter_for(group))


def _areas_at_home(groups: Groups) -> list[tuple[Group, list[Group]]]:
    """Each area with its largest topics. None for a list's own headings, or where all topics are few."""
    if any(tag.kind == "heading" for tag in groups.tags) or len(groups.papers) <= 2 * _FEW_PAPERS:
        return []
    areas = []
    for name, area in groups.areas.items():
        inside = [group for tag, group in groups.tags.items() if tag.area == name and group is not area]
        areas.append((area, inside[:_TOPICS_OF_AN_AREA]))
    return areas


def all_papers_pages(groups: Groups) -> Iterator[Page]:
    return list_pages(
        groups, Group(groups.translator.gettext("All papers"), ALL_PAPERS, groups.papers), "list.html"
    )


def tag_pages(groups: Groups, site: Site) -> Iterator[Page]:
    by_name, routes = groups.tag_named, {tag.route for tag in groups.tags}
    for tag, group in groups.tags.items():
        details = groups.catalogue.tag_details[tag.name]
        near = [by_name[name] for name in details.neighbours]
        by_year = topic_series(tag.name, group, site.periods)
        about = site.translator.gettext(details.description) if details.description else ""
        yield from list_pages(
            groups, group, "tag.html", tag=tag, description=about, neighbours=near, by_year=by_year
        )
        for route in {Tag(name).route for name in details.formerly} - routes:
            yield Page(route, "moved.html", context={"target": tag.route}, listed=False)


def topic_index_pages(groups: Groups) -> Iterator[Page]:
    gettext = groups.translator.gettext
    largest = max((len(group.papers) for group in groups.tags.values()), default=1)
    derived = any(tag.kind not in ("keyword", "heading") for tag in groups.tags)
    for part in paginate(_in_index_order(groups), _NAMES_A_PAGE, "topics/index.html"):
        sections = [
            (gettext(name), [groups.tags[tag] for tag in tags if tag.kind != "area"])
            for (_, name), tags in groupby(part.items, _section)
        ]
        context = {
            "areas": sections,
            "area_groups": {area.name: area for area in groups.areas.values()},
            "headings": len({_section(tag) for tag in part.items if tag.kind == "heading"}),
            "largest": largest,
            "derived": derived,
            "part": part,
        }
        yield Page(part.route, "topics.html", gettext("Topics"), context=context)


def value_pages(groups: Groups) -> Iterator[Page]:
    """For each field that has pages, a list for each value and an index of the values."""
    for field, by_value in groups.values.items():
        template = "collection" if field.name == COLLECTION else "value"
        index = Group(groups.translator.gettext(index_title(field)), index_route(field), ())
        for value, group in by_value.items():
            search = filter_route(field, value) if field.filter else ""
            yield from list_pages(groups, group, f"{template}.html", index=index, search=search)
        if field.short_name:
            yield from _long_names(field, by_value.values())
        values = _in_value_order(field, by_value)
        largest = max(len(group.papers) for group in values)
        for part in paginate(values, _NAMES_A_PAGE, index.route):
            context = {"index": index, "part": part, "largest": largest}
            yield Page(part.route, f"{template}s.html", index.name, context=context)


def _long_names(field: Field, groups: Collection[Group]) -> Iterator[Page]:
    """The address of each value as it is written leads to the page of its short name."""
    targets = {value_route(field, p.fields[field.name]): g.route for g in groups for p in g.papers}
    for route in sorted(targets.keys() - {group.route for group in groups}):
        yield Page(route, "moved.html", context={"target": targets[route]}, listed=False)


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


def _section(tag: Tag) -> tuple[bool, str]:
    """A list's own headings stand apart from all that is derived."""
    return tag.kind == "heading", tag.area or _SECTION_OF_KIND.get(tag.kind, tag.name)


def _in_index_order(groups: Groups) -> list[Tag]:
    """A list's headings in their order, areas by size, then the rest; inside each, the largest tag first."""
    names = [*groups.areas, *sorted({tag.area for tag in groups.tags} - {""}), *_SECTION_OF_KIND.values()]
    sections = dict.fromkeys(
        [*(_section(tag) for tag in groups.tags if tag.kind == "heading"), *((False, name) for name in names)]
    )
    place = {section: number for number, section in enumerate(sections)}
    return sorted(groups.tags, key=lambda tag: place.get(_section(tag), len(place)))
