"""Finds, for each paper, the rows that were left out and are about it."""

from collections.abc import Sequence

from papershelf.catalogue.matching.evidence import Strength
from papershelf.catalogue.matching.matcher import Matcher, comparable
from papershelf.catalogue.merged import MergedPaper, matcher_for
from papershelf.model import Record
from papershelf.read.sources import Source
from papershelf.support.buckets import buckets
from papershelf.support.diagnostics import Report
from papershelf.text.id_words import plain_form


def refusals_of(
    papers: Sequence[MergedPaper], sources: Sequence[Source], report: Report
) -> list[list[Record]]:
    """Such rows are never merged into a paper, so that they lend it nothing. Weak evidence is enough here."""
    found: list[list[Record]] = [[] for _ in papers]
    refusing = [source for source in sources if source.withheld]
    if not refusing:
        return found
    rows = Matcher.of_records(comparable((row for one in refusing for row in one.withheld), Report()))
    for paper, own in zip(papers, found, strict=True):
        for traits in dict.fromkeys((paper.traits, *paper.members)):
            own += [match.record.record for match in rows.matches(traits, Strength.WEAK)]
    matcher = matcher_for(papers)
    for source in refusing:
        for at, row in _named_by_id(matcher, source, report):
            found[at].append(row)
    return found


def _named_by_id(matcher: Matcher, source: Source, report: Report) -> list[tuple[int, Record]]:
    """The position of each paper that a row names by its id alone, or under a title that has changed."""
    rows = (*source.records, *source.withheld)
    holders = buckets(
        (member.record.key, (at, member))
        for at, member in zip(matcher.paper_of, matcher.records, strict=True)
        if member.record.key and member.record.location.file != source.file
    )
    # Any two tables may count from 1. They mean the same papers if their titles mostly agree as well.
    agreement = buckets(
        (member.record.location.file, plain_form(row.title) == member.title)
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
        elif (position := matcher.named_by(row)) is not None:
            named.append((position, row))
        elif holding:
            problem = f'this row keeps "{row.key}" out, but several papers have that id'
            report.error(row.location, f"{problem}; add a column with the titles")
    if not any(row.title or row.abstract or matcher.named_by(row) is not None for row in rows):
        problem = "this file keeps papers out, but none of its rows names a paper of the catalogue"
        report.error(rows[0].location, f"{problem}; give it the papers' ids or titles, or remove it")
    return named
