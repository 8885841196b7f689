"""Tables of the whole catalogue, so that filters, counts and sorting need no paper to be loaded.

Each has a row for every paper, in the order of their ids. Each is a file of its own, because most
visits need only some.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace

from papershelf.config.orders import Order
from papershelf.fields import Field
from papershelf.model import Event, Paper, Slot
from papershelf.site.packing import hashed_file
from papershelf.site.sittings import event_ids, sessions, sittings
from papershelf.support import urls
from papershelf.support.file import File

_RELATED_PER_FILE = 100
_RELATED_FILES = 48

Cell = tuple[str | float, ...]
"""The values that one paper has for one field."""


def ids_table(papers: Sequence[Paper]) -> File:
    ids = [paper.id for paper in papers]
    return hashed_file("ids", ids, lambda: ids)


def listed_table(papers: Sequence[Paper], listed: Sequence[Paper]) -> File:
    """Each paper's place in `listed`."""
    places = {paper.id: place for place, paper in enumerate(listed)}
    ranks = [places[paper.id] for paper in papers]
    return hashed_file("order", ranks, lambda: ranks)


def order_table(papers: Sequence[Paper], order: Order) -> File:
    """Each paper's place in that order."""
    values = [order.value(paper) for paper in papers]
    return hashed_file("order", ("by value", order.descending, values), lambda: order.ranks(values))


def related_tables(papers: Sequence[Paper]) -> list[File]:
    """For each paper, the rows of its related papers and their similarities in hundredths.

    The papers are dealt out to several files, because a search or the map needs only a few.
    """
    rows = {paper.id: row for row, paper in enumerate(papers)}
    related = [[(rows[other.id], round(100 * other.score)) for other in paper.related] for paper in papers]
    count = min(_RELATED_FILES, len(papers) // _RELATED_PER_FILE + 1)
    shares = (related[first::count] for first in range(count))
    return [hashed_file("related", share, share.copy) for share in shares]


def citation_table(papers: Sequence[Paper]) -> File:
    """For each paper, the rows of those that it cites."""
    rows = {paper.id: row for row, paper in enumerate(papers)}
    cited = [[rows[other] for other in paper.cites] for paper in papers]
    return hashed_file("citations", cited, cited.copy)


def slot_table(papers: Sequence[Paper], events: Sequence[Event]) -> File:
    """The programme, as `SlotTable` in scripts/data/catalogue.js describes it."""
    slots = [paper.slots for paper in papers]

    def content() -> dict[str, object]:
        parts = (part for session in sessions(papers) for part in sittings(session))
        sitting_of = {slot: number for number, part in enumerate(parts) for slot, _ in part}
        places: dict[tuple[Slot, int], int] = {}

        def place_of(slot: Slot) -> int:
            return places.setdefault((replace(slot, position=""), sitting_of.get(slot, -1)), len(places))

        return {
            "rows": [[(place_of(slot), slot.position) for slot in own] for own in slots],
            "slots": [asdict(slot) | {"sitting": sitting} for slot, sitting in places],
            "events": [
                asdict(event.slot) | {"id": event_id, "title": event.title}
                for event, event_id in event_ids(events).items()
            ],
        }

    return hashed_file("slots", (slots, events), content)


def tag_table(papers: Sequence[Paper]) -> File:
    """A column, with the tags that name no topic: `kinds` of paper, and `areas`."""
    cells: list[Cell] = [tuple(tag.name for tag in paper.tags) for paper in papers]
    kinds = sorted({tag.name for paper in papers for tag in paper.tags if tag.kind == "facet"})
    areas = sorted({tag.name for paper in papers for tag in paper.tags if tag.kind == "area"})
    lists = {"kinds": kinds, "areas": areas}
    return hashed_file("tags", (cells, lists), lambda: _column(cells, {}, {}) | lists)


def cells_of(papers: Sequence[Paper], field: Field) -> list[Cell]:
    cells = [_cell(paper.fields.get(field.name), field) for paper in papers]
    if field.name == "decision":
        # The programme may show a paper as an oral whose decision does not say so.
        worded = {field.display(value): value for cell in cells for value in cell}
        return [
            tuple(dict.fromkeys((*cell, *(worded.get(word, word) for word in paper.distinctions))))
            for cell, paper in zip(cells, papers, strict=True)
        ]
    return cells


def field_table(cells: Sequence[Cell], labels: dict[str, str], short_names: dict[str, str]) -> File:
    """A column. `labels` has the plain words for each value that readers would not know as it is."""
    inputs = cells, sorted(labels.items()), sorted(short_names.items())
    return hashed_file("field", inputs, lambda: _column(cells, labels, short_names))


def _cell(value: object, field: Field) -> Cell:
    if isinstance(value, tuple):
        return value
    if isinstance(value, bool):
        return ("true",) if value else ("false",) if field.says_no(value) else ()
    if isinstance(value, int | float):
        return (value,)
    return (str(value),) if value else ()


def _column(cells: Sequence[Cell], labels: dict[str, str], short_names: dict[str, str]) -> dict[str, object]:
    """The values, the commonest first, and for each paper the numbers of those that it has.

    Spellings that differ only in case are one value, as they are one page. So are those with one label,
    or one short name, which is then their label. `aliases` leads from such a name or spelling to its value.
    """
    counts = Counter(value for cell in cells for value in cell)
    values: list[str | float] = []
    folded: dict[str | float, int] = {}
    numbers: dict[str | float, int] = {}
    for value in sorted(counts, key=lambda value: (-counts[value], str(value))):
        key = (
            urls.fold(short_names.get(value) or labels.get(value, value)) if isinstance(value, str) else value
        )
        numbers[value] = folded.setdefault(key, len(values))
        if numbers[value] == len(values):
            values.append(value)
    short = {value: name for value, name in short_names.items() if name}
    spellings = Counter(short.values())
    labels = labels | {value: name for value, name in short.items() if spellings[name] > 1}
    aliases = {
        alias.lower(): numbers[value] for value, name in sorted(short.items()) for alias in (value, name)
    }
    return {
        **({"aliases": aliases} if aliases else {}),
        "values": values,
        "labels": [labels.get(str(value), "") for value in values],
        "rows": [sorted({numbers[value] for value in cell}) for cell in cells],
    }
