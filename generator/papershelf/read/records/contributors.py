"""A record's authors, editors and translators, from its cells."""

import re
from collections.abc import Sequence
from dataclasses import replace

from papershelf.model import Person
from papershelf.read.columns.cells import Cells
from papershelf.read.columns.table import is_numbered
from papershelf.read.records.conventions import Conventions
from papershelf.read.values.cleaning import text_of
from papershelf.read.values.names import lists
from papershelf.reader import quoted

_EQUAL = re.compile(r"equal|joint first|co-first", re.IGNORECASE)
_TWO_FULL_NAMES = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+, [A-Z][a-z]+(?: [A-Z][a-z]+)+")


def contributors(cells: Cells, role: str, conventions: Conventions) -> tuple[Person, ...]:
    """The people in one of the `ROLES`."""
    people = _listed(cells, role, conventions)
    if role != "authors" or "coauthors" not in cells.lists:
        return people
    # A form may ask for the co-authors apart, and some people then name themselves again.
    known = {person.name.casefold() for person in people}
    others = _listed(cells, "coauthors", conventions)
    return (*people, *(person for person in others if person.name.casefold() not in known))


def _listed(cells: Cells, role: str, conventions: Conventions) -> tuple[Person, ...]:
    if role == "editors" and "decision" in cells.targets and "title_derived" not in cells.targets:
        return ()  # In a table of submissions, the editor is the one who handled the paper.
    columns = cells.lists.get(role, ())
    for column, value in columns:
        if is_numbered(column):
            value = [value for column, value in columns if is_numbered(column)]
        if people := _people(value, cells, conventions):
            has_notes = role == "authors" and "author_notes" in cells.lists
            return _with_notes(people, cells) if has_notes else people
    if role == "authors" or cells.columns.get("type") != "itemType":
        return ()
    # Zotero's own JSON has one list of creators, each with a role.
    values = (value for _, value in cells.lists.get("authors", ()) if isinstance(value, list))
    creators = (item for listed in values for item in listed if isinstance(item, dict))
    own = [item | {"creatorType": ""} for item in creators if f"{item.get('creatorType')}s" == role]
    return lists.people_of(own)


def _people(value: object, cells: Cells, conventions: Conventions) -> tuple[Person, ...]:
    if cells.dialect in ("bib", "ris"):
        value = lists.with_nicknames(value)
    if not isinstance(value, str):
        return lists.people_of(value if isinstance(value, list) else [value])
    if cells.dialect != "bib":
        return lists.parse_people(value, commas_separate=value.count(",") > 1 or conventions.commas_separate)
    if len(value) >= 100 or not _TWO_FULL_NAMES.fullmatch(value):
        return lists.parse_people(value, commas_separate=lists.is_comma_list(value))
    # To BibTeX "Ann Lee, Bob Stone" is one person, as "Garcia Marquez, Gabriel Jose" is.
    if not conventions.lists_by_comma and not conventions.inverts and len(lists.parse_people(value)) > 1:
        advice = 'put "and" between two people, or braces around a family name of several words'
        cells.warn("comma in author", f"{quoted(value)} is read as one person; {advice}")
    return lists.parse_people(value, commas_separate=conventions.lists_by_comma and not conventions.inverts)


def _with_notes(people: Sequence[Person], cells: Cells) -> tuple[Person, ...]:
    """Hugo Blox lists a note for each author, such as "Equal contribution"."""
    notes = next((value for _, value in cells.lists.get("author_notes", ()) if isinstance(value, list)), [])
    starred = {at for at, note in enumerate(notes) if _EQUAL.search(text_of(note))}
    return tuple(replace(person, marks="*") if at in starred else person for at, person in enumerate(people))
