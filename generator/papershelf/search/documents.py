"""What is indexed of a paper, its terms, and the page that hands them to Pagefind."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from papershelf.search import terms
from papershelf.search.glossary import definitions
from papershelf.search.names import key

_TITLE_WEIGHT = 3
_NAME_WORDS = 4
_COINED = re.compile(
    r" (?:propose|introduce|present|develop|call it|called|named|dubbed|termed) "
    r"(?:([A-Z][\w+-]{1,30})(?=[,:.]| \()|(?:[A-Z][\w-]{0,30} (?:[a-z]{1,4} )?){2,9}\(([A-Z][\w+-]{1,30})\))"
)
# A lone full stop takes up a position, so that no phrase runs from one name or value into the next.
_GAP = " . "


class Document(NamedTuple):
    """A paper's searchable text."""

    title: str
    authors: list[tuple[str, str, str, str]]
    """Each one's whole name, given name, family name and suffix."""
    abstract: str
    subjects: tuple[str, ...]
    """Keywords and tags."""
    details: tuple[str, ...]
    """Identifiers, the curator's note and the fields that are searched."""

    @property
    def text(self) -> str:
        names = (_written(name, given, family) for name, given, family, _ in self.authors)
        return " ".join([self.title, *names, self.abstract, *self.subjects, *self.details])


class Indexed(NamedTuple):
    """All that follows from one document alone. Terms have spaces between."""

    title: str
    names: str
    about: list[str]
    """The terms of the abstract and of each subject."""
    rest: list[str]
    keys: str
    definitions: list[tuple[str, str]]


def indexed(document: Document) -> Indexed:
    title, authors, abstract, subjects, details = document
    people = [_person(*author) for author in authors]
    bound = terms.bound_terms(" ".join([title, abstract, *subjects, *details]))
    return Indexed(
        terms.terms_of(title),
        _GAP.join(name for name, _ in people),
        list(map(terms.terms_of, (abstract, *subjects))),
        [*map(terms.terms_of, details), " ".join(bound)],
        " ".join([*_paper_keys(title, abstract), *(keys for _, keys in people)]),
        definitions(abstract),
    )


def term_page(row: int, paper: Indexed) -> str:
    """It has no block element, as Pagefind would join a full stop to its last term."""
    return (
        f'<html><body data-pagefind-sort="row:{row}">'
        f'<span data-pagefind-weight="{_TITLE_WEIGHT}">{paper.title} </span>'
        f"{terms.BOUNDARY} {paper.names} {terms.BOUNDARY} {_GAP.join(paper.about + paper.rest)}{_GAP}"
        "</body></html>"
    )


def _paper_keys(title: str, abstract: str) -> Iterator[str]:
    """js/search/names.js says what each kind of key is for."""
    yield key("t", title, title)
    name, colon, _ = title.partition(":")
    if colon and len(name.split()) <= _NAME_WORDS:
        yield key("n", name)
    elif coined := _COINED.search(abstract):
        yield key("m", coined[1] or coined[2])


@cache
def _person(name: str, given: str, family: str, suffix: str) -> tuple[str, str]:
    """An author's terms and keys. Stop words are kept in names: An, Do, Will."""
    written = _written(name, given, family)
    keys = [key("a", written, name)]
    first, space, _ = given.partition(" ")
    if space or suffix:
        keys.append(key("a", f"{first} {family}"))
    if initial := "".join(terms.words(first))[:1]:
        keys.append(key("i", f"{family} {initial}"))
    return " ".join(map(terms.term, terms.words(written))), " ".join(keys)


def _written(name: str, given: str, family: str) -> str:
    """A name in Chinese characters starts with the family name."""
    return family + given if terms.has_han(family) else name
