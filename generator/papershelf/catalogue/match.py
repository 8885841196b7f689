"""Keep what a bibliography knows about the catalogue's papers, so that later builds do not need it."""

from dataclasses import dataclass
from pathlib import Path

from papershelf.catalogue.addresses.memory import Memory, label_of
from papershelf.catalogue.curation.appending import append, written_form
from papershelf.catalogue.curation.applying import curate
from papershelf.catalogue.curation.instructions import read_curation
from papershelf.catalogue.curation.targets import Headline
from papershelf.catalogue.duplicates.merging import Merger
from papershelf.catalogue.metadata import look_up, read_metadata
from papershelf.config import Config
from papershelf.gathering import identify
from papershelf.read.sources import read_sources
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report, display_path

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


def match(
    file: Path,
    config: Config,
    report: Report,
    previous: Memory | None = None,
    headline: Headline | None = None,
) -> Matched:
    target = config.curation or config.root / _DEFAULT_FILE
    sources = read_sources(config.sources, config.reading, report)
    curated_so_far = read_curation(target if target.exists() else None, config, report)
    recall = identify(sources, curated_so_far, Merger(report, config.fields), previous or Memory(), headline)
    papers = recall.papers
    found = look_up(papers, [], read_metadata([file], config, report, Cache()), config, report, Cache())
    curation = curate(curated_so_far.instructions, recall, found, headline, report)
    report.stop_on_faults()
    entries = []
    for paper in papers:
        curated = curation.facts.get(paper.entry.id, {})
        new = {name: value for name, value in found.get(paper.entry.id, {}).items() if name not in curated}
        record = paper.entry.record
        if curated.get("hide"):
            continue
        if paper.entry.id not in found:
            label = label_of(record.title or record.abstract)
            report.note(record.location, f'"{label}" was not found in {display_path(file)}')
        elif new:
            opening = " ".join((record.title or record.abstract).split()[:_OPENING_WORDS])
            entries.append(written_form(paper.entry.id, opening, new))
    if entries:
        append(target, entries)
    return Matched(target, len(found), len(papers), len(entries))
