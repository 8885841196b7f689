"""The rows of a README's table as entries."""

import re
from collections import Counter
from collections.abc import Container, Sequence

from papershelf.read.formats.markdown.blocks import Block, Span, text_of, undecorated
from papershelf.read.formats.markdown.entry import Entry, read_details, read_entry
from papershelf.read.formats.markdown.links import link_kind
from papershelf.read.values.names import bylines
from papershelf.reader import SourceFile

_VENUE_COLUMN = re.compile(r"pub(?!lisher)|conf|venue|source|time|release|会议|年份|时间", re.IGNORECASE)
_NAME_COLUMN = re.compile(r"name|model|method|paper|dataset|work", re.IGNORECASE)
_SAMPLE_ROWS = 20


class Table:
    """One table, which knows its header and which of its columns has the titles."""

    def __init__(self, rows: Sequence[Block], file: SourceFile, common_words: Container[str]) -> None:
        self._file = file
        self._common_words = common_words
        has_header = not any(bylines.URL.match(span.url) for span in rows[0].spans)
        self._header = [undecorated(text_of(cell)) for cell in rows[0].cells] if has_header else []
        self.rows = rows[has_header:]
        self._column, self.names_titles = self._title_column()
        sample = self.rows[:_SAMPLE_ROWS]
        dated = Counter(
            at for row in sample for at, cell in enumerate(row.cells) if bylines.is_venue(text_of(cell))
        )
        self._dated = {at for at, count in dated.items() if 2 * count > len(sample)}
        """The columns that mostly hold a venue and a year, whatever they are called."""

    def is_heading(self, row: Block) -> bool:
        """Whether a row only divides the table: a few words in one cell, in bold or across all columns."""
        filled = [cell for cell in row.cells if text_of(cell)]
        if len(self._header) < 2 or len(filled) != 1 or any(span.url for span in row.spans):
            return False
        return len(row.cells) == 1 or all(span.bold or not span.text.strip() for span in filled[0])

    def entry(self, row: Block) -> Entry:
        entry = self._title(row, self._column)
        for at, cell in enumerate(row.cells):
            if at != self._column:
                self._add_cell(
                    entry,
                    self._header[at] if at < len(self._header) else "",
                    cell,
                    is_dated=at in self._dated,
                )
        return entry

    def _title(self, row: Block, column: int) -> Entry:
        return (
            read_entry(row.cells[column], self._common_words, is_cell=True)
            if column < len(row.cells)
            else Entry()
        )

    def _title_column(self) -> tuple[int, bool]:
        """The column of titles, and whether its header says so."""
        sample = self.rows[:_SAMPLE_ROWS]
        columns = range(min(max((len(row.cells) for row in sample), default=0), 30))
        entries = [[self._title(row, at) for row in sample] for at in columns]
        words = [
            sum(min(len(entry.title.split()), 8) for entry in column) / len(sample) for column in entries
        ]
        named = list(zip(columns, self._header, strict=False))
        for at, name in named:
            if re.search(r"title|标题|题目", name, re.I) or (
                re.search(r"paper|论文", name, re.I) and words[at] > 3
            ):
                return at, True
        linked = [
            at
            for at in columns
            if words[at] > 3 and any(entry.is_marked and entry.links for entry in entries[at])
        ]
        return [*linked, *(at for at, name in named if words[at] and _NAME_COLUMN.search(name)), 0][0], False

    def _add_cell(self, entry: Entry, name: str, cell: Sequence[Span], *, is_dated: bool) -> None:
        fields, text, kind = self._file.fields([name]), undecorated(text_of(cell)), link_kind(name)
        found = read_details(cell, self._common_words, kind)
        if fields & {"authors", "abstract"}:
            entry.cells["authors" if "authors" in fields else name] = text
        elif fields & {"venue", "year", "date"} or (_VENUE_COLUMN.match(name) and not kind):
            stated = {} if link_kind(text) else bylines.venue_and_year(text)
            entry.cells |= (
                found.cells | stated
                if "year" in fields or "year" not in entry.cells
                else stated | entry.cells
            )
            entry.links += found.links
        else:
            if name:
                # The column holds something else, and "CNN" or "Kiln Lab" only reads like a venue or a name.
                found.cells.pop("authors", None)
                found.cells = found.cells if "year" in found.cells and (kind or is_dated) else {}
            entry.add(Entry(links=found.links) if found.unread else found)
            if name and not kind and "title" not in fields:  # The curator may have declared it.
                entry.cells[name] = found.links[0].url if found.links else text
