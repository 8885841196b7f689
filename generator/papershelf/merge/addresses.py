"""Give each paper its id and aliases, so that no two papers share one."""

from collections import Counter
from collections.abc import Sequence

from papershelf.merge.identity import Traits, bare_id, full_id, own_id

_STRONGEST_FIRST = ("DOI", "preprint DOI", "arXiv id", "OpenReview id")


def addresses(papers: Sequence[Sequence[Traits]]) -> list[tuple[str, tuple[str, ...]]]:
    """The id and the aliases of each paper, which is given as its records, the most trusted first."""
    ranked = [sorted(members, key=_weakness) for members in papers]
    wanted = [[own_id(traits) for traits in members] for members in ranked]
    claims = Counter(paper_id for ids in wanted for paper_id in set(ids))
    # Neither of two papers that want one id gets it: which did would depend on the other.
    granted = [
        [own if claims[own] == 1 else full_id(traits) for own, traits in zip(ids, members, strict=True)]
        for ids, members in zip(wanted, ranked, strict=True)
    ]
    taken = {paper_id for ids in granted for paper_id in ids}
    for ids, members in sorted(zip(granted, ranked, strict=True), key=lambda paper: paper[0][0]):
        bare = {bare_id(traits) for traits in members if traits.abstract} - taken
        ids += bare
        taken |= bare
    return [(ids[0], tuple(sorted(set(ids) - {ids[0]}))) for ids in granted]


def _weakness(traits: Traits) -> int:
    scheme = next(iter(traits.identifiers), None)
    return _STRONGEST_FIRST.index(scheme) if scheme else len(_STRONGEST_FIRST) + (not traits.title)
