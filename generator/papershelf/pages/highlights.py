"""The papers that the home page leads with: awards, orals, spotlights and a lab's selected work."""

from papershelf.model import Paper
from papershelf.pages.groups import Group, Groups
from papershelf.translatable import translatable

_AT_HOME = 6

_KINDS = {
    "selected": translatable("Selected papers"),
    "award": translatable("Awards"),
    "Oral": translatable("Orals"),
    "Spotlight": translatable("Spotlights"),
    "Highlight": translatable("Highlights"),
}


def highlight_groups(groups: Groups) -> list[Group]:
    """The rarest honour first. One that every paper has sets none apart."""
    found = (
        Group(groups.translator.gettext(name), f"highlights/{name.lower().replace(' ', '-')}.html", papers)
        for kind, name in _KINDS.items()
        if (papers := [paper for paper in groups.papers if _has(paper, kind)])
    )
    return [group for group in found if len(group.papers) < len(groups.papers)]


def leading_papers(highlights: list[Group]) -> list[Paper]:
    papers = {paper.id: paper for group in highlights for paper in group.papers}
    return list(papers.values())[:_AT_HOME]


def _has(paper: Paper, kind: str) -> bool:
    return bool(paper.fields.get(kind)) or kind in paper.distinctions
