"""Ranks the records of one work, and tells which of them are separate publications."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from papershelf.catalogue.matching.evidence import is_reworded, is_unrelated, printed_apart
from papershelf.catalogue.matching.traits import Traits, is_preprint, plain_name
from papershelf.model import Person, Publication
from papershelf.support.buckets import buckets

_UNPUBLISHED = re.compile(r"submi(?:tted|ssion)|under review|in press|openreview|withdrawn|reject", re.I)
_WORKSHOP = re.compile(r"workshop", re.IGNORECASE)
_FILLER = frozenset({"proceedings", "proc", "of", "the", "on", "in", "at", "and", "for", "annual"})
_OWN_KINDS = frozenset({"book", "dataset", "patent", "software", "thesis"})
"""These often have the title and the authors of a paper, and are no version of it."""
_MISSPELT = 0.8
_VENUE_LETTERS = 200


def most_trusted_first(records: Sequence[Traits]) -> list[Traits]:
    """The record to believe leads: titled, published, and the fullest. Only copies go by their position."""
    ranks = {traits: _rank(traits) for traits in records}
    has_ties = len(set(ranks.values())) < len(ranks)
    return sorted(records, key=lambda traits: (ranks[traits], _content(traits) if has_ties else ()))


def _rank(traits: Traits) -> tuple[int, ...]:
    return (
        not traits.title,
        is_preprint(traits.publication),
        "extended abstract" in traits.title,
        "DOI" not in traits.identifiers,
        not traits.record.authors,
        -sum(map(bool, traits.publication)),
        -len(traits.abstract),
    )


def _content(traits: Traits) -> tuple[object, ...]:
    record = traits.record
    return (
        traits.signature,
        repr((record.title, record.abstract, record.authors, traits.publication, record.collection)),
        repr((record.keywords, record.links, record.key, sorted(record.fields.items()))),
        (record.location.file, record.location.line or 0),
    )


def difference(a: Traits, b: Traits) -> str:
    """What shows that they are two publications, if anything does."""
    # An arXiv id proves nothing here: a conference paper and its journal version often cite one preprint.
    shared = {scheme for scheme, _ in a.identifiers.items() & b.identifiers.items()}
    if not (a.title and b.title) or shared & {"DOI", "OpenReview id"} or a.signature == b.signature:
        return ""
    ours, theirs = a.publication, b.publication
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
        other_pages = bool(ours.pages and theirs.pages) and plain_name(ours.pages) != plain_name(theirs.pages)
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
    """Do both the editions and the years differ? Editions alone would part "2nd" from "Second"."""
    years = {traits.publication.year for traits in (a, b)}
    editions = {traits.record.fields.get("edition") for traits in (a, b)}
    return len(editions) > 1 and len(years - {None}) > 1


def _are_other_occasions(a: Publication, b: Publication) -> bool:
    """Does more differ than the venues' names? A conference and its proceedings often have two."""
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
        [word for word in plain_name(name[:_VENUE_LETTERS]).split() if not word[0].isdigit()]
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
    if ours == theirs:
        return False
    shorter, longer = sorted((ours, theirs), key=lambda people: (len(people), [p.name for p in people]))
    given_names = buckets((plain_name(person.family), _given(person)) for person in longer)
    verdicts = [
        any(_is_one_given_name(_given(person), given) for given in given_names[family])
        for person in shorter
        if (family := plain_name(person.family)) in given_names
    ]
    return not all(verdicts) and 2 * sum(verdicts) < len(shorter)


def _given(person: Person) -> str:
    """The plain given name, with a space between initials that are run together, as in "Oolen MJ"."""
    is_initials = person.given.isupper() and len(person.given) <= 3
    return plain_name(" ".join(person.given) if is_initials else person.given)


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
