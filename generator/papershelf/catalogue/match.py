"""Keeps what a bibliography knows about the papers in the curator's file, so that builds do not need it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from papershelf.catalogue.addresses.memory import label_of
from papershelf.catalogue.curation.appending import append, written_form
from papershelf.catalogue.curation.applying import curate
from papershelf.catalogue.facts import CITING
from papershelf.catalogue.gather import Inputs, identify
from papershelf.catalogue.metadata import facts_in, rows_about
from papershelf.fields import Field
from papershelf.support.diagnostics import Report

_OPENING_WORDS = 16


@dataclass(frozen=True, slots=True)
class Matched:
    file: Path
    """The curator's file."""
    matched: int
    total: int
    written: int
    """How many entries were added. With none, the file was left alone."""


def keep_matches(inputs: Inputs, target: Path, fields: Sequence[Field], report: Report) -> Matched:
    """Add to `target`, the curator's file, each fact of the metadata that it does not set yet."""
    tracker, _ = identify(inputs, fields, report)
    papers = tracker.papers
    found = facts_in(rows_about(papers, [], inputs.metadata, report), papers, fields)
    curation = curate(inputs.curation.instructions, tracker, found, inputs.headlines, report)
    report.stop_on_faults()
    entries, searched = [], ", ".join(source.file for source in inputs.metadata)
    for paper in papers:
        curated = curation.facts.get(paper.entry.id, {})
        new = {
            name: value
            for name, value in found.get(paper.entry.id, {}).items()
            if name not in (*curated, *CITING)
        }
        record = paper.entry.record
        if curated.get("hide"):
            continue
        if paper.entry.id not in found:
            label = label_of(record.title or record.abstract)
            report.note(record.location, f'"{label}" was not found in {searched}')
        elif new:
            opening = " ".join((record.title or record.abstract).split()[:_OPENING_WORDS])
            entries.append(written_form(paper.entry.id, opening, new))
    if entries:
        append(target, entries)
    return Matched(target, len(found), len(papers), len(entries))
