"""Records to entries, with a message for each record that is merged away."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from papershelf.diagnostics import Report
from papershelf.fields import BUILT_IN, Field
from papershelf.merge.addresses import addresses
from papershelf.merge.candidates import without_shared_identifiers
from papershelf.merge.combining import authority, combine, disagreements
from papershelf.merge.grouping import group
from papershelf.merge.identity import Traits, traits_of
from papershelf.model import Entry, Record


@dataclass(frozen=True, slots=True)
class Known:
    """An entry, with what it can be looked up by."""

    entry: Entry
    traits: Traits
    """Of the entry's record."""
    members: tuple[Traits, ...]
    """Of the records that went into it."""


@dataclass
class Merger:
    report: Report
    fields: Sequence[Field] = BUILT_IN
    merged: Counter[str] = field(default_factory=Counter)
    """For each file, how many of its records were merged into another."""

    def merge(self, records: Sequence[Record]) -> list[Known]:
        """One entry for each paper, where its first record was. A record with no text makes no paper."""
        records = [record for record in records if record.title or record.abstract]
        traits = without_shared_identifiers([traits_of(record) for record in records], self.report)
        papers = [tuple(traits[at] for at in positions) for positions in self._papers(traits)]
        self._check_keys(papers)
        return [
            _known(Entry(paper_id, members[0].record, aliases), members, members, self.fields)
            for (paper_id, aliases), members in zip(addresses(papers), papers, strict=True)
        ]

    def merge_again(self, papers: Sequence[Known], changed: set[str]) -> list[Known]:
        """Merge the papers that turn out to be one, now that those with the `changed` ids have new facts."""
        names = {name for paper in papers if paper.entry.id in changed for name in _names(paper.traits)}
        suspects = [paper for paper in papers if names and not names.isdisjoint(_names(paper.traits))]
        traits = without_shared_identifiers([paper.traits for paper in suspects], Report())
        result = {paper.entry.id: paper for paper in papers}
        for positions in self._papers(traits):
            if len(positions) > 1:
                first, *later = (suspects[at].entry.id for at in sorted(positions))
                result[first] = _joined([suspects[at] for at in positions], self.fields)
                for paper_id in later:
                    del result[paper_id]
        return list(result.values())

    def _papers(self, records: Sequence[Traits]) -> list[list[int]]:
        """The positions of each paper's records, the most trusted first."""
        grouping = group(records)
        for positions in grouping.groups:
            if len(positions) > 1:
                positions.sort(key=lambda at: authority(records[at]))
                for at in positions[1:]:
                    self._report(records[positions[0]], records[at], grouping.reasons[at])
        return grouping.groups

    def _report(self, kept: Traits, other: Traits, reason: str) -> None:
        where = other.record.location
        self.merged[where.file] += 1
        text = f"merged with {kept.record.location} ({reason})"
        if facts := disagreements(kept, other):
            advice = "that record's is shown, so make them agree"
            self.report.warn(where, f"{text}, but they differ in {' and '.join(facts)}; {advice}")
        else:
            self.report.note(where, text)

    def _check_keys(self, papers: Sequence[Sequence[Traits]]) -> None:
        first_use: dict[tuple[str, str], Record] = {}
        for members in papers:
            keyed = {(t.record.location.file, t.record.key): t.record for t in members[::-1] if t.record.key}
            for key, record in keyed.items():
                earlier = first_use.setdefault(key, record)
                if earlier is not record:
                    text = f'the key "{record.key}" also names a different paper at {earlier.location}'
                    self.report.warn(record.location, f"{text}; both are kept, but give each its own key")


def _known(
    entry: Entry, parts: Sequence[Traits], members: tuple[Traits, ...], fields: Sequence[Field]
) -> Known:
    if len(parts) == 1:
        return Known(entry, parts[0], members)
    record = combine(parts, fields)
    identifiers = {scheme: value for part in parts for scheme, value in part.identifiers.items()}
    traits = replace(traits_of(record), identifiers=identifiers)
    return Known(replace(entry, record=record), traits, members)


def _joined(papers: Sequence[Known], fields: Sequence[Field]) -> Known:
    entries = [paper.entry for paper in papers]
    ids = {paper_id for entry in entries for paper_id in (entry.id, *entry.aliases)}
    entry = replace(
        entries[0],
        aliases=tuple(sorted(ids - {entries[0].id})),
        tags=next((entry.tags for entry in entries if entry.tags is not None), None),
        note="\n\n".join(dict.fromkeys(entry.note for entry in entries if entry.note)),
    )
    members = tuple(traits for paper in papers for traits in paper.members)
    return _known(entry, [paper.traits for paper in papers], members, fields)


def _names(traits: Traits) -> list[str]:
    return [name for name in (traits.title_key, *traits.identifiers.values()) if name]
