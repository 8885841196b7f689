"""`papershelf fill` looks up what the papers lack. catalogue/metadata.py applies what it finds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from papershelf.catalogue.facts import Facts, additions, with_facts
from papershelf.catalogue.matching.evidence import authors_agree
from papershelf.catalogue.matching.traits import traits_of
from papershelf.commands.lookup.hosts import Progress
from papershelf.commands.lookup.id_lists import Identifier, identifier_in, identifiers_of
from papershelf.commands.lookup.results import ResultFile
from papershelf.commands.lookup.services import Services, open_services
from papershelf.config import ADDED_NAME, FILLED_NAME, Config
from papershelf.gathering import gather
from papershelf.model import Record
from papershelf.read.sources import read_sources
from papershelf.reader import quoted
from papershelf.support.diagnostics import Report
from papershelf.support.network import FetchError
from papershelf.text.stop_words import STOP_WORDS
from papershelf.text.words import words

_HEADING = """What `papershelf fill` found. Every build reads this file, so commit it.
It adds no papers, and what a source says wins over it. Delete an entry to have it looked up again."""


@dataclass
class Filled:
    file: Path
    papers: int
    completed: int = 0
    """How many papers gained something."""
    abstracts: int = 0
    """How many of those gained an abstract."""
    without_abstract: int = 0
    """How many still have none."""


def fill(config: Config, report: Report, progress: Progress) -> Filled:
    file = ResultFile(config.root / FILLED_NAME, _HEADING)
    progress("Reading the catalogue")
    papers, answered = _papers(config, report), _answered(config)
    filled = Filled(file.path, len(papers))
    wanted = [paper for paper in papers if _is_incomplete(paper) or _lacks_references(paper)]
    upcoming = [identifier for paper in wanted for identifier in _to_ask(paper, answered)]
    with open_services(upcoming, report, progress) as services:
        for number, paper in enumerate(wanted, 1):
            progress(f"Looking up {number:,} of {len(wanted):,}")
            facts, said = None, len(report.messages)
            with suppress(FetchError):  # open_services reports these together.
                facts = _look_up(paper, answered, services, config, report)
            if facts is not None:
                file.append({"key": _key_of(paper, answered), "title": paper.title} | facts)
            filled.completed += any((facts or {}).values())
            if "abstract" in (facts or ()):
                filled.abstracts += 1
            elif not paper.abstract:
                filled.without_abstract += 1
                if not identifiers_of(paper):
                    report.note(
                        paper.location, f"{_name(paper)} has no DOI, arXiv id or PMID to look it up by"
                    )
                elif said == len(report.messages) and not (services.failed or services.without_extras):
                    report.note(paper.location, f"no abstract was found for {_name(paper)}")
    return filled


def _papers(config: Config, report: Report) -> list[Record]:
    """Warnings about the sources are for a build to give, but an error in them stops the command."""
    faults = Report()
    entries = gather(config, faults).entries
    report.messages += [message for message in faults.messages if message.severity == "error"]
    faults.stop_on_faults()
    return [entry.record for entry in entries]


def _answered(config: Config) -> dict[Identifier, str]:
    """Give each identifier that an earlier run has had an answer for, with the key of its entry if any."""

    def records(name: str) -> Sequence[Record]:
        files = [path for path in [config.root / name] if path.is_file()]
        return [
            record for source in read_sources(files, config.reading, Report()) for record in source.records
        ]

    # In the file of `add`, an entry with no authors was typed, or read from a PDF.
    added = {one: "" for record in records(ADDED_NAME) if record.authors for one in identifiers_of(record)}
    return added | {one: record.key for record in records(FILLED_NAME) if (one := identifier_in(record.key))}


def _key_of(paper: Record, answered: Mapping[Identifier, str]) -> str:
    """Give what a build finds the paper by. An earlier key comes first, as its DOI may be a filled one."""
    keys = [answered.get(identifier, "") for identifier in identifiers_of(paper)]
    keys += [paper.publication.doi, paper.publication.arxiv, f"PMID:{paper.fields.get('pmid')}"]
    keys += [link.url for link in paper.links]
    return next((key for key in keys if identifier_in(key) in identifiers_of(paper)), "")


def _is_incomplete(paper: Record) -> bool:
    publication = paper.publication
    is_cited = publication.year and (publication.venue or not publication.doi)
    return not (paper.title and paper.abstract and (paper.authors or paper.editors) and is_cited)


def _lacks_references(paper: Record) -> bool:
    """They show who cites whom. Only a DOI leads to them."""
    return bool(paper.publication.doi) and not paper.references


def _to_ask(paper: Record, answered: Mapping[Identifier, str]) -> list[Identifier]:
    """Give the identifiers to look a paper up by, the best first.

    arXiv and PubMed answer for many papers at once, but only the DOI tells where a preprint was published.
    Of a paper that has had its answer, only the abstract is asked for again, as OpenAlex may gain it.
    """
    identifiers = identifiers_of(paper)
    if any(identifier in answered for identifier in identifiers):
        return [one for one in identifiers if one.scheme == "DOI" and not paper.abstract]
    return sorted(identifiers, key=lambda one: (one.scheme == "DOI") == bool(paper.publication.venue))


def _look_up(
    paper: Record, answered: Mapping[Identifier, str], services: Services, config: Config, report: Report
) -> Facts | None:
    """Give what the services add to a paper. The result is None if there is no answer to keep."""
    identifiers = _to_ask(paper, answered)
    if any(identifier in answered for identifier in identifiers_of(paper)):
        answers = filter(None, map(services.extras, identifiers))
        return next(({"abstract": found.abstract} for found in answers if found.abstract), None)
    facts: Facts | None = None
    for identifier in identifiers:
        current = with_facts(paper, facts or {})
        if not (_is_incomplete(current) or (identifier.scheme == "DOI" and _lacks_references(current))):
            continue
        if (found := services.find(identifier)) is None:
            report.warn(paper.location, f"{identifier} of {_name(paper)} was not found; check it")
        elif not is_same_paper(paper, found):
            problem = f"{identifier} is {quoted(found.title)}, which is unlike {_name(paper)}"
            report.warn(paper.location, f"{problem}, so it is not used; correct the link or the title")
        else:
            facts = (facts or {}) | additions(current, [found], config.fields)
            # OpenAlex's references name a paper by its id there, so that is worth having too.
            if identifier.scheme == "DOI" and (other := services.extras(identifier)):
                facts["openalex"] = other.openalex
                facts["references"] = facts.get("references") or other.references
                facts |= {"fields.retracted": True} if other.fields.get("retracted") else {}
    return facts


def is_same_paper(paper: Record, found: Record) -> bool:
    """Lists often give a wrong link, but they also shorten a title to the name of its method."""
    if not (paper.title or found.abstract):
        return True
    own = set(words(paper.title or paper.abstract)) - STOP_WORDS
    shared = own.intersection(words(f"{found.title} {found.abstract}"))
    return 2 * len(shared) >= len(own) or bool(authors_agree(traits_of(paper), traits_of(found)))


def _name(paper: Record) -> str:
    return quoted(paper.title or paper.abstract)
