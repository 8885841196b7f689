"""Stops a build that would publish what an entry hid in the last one.

A paper comes out of hiding when the curator says so, and not when a merge is undone or a blank line moves.
"""

from collections.abc import Sequence, Set

from papershelf.catalogue.addresses.tracking import Tracker
from papershelf.catalogue.curation.instructions import Instruction
from papershelf.catalogue.matching.fingerprints import Fingerprint, is_part_of, is_rest_of
from papershelf.support.diagnostics import Report


def check_still_hidden(
    instructions: Sequence[Instruction], tracker: Tracker, decided: Set[str], report: Report
) -> None:
    """`decided` has the ids of the papers that are hidden, or that the curator shows with `hide: false`."""
    abstracts = {0, *(record.fingerprint.text for record in tracker.records)}
    for instruction in (one for one in instructions if one.facts.get("hide")):
        named, traces = tracker.papers_named(instruction.digest), tracker.memory.records
        old = (traces[id_].fingerprint for id_ in tracker.records_named(instruction.digest) if id_ in traces)
        edited = [one for one in old if one.text not in abstracts]
        for at in sorted(named | _holding_parts(edited, named, tracker) if edited else named):
            entry = tracker.papers[at].entry
            if entry.id in decided:
                continue
            where = entry.record.location
            advice = f"add an entry with `id: {entry.id}` and `hide: true` or `hide: false`"
            if at in named:
                fault = f"this entry hid the paper at {where}, and no longer fits it"
            else:
                fault = f"text that this entry hid is now in the paper at {where}"
                advice = f"look for a blank line that has moved, or {advice}"
            report.error(instruction.location, f"{fault}; {advice}")


def _holding_parts(edited: Sequence[Fingerprint], named: Set[int], tracker: Tracker) -> set[int]:
    """The papers whose new title or abstract has a part of a hidden abstract. The rest of that is in `named`.

    A blank line typed into a bare abstract makes its end another paper, or the next one's title.
    One that is taken away joins it to the abstract before it.
    """
    old = [trace.fingerprint for trace in tracker.memory.records.values()]
    titles, abstracts = {b"", *(one.title for one in old)}, {0, *(one.text for one in old)}
    texts = [(r.paper, r.traits.title, True) for r in tracker.records if r.fingerprint.title not in titles]
    texts += [
        (r.paper, r.traits.abstract, False) for r in tracker.records if r.fingerprint.text not in abstracts
    ]
    beside = {at + step for at in named for step in (-1, 1)}
    rests = [tracker.papers[at].traits.abstract for at in named]
    return {
        at
        for at, text, is_title in texts
        for hidden in edited
        if is_part_of(hidden, text) or (at in beside and is_rest_of(hidden, text, rests, is_title=is_title))
    }
