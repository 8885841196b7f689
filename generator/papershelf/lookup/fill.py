"""`papershelf fill` looks up what the catalogue's papers lack.

What it finds is read as metadata, which is applied after ids are given, so no paper's address changes.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from papershelf.config import ADDED_NAME, FILLED_NAME, Config
from papershelf.diagnostics import Report
from papershelf.language.stop_words import STOP_WORDS
from papershelf.lookup.id_lists import Identifier, identifiers_of
from papershelf.lookup.network import FetchError
from papershelf.lookup.results import ResultFile
from papershelf.lookup.services import Progress, Services, open_services
from papershelf.merge.facts import FIELD, LINK, Facts, lacking, with_facts
from papershelf.merge.gather import gather
from papershelf.merge.identity import traits_of
from papershelf.merge.sameness import authors_agree
from papershelf.model import Entry, Record
from papershelf.reader import quoted
from papershelf.readers.sources import read_sources
from papershelf.text import words

_HEADING = """What `papershelf fill` found. Every build reads this file, so commit it.
It adds no papers, and what a source says wins over it. Delete an entry to have it looked up again."""


@dataclass(frozen=True, slots=True)
class Filled:
    file: Path
    papers: int
    completed: int
    """How many papers gained something."""
    abstracts: int
    """How many of those gained an abstract."""
    without_abstract: int
    """How many still have none."""


def fill(config: Config, report: Report, progress: Progress) -> Filled:
    file = ResultFile(config.root / FILLED_NAME, _HEADING)
    progress("Reading the catalogue")
    before = _entries(config, report)
    answered = _answered(config)
    owners = {identifier: entry.id for entry in before for identifier in identifiers_of(entry.record)}
    wanted = [entry for entry in before if _is_incomplete(entry.record) and identifiers_of(entry.record)]

    upcoming = [one for entry in wanted for one in _to_ask(entry.record, answered)]
    written = set()
    with open_services(upcoming, report, progress) as services:
        for number, entry in enumerate(wanted, 1):
            progress(f"Looking up {number:,} of {len(wanted):,}")
            facts = None
            with suppress(FetchError):  # open_services reports these together.
                facts = _look_up(entry.record, answered, services, config, report)
            if facts is not None:
                facts = _without_others_identifiers(facts, entry, owners, report)
                file.append(facts | _names_of(entry.record))
                written |= {entry.id} if facts else set()

    metadata = tuple(dict.fromkeys((*config.metadata, file.path)))
    after = _entries(replace(config, metadata=metadata), Report()) if written else before
    return _outcome(file.path, before, after, written, report)


def _entries(config: Config, report: Report) -> Sequence[Entry]:
    """Warnings about the sources are for a build to give, but an error in them stops the command."""
    faults = Report()
    entries = gather(config, faults).entries
    report.messages += [message for message in faults.messages if message.severity == "error"]
    faults.stop_on_faults()
    return entries


def _answered(config: Config) -> set[Identifier]:
    """Give the identifiers that an earlier `add` or `fill` has had an answer for."""
    files = [path for name in (ADDED_NAME, FILLED_NAME) if (path := config.root / name).is_file()]
    records = [record for source in read_sources(files, config, Report()) for record in source.records]
    # In the file of `add`, an entry with no authors was typed, or read from a PDF.
    answers = [record for record in records if record.authors or record.location.file.endswith(FILLED_NAME)]
    return {identifier for record in answers for identifier in identifiers_of(record)}


def _is_incomplete(record: Record) -> bool:
    publication = record.publication
    is_cited = publication.year and (publication.venue or not publication.doi)
    return not (record.title and record.abstract and record.authors and is_cited)


def _to_ask(record: Record, answered: Collection[Identifier]) -> list[Identifier]:
    """Give the identifiers to look a paper up by, the best first.

    arXiv and PubMed answer for many papers at once, but only the DOI tells where a preprint was published.
    Of a paper that has had its answer, only the abstract is asked for again, as OpenAlex may gain it.
    """
    identifiers = identifiers_of(record)
    if any(identifier in answered for identifier in identifiers):
        return [one for one in identifiers if one.scheme == "DOI" and not record.abstract]
    return sorted(identifiers, key=lambda one: (one.scheme == "DOI") == bool(record.publication.venue))


def _look_up(
    record: Record, answered: Collection[Identifier], services: Services, config: Config, report: Report
) -> Facts | None:
    """Give what the services add to a paper. The result is None if there is no answer to keep."""
    identifiers = _to_ask(record, answered)
    if any(identifier in answered for identifier in identifiers_of(record)):
        return next(({"abstract": text} for doi in identifiers if (text := services.abstract(doi))), None)
    facts: Facts | None = None
    for identifier in identifiers:
        current = with_facts(record, facts or {})
        if not _is_incomplete(current):
            break
        if (found := services.find(identifier)) is None:
            report.warn(record.location, f"{identifier} of {_name(record)} was not found; check it")
        elif not _is_same_paper(record, found):
            problem = f"{identifier} is {quoted(found.title)}, which is unlike {_name(record)}"
            report.warn(record.location, f"{problem}, so it is not used; correct the link or the title")
        else:
            facts = (facts or {}) | lacking(current, found, config.fields)
            facts.pop(FIELD + "collection", None)
    return facts


def _is_same_paper(record: Record, found: Record) -> bool:
    """Lists often give a wrong link, but they also shorten a title to the name of its method."""
    own = set(words(record.title or record.abstract)) - STOP_WORDS
    shared = own.intersection(words(f"{found.title} {found.abstract}"))
    if not record.title and not found.abstract:
        return True
    return 2 * len(shared) >= len(own) or bool(authors_agree(traits_of(record), traits_of(found)))


def _without_others_identifiers(
    facts: Facts, entry: Entry, owners: dict[Identifier, str], report: Report
) -> Facts:
    """Two papers with one identifier would be merged, and one of them would lose its page."""
    for identifier in identifiers_of(with_facts(entry.record, facts)):
        if owners.setdefault(identifier, entry.id) != entry.id:
            problem = f"{_name(entry.record)} has {identifier}, as another paper of the catalogue does"
            report.warn(entry.record.location, f"{problem}; to merge them, add it to this paper's source")
            kind = identifier.scheme.lower()
            facts = {name: value for name, value in facts.items() if name not in (FIELD + kind, LINK + kind)}
    return facts


def _names_of(record: Record) -> Facts:
    """Give what a build finds the paper by: its identifiers, and its text as its own source words it."""
    names: Facts = {"title": record.title} if record.title else {}
    if not (record.title or record.publication.doi or record.publication.arxiv):
        names["abstract"] = record.abstract
    for scheme, value in identifiers_of(record):
        if scheme == "PMID":
            names[LINK + "paper"] = (f"https://pubmed.ncbi.nlm.nih.gov/{value}/",)
        else:
            names[FIELD + scheme.lower()] = value
    return names


def _outcome(
    path: Path, before: Sequence[Entry], after: Sequence[Entry], written: Collection[str], report: Report
) -> Filled:
    """Count what a build now sees, which is not always all that was written."""
    now = {paper_id: entry.record for entry in after for paper_id in (*entry.aliases, entry.id)}
    warned = {message.location for message in report.messages}
    has_failed = report.count("error") > 0
    completed = abstracts = 0
    for entry in before:
        old, new = entry.record, now.get(entry.id, entry.record)
        if entry.id in written and old == new:
            problem = f"what was found for {_name(old)} cannot be matched to it by its title"
            report.warn(old.location, f"{problem}; give its DOI or arXiv id in its source")
        completed += entry.id in written and old != new
        abstracts += bool(new.abstract and not old.abstract)
        if not (new.abstract or identifiers_of(new)):
            report.note(old.location, f"{_name(new)} has no DOI, arXiv id or PMID to look it up by")
        elif not (new.abstract or has_failed) and (entry.id in written or old.location not in warned):
            report.note(old.location, f"no abstract was found for {_name(new)}")
    return Filled(path, len(after), completed, abstracts, sum(not entry.record.abstract for entry in after))


def _name(record: Record) -> str:
    return quoted(record.title or record.abstract)
