"""Gives each record an id and each paper its aliases, so that no two papers share one.

An id is a published address: nothing here may change the id of an existing record.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from papershelf.catalogue.matching.traits import Traits

ID = re.compile(r"[0-9a-f]{12}")

_STRONGEST_FIRST = ("DOI", "preprint DOI", "arXiv id", "OpenReview id")


class Ids(NamedTuple):
    paper: str
    aliases: tuple[str, ...]
    records: tuple[str, ...]


def assign_ids(works: Sequence[Sequence[Sequence[Traits]]]) -> list[Ids]:
    """The ids of each paper of each work, where a paper is its records.

    A work's first paper has the id that the whole would have, so that telling them apart loses no address.
    """
    possible = {traits: possible_ids(traits) for work in works for paper in work for traits in paper}
    claims = Counter(own for work in works for own in {possible[one][0] for paper in work for one in paper})
    taken: set[str] = set()
    papers: list[tuple[str, list[str], Sequence[Traits]]] = []
    for records in (paper for work in works for paper in work):
        # Neither of two works that want one id gets it, or each one's id would depend on the other.
        ids = [
            own if claims[own := possible[traits][0]] == 1 and own not in taken else _full_id(traits)
            for traits in records
        ]
        taken.update(ids)
        strongest = min(range(len(ids)), key=lambda at: _weakness(records[at]))
        papers.append((ids[strongest], ids, records))

    wanted = {paper_id: {one for t in records for one in possible[t]} for paper_id, _, records in papers}
    claims = Counter(alias for ids in wanted.values() for alias in ids)
    aliases = {}
    for paper_id, ids, records in sorted(papers, key=lambda paper: paper[0]):
        # An abstract that two papers share was one paper while it was bare, so either may have its id.
        bare = {possible[traits][-1] for traits in records if traits.abstract}
        earlier = {alias for alias in wanted[paper_id] if claims[alias] == 1 or alias in bare} - taken
        taken |= earlier
        aliases[paper_id] = tuple(sorted(earlier.union(ids) - {paper_id}))
    return [Ids(paper_id, aliases[paper_id], tuple(ids)) for paper_id, ids, _ in papers]


def possible_ids(traits: Traits) -> list[str]:
    """One for each identifier, the title and the abstract. The first is the record's own.

    It had the others if it gained its title or its identifiers later.
    """
    schemes = (
        (name.removeprefix("preprint ").split()[0], value) for name, value in traits.identifiers.items()
    )
    ids = [_digest(scheme.lower(), value) for scheme, value in schemes]
    if traits.title:
        parts = [traits.title_letters, traits.first_author]
        if traits.has_stock_title:
            parts += [*traits.place, "" if traits.record.authors else traits.abstract_letters]
        elif traits.has_short_title:
            parts.append(str(traits.publication.year or ""))
        ids.append(_digest("title", *parts))
    if traits.abstract or not ids:
        ids.append(_digest("abstract", traits.abstract_letters))
    return ids


def next_id(taken: str) -> str:
    """The id of a record whose own is already the address of another paper."""
    return _digest("after", taken)


def masked_id(own: str) -> str:
    """What the memory calls a record that was never published, so that the site does not show its id."""
    return _digest("veiled", own)  # Stored memories have digests of this word.


def _full_id(traits: Traits) -> str:
    """The digest of all that tells papers apart, for those whose own ids are the same."""
    return _digest("record", *traits.signature)


def _weakness(traits: Traits) -> int:
    scheme = next(iter(traits.identifiers), None)
    return _STRONGEST_FIRST.index(scheme) if scheme else len(_STRONGEST_FIRST) + (not traits.title)


def _digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode("utf-8", "replace")).hexdigest()[:12]
