"""papers.json: the catalogue as data, one paper a line."""

import io
import os
from collections.abc import Sequence
from pathlib import Path

import msgspec

from papershelf.model import Catalogue, Paper, Value
from papershelf.text import RichText

FORMAT = 1

_SLOT_PARTS = ("session", "start", "end", "room", "position")


def papers_json(catalogue: Catalogue, root: Path) -> bytes:
    """The file's content. Sources are named by their paths from `root`."""
    files = {file: _public_name(file, root) for file in {paper.source.file for paper in catalogue.papers}}
    declared = [field.name for field in catalogue.fields if not field.core or field.name == "retracted"]
    # One growing buffer: joining would hold the whole catalogue's text twice.
    content = io.BytesIO()
    content.write(b'{"format":%d,"papers":[' % FORMAT)
    for number, paper in enumerate(catalogue.papers):
        data = _data(paper, declared, files[paper.source.file])
        content.write(b",\n" if number else b"\n")
        content.write(msgspec.json.encode(data))
    content.write(b"\n]}\n")
    return content.getvalue()


def _data(paper: Paper, declared: Sequence[str], file: str) -> dict[str, object]:
    return {
        "id": paper.id,
        "url": paper.route,
        "title": paper.title.text,
        "title_derived": paper.title_derived,
        "abstract": paper.abstract.text,
        "authors": [person.name for person in paper.authors],
        "editors": [person.name for person in paper.editors],
        "year": paper.publication.year,
        "venue": paper.publication.venue or None,
        "type": paper.publication.type or None,
        "decision": paper.publication.decision or None,
        "collection": paper.collection or None,
        "keywords": paper.keywords,
        "tags": [tag.name for tag in paper.tags],
        "links": [{"kind": link.kind, "url": link.url} for link in paper.links],
        "fields": {name: _plain(paper.fields[name]) for name in declared if name in paper.fields},
        "slots": [{name: getattr(slot, name) or None for name in _SLOT_PARTS} for slot in paper.slots],
        "related": [neighbour.id for neighbour in paper.related],
        "cites": paper.cites,
        "source": {"file": file, "line": paper.source.line},
    }


def _plain(value: Value) -> object:
    return str(value) if isinstance(value, RichText) else value


def _public_name(file: str, root: Path) -> str:
    """From the project's folder, or else only the name: a full path would publish someone's home folder."""
    path = Path(os.path.normpath(Path(file).absolute()))
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name
