"""The one normaliser: rows of any format become records."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from papershelf.fields import Value
from papershelf.model import Event, Publication, Record, Slot
from papershelf.reader import Row, SourceFile, quoted
from papershelf.readers import decisions, programme_rows
from papershelf.readers.as_written import as_written
from papershelf.readers.cells import Cells, Sheet
from papershelf.readers.cleaning import (
    is_no,
    is_yes,
    one_line,
    plain,
    text_of,
    without_boilerplate,
    without_publisher_markup,
)
from papershelf.readers.columns import FieldTable, adds_fields
from papershelf.readers.contributors import Contributors
from papershelf.readers.field_values import BadValueError, Style, read_value, union
from papershelf.readers.item_types import fitted_to_type
from papershelf.readers.keyword_lists import keywords_of
from papershelf.readers.paper_links import links_of, with_identifier_links
from papershelf.readers.publication import pmid_of, publication_of
from papershelf.readers.venues import is_conference

DERIVED_MARK = " [derived headline]"

_JOURNAL_COLUMN = re.compile(r"journal|JF|JO|JT", re.IGNORECASE)
_FEW_COLLECTIONS = 8
_SMALLEST_MEAN_COLLECTION = 4


class Normaliser:
    """Turns one file's rows into records, and into the programme's other events."""

    def __init__(self, rows: Sequence[Row], table: FieldTable, file: SourceFile) -> None:
        self._sheet = Sheet(rows, table, file)
        self._table = table
        self._file = file
        self._contributors = Contributors(self._sheet, file)
        self._styles: dict[str, Style] = {}
        self._inferred: Counter[str] = Counter()
        self.omitted_keys: set[str] = set()
        self.events: list[Event] = []

    @property
    def columns_used(self) -> dict[str, str]:
        return self._sheet.columns_used

    @property
    def columns_ignored(self) -> tuple[str, ...]:
        return self._sheet.columns_ignored

    def records(self, *, include_rejected: bool, timezone: str = "") -> tuple[Record, ...]:
        records = []
        for row in self._sheet.rows:
            cells = self._sheet.cells(row)
            if reason := self._reason_to_omit(cells, include_rejected):
                self._omit(cells, reason)
            elif kind := programme_rows.event_kind(row, cells, self._sheet):
                self._add_event(cells, kind, timezone)
            elif record := self._record(row, cells, timezone):
                records.append(record)
        count = len(self._inferred)
        if count > _FEW_COLLECTIONS and self._inferred.total() < count * _SMALLEST_MEAN_COLLECTION:
            # A personal bibliography, with a paper or two from each of many conferences.
            return tuple(_without_collection(r) if r.collection in self._inferred else r for r in records)
        return tuple(records)

    def _reason_to_omit(self, cells: Cells, include_rejected: bool) -> str:
        if is_no(cells.facts.get("visible", "")):
            return "not visible"
        if include_rejected:
            return ""
        refusal, decision = decisions.refusal(cells), cells.facts.get("decision", "")
        if refusal == decisions.UNDECIDED:
            said = quoted(decision or cells.texts("venue_id")[0])
            advice = "export again once it is decided, or set `include_rejected: true`"
            self._file.warn_once(
                said, cells.line, f"{said} is no acceptance, so this paper is left out; {advice}"
            )
        elif decision and not (
            refusal or decisions.is_acceptance(decision) or self._table.declares("decision")
        ):
            problem = f"the decision {quoted(decision)} is unknown, and this paper is published"
            advice = "write Accept or Reject, or declare `decision` under `fields` to keep your own words"
            self._file.warn_once(f"decision {decision}", cells.line, f"{problem}; {advice}")
        elif (
            not refusal
            and decisions.is_open(status := cells.facts.get("status", ""))
            and self._sheet.tells_acceptance
        ):
            # A lab lists its own work under review. A conference must not.
            advice = "map the column under `columns`, to `decision` to leave it out or to `ignore` to keep it"
            self._file.warn_once(
                f"status {status}", cells.line, f"this paper is {quoted(status)}, and is published; {advice}"
            )
        return refusal

    def _omit(self, cells: Cells, reason: str) -> None:
        self._file.omit(reason)
        self.omitted_keys.add(cells.facts.get("key", ""))

    def _add_event(self, cells: Cells, kind: str, timezone: str) -> None:
        self._omit(cells, kind.lower())
        links = links_of(cells, self._file)
        year = publication_of(cells, links, self._sheet, self._file).year
        title, abstract = (plain(cells.facts.get(name, "")) for name in ("title", "abstract"))
        speakers = self._contributors.of(cells, "authors")
        url = next((link.url for link in links if "://" in link.url), "")
        for slot in programme_rows.slots_of(cells, timezone, year, self._sheet, self._file):
            if title or slot.session:
                self.events.append(
                    Event(title or slot.session, replace(slot, kind=kind), speakers, abstract, url)
                )

    def _record(self, row: Row, cells: Cells, timezone: str) -> Record | None:
        facts = cells.facts
        title = one_line(without_publisher_markup(facts.get("title", "")))
        if title.endswith(DERIVED_MARK) or is_yes(facts.get("title_derived", "")):
            title = ""
        abstract = without_publisher_markup(facts.get("abstract", ""))
        links = links_of(cells, self._file)
        publication = publication_of(cells, links, self._sheet, self._file)
        key = one_line(facts.get("key", ""))
        # A table that only adds fields to papers has no text, but must say which paper it means.
        names_paper = key or links or publication.doi or publication.arxiv or publication.openreview
        only_adds = cells.targets.isdisjoint(("title", "abstract")) and adds_fields(cells.targets)
        if not (title or abstract or (names_paper and only_adds)):
            text = "this record has no title and no abstract; add one, or map its column under `columns`"
            self._file.reject(row.line, text, "no title or abstract")
            return None
        slots = programme_rows.slots_of(cells, timezone, publication.year, self._sheet, self._file)
        record = Record(
            self._file.at(row.line),
            title,
            # The id of a paper with no title rests on every word of its abstract.
            without_boilerplate(abstract) if title else abstract,
            self._contributors.of(cells, "authors"),
            self._fields(cells, title, publication, slots, pmid_of(cells, links)),
            keywords_of(cells),
            with_identifier_links(links, publication),
            key,
            editors=self._contributors.of(cells, "editors"),
            translators=self._contributors.of(cells, "translators"),
            slots=slots,
            headings=union(map(plain, cells.texts("headings"))),
        )
        return replace(record, bibtex=as_written(row, cells, record, self._table)) if row.original else record

    def _fields(
        self, cells: Cells, title: str, publication: Publication, slots: Sequence[Slot], pmid: str
    ) -> dict[str, Value]:
        collection = one_line(cells.facts.get("collection", ""))
        if not collection and _is_at_conference(publication, cells.columns.get("venue", "")):
            collection = f"{publication.venue} {publication.year}"
            self._inferred[collection] += 1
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

    def _style(self, target: str) -> Style:
        numbers = [other for other, field in self._table.by_type.items() if field.type == "number"]
        others = (text for other in numbers if target in numbers for text in self._sheet.column(other))
        return Style.of(self._sheet.column(target), others)

    def _values(self, cells: Cells) -> dict[str, Value]:
        """The fields that are read by their type. A list takes every column, the others the first."""
        values: dict[str, Value] = {}
        for target, columns in cells.lists.items():
            if not (field := self._table.by_type.get(target)):
                continue
            if target not in self._styles:
                self._styles[target] = self._style(target)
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
                    value = read_value(field, cell, self._styles[target])
                except BadValueError as fault:
                    if is_declared:
                        text = f"{quoted(column)} is not published where it holds {quoted(text_of(cell))}"
                        self._file.warn_once(f"bad {target}", cells.line, f"{text}, which {fault}")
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
