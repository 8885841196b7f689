"""Tells the user what was merged, what was kept apart, and which values a merge does not show."""

from collections.abc import Mapping, Sequence

from papershelf.catalogue.duplicates.grouping import Work
from papershelf.catalogue.matching.evidence import authors_agree, is_unrelated
from papershelf.catalogue.matching.traits import Traits, is_preprint
from papershelf.catalogue.matching.versions import difference
from papershelf.catalogue.merged import MergedPaper
from papershelf.fields import Field
from papershelf.model import Record
from papershelf.support.diagnostics import Report


def report_merge(
    members: Sequence[Traits],
    shown: Record,
    reasons: Mapping[Traits, str],
    fields: Sequence[Field],
    report: Report,
) -> None:
    """One message for each record but the first. `shown` is what they became."""
    kept, *others = members
    for other in others:
        where, text = other.record.location, f"merged with {kept.record.location} ({reasons[other]})"
        dropped = _dropped_values(shown, other.record, fields)
        unshown = f"; not shown: {_values(other.record, dropped)}" if dropped else ""
        if is_unrelated(kept, other):
            unshown += "; its abstract is another text, and is not shown"
        if facts := _disagreements(kept, other):
            advice = "that record's is shown, so make them agree, or curate the paper with `separate: true`"
            report.warn(where, f"{text}, but they differ in {' and '.join(facts)}; {advice}{unshown}")
        # Two databases seldom word a citation alike, so only the other fields are in conflict.
        elif conflicts := [field for field in dropped if not field.core]:
            advice = "keep both with the field's `type: list`, or curate with `separate: true`"
            report.warn(where, f"{text}, but the paper has {_values(shown, conflicts)}{unshown}; {advice}")
        else:
            report.note(where, text + unshown)


def report_join(members: Sequence[Traits], shown: Record, fields: Sequence[Field], report: Report) -> None:
    """The curator asked for this merge, so only what it does not show is worth a note."""
    for other in (traits.record for traits in members[1:]):
        if dropped := _dropped_values(shown, other, fields):
            text = f"joined to {members[0].record.location} by `same_as`"
            report.note(other.location, f"{text}; not shown: {_values(other, dropped)}")


def report_versions(works: Sequence[Work], report: Report) -> None:
    advice = "if they are one, join them with `same_as` in the curation file"
    for first, *others in works:
        for other in others:
            if reason := difference(first[0], other[0]):
                text = f"kept apart from {first[0].record.location} ({reason}); {advice}"
                report.note(other[0].record.location, text)


def report_shared_keys(papers: Sequence[MergedPaper], report: Report) -> None:
    first_use: dict[tuple[str, str], Record] = {}
    for paper in papers:
        records = [traits.record for traits in reversed(paper.members) if traits.record.key]
        for key, record in {(record.location.file, record.key): record for record in records}.items():
            earlier = first_use.setdefault(key, record)
            if earlier is not record:
                text = f'the key "{record.key}" also names a different paper at {earlier.location}'
                report.warn(record.location, f"{text}; both are kept, but give each its own key")


def _disagreements(kept: Traits, other: Traits) -> list[str]:
    """The facts that cannot both be right. A preprint may differ from the published paper."""
    ours, theirs = kept.publication, other.publication
    if is_preprint(ours) != is_preprint(theirs):
        return []
    # A programme's year is that of the talk, which may be on last year's article.
    is_a_talk = bool(kept.record.slots) != bool(other.record.slots)
    differs = {
        "title": kept.title and other.title and kept.title_key != other.title_key,
        "authors": authors_agree(kept, other) is False,
        "year": ours.year and theirs.year and ours.year != theirs.year and not is_a_talk,
    }
    return [name for name, does in differs.items() if does]


def _dropped_values(shown: Record, member: Record, fields: Sequence[Field]) -> list[Field]:
    """The fields whose value in one of a paper's records the paper does not show."""
    # Lists are joined, so they lose nothing.
    changed = {
        name
        for name, value in member.fields.items()
        if value != shown.fields.get(name) and not isinstance(value, tuple)
    }
    return [
        field
        for field in fields
        if field.name in changed and _value(member, field).casefold() != _value(shown, field).casefold()
    ]


def _value(record: Record, field: Field) -> str:
    return field.display(record.fields[field.name]) if field.name in record.fields else ""


def _values(record: Record, fields: Sequence[Field]) -> str:
    return ", ".join(f'{field.name} "{_value(record, field)[:80]}"' for field in fields)
