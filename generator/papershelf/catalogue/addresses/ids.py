"""Give each record an id and each paper its aliases, so that no two papers share one."""

from collections import Counter
from collections.abc import Sequence

from papershelf.catalogue.duplicates.grouping import Work
from papershelf.catalogue.matching.traits import Traits, full_id, own_id, possible_ids

_STRONGEST_FIRST = ("DOI", "preprint DOI", "arXiv id", "OpenReview id")


def addresses(works: Sequence[Work]) -> list[tuple[str, tuple[str, ...], tuple[str, ...]]]:
    """For each paper its id, its aliases and the ids of its records.

    A work's first paper has the id that the whole would have, so that telling them apart loses no address.
    """
    wanted = [[[own_id(traits) for traits in paper] for paper in work] for work in works]
    claims = Counter(own for work in wanted for own in {own for ids in work for own in ids})
    taken: set[str] = set()
    papers: list[tuple[str, list[str], list[Traits]]] = []
    for work, work_ids in zip(works, wanted, strict=True):
        for records, own_ids in zip(work, work_ids, strict=True):
            # Neither of two works that want one id gets it: which did would depend on the other.
            ids = [
                own if claims[own] == 1 and own not in taken else full_id(traits)
                for own, traits in zip(own_ids, records, strict=True)
            ]
            taken.update(ids)
            strongest = min(range(len(ids)), key=lambda at: _weakness(records[at]))
            papers.append((ids[strongest], ids, records))
    possible = {paper_id: set().union(*map(possible_ids, records)) for paper_id, _, records in papers}
    claimants = Counter(alias for ids in possible.values() for alias in ids)
    aliases = {}
    for paper_id, ids, records in sorted(papers, key=lambda paper: paper[0]):
        # An abstract that two papers share was one paper while it was bare, so either may have its id.
        bare = {traits.bare_id for traits in records if traits.abstract}
        earlier = {alias for alias in possible[paper_id] if claimants[alias] == 1 or alias in bare} - taken
        taken |= earlier
        aliases[paper_id] = tuple(sorted(earlier.union(ids) - {paper_id}))
    return [(paper_id, aliases[paper_id], tuple(ids)) for paper_id, ids, _ in papers]


def _weakness(traits: Traits) -> int:
    scheme = next(iter(traits.identifiers), None)
    return _STRONGEST_FIRST.index(scheme) if scheme else len(_STRONGEST_FIRST) + (not traits.title)
