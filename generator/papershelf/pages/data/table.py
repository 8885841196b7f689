"""Columns by ordinal, so that filters, counts and sorting need no paper to be loaded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from papershelf.pages.data.layout import lay_out
from papershelf.pages.data.packing import packed_json

if TYPE_CHECKING:
    from papershelf.model import Catalogue, Paper


def table_files(catalogue: "Catalogue") -> Iterator[tuple[str, bytes]]:
    """Routes and contents. Each is a file of its own because most visits need only some."""
    layout = lay_out(catalogue.papers)
    papers = layout.papers
    tables: dict[str, dict[str, object]] = {
        "catalogue": {"count": len(papers), "shards": len(layout.shards)},
        "facets": {"sizes": [len(shard) for shard in layout.shards], **_facets(papers)},
        "ids": {"column": [paper.id for paper in papers]},
        "listed": {"column": _ranks(papers, catalogue.papers)},
        "title": {"column": _ranks(papers, sorted(papers, key=_title_key))},
    }
    for name, table in tables.items():
        yield f"data/{name}.js", packed_json({"roster": layout.roster, **table})


def _facets(papers: "Sequence[Paper]") -> dict[str, object]:
    kinds = {tag.name for paper in papers for tag in paper.tags if tag.kind == "facet"}
    return {
        "kinds": sorted(kinds),
        "facets": {
            "tag": _facet([[tag.name for tag in paper.tags] for paper in papers]),
            "collection": _facet([[paper.collection] for paper in papers]),
            "year": _facet([[str(paper.publication.year or "")] for paper in papers]),
            "decision": _facet([[paper.publication.decision] for paper in papers]),
        },
    }


def _facet(rows: list[list[str]]) -> dict[str, object]:
    """The values, commonest first, and for each paper the numbers of those it has."""
    counts = Counter(value for row in rows for value in row if value)
    values = sorted(counts, key=lambda value: (-counts[value], value))
    numbers = {value: number for number, value in enumerate(values)}
    return {"values": values, "rows": [sorted({numbers[value] for value in row if value}) for row in rows]}


def _title_key(paper: "Paper") -> str:
    from papershelf.text import words

    return " ".join(words(paper.title.text))


def _ranks(papers: "Sequence[Paper]", ordered: "Sequence[Paper]") -> list[int]:
    rank = {paper.id: number for number, paper in enumerate(ordered)}
    return [rank[paper.id] for paper in papers]
