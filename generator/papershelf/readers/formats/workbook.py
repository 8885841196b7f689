"""Which of a workbook's sheets hold its papers."""

import re
from collections.abc import Sequence

from papershelf.readers.columns import FieldTable
from papershelf.readers.formats import grid
from papershelf.readers.rows import Ledger, Row, quoted

Sheet = tuple[str, Sequence[grid.Line]]

_TELLING_FIELDS = frozenset({"title", "abstract", "authors"})
_PRIVATE = re.compile(
    r"(?:meta[ -]?)?review(?:s|ers?)?|comments?|bids?|conflicts?|assignments?", re.IGNORECASE
)
_REFUSED = re.compile(r"reject|withdr[ae]w", re.IGNORECASE)


def rows(sheets: Sequence[Sheet], table: FieldTable, ledger: Ledger) -> list[Row]:
    """The rows of every sheet that says as much about papers as the best one: a sheet of scores does not."""
    sheets = [sheet for sheet in sheets if sheet[1]]
    private = [len(sheets) > 1 and _PRIVATE.fullmatch(name.strip()) for name, _ in sheets]
    headers = [
        None if skip else grid.find_header(sheet[1], table)
        for sheet, skip in zip(sheets, private, strict=True)
    ]
    most = max((len(header.fields & _TELLING_FIELDS) for header in headers if header), default=0)
    if not most:
        raise grid.no_header(max((lines for _, lines in sheets), key=len, default=[]), ledger)
    found = []
    for (name, lines), header in zip(sheets, headers, strict=True):
        if header is None:
            ledger.note(None, f"skipped the sheet {quoted(name)}, which is no list of papers")
        elif len(header.fields & _TELLING_FIELDS) < most:
            problem = f"skipped the sheet {quoted(name)}, which lacks columns that another has"
            ledger.warn(None, f"{problem}; if it lists papers, give it the same header")
        else:
            verdict = {"status": name} if _REFUSED.search(name) else {}
            for row in grid.rows(lines, header, table, ledger):
                found.append(row._replace(cells={**verdict, **row.cells}))
    return found
