"""The whole stage: from the records that were read to one entry for each paper that is published."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from difflib import get_close_matches

from papershelf.catalogue.addresses.memory import Memory
from papershelf.catalogue.addresses.remembering import remember, report_losses
from papershelf.catalogue.addresses.tracking import Tracker
from papershelf.catalogue.citing import with_citations
from papershelf.catalogue.curation.applying import Curation, amended, curate, to_separate
from papershelf.catalogue.curation.instructions import CurationFile
from papershelf.catalogue.curation.people import with_profiles
from papershelf.catalogue.curation.targets import id_of
from papershelf.catalogue.duplicates.merging import Duplicates, join, merge_amended
from papershelf.catalogue.facts import FIELD, Facts
from papershelf.catalogue.gate.judging import Judged, check_chosen_columns, curators_row, judge
from papershelf.catalogue.gate.questions import Question, ask
from papershelf.catalogue.matching.traits import Traits
from papershelf.catalogue.merged import MergedPaper
from papershelf.catalogue.metadata import facts_in, rows_about, with_filled
from papershelf.catalogue.settings import CatalogueSettings
from papershelf.catalogue.spellings import unify_authors
from papershelf.catalogue.timetable import timetable
from papershelf.fields import BUILT_IN, Field
from papershelf.model import Entry, Event, Record
from papershelf.read.columns.table import FieldTable
from papershelf.read.columns.targets import own_target
from papershelf.read.sources import Source
from papershelf.support.buckets import buckets
from papershelf.support.diagnostics import Location, Report
from papershelf.text.id_words import plain_form


@dataclass(frozen=True, slots=True)
class Inputs:
    sources: Sequence[Source]
    metadata: Sequence[Source]
    filled: Sequence[Source]
    """The file in which `fill` keeps what it found, if there is one."""
    curation: CurationFile
    memory: Memory
    """Of the site as it was last published."""
    headlines: Mapping[str, str]
    """By abstract, the derived headline of each that `curation.targets.abstracts_to_headline` asks for."""

    @property
    def files(self) -> list[Source]:
        return [*self.sources, *self.metadata, *self.filled]


@dataclass(frozen=True, slots=True)
class Gathered:
    entries: tuple[Entry, ...]
    """In reading order."""
    events: tuple[Event, ...]
    memory: Memory
    """Of the papers, for the next build."""
    redirected_ids: frozenset[str]
    """The aliases that get a redirect file. The 404 page looks up the others."""
    withheld: tuple[Record, ...]
    """The records of the papers that are not published, so that the files which they name are not either."""
    questions: tuple[Question, ...]
    """What the gate could not decide. Each is an error in the report too."""
    sources: tuple[Source, ...]
    metadata: tuple[Source, ...]
    merged: Mapping[str, int]
    """For each file, how many of its records were merged into another."""
    hidden: int
    matched: int
    """How many papers were found in the metadata files."""


def gather(inputs: Inputs, settings: CatalogueSettings, report: Report) -> Gathered:
    file, fields = inputs.curation, settings.fields
    tracker, apart = identify(inputs, fields, report)
    rows = rows_about(tracker.papers, inputs.sources, inputs.metadata, report)
    found = facts_in(rows, tracker.papers, fields)
    curation = curate(
        file.instructions, tracker, found, inputs.headlines, report, may_lack_papers=settings.sources_replaced
    )
    unhidden, hidden = _curated(tracker.papers, found, curation, apart, fields, report)

    judged = judge(unhidden, inputs.files, _with_decisions(rows, curation, file, settings), settings, report)
    ask(judged.questions, settings.publish, report)
    check_chosen_columns(inputs.files, bool(file.location), settings, report)
    shown, unpublished = judged.passed, [*hidden, *(paper for paper, _ in judged.left_out)]
    if hidden and not shown and file.location:
        report.error(
            file.location, "every paper is hidden, so there is nothing to publish; remove a `hide: true`"
        )
    elif inputs.sources and not shown:
        fault = "every record is left out, so there are no papers"
        advice = "name another source, or say under `publish` in the config which values to publish"
        report.error(Location(inputs.sources[0].file), f"{fault}; {advice}")

    memory = remember(tracker, shown, curation.named, curation.former_ids)
    report_losses(tracker, memory, file.removed, report)

    entries = _with_former_ids(shown, curation.former_ids)
    entries = unify_authors(with_filled(entries, [r for one in inputs.filled for r in one.records], fields))
    own_papers = [{id_of(name, tracker, one.location, report) for name in one.papers} for one in file.people]
    entries = with_profiles(entries, file.people, own_papers, report)
    entries = with_citations(entries, shown)
    _check_placeholder_author(entries, report)
    _check_declared_fields(entries, inputs.files, settings, report)
    entries, events = timetable(entries, [*_public_events(inputs, shown, unpublished), *file.events], fields)

    aliases = (alias for entry in entries for alias in entry.aliases)
    followers = (member for paper in (*unhidden, *hidden) for member in paper.members[1:])
    return Gathered(
        entries=tuple(entries),
        events=events,
        memory=memory,
        redirected_ids=frozenset(
            aliases if settings.redirects == "all" else filter(memory.was_live, aliases)
        ),
        withheld=(
            *(p.entry.record for p in unpublished),
            *(row for s in inputs.sources for row in s.withheld),
        ),
        questions=tuple(judged.questions),
        sources=_recounted(inputs.sources, judged),
        metadata=(*inputs.metadata, *inputs.filled),
        merged=Counter(member.record.location.file for member in followers),
        hidden=len(hidden),
        matched=len(found),
    )


def identify(inputs: Inputs, fields: Sequence[Field], report: Report) -> tuple[Tracker, set[Traits]]:
    """The sources' papers, with their former ids, and the records that the curator keeps apart."""
    duplicates = Duplicates(
        [record for source in inputs.sources for record in source.records], fields, report
    )
    tracker = Tracker(inputs.memory, duplicates.papers())
    # An entry names the merged paper that it separates, so that paper had to be made first.
    if apart := to_separate(inputs.curation.instructions, tracker, inputs.headlines):
        duplicates.separate(apart)
        tracker = Tracker(inputs.memory, duplicates.papers())
    duplicates.report_merges(tracker.papers)
    return tracker, apart


def _curated(
    papers: Sequence[MergedPaper],
    found: Mapping[str, Facts],
    curation: Curation,
    apart: Set[Traits],
    fields: Sequence[Field],
    report: Report,
) -> tuple[list[MergedPaper], list[MergedPaper]]:
    """The papers with their new facts: those that the curator shows, and those that they hide."""
    hidden_ids = curation.hidden()
    shown: list[MergedPaper] = []
    hidden: list[MergedPaper] = []
    changed = set()
    for paper in papers:
        paper_id = paper.entry.id
        if facts := found.get(paper_id, {}) | curation.facts.get(paper_id, {}):
            paper = amended(paper, facts, curation.places.get(paper_id, {}))
            changed.add(paper_id)
        (hidden if paper_id in hidden_ids else shown).append(paper)
    shown = join(shown, [ids for ids in curation.joins if ids[0] not in hidden_ids], fields, report)
    return merge_amended(shown, changed, apart, fields, report), hidden


def _with_former_ids(papers: Sequence[MergedPaper], former_ids: Mapping[str, str]) -> list[Entry]:
    """The curator has the last word on where a former id leads."""
    if not former_ids:
        return [paper.entry for paper in papers]
    given = buckets((paper_id, former_id) for former_id, paper_id in former_ids.items())
    entries = []
    for paper in papers:
        names = {alias for alias in paper.entry.aliases if alias not in former_ids}
        names.update(former_id for record_id in paper.ids for former_id in given.get(record_id, ()))
        entries.append(replace(paper.entry, aliases=tuple(sorted(names))))
    return entries


def _public_events(
    inputs: Inputs, shown: Sequence[MergedPaper], unpublished: Sequence[MergedPaper]
) -> Iterator[Event]:
    """The programme's events, but for the talks that bear the title of a paper that is not published."""
    secret = {plain_form(row.title) for source in inputs.sources for row in source.withheld}
    secret.update(paper.traits.title for paper in unpublished)
    secret -= {paper.traits.title for paper in shown}
    secret.update(member.title for paper in unpublished for member in paper.members)
    secret.discard("")
    return (event for file in inputs.files for event in file.events if plain_form(event.title) not in secret)


def _with_decisions(
    rows: Mapping[str, Sequence[Record]], curation: Curation, file: CurationFile, settings: CatalogueSettings
) -> dict[str, Sequence[Record]]:
    """Each paper's further rows, and one for the decision that the curator gives it."""
    key, result = FIELD + "decision", dict(rows)
    for paper_id, facts in curation.facts.items():
        if decision := facts.get(key):
            where = next(one.location for one in file.instructions if one.facts.get(key) is decision)
            result[paper_id] = [*rows.get(paper_id, ()), curators_row(str(decision), where, settings)]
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


def _check_placeholder_author(entries: Sequence[Entry], report: Report) -> None:
    """Hugo Blox lists the site's owner by the name of their profile's folder."""
    for entry in entries:
        if name := next((one.name for one in entry.record.authors if one.name in ("admin", "me")), ""):
            advice = f"say who it is in curation.yaml, as in `people: [{{name: Ann Lee, also: {name}}}]`"
            report.warn(entry.record.location, f'the author "{name}" is a placeholder; {advice}')
            return


def _check_declared_fields(
    entries: Sequence[Entry], sources: Sequence[Source], settings: CatalogueSettings, report: Report
) -> None:
    """Warn of a field that the config declares and nothing fills, which is most likely misspelt."""
    unread = dict.fromkeys(name for source in sources for name in source.columns_ignored)
    columns = [name for source in sources for name in source.columns_used]
    filled = FieldTable(settings.columns, settings.fields).fields(columns)
    built_in = {field.name for field in BUILT_IN}
    for field in settings.fields if entries and not settings.sources_replaced else ():
        where = settings.places.get(f"fields.{field.name}")
        if not where or field.name in built_in or field.derive or own_target(field) in filled:
            continue
        if not any(field.name in entry.record.fields for entry in entries):
            by_key = {name.lower(): name for name in unread}
            close = get_close_matches(field.columns[0].lower(), by_key, n=1)
            advice = f'did you mean "{by_key[close[0]]}"?' if close else "name its column with `from`"
            report.warn(where, f"fields: {field.name} fits no column of any source; {advice}")
