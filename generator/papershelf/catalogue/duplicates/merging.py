"""Records to entries, with a message for each record that is merged away."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from papershelf.catalogue.addresses.ids import addresses
from papershelf.catalogue.duplicates.combining import combine, disagreements, dropped_values
from papershelf.catalogue.duplicates.grouping import Work, group
from papershelf.catalogue.matching.index import without_shared_identifiers
from papershelf.catalogue.matching.traits import Traits, traits_of, traits_of_all
from papershelf.catalogue.matching.versions import difference, distinct_records
from papershelf.fields import BUILT_IN, Field
from papershelf.model import Entry, Record
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report


@dataclass(frozen=True, slots=True)
class Known:
    """An entry, with what it can be looked up by."""

    entry: Entry
    traits: Traits
    """Of the entry's record."""
    members: tuple[Traits, ...]
    """Of the records that went into it."""
    ids: tuple[str, ...]
    """The id of each of those records. The entry's id is one of them."""


@dataclass
class Merger:
    report: Report
    fields: Sequence[Field] = BUILT_IN
    cache: Cache = field(default_factory=Cache)
    merged: Counter[str] = field(default_factory=Counter)
    """For each file, how many of its records were merged into another."""
    _separated: set[Traits] = field(default_factory=set)

    def merge(
        self, records: Sequence[Record], to_separate: Callable[[list[Known]], Collection[int]] | None = None
    ) -> list[Known]:
        """One entry for each paper, where its first record was. A record with no text makes no paper.

        `to_separate` gets the entries as they would be, and gives the positions of those to take apart.
        """
        traits = without_shared_identifiers(traits_of_all(records, self.cache, "folded"), self.report)
        works, reasons = group(traits)
        papers = self._papers(works)
        if to_separate:
            wrong = self._separated = {one for at in to_separate(papers) for one in papers[at].members}
            works = [
                [part for one in work for part in (distinct_records(one) if one[0] in wrong else [one])]
                for work in works
            ]
            papers = self._papers(works)
        for first, *others in works:
            for other in others:
                if reason := difference(first[0], other[0]):
                    advice = "if they are one, join them with `same_as` in the curation file"
                    text = f"kept apart from {first[0].record.location} ({reason}); {advice}"
                    self.report.note(other[0].record.location, text)
        position = {one: at for at, one in enumerate(traits)}
        papers.sort(key=lambda paper: min(position[member] for member in paper.members))
        for paper in papers:
            self._report(paper.members, paper.entry.record, reasons)
        self._check_keys(papers)
        return papers

    def merge_again(self, papers: Sequence[Known], changed: set[str]) -> list[Known]:
        """Merge the papers that turn out to be one, now that those with the `changed` ids have new facts."""
        names = {name for paper in papers if paper.entry.id in changed for name in _names(paper.traits)}
        suspects = [
            paper
            for paper in (papers if names else ())
            if not names.isdisjoint(_names(paper.traits)) and self._separated.isdisjoint(paper.members)
        ]
        traits = without_shared_identifiers([paper.traits for paper in suspects], Report())
        id_of = {one: paper.entry.id for one, paper in zip(traits, suspects, strict=True)}
        works, reasons = group(traits)
        merged = [members for work in works for members in work if len(members) > 1]
        for members in merged:
            self._report(members, combine(members, self.fields), reasons)
        return self._with_joins(papers, [[id_of[member] for member in members] for members in merged])

    def join(self, papers: Sequence[Known], joins: Sequence[Sequence[str]]) -> list[Known]:
        """Make one paper of each list of ids, as the curator asks. The first of each leads."""
        followers = {paper_id for ids in joins for paper_id in ids[1:]}
        self.merged.update(p.entry.record.location.file for p in papers if p.entry.id in followers)
        records = {paper.entry.id: paper.traits for paper in papers}
        for members in ([records[paper_id] for paper_id in ids] for ids in joins):
            combined = combine(members, self.fields)
            for other in members[1:]:
                if dropped := dropped_values(combined, other.record, self.fields):
                    text = f"joined to {members[0].record.location} by `same_as`"
                    self.report.note(other.record.location, f"{text}; not shown: {_in_words(dropped)}")
        return self._with_joins(papers, joins)

    def _with_joins(self, papers: Sequence[Known], joins: Sequence[Sequence[str]]) -> list[Known]:
        result = {paper.entry.id: paper for paper in papers}
        position = {paper_id: at for at, paper_id in enumerate(result)}
        for ids in joins:
            first, *later = sorted(ids, key=position.__getitem__)
            result[first] = _joined([result[paper_id] for paper_id in ids], self.fields)
            for paper_id in later:
                del result[paper_id]
        return list(result.values())

    def _papers(self, works: Sequence[Work]) -> list[Known]:
        papers = []
        all_members = (members for work in works for members in work)
        for (paper_id, aliases, record_ids), members in zip(addresses(works), all_members, strict=True):
            traits = _combined(members, self.fields)
            papers.append(Known(Entry(paper_id, traits.record, aliases), traits, tuple(members), record_ids))
        return papers

    def _report(self, members: Sequence[Traits], combined: Record, reasons: Mapping[Traits, str]) -> None:
        kept, *others = members
        advice = "that record's is shown, so make them agree, or curate the paper with `separate: true`"
        for other in others:
            where, text = other.record.location, f"merged with {kept.record.location} ({reasons[other]})"
            self.merged[where.file] += 1
            dropped = dropped_values(combined, other.record, self.fields)
            unshown = f"; not shown: {_in_words(dropped)}" if dropped else ""
            if facts := disagreements(kept, other):
                self.report.warn(
                    where, f"{text}, but they differ in {' and '.join(facts)}; {advice}{unshown}"
                )
            # Two databases seldom word a citation alike, so only the other fields are in conflict.
            elif conflicts := [field for field in dropped if not field.core]:
                shown = {field: field.display(combined.fields.get(field.name, "")) for field in conflicts}
                fault = f"{text}, but the paper has {_in_words(shown)}{unshown}"
                remedy = "keep both with the field's `type: list`, or curate with `separate: true`"
                self.report.warn(where, f"{fault}; {remedy}")
            else:
                self.report.note(where, text + unshown)

    def _check_keys(self, papers: Sequence[Known]) -> None:
        first_use: dict[tuple[str, str], Record] = {}
        for paper in papers:
            records = [traits.record for traits in reversed(paper.members) if traits.record.key]
            for key, record in {(record.location.file, record.key): record for record in records}.items():
                earlier = first_use.setdefault(key, record)
                if earlier is not record:
                    text = f'the key "{record.key}" also names a different paper at {earlier.location}'
                    self.report.warn(record.location, f"{text}; both are kept, but give each its own key")


def _in_words(values: Mapping[Field, str]) -> str:
    return ", ".join(f'{field.name} "{value[:80]}"' for field, value in values.items())


def _combined(parts: Sequence[Traits], fields: Sequence[Field]) -> Traits:
    if len(parts) == 1:
        return parts[0]
    identifiers = {scheme: value for part in reversed(parts) for scheme, value in part.identifiers.items()}
    return replace(traits_of(combine(parts, fields)), identifiers=identifiers)


def _joined(papers: Sequence[Known], fields: Sequence[Field]) -> Known:
    entries = [paper.entry for paper in papers]
    traits = _combined([paper.traits for paper in papers], fields)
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
    return Known(entry, traits, members, tuple(record_id for paper in papers for record_id in paper.ids))


def _names(traits: Traits) -> list[str]:
    return [name for name in (traits.title_key, *traits.identifiers.values()) if name]
