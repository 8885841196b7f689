"""Takes from a typed title what stands on its line but is no part of it: authors, a venue, "[Oral]"."""

import re
from collections.abc import Container

from papershelf.read.formats.typed.clutter import without_numbers
from papershelf.read.formats.typed.references import reference_cells
from papershelf.read.values.names import bylines
from papershelf.reader import Row, SourceFile, quoted

_DECISION = r"[\[(](oral|spotlight|poster)[\])]"
_WITH_DECISION = re.compile(rf"^{_DECISION} | {_DECISION}$", re.IGNORECASE)
_SAMPLE = 40
_THREE_NAMES = re.compile(r"(?:[A-Z]\w*\.? [A-Z][\w-]+(?:,| ·) ){2}(?:and )?[A-Z]\w*\.? [A-Z][\w-]+")


def with_bare_titles(rows: list[Row], common_words: Container[str], file: SourceFile) -> list[Row]:
    """The rows, with numbers, decisions and authors moved out of their titles."""
    rows = without_numbers(list(map(_with_decision, rows)), file)
    rows = _with_authors_beside(_with_bracketed_authors(rows, common_words, file), common_words, file)
    for row in rows:
        names = _THREE_NAMES.search(_title(row))
        if names and bylines.count_names(names[0], common_words) and "authors" not in file.fields(row.cells):
            problem = f"{quoted(names[0])} looks like authors, but is read as a part of the title"
            file.warn_once("names in title", row.line, f'{problem}; put them on a line after "Authors:"')
    return rows


def _title(row: Row) -> str:
    return str(row.cells.get("title", ""))


def _with_decision(row: Row) -> Row:
    if not (found := _WITH_DECISION.search(_title(row))):
        return row
    title = _title(row).replace(found[0], "")
    return row._replace(cells={"presentation type": found[1] or found[2], **row.cells, "title": title})


def _with_bracketed_authors(rows: list[Row], common_words: Container[str], file: SourceFile) -> list[Row]:
    """Names in brackets after a title. One that is in doubt counts only where most titles have some."""
    split = [bylines.bracketed_names(_title(row), common_words) for row in rows]
    is_usual = 2 * sum(bool(names) for _, names in split) > max(len(rows), 2)
    result = []
    for row, (title, names) in zip(rows, split, strict=True):
        is_in_doubt = names and not bylines.are_surely_names(names, common_words)
        is_remark = is_in_doubt and "authors" in file.fields(row.cells)
        if is_in_doubt and not is_remark and not is_usual:
            advice = "if it is the author, put it on a line of its own"
            file.note(row.line, f"{quoted(names)} is read as a part of the title; {advice}")
        elif names and not is_remark:
            row = row._replace(cells={"authors": names, **row.cells, "title": title})
        result.append(row)
    return result


def _with_authors_beside(rows: list[Row], common_words: Container[str], file: SourceFile) -> list[Row]:
    """For "Kilns — Ann Lee", "Kilns by Ann Lee" and "Ann Lee: Kilns", where most titles are written so."""
    bare = [row for row in rows if _title(row) and "authors" not in file.fields(row.cells)]
    sample = [reference_cells(_title(row), common_words).get("authors", "") for row in bare[:_SAMPLE]]
    is_sure = any(bylines.are_surely_names(names, common_words) for names in sample)
    if not is_sure or 2 * sum(map(bool, sample)) <= len(sample):
        return rows
    found = {row.line: reference_cells(_title(row), common_words) for row in bare}
    return [row._replace(cells={**row.cells, **found.get(row.line, {})}) for row in rows]
