"""Sort records into groups, one for each paper. The order of the records does not affect the groups."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product

from papershelf.merge.candidates import CROWD, Index
from papershelf.merge.identity import Traits, signature
from papershelf.merge.sameness import Evidence, identifiers_conflict, same_paper


@dataclass(frozen=True, slots=True)
class Grouping:
    groups: list[list[int]]
    """Each paper's records, by position, all in reading order."""
    reasons: dict[int, str]
    """Why a record is in a group with others."""


@dataclass(slots=True, eq=False)
class _Group:
    identifiers: dict[str, str]
    versions: list[int] = field(default_factory=list)


def group(records: Sequence[Traits]) -> Grouping:
    copies = _copies(records)
    versions = [records[positions[0]] for positions in copies]
    group_of = [_Group(dict(traits.identifiers), [at]) for at, traits in enumerate(versions)]
    reasons = {at: "a copy" for positions in copies if len(positions) > 1 for at in positions}
    for evidence, first, second in _best_first(versions):
        smaller, larger = sorted((group_of[first], group_of[second]), key=lambda g: len(g.versions))
        if smaller is larger or identifiers_conflict(smaller.identifiers, larger.identifiers):
            continue
        through_title = bool(versions[first].title and versions[second].title)
        if not evidence.is_identifier and _bridges_papers(smaller, larger, versions, through_title):
            continue
        larger.identifiers |= smaller.identifiers
        larger.versions += smaller.versions
        for at in smaller.versions:
            group_of[at] = larger
        for at in (*copies[first], *copies[second]):
            reasons[at] = evidence.reason
    groups = [sorted(at for v in one.versions for at in copies[v]) for one in dict.fromkeys(group_of)]
    return Grouping(sorted(groups), reasons)


def _copies(records: Sequence[Traits]) -> list[list[int]]:
    """The positions of each distinct record. Copies need no comparing, however many there are."""
    by_text: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for position, traits in enumerate(records):
        by_text[traits.title_key, traits.bare_id].append(position)
    found: list[list[int]] = []
    for positions in by_text.values():
        by_signature: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        for at in positions:
            by_signature[signature(records[at]) if len(positions) > 1 else ()].append(at)
        found += by_signature.values()
    return found


def _best_first(versions: Sequence[Traits]) -> list[tuple[Evidence, int, int]]:
    """The pairs that are the same paper. Ties are settled by content, never by position."""
    links = [
        (evidence, first, second)
        for first, second in Index(versions).pairs()
        if (evidence := same_paper(versions[first], versions[second]))
    ]
    return sorted(
        links, key=lambda link: (link[0], sorted(signature(versions[at]) for at in link[1:])), reverse=True
    )


def _bridges_papers(one: _Group, other: _Group, versions: Sequence[Traits], through_title: bool) -> bool:
    """Would a record that says too little, and so resembles both, join two different papers?"""
    ours, theirs = ([versions[at] for at in g.versions[:CROWD] if versions[at].title] for g in (one, other))
    return any(
        (a.title_key == b.title_key or not through_title) and not same_paper(a, b)
        for a, b in product(ours, theirs)
    )
