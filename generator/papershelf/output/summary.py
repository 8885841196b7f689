"""What a build did, in numbers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from papershelf.support.diagnostics import Message

# A site that is up to date needs only `Summary`, and these are slow to load.
if TYPE_CHECKING:
    from papershelf.catalogue.gather import Gathered
    from papershelf.model import Catalogue
    from papershelf.output import Published


@dataclass(frozen=True, slots=True)
class Summary:
    sources: int
    records: int
    merged: int
    left_out: dict[str, int]
    """For each reason, the number of records."""
    hidden: int
    matched: int
    papers: int
    derived: int
    tags: int
    files: int
    bytes: int
    changed: bool
    messages: tuple[Message, ...]
    """Kept, so that a build with nothing to do can say them again."""


def summarise(
    gathered: "Gathered", catalogue: "Catalogue", published: "Published", messages: Sequence[Message]
) -> Summary:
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
        files=published.files,
        bytes=published.bytes,
        changed=published.changed > 0,
        messages=tuple(messages),
    )
