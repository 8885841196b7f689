"""From source files to one entry for each paper."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from papershelf.config import Config
from papershelf.diagnostics import Report
from papershelf.model import Entry
from papershelf.sources.identity import own_id, traits_of
from papershelf.sources.reading import Source, read_sources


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
    entries: dict[str, Entry] = {}
    merged: Counter[str] = Counter()
    for record in (record for source in sources for record in source.records):
        paper_id = own_id(traits_of(record))
        if paper_id in entries:
            report.note(record.location, f"the same paper as {entries[paper_id].record.location}; merged")
            merged[record.location.file] += 1
        else:
            entries[paper_id] = Entry(paper_id, record)
    return Gathered(tuple(entries.values()), tuple(sources), merged, 0, 0)
