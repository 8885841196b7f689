"""Reads the source files: bytes to text, text to rows by the file's format, and rows to records."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from papershelf.fields import Field
from papershelf.model import Event, Record
from papershelf.read.columns.cells import Sheet
from papershelf.read.columns.table import FieldTable, field_table
from papershelf.read.deciding.columns import DecidingColumns
from papershelf.read.deciding.marks import DecidingColumn
from papershelf.read.folders import source_files
from papershelf.read.formats import reader_for
from papershelf.read.formats.data.nested import BY_ID
from papershelf.read.formats.typed.reader import PLAIN_TEXT
from papershelf.read.plausibility import warn_of_implausible
from papershelf.read.records.normalise import normalise
from papershelf.read.settings import ReadSettings
from papershelf.read.values.cleaning import clean
from papershelf.reader import SourceFile
from papershelf.support import textfile
from papershelf.support.diagnostics import InputError, Message, Report, display_path

_FENCE = re.compile(r"(\s*)```\w*[ \t]*(?=\n)")
_CONFLICT = re.compile(r"\n(?:<{7}|>{7}) \S")


@dataclass(frozen=True, slots=True)
class Source:
    """What one file gave."""

    file: str
    format: str
    records: tuple[Record, ...]
    left_out: Mapping[str, int]
    """Each reason, and how many records it applies to."""
    columns_used: Mapping[str, str]
    """Each column, and the field that it holds."""
    columns_ignored: tuple[str, ...]
    events: tuple[Event, ...] = ()
    """The items of a programme that are no papers."""
    omitted_keys: frozenset[str] = frozenset()
    """The keys of the records that are left out on purpose."""
    is_abstracts_by_id: bool = False
    """Whether it only has abstracts, under the ids of another file's papers."""
    withheld: tuple[Record, ...] = ()
    """The rows that a deciding column keeps out. They are counted in `left_out`, and serve only the gate."""
    deciding: tuple[DecidingColumn, ...] = ()
    percentages: frozenset[str] = frozenset()
    """The number fields whose cells all end in a per cent sign."""


class Reading(NamedTuple):
    """All that reading one file gives. A file that is of no use has no source, and an error."""

    source: Source | None
    messages: tuple[Message, ...]


def read_file(name: str, data: bytes, settings: ReadSettings) -> Reading:
    """Read one file's bytes. The result depends on the arguments alone, so a build may cache it."""
    report, source = Report(), None
    try:
        source = _source(name, data, settings, report)
    except InputError as error:
        report.messages.append(error.message)
    return Reading(source, tuple(report.messages))


def read_sources(
    paths: Sequence[Path],
    settings: ReadSettings,
    report: Report,
    read: Callable[[str, bytes, ReadSettings], Reading] = read_file,
) -> list[Source]:
    """Read these files and folders. A file that is of no use is an error, and the others are still read."""
    sources = []
    for path in source_files(paths, settings, report):
        try:
            source, messages = read(display_path(path), textfile.read_bytes(path), settings)
        except InputError as error:
            source, messages = None, (error.message,)
        report.messages += messages
        sources += [source] if source else []
    sources = _with_groups_named(sources)
    return _with_abstracts_joined(sources) if any(one.is_abstracts_by_id for one in sources) else sources


def _source(name: str, data: bytes, settings: ReadSettings, report: Report) -> Source:
    table = field_table(settings.columns, settings.fields)
    text = textfile.decode(data, name, report)
    file = SourceFile(name, report, data, _without_code_fence(text or ""), table.fields)
    if text is not None and not file.text.strip():
        raise file.error(None, "the file is empty; put papers in it, or remove it")
    if conflict := _CONFLICT.search(f"\n{file.text}"):
        line = file.text.count("\n", 0, conflict.start()) + 1
        raise file.error(line, "this line marks a Git merge conflict; keep one side, and remove the markers")
    reader = reader_for(file, settings.readers) or PLAIN_TEXT
    rows = list(reader.read(file))
    sheet = Sheet(rows, table, file)
    deciding = DecidingColumns(rows, table, settings)
    found = normalise(rows, sheet, table, deciding, file, settings.timezone)
    decided_by = {column.name for column in deciding.columns}
    ignored = tuple(name for name in sheet.columns_ignored if name not in decided_by)
    if not found.records:
        _check_empty(reader.name, ignored, file)
    unexplained = [column for column in ignored if not table.is_mapped(column)]
    warn_of_implausible(found.records, unexplained, file, is_typed=reader is PLAIN_TEXT)
    return Source(
        name,
        reader.name,
        tuple(found.records),
        left_out=dict(file.left_out),
        columns_used={} if reader is PLAIN_TEXT else sheet.columns_used,
        columns_ignored=ignored,
        events=tuple(found.events),
        omitted_keys=frozenset(found.omitted_keys),
        is_abstracts_by_id=bool(rows) and rows[0].dialect == BY_ID,
        withheld=tuple(found.withheld),
        deciding=tuple(deciding.columns),
        percentages=_percentages(sheet, table),
    )


def _percentages(sheet: Sheet, table: FieldTable) -> frozenset[str]:
    numbers = {field.name: sheet.column(t) for t, field in table.by_type.items() if field.type == "number"}
    cells = {name: list(filter(clean, texts)) for name, texts in numbers.items()}
    return frozenset(name for name, texts in cells.items() if texts and all(t.endswith("%") for t in texts))


def with_units(fields: Sequence[Field], sources: Sequence[Source]) -> tuple[Field, ...]:
    """The fields, with the per cent sign on those that a source writes with one."""
    names = {name for source in sources for name in source.percentages}
    return tuple(replace(field, unit="%") if field.name in names else field for field in fields)


def _with_groups_named(sources: Sequence[Source]) -> list[Source]:
    """Beside other sources, a file of bare abstracts with no heading is a collection under its own name."""
    result = []
    for source in sources:
        records = source.records
        is_bare = len(records) > 1 and not any(record.title or record.collection for record in records)
        if is_bare and len(sources) > 1 and source.format == PLAIN_TEXT.name:
            name = re.sub(r"[-_\s]+", " ", Path(source.file).stem).strip()
            named = {"collection": name[:1].upper() + name[1:]}
            records = tuple(replace(record, fields={**record.fields, **named}) for record in records)
        result.append(replace(source, records=records))
    return result


def _without_code_fence(text: str) -> str:
    """Data that was pasted from a README, without its code fence. Lines keep their numbers."""
    fence = _FENCE.match(text)
    if not fence or not text.rstrip().endswith("\n```"):
        return text
    return fence[1] + text[fence.end() :].rstrip().removesuffix("```")


def _check_empty(kind: str, ignored: Sequence[str], file: SourceFile) -> None:
    """A file whose papers were all left out on purpose is sound. Any other without papers is at fault."""
    if file.left_out and not file.rejected:
        return
    if ignored:
        names = ", ".join(ignored[:12])
        advice = "map the one with the title or the abstract under `columns` in the config"
        raise file.error(None, f"no papers found in this {kind} file, whose fields include {names}; {advice}")
    raise file.error(None, f"no papers found in this {kind} file; check that it is the right file")


def _with_abstracts_joined(sources: Sequence[Source]) -> list[Source]:
    """Give papers the abstracts that a second file keeps under their ids, as icml.cc does."""
    abstracts = {r.key: r.abstract for source in sources if source.is_abstracts_by_id for r in source.records}
    papers = [source for source in sources if not source.is_abstracts_by_id]
    taken = {record.key for source in papers for record in source.records if not record.abstract}
    omitted = {key for source in papers for key in source.omitted_keys}
    joined = []
    for source in sources:
        records, left_out = source.records, dict(source.left_out)
        if source.is_abstracts_by_id:
            for reason, keys in (("joined to its paper", taken), ("of an item that is left out", omitted)):
                kept = tuple(record for record in records if record.key not in keys)
                if len(kept) < len(records):
                    left_out[f"abstract {reason}"] = len(records) - len(kept)
                records = kept
        else:
            records = tuple(replace(r, abstract=r.abstract or abstracts.get(r.key, "")) for r in records)
        joined.append(replace(source, records=records, left_out=left_out))
    return joined
