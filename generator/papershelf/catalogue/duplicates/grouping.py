"""Sorts records into works, and those into papers. The order of the records does not affect the result."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from papershelf.catalogue.matching.evidence import Evidence, Strength, identifiers_conflict, same_paper
from papershelf.catalogue.matching.index import CROWD
from papershelf.catalogue.matching.matcher import Matcher
from papershelf.catalogue.matching.traits import Traits
from papershelf.catalogue.matching.versions import difference, most_trusted_first
from papershelf.support.buckets import buckets

Work = list[list[Traits]]
"""The publications of one work, such as a talk and its article. Each has its most trusted record first."""
_Pair = tuple[Evidence, Traits, Traits]


@dataclass(slots=True, eq=False)
class _Group:
    identifiers: dict[str, str]
    records: list[Traits]


def group(records: Sequence[Traits]) -> tuple[list[Work], dict[Traits, str]]:
    """The works in reading order, and for each record that shares one with others, the reason."""
    # Copies need no comparing, however many there are.
    copies = {same[0]: same for same in with_copies(records)}
    group_of = {traits: _Group(dict(traits.identifiers), [traits]) for traits in copies}
    reasons = {traits: "a copy" for same in copies.values() if len(same) > 1 for traits in same}
    for evidence, first, second in _best_first(Matcher.of_records(copies).pairs()):
        smaller, larger = sorted((group_of[first], group_of[second]), key=lambda one: len(one.records))
        if smaller is larger or identifiers_conflict(smaller.identifiers, larger.identifiers):
            continue
        both_titled = bool(first.title and second.title)
        if evidence.strength < Strength.IDENTIFIER and _joins_two_papers(smaller, larger, both_titled):
            continue
        larger.identifiers |= smaller.identifiers
        larger.records += smaller.records
        group_of |= dict.fromkeys(smaller.records, larger)
        reasons |= dict.fromkeys((*copies[first], *copies[second]), evidence.reason)
    group_of = {traits: group_of[first] for first, same in copies.items() for traits in same}
    groups = buckets((group_of[traits], traits) for traits in records).values()
    return [_publications(one) if len(one) > 1 else [one] for one in groups], reasons


def _best_first(pairs: Sequence[_Pair]) -> list[_Pair]:
    """Ties are settled by content, never by position. A pair with no rival can come anywhere."""
    uses = Counter(traits for _, *both in pairs for traits in both)
    alone = [pair for pair in pairs if uses[pair[1]] == uses[pair[2]] == 1]
    rivals = [pair for pair in pairs if uses[pair[1]] + uses[pair[2]] > 2]
    rivals.sort(key=lambda pair: (pair[0], sorted([pair[1].signature, pair[2].signature])), reverse=True)
    return alone + rivals


def with_copies(records: Sequence[Traits]) -> list[list[Traits]]:
    """One list for each distinct record, with its copies."""
    by_text = buckets(((traits.title_key, traits.abstract_key), traits) for traits in records)
    return [
        same
        for alike in by_text.values()
        for same in (buckets((one.signature, one) for one in alike).values() if alike[1:] else [alike])
    ]


def _joins_two_papers(one: _Group, other: _Group, through_title: bool) -> bool:
    """Would a record that says too little, and so resembles both, join two different papers?"""
    ours, theirs = ([traits for traits in g.records[:CROWD] if traits.title] for g in (one, other))
    # With one record on each side, these are the two that were just compared.
    return len(one.records) + len(other.records) > 2 and any(
        (a.title_key == b.title_key or not through_title) and not same_paper(a, b)
        for a, b in product(ours, theirs)
    )


def _publications(records: Sequence[Traits]) -> Work:
    found: Work = []
    for traits in most_trusted_first(records):
        fitting = [one for one in found if not any(difference(traits, other) for other in one[:CROWD])]
        if len(fitting) > 1:
            fitting = [max(fitting, key=lambda one: same_paper(traits, one[0]) or ())]
        if fitting:
            fitting[0].append(traits)
        else:
            found.append([traits])
    return found
