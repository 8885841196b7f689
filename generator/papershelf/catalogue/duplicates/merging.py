"""Turns records into papers, and joins papers that later turn out to be one."""

from collections.abc import Sequence, Set
from dataclasses import replace

from papershelf.catalogue.addresses.ids import assign_ids
from papershelf.catalogue.duplicates import messages
from papershelf.catalogue.duplicates.combining import combined
from papershelf.catalogue.duplicates.grouping import group, with_copies
from papershelf.catalogue.matching.matcher import comparable, without_shared_identifiers
from papershelf.catalogue.matching.traits import Traits
from papershelf.catalogue.merged import MergedPaper
from papershelf.fields import Field
from papershelf.model import Entry, Record
from papershelf.support.diagnostics import Report


class Duplicates:
    """Which records belong together. A record with neither title nor abstract makes no paper."""

    def __init__(self, records: Sequence[Record], fields: Sequence[Field], report: Report) -> None:
        self._fields, self._report = fields, report
        traits = comparable(records, report)
        self._position = {one: at for at, one in enumerate(traits)}
        self._works, self._reasons = group(traits)

    def separate(self, records: Set[Traits]) -> None:
        """Make a paper of each of these records, as the curator asks. Copies stay together."""
        self._works = [
            [
                part
                for members in work
                for part in (with_copies(members) if members[0] in records else [members])
            ]
            for work in self._works
        ]

    def papers(self) -> list[MergedPaper]:
        """Each stands where its first record stood."""
        papers = []
        all_members = (members for work in self._works for members in work)
        for members, ids in zip(all_members, assign_ids(self._works), strict=True):
            traits = combined(members, self._fields)
            entry = Entry(ids.paper, traits.record, ids.aliases)
            papers.append(MergedPaper(entry, traits, tuple(members), ids.records))
        return sorted(papers, key=lambda paper: min(map(self._position.__getitem__, paper.members)))

    def report_merges(self, papers: Sequence[MergedPaper]) -> None:
        messages.report_versions(self._works, self._report)
        for paper in papers:
            messages.report_merge(
                paper.members, paper.entry.record, self._reasons, self._fields, self._report
            )
        messages.report_shared_keys(papers, self._report)


def join(
    papers: Sequence[MergedPaper], joins: Sequence[Sequence[str]], fields: Sequence[Field], report: Report
) -> list[MergedPaper]:
    """Make one paper of each list of ids, as the curator asks. The first of each leads."""
    by_id = {paper.entry.id: paper for paper in papers}
    joined: dict[str, MergedPaper] = {}
    for ids in joins:
        parts = [by_id[paper_id] for paper_id in ids]
        joined |= dict.fromkeys(ids, whole := _joined(parts, fields))
        messages.report_join([part.traits for part in parts], whole.entry.record, fields, report)
    return _replaced(papers, joined)


def merge_amended(
    papers: Sequence[MergedPaper],
    amended: Set[str],
    apart: Set[Traits],
    fields: Sequence[Field],
    report: Report,
) -> list[MergedPaper]:
    """Merge the papers that turn out to be one, now that those with the `amended` ids have new facts.

    The records that the curator keeps `apart` stay so.
    """
    names = {name for paper in papers if paper.entry.id in amended for name in _names(paper.traits)}
    suspects = [p for p in papers if not names.isdisjoint(_names(p.traits)) and apart.isdisjoint(p.members)]
    traits = without_shared_identifiers([paper.traits for paper in suspects], Report())
    paper_of = dict(zip(traits, suspects, strict=True))
    works, reasons = group(traits)
    joined: dict[str, MergedPaper] = {}
    for members in (members for work in works for members in work if len(members) > 1):
        parts = [paper_of[member] for member in members]
        joined |= dict.fromkeys((part.entry.id for part in parts), whole := _joined(parts, fields))
        messages.report_merge(members, whole.entry.record, reasons, fields, report)
    return _replaced(papers, joined)


def _replaced(papers: Sequence[MergedPaper], joined: dict[str, MergedPaper]) -> list[MergedPaper]:
    """A joined paper stands where the first of its parts stood."""
    wholes = (joined.get(paper.entry.id, paper) for paper in papers)
    return list({whole.entry.id: whole for whole in wholes}.values())


def _joined(papers: Sequence[MergedPaper], fields: Sequence[Field]) -> MergedPaper:
    entries = [paper.entry for paper in papers]
    traits = combined([paper.traits for paper in papers], fields)
    ids = {paper_id for entry in entries for paper_id in (entry.id, *entry.aliases)}
    entry = replace(
        entries[0],
        record=traits.record,
        aliases=tuple(sorted(ids - {entries[0].id})),
        tags=next((entry.tags for entry in entries if entry.tags is not None), None),
        note="\n\n".join(dict.fromkeys(entry.note for entry in entries if entry.note)),
        headline=next((entry.headline for entry in entries if entry.headline), ""),
        curated_at={url: where for entry in entries for url, where in entry.curated_at.items()},
    )
    members = tuple(member for paper in papers for member in paper.members)
    return MergedPaper(
        entry, traits, members, tuple(record_id for paper in papers for record_id in paper.ids)
    )


def _names(traits: Traits) -> list[str]:
    return [name for name in (traits.title_key, *traits.identifiers.values()) if name]
