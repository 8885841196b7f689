"""papers.json: the catalogue as data, one paper a line."""

import io
from collections.abc import Sequence
from functools import lru_cache
from pathlib import PureWindowsPath

import orjson

from papershelf.model import Paper

FORMAT = 1


def papers_json(papers: Sequence[Paper]) -> bytes:
    # One growing buffer: joining would hold the whole catalogue's text twice.
    content = io.BytesIO()
    content.write(b'{"format":%d,"papers":[' % FORMAT)
    for number, paper in enumerate(papers):
        content.write((b",\n" if number else b"\n") + orjson.dumps(_fields(paper)))
    content.write(b"\n]}\n")
    return content.getvalue()


def _fields(paper: Paper) -> dict[str, object]:
    return {
        "id": paper.id,
        "url": paper.route,
        "title": paper.title.text,
        "title_derived": paper.title_derived,
        "abstract": paper.abstract.text,
        "authors": [person.name for person in paper.authors],
        "year": paper.publication.year,
        "venue": paper.publication.venue or None,
        "tags": [tag.name for tag in paper.tags],
        "links": [{"kind": link.kind, "url": link.url} for link in paper.links],
        "related": [neighbour.id for neighbour in paper.related],
        "source": {"file": _public_name(paper.source.file), "line": paper.source.line},
    }


@lru_cache(maxsize=64)
def _public_name(file: str) -> str:
    """Only the name of a source outside the project: its path would publish someone's home folder."""
    path = PureWindowsPath(file)  # Reads the paths of every system.
    return path.name if path.anchor or ".." in path.parts else file
