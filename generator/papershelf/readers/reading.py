"""Source files to records."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from papershelf import decoding
from papershelf.config import Config
from papershelf.diagnostics import InputError, Location, Report, display_path
from papershelf.model import Record
from papershelf.readers import columns as fields
from papershelf.readers.cleaning import without_colour_codes
from papershelf.readers.files import source_files
from papershelf.readers.formats import delimited, jsondata, plain, tagged, xlsx, xmldata, yamldata
from papershelf.readers.formats.detect import DIALECTS, Format, detect, without_fence
from papershelf.readers.formats.tree import BY_ID
from papershelf.readers.normalise import Normaliser
from papershelf.readers.rows import Ledger, Row

__all__ = ["Source", "read_sources", "source_files"]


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


class _Read(NamedTuple):
    source: Source
    omitted_keys: set[str]
    is_abstracts_by_id: bool


def read_sources(paths: Sequence[Path], config: Config, report: Report) -> list[Source]:
    """Read every file. One that is of no use is an error in `report`, and the others are still read."""
    for column, name in config.columns.items():
        if fields.field_named(name) is None:
            report.error(
                Location(display_path(config.file or config.root)), fields.unknown_field(column, name)
            )
    table = fields.FieldTable(config.columns)
    results = []
    for path in source_files(paths, config, report):
        ledger = Ledger(display_path(path), report)
        try:
            results.append(read_content(decoding.read_bytes(path), table, ledger, config.include_rejected))
        except InputError as error:
            report.messages.append(error.message)
    if results and not any(read.source.records for read in results):
        advice = "name another source, or set `include_rejected: true` to publish rejected papers"
        report.error(
            Location(results[0].source.file), f"every record is left out, so there are no papers; {advice}"
        )
    return _join_abstracts(results)


def read_content(data: bytes, table: fields.FieldTable, ledger: Ledger, include_rejected: bool) -> _Read:
    """Read one file's bytes. Raises InputError if they are of no use."""
    kind, rows = _rows(data, table, ledger)
    normaliser = Normaliser(rows, table, ledger)
    records = normaliser.records(include_rejected=include_rejected)
    if not records:
        _check_empty(kind, normaliser.columns_ignored, ledger)
    used = {} if kind is Format.PLAIN else normaliser.columns_used
    source = Source(ledger.name, kind.value, records, dict(ledger.left_out), used, normaliser.columns_ignored)
    return _Read(source, normaliser.omitted_keys, bool(rows) and rows[0].dialect == BY_ID)


def _rows(data: bytes, table: fields.FieldTable, ledger: Ledger) -> tuple[Format, list[Row]]:
    if xlsx.is_workbook(data):
        return Format.XLSX, xlsx.read(data, table, ledger)
    text = without_fence(without_colour_codes(decoding.decode(data, ledger.name, ledger.report)))

    if not text or text.isspace():
        raise ledger.error(None, "the file is empty; put papers in it, or remove it")
    kind = detect(text, ledger.name, table)
    return kind, list(_text_rows(kind, text, table, ledger))


def _text_rows(kind: Format, text: str, table: fields.FieldTable, ledger: Ledger) -> Iterable[Row]:
    match kind:
        case Format.PLAIN:
            return plain.read(text, ledger)
        case Format.RIS | Format.MEDLINE | Format.WEB_OF_SCIENCE | Format.ENDNOTE:
            return tagged.read(text, DIALECTS[kind], ledger)
        case Format.CSV | Format.TSV:
            return delimited.read(text, table, ledger)
        case Format.JSON:
            return jsondata.read(text, table, ledger)
        case Format.JSON_LINES:
            return jsondata.read_lines(text, table, ledger)
        case Format.BIBTEX:
            from papershelf.readers.formats import bibtex  # bibtexparser is slow to import.

            return bibtex.read(text, table, ledger)
        case Format.YAML:
            return yamldata.read(text, table, ledger)
        case Format.MARKDOWN:
            return yamldata.read_markdown(text, table, ledger)
        case Format.XML:
            return xmldata.read(text, table, ledger)
        case Format.XLSX:
            raise ledger.error(None, "is named as a workbook but is none; save it again as .xlsx or CSV")
        case Format.HTML:
            problem = "this is a web page, perhaps a sign-in or a browser check saved in place of the data"
            raise ledger.error(None, f"{problem}; open the address in a browser and save the export")


def _check_empty(kind: Format, ignored: Sequence[str], ledger: Ledger) -> None:
    """A file whose papers were all left out on purpose is sound. Any other without papers is at fault."""
    if ledger.left_out and not ledger.rejected:
        return
    if ignored:
        names = ", ".join(ignored[:12])
        advice = "map the one with the title or the abstract under `columns` in the config"
        raise ledger.error(
            None, f"no papers found in this {kind} file, whose fields include {names}; {advice}"
        )
    raise ledger.error(None, f"no papers found in this {kind} file; check that it is the right file")


def _join_abstracts(results: Sequence[_Read]) -> list[Source]:
    """Give papers the abstracts that a second file keeps under their ids, as icml.cc does."""
    by_id = [read for read in results if read.is_abstracts_by_id]
    if not by_id:
        return [read.source for read in results]
    abstracts = {record.key: record.abstract for read in by_id for record in read.source.records}
    papers = [read for read in results if not read.is_abstracts_by_id]
    taken = {record.key for read in papers for record in read.source.records if not record.abstract}
    omitted = {key for read in papers for key in read.omitted_keys}
    sources = []
    for source, _, is_abstracts_by_id in results:
        records = source.records
        left_out = dict(source.left_out)
        if is_abstracts_by_id:
            for reason, keys in (("joined to its paper", taken), ("of an item that is left out", omitted)):
                kept = tuple(record for record in records if record.key not in keys)
                if len(kept) < len(records):
                    left_out[f"abstract {reason}"] = len(records) - len(kept)
                records = kept
        else:
            records = tuple(
                r if r.abstract else replace(r, abstract=abstracts.get(r.key, "")) for r in records
            )
        sources.append(replace(source, records=records, left_out=left_out))
    return sources
