"""Carries out the curator's instructions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from papershelf.catalogue.addresses.ids import ID
from papershelf.catalogue.addresses.tracking import Tracker
from papershelf.catalogue.curation.hiding import check_still_hidden
from papershelf.catalogue.curation.instructions import Instruction
from papershelf.catalogue.curation.targets import find_targets, id_of, last_records, report_unfit
from papershelf.catalogue.facts import FIELD, Facts, with_facts
from papershelf.catalogue.matching.matcher import id_in
from papershelf.catalogue.matching.traits import Traits, identifiers_of, traits_of
from papershelf.catalogue.merged import MergedPaper
from papershelf.support.diagnostics import Location, Report


@dataclass
class Curation:
    facts: dict[str, Facts] = field(default_factory=dict)
    """What the curator sets, by the paper's id."""
    places: dict[str, dict[str, Location]] = field(default_factory=dict)
    """By the paper's id, the line of each link or picture that the curator sets."""
    former_ids: dict[str, str] = field(default_factory=dict)
    """For each old id that the curator names, the id that its paper has now."""
    joins: list[list[str]] = field(default_factory=list)
    """The ids of papers that are one, the leading one first."""
    named: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each entry's digest, the records of its paper."""

    def hidden(self) -> set[str]:
        ids = {paper_id for paper_id, facts in self.facts.items() if facts.get("hide")}
        return ids.union(*(joined for joined in self.joins if not ids.isdisjoint(joined)))


def curate(
    instructions: Sequence[Instruction],
    tracker: Tracker,
    looked_up: Mapping[str, Facts],
    headlines: Mapping[str, str],
    report: Report,
    *,
    may_lack_papers: bool = False,
) -> Curation:
    """Sort the entries by paper, and report those that fit none.

    Sources other than the config's `may_lack_papers`, so then such entries are only counted.
    """
    curation, papers = Curation(), tracker.papers
    if not instructions:
        return curation
    targets = find_targets(instructions, tracker, looked_up, headlines)
    record_ids = {record_id for paper in papers for record_id in paper.ids}
    set_at: dict[tuple[str, str], Location] = {}
    unused = []
    for instruction, found in zip(instructions, targets, strict=True):
        if len(found) != 1:
            if may_lack_papers and not found and not instruction.facts.get("hide"):
                unused.append(instruction.location)
            # An entry that only takes a paper apart is about all the parts.
            elif not (found and instruction.facts.keys() == {"separate"}):
                report_unfit(instruction, found, tracker, report)
            curation.named.setdefault(instruction.digest, last_records(instruction, tracker))
            continue
        paper, where = papers[min(found)], instruction.location
        # An address leads to its paper by itself. Any other name may stop fitting after an edit.
        if instruction.facts.get("hide") or id_in(instruction.id) not in paper.ids:
            curation.named[instruction.digest] = tuple(sorted(set(paper.ids)))
        curation.places.setdefault(paper.entry.id, {}).update(instruction.places)
        _set_facts(instruction, paper, curation.facts.setdefault(paper.entry.id, {}), set_at, report)
        for former_id in _former_ids(instruction, paper, tracker):
            if former_id not in record_ids:
                curation.former_ids[former_id] = paper.entry.id
            elif former_id not in paper.ids:
                advice = "remove it from `formerly`, or join the two with `same_as`"
                report.warn(where, f"{former_id} is the address of another paper; {advice}")
        for name in instruction.same_as:
            if other := id_of(name, tracker, where, report):
                _join(curation.joins, other, paper.entry.id)
    if unused:
        report.note(
            unused[0], f"entries that fit no paper of these sources, starting with this one: {len(unused):,}"
        )
    decided = {paper_id for paper_id, facts in curation.facts.items() if "hide" in facts} | curation.hidden()
    check_still_hidden(instructions, tracker, decided, report)
    return curation


def to_separate(
    instructions: Sequence[Instruction], tracker: Tracker, headlines: Mapping[str, str]
) -> set[Traits]:
    """The records of the papers that the curator wants apart."""
    if not any(one.facts.get("separate") for one in instructions):
        return set()
    targets = zip(instructions, find_targets(instructions, tracker, {}, headlines), strict=True)
    papers = (tracker.papers[at] for one, found in targets if one.facts.get("separate") for at in found)
    return {member for paper in papers for member in paper.members}


def amended(paper: MergedPaper, facts: Facts, places: Mapping[str, Location]) -> MergedPaper:
    """The paper with new facts, at the same address."""
    record = with_facts(paper.entry.record, facts)
    entry = replace(
        paper.entry,
        record=record,
        tags=facts.get("tags"),
        note=facts.get("note", ""),
        headline=facts.get("headline", ""),
        curated_at=places,
    )
    # An identifier that was found to be a whole volume's stays ignored.
    ignored = identifiers_of(paper.entry.record.publication).items() - paper.traits.identifiers.items()
    return replace(paper, entry=entry, traits=traits_of(record, [paper.traits]).without(ignored))


def _set_facts(
    instruction: Instruction,
    paper: MergedPaper,
    facts: Facts,
    set_at: dict[tuple[str, str], Location],
    report: Report,
) -> None:
    where, record = instruction.location, paper.entry.record
    for name, value in instruction.facts.items():
        if facts.get(name, value) != value:
            earlier = f"line {set_at[paper.entry.id, name].line} also sets this paper's"
            report.warn(where, f"{earlier} {name.removeprefix(FIELD)}, and this entry wins; keep one of them")
        facts[name], set_at[paper.entry.id, name] = value, where
    if not (facts.get("title", record.title) or facts.get("abstract", record.abstract)):
        report.error(where, "this leaves a paper with neither title nor abstract; use `hide: true`")


def _former_ids(instruction: Instruction, paper: MergedPaper, tracker: Tracker) -> list[str]:
    """Those under `formerly`, and the entry's `id` if it is an old address that the memory does not know."""
    own = id_in(instruction.id)
    is_followed = own in tracker.memory.records and own in paper.entry.aliases
    is_key = any(traits.record.key == own for traits in paper.members)
    return [*instruction.formerly, *([own] if ID.fullmatch(own) and not (is_followed or is_key) else [])]


def _join(joins: list[list[str]], leader: str, follower: str) -> None:
    """Put two papers, and any that either is joined to, in one list."""
    first, second = (next((ids for ids in joins if one in ids), [one]) for one in (leader, follower))
    if first != second:
        joins[:] = [*(ids for ids in joins if ids not in (first, second)), first + second]
