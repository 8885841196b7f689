"""Find the records of the last build among today's. In doubt an address is lost, and never misled."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import dataclass

from papershelf.catalogue.addresses.memory import Trace
from papershelf.catalogue.matching.fingerprints import SURE, Fingerprint, likeness, loose_keys, telling_keys
from papershelf.catalogue.matching.index import CROWD
from papershelf.catalogue.matching.rewrites import Rewrites
from papershelf.catalogue.matching.traits import Traits
from papershelf.support.buckets import buckets

# How much more alike a match must be than any rival. Papers of one series are all much alike.
LEAD = 0.5
_CERTAIN = 4.5
_RIVALS = 8


@dataclass(slots=True)
class Current:
    """One of today's records."""

    id: str
    paper: int
    """The position of the paper that it is part of."""
    traits: Traits
    marks: Fingerprint

    def likeness_to(self, trace: Trace) -> float:
        return likeness(trace.marks, self.marks, self.traits, trace.label)


def recognise(
    traces: Mapping[str, Trace],
    leads: Mapping[str, str],
    records: Sequence[Current],
    changed: Set[int],
    holders: Mapping[str, int],
) -> dict[str, int]:
    """For the id of each trace that is found, the position of its record.

    Only a `changed` record can be a match: the others are known to be other papers, and count as rivals.
    `leads` shows which traces were of one paper, and `holders` has the changed record, if any, that has a
    trace's id today.
    """
    if not (traces and changed):
        return {}
    index = _Index(records, [trace.marks for trace in traces.values()])
    scores: dict[str, dict[int, float]] = {}
    suitors: defaultdict[int, list[tuple[float, str]]] = defaultdict(list)
    for old_id, trace in traces.items():
        near = index.near(trace.marks) | ({holders[old_id]} if old_id in holders else set())
        scores[old_id] = {at: records[at].likeness_to(trace) for at in sorted(near)}
        for at, score in scores[old_id].items():
            suitors[at].append((score, leads.get(old_id, old_id)))

    found = {}
    for old_id, scored in scores.items():
        best = max(changed & scored.keys(), key=lambda at: (scored[at], records[at].id), default=None)
        if best is None or (score := scored[best]) < SURE:
            continue
        rivals = [other for at, other in scored.items() if records[at].paper != records[best].paper]
        titles = {traces[old_id].marks.title, records[best].marks.title} - {b""}
        # Two records of one paper may have become one, but a paper's neighbour does not inherit its address.
        if score < _CERTAIN or len(titles) > 1:
            rivals += [other for other, other_id in suitors[best] if other_id != leads.get(old_id, old_id)]
        if all(score - other >= LEAD for other in rivals):
            found[old_id] = best

    rewritten = {old_id: trace.wording for old_id, trace in traces.items() if old_id not in found}
    if any(rewritten.values()):
        rewrites = Rewrites([record.traits for record in records])
        for old_id, wording in rewritten.items():
            match = rewrites.find(wording) if wording else None
            if (
                match is not None
                and match in changed
                and not any(s >= SURE for s, id_ in suitors[match] if id_ != leads.get(old_id, old_id))
            ):
                found[old_id] = match
    return found


def _keys(marks: Fingerprint) -> list[Hashable]:
    return telling_keys(marks) + loose_keys(marks)


class _Index:
    def __init__(self, records: Sequence[Current], sought: Sequence[Fingerprint]) -> None:
        wanted = {key for marks in sought for key in _keys(marks)}
        self._crowd = CROWD + len(records) // 100
        self._holders = buckets(
            (key, at) for at, record in enumerate(records) for key in _keys(record.marks) if key in wanted
        )

    def near(self, marks: Fingerprint) -> set[int]:
        """The records that are worth comparing."""
        near = {at for key in telling_keys(marks) for at in self._holders.get(key, ())[: self._crowd]}
        votes: Counter[int] = Counter()
        for key in loose_keys(marks):
            if len(holders := self._holders.get(key, ())) <= self._crowd:
                votes.update(holders)
        return near | {at for at, _ in votes.most_common(_RIVALS)}
