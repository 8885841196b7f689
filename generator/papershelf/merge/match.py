"""Keep what a bibliography knows about the catalogue's papers, so that later builds do not need it."""

from dataclasses import dataclass
from pathlib import Path

from papershelf.config import Config
from papershelf.diagnostics import Report
from papershelf.merge.curation.appending import append, written_form
from papershelf.merge.curation.applying import curate
from papershelf.merge.entries import Merger
from papershelf.merge.metadata import look_up
from papershelf.readers.sources import read_sources

_DEFAULT_FILE = "curation.yaml"
_OPENING_WORDS = 16


@dataclass(frozen=True, slots=True)
class Matched:
    file: Path
    """The curator's file."""
    matched: int
    total: int
    written: int
    """How many entries were added. With none, the file was left alone."""


def match(file: Path, config: Config, report: Report) -> Matched:
    target = config.curation or config.root / _DEFAULT_FILE
    sources = read_sources(config.sources, config, report)
    papers = Merger(report, config.fields).merge([record for source in sources for record in source.records])
    found = look_up(papers, [], [file], config, report)
    curation = curate(papers, target if target.exists() else None, config.fields, report)
    report.stop_on_faults()
    entries = []
    for paper in papers:
        curated = curation.facts.get(paper.entry.id, {})
        new = {name: value for name, value in found.get(paper.entry.id, {}).items() if name not in curated}
        if new and not curated.get("hide"):
            record = paper.entry.record
            opening = " ".join((record.title or record.abstract).split()[:_OPENING_WORDS])
            entries.append(written_form(paper.entry.id, opening, new))
    if entries:
        append(target, entries)
    return Matched(target, len(found), len(papers), len(entries))
