"""Changes to a record, from a duplicate, a metadata file or the curator."""

import re
from dataclasses import fields, replace
from typing import Any

from papershelf import urls
from papershelf.merge.identity import identifiers_of
from papershelf.model import Link, Publication, Record

Facts = dict[str, Any]
"""New values by the name of their field in Record or Publication. `links.code` holds the code URLs."""

LINK = "links."
LINK_KINDS = (
    *("paper", "pdf", "doi", "arxiv", "openreview", "code", "project"),
    *("data", "video", "slides", "poster", "link"),
)
RECORD_FIELDS = ("title", "abstract", "authors", "collection")
PUBLICATION_FIELDS = tuple(field.name for field in fields(Publication))

_IDENTIFIER_FIELDS = ("doi", "arxiv", "openreview")
_PREPRINT_VENUE = re.compile(r"rxiv|\bcorr\b|\bssrn\b|preprint", re.IGNORECASE)


def lacking(record: Record, other: Record) -> Facts:
    """What `other`, a record of the same paper, knows and `record` does not."""
    ours, theirs = record.publication, other.publication
    facts: Facts = {
        name: getattr(other, name) for name in ("title", "abstract", "authors") if not getattr(record, name)
    }
    # A preprint's month, or a journal's pages, would be false beside another venue and year.
    same_year = not (ours.year and theirs.year) or ours.year == theirs.year
    same_kind = not ours.venue or is_preprint(ours) == is_preprint(theirs)
    names = PUBLICATION_FIELDS if same_year and same_kind else _IDENTIFIER_FIELDS
    facts |= {name: getattr(theirs, name) for name in names if not getattr(ours, name)}
    if ours.month and ours.month != theirs.month:
        facts.pop("day", None)
    for kind in LINK_KINDS:
        if all(link.kind != kind for link in record.links):
            given = (link.url for link in other.links if link.kind == kind)
            facts[LINK + kind] = tuple(dict.fromkeys(filter(urls.is_web_url, given)))
    return {name: value for name, value in facts.items() if value}


def with_facts(record: Record, facts: Facts) -> Record:
    changes = {name: facts[name] for name in RECORD_FIELDS if name in facts}
    published = {name: facts[name] for name in PUBLICATION_FIELDS if name in facts}
    kept = [link for link in record.links if LINK + link.kind not in facts]
    given = [Link(kind, url) for kind in LINK_KINDS for url in facts.get(LINK + kind, ())]
    return replace(
        record, **changes, publication=replace(record.publication, **published), links=(*kept, *given)
    )


def is_preprint(publication: Publication) -> bool:
    if publication.venue:
        return _PREPRINT_VENUE.search(publication.venue) is not None
    schemes = identifiers_of(publication).keys()
    return bool(schemes) and schemes <= {"arXiv id", "preprint DOI"}
