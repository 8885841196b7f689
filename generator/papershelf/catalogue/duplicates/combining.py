"""Makes one record from several of the same paper."""

from collections.abc import Sequence
from dataclasses import replace

from papershelf.catalogue.facts import FIELD, lacking, with_facts
from papershelf.catalogue.matching.traits import Traits, identifiers_of, plain_name, traits_of
from papershelf.fields import Field
from papershelf.model import Link, Person, Record
from papershelf.read.values.field_values import union


def combined(members: Sequence[Traits], fields: Sequence[Field]) -> Traits:
    """The first record, completed from the others in turn. It has the identifiers of them all."""
    if len(members) == 1:
        return members[0]
    identifiers = {scheme: value for one in reversed(members) for scheme, value in one.identifiers.items()}
    traits = traits_of(_completed(members, fields), members)
    return Traits(traits.record, traits.publication, identifiers, traits.title, traits.abstract)


def _completed(members: Sequence[Traits], fields: Sequence[Field]) -> Record:
    record, abstract = members[0].record, members[0].abstract
    key, location = record.key, record.location
    for traits in members[1:]:
        other = traits.record
        facts = lacking(record, other, fields)
        if _cut_short(abstract, traits.abstract):
            facts["abstract"], abstract = other.abstract, traits.abstract
        if _fuller(other.authors, record.authors):
            facts["authors"] = other.authors
        if "DOI" in traits.identifiers and "DOI" not in identifiers_of(record.publication):
            facts[FIELD + "doi"] = other.publication.doi
        # Most messages about a paper concern its abstract, so a row with none does not stand for it.
        location = other.location if other.abstract and not record.abstract else location
        record, key = with_facts(record, facts), key or other.key
    links: dict[str, Link] = {}
    for traits in members:
        for link in traits.record.links:
            links.setdefault(link.url.lower() if link.kind == "doi" else link.url, link)
    headings = union(*(traits.record.headings for traits in members))
    keywords = union(*(traits.record.keywords for traits in members))
    return replace(
        record, key=key, location=location, links=tuple(links.values()), keywords=keywords, headings=headings
    )


def _cut_short(abstract: str, other: str) -> bool:
    """Is `abstract` missing, or only the beginning of `other`, perhaps up to the middle of a word?"""
    return len(other) > len(abstract) and other.startswith(abstract)


def _fuller(candidate: Sequence[Person], authors: Sequence[Person]) -> bool:
    """Does `candidate` name the same people, with first names for initials or without an "et al."?"""
    if candidate == authors:
        return False
    same_start = len(candidate) >= len(authors) and all(
        plain_name(a.family) == plain_name(b.family) for a, b in zip(candidate, authors, strict=False)
    )
    return same_start and sum(len(p.name) for p in candidate) > sum(len(p.name) for p in authors)
