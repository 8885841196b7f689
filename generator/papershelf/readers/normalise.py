"""The one normaliser: rows of any format become records."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from papershelf import limits
from papershelf.fields import Value
from papershelf.model import Person, Publication, Record
from papershelf.reader import Row, SourceFile, quoted
from papershelf.readers import authors, dates, decisions
from papershelf.readers.cells import Cells
from papershelf.readers.cleaning import clean, is_yes, one_line, text_of, texts_of, without_publisher_markup
from papershelf.readers.columns import FieldTable, is_numbered
from papershelf.readers.field_values import BadValueError, Style, read_value, union
from papershelf.readers.keyword_lists import keywords_of
from papershelf.readers.paper_links import KINDS, links_of, with_identifier_links
from papershelf.readers.publication import publication_of
from papershelf.readers.venues import is_conference

DERIVED_MARK = " [derived headline]"

_LISTS = frozenset({"authors", "keywords", "subjects", "url", "doi", "venue_id", "attachment", *KINDS})
_JOURNAL_COLUMN = re.compile(r"journal|JF|JO|JT", re.IGNORECASE)
_LIST_LITERAL = re.compile(r"\[\s*['\"{].*['\"}]\s*\]", re.DOTALL)
_QUOTED = r"""\s*(?:'((?:[^'\\]|\\.)*+)'|"((?:[^"\\]|\\.)*+)")"""
_LITERAL_ITEM = re.compile(rf"(?:^\[|,){_QUOTED}")
_LITERAL_NAME = re.compile(rf"['\"](?:full_?|display_)?name['\"]:{_QUOTED}")
_UNICODE_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\(['\"\\])")
_FEW_COLLECTIONS = 8
_SMALLEST_MEAN_COLLECTION = 4


class Normaliser:
    """Turns one file's rows into records, and keeps account of the columns."""

    def __init__(self, rows: Sequence[Row], table: FieldTable, file: SourceFile) -> None:
        self._rows = rows
        self._table = table
        self._file = file
        self._plans: dict[tuple[str, ...], list[tuple[str, str]]] = {}
        self._seen: dict[str, None] = {}
        self._styles: dict[str, Style] = {}
        self._inferred: Counter[str] = Counter()
        self.columns_used: dict[str, str] = {}
        self.omitted_keys: set[str] = set()

    @property
    def columns_ignored(self) -> tuple[str, ...]:
        unused = (column for column in self._seen if column not in self.columns_used)
        return tuple(name for name in unused if "." not in name or name.partition(".")[0] not in self._seen)

    def records(self, *, include_rejected: bool) -> tuple[Record, ...]:
        records = [record for row in self._rows if (record := self._record(row, include_rejected))]
        count = len(self._inferred)
        if count > _FEW_COLLECTIONS and self._inferred.total() < count * _SMALLEST_MEAN_COLLECTION:
            # A personal bibliography, with a paper or two from each of many conferences.
            return tuple(_without_collection(r) if r.collection in self._inferred else r for r in records)
        return tuple(records)

    def _plan(self, row: Row) -> list[tuple[str, str]]:
        shape = (row.dialect, *row.cells)
        if (plan := self._plans.get(shape)) is None:
            plan = self._plans[shape] = self._table.plan(row.cells, row.dialect)
            self._seen.update(dict.fromkeys(row.cells))
            self.columns_used |= {column: target.removeprefix("fields.") for column, target in plan}
        return plan

    def _cells(self, row: Row) -> Cells:
        cells = Cells(row.line, {}, {}, {})
        _, facts, columns, lists = cells
        for column, field in self._plan(row):
            value = row.cells[column]
            if value in ("", None):
                continue
            if not isinstance(value, str) or len(value) > limits.FIELD_CHARACTERS:
                self._check_length(row.line, column, field, value)
            if field in _LISTS or field in self._table.by_type:
                lists.setdefault(field, []).append((column, _as_list(value)))
            elif field not in facts:
                text = clean(value) if isinstance(value, str) else _nested_text(field, value)
                if text:
                    facts[field], columns[field] = text, column
        return cells

    def _check_length(self, line: int, column: str, field: str, value: object) -> None:
        limit = limits.AUTHOR_LIST_CHARACTERS if field == "authors" else limits.FIELD_CHARACTERS
        if _length(value, field) > limit:
            advice = "shorten it, or look for a missing quote or line break"
            raise limits.exceeded(self._file.at(line), quoted(column), limit, "characters", advice)

    def _record(self, row: Row, include_rejected: bool) -> Record | None:
        cells = self._cells(row)
        facts = cells.facts
        refusal = _refusal(cells)
        if reason := _other_event(row, cells) or ("" if include_rejected else refusal):
            self._file.omit(reason)
            self.omitted_keys.add(facts.get("key", ""))
            return None
        title = one_line(without_publisher_markup(facts.get("title", "")))
        if title.endswith(DERIVED_MARK) or is_yes(facts.get("title_derived", "")):
            title = ""
        abstract = without_publisher_markup(facts.get("abstract", ""))
        links = links_of(cells, self._file)
        publication = publication_of(cells, links, lambda: self._date_order, self._file)
        if refusal:
            publication = publication._replace(decision=refusal.capitalize())
        key, values = one_line(facts.get("key", "")), self._values(cells)
        # A table that only adds fields to papers has no text, but must say which paper it means.
        names_paper = key or links or publication.doi or publication.arxiv or publication.openreview
        if not (title or abstract or (names_paper and self._only_adds(row))):
            text = "this record has no title and no abstract; add one, or map its column under `columns`"
            self._file.reject(row.line, text, "no title or abstract")
            return None
        return Record(
            self._file.at(row.line),
            title,
            abstract,
            self._authors(cells.lists.get("authors", ()), row.dialect),
            self._core_values(row, cells, publication) | values,
            keywords_of(cells),
            with_identifier_links(links, publication),
            key,
        )

    def _only_adds(self, row: Row) -> bool:
        targets = {target for _, target in self._plan(row)}
        return targets.isdisjoint(("title", "abstract")) and not targets.isdisjoint(self._table.by_type)

    def _core_values(self, row: Row, cells: Cells, publication: Publication) -> dict[str, Value]:
        collection = one_line(cells.facts.get("collection", ""))
        if not collection and _is_at_conference(publication, cells.columns.get("venue", "")):
            collection = f"{publication.venue} {publication.year}"
            self._inferred[collection] += 1
        values = {**publication._asdict(), "collection": collection}
        for name in self._table.taken_over(self._plan(row)):
            values.pop(name, None)
        return {name: value for name, value in values.items() if value}

    def _values(self, cells: Cells) -> dict[str, Value]:
        """The fields that are read by their type. A list takes every column, the others the first."""
        values: dict[str, Value] = {}
        for target, columns in cells.lists.items():
            if not (field := self._table.by_type.get(target)):
                continue
            if target not in self._styles:
                self._styles[target] = Style.of(self._column(target))
            for column, cell in columns:
                try:
                    value = read_value(field, cell, self._styles[target])
                except BadValueError as fault:
                    text = f"{quoted(column)} is not published where it holds {quoted(text_of(cell))}"
                    self._file.warn_once(f"bad {target}", cells.line, f"{text}, which {fault}")
                    continue
                if isinstance(value, tuple) and isinstance(known := values.get(field.name), tuple):
                    values[field.name] = union(known, value)
                elif value is not None:
                    values.setdefault(field.name, value)
        return values

    def _authors(self, columns: Sequence[tuple[str, object]], dialect: str) -> tuple[Person, ...]:
        for column, value in columns:
            if is_numbered(column):
                value = [value for column, value in columns if is_numbered(column)]
            if dialect in ("bib", "ris"):
                value = authors.with_nicknames(value)
            if not isinstance(value, str):
                people = authors.people_of(value if isinstance(value, list) else [value])
            elif dialect == "bib":
                people = authors.parse_people(
                    value, commas_separate=value.count(",") > 1 and " and " not in value
                )
            else:
                people = authors.parse_people(
                    value, commas_separate=value.count(",") > 1 or self._commas_separate
                )
            if people:
                return people
        return ()

    def _column(self, wanted: str) -> Iterator[str]:
        for row in self._rows:
            for column, field in self._plan(row):
                if field == wanted and isinstance(value := row.cells[column], str):
                    yield value.strip()

    @cached_property
    def _commas_separate(self) -> bool:
        """False if the file writes "Last, First; Last, First" anywhere."""
        lists = (value.split(";") for value in self._column("authors") if ";" in value and "(" not in value)
        return not any(all(name.count(",") == 1 for name in listed) for listed in lists)

    @cached_property
    def _date_order(self) -> dates.Order | None:
        return dates.order_of([*self._column("date"), *self._column("year")])


def _without_collection(record: Record) -> Record:
    return replace(
        record, fields={name: value for name, value in record.fields.items() if name != "collection"}
    )


def _length(value: object, field: str) -> int:
    if isinstance(value, str):
        return len(value)
    if isinstance(value, dict):
        # Of an author, only the name counts: OpenAlex adds kilobytes about institutions.
        return _length(
            [part for part in value.values() if field != "authors" or isinstance(part, str)], field
        )
    if not isinstance(value, list):
        return 0
    return sum([len(item) if isinstance(item, str) else _length(item, field) for item in value])


def _nested_text(field: str, value: object) -> str:
    if field == "abstract" and isinstance(value, list):
        return "\n\n".join(texts_of(value))
    return text_of(dates.date_text(value) if field in ("date", "year") else value)


def _as_list(value: object) -> object:
    """A list that pandas wrote into a cell as `['a', 'b']` is a list again."""
    if not isinstance(value, str) or not value.startswith("[") or not _LIST_LITERAL.fullmatch(value):
        return value
    item = _LITERAL_NAME if value.startswith("[{") else _LITERAL_ITEM
    return [
        _UNICODE_ESCAPE.sub(lambda escape: escape[2] or chr(int(escape[1], 16)), single or double)
        for single, double in item.findall(value)
    ]


def _is_at_conference(publication: Publication, venue_column: str) -> bool:
    if not publication.year or publication.type not in ("", "paper-conference"):
        return False
    return is_conference(publication.venue[:20]) and not _JOURNAL_COLUMN.match(venue_column)


def _refusal(cells: Cells) -> str:
    # "Submitted to ..." is OpenReview's word for rejected. In a BibTeX `journal` it is an author's own news.
    venue = cells.facts["venue"] if cells.columns.get("venue", "").strip().lower() == "venue" else ""
    return decisions.refusal(cells.facts, " ".join([venue, *cells.texts("venue_id")]))


def _other_event(row: Row, cells: Cells) -> str:
    """Only a conference site's programme mixes in other events. Elsewhere a "workshop" is a paper at one."""
    if "virtualsite_url" in row.cells or "eventtype" in row.cells:
        return decisions.other_event(cells.facts.get("type", ""))
    return ""
