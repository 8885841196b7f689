"""The one normaliser: rows of any format become records."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from papershelf import limits
from papershelf.model import Person, Publication, Record
from papershelf.readers import columns as fields
from papershelf.readers import dates, names, standing
from papershelf.readers.cleaning import clean, one_line, text_of, texts_of, without_publisher_markup
from papershelf.readers.keywords import keywords_of
from papershelf.readers.links import KINDS, with_identifier_links
from papershelf.readers.publication import Cells, links_of, publication_of
from papershelf.readers.rows import Ledger, Row, quoted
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

    def __init__(self, rows: Sequence[Row], table: fields.FieldTable, ledger: Ledger) -> None:
        self._rows = rows
        self._table = table
        self._ledger = ledger
        self._plans: dict[tuple[str, ...], list[tuple[str, str]]] = {}
        self._seen: dict[str, None] = {}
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
            return tuple(replace(r, collection="") if r.collection in self._inferred else r for r in records)
        return tuple(records)

    def _plan(self, row: Row) -> list[tuple[str, str]]:
        shape = (row.dialect, *row.cells)
        if (plan := self._plans.get(shape)) is None:
            plan = self._plans[shape] = self._table.plan(row.cells, row.dialect)
            self._seen.update(dict.fromkeys(row.cells))
            self.columns_used.update(plan)
        return plan

    def _cells(self, row: Row) -> Cells:
        cells = Cells(row.line, {}, {}, {})
        _, facts, columns, lists = cells
        for column, field in self._plan(row):
            value = row.cells[column]
            if not value and value is not False:
                continue
            if not isinstance(value, str) or len(value) > limits.FIELD_CHARACTERS:
                self._check_length(row.line, column, field, value)
            if field in _LISTS:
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
            raise limits.exceeded(self._ledger.at(line), quoted(column), limit, "characters", advice)

    def _record(self, row: Row, include_rejected: bool) -> Record | None:
        cells = self._cells(row)
        facts = cells.facts
        refusal = _refusal(cells)
        if reason := _other_event(row, cells) or ("" if include_rejected else refusal):
            self._ledger.omit(reason)
            self.omitted_keys.add(facts.get("key", ""))
            return None
        title = one_line(without_publisher_markup(facts.get("title", "")))
        if title.endswith(DERIVED_MARK) or standing.is_yes(facts.get("title_derived", "")):
            title = ""
        abstract = without_publisher_markup(facts.get("abstract", ""))
        if not title and not abstract:
            text = "this record has no title and no abstract; add one, or map its column under `columns`"
            self._ledger.reject(row.line, text, "no title or abstract")
            return None
        links = links_of(cells, self._ledger)
        publication = publication_of(cells, links, lambda: self._date_order, self._ledger)
        if refusal:
            publication = replace(publication, decision=refusal.capitalize())
        collection = one_line(facts.get("collection", ""))
        if not collection and _is_at_conference(publication, cells.columns.get("venue", "")):
            collection = f"{publication.venue} {publication.year}"
            self._inferred[collection] += 1
        return Record(
            self._ledger.at(row.line),
            title,
            abstract,
            self._authors(cells.lists.get("authors", ()), row.dialect),
            publication,
            collection,
            keywords_of(cells),
            with_identifier_links(links, publication),
            one_line(facts.get("key", "")),
        )

    def _authors(self, columns: Sequence[tuple[str, object]], dialect: str) -> tuple[Person, ...]:
        for column, value in columns:
            if fields.is_numbered(column):
                value = [value for column, value in columns if fields.is_numbered(column)]
            if dialect in ("bib", "ris"):
                value = names.with_nicknames(value)
            if not isinstance(value, str):
                people = names.people_of(value if isinstance(value, list) else [value])
            elif dialect == "bib":
                people = names.parse_people(
                    value, commas_separate=value.count(",") > 1 and " and " not in value
                )
            else:
                people = names.parse_people(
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
    return standing.refusal(cells.facts, " ".join([venue, *cells.texts("venue_id")]))


def _other_event(row: Row, cells: Cells) -> str:
    """Only a conference site's programme mixes in other events. Elsewhere a "workshop" is a paper at one."""
    if "virtualsite_url" in row.cells or "eventtype" in row.cells:
        return standing.other_event(cells.facts.get("type", ""))
    return ""
