"""Look the catalogue's papers up in bibliographies that add facts, but no papers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from papershelf.catalogue.duplicates.combining import authority
from papershelf.catalogue.duplicates.merging import Known
from papershelf.catalogue.facts import Facts, additions, with_facts
from papershelf.catalogue.matching.evidence import refute_identifier, same_paper
from papershelf.catalogue.matching.index import Index, without_shared_identifiers
from papershelf.catalogue.matching.matcher import Finder
from papershelf.catalogue.matching.rewrites import Rewrites, wording_of
from papershelf.catalogue.matching.traits import Traits, fold, traits_of_all
from papershelf.catalogue.matching.versions import difference
from papershelf.config import Config
from papershelf.fields import Field
from papershelf.model import Entry, Record
from papershelf.read.sources import Source, read_sources
from papershelf.support.buckets import buckets
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Location, Report

# A smaller file cannot tell which words are rare.
_LEAST_FOR_REWRITES = 500


def look_up(
    papers: Sequence[Known],
    sources: Sequence[Source],
    metadata: Sequence[Source],
    config: Config,
    report: Report,
    cache: Cache,
) -> dict[str, Facts]:
    """By id, what the `metadata` and the textless rows of `sources` add to each paper that is in them."""
    return facts_in(rows_about(papers, sources, metadata, report, cache), papers, config.fields)


def facts_in(
    rows: Mapping[str, Sequence[Record]], papers: Sequence[Known], fields: Sequence[Field]
) -> dict[str, Facts]:
    entries = (paper.entry for paper in papers if paper.entry.id in rows)
    return {entry.id: additions(entry.record, rows[entry.id], fields) for entry in entries}


def rows_about(
    papers: Sequence[Known],
    sources: Sequence[Source],
    metadata: Sequence[Source],
    report: Report,
    cache: Cache,
) -> dict[str, list[Record]]:
    """By id, the records of the `metadata` and the textless rows of `sources` that are about each paper."""
    records = [record for source in metadata for record in source.records]
    described = traits_of_all(records, cache, "folded-metadata")
    matches = _described(papers, without_shared_identifiers(described, Report()), report)
    finder = Finder(papers)
    own = [record for source in sources for record in source.records]
    withheld = {row.key for source in sources for row in source.withheld if row.key}
    for position, row in enumerate([*own, *records]):
        if row.title or row.abstract:
            continue
        if (at := finder.named_by(row)) is not None:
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


def _described(papers: Sequence[Known], records: Sequence[Traits], report: Report) -> list[list[Record]]:
    """For each paper, the records whose title or abstract shows that they are of it."""
    if not records:
        return [[] for _ in papers]
    index = Index(records)
    matches = [_matches(p.traits, [records[at] for at in index.like(p.traits)], report) for p in papers]
    unmatched = [at for at, paper in enumerate(papers) if not (matches[at] or paper.traits.title)]
    if unmatched and len(records) >= _LEAST_FOR_REWRITES:
        rewrites = Rewrites(records)
        for at in unmatched:
            position = rewrites.find(wording_of(papers[at].traits))
            if position is not None and (traits := records[position]).title:
                matches[at] = [traits]
                text = (
                    f'taken for a rewritten abstract of "{traits.record.title}" at {traits.record.location}'
                )
                advice = "if it is not, set its facts in the curation file"
                report.note(papers[at].entry.record.location, f"{text}; {advice}")
    return [[traits.record for traits in found] for found in matches]


def with_filled(entries: Sequence[Entry], filled: Sequence[Record], fields: Sequence[Field]) -> list[Entry]:
    """With what `fill` found, each under a `key` that is an identifier or a link as its paper has it.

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
            if len(places) == 1 or fold(record.title) == fold(found.title):
                result[at] = replace(
                    result[at], record=with_facts(record, additions(record, [found], fields))
                )
    return result


def _keys(record: Record) -> set[str]:
    names = [record.publication.doi, record.publication.arxiv, f"PMID:{record.fields.get('pmid')}"]
    return {name.lower() for name in (*names, *(link.url for link in record.links)) if name}


def read_metadata(files: Sequence[Path], config: Config, report: Report, cache: Cache) -> list[Source]:
    """Faults in a large bibliography seldom touch this catalogue's papers, so they are only counted."""
    faults = Report()
    try:
        sources = read_sources(files, config.reading, faults) if files else []
    finally:
        report.messages += [message for message in faults.messages if message.severity == "error"]
    warned = [message.location.file for message in faults.messages if message.severity == "warning"]
    for file in dict.fromkeys(warned):
        advice = f"`papershelf check {file}` lists them"
        report.note(Location(file), f"warnings in this metadata file: {warned.count(file):,}; {advice}")
    return list(sources)


def _matches(paper: Traits, candidates: list[Traits], report: Report) -> list[Traits]:
    """The records of this paper, the most trusted first; none if it could be either of two papers."""
    candidates = [
        traits
        for traits in candidates
        if not difference(paper, traits)
        and not any(
            refute_identifier(paper, traits, scheme)
            for scheme, _ in paper.identifiers.items() & traits.identifiers.items()
        )
    ]
    scored = [(evidence, traits) for traits in candidates if (evidence := same_paper(paper, traits))]
    if len(scored) < 2:
        return [traits for _, traits in scored]
    scored.sort(key=lambda pair: authority(pair[1]))
    evidence, best = max(scored, key=lambda pair: (bool(pair[1].title), pair[0]))
    matches = []
    for rival_evidence, rival in scored:
        if rival is best or same_paper(best, rival):
            matches.append(rival)
        elif rival_evidence == evidence and rival.title and rival.title_key != best.title_key:
            places = f"{best.record.location} and {rival.record.location}"
            advice = "set its title in the curation file"
            report.warn(paper.record.location, f"matches both {places}, so neither is used; {advice}")
            return []
    return matches
