"""papers.json: the catalogue as data, one paper a line."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import PureWindowsPath

from papershelf.model import Paper

FORMAT = 1


def papers_json(papers: Sequence[Paper]) -> bytes:
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    lines = b",\n".join(encode(_fields(paper)).encode() for paper in papers)
    return b'{"format":%d,"papers":[\n%b\n]}\n' % (FORMAT, lines)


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
