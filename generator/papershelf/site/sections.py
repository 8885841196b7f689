"""Lists in the config's order, under a heading for each value of the field that it groups by."""

from collections.abc import Sequence
from itertools import groupby

from papershelf.config.orders import sort_papers
from papershelf.fields import ITEM_TYPES, Field
from papershelf.model import Paper, Value
from papershelf.site.shown_fields import name_of, values_of
from papershelf.support.translation import Translator


def arrange(papers: Sequence[Paper], sort: str, group: str, fields: Sequence[Field]) -> tuple[Paper, ...]:
    """Sorted, and then with each group's papers together. Those with no value come last."""
    ordered = sort_papers(papers, sort, fields)
    if not (field := field_named(group, fields)):
        return ordered
    values = dict.fromkeys(value for paper in ordered if (value := _key(paper, field)) is not None)
    place = {value: number for number, value in enumerate(_in_order(list(values), field, sort))}
    return tuple(sorted(ordered, key=lambda paper: place.get(_key(paper, field), len(place))))


def sections(
    papers: Sequence[Paper], field: Field | None, translator: Translator
) -> list[tuple[str, list[Paper]]]:
    """Each heading and its papers, which `arrange` has ordered. With no field there is no heading."""
    if field is None:
        return [("", list(papers))]
    groups = [list(members) for _, members in groupby(papers, lambda paper: _key(paper, field))]
    return [(_heading(members[0], field, translator), members) for members in groups]


def field_named(name: str, fields: Sequence[Field]) -> Field | None:
    return next((field for field in fields if field.name == name), None)


def _heading(paper: Paper, field: Field, translator: Translator) -> str:
    values = values_of(paper, field)
    return name_of(field, values[0], translator) if values else translator.gettext("Other")


def _key(paper: Paper, field: Field) -> Value | None:
    """A paper stands in a list once, so of several values the first counts. Its case does not."""
    value = next(iter(values_of(paper, field)), None)
    return value.casefold() if isinstance(value, str) else value


def _in_order(values: list[Value], field: Field, sort: str) -> list[Value | None]:
    """Numbers descend unless the sort ascends, types keep their fixed order, and others the papers'."""
    if field.type == "number":
        values.sort(key=lambda value: float(str(value)), reverse=sort not in ("oldest", f"{field.name}-asc"))
    elif field.name == "type":
        types: list[Value] = [*ITEM_TYPES, *values]
        values.sort(key=types.index)
    return [*values]
