"""From source files to one entry for each paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from papershelf.cache import Cache
from papershelf.config import FILLED_NAME, Config
from papershelf.diagnostics import Location, Report, display_path
from papershelf.merge.buckets import buckets
from papershelf.merge.curation.applying import Curation, amended, curate, find_one, to_separate
from papershelf.merge.curation.instructions import CurationFile, read_curation
from papershelf.merge.curation.people import Profile, with_profiles
from papershelf.merge.curation.targets import Headline
from papershelf.merge.entries import Known, Merger
from papershelf.merge.facts import Facts
from papershelf.merge.finding import Finder
from papershelf.merge.identity import fold
from papershelf.merge.memory import Memory
from papershelf.merge.metadata import look_up, read_metadata, with_filled
from papershelf.merge.recall import Recall
from papershelf.merge.spellings import unify_authors
from papershelf.merge.timetable import timetable
from papershelf.model import Entry, Event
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
    memory: Memory
    """For the next build. Its pages are still those of the last."""
    events: tuple[Event, ...]


def gather(
    config: Config,
    report: Report,
    previous: Memory | None = None,
    headline: Headline | None = None,
    cache: Cache | None = None,
) -> Gathered:
    cache = cache or Cache()
    sources = read_sources(config.sources, config, report, cache)
    file = read_curation(config.curation, config, report)
    merger = Merger(report, config.fields, cache)
    recall = identify(sources, file, merger, previous or Memory(), headline)
    papers = recall.papers
    metadata = read_metadata(config.metadata, config, report, cache)
    filled = [source for source in metadata if source.file.endswith(FILLED_NAME)]
    found = look_up(
        papers, sources, [source for source in metadata if source not in filled], config, report, cache
    )
    curation = curate(
        file.instructions, recall, found, headline, report, may_lack_papers=config.sources_replaced
    )
    shown = _published(papers, found, curation, merger)
    if papers and not shown and config.curation:
        where = Location(display_path(config.curation))
        report.error(where, "every paper is hidden, so there is nothing to publish; remove a `hide: true`")

    memory = recall.remember(shown, curation.named, curation.former_ids)
    recall.report_losses(memory, file.removed, report)
    entries = _with_aliases(shown, curation.former_ids)
    entries = unify_authors(with_filled(entries, filled[0].records if filled else (), config.fields))
    entries = with_profiles(entries, file.people, _listed(file.people, papers, report), report)
    hidden = curation.hidden()
    # A talk in the programme can bear a hidden paper's title.
    secret = {paper.traits.title for paper in papers if paper.entry.id in hidden}
    listed = [
        event
        for source in (*sources, *metadata)
        for event in source.events
        if fold(event.title) not in secret
    ]
    entries, events = timetable(entries, [*listed, *file.events], config.fields)
    return Gathered(
        tuple(entries), tuple(sources), dict(merger.merged), len(hidden), len(found), memory, events
    )


def identify(
    sources: Sequence[Source], file: CurationFile, merger: Merger, previous: Memory, headline: Headline | None
) -> Recall:
    """The papers as the sources have them, each with every id that it has had."""

    def wrongly_merged(papers: list[Known]) -> set[int]:
        return to_separate(file.instructions, Recall(previous, papers), headline)

    separates = any(instruction.facts.get("separate") for instruction in file.instructions)
    records = [record for source in sources for record in source.records]
    return Recall(previous, merger.merge(records, wrongly_merged if separates else None))


def _published(
    papers: Sequence[Known], found: Mapping[str, Facts], curation: Curation, merger: Merger
) -> list[Known]:
    hidden = curation.hidden()
    shown, changed = [], set()
    for paper in papers:
        paper_id = paper.entry.id
        if paper_id not in hidden:
            if facts := found.get(paper_id, {}) | curation.facts.get(paper_id, {}):
                paper = amended(paper, facts, curation.places.get(paper_id, {}))
                changed.add(paper_id)
            shown.append(paper)
    shown = merger.join(shown, [ids for ids in curation.joins if ids[0] not in hidden])
    return merger.merge_again(shown, changed)


def _with_aliases(papers: Sequence[Known], former_ids: Mapping[str, str]) -> list[Entry]:
    """The curator has the last word on where a former id leads."""
    given = buckets((paper_id, former_id) for former_id, paper_id in former_ids.items())
    entries = []
    for paper in papers:
        names = {alias for alias in paper.entry.aliases if alias not in former_ids}
        names.update(former_id for record_id in paper.ids for former_id in given.get(record_id, ()))
        aliases = tuple(sorted(names))
        entries.append(
            paper.entry if aliases == paper.entry.aliases else replace(paper.entry, aliases=aliases)
        )
    return entries


def _listed(people: Sequence[Profile], papers: Sequence[Known], report: Report) -> list[set[str]]:
    """For each person, the ids of the papers that the curator lists as theirs."""
    finder = Finder(papers)
    return [
        {
            paper.entry.id
            for name in one.papers
            if (paper := find_one(name, finder, papers, one.location, report))
        }
        for one in people
    ]
