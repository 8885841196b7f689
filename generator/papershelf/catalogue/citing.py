"""Which of the published papers cite each other. No other reference goes further than this."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from papershelf.catalogue.matching.matcher import Matcher
from papershelf.catalogue.matching.references import References
from papershelf.catalogue.matching.traits import traits_of
from papershelf.catalogue.merged import MergedPaper
from papershelf.model import Entry
from papershelf.support.buckets import buckets


def with_citations(entries: Sequence[Entry], papers: Sequence[MergedPaper]) -> list[Entry]:
    """`papers` has the records that each entry was merged from: a reference may name any of them."""
    if not any(entry.record.references for entry in entries):
        return list(entries)
    members = {paper.entry.id: paper.members for paper in papers}
    # The entry's own record has what the curator and `fill` added.
    matcher = Matcher((traits_of(replace(e.record, abstract="")), *members[e.id]) for e in entries)
    paper_meant = cache(References(matcher).paper_meant)
    cites = {
        entry.id: sorted(
            {entries[at].id for at in map(paper_meant, entry.record.references) if at is not None}
            - {entry.id}
        )
        for entry in entries
    }
    cited_by = buckets((cited, citing) for citing in sorted(cites) for cited in cites[citing])
    return [replace(e, cites=tuple(cites[e.id]), cited_by=tuple(cited_by.get(e.id, ()))) for e in entries]
