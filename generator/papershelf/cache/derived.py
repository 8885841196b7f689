"""What was derived for a catalogue, to and from JSON."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from papershelf.model import Catalogue, Link, Neighbour, Paper, Region, Tag
from papershelf.text import literal


def pack(catalogue: Catalogue) -> dict[str, Any]:
    tags: dict[Tag, int] = {}
    papers = [
        (
            paper.title.text if paper.title_derived else None,
            paper.key_sentence,
            [(link.kind, link.url) for link in paper.links],
            [tags.setdefault(tag, len(tags)) for tag in paper.tags],
            [(other.id, other.score, other.terms) for other in paper.related],
            paper.point,
        )
        for paper in catalogue.papers
    ]
    return {
        "papers": papers,
        "tags": [(tag.name, tag.kind, tag.area) for tag in tags],
        "tag_neighbours": dict(catalogue.tag_neighbours),
        "regions": [(region.label, region.point, region.size) for region in catalogue.regions],
    }


def unpack(packed: dict[str, Any], prepared: Sequence[Paper]) -> Catalogue:
    """The catalogue again, from the papers that it was derived from."""
    tags = [Tag(*fields) for fields in packed["tags"]]
    papers = tuple(
        replace(
            paper,
            title=paper.title if headline is None else literal(headline),
            title_derived=headline is not None,
            key_sentence=key_sentence,
            links=tuple(Link(*link) for link in links),
            tags=tuple(tags[number] for number in tag_numbers),
            related=tuple(Neighbour(other, score, tuple(terms)) for other, score, terms in related),
            point=(x, y),
        )
        for paper, (headline, key_sentence, links, tag_numbers, related, (x, y)) in zip(
            prepared, packed["papers"], strict=True
        )
    )
    return Catalogue(
        papers,
        {name: tuple(near) for name, near in packed["tag_neighbours"].items()},
        tuple(Region(label, (x, y), size) for label, (x, y), size in packed["regions"]),
    )
