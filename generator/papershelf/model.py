"""The values that flow through a build: Record -> Entry -> Paper -> Catalogue."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from papershelf import urls
from papershelf.diagnostics import Location
from papershelf.fields import BUILT_IN, ITEM_TYPES, Field, Value
from papershelf.text import RichText

__all__ = ["Catalogue", "Entry", "Link", "Neighbour", "Paper", "Person", "Record", "Region", "Tag", "Value"]

_NO_TEXT = RichText()


@dataclass(frozen=True, slots=True)
class Person:
    """An author, in plain text. An organisation or a one-word name has only `family`."""

    family: str
    """With its particle: "van der Quast"."""
    given: str = ""
    suffix: str = ""
    label: str = ""
    """What tells namesakes apart, such as an institution."""
    homepage: str = ""
    orcid: str = ""
    """Bare: `0000-0002-1825-0097`."""
    member: bool = False
    """Whether they belong to the group whose catalogue this is."""

    @property
    def name(self) -> str:
        return f"{self.given} {self.family} {self.suffix}".strip()


@dataclass(frozen=True, slots=True)
class Link:
    kind: str
    """paper, pdf, code, project, data, video, slides, poster, doi, arxiv, openreview or link."""
    url: str
    """A web address, or the route of one of the curator's static files."""


class Publication(NamedTuple):
    """Where and when a paper appeared: a typed view of its core fields."""

    type: str = ""
    """A CSL item type, such as `paper-conference` or `article-journal`."""
    venue: str = ""
    year: int | None = None
    month: int | None = None
    day: int | None = None
    volume: str = ""
    issue: str = ""
    pages: str = ""
    publisher: str = ""
    decision: str = ""
    doi: str = ""
    """Bare: `10.1000/xyz`."""
    arxiv: str = ""
    """Bare and without a version: `2401.10000`."""
    openreview: str = ""

    @classmethod
    def of(cls, fields: Mapping[str, Value]) -> "Publication":
        """A value of another type is left out: a declared field can take the name of a core one."""
        facts: dict[str, Any] = {
            name: value for name, value in fields.items() if type(value) is _PUBLICATION_TYPES.get(name)
        }
        if facts.get("type") not in ITEM_TYPES:
            facts.pop("type", None)
        return cls(**facts)


_PUBLICATION_TYPES = {name: int if name in ("year", "month", "day") else str for name in Publication._fields}


class _HasFields:
    __slots__ = ()
    fields: Mapping[str, Value]

    @property
    def publication(self) -> Publication:
        return Publication.of(self.fields)

    @property
    def collection(self) -> str:
        """The set that the paper was listed in, such as "ICML 2026"."""
        return name if isinstance(name := self.fields.get("collection"), str) else ""


@dataclass(frozen=True, slots=True)
class Record(_HasFields):
    """What one place in one source says about a paper. Only these fields can ever be published."""

    location: Location
    title: str = ""
    """Like `abstract`, still in the source's mix of Markdown and TeX."""
    abstract: str = ""
    authors: tuple[Person, ...] = ()
    fields: Mapping[str, Value] = field(default_factory=dict)
    """By name, the value of each field that it has, built in or declared. Markdown is still text."""
    keywords: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    key: str = ""
    """The source's own name for it, such as a BibTeX key. Not unique."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One paper's facts, once records are merged and the curator has spoken."""

    id: str
    record: Record
    aliases: tuple[str, ...] = ()
    """Other ids that lead to it."""
    tags: tuple[str, ...] | None = None
    """The curator's tags, which replace all others."""
    note: str = ""
    """The curator's note, in Markdown."""
    headline: str = ""
    """The curator's headline, for a paper with no title."""
    curated_at: Mapping[str, Location] = field(default_factory=dict, compare=False)
    """For each link or picture that the curator set, the line that names it."""


@dataclass(frozen=True, slots=True)
class Tag:
    name: str
    kind: Literal["topic", "facet", "keyword", "phrase"] = "topic"
    """A vocabulary's topic or facet, a keyword that was given, or a phrase found in the papers."""
    area: str = ""

    @property
    def route(self) -> str:
        return f"topics/{urls.slug(self.name)}.html"


@dataclass(frozen=True, slots=True)
class Neighbour:
    id: str
    score: float
    """Similarity, from 0 to 1."""
    terms: tuple[str, ...] = ()
    """The words and phrases that the two papers share."""


@dataclass(frozen=True, slots=True)
class Paper(_HasFields):
    id: str
    source: Location
    title: RichText
    abstract: RichText
    title_derived: bool = False
    key_sentence: str = ""
    aliases: tuple[str, ...] = ()
    authors: tuple[Person, ...] = ()
    keywords: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    key: str = ""
    note: RichText = _NO_TEXT
    tags_curated: bool = False
    tags: tuple[Tag, ...] = ()
    """The main one first."""
    related: tuple[Neighbour, ...] = ()
    """The closest first."""
    point: tuple[float, float] = (0.5, 0.5)
    """Its place on the map, each coordinate from 0 to 1."""
    fields: Mapping[str, Value] = field(default_factory=dict)
    """By name, the value of each field that it has, built in or declared."""
    derived_fields: tuple[str, ...] = ()
    """The names of the fields whose value was derived and not read."""

    @property
    def route(self) -> str:
        return urls.paper_route(self.id)


@dataclass(frozen=True, slots=True)
class Region:
    """A label on the map."""

    label: str
    point: tuple[float, float]
    size: int
    """How many papers it stands for; larger regions are labelled first."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    papers: tuple[Paper, ...]
    """In reading order."""
    tag_neighbours: Mapping[str, tuple[str, ...]]
    """For each tag's name, the names of the tags closest to it."""
    regions: tuple[Region, ...] = ()
    fields: tuple[Field, ...] = BUILT_IN
