"""Hands the papers' text to the worker, which makes the index (contents.py) while the pages are written."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from papershelf.config import Config
from papershelf.fields import Field
from papershelf.model import Catalogue, Paper
from papershelf.search import contents
from papershelf.search.documents import Document
from papershelf.site.data import ids_digest
from papershelf.support.cache import Cache
from papershelf.support.file import File
from papershelf.support.workers import Start
from papershelf.text import RichText

PAPERS_PER_PART = 8000
"""An edit indexes only its own part again, but each word of a query loads a file from every part."""


def prepare_index(config: Config, cache: Cache, start: Start) -> None:
    """Have the worker do what needs no papers."""
    start(contents.prepare, _language(config), cache)


def start_index(
    catalogue: Catalogue,
    config: Config,
    cache: Cache,
    scratch: Path,
    start: Start,
    pages: Sequence[tuple[str, str, str]] = (),
) -> Callable[[], list[File]]:
    """Gives a function that waits for the files under pagefind/.

    `pages` has the route, title and plain text of each of the curator's own pages.
    """
    papers = sorted(catalogue.papers, key=lambda paper: paper.id)
    searched = [field for field in catalogue.fields if field.search and field.type not in ("link", "image")]
    documents = [_document_of(paper, searched) for paper in papers]
    parts = _parts([paper.id for paper in papers])
    result = start(
        contents.contents_of, documents, parts, pages, ids_digest(papers), _language(config), cache, scratch
    )
    return lambda: [File.of(f"pagefind/{name}", content) for name, content in result().items()]


def _language(config: Config) -> str:
    return config.language.lower().partition("-")[0]


def _parts(ids: Sequence[str]) -> list[slice]:
    """Ids are hashes, so cutting their range evenly gives even parts, and a new paper changes only one."""
    count = math.ceil(len(ids) / PAPERS_PER_PART)
    cuts = [bisect_left(ids, f"{0x10000 * number // count:04x}") for number in range(1, count)]
    return [slice(*bounds) for bounds in pairwise(sorted({0, *cuts, len(ids)}))]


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
        [(person.name, person.given, person.family, person.suffix) for person in paper.authors],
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
