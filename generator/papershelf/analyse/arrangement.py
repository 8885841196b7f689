"""What goes into the comparison of papers with each other, and what comes out. Both are cached."""

from collections.abc import Mapping
from dataclasses import dataclass

from papershelf.model import Neighbour, Region, Tag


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


@dataclass(frozen=True, slots=True)
class Arrangement:
    placements: Mapping[str, Placement]
    """By the paper's id."""
    tag_neighbours: Mapping[str, tuple[str, ...]]
    regions: tuple[Region, ...]
