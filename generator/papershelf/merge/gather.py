"""From source files to one entry for each paper."""

from collections.abc import Mapping
from dataclasses import dataclass

from papershelf.config import Config
from papershelf.diagnostics import Location, Report, display_path
from papershelf.merge.curation.applying import amended, curate
from papershelf.merge.entries import Merger
from papershelf.merge.metadata import look_up
from papershelf.merge.spellings import unify_authors
from papershelf.model import Entry
from papershelf.readers.sources import Source, read_sources


@dataclass(frozen=True, slots=True)
class Gathered:
    entries: tuple[Entry, ...]
    """In reading order."""
    sources: tuple[Source, ...]
    merged: Mapping[str, int]
    """For each file, how many of its records were merged into another."""
    hidden: int
    matched: int
    """How many papers were found in the metadata files."""


def gather(config: Config, report: Report) -> Gathered:
    sources = read_sources(config.sources, config, report)
    merger = Merger(report, config.fields)
    papers = merger.merge([record for source in sources for record in source.records])
    found = look_up(papers, sources, config.metadata, config, report)
    curation = curate(papers, config.curation, config.fields, report)
    shown, changed = [], set()
    for paper in papers:
        paper_id = paper.entry.id
        facts = found.get(paper_id, {}) | curation.facts.get(paper_id, {})
        if facts.get("hide"):
            continue
        if facts or paper_id in curation.former_ids:
            paper = amended(paper, facts, curation.former_ids.get(paper_id, ()))
            changed.add(paper_id)
        shown.append(paper)
    if papers and not shown and config.curation:
        where = Location(display_path(config.curation))
        report.error(where, "every paper is hidden, so there is nothing to publish; remove a `hide: true`")
    entries = unify_authors([paper.entry for paper in merger.merge_again(shown, changed)])
    return Gathered(tuple(entries), tuple(sources), dict(merger.merged), len(papers) - len(shown), len(found))
