"""Changes to a record, from a duplicate, a metadata file or the curator."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from papershelf.catalogue.matching.traits import is_preprint
from papershelf.fields import ROLES, Field
from papershelf.model import Link, Record
from papershelf.read.values.field_values import union
from papershelf.read.values.links import LINK_KINDS
from papershelf.read.values.slots import joined
from papershelf.support import urls

Facts = dict[str, Any]
"""New values: `title`, `abstract`, `authors`, `fields.NAME` (None removes it) and `links.KIND` (its URLs)."""

FIELD = "fields."
LINK = "links."

CITING = ("references", "openalex")
"""The facts that serve only to find who cites whom. The curator's file cannot hold them."""

_RECORD_PARTS = ("title", "abstract", *(role.name for role in ROLES), *CITING)


def lacking(record: Record, other: Record, fields: Sequence[Field]) -> Facts:
    """What `other`, a record of the same paper, knows and `record` does not."""
    facts: Facts = {
        name: value for name in _RECORD_PARTS if not getattr(record, name) and (value := getattr(other, name))
    }
    if new_references := [text for text in other.references if text not in record.references]:
        facts["references"] = (*record.references, *new_references)
    ours, theirs = record.publication, other.publication
    # A preprint's month, or a journal's pages, would be false beside another venue and year.
    same_year = not (ours.year and theirs.year) or ours.year == theirs.year
    same_version = same_year and (not ours.venue or is_preprint(ours) == is_preprint(theirs))
    for field in fields:
        known, new = record.fields.get(field.name), other.fields.get(field.name)
        if new is None or (field.per_version and not same_version):
            continue
        # Where no is only the default, a yes wins: one service may not know of a retraction yet.
        if known is None or (field.empty_is_no and new is True):
            facts[FIELD + field.name] = new
        elif isinstance(known, tuple) and isinstance(new, tuple) and (both := union(known, new)) != known:
            facts[FIELD + field.name] = both
    if other.slots and (slots := joined((*record.slots, *other.slots))) != record.slots:
        facts["slots"] = slots
    if ours.month and ours.month != theirs.month:
        facts.pop(FIELD + "day", None)
    if ours.year and not is_preprint(ours):
        facts.pop(FIELD + "pubstate", None)
    for kind in LINK_KINDS:
        given = [link.url for link in other.links if link.kind == kind and urls.is_web_url(link.url)]
        if given and all(link.kind != kind for link in record.links):
            facts[LINK + kind] = tuple(dict.fromkeys(given))
    return facts


def additions(record: Record, others: Iterable[Record], fields: Sequence[Field]) -> Facts:
    """What records from outside the catalogue add to one of its papers, which stays in its own collection."""
    facts: Facts = {}
    for other in others:
        facts |= lacking(with_facts(record, facts), other, fields)
    facts.pop(FIELD + "collection", None)
    return facts


def with_facts(record: Record, facts: Facts) -> Record:
    changed = {name.removeprefix(FIELD): value for name, value in facts.items() if name.startswith(FIELD)}
    if changed.get("year") and not record.publication.year:
        # "In press" stood for the year.
        changed.setdefault("pubstate", None)
    kept = [link for link in record.links if LINK + link.kind not in facts]
    given = [Link(kind, url) for kind in LINK_KINDS for url in facts.get(LINK + kind, ())]
    return replace(
        record,
        **{name: facts[name] for name in (*_RECORD_PARTS, "slots") if name in facts},
        bibtex=record.bibtex.without(name.removeprefix(FIELD) for name in facts),
        fields={name: value for name, value in {**record.fields, **changed}.items() if value is not None},
        links=(*kept, *given),
    )
