"""The scripts under data/, from which the browser draws lists, filters and exports.

`data/catalogue.js` leads to all the others, and each of those has a hash of its inputs in its name. So a
page that has read it gets the files of that one build or none, and a browser may cache them for good.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from papershelf.config.orders import LISTED, orders
from papershelf.fields import Field
from papershelf.model import Catalogue, Paper
from papershelf.site.data import paper_tables
from papershelf.site.data.paper_tables import Cell
from papershelf.site.data.shards import shard_files
from papershelf.site.filters import is_declared
from papershelf.site.packing import hash_of, hashed_file, packed_json
from papershelf.support.digests import digest
from papershelf.support.file import File

_DIGEST_LENGTH = 12
_AREA = Field("area", "Area", filter=True, search=True)


def data_files(
    catalogue: Catalogue,
    card: Callable[[Paper], str],
    cite: Callable[[Paper], Mapping[str, object]],
    digest_of: Callable[[Paper], str],
    *,
    has_pdfs: bool = False,
) -> Iterator[File]:
    """`card` renders a list item one folder deep.

    `digest_of(paper)` covers all that `card` and `cite` read, but not `related`, `point` or `source`.
    It goes into file names, so it must be the same on every machine.
    """
    papers = sorted(catalogue.papers, key=lambda paper: paper.id)
    files: dict[str, File] = {}

    def add(file: File) -> str:
        """Tables with the same content, such as two empty columns, are one file."""
        files[file.route] = file
        return file.route

    shards = shard_files(papers, card, cite, digest_of)
    hashes = [hash_of(shard) for shard in shards]
    columns = [field for field in catalogue.fields if field.search or field.filter or field.sort]
    entry = {
        "count": len(papers),
        "idsDigest": ids_digest(papers),
        "shards": add(hashed_file("shards", hashes, lambda: hashes)),
        "ids": add(paper_tables.ids_table(papers)),
        "tags": add(paper_tables.tag_table(papers)),
        "related": list(map(add, paper_tables.related_tables(papers))),
        "slots": add(paper_tables.slot_table(papers, catalogue.events)),
        "fields": [
            *_areas(papers, catalogue.fields, add),
            *(_describe(field, paper_tables.cells_of(papers, field), add) for field in columns),
        ],
        "orders": {
            LISTED: add(paper_tables.listed_table(papers, catalogue.papers)),
            **{
                name: add(paper_tables.order_table(papers, order))
                for name, order in orders(catalogue.fields).items()
            },
        },
        "citations": add(paper_tables.citation_table(papers)) if any(p.cites for p in papers) else "",
        "pdfs": has_pdfs,
        "dated": len({(paper.publication.year, paper.publication.month) for paper in papers}) > 1,
    }
    version = digest(entry)
    yield from shards
    yield from files.values()
    yield File(
        "data/catalogue.js", version, lambda: packed_json({**entry, "version": version[:_DIGEST_LENGTH]})
    )


def ids_digest(papers: Iterable[Paper]) -> str:
    """By this, `Data.agree` tells whether another file counts its rows through the same papers."""
    return digest(sorted(paper.id for paper in papers))[:_DIGEST_LENGTH]


def _areas(papers: Sequence[Paper], fields: Sequence[Field], add: Callable[[File], str]) -> list[object]:
    """The papers' areas as one more filter, unless the curator has a field of that name."""
    if not any(paper.area for paper in papers) or any(field.name == _AREA.name for field in fields):
        return []
    cells: list[Cell] = [(paper.area,) if paper.area else () for paper in papers]
    return [_describe(_AREA, cells, add) | {"declared": False}]


def _describe(field: Field, cells: Sequence[Cell], add: Callable[[File], str]) -> dict[str, object]:
    """What a page knows of a field before it loads the column: `FieldInfo` in scripts/data/catalogue.js."""
    values = {value for cell in cells for value in cell}
    shown = {} if field.type == "flag" else {str(value): field.display(value) for value in values}
    labels = {value: words for value, words in shown.items() if words != value}
    short_names = {str(value): field.short_name(str(value)) for value in values} if field.short_name else {}
    return {
        "name": field.name,
        "label": field.label,
        "type": field.type,
        "search": field.search,
        "filter": field.filter,
        "sort": field.sort,
        "declared": is_declared(field),
        "size": len(values),
        "varies": len(set(cells)) > 1,
        "column": add(paper_tables.field_table(cells, labels, short_names)),
    }
