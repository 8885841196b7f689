"""What is indexed of a paper, and the page of terms that hands it to Pagefind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from papershelf.fields import Field
from papershelf.model import Paper, Person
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
    authors: tuple[Person, ...]
    abstract: str
    subjects: tuple[str, ...]
    """Keywords and tags."""
    details: tuple[str, ...]
    """Identifiers, the curator's note and the fields that are searched."""

    @property
    def names(self) -> list[str]:
        return [_written(person) for person in self.authors]

    @property
    def passages(self) -> tuple[str, ...]:
        """All but the title and the names."""
        return (self.abstract, *self.subjects, *self.details)


def document_of(paper: Paper, fields: Sequence[Field]) -> Document:
    subjects = [*paper.keywords, *(tag.name for tag in paper.tags)]
    details = [
        paper.note.text,
        paper.publication.doi,
        paper.publication.arxiv,
        *(text for field in fields if field.search for text in _field_texts(paper, field)),
    ]
    return Document(
        paper.title.text,
        paper.authors,
        paper.abstract.text,
        tuple(dict.fromkeys(subjects)),
        tuple(dict.fromkeys(filter(None, details))),
    )


def _written(person: Person) -> str:
    """A name in Chinese characters starts with the family name."""
    return person.family + person.given if terms.has_han(person.family) else person.name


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
        # Stop words are kept in names: An, Do, Will.
        names = _GAP.join(" ".join(map(terms.term, terms.words(name))) for name in document.names)
        bound = terms.bound_terms(" ".join([document.title, *document.passages]))
        rest = _GAP.join([*map(terms.terms_of, document.passages), " ".join(bound)])
        keys = " ".join(keys_of(document))
        # The keys are metadata so that they do not count towards the paper's length.
        pages.append(
            f'<html><body data-pagefind-sort="row:{row}" data-pagefind-meta="keys:{keys}">'
            f'<span data-pagefind-weight="{_TITLE_WEIGHT}">{terms.terms_of(document.title)} </span>'
            f"{terms.BOUNDARY} {names} {terms.BOUNDARY} {rest}{_GAP}</body></html>"
        )
    return pages


def keys_of(document: Document) -> Iterator[str]:
    """js/search/names.js says what each kind of key is for."""
    yield terms.key("t", document.title, document.title)
    name, colon, _ = document.title.partition(":")
    if colon and len(name.split()) <= _NAME_WORDS:
        yield terms.key("n", name)
    elif coined := _COINED.search(document.abstract):
        yield terms.key("m", coined[1] or coined[2])
    for person in document.authors:
        yield terms.key("a", _written(person), person.name)
        first, space, _ = person.given.partition(" ")
        if space or person.suffix:
            yield terms.key("a", f"{first} {person.family}")
        if initial := "".join(terms.words(first))[:1]:
            yield terms.key("i", f"{person.family} {initial}")
