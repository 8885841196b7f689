"""Makes the memory of the papers for the next build, and warns of the addresses that this one loses."""

from collections.abc import Collection, Mapping, Sequence

from papershelf.catalogue.addresses.ids import masked_id, possible_ids
from papershelf.catalogue.addresses.memory import Memory, RecordTrace, label_of, listed_routes
from papershelf.catalogue.addresses.tracking import TrackedRecord, Tracker
from papershelf.catalogue.matching.fingerprints import completed, fingerprint
from papershelf.catalogue.matching.rewrites import wording_of
from papershelf.catalogue.merged import MergedPaper
from papershelf.support import urls
from papershelf.support.diagnostics import Location, Report

_LOSSES_BY_TITLE = 10


def remember(
    tracker: Tracker,
    shown: Sequence[MergedPaper],
    entries: Mapping[str, tuple[str, ...]],
    former_ids: Mapping[str, str],
) -> Memory:
    """`entries` is as in the memory. `former_ids` are those that the curator gives, each with its paper's."""
    old, forwards = tracker.memory.records, dict(tracker.forwards)
    published = {record_id: paper for paper in shown for record_id in paper.ids}
    once_public = {tracker.paper_with(id_) for id_, trace in old.items() if trace.state != "unpublished"}
    once_public.update(tracker.paper_with(paper_id) for id_, paper_id in former_ids.items() if id_ in old)
    records: dict[str, RecordTrace] = {}
    for record in tracker.records:
        if record.id in records:
            continue
        was_live, paper = tracker.memory.was_live(record.id), published.get(record.id)
        if paper:
            records[record.id] = _shown(record, paper, was_live)
        else:
            was_public = record.paper in once_public
            records[record.id] = RecordTrace(
                record.fingerprint, "hidden" if was_public else "unpublished", was_live
            )
        # A record goes to its paper in the sources, which goes to any paper that the curator joins it to.
        own_paper = tracker.papers[record.paper].entry.id
        if record.id != own_paper:
            forwards[record.id] = own_paper
        elif paper and record.id != paper.entry.id:
            forwards[record.id] = paper.entry.id
    for old_id in old.keys() - records.keys():
        trace, is_lost = old[old_id], tracker.paper_with(old_id) is None
        if trace.state != "unpublished":
            is_gone = is_lost and trace.state != "moved"
            records[old_id] = RecordTrace(trace.fingerprint, "gone" if is_gone else "moved", trace.live)
        elif is_lost:
            records[old_id] = trace
    for former_id, paper_id in former_ids.items():
        if paper_id in published or former_id in records:
            records[former_id] = RecordTrace(records.get(former_id, RecordTrace()).fingerprint, "moved")
            forwards[former_id] = paper_id
    for paper in shown:
        if new_aliases := [alias for alias in paper.entry.aliases if alias not in forwards]:
            source = _sources_of_aliases(paper)
            forwards |= {alias: source.get(alias, paper.entry.id) for alias in new_aliases}
    unpublished = (record.id for record in tracker.records if records[record.id].state == "unpublished")
    memory = Memory(records=records, forwards=forwards, entries=dict(entries))
    return memory.renamed({id_: masked_id(id_) for id_ in unpublished})


def _shown(record: TrackedRecord, paper: MergedPaper, was_live: bool) -> RecordTrace:
    """`paper` is as it is published."""
    traits, checksums = paper.traits, record.fingerprint
    if traits is not record.traits and len(paper.members) == 1:
        # When its source gains what was looked up or curated, that is what it will be recognised by.
        checksums = completed(checksums, fingerprint(traits))
    is_bare = not traits.title and traits.abstract == record.traits.abstract
    label, is_live = label_of(traits.record.title or traits.record.abstract), record.id == paper.entry.id
    return RecordTrace(
        checksums, "shown", was_live or is_live, label, wording_of(traits) if is_bare else None
    )


def _sources_of_aliases(paper: MergedPaper) -> dict[str, str]:
    """For each alias of a merged paper, the first of its records that could have had that id."""
    members = list(zip(paper.ids, paper.members, strict=True)) if len(set(paper.ids)) > 1 else []
    return {alias: record_id for record_id, traits in reversed(members) for alias in possible_ids(traits)}


def report_losses(tracker: Tracker, memory: Memory, removed: Collection[str], report: Report) -> None:
    """Warn of each address that the next `memory` has lost, unless the curator lists it as `removed`."""
    lost = [
        (old_id, trace.label)
        for old_id, trace in tracker.memory.records.items()
        if trace.state == "shown" and trace.live and memory.records[old_id].state == "gone"
        if old_id not in removed
    ]
    # With no new paper that it could have become, it was deleted, and that need not stop a strict build.
    new_ids = (tracker.papers[at].entry.id for at in tracker.new_papers)
    may_be_here = any(memory.records[id_].state == "shown" for id_ in new_ids if id_ in memory.records)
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
