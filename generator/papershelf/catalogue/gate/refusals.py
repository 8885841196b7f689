"""Finds, for each paper, the rows that were left out and are about it."""

from collections.abc import Sequence

from papershelf.catalogue.duplicates.merging import Known
from papershelf.catalogue.matching.evidence import authors_agree, identifiers_conflict, same_paper
from papershelf.catalogue.matching.index import Index, without_shared_identifiers
from papershelf.catalogue.matching.matcher import Finder
from papershelf.catalogue.matching.traits import Traits, fold, traits_of_all
from papershelf.catalogue.matching.versions import difference
from papershelf.model import Record
from papershelf.read.sources import Source
from papershelf.support.buckets import buckets
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report


def refusals_of(
    papers: Sequence[Known], sources: Sequence[Source], report: Report, cache: Cache
) -> list[list[Record]]:
    """Such rows are never merged into a paper, so that they lend it nothing."""
    found: list[list[Record]] = [[] for _ in papers]
    rows = [row for source in sources for row in source.withheld]
    if not rows:
        return found
    described = without_shared_identifiers(traits_of_all(rows, cache, "folded-withheld"), Report())
    index, by_title = Index(described), buckets((one.title_key, one) for one in described if one.title)
    for paper, own in zip(papers, found, strict=True):
        for traits in dict.fromkeys((paper.traits, *paper.members)):
            alike = [*(described[at] for at in index.like(traits)), *by_title.get(traits.title_key, ())]
            own += [other.record for other in dict.fromkeys(alike) if _is_about(other, traits)]
    for source in sources:
        for at, row in _named_by_id(papers, source, report) if source.withheld else ():
            found[at].append(row)
    return found


def _is_about(row: Traits, paper: Traits) -> bool:
    """A title that is too short to merge two records is still enough to hold one back."""
    if difference(row, paper):
        return False
    is_namesake = row.title and row.title_key == paper.title_key and not row.has_stock_title
    return bool(same_paper(row, paper)) or bool(
        is_namesake
        and authors_agree(row, paper) is not False
        and not identifiers_conflict(row.identifiers, paper.identifiers)
    )


def _named_by_id(papers: Sequence[Known], source: Source, report: Report) -> list[tuple[int, Record]]:
    """The position of each paper that a row names by its id alone, or under a title that has changed."""
    finder, rows = Finder(papers), (*source.records, *source.withheld)
    holders = buckets(
        (member.record.key, (at, member))
        for at, paper in enumerate(papers)
        for member in paper.members
        if member.record.key and member.record.location.file != source.file
    )
    # Any two tables may count from 1. They mean the same papers if their titles mostly agree as well.
    agreement = buckets(
        (member.record.location.file, fold(row.title) == member.title)
        for row in rows
        if row.title
        for _, member in holders.get(row.key, ())
    )
    same_ids = {file for file, agrees in agreement.items() if 2 * sum(agrees) >= len(agrees)}
    named = []
    for row in source.withheld:
        holding = holders.get(row.key, ())
        if row.title or row.abstract:
            named += [(at, row) for at, member in holding if member.record.location.file in same_ids]
        elif (position := finder.named_by(row)) is not None:
            named.append((position, row))
        elif holding:
            problem = f'this row keeps "{row.key}" out, but several papers have that id'
            report.error(row.location, f"{problem}; add a column with the titles")
    if not any(row.title or row.abstract or finder.named_by(row) is not None for row in rows):
        problem = "this file keeps papers out, but none of its rows names a paper of the catalogue"
        report.error(rows[0].location, f"{problem}; give it the papers' ids or titles, or remove it")
    return named
