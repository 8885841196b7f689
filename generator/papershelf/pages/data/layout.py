"""Which shard holds a paper, and the ordinal by which the index and the tables name it.

A shard follows from the id alone, so one paper can be loaded without any table. Ordinals count
through the shards, so the shards' sizes are enough to get from an ordinal to a paper.
"""

import hashlib
import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from papershelf.model import Paper

_PAPERS_PER_SHARD = 8


@dataclass(frozen=True)
class Layout:
    shards: "list[list[Paper]]"
    papers: "list[Paper]"
    """By ordinal."""
    roster: str
    """A digest of the ids. Files agree on ordinals if, and only if, they carry the same roster."""


def shard_of(paper_id: str, shard_count: int) -> int:
    return zlib.crc32(paper_id.encode()) % shard_count


def lay_out(papers: "Sequence[Paper]") -> Layout:
    count = max(1, math.ceil(len(papers) / _PAPERS_PER_SHARD))
    shards: list[list[Paper]] = [[] for _ in range(count)]
    for paper in sorted(papers, key=lambda paper: paper.id):
        shards[shard_of(paper.id, count)].append(paper)
    ordered = [paper for shard in shards for paper in shard]
    roster = hashlib.sha256(" ".join(paper.id for paper in ordered).encode()).hexdigest()[:12]
    return Layout(shards, ordered, roster)
