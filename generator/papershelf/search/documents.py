"""What is indexed of a paper, and the page of terms that hands it to Pagefind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from papershelf.fields import Field
from papershelf.language.words import words
from papershelf.model import Paper
from papershelf.search import terms
from papershelf.text import RichText

_TITLE_WEIGHT = 3
_NAME_WORDS = 4
_COINED = re.compile(
    r" (?:propose|introduce|present|develop|call it|called|named|dubbed|termed) "
    r"(?:([A-Z][\w+-]{1,30})(?=[,:.]| \()|(?:[A-Z][\w-]{0,30} (?:[a-z]{1,4} )?){2,9}\(([A-Z][\w+-]{1,30})\))"
)
# A lone full stop takes up a position, so that no phrase runs from one name or value into the next.
_GAP = " . "


@dataclass(frozen=True, slots=True)
class Document:
    """A paper's searchable text."""

    title: str
    authors: tuple[tuple[str, str], ...]
    """Given and family names."""
    abstract: str
    details: tuple[str, ...]
    """Tags, keywords, identifiers, the curator's note and the fields that are searched."""

    @property
    def names(self) -> list[str]:
        return [f"{given} {family}" for given, family in self.authors]


def document_of(paper: Paper, fields: Sequence[Field]) -> Document:
    details = [
        *paper.keywords,
        *(tag.name for tag in paper.tags),
        paper.note.text,
        paper.publication.doi,
        paper.publication.arxiv,
        *(text for field in fields if field.search for text in _field_texts(paper, field)),
    ]
    return Document(
        paper.title.text,
        tuple((person.given, f"{person.family} {person.suffix}".strip()) for person in paper.authors),
        paper.abstract.text,
        tuple(dict.fromkeys(filter(None, details))),
    )


def _field_texts(paper: Paper, field: Field) -> Iterator[str]:
    value = paper.fields.get(field.name)
    if value is None or value is False or field.type in ("link", "image"):
        return
    if value is True:
        yield field.label
    elif isinstance(value, tuple):
        yield from value
    else:
        yield value.text if isinstance(value, RichText) else str(value)


def term_pages(documents: Sequence[Document]) -> list[str]:
    """A page for each. It has no block element, as Pagefind would join a full stop to its last term."""
    pages = []
    for row, document in enumerate(documents):
        names = _GAP.join(map(terms.terms_of, document.names))
        rest = _GAP.join(map(terms.terms_of, (document.abstract, *document.details)))
        keys = " ".join(_keys(document))
        # The keys are metadata so that they do not count towards the paper's length.
        pages.append(
            f'<html><body data-pagefind-sort="row:{row}" data-pagefind-meta="keys:{keys}">'
            f'<span data-pagefind-weight="{_TITLE_WEIGHT}">{terms.terms_of(document.title)} </span>'
            f"{terms.BOUNDARY} {names} {terms.BOUNDARY} {rest}{_GAP}</body></html>"
        )
    return pages


def _keys(document: Document) -> Iterator[str]:
    yield terms.key("t", words(document.title))
    name, colon, _ = document.title.partition(":")
    if colon and len(name.split()) <= _NAME_WORDS:
        yield terms.key("n", words(name))
    elif coined := _COINED.search(document.abstract):
        yield terms.key("m", words(coined[1] or coined[2]))
    for given, family in document.authors:
        yield terms.key("a", words(f"{given} {family}"))
        if " " in given:
            yield terms.key("a", words(f"{given.partition(' ')[0]} {family}"))
