"""The page that crosses two filters. It names the filters on offer, and scripts/matrix/ draws the table."""

from collections.abc import Iterator, Sequence

from papershelf.site.filters import Filter
from papershelf.site.groups import Groups
from papershelf.site.page import Page
from papershelf.site.site import Site

# A side with more values than this makes a poor first view.
_FEW_VALUES = 20


def matrix_pages(
    groups: Groups, site: Site, filters: Sequence[Filter], chosen: Sequence[str]
) -> Iterator[Page]:
    """`chosen` has the names of the curator's rows and columns, if any."""
    if not site.has_matrix:
        return
    gettext = site.translator.gettext
    derived = [Filter("area", gettext("Area"), [*groups.areas.values()])]
    derived += [Filter("tag", gettext("Topics"), [*groups.tags.values()])]
    taken = {field.name for field in site.fields}
    sides = [*filters, *(one for one in derived if one.values and one.name not in taken)]
    if not chosen or not {side.name for side in sides}.issuperset(chosen):
        chosen = [side.name for side in _first_view(sides)]
    context = {"sides": [(side.name, side.label) for side in sides], "rows": chosen[0], "columns": chosen[1]}
    yield Page("matrix.html", "matrix.html", gettext("Matrix"), "matrix", context=context)


def _first_view(sides: Sequence[Filter]) -> list[Filter]:
    """The curator's own filters, then areas or topics. The side with more values, or the years, runs down."""

    def rank(side: Filter) -> tuple[bool, ...]:
        is_poor = side.is_yes_or_no or not 1 < len(side.values) <= _FEW_VALUES
        return not side.is_declared, is_poor, side.name != "area"

    first, *others = sorted(sides, key=rank)
    return sorted([first, (others or [first])[0]], key=lambda side: -len(side.values))
