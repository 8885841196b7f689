"""The values that flow through a build: Record -> Entry -> Paper -> Catalogue."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from papershelf.fields import BUILT_IN, ITEM_TYPES, Field
from papershelf.fields import Value as Value
from papershelf.support import urls
from papershelf.support.diagnostics import Location
from papershelf.support.translatable import translatable
from papershelf.text import RichText

DERIVED_MARK = " [derived headline]"
"""What exports put after a headline, so that nobody takes it for the paper's title."""

_NO_TEXT = RichText()
_UNSPACED_SCRIPT = re.compile("[\u3005\u3040-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff]+")
_KATAKANA = re.compile("[\u30a1-\u30fc]+")
_WRITTEN_WITH = {"month": "year", "day": "year", "links.paper": "url", "links.pdf": "url"}
_DISTINCTIONS = ("Oral", "Spotlight", "Highlight")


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
    marks: str = ""
    """What follows the name on this paper, such as the star of an equal contribution."""
    and_others: bool = False
    """Whether the list ends here, with "et al."."""
    also: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """The other spellings that the curator lists."""

    @property
    def name(self) -> str:
        """Chinese, Japanese and Korean names put the family first, with no space."""
        whole = self.family + self.given
        if not whole.isascii() and _UNSPACED_SCRIPT.fullmatch(whole) and not _KATAKANA.fullmatch(self.family):
            return whole
        return f"{self.given} {self.family} {self.suffix}".strip()


@dataclass(frozen=True, slots=True)
class Link:
    """An address that belongs to a paper, such as its PDF or its code."""

    kind: str
    """One of `LINK_KINDS` in read/values/links.py, such as paper, pdf, code or doi."""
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


@dataclass(frozen=True, slots=True)
class Slot:
    """When and where something is shown. What is not known is empty."""

    session: str = ""
    start: str = ""
    """Like `end`, in ISO 8601 with an offset: that of the config's `timezone`, or else the source's."""
    end: str = ""
    room: str = ""
    position: str = ""
    """A poster's board."""
    kind: str = ""
    """Such as "Oral", "Poster" or "Break"."""

    @property
    def starts(self) -> datetime | None:
        return datetime.fromisoformat(self.start) if self.start else None

    @property
    def ends(self) -> datetime | None:
        return datetime.fromisoformat(self.end) if self.end else None


@dataclass(frozen=True, slots=True)
class Event:
    """An item of the programme that is no paper, such as a keynote or a break, in plain text."""

    title: str
    slot: Slot
    speakers: tuple[Person, ...] = ()
    abstract: str = ""
    url: str = ""


@dataclass(frozen=True, slots=True)
class BibtexEntry:
    """The citation as a BibTeX source wrote it, so that an export means the same."""

    kind: str = ""
    """Such as `mastersthesis`. Empty if the source was not BibTeX."""
    facts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For each of our facts (`title`, `authors`, `venue`...), the BibTeX fields that gave it, in TeX."""

    def without(self, changed: Iterable[str]) -> "BibtexEntry":
        """What still holds once these facts have new values."""
        names = {_WRITTEN_WITH.get(name, name) for name in changed}
        kind = "" if "type" in names else self.kind
        return BibtexEntry(kind, {name: written for name, written in self.facts.items() if name not in names})


class _HasFields:
    """What records and papers both work out from their fields."""

    __slots__ = ()
    fields: Mapping[str, Value]

    @property
    def collection(self) -> str:
        """The set that the paper was listed in, such as "ICML 2026"."""
        return name if isinstance(name := self.fields.get("collection"), str) else ""


Says = Literal["accepted", "yes", "no", "undecided", "unknown"]
"""A plain "yes" only has no objection, while "accepted" can also outweigh a rejection elsewhere."""


class Mark(NamedTuple):
    """What one cell says about publishing its paper. Only the gate reads it."""

    column: str
    value: str
    says: Says
    reason: str = ""
    """What to call a no, such as "rejected". It stays where the config lets the paper in."""
    is_final: bool = False
    """Whether it is a matter of privacy or consent, which no acceptance overrules."""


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
    editors: tuple[Person, ...] = ()
    translators: tuple[Person, ...] = ()
    slots: tuple[Slot, ...] = ()
    """The earliest first."""
    bibtex: BibtexEntry = BibtexEntry()
    headings: tuple[str, ...] = ()
    """Those that it stands under in a Markdown list."""
    marks: tuple[Mark, ...] = ()
    references: tuple[str, ...] = ()
    """The works that it cites, each as a line of text. They are never published."""
    openalex: str = ""
    """Its id there, such as `W2741809807`, by which OpenAlex's references name it."""

    @property
    def publication(self) -> Publication:
        return Publication.of(self.fields)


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
    cites: tuple[str, ...] = ()
    """The ids of the catalogue's papers that it cites."""
    cited_by: tuple[str, ...] = ()
    curated_at: Mapping[str, Location] = field(default_factory=dict, compare=False)
    """For each link or picture that the curator set, the line that names it."""


@dataclass(frozen=True, slots=True)
class Tag:
    """A topic or keyword that has a page of its papers."""

    name: str
    kind: Literal["topic", "facet", "keyword", "phrase", "heading", "area"] = "topic"
    """A vocabulary's topic or facet, a given keyword, a learned topic, a list's heading or a whole area."""
    area: str = ""
    position: int = 0
    """A heading's place among the headings."""

    @property
    def route(self) -> str:
        return f"topics/{urls.slug(self.name)}.html"


@dataclass(frozen=True, slots=True)
class TagDetails:
    """What a tag's page and search know of it beside its name."""

    description: str = ""
    aliases: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()
    """Earlier names, whose addresses lead to it."""
    neighbours: tuple[str, ...] = ()
    """The names of the closest tags."""


@dataclass(frozen=True, slots=True)
class Neighbour:
    """A related paper."""

    id: str
    score: float
    """Similarity, from 0 to 1."""
    terms: tuple[str, ...] = ()
    """The words and phrases that the two papers share."""


@dataclass(frozen=True, slots=True)
class Paper(_HasFields):
    """One paper as the site shows it, with all that was derived for it."""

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
    area: str = ""
    """The broad area that it lies in, if the catalogue has areas."""
    point: tuple[float, float] = (0.5, 0.5)
    """Its place on the map, each coordinate from 0 to 1."""
    fields: Mapping[str, Value] = field(default_factory=dict)
    """By name, the value of each field that it has, built in or declared."""
    derived_fields: tuple[str, ...] = ()
    """The names of the fields whose value was derived and not read."""
    editors: tuple[Person, ...] = ()
    translators: tuple[Person, ...] = ()
    slots: tuple[Slot, ...] = ()
    """The earliest first."""
    bibtex: BibtexEntry = BibtexEntry()
    cites: tuple[str, ...] = ()
    """The ids of the catalogue's papers that it cites."""
    cited_by: tuple[str, ...] = ()
    reference: RichText = _NO_TEXT
    """In the config's `citation_style`, if there is one. The group's members stand between <b> tags."""
    publication: Publication = field(init=False, repr=False, compare=False)
    """Made once from `fields`, since the pages ask for it dozens of times."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "publication", Publication.of(self.fields))

    @property
    def route(self) -> str:
        return urls.paper_route(self.id)

    @property
    def et_al(self) -> bool:
        """Whether it has more authors than its source names."""
        return bool(self.authors) and self.authors[-1].and_others

    @property
    def short_venue(self) -> str:
        return str(self.fields.get("abbr") or self.publication.venue)

    @property
    def distinctions(self) -> tuple[str, ...]:
        """Those of "Oral", "Spotlight" and "Highlight" that its decision or its slots say."""
        return _distinctions(str(self.fields.get("decision", "")), *[slot.kind for slot in self.slots])

    @property
    def refusal(self) -> str:
        """The word "Retracted", or "Rejected" or "Withdrawn" for a paper that `include_rejected` let in."""
        if self.fields.get("retracted") is True:
            return translatable("Retracted")
        decision = self.fields.get("decision")
        return str(decision) if decision in ("Rejected", "Withdrawn") else ""


@lru_cache
def _distinctions(*said: str) -> tuple[str, ...]:
    words = re.findall("[a-z]+", " ".join(said).lower())
    return tuple(word for word in _DISTINCTIONS if word.lower() in words)


@dataclass(frozen=True, slots=True)
class Region:
    """A label on the map."""

    label: str
    point: tuple[float, float]
    size: int
    """How many papers it stands for; larger regions are labelled first."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    """Everything that the pages are made from."""

    papers: tuple[Paper, ...]
    """In reading order."""
    tag_details: Mapping[str, TagDetails]
    """By each tag's name."""
    regions: tuple[Region, ...] = ()
    fields: tuple[Field, ...] = BUILT_IN
    events: tuple[Event, ...] = ()
    """The earliest first."""
