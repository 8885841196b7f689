"""A record in the form in which records are compared: plain words, without markup, case or accents.

Ids and stored fingerprints are made from these values, so a change here can move published addresses.
"""

import re
from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from zlib import crc32

from papershelf.model import Person, Publication, Record
from papershelf.read.values.identifiers import ARXIV_DOI
from papershelf.text.id_words import plain_form

SERIAL = re.compile(r"\D*\d.*|[ivx]{1,4}|one|two|three|four|five|first|second|third|[b-e]")
"""A word that could number a title in a series, as in "Part II"."""

# bioRxiv and medRxiv, SSRN, Research Square, Preprints.org, ChemRxiv, OSF, PsyArXiv, TechRxiv, Zenodo.
_PREPRINT_DOI = re.compile(r"10\.(?:1101/\d|(?:2139|21203|20944|26434|31219|31234|36227|5281)/)")
_PREPRINT_VENUE = re.compile(r"rxiv|\bcorr\b|\bssrn\b|preprint", re.IGNORECASE)
# In UTF-8, so that about three English words weigh the same as seven Chinese characters.
_SHORT_TITLE_BYTES = 20
_ANCHORS = 16
_LONG_WORD = 8
_STOCK_TITLE = re.compile(
    r"(?:(?:a|an|and|by|for|from|in|of|on|s|the|this|to|\d+|abstracts?|acknowledge?ments?|address|announcements?"
    r"|authors?|back|board|books?|chairs?|chief|closing|comment|commentary|committee|conclusions?|conference"
    r"|contents|correction|corrigendum|cover|discussion|editors?|editorial|erratum|foreword|front|frontmatter"
    r"|general|guest|index|introduction|invited|issue|keynote|letters?|matter|message|news|notes?|obituary"
    r"|opening|overview|panel|paper|poster|preface|president|proceedings|program|rejoinder|remarks|reply|report"
    r"|response|reviews?|section|session|special|summary|table|talk|tba|tbd|title|tutorial|untitled|welcome"
    r"|workshop|前 言|序 言) )+"
)

plain_name = lru_cache(maxsize=1 << 16)(plain_form)
"""The plain form of a person's or a venue's name. A catalogue has each of those many times."""


@dataclass(frozen=True, eq=False)
class Traits:
    record: Record
    publication: Publication
    identifiers: dict[str, str]
    """By scheme, the strongest first. One paper has at most one of each scheme."""
    title: str
    abstract: str

    def without(self, identifiers: Set[tuple[str, str]]) -> "Traits":
        kept = dict(item for item in self.identifiers.items() if item not in identifiers)
        return self if kept == self.identifiers else replace(self, identifiers=kept)

    @cached_property
    def title_key(self) -> str:
        """The same however the title is hyphenated and with "&" for "and", but not for C, C++ and C#."""
        return self.title.replace(" and ", " ").replace(" ", "") + self._signs

    @property
    def title_letters(self) -> str:
        """As `title_key`, but with its "and", as ids have always had it."""
        return self.title.replace(" ", "") + self._signs

    @property
    def _signs(self) -> str:
        return "+" * self.record.title.count("+") + "#" * self.record.title.count("#")

    @property
    def abstract_letters(self) -> str:
        return self.abstract.replace(" ", "")

    @cached_property
    def abstract_key(self) -> int:
        """Equal for equal letters, and much smaller. It holds for this process only."""
        return hash(self.abstract_letters)

    @property
    def has_stock_title(self) -> bool:
        """Is the title one that many papers have, such as "Preface"?"""
        return _STOCK_TITLE.fullmatch(self.title + " ") is not None

    @property
    def has_short_title(self) -> bool:
        return len(self.title.replace(" ", "").encode()) < _SHORT_TITLE_BYTES

    @property
    def first_author(self) -> str:
        return short_name(self.record.authors[0]) if self.record.authors else ""

    @cached_property
    def place(self) -> tuple[str, ...]:
        """Year, venue, volume, issue and pages."""
        facts = self.publication
        return str(facts.year or ""), *map(plain_name, (facts.venue, facts.volume, facts.issue, facts.pages))

    @cached_property
    def signature(self) -> tuple[str, ...]:
        """Equal for records that are copies of each other."""
        record = self.record
        identifiers = ";".join(f"{scheme} {value}" for scheme, value in self.identifiers.items())
        if not self.title:
            return identifiers, self.abstract_letters
        authors = ";".join(plain_name(f"{p.given} {p.family} {p.suffix}") for p in record.authors)
        # The link may be all that tells one preface from another.
        content = self.abstract_letters or " ".join(sorted(link.url for link in record.links))
        return identifiers, content, self.title_letters, authors, *self.place

    @property
    def anchors(self) -> set[int]:
        """Checksums of the word triples around the abstract's longest words.

        Another version of the text is likely to choose the same few, and other texts are not.
        """
        if not (tokens := self.abstract.split()):
            return set()
        lengths = list(map(len, tokens))
        inner = range(1, len(tokens) - 1)
        chosen = [at for at in inner if lengths[at] >= _LONG_WORD]
        if len(chosen) < _ANCHORS:
            # Ties go by spelling, because in a script without spaces each character is a word.
            chosen = sorted(inner, key=tokens.__getitem__)
        chosen.sort(key=lengths.__getitem__)
        return {crc32(" ".join(tokens[at - 1 : at + 2]).encode()) for at in chosen[-_ANCHORS:]}


def traits_of(record: Record, made_from: Iterable[Traits] = ()) -> Traits:
    """If the record has the abstract of one that it is `made_from`, the two share its plain form."""
    known = (traits.abstract for traits in made_from if traits.record.abstract == record.abstract)
    abstract, publication = next(known, "") or plain_form(record.abstract), record.publication
    return Traits(record, publication, identifiers_of(publication), plain_form(record.title), abstract)


def identifiers_of(publication: Publication) -> dict[str, str]:
    """A preprint's DOI has a scheme of its own, because the published paper gets another DOI."""
    doi, arxiv = publication.doi.lower(), publication.arxiv.lower()
    if doi.startswith(ARXIV_DOI):
        doi, arxiv = "", arxiv or doi.removeprefix(ARXIV_DOI)
    scheme = "preprint DOI" if doi and _PREPRINT_DOI.match(doi) else "DOI"
    known = {scheme: doi, "arXiv id": arxiv, "OpenReview id": publication.openreview}
    return {scheme: value for scheme, value in known.items() if value}


def is_preprint(publication: Publication) -> bool:
    if publication.venue:
        return _PREPRINT_VENUE.search(publication.venue) is not None
    schemes = identifiers_of(publication).keys()
    return bool(schemes) and schemes <= {"arXiv id", "preprint DOI"}


def short_name(person: Person) -> str:
    """Initial and last word: the same for "Quast, P. van der" and "Pieter van der Quast"."""
    return f"{plain_name(person.given)[:1]} {last_name(person)}"


def last_name(person: Person) -> str:
    return plain_name(person.family).rpartition(" ")[2]
