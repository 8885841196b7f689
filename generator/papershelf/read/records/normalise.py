"""The one normaliser: rows of any format become records."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from papershelf.fields import Value
from papershelf.model import Event, Mark, Publication, Record, Slot
from papershelf.read.columns.cells import Cells, Sheet
from papershelf.read.columns.table import FieldTable, adds_fields, decide_on_paper
from papershelf.read.deciding.columns import Judge
from papershelf.read.deciding.marks import DecidingColumn
from papershelf.read.records import programme
from papershelf.read.records.contributors import authors_of, contributors
from papershelf.read.records.conventions import Habits, habits_of
from papershelf.read.records.keywords import keywords_of
from papershelf.read.records.links import links_of
from papershelf.read.records.original_bibtex import as_written
from papershelf.read.records.publication import pmid_of, publication_of
from papershelf.read.settings import ReadSettings
from papershelf.read.values.boilerplate import bare_abstract, bare_title, without_publisher_markup
from papershelf.read.values.cleaning import is_yes, one_line, plain, text_of
from papershelf.read.values.field_values import BadValueError, read_value, union
from papershelf.read.values.item_types import fitted_to_type
from papershelf.read.values.links import with_identifier_links
from papershelf.read.values.venues import is_conference
from papershelf.reader import Row, SourceFile, quoted
from papershelf.support import urls
from papershelf.support.diagnostics import Location

DERIVED_MARK = " [derived headline]"

_JOURNAL_COLUMN = re.compile(r"journal|JF|JO|JT", re.IGNORECASE)
_FEW_COLLECTIONS = 8
_SMALLEST_MEAN_COLLECTION = 4
_NOWHERE = Location("")


class Normalised(NamedTuple):
    records: tuple[Record, ...]
    events: tuple[Event, ...]
    omitted_keys: frozenset[str]
    withheld: tuple[Record, ...]
    deciding: tuple[DecidingColumn, ...]


class _Outcome(NamedTuple):
    """What a row gives wherever it stands in its file, so that it can be kept for the next build."""

    faults: list[tuple[str, str]]
    record: Record | None = None
    is_collection_inferred: bool = False
    left_out: str = ""
    """Why, if it is on purpose."""
    key: str = ""
    events: tuple[Event, ...] = ()


def normalise(
    rows: Sequence[Row], sheet: Sheet, table: FieldTable, file: SourceFile, settings: ReadSettings
) -> Normalised:
    """One file's records, and the programme's other events."""
    habits = habits_of(sheet, table, is_bibtex=any(row.dialect == "bib" for row in rows))
    outcome_of = _RowReader(sheet, table, habits, settings.timezone).outcome
    outcomes = list(map(outcome_of, rows))
    judge = Judge(rows, table, settings)
    records, withheld, omitted_keys = [], [], set()
    events: list[Event] = []
    for row, outcome in zip(rows, outcomes, strict=True):
        marks = judge.marks(row)
        if outcome.left_out:
            marks = _for_event(marks)
        record = _marked(outcome.record or Record(_NOWHERE, key=outcome.key), marks, file.at(row.line), table)
        if refusal := _weightiest_refusal(marks):
            file.omit(refusal.reason)
            omitted_keys.add(record.key)
            if outcome.record or (record.key and not outcome.left_out):
                withheld.append(record)
            continue
        for kind, text in outcome.faults:
            file.warn_once(kind, row.line, text)
        if outcome.record:
            records.append(record)
        elif outcome.events and any(mark.says == "unknown" for mark in marks):
            # The gate asks about it as about a paper, and the build stops until the user has answered.
            records.append(replace(record, title=outcome.events[0].title))
        elif outcome.left_out:
            file.omit(outcome.left_out)
            omitted_keys.add(outcome.key)
            events += outcome.events
        else:
            text = "this record has no title and no abstract; add one, or map its column under `columns`"
            file.reject(row.line, text, "no title or abstract")
    inferred = Counter(
        one.record.fields.get("collection") for one in outcomes if one.record and one.is_collection_inferred
    )
    if len(inferred) > _FEW_COLLECTIONS and inferred.total() < len(inferred) * _SMALLEST_MEAN_COLLECTION:
        # A personal bibliography, with a paper or two from each of many conferences.
        records = [_without_collection(r) if r.collection in inferred else r for r in records]
    return Normalised(
        tuple(records), tuple(events), frozenset(omitted_keys), tuple(withheld), tuple(judge.columns)
    )


def _for_event(marks: Sequence[Mark]) -> tuple[Mark, ...]:
    """Nobody decides on a lunch break, or consents to it."""
    return tuple(
        mark._replace(says="unknown") if mark.says == "undecided" else mark for mark in marks if mark.value
    )


def _weightiest_refusal(marks: Sequence[Mark]) -> Mark | None:
    refusals = (mark for mark in marks if mark.says == "no")
    return max(refusals, key=lambda mark: (mark.is_final, mark.reason == "withdrawn"), default=None)


def _marked(record: Record, marks: tuple[Mark, ...], where: Location, table: FieldTable) -> Record:
    """A refused paper that the config lets in says so in one spelling, by which the pages know it."""
    said = {mark.reason for mark in marks}
    refusal = next((word for word in ("withdrawn", "rejected") if word in said), "")
    if refusal and "fields.decision" not in table.by_type:
        record = replace(record, fields={**record.fields, "decision": refusal.capitalize()})
    return replace(record, location=where, marks=marks)


@dataclass(frozen=True, slots=True)
class _RowReader:
    _sheet: Sheet
    _table: FieldTable
    _habits: Habits
    _timezone: str

    def outcome(self, row: Row) -> _Outcome:
        cells = self._sheet.cells(row)
        key = cells.facts.get("key", "")
        if kind := programme.event_kind(row, cells, self._habits):
            return _Outcome(cells.faults, left_out=kind.lower(), key=key, events=self._events(cells, kind))
        return self._paper(row, cells)

    def _events(self, cells: Cells, kind: str) -> tuple[Event, ...]:
        links = links_of(cells)
        year = publication_of(cells, links, self._habits).year
        title, abstract = (plain(cells.facts.get(name, "")) for name in ("title", "abstract"))
        speakers = contributors(cells, "authors", self._habits)
        url = next((link.url for link in links if "://" in link.url), "")
        return tuple(
            Event(title or slot.session, replace(slot, kind=kind), speakers, abstract, url)
            for slot in programme.slots_of(cells, self._timezone, year, self._habits)
            if title or slot.session
        )

    def _paper(self, row: Row, cells: Cells) -> _Outcome:
        facts = cells.facts
        title = bare_title(one_line(without_publisher_markup(facts.get("title", ""))))
        if title.endswith(DERIVED_MARK) or is_yes(facts.get("title_derived", "")):
            title = ""
        abstract = without_publisher_markup(facts.get("abstract", ""))
        links = links_of(cells)
        publication = publication_of(cells, links, self._habits)
        key = one_line(facts.get("key", ""))
        # A table that only adds fields to papers has no text, but must say which paper it means.
        names_paper = key or links or publication.doi or publication.arxiv or publication.openreview
        only_adds = cells.targets.isdisjoint(("title", "abstract")) and (
            adds_fields(cells.targets) or decide_on_paper(cells.targets)
        )
        if not (title or abstract or (names_paper and only_adds)):
            return _Outcome(cells.faults, key=key)
        slots = programme.slots_of(cells, self._timezone, publication.year, self._habits)
        collection = one_line(facts.get("collection", ""))
        if is_inferred := not collection and _is_at_conference(publication, cells.columns.get("venue", "")):
            collection = f"{publication.venue} {publication.year}"
        fields = self._fields(cells, title, publication, slots, collection, pmid_of(cells, links))
        record = Record(
            _NOWHERE,
            title,
            # The id of a paper with no title rests on every word of its abstract.
            bare_abstract(abstract) if title else abstract,
            authors_of(cells, self._habits),
            _without_local_paths(fields, cells),
            keywords_of(cells),
            with_identifier_links(links, publication),
            key,
            editors=contributors(cells, "editors", self._habits),
            translators=contributors(cells, "translators", self._habits),
            slots=slots,
            headings=union(map(plain, cells.texts("headings"))),
        )
        if row.original:
            record = replace(record, bibtex=as_written(row, cells, record, self._table))
        return _Outcome(cells.faults, record, is_inferred)

    def _fields(
        self,
        cells: Cells,
        title: str,
        publication: Publication,
        slots: Sequence[Slot],
        collection: str,
        pmid: str,
    ) -> dict[str, Value]:
        sessions = union(slot.session for slot in slots if slot.session)
        ruled = {**publication._asdict(), "collection": collection, "session": sessions, "pmid": pmid}
        core = {name: value for name, value in ruled.items() if value}
        others: dict[str, Value] = {}
        for name, value in self._values(cells).items():
            (others if self._table.declares(name) else core)[name] = value
        core = fitted_to_type(core, title, cells.facts.get("type", ""))
        for name in self._table.taken_over(cells.targets):
            core.pop(name, None)
        return core | others

    def _values(self, cells: Cells) -> dict[str, Value]:
        """The fields that are read by their type. A list takes every column, the others the first."""
        values: dict[str, Value] = {}
        for target, columns in cells.lists.items():
            if not (field := self._table.by_type.get(target)):
                continue
            # A built-in field's name may mean something else in a source: OpenAlex's "awards" are grants.
            is_declared = self._table.declares(field.name)
            for column, cell in columns:
                if (
                    not is_declared
                    and isinstance(cell, list)
                    and any(isinstance(item, dict) for item in cell)
                ):
                    continue
                try:
                    value = read_value(field, cell, self._habits.styles[target])
                except BadValueError as fault:
                    if is_declared:
                        text = f"{quoted(column)} is not published where it holds {quoted(text_of(cell))}"
                        cells.warn(f"bad {target}", f"{text}, which {fault}")
                    continue
                if isinstance(value, tuple) and isinstance(known := values.get(field.name), tuple):
                    values[field.name] = union(known, value)
                elif value is not None:
                    values.setdefault(field.name, value)
        return values


def _without_collection(record: Record) -> Record:
    return replace(
        record, fields={name: value for name, value in record.fields.items() if name != "collection"}
    )


def _is_at_conference(publication: Publication, venue_column: str) -> bool:
    if not publication.year or publication.type not in ("", "paper-conference"):
        return False
    return is_conference(publication.venue[:20]) and not _JOURNAL_COLUMN.match(venue_column)


def _without_local_paths(fields: dict[str, Value], cells: Cells) -> dict[str, Value]:
    local = [name for name, value in fields.items() if urls.holds_local_path(str(value))]
    for name in local:
        problem = f"the {name} {quoted(str(fields[name]))} names a file on your machine, and is not published"
        cells.warn(f"local path in {name}", f"{problem}; give a web address, or remove the path")
    return {name: value for name, value in fields.items() if name not in local} if local else fields
