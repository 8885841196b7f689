"""A record's authors, editors and translators, from its cells."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from papershelf.model import Person
from papershelf.reader import SourceFile, quoted
from papershelf.readers import authors
from papershelf.readers.cells import Cells, Sheet
from papershelf.readers.cleaning import text_of
from papershelf.readers.columns import is_numbered

_EQUAL = re.compile(r"equal|joint first|co-first", re.IGNORECASE)
_TWO_FULL_NAMES = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+, [A-Z][a-z]+(?: [A-Z][a-z]+)+")


class Contributors:
    """Reads the lists of one file, whose other rows can show what a comma between two names means."""

    def __init__(self, sheet: Sheet, file: SourceFile) -> None:
        self._sheet = sheet
        self._file = file

    def of(self, cells: Cells, role: str) -> tuple[Person, ...]:
        is_submission = "decision" in cells.targets and "title_derived" not in cells.targets
        if role == "editors" and is_submission:
            return ()  # In a table of submissions, the editor is the one who handled the paper.
        columns = cells.lists.get(role, ())
        for column, value in columns:
            if is_numbered(column):
                value = [value for column, value in columns if is_numbered(column)]
            if people := self._people(value, cells):
                return (
                    _with_notes(people, cells)
                    if role == "authors" and "author_notes" in cells.lists
                    else people
                )
        if role == "authors" or cells.columns.get("type") != "itemType":
            return ()
        # Zotero's own JSON has one list of creators, each with a role.
        listed = (
            item for _, value in cells.lists.get("authors", ()) if isinstance(value, list) for item in value
        )
        own = [item for item in listed if isinstance(item, dict) and f"{item.get('creatorType')}s" == role]
        return authors.people_of([item | {"creatorType": ""} for item in own]) if own else ()

    def _people(self, value: object, cells: Cells) -> tuple[Person, ...]:
        if cells.dialect in ("bib", "ris"):
            value = authors.with_nicknames(value)
        if not isinstance(value, str):
            return authors.people_of(value if isinstance(value, list) else [value])
        if cells.dialect != "bib":
            return authors.parse_people(value, commas_separate=value.count(",") > 1 or self._commas_separate)
        if len(value) < 100 and _TWO_FULL_NAMES.fullmatch(value):
            return self._one_or_two(value, cells.line)
        return authors.parse_people(value, commas_separate=_is_comma_list(value))

    def _one_or_two(self, names: str, line: int) -> tuple[Person, ...]:
        """To BibTeX "Ann Lee, Bob Stone" is one person, as "Garcia Marquez, Gabriel Jose" is."""
        lists_by_comma, inverts = self._bibtex_habits
        if not lists_by_comma and not inverts and len(authors.parse_people(names)) > 1:
            advice = 'put "and" between two people, or braces around a family name of several words'
            self._file.warn_once("comma in author", line, f"{quoted(names)} is read as one person; {advice}")
        return authors.parse_people(names, commas_separate=lists_by_comma and not inverts)

    @cached_property
    def _bibtex_habits(self) -> tuple[bool, bool]:
        """Whether the file has lists that commas separate, and whether it has "Family, Given"."""
        lists = list(self._sheet.column("authors"))
        inverted = (re.match(r"[^\s,]+, [^,]+(?: and |$)", names) for names in lists)
        return any(map(_is_comma_list, lists)), any(inverted)

    @cached_property
    def _commas_separate(self) -> bool:
        """False if the file writes "Last, First; Last, First" anywhere."""
        texts = self._sheet.column("authors")
        lists = (value.split(";") for value in texts if ";" in value and "(" not in value)
        return not any(all(name.count(",") == 1 for name in listed) for listed in lists)


def _is_comma_list(names: str) -> bool:
    """Whether a BibTeX list is written as prose: "Ann Lee, Bo Chen, Al Ray" with or without a last "and"."""
    first, _, rest = names.partition(" and ")
    if not rest:
        return names.count(",") > 1 or authors.STARTS_IN_ORDER.match(names) is not None
    pieces = first.rstrip(", ").split(",")
    if re.fullmatch(r"(?:[^,.]+, (?:[A-Z]\.[ -]?)+(?:, |,?$)){2,}", first):
        return True  # "Lee, A., Stone, B. and Fenn, C."
    is_long = len(pieces) > 2 or first.endswith(",")
    return is_long and "," not in rest and all(len(piece.split()) > 1 for piece in pieces)


def _with_notes(people: Sequence[Person], cells: Cells) -> tuple[Person, ...]:
    """Hugo Blox lists a note for each author, such as "Equal contribution"."""
    notes = next((value for _, value in cells.lists.get("author_notes", ()) if isinstance(value, list)), [])
    starred = {at for at, note in enumerate(notes) if _EQUAL.search(text_of(note))}
    return tuple(replace(person, marks="*") if at in starred else person for at, person in enumerate(people))
