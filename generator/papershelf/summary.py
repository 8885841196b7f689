"""What a build did, in numbers."""

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from papershelf.model import Catalogue
    from papershelf.sources.gather import Gathered


@dataclass(frozen=True, slots=True)
class Summary:
    sources: int
    records: int
    merged: int
    left_out: dict[str, int]
    """Reason -> records."""
    hidden: int
    matched: int
    papers: int
    derived: int
    tags: int
    files: int = 0
    bytes: int = 0
    changed: bool = False


def summarise(gathered: "Gathered", catalogue: "Catalogue") -> Summary:
    left_out: Counter[str] = Counter()
    for source in gathered.sources:
        left_out.update(source.left_out)
    return Summary(
        sources=len(gathered.sources),
        records=sum(len(source.records) for source in gathered.sources) + left_out.total(),
        merged=sum(gathered.merged.values()),
        left_out=dict(left_out),
        hidden=gathered.hidden,
        matched=gathered.matched,
        papers=len(catalogue.papers),
        derived=sum(paper.title_derived for paper in catalogue.papers),
        tags=len({tag.name for paper in catalogue.papers for tag in paper.tags}),
    )
