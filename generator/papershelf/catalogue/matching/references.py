"""Finds the paper that a cited reference means. Where two papers fit, or the evidence is thin, it finds none.

A reference is a line of text in any style. It names a paper by an identifier; or by its first author, year,
volume and first page, as Web of Science does; or by its whole title beside one of its authors or its year.
"""

import re
from collections.abc import Iterator, Set
from itertools import accumulate

from papershelf.catalogue.matching.index import Index
from papershelf.catalogue.matching.matcher import Matcher
from papershelf.catalogue.matching.traits import Traits, identifiers_of, last_name, plain_name
from papershelf.model import Publication
from papershelf.read.records.references import OPENALEX_ID
from papershelf.read.values.identifiers import find_doi, named_arxiv

_YEAR = re.compile(r"(?<![\w./-])(?:1[89]|20)\d\d(?![\d/-])")
# "V63, P1313" in Web of Science; "63 (7), pp. 1313" and "63, 7, pp. 1313" in Scopus.
_VOLUME_AND_PAGE = re.compile(r", (?:V(\d+), p?P|(\d+)(?: \([\w-]+\)|, [\d-]+)?, pp?\. )(\w+)")
_PMID = re.compile(r"PMID:? ?(\d+)")
# A title starts and ends at one of these. A colon is none, or a title would fit its longer namesakes.
_BOUNDARY = re.compile(r'[,.;()"“”?!]')
_OPENING_LETTERS = 4
_MOST_NAME_WORDS = 4


class References:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._index = Index(map(_keys, matcher.records))
        self._openings = {_letters(traits.title)[:_OPENING_LETTERS] for traits in matcher.records}

    def paper_meant(self, text: str) -> int | None:
        """The paper's position in the matcher."""
        identifiers = _identifiers_in(text)
        for search in (self._by_identifier, self._by_place, self._by_title):
            if papers := {self._matcher.paper_of[at] for at in search(text, identifiers)}:
                return papers.pop() if len(papers) == 1 else None
        return None

    def _by_identifier(self, text: str, identifiers: Set[tuple[str, str]]) -> Iterator[int]:
        for identifier in (*identifiers, ("key", text)):
            yield from self._index.holders(identifier)

    def _by_place(self, text: str, identifiers: Set[tuple[str, str]]) -> Iterator[int]:
        """A DOI that fits nothing is no objection here, since databases mistype them."""
        if place := _VOLUME_AND_PAGE.search(text):
            for year in _YEAR.findall(text):
                for at in self._index.holders((year, place[1] or place[2], place[3].lower())):
                    first = self._matcher.records[at].record.authors[0]
                    names = _names_in(text.partition(",")[0])
                    if last_name(first) in names or _letters(plain_name(first.family)) in names:
                        yield at

    def _by_title(self, text: str, identifiers: Set[tuple[str, str]]) -> list[int]:
        pieces = [_letters(plain_name(piece)) for piece in _BOUNDARY.split(text)]
        starts = (at for at, piece in enumerate(pieces) if piece)
        titles = (
            title
            for at in starts
            if "".join(pieces[at : at + _OPENING_LETTERS])[:_OPENING_LETTERS] in self._openings
            for title in accumulate(pieces[at:])
        )
        records, years = self._matcher.records, set(map(int, _YEAR.findall(text)))
        found = {at for title in titles for at in self._index.holders(title)}
        fitting = [at for at in found if _agrees(records[at], text, years, identifiers)]
        # A work's conference and journal versions share their title and authors.
        return [at for at in fitting if records[at].publication.year in years] or fitting


def _agrees(paper: Traits, text: str, years: Set[int], identifiers: Set[tuple[str, str]]) -> bool:
    """Whether the rest of a reference that holds the paper's title speaks for that paper too."""
    if any(paper.identifiers.get(scheme, value) != value for scheme, value in identifiers):
        return False
    year, authors = paper.publication.year, paper.record.authors
    # A paper is often cited with the year in which it came out online.
    if years and year and years.isdisjoint((year - 1, year, year + 1)):
        return False
    rest = f" {plain_name(text)} ".replace(paper.title, " ")
    if not rest.strip():
        return not paper.has_short_title
    if authors:
        is_named = any(f" {last_name(person)} " in rest for person in authors)
        return is_named and (year in years or not paper.has_short_title)
    return year in years and not paper.has_short_title


def _identifiers_in(text: str) -> set[tuple[str, str]]:
    """Web of Science lists a work's several DOIs in brackets."""
    dois = [find_doi(word) for word in text.split() if "10." in word]
    found = {item for doi in dois for item in identifiers_of(Publication(doi=doi)).items()}
    found.update(identifiers_of(Publication(arxiv=named_arxiv(text))).items())
    found.update(("PMID", number) for number in _PMID.findall(text))
    return found | ({("OpenAlex", work[1])} if (work := OPENALEX_ID.fullmatch(text)) else set())


def _keys(traits: Traits) -> Iterator[str | tuple[str, ...]]:
    record, facts = traits.record, traits.publication
    yield from traits.identifiers.items()
    yield from (("OpenAlex", record.openalex), ("PMID", str(record.fields.get("pmid", ""))))
    # Lens lists references by its own keys, and a curator may. A bare number could be a count of them.
    if not record.key.isdecimal():
        yield "key", record.key
    if record.authors and facts.year and facts.volume and facts.pages:
        yield str(facts.year), facts.volume, re.split(r"\W", facts.pages)[0].lower()
    if traits.title and not traits.has_stock_title:
        yield _letters(traits.title)


def _names_in(text: str) -> set[str]:
    """Each word, and each few words run together, since "van Raan" is also written VANRAAN."""
    words = plain_name(text).split()
    return {name for at in range(len(words)) for name in accumulate(words[at : at + _MOST_NAME_WORDS])}


def _letters(plain: str) -> str:
    return "".join(word for word in plain.split() if word != "and")
