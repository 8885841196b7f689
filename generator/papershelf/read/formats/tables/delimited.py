"""CSV and TSV, with any separator."""

import csv
from collections.abc import Iterator, Sequence

from papershelf.read.formats.tables import spreadsheets
from papershelf.reader import Reader, Row, SourceFile
from papershelf.support import limits

_DELIMITERS = ",\t;|"
_NO_DELIMITER = "\x1f"
_LONGEST_HEADER = 20_000
_MOST_LINES_IN_A_CELL = 20


def _delimiter(file: SourceFile, *, sure: bool) -> str:
    """The separator under which a header shows. Unless `sure` that this is a table, it needs two fields."""
    text = file.head
    lines = [
        line[:_LONGEST_HEADER] for line in text.split("\n", 4 * spreadsheets.HEADER_WITHIN)[:-1] or [text]
    ]
    lines = [line for line in lines if line.strip(_DELIMITERS + ' "')][: spreadsheets.HEADER_WITHIN]
    best, most = "", 0 if sure else 1
    for delimiter in _DELIMITERS:
        cells = [(0, _loose_cells(line, delimiter)) for line in lines]
        header = spreadsheets.find_header(cells, file)
        if header and len(header.fields) > most and (sure or not _is_prose(cells[header.at][1])):
            best, most = delimiter, len(header.fields)
    return best


def _is_prose(cells: Sequence[str]) -> bool:
    """Whether a line only happens to list "title, abstract, authors"."""
    return len(cells[0].split()) > 2 or len(cells[-1].split()) > 6 or cells[-1].endswith(".")


def _sniff(file: SourceFile) -> str:
    return _delimiter(file, sure=file.suffix in (*CSV.suffixes, *TSV.suffixes, ".xls", ".xlsx"))


def read(file: SourceFile) -> Iterator[Row]:
    text = file.text
    delimiter = _delimiter(file, sure=True) or max(_DELIMITERS, key=text[:_LONGEST_HEADER].count)
    if (
        file.fields([first := file.head.partition("\n")[0]]) & {"title", "abstract"}
        and delimiter not in first
    ):
        delimiter = _NO_DELIMITER  # In a table of one column, a comma is only a comma.
    lines = [line for line in _lines(text, delimiter, file) if any(line[1])]
    header = spreadsheets.find_header(lines, file)
    if header is None:
        raise spreadsheets.no_header(lines, file)
    return spreadsheets.rows([*lines[: header.at], *_rejoined(lines[header.at :], file)], header, file)


def _rejoined(lines: Sequence[spreadsheets.Line], file: SourceFile) -> Sequence[spreadsheets.Line]:
    """The header and its rows, where short lines that add up to one row are a cell with a line break in it.

    Read apart, the second half would put its cells, private ones too, under the wrong columns.
    """
    width = len(lines[0][1])
    result: list[spreadsheets.Line] = []
    broken, at = [], 0
    while at < len(lines):
        number, cells = lines[at]
        end = at + 1
        while len(cells) < width and end < min(len(lines), at + _MOST_LINES_IN_A_CELL):
            first, *rest = lines[end][1]
            cells, end = [*cells[:-1], f"{cells[-1]}\n{first}", *rest], end + 1
        is_broken = end > at + 1 and len(cells) == width and len(lines[end - 1][1]) < width
        result.append((number, cells) if is_broken else lines[at])
        broken += [number] * is_broken
        at = end if is_broken else at + 1
    # Some programs leave out the empty cells at the end of a row, and then short rows may add up by chance.
    if any(len(cells) < width for _, cells in result[:-1]):
        return lines
    for number in broken:
        problem = "this row goes on in the next line, which is read as a part of it"
        file.warn_once("broken row", number, f"{problem}; put double quotes around a cell with a line break")
    return result


def _loose_cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip().strip("\"'\ufeff") for cell in line.split(delimiter)]


def _lines(text: str, delimiter: str, file: SourceFile) -> Iterator[spreadsheets.Line]:
    """Each row. One whose quotes do not pair up must not swallow the rows after it, so it is read alone."""
    # The setting is global. Fields that we publish have their own, lower limit.
    csv.field_size_limit(limits.FILE_BYTES)
    lines = [f"{line}\n" for line in text.split("\n")]
    start = width = 0
    patience = 3 * len(lines) + 1000
    while start < len(lines):
        first = start
        remaining = (lines[at] for at in range(first, len(lines)))
        reader = csv.reader(remaining, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                width = max(width, len(cells)) if start < spreadsheets.HEADER_WITHIN else width
                yield start + 1, cells
                start = first + reader.line_num
        except csv.Error:
            patience -= first + reader.line_num - start
            problem = "a double quote in this row has no partner"
            advice = 'close it, and write a quote inside a cell as ""'
            if patience < 0:
                raise file.error(start + 1, f"{problem}; {advice}") from None
            if mended := _mended(lines[start].rstrip("\n"), delimiter, width):
                yield start + 1, mended
            else:
                file.reject(start + 1, f"{problem}; {advice}")
            start += 1


def _mended(line: str, delimiter: str, width: int) -> list[str] | None:
    """The cells of a line with stray quotes, if some reading of it gives as many as the table has."""
    bare = line.split(delimiter)
    if len(bare) == width or not width:
        return [_unquoted(cell) for cell in bare]
    cells: list[list[str]] = []
    is_open = False
    for piece in bare:
        edge = piece.strip()
        if is_open:
            cells[-1].append(piece)
            is_open = not edge.endswith('"')
        else:
            cells.append([piece])
            is_open = edge.startswith('"') and not edge[1:].endswith('"')
    return (
        [_unquoted(delimiter.join(cell)) for cell in cells] if len(cells) == width and not is_open else None
    )


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        return cell[1:-1].replace('""', '"').replace('\\"', '"')
    return cell


TSV = Reader("TSV", (".tsv", ".tab"), read, lambda file: _sniff(file) == "\t")
CSV = Reader("CSV", (".csv",), read, lambda file: bool(_sniff(file)))
