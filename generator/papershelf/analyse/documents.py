"""What the analysis reads of the papers, and what it gives. Neither needs NumPy, which is slow to load."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from papershelf.analyse.descriptions import Description
from papershelf.analyse.headings import heading_tags
from papershelf.model import Entry, Neighbour, Region, Tag, TagDetails
from papershelf.support.diagnostics import Message


@dataclass(frozen=True, slots=True)
class Document:
    """All that tags, related papers and the map read of a paper, in plain text."""

    id: str
    title: str = ""
    """Empty for a derived headline, which only repeats the abstract."""
    abstract: str = ""
    contribution: str = ""
    """The sentence of the abstract that says what the authors did."""
    keywords: tuple[str, ...] = ()
    headings: tuple[Tag, ...] = ()
    curated_tags: tuple[str, ...] | None = None
    link_kinds: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Placement:
    """Where one paper stands among the others."""

    tags: tuple[Tag, ...]
    related: tuple[Neighbour, ...]
    point: tuple[float, float]
    area: str


@dataclass(frozen=True, slots=True)
class Analysis:
    placements: Mapping[str, Placement]
    """By the paper's id."""
    tag_details: Mapping[str, TagDetails]
    regions: tuple[Region, ...]
    search_vectors: bytes
    """A row of signed bytes for each paper, in the order of the documents."""
    warnings: tuple[Message, ...] = ()


def documents_of(entries: Sequence[Entry], descriptions: Sequence[Description]) -> list[Document]:
    """In the order of their ids, so that the order of the sources has no effect on the analysis."""
    headings = heading_tags([entry.record.headings for entry in entries])
    documents = [
        Document(
            id=entry.id,
            title="" if description.title_derived else description.title.text,
            abstract=description.abstract.text,
            contribution=description.contribution,
            keywords=entry.record.keywords,
            headings=tuple(headings[text] for text in entry.record.headings),
            curated_tags=entry.tags,
            link_kinds=tuple(sorted({link.kind for link in description.links})),
        )
        for entry, description in zip(entries, descriptions, strict=True)
    ]
    return sorted(documents, key=lambda document: document.id)
