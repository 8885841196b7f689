"""Carry out the curator's instructions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from papershelf.catalogue.addresses.tracking import Recall
from papershelf.catalogue.curation.instructions import Instruction
from papershelf.catalogue.curation.targets import Headline, Targets
from papershelf.catalogue.duplicates.merging import Known
from papershelf.catalogue.facts import FIELD, Facts, with_facts
from papershelf.catalogue.matching.matcher import Finder, id_in
from papershelf.catalogue.matching.traits import ID, identifiers_of, traits_of
from papershelf.support.diagnostics import Location, Report


@dataclass
class Curation:
    facts: dict[str, Facts] = field(default_factory=dict)
    """What the curator sets, by the paper's id."""
    places: dict[str, dict[str, Location]] = field(default_factory=dict)
    """By the paper's id, the line of each link or picture that the curator sets."""
    former_ids: dict[str, str] = field(default_factory=dict)
    """Ids that the curator knows a paper by although it has another now, each with that other."""
    joins: list[list[str]] = field(default_factory=list)
    """The ids of papers that are one, the leading one first."""
    named: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each entry's digest, the records of its paper."""

    def hidden(self) -> set[str]:
        ids = {paper_id for paper_id, facts in self.facts.items() if facts.get("hide")}
        return ids.union(*(joined for joined in self.joins if not ids.isdisjoint(joined)))


def curate(
    instructions: Sequence[Instruction],
    recall: Recall,
    looked_up: Mapping[str, Facts],
    headline: Headline | None,
    report: Report,
    *,
    may_lack_papers: bool = False,
) -> Curation:
    curation, papers = Curation(), recall.papers
    if not instructions:
        return curation
    targets = Targets(instructions, recall, looked_up, headline)
    record_ids = {record_id for paper in papers for record_id in paper.ids}
    set_at: dict[tuple[str, str], Location] = {}
    idle = []
    for instruction, found in zip(instructions, targets.fitting, strict=True):
        if len(found) != 1:
            # An entry that only takes a paper apart is about all the parts.
            if may_lack_papers and not found and not instruction.facts.get("hide"):
                idle.append(instruction.location)
            elif not (found and instruction.facts.keys() == {"separate"}):
                targets.report_unfit(instruction, found, report)
            curation.named.setdefault(
                instruction.digest, recall.records_named(instruction.digest, id_in(instruction.id))
            )
            continue
        paper, where = papers[min(found)], instruction.location
        # An address leads to its paper by itself. Any other name may stop fitting after an edit.
        if instruction.facts.get("hide") or id_in(instruction.id) not in paper.ids:
            curation.named[instruction.digest] = tuple(sorted(set(paper.ids)))
        curation.places.setdefault(paper.entry.id, {}).update(instruction.places)
        _set_facts(instruction, paper, curation.facts.setdefault(paper.entry.id, {}), set_at, report)
        for former_id in _former_ids(instruction, paper, recall):
            if former_id not in record_ids:
                curation.former_ids[former_id] = paper.entry.id
            elif former_id not in paper.ids:
                advice = "remove it from `formerly`, or join the two with `same_as`"
                report.warn(where, f"{former_id} is the address of another paper; {advice}")
        for name in instruction.same_as:
            if other := find_one(name, targets.finder, papers, where, report):
                _join(curation.joins, other.entry.id, paper.entry.id)
    if idle:
        report.note(
            idle[0], f"entries that fit no paper of these sources, starting with this one: {len(idle):,}"
        )
    _check_still_hidden(instructions, recall, curation, report)
    return curation


def to_separate(instructions: Sequence[Instruction], recall: Recall, headline: Headline | None) -> set[int]:
    """The positions of the papers whose records the curator wants apart."""
    fitting = Targets(instructions, recall, {}, headline).fitting
    return {
        at
        for one, found in zip(instructions, fitting, strict=True)
        if one.facts.get("separate")
        for at in found
    }


def find_one(
    name: str, finder: Finder, papers: Sequence[Known], where: Location, report: Report
) -> Known | None:
    found = finder.with_name(name)
    if len(found) == 1:
        return papers[min(found)]
    fault = (
        f'{len(found)} papers have the id "{name[:80]}"' if found else f'no paper has the id "{name[:80]}"'
    )
    report.warn(where, f"{fault}; copy it from the paper's address")
    return None


def amended(paper: Known, facts: Facts, places: Mapping[str, Location]) -> Known:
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
    return replace(paper, entry=entry, traits=traits_of(record).without(ignored))


def _set_facts(
    instruction: Instruction,
    paper: Known,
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


def _former_ids(instruction: Instruction, paper: Known, recall: Recall) -> list[str]:
    """An entry's own `id` was copied from an address, so it counts if the memory does not lead it here."""
    own = id_in(instruction.id)
    is_followed = own in recall.memory.records and own in paper.entry.aliases
    is_key = any(traits.record.key == own for traits in paper.members)
    return [*instruction.formerly, *([own] if ID.fullmatch(own) and not (is_followed or is_key) else [])]


def _join(joins: list[list[str]], leader: str, follower: str) -> None:
    first, second = (next((ids for ids in joins if one in ids), [one]) for one in (leader, follower))
    if first != second:
        joins[:] = [*(ids for ids in joins if ids not in (first, second)), first + second]


def _check_still_hidden(
    instructions: Sequence[Instruction], recall: Recall, curation: Curation, report: Report
) -> None:
    """A paper comes out of hiding when the curator says so, not when a merge or its text comes apart."""
    hidden = curation.hidden()
    for instruction in instructions:
        if instruction.facts.get("hide"):
            named = recall.papers_named(instruction.digest)
            for at in sorted(named | recall.papers_with_text_of(instruction.digest)):
                entry = recall.papers[at].entry
                if entry.id not in hidden and "hide" not in curation.facts.get(entry.id, {}):
                    where = entry.record.location
                    fault = (
                        f"this entry hid the paper at {where}, and no longer fits it"
                        if at in named
                        else f"text that this entry hid is now in the paper at {where}"
                    )
                    advice = f"add an entry with `id: {entry.id}` and `hide: true` or `hide: false`"
                    advice = advice if at in named else f"look for a blank line that has moved, or {advice}"
                    report.error(instruction.location, f"{fault}; {advice}")
