"""Tell apart records that have a title or an abstract in common, but are separate publications."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from papershelf.catalogue.facts import is_preprint
from papershelf.catalogue.matching.evidence import (
    Evidence,
    is_reworded,
    is_unrelated,
    printed_apart,
    same_paper,
)
from papershelf.catalogue.matching.index import CROWD
from papershelf.catalogue.matching.traits import Traits, fold, signature
from papershelf.model import Person, Publication
from papershelf.support.buckets import buckets

_UNPUBLISHED = re.compile(r"submi(?:tted|ssion)|under review|in press|openreview|withdrawn|reject", re.I)
_WORKSHOP = re.compile(r"workshop", re.IGNORECASE)
_FILLER = frozenset({"proceedings", "proc", "of", "the", "on", "in", "at", "and", "for", "annual"})
_OWN_KINDS = frozenset({"book", "dataset", "patent", "software", "thesis"})
"""These often have the title and the authors of a paper, and are no version of it."""
_MISSPELT = 0.8
_VENUE_LETTERS = 200


def publications(records: Sequence[Traits]) -> list[list[Traits]]:
    """The records, which come with the most trusted first, as one list for each publication."""
    found: list[list[Traits]] = []
    for traits in records:
        fitting = [one for one in found if not any(difference(traits, other) for other in one[:CROWD])]
        if len(fitting) > 1:
            fitting = [max(fitting, key=lambda one: same_paper(traits, one[0]) or Evidence(0, 0, ""))]
        if fitting:
            fitting[0].append(traits)
        else:
            found.append([traits])
    return found


def distinct_records(records: Sequence[Traits]) -> list[list[Traits]]:
    """One list for each record and its copies."""
    return list(buckets((signature(traits), traits) for traits in records).values())


def difference(a: Traits, b: Traits) -> str:
    """What shows that they are two publications, if anything does."""
    # An arXiv id proves nothing here: a conference paper and its journal version often cite one preprint.
    shared = {scheme for scheme, _ in a.identifiers.items() & b.identifiers.items()}
    if not (a.title and b.title) or shared & {"DOI", "OpenReview id"} or signature(a) == signature(b):
        return ""
    ours, theirs = a.record.publication, b.record.publication
    pmids = {traits.record.fields.get("pmid") for traits in (a, b)}
    both_published = _is_published(ours) and _is_published(theirs)
    other_venue = both_published and not is_one_venue(ours.venue, theirs.venue)
    if other_venue and _are_other_occasions(ours, theirs):
        return "another venue"
    if shared:
        return ""
    if ours.type and theirs.type and ours.type != theirs.type and {ours.type, theirs.type} & _OWN_KINDS:
        return "another kind of work"
    if ours.type == theirs.type == "book" and (printed_apart(ours, theirs) or _are_editions(a, b)):
        return "another volume or edition"
    if len(pmids) > 1 and None not in pmids and is_preprint(ours) == is_preprint(theirs):
        return "another PMID"
    if a.title_key != b.title_key:
        if _is_one_title(a, b):
            return "other pages" if both_published and printed_apart(ours, theirs) else ""
        other_pages = bool(ours.pages and theirs.pages) and fold(ours.pages) != fold(theirs.pages)
        is_printed_apart = is_preprint(ours) == is_preprint(theirs) and (
            printed_apart(ours, theirs) or other_pages
        )
        return "another title" if both_published or is_printed_apart or _are_sisters(a, b) else ""
    if not is_reworded(a, b) and _are_namesakes(a.record.authors, b.record.authors):
        return "other authors"
    return "another abstract" if other_venue and is_unrelated(a, b) else ""


def _is_published(facts: Publication) -> bool:
    return (
        bool(facts.venue) and not is_preprint(facts) and not _UNPUBLISHED.search(facts.venue + facts.decision)
    )


def _are_editions(a: Traits, b: Traits) -> bool:
    """A first edition seldom says so, and "2nd" is "Second", so the years decide."""
    years = {traits.record.publication.year for traits in (a, b)}
    editions = {traits.record.fields.get("edition") for traits in (a, b)}
    return len(editions) > 1 and len(years - {None}) > 1


def _are_other_occasions(a: Publication, b: Publication) -> bool:
    """Two names in one year can be a conference's and its proceedings', so more must differ."""
    return (
        bool(a.year and b.year and a.year != b.year)
        or {a.type, b.type} == {"paper-conference", "article-journal"}
        or bool(_WORKSHOP.search(a.venue + b.venue))
    )


def is_one_venue(first: str, second: str) -> bool:
    """Is one made of the beginnings of the other's words, as "NeurIPS" and "J. Chem. Phys." are?"""
    if bool(_WORKSHOP.search(first)) != bool(_WORKSHOP.search(second)):
        return False
    names = [
        [word for word in fold(name[:_VENUE_LETTERS]).split() if not word[0].isdigit()]
        for name in (first, second)
    ]
    shorter, longer = sorted(names, key=lambda words: len("".join(words)))
    letters = "".join(word for word in shorter if word not in _FILLER)
    spelt = {0}
    for word in longer:
        spelt |= {
            at + length
            for at in spelt
            for length in range(1, len(word) + 1)
            if letters.startswith(word[:length], at)
        }
    return len(letters) in spelt or set(shorter) - _FILLER <= set(longer)


def _is_one_title(a: Traits, b: Traits) -> bool:
    """Does one only add a subtitle or a remark to the other, or spell a word differently?"""
    only_ours, only_theirs = _own_words(a, b), _own_words(b, a)
    if not (only_ours and only_theirs):
        return True
    return len(only_ours) == len(only_theirs) and all(
        SequenceMatcher(None, min(pair), max(pair)).ratio() >= _MISSPELT
        and not (pair[0].endswith(pair[1]) or pair[1].endswith(pair[0]))
        for pair in zip(only_ours, only_theirs, strict=True)
    )


def _are_sisters(a: Traits, b: Traits) -> bool:
    """Do the abstracts differ in just the words that the titles differ in, as "men" and "women"?"""
    return all(
        any(
            word in one.abstract.split() and word not in other.abstract.split()
            for word in _own_words(one, other)
        )
        for one, other in ((a, b), (b, a))
    )


def _own_words(one: Traits, other: Traits) -> list[str]:
    known = set(other.title.split())
    return [word for word in one.title.split() if word not in known]


def _are_namesakes(ours: Sequence[Person], theirs: Sequence[Person]) -> bool:
    """Do the lists agree only by initials, as Yu Wang and Yifan Wang do?"""
    shorter, longer = sorted((ours, theirs), key=lambda people: (len(people), [p.name for p in people]))
    given_names = buckets((fold(person.family), _given(person)) for person in longer)
    verdicts = [
        any(_is_one_given_name(_given(person), given) for given in given_names[family])
        for person in shorter
        if (family := fold(person.family)) in given_names
    ]
    return not all(verdicts) and 2 * sum(verdicts) < len(shorter)


def _given(person: Person) -> str:
    """Initials that are run together, as in "Oolen MJ", stand apart."""
    is_initials = person.given.isupper() and len(person.given) <= 3
    return fold(" ".join(person.given) if is_initials else person.given)


def _is_one_given_name(first: str, second: str) -> bool:
    ours, theirs = sorted(
        (first.partition(" ")[0], second.partition(" ")[0]), key=lambda name: (len(name), name)
    )
    is_short_for = len(ours) != 2 and theirs.startswith(ours)
    return (
        is_short_for
        or first.replace(" ", "") == second.replace(" ", "")
        or SequenceMatcher(None, ours, theirs).ratio() >= _MISSPELT
    )
