"""What a build did, in numbers."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

# The command line imports this at start-up, and these would slow `--help`.
if TYPE_CHECKING:
    from papershelf.merge.gather import Gathered
    from papershelf.model import Catalogue
    from papershelf.output import Published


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
    derived: int = 0
    tags: int = 0
    files: int = 0
    bytes: int = 0
    changed: bool = False

    @classmethod
    def of(cls, gathered: "Gathered") -> "Summary":
        left_out: Counter[str] = Counter()
        for source in gathered.sources:
            left_out.update(source.left_out)
        return cls(
            sources=len(gathered.sources),
            records=sum(len(source.records) for source in gathered.sources) + left_out.total(),
            merged=sum(gathered.merged.values()),
            left_out=dict(left_out),
            hidden=gathered.hidden,
            matched=gathered.matched,
            papers=len(gathered.entries),
        )

    def completed(self, catalogue: "Catalogue", published: "Published") -> "Summary":
        return replace(
            self,
            derived=sum(paper.title_derived for paper in catalogue.papers),
            tags=len({tag.name for paper in catalogue.papers for tag in paper.tags}),
            files=published.files,
            bytes=published.bytes,
            changed=published.changed > 0,
        )
