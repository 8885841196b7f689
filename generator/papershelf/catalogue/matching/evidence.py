"""Weighs the evidence that two records are one paper. In doubt they are not: a wrong merge hides a paper."""

import re
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from papershelf.catalogue.matching.traits import SERIAL, Traits, last_name, plain_name, short_name
from papershelf.model import Person, Publication

# Shares of word trigrams.
_NEAR_IDENTICAL = 0.8
_REWORDED = 0.45
_UNRELATED = 0.1
# Fewer shared trigrams than this can be one stock sentence.
_ENOUGH_TRIGRAMS = 20
_ALIKE_TITLE_WORDS = 0.5
_YEARS_TO_PUBLICATION = 5

_DIGITS = re.compile(r"[0-9]{1,9}")
_NUMBER = re.compile(r"\D*\d.*")
# Only after a label does "A" number a title.
_PART = re.compile(r"\b(?:part|volume|chapter|study|experiment) (\w)\b")
_COMPANION = frozenset(
    {"addendum", "comment", "correction", "corrigendum", "erratum", "reply", "response", "retraction"}
)


class Strength(IntEnum):
    """What two records share. Each user of the matcher names the weakest that will do."""

    WEAK = 0
    """Such as a short title, or an identifier that the rest contradicts. Enough to hold a paper back."""
    REWRITTEN = 1
    """An abstract's rare words and the name that it coins. Enough to look a bare abstract up."""
    ABSTRACT = 2
    """Most of an abstract. From here on, enough to merge."""
    TITLE = 3
    IDENTIFIER = 4


class Evidence(NamedTuple):
    """Why two records are one paper. The greater is the better."""

    strength: Strength
    score: float
    reason: str


class _Overlap(NamedTuple):
    """Shared word trigrams. Versions of one abstract share over half, unrelated ones under a tenth."""

    shared: int
    of_shorter: float
    of_longer: float


def _overlap(a: Traits, b: Traits) -> _Overlap:
    if not (a.abstract and b.abstract):
        return _Overlap(0, 0, 0)
    # Some exports open the abstract with the title, which would then count as evidence twice.
    texts = (each.abstract.removeprefix(f"{each.title} ").split() for each in (a, b))
    ours, theirs = (set(zip(w, w[1:], w[2:], strict=False)) for w in texts)
    shorter, longer = sorted((len(ours) or 1, len(theirs) or 1))
    return _Overlap(shared := len(ours & theirs), shared / shorter, shared / longer)


def weigh(a: Traits, b: Traits) -> Evidence | None:
    """The strongest evidence that two records are one paper, however weak that is."""
    if identifiers_conflict(a.identifiers, b.identifiers):
        return None
    if shared := [scheme for scheme in a.identifiers if scheme in b.identifiers]:
        is_refuted = any(refute_identifier(a, b, scheme) for scheme in shared)
        return Evidence(Strength.WEAK if is_refuted else Strength.IDENTIFIER, 0, f"same {shared[0]}")
    common = _overlap(a, b)
    score = common.of_longer + sum(x == y != "" for x, y in zip(a.place, b.place, strict=True)) / 100
    if a.title and b.title and a.title_key == b.title_key:
        if _title_holds(a, b, common):
            return Evidence(Strength.TITLE, score, "same title")
        is_possible = not a.has_stock_title and authors_agree(a, b) is not False
        return Evidence(Strength.WEAK, score, "same title") if is_possible else None
    if not (_retitled(a, b, common) if a.title and b.title else _same_abstract(a, b, common)):
        return None
    reason = "same abstract" if a.abstract == b.abstract else "nearly the same abstract"
    return Evidence(Strength.ABSTRACT, score, reason)


def same_paper(a: Traits, b: Traits) -> Evidence | None:
    """The evidence, if it is enough to merge the two."""
    evidence = weigh(a, b)
    return evidence if evidence and evidence.strength >= Strength.ABSTRACT else None


def identifiers_conflict(first: Mapping[str, str], second: Mapping[str, str]) -> bool:
    return any(second.get(scheme, value) != value for scheme, value in first.items())


def refute_identifier(a: Traits, b: Traits, scheme: str) -> bool:
    """Are these plainly different papers, although they have the same identifier?"""
    both_titles, both_abstracts = bool(a.title and b.title), bool(a.abstract and b.abstract)
    if both_titles and (a.title_key == b.title_key or _titles_alike(a, b)):
        # Two chapters of one volume can have similar titles, but not different authors as well.
        return a.title_key != b.title_key and authors_agree(a, b) is False and not is_reworded(a, b)
    if not (both_titles or both_abstracts) or (is_reworded(a, b) and not _in_series(a, b)):
        return False
    # A preprint is rewritten under one id, whereas a whole volume can have one DOI.
    return not authors_agree(a, b) or (scheme == "DOI" and (both_abstracts or _in_series(a, b)))


def authors_agree(a: Traits, b: Traits) -> bool | None:
    """Is half of the shorter list in the other? None if either list is unknown."""
    lists = [[p for p in t.record.authors if "anonymous" not in p.name.lower()] for t in (a, b)]
    if not all(lists) or lists[0] == lists[1]:
        return all(lists) or None
    shorter, longer = sorted(lists, key=lambda people: (len(people), [p.name for p in people]))
    known = {name for person in longer for name in _names(person)}
    # A person with no given name is anyone of that family.
    families = {f" {last_name(person)}" for person in longer}
    found = sum(
        not known.isdisjoint([*_names(person), f" {last_name(person)}"]) or short_name(person) in families
        for person in shorter
    )
    return 2 * found >= len(shorter)


def _names(person: Person) -> tuple[str, str]:
    """The short name, and all the words sorted, as exports disagree on which of "Wang Wei" is the family."""
    return short_name(person), " ".join(sorted(plain_name(person.name).split()))


def _same_abstract(a: Traits, b: Traits, common: _Overlap) -> bool:
    """For records of which at least one has no title."""
    if a.abstract and a.abstract_letters == b.abstract_letters:
        return True
    if common.shared < _ENOUGH_TRIGRAMS or authors_agree(a, b) is False:
        return False
    if a.title or b.title:
        # A long text that merely quotes a short one is not a version of it.
        return common.of_shorter >= _REWORDED and common.of_longer >= _REWORDED / 2
    # Yearly reports and series of experiments differ in little but their numbers.
    return common.of_longer >= _NEAR_IDENTICAL and not _differ_in(_NUMBER, a.abstract, b.abstract)


def _title_holds(a: Traits, b: Traits, common: _Overlap) -> bool:
    """Does the rest of two records bear out their equal titles?"""
    authors = authors_agree(a, b)
    unrelated, reworded = is_unrelated(a, b), is_reworded(a, b)
    if not a.has_stock_title and (_only_adds_fields(a) or _only_adds_fields(b)):
        return True
    if a.has_stock_title:
        same_place = all(x == y or not (x and y) for x, y in zip(a.place, b.place, strict=True))
        return same_place and authors is not False and (reworded or (bool(authors) and not unrelated))
    if reworded:
        return authors is not False or (common.of_longer >= _NEAR_IDENTICAL and not a.has_short_title)
    ours, theirs = a.publication, b.publication
    same_venue = bool(ours.venue) and plain_name(ours.venue) == plain_name(theirs.venue)
    if same_venue and printed_apart(ours, theirs):
        return False  # A column that comes back in each issue, or an erratum under the paper's title.
    years_apart = abs(ours.year - theirs.year) if ours.year and theirs.year else 0
    if a.has_short_title:
        confirmed = authors or (authors is None and a.abstract and a.abstract == b.abstract)
        return bool(confirmed) and not years_apart and not unrelated
    if years_apart > _YEARS_TO_PUBLICATION:
        return False  # A new edition, or a book named after an article.
    if years_apart and (unrelated or same_venue):
        return False  # A column or a report that comes back each year.
    return authors if authors is not None else not unrelated and years_apart <= 1


def _only_adds_fields(traits: Traits) -> bool:
    """Is it a row of a table such as "title, award" or a programme, with only a title to go by?"""
    record = traits.record
    if record.abstract or record.authors:
        return False
    # A programme's type and date are those of the talk, so they describe no other publication.
    is_cited = any(traits.publication._replace(decision=""))
    return bool(record.slots or (not is_cited and (record.marks or record.fields.keys() - {"collection"})))


def printed_apart(a: Publication, b: Publication) -> bool:
    """Do the volumes, issues or first pages differ? Page 1 does not count: any paper in press has it."""
    numbers = [
        [int(found[0]) if (found := _DIGITS.search(text)) else 0 for text in (p.volume, p.issue, p.pages)]
        for p in (a, b)
    ]
    volumes, issues, pages = zip(*numbers, strict=True)
    if min(pages) > 1 and pages[0] != pages[1]:
        return True
    return any(all(pair) and pair[0] != pair[1] for pair in (volumes, issues))


def _retitled(a: Traits, b: Traits, common: _Overlap) -> bool:
    if common.shared < _ENOUGH_TRIGRAMS or common.of_longer < _NEAR_IDENTICAL or _in_series(a, b):
        return False
    authors = authors_agree(a, b)
    return _titles_alike(a, b) if authors is None else authors


def is_reworded(a: Traits, b: Traits) -> bool:
    common = _overlap(a, b)
    return common.shared >= _ENOUGH_TRIGRAMS and common.of_shorter >= _REWORDED


def is_unrelated(a: Traits, b: Traits) -> bool:
    """Do both have an abstract, and those next to nothing in common?"""
    both_differ = bool(a.abstract and b.abstract) and a.abstract != b.abstract
    return both_differ and _overlap(a, b).of_shorter < _UNRELATED


def _titles_alike(a: Traits, b: Traits) -> bool:
    ours, theirs = set(a.title.split()), set(b.title.split())
    return len(ours & theirs) > _ALIKE_TITLE_WORDS * min(len(ours), len(theirs)) and not _in_series(a, b)


def _in_series(a: Traits, b: Traits) -> bool:
    """Are the titles like "Part I" and "Part II", or a paper's and its erratum's?"""
    ours, theirs = _PART.findall(a.title), _PART.findall(b.title)
    if ours and theirs and ours != theirs:
        return True
    unshared = set(a.title.split()) ^ set(b.title.split())
    sequel = bool(unshared) and all(map(SERIAL.fullmatch, unshared - {"part", "volume"}))
    return sequel or _differ_in(SERIAL, a.title, b.title) or not _COMPANION.isdisjoint(unshared)


def _differ_in(kind: re.Pattern[str], first: str, second: str) -> bool:
    """Has each text a word of this kind that the other lacks?"""
    ours, theirs = set(first.split()), set(second.split())
    return any(map(kind.fullmatch, ours - theirs)) and any(map(kind.fullmatch, theirs - ours))
