"""Looks the catalogue's papers up in bibliographies and tables that add facts, but no papers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from papershelf.catalogue.facts import Facts, additions, with_facts
from papershelf.catalogue.matching.evidence import Strength
from papershelf.catalogue.matching.matcher import Matcher, comparable, of_one_paper
from papershelf.catalogue.matching.traits import Traits
from papershelf.catalogue.merged import MergedPaper, matcher_for
from papershelf.fields import Field
from papershelf.model import Entry, Record
from papershelf.read.sources import Source
from papershelf.support.buckets import buckets
from papershelf.support.diagnostics import Report
from papershelf.text.id_words import plain_form


def rows_about(
    papers: Sequence[MergedPaper], sources: Sequence[Source], metadata: Sequence[Source], report: Report
) -> dict[str, list[Record]]:
    """By id, the records of the `metadata` and the textless rows of `sources` that are about each paper."""
    records = [record for source in metadata for record in source.records]
    described = Matcher.of_records(comparable(records, Report()))
    matches = [_records_of(paper.traits, described, report) if records else [] for paper in papers]
    matcher = matcher_for(papers)
    own = [record for source in sources for record in source.records]
    withheld = {row.key for source in sources for row in source.withheld if row.key}
    for position, row in enumerate([*own, *records]):
        if row.title or row.abstract:
            continue
        if (at := matcher.named_by(row)) is not None:
            matches[at].append(row)
        elif position < len(own) and row.key not in withheld:
            advice = "correct its identifier, or add a title to make it a paper"
            report.warn(row.location, f"this row names no one paper of the catalogue; {advice}")
    used = {row.location for found in matches for row in found}
    for row in records:
        # A bibliography lists other papers too, but a bare table of columns was written for these.
        if not (row.abstract or row.authors or row.location in used):
            report.note(row.location, "this row fits no paper, so it is not used; check its title or id")
    return {paper.entry.id: found for paper, found in zip(papers, matches, strict=True) if found}


def _records_of(paper: Traits, metadata: Matcher, report: Report) -> list[Record]:
    """The most trusted first. There are none if the paper could be either of two."""
    if not (matches := metadata.matches(paper)):
        return _rewritten(paper, metadata, report)
    same, rival = of_one_paper(matches)
    if rival:
        fault = f"matches both {same[0].record.location} and {rival.record.location}, so neither is used"
        report.warn(paper.record.location, f"{fault}; set its title in the curation file")
        return []
    return [traits.record for traits in same]


def _rewritten(paper: Traits, metadata: Matcher, report: Report) -> list[Record]:
    if not (match := metadata.rewrite_of(paper)):
        return []
    found, where = match.record.record, paper.record.location
    text = f'a rewritten abstract of "{found.title}" at {found.location}'
    if match.evidence.strength < Strength.REWRITTEN:
        report.note(where, f"may be {text}, which is not used; if it is, set its title in the curation file")
        return []
    report.note(where, f"taken for {text}")
    return [found]


def facts_in(
    rows: Mapping[str, Sequence[Record]], papers: Sequence[MergedPaper], fields: Sequence[Field]
) -> dict[str, Facts]:
    """By id, what its `rows` add to each paper."""
    entries = (paper.entry for paper in papers if paper.entry.id in rows)
    return {entry.id: additions(entry.record, rows[entry.id], fields) for entry in entries}


def with_filled(entries: Sequence[Entry], filled: Sequence[Record], fields: Sequence[Field]) -> list[Entry]:
    """Add what `fill` found. The `key` of each such record is one of its paper's identifiers or links.

    This comes after all merging, so that what is found can neither join two papers nor move one.
    """
    holders = buckets(
        (key, at) for at, entry in enumerate(entries if filled else ()) for key in _keys(entry.record)
    )
    result = list(entries)
    for found in filled:
        for at in (places := holders[found.key.lower()]):
            record = result[at].record
            # A link that was pasted twice must not give one paper's abstract to the other.
            if len(places) == 1 or plain_form(record.title) == plain_form(found.title):
                result[at] = replace(
                    result[at], record=with_facts(record, additions(record, [found], fields))
                )
    return result


def _keys(record: Record) -> set[str]:
    names = [record.publication.doi, record.publication.arxiv, f"PMID:{record.fields.get('pmid')}"]
    return {name.lower() for name in (*names, *(link.url for link in record.links)) if name}
