"""What CSV files and workbooks share: finding the header, and passing over what is not data."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import islice
from typing import NamedTuple

from papershelf.read.columns.table import TAG_DIALECTS
from papershelf.read.columns.targets import decide_on_paper, describe_paper
from papershelf.read.formats.tables.packed_cells import unpacked
from papershelf.read.formats.tables.split_names import name_pairs, with_whole_names
from papershelf.read.values.verdicts import is_only_verdict, verdict
from papershelf.reader import Row, SourceFile, quoted
from papershelf.support import limits
from papershelf.support.diagnostics import InputError

Line = tuple[int, Sequence[str]]
"""A line's number and its cells."""
Sheet = tuple[str, Sequence[Line]]
"""A sheet's name and its lines."""

HEADER_WITHIN = 50
SHEET_STATUS = "Sheet status"
_TELLING_FIELDS = frozenset({"title", "abstract", "authors"})
_PRIVATE = re.compile(
    r"(?:meta[ -]?)?review(?:s|ers?)?|comments?|bids?|conflicts?|assignments?", re.IGNORECASE
)
_QUALTRICS_IDS = '{"ImportId":'
_NO_NUMBER = re.compile(r"[^\d\s.,]")
_RULE_OR_COMMENT = re.compile(r"[-=_ ]+|# .*")
_FOOTER = re.compile(
    r"(?:grand )?totals?(?:[: ]+\d+(?: \w+)?|:)?|sum"
    r"|\(?\d+ (?:rows?|records?|papers?|results?)\b[ \w]{0,12}\)?"
    r"|(?:exported|generated|downloaded|printed)(?: (?:on|at|by|from)\b|:| \d).*"
    r"|(?:©|source:).*|end of (?:report|file|data|list)|page \d+ of \d+",
    re.IGNORECASE,
)


class Header(NamedTuple):
    """The line that names the columns, and the targets that they have."""

    at: int
    """Its place among the lines."""
    dialect: str
    fields: set[str]


def find_header(lines: Sequence[Line], file: SourceFile) -> Header | None:
    """Of the early lines whose cells would describe a paper, the one that names the most fields."""
    candidates = [
        Header(at, dialect, fields)
        for at, (_, cells) in enumerate(lines[:HEADER_WITHIN])
        for dialect in ("", *TAG_DIALECTS)
        if describe_paper(fields := file.fields(cells, dialect)) or decide_on_paper(fields)
    ]
    return max(candidates, key=lambda header: len(header.fields), default=None)


def no_header(lines: Sequence[Line], file: SourceFile) -> InputError:
    """The error for a table in which no header was found."""
    number, cells = max(lines[:HEADER_WITHIN], key=lambda line: _filled(line[1]), default=(None, ()))
    found = ", ".join(quoted(cell) for cell in [cell for cell in cells if cell.strip()][:12]) or "nothing"
    advice = "add a header row, or map a column in the config, as in `columns: {My column: title}`"
    return file.error(number, f"no column is named as a title or an abstract (found {found}); {advice}")


def rows(lines: Sequence[Line], header: Header, file: SourceFile) -> Iterator[Row]:
    """The data rows under the header, without remarks, totals and repeated headers."""
    number, cells = lines[header.at]
    names = [cell.strip() for cell in cells]
    columns = _distinct(names)
    named = [(at, column) for at, column in enumerate(columns) if column]
    advice = "delete those that are not needed"
    limits.check(len(named), limits.TABLE_COLUMNS, "columns", file.at(number), "the header", advice)
    for name in dict.fromkeys(name for name, column in zip(names, columns, strict=True) if name != column):
        if name and file.fields([name], header.dialect):
            file.warn(number, f"two columns are named {quoted(name)}, and the first is read; rename one")
    pairs = name_pairs([column for _, column in named], file)
    for number, cells in lines[header.at + 1 :]:
        stripped = [cell.strip() for cell in cells]
        first = next(filter(None, stripped), "")
        if not first or stripped == names or first.startswith(_QUALTRICS_IDS):
            continue
        if _is_remark(cells, len(names), near_end=number >= lines[-min(len(lines), 3)][0]):
            file.note(number, f"skipped {quoted(' '.join(cells).strip())}, which is a remark and no paper")
        elif _filled(cells[len(names) :]):
            # The cells have shifted, and a private one could land in a published column.
            problem = f"this row has {len(cells)} cells and the header has {len(names)}"
            file.reject(number, f"{problem}; put double quotes around a cell that holds the separator")
        else:
            values = {column: _unguarded(cells[at]) if at < len(cells) else "" for at, column in named}
            yield Row(number, with_whole_names(unpacked(values), pairs), header.dialect)


def _distinct(names: Iterable[str]) -> list[str]:
    seen: set[str] = set()
    columns = []
    for at, name in enumerate(names, 1):
        columns.append(f"{name} (column {at})" if name and name in seen else name)
        seen.add(name)
    return columns


def _filled(cells: Iterable[str]) -> int:
    return sum(1 for cell in cells if cell and not cell.isspace())


def _is_remark(cells: Sequence[str], width: int, *, near_end: bool) -> bool:
    words = list(islice((cell.strip() for cell in cells if _NO_NUMBER.search(cell)), 2))
    if width == 1 or len(words) != 1 or len(words[0]) > 200:
        return False
    is_alone = _filled(cells) == 1 or len(words[0].split()) <= 2
    return bool(
        _RULE_OR_COMMENT.fullmatch(words[0]) or (near_end and is_alone and _FOOTER.fullmatch(words[0]))
    )


def _unguarded(cell: str) -> str:
    """A cell without what an export adds to keep a spreadsheet from reading it as a formula or a number."""
    if cell.startswith(("'=", "'+", "'-", "'@")):
        return cell[1:]
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def workbook_rows(
    sheets: Sequence[Sheet], file: SourceFile, hidden: Mapping[str, Set[int]] | None = None
) -> list[Row]:
    """The rows of the sheets that list papers or decide on them. `hidden` has each sheet's hidden rows."""
    sheets = [sheet for sheet in sheets if sheet[1]]
    private = [len(sheets) > 1 and _PRIVATE.fullmatch(name.strip()) for name, _ in sheets]
    headers = [
        None if skip else find_header(sheet[1], file) for sheet, skip in zip(sheets, private, strict=True)
    ]
    most = max((len(header.fields & _TELLING_FIELDS) for header in headers if header), default=0)
    if not any(headers):
        raise no_header(max((lines for _, lines in sheets), key=len, default=[]), file)
    found = []
    for (name, lines), header in zip(sheets, headers, strict=True):
        if header is None:
            file.note(None, f"skipped the sheet {quoted(name)}, which is no list of papers")
        elif len(header.fields & _TELLING_FIELDS) < most and not (
            decide_on_paper(header.fields) or _is_verdict(name)
        ):
            problem = f"skipped the sheet {quoted(name)}, which lacks columns that another has"
            file.warn(None, f"{problem}; if it lists papers, give it the same header")
        else:
            for row in rows(lines, header, file):
                cells = dict(row.cells)
                if _is_verdict(name):
                    cells[SHEET_STATUS] = name
                if hidden and row.line in hidden[name]:
                    cells["Hidden row"] = "yes"
                found.append(row._replace(cells=cells))
    return found


def _is_verdict(name: str) -> bool:
    """Whether a sheet's name says that its papers are not, or not yet, accepted."""
    said = verdict(name)
    return said in ("rejected", "withdrawn") or (said in ("excluded", "undecided") and is_only_verdict(name))
