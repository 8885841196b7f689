"""Excel workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time

from papershelf.read.formats.tables import spreadsheets
from papershelf.read.formats.tables.hidden_rows import hidden_rows
from papershelf.reader import Reader, Row, SourceFile, quoted
from papershelf.support import limits
from papershelf.support.diagnostics import InputError

_ESCAPED_CONTROL = re.compile(r"_x00([01][0-9A-Fa-f])_")
_PERCENT = re.compile(r"0(?:\.([0#]+))?%")
_SMALL_ENOUGH = 20_000_000


def _is_workbook(file: SourceFile) -> bool:
    return file.data.startswith(b"PK\x03\x04") and b"xl/" in file.data


def read(file: SourceFile) -> list[Row]:
    if not _is_workbook(file):
        raise file.error(None, "is named as a workbook but is none; save it again as .xlsx or CSV")
    try:
        _check_expansion(file.data, file)
        with warnings.catch_warnings(action="ignore"):
            sheets = list(_sheets(file.data, file))
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            hidden = {title: hidden_rows(archive, title, dict(lines)) for title, lines in sheets}
    except InputError:
        raise
    except Exception as error:  # openpyxl lets every kind of error out of a damaged file.
        problem = f"cannot be read as a workbook ({type(error).__name__})"
        raise file.error(None, f"{problem}; open it and save it again as .xlsx or CSV") from None
    return spreadsheets.workbook_rows(sheets, file, hidden)


def _check_expansion(data: bytes, file: SourceFile) -> None:
    """zipfile never unpacks more than a member says it holds, so what they say can be trusted."""
    where, what, advice = file.at(), "the unpacked workbook", "save the sheet of papers as CSV"
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
        limits.check(size, limits.XLSX_EXPANDED_BYTES, "bytes", where, what, advice)
        if size > max(_SMALL_ENOUGH, len(data) * limits.XLSX_EXPANSION_RATIO):
            raise limits.exceeded(where, what, limits.XLSX_EXPANSION_RATIO, "times the file's size", advice)
        for member in archive.infolist():
            with archive.open(member) as part:
                entities = part.read(4096).count(b"<!ENTITY")
                limits.check(entities, limits.XML_ENTITIES, "entity declarations", where, "its XML", advice)


def _sheets(data: bytes, file: SourceFile) -> Iterator[spreadsheets.Sheet]:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    count = characters = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            file.note(None, f"skipped the hidden sheet {quoted(sheet.title)}")
            continue
        # Many programs state a sheet's size wrongly.
        sheet.reset_dimensions()
        lines: list[spreadsheets.Line] = []
        for number, cells in enumerate(sheet.iter_rows(), 1):
            count += len(cells)
            if any(cell.value for cell in cells):
                lines.append((number, [_text(cell.value, cell.number_format or "") for cell in cells]))
                # Cells share their strings, so a small file can stand for a great deal of text.
                characters += sum(map(len, lines[-1][1]))
            for amount, limit, unit in (
                (number, limits.XLSX_ROWS, "rows"),
                (count, limits.XLSX_CELLS, "cells"),
                (characters, limits.XLSX_EXPANDED_BYTES, "characters"),
            ):
                limits.check(amount, limit, unit, file.at(), "the workbook", "delete what is not needed")
        yield sheet.title, lines


def _text(value: object, number_format: str) -> str:
    """A cell as the sheet shows it, but with every date in one order."""
    if isinstance(value, str):
        return _ESCAPED_CONTROL.sub(lambda found: chr(int(found[1], 16)), value) if "_x00" in value else value
    if isinstance(value, datetime) and value.time() == time() and "h" not in number_format.lower():
        return value.date().isoformat()
    if isinstance(value, int | float) and (percent := _PERCENT.search(number_format)):
        return f"{value * 100:.{len(percent[1] or '')}f}%"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


XLSX = Reader("xlsx", (".xlsx", ".xlsm", ".xls"), read, _is_workbook)
