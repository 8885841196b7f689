"""The filters that tell a catalogue's papers apart, for the home page and the sides of the matrix."""

from collections.abc import Sequence
from dataclasses import dataclass

from papershelf.fields import BUILT_IN, Field
from papershelf.site.groups import Group, Groups
from papershelf.site.shown_fields import filter_route, name_of, values_of
from papershelf.support import urls
from papershelf.support.buckets import buckets

_BUILT_IN = frozenset(field.name for field in BUILT_IN)
_YES_OR_NO = ("flag", "link", "image", "markdown")


@dataclass(frozen=True, slots=True)
class Filter:
    name: str
    label: str
    values: Sequence[Group]
    """The commonest first. Each route is a search for its papers."""
    is_declared: bool = False
    is_yes_or_no: bool = False
    """Its one value is then the papers that say yes."""


def is_declared(field: Field) -> bool:
    """Whether the curator or a plugin added it."""
    return field.name not in _BUILT_IN


def field_filters(groups: Groups) -> list[Filter]:
    """Those of the fields in which the papers differ, the declared ones first."""
    found = (_filter_of(field, groups) for field in groups.catalogue.fields if field.filter)
    varied = [one for one in found if any(len(value.papers) < len(groups.papers) for value in one.values)]
    return sorted(varied, key=lambda one: not one.is_declared)


def _filter_of(field: Field, groups: Groups) -> Filter:
    label = groups.translator.gettext(field.label)
    if field.type in _YES_OR_NO:
        papers = [paper for paper in groups.papers if paper.fields.get(field.name)]
        yes = [Group(label, filter_route(field, True), papers)] if papers else []
        return Filter(field.name, label, yes, is_declared(field), is_yes_or_no=True)
    held = buckets(
        (urls.fold(str(value)), (value, paper))
        for paper in groups.papers
        for value in values_of(paper, field)
    )
    values = [
        Group(name_of(field, first, groups.translator), filter_route(field, first), [p for _, p in pairs])
        for pairs in sorted(held.values(), key=len, reverse=True)
        for first in [pairs[0][0]]
    ]
    return Filter(field.name, label, values, is_declared(field))
