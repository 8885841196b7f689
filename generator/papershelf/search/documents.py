"""The searchable text of the papers."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from papershelf.fields import Field
from papershelf.model import Catalogue, Paper, TagDetails
from papershelf.text import RichText

PAPERS_PER_PART = 8000
"""Pagefind needs about 100 KB of memory a paper, but each word of a query loads a file of every part."""


class Author(NamedTuple):
    name: str
    given: str
    family: str
    suffix: str


class Document(NamedTuple):
    """A paper's searchable text."""

    title: str
    authors: list[Author]
    abstract: str
    subjects: tuple[str, ...]
    """Keywords and tags."""
    details: tuple[str, ...]
    """Identifiers, the curator's note and the fields that are searched."""


class DescribedTopic(NamedTuple):
    """What a query can find a tag by: scripts/search/topics.js."""

    name: str
    route: str
    aliases: tuple[str, ...]
    description: str


def topics_of(catalogue: Catalogue) -> list[DescribedTopic]:
    """A keyword with no other name and no description is left out: the index has its words already."""
    tags = {tag.name: tag for paper in catalogue.papers for tag in paper.tags}
    topics = []
    for name, tag in sorted(tags.items()):
        details = catalogue.tag_details.get(name, TagDetails())
        if tag.kind != "keyword" or details.aliases or details.description:
            topics.append(DescribedTopic(name, tag.route, details.aliases, details.description))
    return topics


def parts_of(papers: Sequence[Paper], fields: Sequence[Field]) -> list[list[Document]]:
    """In the order of the ids. Ids are hashes, so cutting their range evenly gives parts of even size.

    One more paper then changes only one part.
    """
    papers = sorted(papers, key=lambda paper: paper.id)
    searched = [field for field in fields if field.search and field.type not in ("link", "image")]
    ids, count = [paper.id for paper in papers], math.ceil(len(papers) / PAPERS_PER_PART)
    cuts = [bisect_left(ids, f"{0x10000 * number // count:04x}") for number in range(1, count)]
    bounds = pairwise(sorted({0, *cuts, len(ids)}))
    return [[_document_of(paper, searched) for paper in papers[start:end]] for start, end in bounds]


def _document_of(paper: Paper, fields: Sequence[Field]) -> Document:
    subjects = [*paper.keywords, *(tag.name for tag in paper.tags)]
    details = [
        paper.note.text,
        paper.publication.doi,
        paper.publication.arxiv,
        *(text for field in fields for text in _field_texts(paper, field)),
    ]
    return Document(
        paper.title.text,
        [Author(person.name, person.given, person.family, person.suffix) for person in paper.authors],
        paper.abstract.text,
        tuple(dict.fromkeys(subjects)),
        tuple(dict.fromkeys(filter(None, details))),
    )


def _field_texts(paper: Paper, field: Field) -> Iterator[str]:
    value = paper.fields.get(field.name)
    if value is True:
        yield field.label
    elif isinstance(value, tuple):
        yield from value
    elif value is not None and value is not False:
        yield value.text if isinstance(value, RichText) else str(value)
