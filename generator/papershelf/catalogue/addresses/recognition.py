"""Finds the records of the last build among today's. In doubt an address is lost, and never misled."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set

from papershelf.catalogue.addresses.ids import next_id
from papershelf.catalogue.addresses.memory import Memory, RecordTrace
from papershelf.catalogue.matching.evidence import Strength
from papershelf.catalogue.matching.fingerprints import SURE, is_another_paper, is_unchanged
from papershelf.catalogue.matching.matcher import Matcher
from papershelf.support.buckets import buckets

# How much more alike a match must be than any rival. Papers of one series are all much alike.
_MARGIN = 0.5
_CERTAIN = 4.5


class Recognition:
    """Today's records are known by their positions in the matcher."""

    def __init__(self, memory: Memory, matcher: Matcher, own_ids: Sequence[str]) -> None:
        self._memory, self._traces, self._matcher = memory, memory.records, matcher
        self.ids = [self._id_in_use(at, own) for at, own in enumerate(own_ids)]
        """Each record's id. It is not its own if that is another paper's address."""
        self.found: dict[str, int] = {}
        """For an id of the last build, the record that it stands for today."""
        changed, holders = self._find_unchanged()
        self._find_edited(changed, holders)
        self._settle_held_ids(holders)
        self._find_by_other_records()

    def _likeness(self, at: int, old_id: str) -> float:
        trace = self._traces[old_id]
        return self._matcher.likeness(at, trace.fingerprint, trace.label)

    def _is_unchanged(self, at: int, trace: RecordTrace) -> bool:
        return is_unchanged(trace.fingerprint, self._matcher.fingerprints[at])

    def _id_in_use(self, at: int, own: str) -> str:
        """The record's own id, or the one that an earlier build gave it because that was taken."""
        trace, ids = self._traces.get(own), [own]
        if not trace or (trace.state == "shown" and self._is_unchanged(at, trace)):
            return own
        while (following := next_id(ids[-1])) in self._traces:
            ids.append(following)
        return max(ids, key=lambda old_id: self._likeness(at, old_id))

    def _find_unchanged(self) -> tuple[set[int], dict[str, int]]:
        """Gives the records that are new or changed, and for each old id the changed record that holds it."""
        changed: set[int] = set()
        holders: dict[str, int] = {}
        for at, record_id in enumerate(self.ids):
            trace, is_found = self._traces.get(record_id), record_id in self.found
            if trace and not is_found and self._is_unchanged(at, trace):
                self.found[record_id] = at
                if trace.is_in_sources:
                    continue
            elif trace and is_found and trace.fingerprint.title == self._matcher.fingerprints[at].title:
                continue  # One more record of a known paper.
            elif trace:
                holders.setdefault(record_id, at)
            changed.add(at)
        return changed, holders

    def _find_edited(self, changed: Set[int], holders: Mapping[str, int]) -> None:
        """Only a changed record can be a match. The others are known to be other papers, and are rivals."""
        traces, matcher = self._traces, self._matcher
        sought = {id_ for id_, trace in traces.items() if id_ not in self.found and trace.state != "moved"}
        if not (sought and changed):
            return
        scores: dict[str, dict[int, float]] = {}
        claims: defaultdict[int, list[tuple[float, str]]] = defaultdict(list)
        # The trace of a changed record's own id is a rival to any other that resembles that record.
        for old_id in sorted(sought | holders.keys()):
            scores[old_id] = matcher.edits_of(traces[old_id].fingerprint, traces[old_id].label)
            if old_id in holders:
                scores[old_id][holders[old_id]] = self._likeness(holders[old_id], old_id)
            for at, score in scores[old_id].items():
                claims[at].append((score, self._old_paper(old_id)))

        def rival_claims(at: int, old_id: str) -> list[float]:
            return [score for score, paper in claims[at] if paper != self._old_paper(old_id)]

        for old_id in sorted(sought):
            trace, scored = traces[old_id], scores[old_id]
            best = max(changed & scored.keys(), key=lambda at: (scored[at], self.ids[at]), default=None)
            if best is not None and (score := scored[best]) >= SURE:
                rivals = [s for at, s in scored.items() if matcher.paper_of[at] != matcher.paper_of[best]]
                titles = {trace.fingerprint.title, matcher.fingerprints[best].title} - {b""}
                # Two records of one paper may have become one, but a like paper does not get its address.
                if score < _CERTAIN or len(titles) > 1:
                    rivals += rival_claims(best, old_id)
                if all(score - rival >= _MARGIN for rival in rivals):
                    self.found[old_id] = best
                    continue
            evidence, at = matcher.rewrites.find(trace.wording) if trace.wording else (None, 0)
            is_rewritten = evidence and evidence.strength == Strength.REWRITTEN and at in changed
            if is_rewritten and max(rival_claims(at, old_id), default=0) < SURE:
                self.found[old_id] = at

    def _old_paper(self, old_id: str) -> str:
        return self._memory.forwards.get(old_id, old_id)

    def _settle_held_ids(self, holders: Mapping[str, int]) -> None:
        """An id stays with its record through any edit, unless it is known to belong to another paper."""
        anothers = set()
        for old_id, at in holders.items():
            if self._is_anothers(old_id, at):
                anothers.add(old_id)
            else:
                self.found[old_id] = at
        for at, record_id in enumerate(self.ids):
            while record_id in anothers and self.ids[at] in self._traces:
                self.ids[at] = next_id(self.ids[at])

    def _is_anothers(self, old_id: str, at: int) -> bool:
        """Would the record get the address of a different paper, as when two DOIs were mixed up?"""
        trace, followed, seen = self._traces[old_id], old_id, set()
        while trace.state == "moved" and followed not in self.found and followed not in seen:
            seen.add(followed)
            followed = self._old_paper(followed)
        if (other := self.found.get(followed)) is not None:
            is_better = self._likeness(other, old_id) - self._likeness(at, old_id) >= _MARGIN
            return is_better and self._matcher.paper_of[other] != self._matcher.paper_of[at]
        return not self._memory.is_inferred and is_another_paper(
            trace.fingerprint, self._matcher.fingerprints[at]
        )

    def _find_by_other_records(self) -> None:
        """If a merged paper's leading record was deleted, its id goes to the most alike of the rest."""
        traces, found = self._traces, self.found
        remaining = buckets(
            (leader, found[member])
            for member, leader in self._memory.forwards.items()
            if member in found and traces[member].is_in_sources and leader in traces and leader not in found
        )
        for leader, positions in remaining.items():
            found[leader] = max(positions, key=lambda at: self._likeness(at, leader))
