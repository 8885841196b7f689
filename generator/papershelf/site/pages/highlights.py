"""The papers that the home page leads with: awards, orals, spotlights and a lab's selected work."""

import re
from collections.abc import Sequence

from papershelf.model import Paper
from papershelf.site.groups import Group, Groups
from papershelf.support.translatable import translatable

_AT_HOME = 6
_RUNNER_UP = re.compile("mention|runner|finalist|nomin|candidate", re.IGNORECASE)

_KINDS = {
    "selected": translatable("Selected papers"),
    "award": translatable("Awards"),
    "Oral": translatable("Orals"),
    "Spotlight": translatable("Spotlights"),
    "Highlight": translatable("Highlights"),
}


def highlight_groups(groups: Groups) -> list[Group]:
    """A group for each honour, the rarest first. An honour that every paper has gets none."""
    found = (
        Group(groups.translator.gettext(name), _route(name), papers)
        for kind, name in _KINDS.items()
        if (papers := [paper for paper in groups.papers if _has(paper, kind)])
    )
    return [group for group in found if len(group.papers) < len(groups.papers)]


def filter_for(group: Group) -> dict[str, str]:
    """The address of the search that finds one of those groups. Awards have no filter."""
    kind = next(kind for kind, name in _KINDS.items() if _route(name) == group.route)
    return {"selected": {"selected": "true"}, "award": {}}.get(kind, {"decision": kind})


def leading_papers(highlights: list[Group], papers: Sequence[Paper]) -> list[Paper]:
    """If the papers span years, only selected ones count, or a lab's page would open on an old award."""
    one_year = len({paper.publication.year for paper in papers} - {None}) <= 1
    ranked = (paper for group in highlights for paper in sorted(group.papers, key=_is_runner_up))
    leading = {paper.id: paper for paper in ranked if one_year or _has(paper, "selected")}
    return list(leading.values())[:_AT_HOME]


def _route(name: str) -> str:
    return f"highlights/{name.lower().replace(' ', '-')}.html"


def _is_runner_up(paper: Paper) -> bool:
    return _RUNNER_UP.search(str(paper.fields.get("award", ""))) is not None


def _has(paper: Paper, kind: str) -> bool:
    return bool(paper.fields.get(kind)) or kind in paper.distinctions
