"""A paper while this stage works on it: its entry, and the records that went into it."""

from collections.abc import Sequence
from dataclasses import dataclass

from papershelf.catalogue.matching.matcher import Matcher
from papershelf.catalogue.matching.traits import Traits
from papershelf.model import Entry


@dataclass(frozen=True, slots=True)
class MergedPaper:
    entry: Entry
    traits: Traits
    """Of the entry's record."""
    members: tuple[Traits, ...]
    """Of the records that went into it, the leading one first."""
    ids: tuple[str, ...]
    """The id of each of those records. The entry's id is one of them."""


def matcher_for(papers: Sequence[MergedPaper]) -> Matcher:
    addresses = {
        name: at for at, paper in enumerate(papers) for name in (paper.entry.id, *paper.entry.aliases)
    }
    return Matcher((paper.members for paper in papers), addresses)
