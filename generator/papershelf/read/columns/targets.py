"""The kinds of target, and what a file is for, going by the targets of its columns."""

from collections.abc import Set

from papershelf.fields import BUILT_IN, ROLES, Field
from papershelf.read.values.links import LINK_COLUMNS

LISTS = frozenset(
    {"coauthors", "author_notes", "keywords", "subjects", "headings", "session", "slots", "references"}
    | {"url", "doi", "venue_id", "attachment", *LINK_COLUMNS, *(role.name for role in ROLES)}
)
"""The targets that take all their columns. The others take the first that is filled."""
DECIDING = frozenset(
    {"decision", "status", "accepted", "rejected", "withdrawn", "included", "excluded", "exclusion_reason"}
    | {"visible", "private", "consent"}
)
"""The targets that say whether a paper is published."""
TIME_AND_PLACE = frozenset({"start", "start_day", "end", "room", "position"})
"""The targets that are read only in a programme."""

_IDENTIFIERS = frozenset({"doi", "arxiv", "openreview", "key", "url"})
_BESIDE_A_START = frozenset({"end", "room", "position", "start_day", "date", "day"})


def own_target(field: Field) -> str:
    """The target of a field that is read by its type alone. The prefix keeps it apart from the others."""
    return f"fields.{field.name}"


_INCIDENTAL = frozenset(own_target(field) for field in BUILT_IN if field.core or field.type == "image")


def describe_paper(targets: Set[str]) -> bool:
    """Whether columns with these targets give a paper, or name one and add a field to it."""
    if "title" in targets or "abstract" in targets:
        return True
    return targets >= {"session", "start"} or (not _IDENTIFIERS.isdisjoint(targets) and adds_fields(targets))


def decide_on_paper(targets: Set[str]) -> bool:
    """Whether columns with these targets name a paper and say if it is published, as `ID,Decision` do."""
    names_paper = "title" in targets or not _IDENTIFIERS.isdisjoint(targets)
    return names_paper and not DECIDING.isdisjoint(targets)


def is_programme(targets: Set[str]) -> bool:
    """Whether the targets tell when something is shown. A start alone may be when a form was begun."""
    is_timed = "start" in targets and not _BESIDE_A_START.isdisjoint(targets)
    return is_timed or "session" in targets or "slots" in targets


def adds_fields(targets: Set[str]) -> bool:
    """Whether any of the targets is worth a table of its own: a session, an award, a declared field."""
    return any(
        target in ("session", "start") or (target.startswith("fields.") and target not in _INCIDENTAL)
        for target in targets
    )
