"""Makes a memory from the papers.json of a site that has none, as version 0.1.0 built them."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec

from papershelf.catalogue.addresses.memory import (
    UNREADABLE,
    Id,
    Memory,
    PageTrace,
    RecordTrace,
    damaged,
    label_of,
)
from papershelf.catalogue.matching.fingerprints import fingerprint
from papershelf.catalogue.matching.rewrites import wording_of
from papershelf.catalogue.matching.traits import traits_of
from papershelf.model import Link, Record
from papershelf.read.values.identifiers import doi_in_url, named_arxiv, openreview_in_url
from papershelf.read.values.names.lists import parse_person
from papershelf.support import urls
from papershelf.support.buckets import buckets
from papershelf.support.diagnostics import Location

_IN_LINKS = {"doi": doi_in_url, "arxiv": named_arxiv, "openreview": openreview_in_url}


class _ListedPaper(msgspec.Struct):
    id: Id
    title: str
    title_derived: bool
    abstract: str
    authors: list[str]
    year: int | None
    venue: str | None
    tags: list[str]
    links: list[Link]


class _Listed(msgspec.Struct):
    format: Literal[1]
    papers: list[_ListedPaper]


def infer(content: bytes, where: Location) -> Memory:
    """Another tool's papers.json gives an empty memory."""
    try:
        papers = msgspec.json.decode(content, type=_Listed).papers
    except msgspec.ValidationError:
        return Memory()
    except UNREADABLE as error:
        raise damaged(where, str(error)) from None
    records = {}
    for paper in papers:
        traits = traits_of(_record(paper, where))
        wording = None if traits.title else wording_of(traits)
        records[paper.id] = RecordTrace(fingerprint(traits), label=label_of(paper.title), wording=wording)
    return Memory(0, records, pages=dict(_released_pages(papers)))


def _record(paper: _ListedPaper, where: Location) -> Record:
    facts = {"year": paper.year, "venue": paper.venue}
    for link in paper.links:
        if link.kind in _IN_LINKS and (found := _IN_LINKS[link.kind](link.url)):
            facts.setdefault(link.kind, found)
    return Record(
        where,
        "" if paper.title_derived else paper.title,
        paper.abstract,
        tuple(map(parse_person, paper.authors)),
        {name: value for name, value in facts.items() if value},
        links=tuple(paper.links),
    )


def _released_pages(papers: Sequence[_ListedPaper]) -> Iterator[tuple[str, PageTrace]]:
    """The lists that version 0.1.0 made of these papers, with its numbers to a page."""
    for number in range(1, math.ceil(len(papers) / 50) + 1):
        yield f"all/{number}.html", PageTrace("All papers")
    listed = buckets(
        ((folder, name), paper.id)
        for paper in papers
        for folder, names in (("topics", paper.tags), ("authors", paper.authors))
        for name in dict.fromkeys(names)
    )
    for number in range(2, math.ceil(sum(folder == "authors" for folder, _ in listed) / 1500) + 1):
        yield f"authors/index.{number}.html", PageTrace("")
    yield from ((f"{folder}/index.html", PageTrace("")) for folder in {folder for folder, _ in listed})
    for (folder, name), ids in listed.items():
        if folder == "topics" or len(ids) > 1:
            for number in range(1, math.ceil(len(ids) / (50 if folder == "topics" else 500)) + 1):
                suffix = f".{number}" if number > 1 else ""
                yield f"{folder}/{urls.slug(name)}{suffix}.html", PageTrace.listing(name, ids)
