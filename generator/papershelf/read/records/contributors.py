"""A record's authors, editors and translators, from its cells."""

import re
from collections.abc import Sequence
from dataclasses import replace

from papershelf.model import Person
from papershelf.read.columns.cells import Cells
from papershelf.read.columns.table import is_numbered
from papershelf.read.records.conventions import Conventions
from papershelf.read.values.cleaning import plain, text_of
from papershelf.read.values.names import lists
from papershelf.reader import quoted

_AFTER_AUTHORS = re.compile(r'\((?:19|20)\d\d\b|(?<=[.,] )(?:19|20)\d\d\. |(?<= )["“]')
_LONGEST_CITATION = 5000
_EQUAL = re.compile(r"equal|joint first|co-first", re.IGNORECASE)
_TWO_FULL_NAMES = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+, [A-Z][a-z]+(?: [A-Z][a-z]+)+")


def contributors(cells: Cells, role: str, conventions: Conventions) -> tuple[Person, ...]:
    """The people in one of the `ROLES`."""
    people = _listed(cells, role, conventions)
    if role == "authors" and not people and "citation" in cells.facts:
        people = _in_citation(cells)
    if role != "authors" or "coauthors" not in cells.lists:
        return people
    # A form may ask for the co-authors apart, and some people then name themselves again.
    known = {person.name.casefold() for person in people}
    others = _listed(cells, "coauthors", conventions)
    return (*people, *(person for person in others if person.name.casefold() not in known))


def _in_citation(cells: Cells) -> tuple[Person, ...]:
    """academicpages names the authors only in a formatted citation, before its year or its title."""
    citation = plain(cells.facts["citation"][:_LONGEST_CITATION])
    title = plain(cells.facts.get("title", ""))[:20].lower()
    ends = [citation.lower().find(title), *(found.start() for found in _AFTER_AUTHORS.finditer(citation))]
    end = min((at for at in ends if at > 0), default=0)
    # A full stop after an initial belongs to the name.
    people = lists.parse_people(re.sub(r"(?<=\w\w)\.$", "", citation[:end].rstrip(" ,:")))
    if not people and title and title in citation.lower():
        problem = f"no authors were found in the citation {quoted(citation)}"
        cells.warn("citation", f"{problem}; list them under `authors`")
    return people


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
