"""Leads every id that the site has had to its paper of today."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from papershelf.catalogue.addresses.ids import masked_id
from papershelf.catalogue.addresses.memory import Memory
from papershelf.catalogue.addresses.recognition import Recognition
from papershelf.catalogue.matching.fingerprints import Fingerprint
from papershelf.catalogue.matching.matcher import Matcher
from papershelf.catalogue.matching.traits import Traits
from papershelf.catalogue.merged import MergedPaper, matcher_for
from papershelf.support.buckets import buckets


class TrackedRecord(NamedTuple):
    id: str
    paper: int
    traits: Traits
    fingerprint: Fingerprint


class Tracker:
    """Today's papers, linked to the last site's memory. A paper is known by its position in `papers`.

    The memory follows records and not papers, so that a merge which is undone comes apart again.
    """

    def __init__(self, memory: Memory, papers: Sequence[MergedPaper]) -> None:
        own_ids = [record_id for paper in papers for record_id in paper.ids]
        masked = {id_ for id_, trace in memory.records.items() if trace.state == "unpublished"}
        unmasked = {mask: id_ for id_ in (own_ids if masked else ()) if (mask := masked_id(id_)) in masked}
        self.memory = memory = memory.renamed(unmasked)

        matcher = Matcher(paper.members for paper in papers)
        recognition = Recognition(memory, matcher, own_ids)
        ids = recognition.ids
        self.records = list(map(TrackedRecord, ids, matcher.paper_of, matcher.records, matcher.fingerprints))
        self.new_papers = set(range(len(papers))) - {
            matcher.paper_of[at] for at in recognition.found.values()
        }
        """Those that the site has never had."""
        self._paper_of = {record.id: record.paper for record in self.records}

        forwards = memory.forwards | {old_id: ids[at] for old_id, at in recognition.found.items()}
        forwards = {old_id: to for old_id, to in forwards.items() if old_id not in self._paper_of}
        self._ends = _chain_ends(forwards)
        never_public = {unmasked.get(id_, id_) for id_ in masked}
        self.forwards = {old_id: to for old_id, to in forwards.items() if old_id not in never_public}
        """As in the memory, for each former id."""
        self.papers = self._with_former_ids(papers)
        self.matcher = matcher_for(self.papers)

    def paper_with(self, any_id: str) -> int | None:
        return self._paper_of.get(self._ends.get(any_id, any_id))

    def records_named(self, entry: str, given_id: str = "") -> tuple[str, ...]:
        """The records that a curation entry, given by its digest and its `id`, named in the last build."""
        trace = self.memory.records.get(given_id)
        return self.memory.entries.get(entry, (given_id,) if trace and trace.is_in_sources else ())

    def papers_named(self, entry: str) -> set[int]:
        """The papers that have those records today."""
        return {at for at in map(self.paper_with, self.records_named(entry)) if at is not None}

    def _with_former_ids(self, papers: Sequence[MergedPaper]) -> list[MergedPaper]:
        record_ids = buckets((record.paper, record.id) for record in self.records)
        former_ids = buckets((self.paper_with(old_id), old_id) for old_id in self.forwards)
        result = []
        for at, paper in enumerate(papers):
            entry, ids = paper.entry, record_ids[at]
            # An address that has led to one paper is never handed to another as a mere alias.
            unused = (
                one for one in entry.aliases if one not in self.forwards and one not in self.memory.records
            )
            paper_id = ids[paper.ids.index(entry.id)]
            aliases = tuple(sorted({*ids, *former_ids[at], *unused} - {paper_id}))
            if (paper_id, aliases) != (entry.id, entry.aliases):
                paper = replace(paper, entry=replace(entry, id=paper_id, aliases=aliases), ids=tuple(ids))
            result.append(paper)
        return result


def _chain_ends(forwards: Mapping[str, str]) -> dict[str, str]:
    """Where each id arrives in the end. A circle, as only a damaged file has, ends anywhere on it."""
    ends: dict[str, str] = {}
    for start in forwards:
        chain, step = {start}, forwards[start]
        while step in forwards and step not in ends and step not in chain:
            chain.add(step)
            step = forwards[step]
        ends |= dict.fromkeys(chain, ends.get(step, step))
    return ends
