"""From source files to one entry for each paper."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from papershelf.catalogue.addresses.memory import Memory
from papershelf.catalogue.addresses.tracking import Recall
from papershelf.catalogue.curation.applying import Curation, amended, curate, find_one, to_separate
from papershelf.catalogue.curation.instructions import CurationFile, read_curation
from papershelf.catalogue.curation.people import Profile, with_profiles
from papershelf.catalogue.curation.targets import Headline
from papershelf.catalogue.duplicates.merging import Known, Merger
from papershelf.catalogue.facts import FIELD, Facts
from papershelf.catalogue.gate.judging import Judged, check_chosen_columns, curators_row, judge
from papershelf.catalogue.gate.questions import Question, ask
from papershelf.catalogue.matching.matcher import Finder
from papershelf.catalogue.matching.traits import fold
from papershelf.catalogue.metadata import facts_in, read_metadata, rows_about, with_filled
from papershelf.catalogue.spellings import unify_authors
from papershelf.catalogue.timetable import timetable
from papershelf.config import FILLED_NAME, Config
from papershelf.fields import BUILT_IN
from papershelf.model import Entry, Event, Record
from papershelf.read.columns.table import FieldTable
from papershelf.read.columns.targets import own_target
from papershelf.read.sources import Source, read_sources
from papershelf.support.buckets import buckets
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Location, Report, display_path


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
    withheld: tuple[Record, ...] = ()
    """Of the papers that are not published, so that the files which they name are not either."""
    metadata: tuple[Source, ...] = ()
    questions: tuple[Question, ...] = ()
    """What the gate could not decide. Each is an error in the report too."""


def gather(
    config: Config,
    report: Report,
    previous: Memory | None = None,
    headline: Headline | None = None,
    cache: Cache | None = None,
) -> Gathered:
    cache = cache or Cache()
    sources = read_sources(config.sources, config.reading, report)
    file = read_curation(config.curation, config, report)
    merger = Merger(report, config.fields, cache)
    recall = identify(sources, file, merger, previous or Memory(), headline)
    papers = recall.papers
    metadata = read_metadata(config.metadata, config, report, cache)
    filled = [source for source in metadata if source.file.endswith(FILLED_NAME)]
    rows = rows_about(papers, sources, [one for one in metadata if one not in filled], report, cache)
    found = facts_in(rows, papers, config.fields)
    curation = curate(
        file.instructions, recall, found, headline, report, may_lack_papers=config.sources_replaced
    )
    unhidden, hidden = _curated(papers, found, curation, merger)
    judged = judge(
        unhidden, [*sources, *metadata], _with_curators(rows, curation, file, config), report, cache
    )
    ask(judged.questions, config.publish, report)
    check_chosen_columns([*sources, *metadata], config, report)
    shown = judged.passed
    if sources and not shown and not hidden:
        advice = "name another source, or say under `publish` in the config which values to publish"
        report.error(Location(sources[0].file), f"every record is left out, so there are no papers; {advice}")
    elif papers and not shown and config.curation:
        where = Location(display_path(config.curation))
        report.error(where, "every paper is hidden, so there is nothing to publish; remove a `hide: true`")

    memory = recall.remember(shown, curation.named, curation.former_ids)
    recall.report_losses(memory, file.removed, report)
    entries = _with_aliases(shown, curation.former_ids)
    entries = unify_authors(with_filled(entries, filled[0].records if filled else (), config.fields))
    entries = with_profiles(entries, file.people, _listed(file.people, papers, report), report)
    _check_declared_fields(entries, [*sources, *metadata], config, report)
    unpublished = [*hidden, *(paper for paper, _ in judged.left_out)]
    withheld = [paper.entry.record for paper in unpublished]
    withheld += [row for source in sources for row in source.withheld]
    # A talk in the programme can bear the title of a paper that is not published.
    secret = {fold(row.title) for row in withheld} - {paper.traits.title for paper in shown}
    secret.update(member.title for paper in unpublished for member in paper.members)
    listed = [
        event
        for source in (*sources, *metadata)
        for event in source.events
        if not (title := fold(event.title)) or title not in secret
    ]
    entries, events = timetable(entries, [*listed, *file.events], config.fields)
    return Gathered(
        tuple(entries),
        _recounted(sources, judged),
        dict(merger.merged),
        len(hidden),
        len(found),
        memory,
        events,
        tuple(withheld),
        tuple(metadata),
        tuple(judged.questions),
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


def _with_curators(
    rows: Mapping[str, Sequence[Record]], curation: Curation, file: CurationFile, config: Config
) -> dict[str, Sequence[Record]]:
    """Each paper's further rows, and one for the decision that the curator gives it."""
    key, result = FIELD + "decision", dict(rows)
    for paper_id, facts in curation.facts.items():
        if decision := facts.get(key):
            where = next(one.location for one in file.instructions if one.facts.get(key) is decision)
            result[paper_id] = [*rows.get(paper_id, ()), curators_row(str(decision), where, config)]
    return result


def _recounted(sources: Sequence[Source], judged: Judged) -> tuple[Source, ...]:
    """A paper that the gate kept out is counted in the file of its leading record."""
    leading = ((paper.members[0].record, reason) for paper, reason in judged.left_out)
    by_file = buckets((record.location.file, (record, reason)) for record, reason in leading)
    result = []
    for source in sources:
        closed = by_file.get(source.file, ())
        gone = {id(record) for record, _ in closed}
        left_out = Counter(source.left_out) + Counter(reason for _, reason in closed)
        records = tuple(record for record in source.records if id(record) not in gone)
        result.append(replace(source, records=records, left_out=dict(left_out)))
    return tuple(result)


def _check_declared_fields(
    entries: Sequence[Entry], sources: Sequence[Source], config: Config, report: Report
) -> None:
    """Warn of a field that the config declares and nothing fills, which is most likely misspelt."""
    unread = dict.fromkeys(name for source in sources for name in source.columns_ignored)
    columns = [name for source in sources for name in source.columns_used]
    filled = FieldTable(config.columns, config.fields).fields(columns)
    built_in = {field.name for field in BUILT_IN}
    for field in config.fields if entries and not config.sources_replaced else ():
        where = config.places.get(f"fields.{field.name}")
        if not where or field.name in built_in or field.derive or own_target(field) in filled:
            continue
        if not any(field.name in entry.record.fields for entry in entries):
            by_key = {name.lower(): name for name in unread}
            close = get_close_matches(field.columns[0].lower(), by_key, n=1)
            advice = f'did you mean "{by_key[close[0]]}"?' if close else "name its column with `from`"
            report.warn(where, f"fields: {field.name} fits no column of any source; {advice}")


def _curated(
    papers: Sequence[Known], found: Mapping[str, Facts], curation: Curation, merger: Merger
) -> tuple[list[Known], list[Known]]:
    """The papers with their new facts: those that the curator shows, and those that they hide."""
    hidden_ids = curation.hidden()
    shown: list[Known] = []
    hidden: list[Known] = []
    changed = set()
    for paper in papers:
        paper_id = paper.entry.id
        if facts := found.get(paper_id, {}) | curation.facts.get(paper_id, {}):
            paper = amended(paper, facts, curation.places.get(paper_id, {}))
            changed.add(paper_id)
        (hidden if paper_id in hidden_ids else shown).append(paper)
    shown = merger.join(shown, [ids for ids in curation.joins if ids[0] not in hidden_ids])
    return merger.merge_again(shown, changed), hidden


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
