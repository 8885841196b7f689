"""Carry out the curator's instructions."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from papershelf.textfile import read_text
from papershelf.diagnostics import Location, Report, display_path
from papershelf.fields import Field
from papershelf.merge.curation.instructions import parse_curation
from papershelf.merge.entries import Known
from papershelf.merge.facts import FIELD, Facts, with_facts
from papershelf.merge.finding import Finder
from papershelf.merge.identity import ID, identifiers_of, traits_of


@dataclass
class Curation:
    facts: dict[str, Facts] = field(default_factory=dict)
    """What the curator sets, by the paper's id."""
    former_ids: dict[str, list[str]] = field(default_factory=dict)
    """Ids that the file still knows a paper by, although an edit to its source has changed it."""


def curate(papers: Sequence[Known], file: Path | None, fields: Sequence[Field], report: Report) -> Curation:
    curation = Curation()
    if file is None:
        return curation
    finder = Finder(papers, report)
    taken = {name for paper in papers for name in (paper.entry.id, *paper.entry.aliases)}
    set_at: dict[tuple[str, str], Location] = {}
    for instruction in parse_curation(read_text(file, report), display_path(file), fields, report):
        paper = finder.find(instruction)
        if paper is None:
            continue
        paper_id, where = paper.entry.id, instruction.location
        facts = curation.facts.setdefault(paper_id, {})
        for name, value in instruction.facts.items():
            if facts.get(name, value) != value:
                earlier = (
                    f"line {set_at[paper_id, name].line} also sets this paper's {name.removeprefix(FIELD)}"
                )
                report.warn(where, f"{earlier}, and this entry wins; keep one of them")
            facts[name], set_at[paper_id, name] = value, where
        record = paper.entry.record
        if not (facts.get("title", record.title) or facts.get("abstract", record.abstract)):
            report.error(where, "this leaves a paper with neither title nor abstract; use `hide: true`")
        if (
            ID.fullmatch(instruction.id)
            and instruction.id not in taken
            and not _is_key(instruction.id, paper)
        ):
            taken.add(instruction.id)
            curation.former_ids.setdefault(paper_id, []).append(instruction.id)
    return curation


def amended(paper: Known, facts: Facts, former_ids: Sequence[str]) -> Known:
    """The paper with new facts, at the same address."""
    record = with_facts(paper.entry.record, facts)
    aliases = tuple(sorted({*paper.entry.aliases, *former_ids}))
    entry = replace(
        paper.entry, record=record, aliases=aliases, tags=facts.get("tags"), note=facts.get("note", "")
    )
    # An identifier that was found to be a whole volume's stays ignored.
    ignored = identifiers_of(paper.entry.record.publication).items() - paper.traits.identifiers.items()
    traits = traits_of(record)
    identifiers = dict(item for item in traits.identifiers.items() if item not in ignored)
    return Known(entry, replace(traits, identifiers=identifiers), paper.members)


def _is_key(name: str, paper: Known) -> bool:
    return any(traits.record.key == name for traits in paper.members)
