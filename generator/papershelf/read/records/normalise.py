"""Sorts the rows of one file into papers, events, and rows that are left out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from papershelf.model import Event, Mark, Record
from papershelf.read.columns.cells import Cells, Sheet
from papershelf.read.columns.table import FieldTable
from papershelf.read.deciding.columns import DecidingColumns
from papershelf.read.records.conventions import conventions_of
from papershelf.read.records.paper import events_of, record_of
from papershelf.read.records.programme import event_kind
from papershelf.reader import Row, SourceFile

_FEW_COLLECTIONS = 8
_SMALLEST_MEAN_COLLECTION = 4


@dataclass
class Normalised:
    """What the rows of one file gave."""

    records: list[Record] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    withheld: list[Record] = field(default_factory=list)
    """The papers that a deciding column keeps out."""
    omitted_keys: set[str] = field(default_factory=set)
    """The keys of those papers and of the events."""


def normalise(
    rows: Sequence[Row],
    sheet: Sheet,
    table: FieldTable,
    deciding: DecidingColumns,
    file: SourceFile,
    zone: str,
) -> Normalised:
    """Every row that gives no paper is counted in `file`. `zone` is the config's timezone."""
    conventions = conventions_of(sheet, table, zone, is_bibtex=any(row.dialect == "bib" for row in rows))
    result = Normalised()
    inferred_collections: Counter[str] = Counter()
    for row in rows:
        cells, marks, where = sheet.cells(row), deciding.marks(row), file.at(row.line)
        if kind := event_kind(row, cells, conventions):
            _add_events(result, events_of(cells, kind, conventions), kind, cells, marks, row.line, file)
            continue
        record = record_of(row, cells, where, marks, table, conventions)
        if record and record.collection and "collection" not in cells.facts:
            inferred_collections[record.collection] += 1
        _add_paper(result, record and _with_refusal(record, table), cells, marks, row.line, file)
    if _are_scattered(inferred_collections):
        result.records = [
            _without_collection(record) if record.collection in inferred_collections else record
            for record in result.records
        ]
    return result


def _add_paper(
    result: Normalised,
    record: Record | None,
    cells: Cells,
    marks: tuple[Mark, ...],
    line: int,
    file: SourceFile,
) -> None:
    key = cells.facts.get("key", "")
    if reason := _reason_to_leave_out(marks):
        file.omit(reason)
        result.omitted_keys.add(key)
        if record or key:
            result.withheld.append(record or Record(file.at(line), key=key, marks=marks))
        return
    _report_faults(cells, line, file)
    if record:
        result.records.append(record)
    else:
        text = "this record has no title and no abstract; add one, or map its column under `columns`"
        file.reject(line, text, "no title or abstract")


def _add_events(
    result: Normalised,
    events: Sequence[Event],
    kind: str,
    cells: Cells,
    marks: Sequence[Mark],
    line: int,
    file: SourceFile,
) -> None:
    # Nobody decides on a lunch break or consents to it, so empty cells mean nothing here.
    marks = [mark for mark in marks if mark.value]
    reason = _reason_to_leave_out(marks)
    unclear = tuple(mark._replace(says="unknown") for mark in marks if mark.says in ("unknown", "undecided"))
    if not reason:
        _report_faults(cells, line, file)
    if events and unclear and not reason:
        # The gate asks about it as about a paper, and the build stops until the user has answered.
        result.records.append(Record(file.at(line), events[0].title, marks=unclear))
        return
    file.omit(reason or kind.lower())
    result.omitted_keys.add(cells.facts.get("key", ""))
    result.events += () if reason else events


def _report_faults(cells: Cells, line: int, file: SourceFile) -> None:
    for kind, text in cells.faults:
        file.warn_once(kind, line, text)


def _reason_to_leave_out(marks: Sequence[Mark]) -> str:
    """Of several reasons, privacy is named first, and then a withdrawal."""
    refusals = [mark for mark in marks if mark.says == "no"]
    return max(refusals, key=lambda m: (m.is_final, m.reason == "withdrawn")).reason if refusals else ""


def _with_refusal(record: Record, table: FieldTable) -> Record:
    """Give a refused paper the decision by which the pages know it, in case the config lets it in."""
    reasons = {mark.reason for mark in record.marks}
    refusal = "Withdrawn" if "withdrawn" in reasons else "Rejected" if "rejected" in reasons else ""
    if not refusal or "fields.decision" in table.by_type:
        return record
    return replace(record, fields={**record.fields, "decision": refusal})


def _are_scattered(collections: Counter[str]) -> bool:
    """A personal bibliography has a paper or two from each of many conferences, which need no pages."""
    count = len(collections)
    return count > _FEW_COLLECTIONS and collections.total() < count * _SMALLEST_MEAN_COLLECTION


def _without_collection(record: Record) -> Record:
    fields = {name: value for name, value in record.fields.items() if name != "collection"}
    return replace(record, fields=fields)
