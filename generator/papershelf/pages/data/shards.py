"""data/papers/N.js: all that the browser shows or exports of a few papers."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from papershelf.pages.data.layout import lay_out, shard_of
from papershelf.pages.data.packing import packed_json

if TYPE_CHECKING:
    from papershelf.model import Catalogue, Paper


def shard_files(
    catalogue: "Catalogue",
    card: "Callable[[Paper], str]",
    cite: "Callable[[Paper], Mapping[str, object]]",
    part: int = 0,
    parts: int = 1,
) -> Iterator[tuple[str, bytes]]:
    """Routes and contents of every `parts`-th shard. `card` renders a list item one folder deep."""
    layout = lay_out(catalogue.papers)
    count = len(layout.shards)
    aliases: defaultdict[int, list[tuple[str, str]]] = defaultdict(list)
    for paper in layout.papers:
        for alias in paper.aliases:
            aliases[shard_of(alias, count)].append((alias, paper.id))

    for number in range(part, count, parts):
        papers = [
            {
                "id": paper.id,
                "card": str(card(paper)),
                "abstract": paper.abstract.html,
                "neighbours": [{"id": other.id, "score": round(other.score, 2)} for other in paper.related],
                "cite": cite(paper),
            }
            for paper in layout.shards[number]
        ]
        shard = {"roster": layout.roster, "papers": papers, "aliases": aliases[number]}
        yield f"data/papers/{number}.js", packed_json(shard)
