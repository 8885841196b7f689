"""Sort records into works, and those into papers. The order of the records does not affect the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from papershelf.catalogue.duplicates.combining import authority
from papershelf.catalogue.matching.evidence import Evidence, identifiers_conflict, same_paper
from papershelf.catalogue.matching.index import CROWD, Index
from papershelf.catalogue.matching.traits import Traits, signature
from papershelf.catalogue.matching.versions import distinct_records, publications
from papershelf.support.buckets import buckets

Work = list[list[Traits]]
"""The papers that were taken for one until they were told apart, each with its most trusted record first."""


@dataclass(slots=True, eq=False)
class _Group:
    identifiers: dict[str, str]
    versions: list[Traits]


def group(records: Sequence[Traits]) -> tuple[list[Work], dict[Traits, str]]:
    """The works in reading order, and why each record that is in one with others is there."""
    copies = {same[0]: same for same in _copies(records)}
    group_of = {traits: _Group(dict(traits.identifiers), [traits]) for traits in copies}
    reasons = {traits: "a copy" for same in copies.values() if len(same) > 1 for traits in same}
    for evidence, first, second in _best_first(list(copies)):
        smaller, larger = sorted((group_of[first], group_of[second]), key=lambda g: len(g.versions))
        if smaller is larger or identifiers_conflict(smaller.identifiers, larger.identifiers):
            continue
        if not evidence.is_identifier and _bridges_papers(
            smaller, larger, bool(first.title and second.title)
        ):
            continue
        larger.identifiers |= smaller.identifiers
        larger.versions += smaller.versions
        group_of |= dict.fromkeys(smaller.versions, larger)
        reasons |= dict.fromkeys((*copies[first], *copies[second]), evidence.reason)
    group_of = {traits: group_of[first] for first, same in copies.items() for traits in same}
    groups = buckets((group_of[traits], traits) for traits in records).values()
    return [publications(sorted(one, key=authority)) if len(one) > 1 else [one] for one in groups], reasons


def _copies(records: Sequence[Traits]) -> list[list[Traits]]:
    """Each distinct record with its copies, which need no comparing, however many there are."""
    by_text = buckets(((traits.title_key, traits.bare_id), traits) for traits in records).values()
    return [same for alike in by_text for same in (distinct_records(alike) if len(alike) > 1 else [alike])]


def _best_first(versions: Sequence[Traits]) -> list[tuple[Evidence, Traits, Traits]]:
    """The pairs that are the same paper. Ties are settled by content, never by position."""
    pairs = ((versions[first], versions[second]) for first, second in Index(versions).pairs())
    links = [(evidence, a, b) for a, b in pairs if (evidence := same_paper(a, b))]
    return sorted(links, key=lambda link: (link[0], sorted(map(signature, link[1:]))), reverse=True)


def _bridges_papers(one: _Group, other: _Group, through_title: bool) -> bool:
    """Would a record that says too little, and so resembles both, join two different papers?"""
    ours, theirs = ([traits for traits in g.versions[:CROWD] if traits.title] for g in (one, other))
    return any(
        (a.title_key == b.title_key or not through_title) and not same_paper(a, b)
        for a, b in product(ours, theirs)
    )
