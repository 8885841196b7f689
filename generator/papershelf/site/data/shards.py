"""data/papers/: all that the browser shows or exports of a paper, a few papers to a file.

A paper's shard follows from its id, so one paper is loaded without any table. Shards are numbered
by linear hashing: when the catalogue needs one more, one shard splits and the others stay as they are.
"""

import math
import zlib
from collections.abc import Callable, Mapping, Sequence

from papershelf.model import Paper
from papershelf.site.packing import hashed_file
from papershelf.support.file import File

_PAPERS_PER_SHARD = 4


def shard_of(paper_id: str, shard_count: int) -> int:
    """`shardOf` in scripts/data/catalogue.js gives the same."""
    slots = 1 << (shard_count - 1).bit_length()
    slot = zlib.crc32(paper_id.encode()) % slots
    return slot if slot < shard_count else slot - slots // 2


def shard_files(
    papers: Sequence[Paper],
    card: Callable[[Paper], str],
    cite: Callable[[Paper], Mapping[str, object]],
    digest_of: Callable[[Paper], str],
) -> list[File]:
    """By number. A former id is in the shard that it would have as an id, with the id that replaced it."""
    count = max(1, math.ceil(len(papers) / _PAPERS_PER_SHARD))
    members: list[list[Paper]] = [[] for _ in range(count)]
    aliases: list[list[tuple[str, str]]] = [[] for _ in range(count)]
    for paper in papers:
        members[shard_of(paper.id, count)].append(paper)
        for alias in paper.aliases:
            aliases[shard_of(alias, count)].append((alias, paper.id))

    def describe(paper: Paper) -> dict[str, object]:
        return {
            "id": paper.id,
            "card": str(card(paper)),
            "abstract": str(paper.abstract.html),
            "cite": cite(paper),
        }

    def shard(number: int) -> File:
        return hashed_file(
            f"papers/{number}",
            ([(paper.id, digest_of(paper)) for paper in members[number]], aliases[number]),
            lambda: {"papers": [describe(paper) for paper in members[number]], "aliases": aliases[number]},
        )

    return [shard(number) for number in range(count)]
