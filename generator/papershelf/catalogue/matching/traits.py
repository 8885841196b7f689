"""What a record is known by, and the id that follows from it.

An id is a published address: nothing here may change the id of an existing record.
"""

import hashlib
import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from typing import NamedTuple
from zlib import crc32

from papershelf.model import Person, Publication, Record
from papershelf.read.values.identifiers import ARXIV_DOI
from papershelf.support.cache import Cache
from papershelf.text.id_words import words

ID = re.compile(r"[0-9a-f]{12}")
SERIAL = re.compile(r"\D*\d.*|[ivx]{1,4}|one|two|three|four|five|first|second|third|[b-e]")

# bioRxiv and medRxiv, SSRN, Research Square, Preprints.org, ChemRxiv, OSF, PsyArXiv, TechRxiv, Zenodo.
_PREPRINT_DOI = re.compile(r"10\.(?:1101/\d|(?:2139|21203|20944|26434|31219|31234|36227|5281)/)")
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


@dataclass(frozen=True, slots=True, eq=False)
class Traits:
    """A record in the form in which records are compared: folded words, without markup."""

    record: Record
    identifiers: dict[str, str]
    """By scheme, the strongest first. One paper has at most one of each scheme."""
    title: str
    title_key: str
    """The same however the title is hyphenated and with "&" for "and", but not for C, C++ and C#."""
    abstract: str
    bare_id: str
    """The id that the abstract has with nothing else known about it."""
    anchors: tuple[int, ...]
    first_author: str

    def without(self, identifiers: Set[tuple[str, str]]) -> "Traits":
        kept = dict(item for item in self.identifiers.items() if item not in identifiers)
        return self if kept == self.identifiers else replace(self, identifiers=kept)

    @property
    def has_stock_title(self) -> bool:
        """Is the title one that many papers have, such as "Preface"?"""
        return _STOCK_TITLE.fullmatch(self.title + " ") is not None

    @property
    def has_short_title(self) -> bool:
        return len(_unspaced(self.title).encode()) < _SHORT_TITLE_BYTES


_Texts = tuple[str, str, tuple[Person, ...]]


class _Folded(NamedTuple):
    """The traits that follow from a record's title, abstract and first author alone."""

    title: str
    title_key: str
    abstract: str
    bare_id: str
    anchors: tuple[int, ...]
    first_author: str


def traits_of(record: Record) -> Traits:
    return Traits(record, identifiers_of(record.publication), *_folded(_texts(record)))


def traits_of_all(records: Sequence[Record], cache: Cache, name: str) -> list[Traits]:
    """Of those that have a title or an abstract. The cache keeps their folded texts under `name`."""
    records = [record for record in records if record.title or record.abstract]
    folded = cache.remember_each(
        name, list(map(_texts, records)), _Folded, lambda new: list(map(_folded, new))
    )
    return [
        Traits(one, identifiers_of(one.publication), *own) for one, own in zip(records, folded, strict=True)
    ]


def _texts(record: Record) -> _Texts:
    return record.title, record.abstract, record.authors[:1]


def _folded(texts: _Texts) -> _Folded:
    title, abstract, authors = texts
    folded_title, tokens = fold(title), words(abstract) or abstract.split()
    return _Folded(
        folded_title,
        _unspaced(folded_title.replace(" and ", " ")) + _signs(title),
        " ".join(tokens),
        _digest("abstract", "".join(tokens)),
        _anchors(tokens),
        short_name(authors[0]) if authors else "",
    )


def _anchors(tokens: Sequence[str]) -> tuple[int, ...]:
    """A few trigrams that another version of the text is likely to choose too, and other texts are not.

    They are those around its longest words. Checksums stand in for the trigrams, to save memory.
    """
    lengths = list(map(len, tokens))
    inner = range(1, len(tokens) - 1)
    chosen = [at for at in inner if lengths[at] >= _LONG_WORD]
    if len(chosen) < _ANCHORS:
        # Ties go by spelling, because in a script without spaces each character is a word.
        chosen = sorted(inner, key=tokens.__getitem__)
    chosen.sort(key=lengths.__getitem__)
    return tuple({crc32(" ".join(tokens[at - 1 : at + 2]).encode()) for at in chosen[-_ANCHORS:]})


def fold(source: str) -> str:
    """The words of a text, or its symbols if it has no words."""
    return " ".join(words(source) or source.split())


def identifiers_of(publication: Publication) -> dict[str, str]:
    """A preprint's DOI has a scheme of its own, because the published paper gets another DOI."""
    doi, arxiv = publication.doi.lower(), publication.arxiv.lower()
    if doi.startswith(ARXIV_DOI):
        doi, arxiv = "", arxiv or doi.removeprefix(ARXIV_DOI)
    scheme = "preprint DOI" if doi and _PREPRINT_DOI.match(doi) else "DOI"
    known = {scheme: doi, "arXiv id": arxiv, "OpenReview id": publication.openreview}
    return {scheme: value for scheme, value in known.items() if value}


def own_id(traits: Traits) -> str:
    """The digest of the record's strongest identifier."""
    for scheme, value in traits.identifiers.items():
        return _identifier_id(scheme, value)
    return _title_id(traits) if traits.title else traits.bare_id


def possible_ids(traits: Traits) -> set[str]:
    """Its own id, and those that it had if it gained its title or its identifiers later."""
    ids = {_identifier_id(scheme, value) for scheme, value in traits.identifiers.items()}
    if traits.title:
        ids.add(_title_id(traits))
    if traits.abstract:
        ids.add(traits.bare_id)
    return ids


def _identifier_id(scheme: str, value: str) -> str:
    return _digest(scheme.removeprefix("preprint ").split()[0].lower(), value)


def _title_id(traits: Traits) -> str:
    record = traits.record
    parts = [_title_in_ids(traits), traits.first_author]
    if traits.has_stock_title:
        parts += [*place(record.publication), "" if record.authors else _unspaced(traits.abstract)]
    elif traits.has_short_title:
        parts.append(str(record.publication.year or ""))
    return _digest("title", *parts)


def full_id(traits: Traits) -> str:
    """The digest of all that tells papers apart, for those whose own ids are the same."""
    return _digest("record", *signature(traits))


def next_id(taken: str) -> str:
    """For a record whose id is already the address of another paper."""
    return _digest("after", taken)


def veiled_id(own: str) -> str:
    """What the site's memory calls a record that was never published, and so never had an address."""
    return _digest("veiled", own)


def signature(traits: Traits) -> tuple[str, ...]:
    """Equal for records that are copies of each other."""
    record = traits.record
    identifiers = ";".join(f"{scheme} {value}" for scheme, value in traits.identifiers.items())
    if not traits.title:
        return identifiers, _unspaced(traits.abstract)
    authors = ";".join(fold(f"{p.given} {p.family} {p.suffix}") for p in record.authors)
    # Of one preface among many, the link may be all that is its own.
    content = _unspaced(traits.abstract) or " ".join(sorted(link.url for link in record.links))
    return identifiers, content, _title_in_ids(traits), authors, *place(record.publication)


def place(publication: Publication) -> tuple[str, ...]:
    """Year, venue, volume, issue and pages."""
    parts = (publication.venue, publication.volume, publication.issue, publication.pages)
    return str(publication.year or ""), *map(fold, parts)


def short_name(person: Person) -> str:
    """Initial and last word: the same for "Quast, P. van der" and "Pieter van der Quast"."""
    return f"{fold(person.given)[:1]} {fold(person.family).rpartition(' ')[2]}"


def serial_words(title: str) -> list[str]:
    """The words of a folded title that could number it in a series."""
    return sorted(set(filter(SERIAL.fullmatch, title.split())))


def _title_in_ids(traits: Traits) -> str:
    return _unspaced(traits.title) + _signs(traits.record.title)


def _signs(title: str) -> str:
    return "+" * title.count("+") + "#" * title.count("#")


def _unspaced(folded: str) -> str:
    return folded.replace(" ", "")


def _digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode("utf-8", "replace")).hexdigest()[:12]
