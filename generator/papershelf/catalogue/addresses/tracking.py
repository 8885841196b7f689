"""Lead every id that the site has had to its paper, and make the memory for the next build."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from papershelf.catalogue.addresses.memory import Memory, Trace, chain_ends, label_of, listed_routes
from papershelf.catalogue.addresses.recognition import LEAD, Current, recognise
from papershelf.catalogue.duplicates.merging import Known
from papershelf.catalogue.matching.fingerprints import (
    completed,
    fingerprint,
    is_another_paper,
    is_part_of,
    is_rest_of,
    is_unchanged,
)
from papershelf.catalogue.matching.rewrites import wording_of
from papershelf.catalogue.matching.traits import next_id, possible_ids, veiled_id
from papershelf.support import urls
from papershelf.support.buckets import buckets
from papershelf.support.diagnostics import Location, Report

_LOSSES_BY_TITLE = 10
_NONE = Trace()
_UNPUBLISHED = Trace(state="unpublished")
_PRESENT = ("shown", "hidden", "unpublished")


class Recall:
    """The memory follows records and not papers, so that a merge which is undone comes apart again."""

    def __init__(self, memory: Memory, papers: Sequence[Known]) -> None:
        unpublished = {id_ for id_, trace in memory.records.items() if trace.state == "unpublished"}
        unveiled = {veiled_id(id_): id_ for paper in papers for id_ in paper.ids} if unpublished else {}
        self.memory = memory = memory.renamed({id_: unveiled[id_] for id_ in unpublished & unveiled.keys()})
        self._records = [
            Current(record_id, at, traits, fingerprint(traits, memory.records.get(record_id, _NONE).marks))
            for at, paper in enumerate(papers)
            for record_id, traits in zip(paper.ids, paper.members, strict=True)
        ]
        self._found: dict[str, int] = {}
        """For an id of the last build, the position of the record that it stands for today."""
        self._find_records()
        self.new_papers = set(range(len(papers))) - {self._records[at].paper for at in self._found.values()}
        """The positions of those that the site has never had."""
        leads = self._next_leads()
        self._ends = chain_ends(leads)
        never_public = {unveiled.get(id_, id_) for id_ in unpublished}
        self._leads = {id_: to for id_, to in leads.items() if id_ not in never_public}
        self._paper_of = {record.id: record.paper for record in self._records}
        self.papers = self._readdressed(papers)
        """With their former ids among their aliases."""

    def records_named(self, entry: str, given_id: str = "") -> tuple[str, ...]:
        """The records that a curation entry, given by its digest and its `id`, named in the last build."""
        was_present = given_id in self.memory.records and self.memory.records[given_id].state in _PRESENT
        return self.memory.entries.get(entry, (given_id,) if was_present else ())

    def papers_named(self, entry: str) -> set[int]:
        """The positions of those records' papers today."""
        found = map(self._position, self.records_named(entry))
        return {at for at in found if at is not None}

    def papers_with_text_of(self, entry: str) -> set[int]:
        """The positions of new or edited papers that hold a part of what a curation entry named.

        A blank line typed into a bare abstract makes its end another paper, or the next one's title.
        One that is taken away joins it to the abstract before it.
        """
        traces = (self.memory.records.get(record_id, _NONE) for record_id in self.records_named(entry))
        edited = [trace.marks for trace in traces if trace.marks.text not in self._abstracts]
        if not edited:
            return set()
        named = self.papers_named(entry)
        beside = {at + step for at in named for step in (-1, 1)}
        rests = [self.papers[at].traits.abstract for at in named]
        return {
            at
            for at, text, is_title in self._new_texts
            for marks in edited
            if (at in beside and is_rest_of(marks, text, rests, is_title=is_title)) or is_part_of(marks, text)
        }

    @cached_property
    def _abstracts(self) -> set[int]:
        """The checksum of each of today's, and of none."""
        return {0, *(record.marks.text for record in self._records)}

    @cached_property
    def _new_texts(self) -> list[tuple[int, str, bool]]:
        """Each title or abstract that the last build did not have, after its paper's position."""
        old = [trace.marks for trace in self.memory.records.values()]
        titles, abstracts = {b"", *(marks.title for marks in old)}, {0, *(marks.text for marks in old)}
        return [
            *((one.paper, one.traits.title, True) for one in self._records if one.marks.title not in titles),
            *(
                (one.paper, one.traits.abstract, False)
                for one in self._records
                if one.marks.text not in abstracts
            ),
        ]

    def remember(
        self,
        shown: Sequence[Known],
        entries: Mapping[str, tuple[str, ...]],
        former_ids: Mapping[str, str],
    ) -> Memory:
        """`former_ids` are the curator's, each with the id of its paper."""
        old, leads = self.memory.records, dict(self._leads)
        paper_with = {record_id: paper for paper in shown for record_id in paper.ids}
        public = {self._position(id_) for id_, trace in old.items() if trace.state != "unpublished"}
        public.update(self._paper_of[paper_id] for id_, paper_id in former_ids.items() if id_ in old)
        records: dict[str, Trace] = {}
        for record in self._records:
            if record.id in records:
                continue
            earlier, paper = old.get(record.id), paper_with.get(record.id)
            if paper:
                records[record.id] = _trace(record, paper, earlier)
            else:
                was_live = self.memory.was_live(record.id)
                records[record.id] = Trace(
                    record.marks, "hidden" if record.paper in public else "unpublished", was_live
                )
            # A record follows its paper in the sources, which follows any paper that the curator joins it to.
            own_paper = self.papers[record.paper].entry.id
            if record.id != own_paper:
                leads[record.id] = own_paper
            elif paper and record.id != paper.entry.id:
                leads[record.id] = paper.entry.id
        for old_id, trace in old.items():
            if old_id not in records:
                is_lost = self._position(old_id) is None
                if trace.state != "unpublished":
                    is_gone = is_lost and trace.state != "moved"
                    records[old_id] = Trace(trace.marks, "gone" if is_gone else "moved", trace.live)
                elif is_lost:
                    records[old_id] = trace
        for former_id, paper_id in former_ids.items():
            if paper_id in paper_with or former_id in records:
                records[former_id] = Trace(records.get(former_id, _NONE).marks, "moved")
                leads[former_id] = paper_id
        for paper in shown:
            for alias in paper.entry.aliases:
                if alias not in leads:
                    leads[alias] = _holder_of(paper, alias)
        memory = Memory(records=records, leads=leads, entries=dict(entries), pages=self.memory.pages)
        current = (record.id for record in self._records)
        return memory.renamed({id_: veiled_id(id_) for id_ in current if records[id_].state == "unpublished"})

    def report_losses(self, memory: Memory, removed: Collection[str], report: Report) -> None:
        """Warn of each address that is lost, unless the curator lists it as `removed`."""
        lost = [
            (old_id, trace.label)
            for old_id, trace in self.memory.records.items()
            if trace.state == "shown" and trace.live and memory.records[old_id].state == "gone"
            if old_id not in removed
        ]
        # With no new paper that it could have become, it was deleted, and that need not stop a strict build.
        new_ids = (self.papers[at].entry.id for at in self.new_papers)
        may_be_here = any(memory.records.get(new_id, _UNPUBLISHED).state == "shown" for new_id in new_ids)
        warn, where = report.warn if may_be_here else report.advise, Location(urls.MEMORY_ROUTE)
        for old_id, label in lost[:_LOSSES_BY_TITLE]:
            fault = f'{urls.paper_route(old_id)} ("{label}") no longer leads to a paper'
            advice = (
                f"; if the paper is still here, give its curation entry `formerly: {old_id}`, "
                f"and if it has left, add `removed: [{old_id}]` to the curation file"
            )
            warn(where, fault + (advice if may_be_here else ", as that has left the sources"))
        if others := [urls.paper_route(old_id) for old_id, _ in lost[_LOSSES_BY_TITLE:]]:
            warn(where, f"these papers are gone too: {listed_routes(others)}")

    def _find_records(self) -> None:
        traces, records, found = self.memory.records, self._records, self._found
        if not traces:
            return
        changed: set[int] = set()
        holders: dict[str, int] = {}
        for at, record in enumerate(records):
            record.id = self._id_in_use(record)
            trace = traces.get(record.id)
            if trace and record.id not in found and is_unchanged(trace.marks, record.marks):
                found[record.id] = at
                if trace.state in _PRESENT:
                    continue
            elif trace and record.id in found and trace.marks.title == record.marks.title:
                continue  # One more record of a known paper.
            elif trace:
                holders.setdefault(record.id, at)
            changed.add(at)
        sought = {id_ for id_, trace in traces.items() if id_ not in found and trace.state != "moved"}
        if sought:
            # The trace of a changed record's own id is a rival to any other that resembles that record.
            compared = {id_: traces[id_] for id_ in sorted(sought | holders.keys())}
            matches = recognise(compared, self.memory.leads, records, changed, holders)
            found |= {id_: at for id_, at in matches.items() if id_ in sought}
        # An id stays with its record through any edit, unless it is known to belong to another paper.
        taken_over = set()
        for old_id, at in holders.items():
            if self._is_anothers(old_id, records[at]):
                taken_over.add(old_id)
            else:
                found[old_id] = at
        for record in records:
            if record.id in taken_over:
                while record.id in traces:
                    record.id = next_id(record.id)
        # A paper whose leading record was deleted lives on in its other records.
        heirs = buckets(
            (lead, found[member])
            for member, lead in self.memory.leads.items()
            if member in found and traces[member].state in _PRESENT and lead in traces and lead not in found
        )
        for lead, positions in heirs.items():
            found[lead] = max(positions, key=lambda at: records[at].likeness_to(traces[lead]))

    def _id_in_use(self, record: Current) -> str:
        """Its own id, or the one that it got because that was another paper's address."""
        traces, ids = self.memory.records, [record.id]
        if record.id not in traces or (
            traces[record.id].state == "shown" and is_unchanged(traces[record.id].marks, record.marks)
        ):
            return record.id
        while (following := next_id(ids[-1])) in traces:
            ids.append(following)
        if len(ids) == 1:
            return record.id
        return max(ids, key=lambda id_: record.likeness_to(traces.get(id_, _NONE)))

    def _is_anothers(self, old_id: str, record: Current) -> bool:
        """Would the record inherit the address of a different paper, as when two DOIs were mixed up?"""
        trace, followed, seen = self.memory.records[old_id], old_id, set()
        while trace.state == "moved" and followed not in self._found and followed not in seen:
            seen.add(followed)
            followed = self.memory.leads.get(followed, followed)
        if followed in self._found:
            other = self._records[self._found[followed]]
            return (
                other.paper != record.paper and other.likeness_to(trace) - record.likeness_to(trace) >= LEAD
            )
        return not self.memory.is_inferred and is_another_paper(trace.marks, record.marks)

    def _next_leads(self) -> dict[str, str]:
        leads = self.memory.leads | {old_id: self._records[at].id for old_id, at in self._found.items()}
        for record in self._records:
            leads.pop(record.id, None)
        return leads

    def _position(self, any_id: str) -> int | None:
        return self._paper_of.get(self._ends.get(any_id, any_id))

    def _readdressed(self, papers: Sequence[Known]) -> list[Known]:
        ids: list[list[str]] = [[] for _ in papers]
        for record in self._records:
            ids[record.paper].append(record.id)
        aliases = [set(own) for own in ids]
        for old_id in self._leads:
            if (at := self._position(old_id)) is not None:
                aliases[at].add(old_id)
        result = []
        for paper, own, names in zip(papers, ids, aliases, strict=True):
            # An address that has led to one paper is never handed to another as a mere alias.
            names.update(
                alias
                for alias in paper.entry.aliases
                if alias not in self._leads and alias not in self.memory.records
            )
            paper_id = own[paper.ids.index(paper.entry.id)]
            others = tuple(sorted(names - {paper_id}))
            if (paper_id, others) != (paper.entry.id, paper.entry.aliases):
                entry = replace(paper.entry, id=paper_id, aliases=others)
                paper = replace(paper, entry=entry, ids=tuple(own))
            result.append(paper)
        return result


def _trace(record: Current, paper: Known, earlier: Trace | None) -> Trace:
    """`paper` is as it is published."""
    was_live = bool(earlier and earlier.live)
    traits, marks = paper.traits, record.marks
    if traits is not record.traits and len(paper.members) == 1:
        # What was looked up or curated is how the paper will be known when its source catches up.
        marks = completed(marks, fingerprint(traits, marks))
    wording = None
    if not traits.title and traits.abstract == record.traits.abstract:
        wording = (earlier and earlier.marks.text == marks.text and earlier.wording) or wording_of(traits)
    label = label_of(traits.record.title or traits.record.abstract)
    return Trace(marks, "shown", was_live or record.id == paper.entry.id, label, wording)


def _holder_of(paper: Known, alias: str) -> str:
    """The id of the paper's record that the alias comes from."""
    members = zip(paper.ids, paper.members, strict=True) if len(paper.ids) > 1 else ()
    return next((record_id for record_id, traits in members if alias in possible_ids(traits)), paper.entry.id)
