"""One record from several of the same paper."""

from collections.abc import Sequence
from dataclasses import replace

from papershelf.catalogue.facts import FIELD, is_preprint, lacking, with_facts
from papershelf.catalogue.matching.evidence import authors_agree
from papershelf.catalogue.matching.traits import Traits, fold, identifiers_of, signature
from papershelf.fields import Field
from papershelf.model import Link, Person, Record
from papershelf.read.values.field_values import union


def authority(traits: Traits) -> tuple[object, ...]:
    """A sort key that puts first the record to believe: titled, published, and the fullest."""
    record = traits.record
    return (
        not traits.title,
        is_preprint(record.publication),
        "extended abstract" in traits.title,
        "DOI" not in traits.identifiers,
        not record.authors,
        -sum(map(bool, record.publication)),
        -len(traits.abstract),
        signature(traits),
        repr((record.title, record.abstract, record.authors, record.publication, record.collection)),
        repr((record.keywords, record.links, record.key, sorted(record.fields.items()))),
        (record.location.file, record.location.line or 0),
    )


def combine(members: Sequence[Traits], fields: Sequence[Field]) -> Record:
    """The first record, completed from the others in turn."""
    record, abstract = members[0].record, members[0].abstract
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
        location = other.location if other.abstract and not record.abstract else record.location
        record = replace(with_facts(record, facts), key=record.key or other.key, location=location)
    links: dict[str, Link] = {}
    for traits in members:
        for link in traits.record.links:
            links.setdefault(link.url.lower() if link.kind == "doi" else link.url, link)
    headings = union(*(traits.record.headings for traits in members))
    keywords = union(*(traits.record.keywords for traits in members))
    return replace(record, links=tuple(links.values()), keywords=keywords, headings=headings)


def disagreements(kept: Traits, other: Traits) -> list[str]:
    """The facts that cannot both be right. A preprint may differ from the published paper."""
    ours, theirs = kept.record.publication, other.record.publication
    if is_preprint(ours) != is_preprint(theirs):
        return []
    differs = {
        "title": kept.title and other.title and kept.title_key != other.title_key,
        "authors": authors_agree(kept, other) is False,
        "year": ours.year and theirs.year and ours.year != theirs.year,
    }
    return [name for name, does in differs.items() if does]


def dropped_values(combined: Record, member: Record, fields: Sequence[Field]) -> dict[Field, str]:
    """The values of one of a paper's records that the paper does not show, in words."""
    dropped = {}
    for field in fields:
        value, shown = member.fields.get(field.name), combined.fields.get(field.name)
        # Lists are joined, so they lose nothing.
        if value is None or value == shown or isinstance(value, tuple):
            continue
        if shown is None or field.display(value).casefold() != field.display(shown).casefold():
            dropped[field] = field.display(value)
    return dropped


def _cut_short(abstract: str, other: str) -> bool:
    """Is `abstract` missing, or only the beginning of `other`, perhaps up to the middle of a word?"""
    return len(other) > len(abstract) and other.startswith(abstract)


def _fuller(candidate: Sequence[Person], authors: Sequence[Person]) -> bool:
    """Does `candidate` name the same people, with first names for initials or without an "et al."?"""
    same_start = len(candidate) >= len(authors) and all(
        fold(a.family) == fold(b.family) for a, b in zip(candidate, authors, strict=False)
    )
    return same_start and sum(len(p.name) for p in candidate) > sum(len(p.name) for p in authors)
