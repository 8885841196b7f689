"""Chooses one spelling for each author, where the spellings cannot be different people."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from papershelf.model import Entry, Person
from papershelf.support.buckets import buckets
from papershelf.text.words import fold

_SEPARATORS = re.compile(r"[\s.,\-‐‑]+")
# An accent can be all that tells short names apart: Lu and Lü, Le and Lê.
_SHORT_FAMILY = 4


def unify_authors(entries: Sequence[Entry]) -> list[Entry]:
    """Unify names that differ only in case, punctuation, missing accents or where the family name starts."""
    uses = Counter(_name_alone(person) for entry in entries for person in entry.record.authors)
    better: dict[Person, Person] = {}
    for people in buckets((fold(_spelling(person)), person) for person in uses).values():
        for variants in _same_people(people) if len(people) > 1 else ():
            best = max(variants, key=lambda person: _merit(person, uses[person]))
            better |= {person: best for person in variants if person != best}
    families = {person.family for person in better}
    return [_respelt(entry, better, families) for entry in entries]


def spelling_key(person: Person) -> str:
    """Equal for spellings that cannot be different people."""
    spelling = _spelling(person)
    return fold(spelling) if len(person.family.rpartition(" ")[2]) > _SHORT_FAMILY else spelling


def named_as(written: Person, other: Person) -> Person:
    """`written` with the name of `other`. The rest stays, such as a mark of equal contribution."""
    return replace(written, family=other.family, given=other.given, suffix=other.suffix)


def _name_alone(person: Person) -> Person:
    has_more = person.marks or person.and_others or person.orcid or person.homepage
    return Person(person.family, person.given, person.suffix) if has_more else person


def _same_people(people: list[Person]) -> list[list[Person]]:
    by_spelling = buckets((_spelling(person), person) for person in people)
    accented = [spelling for spelling in by_spelling if _has_accent(spelling)]
    if len(accented) == 1 and all(len(person.family) > _SHORT_FAMILY for person in people):
        return [people]
    return list(by_spelling.values())


def _merit(person: Person, uses: int) -> tuple[object, ...]:
    """The greater is the better spelling. Accents, mixed case and a long family name are no accidents."""
    return (
        _has_accent(_spelling(person)),
        not any(part.isupper() or part.islower() for part in (person.family, person.name)),
        bool(person.given),
        len(person.family.split()),
        uses,
        (person.name, person.family, person.suffix),
    )


def _spelling(person: Person) -> str:
    name = unicodedata.normalize("NFKD", person.name).casefold().replace("’", "'")
    return _SEPARATORS.sub(" ", name).strip()


def _has_accent(spelling: str) -> bool:
    return any(map(unicodedata.combining, spelling))


def _respelt(entry: Entry, better: dict[Person, Person], families: set[str]) -> Entry:
    if families.isdisjoint(person.family for person in entry.record.authors):
        return entry
    authors = tuple(
        named_as(person, best) if (best := better.get(_name_alone(person))) else person
        for person in entry.record.authors
    )
    return replace(entry, record=replace(entry.record, authors=authors))
