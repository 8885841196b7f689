"""`papershelf add` puts papers in the catalogue by their identifiers, or from their PDFs."""

import filecmp
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from papershelf.commands.lookup.hosts import Progress
from papershelf.commands.lookup.id_lists import Identifier, identifiers_in, identifiers_of, read_list
from papershelf.commands.lookup.pdfs import FirstPage, read_first_page
from papershelf.commands.lookup.results import ResultFile, facts_of, unwritable
from papershelf.commands.lookup.services import Services, open_services
from papershelf.config import ADDED_NAME, PDFS_NAME, Config
from papershelf.gathering import gather
from papershelf.model import Link, Record
from papershelf.support import textfile, urls
from papershelf.support.diagnostics import InputError, Location, Report, display_path
from papershelf.support.digests import file_digest
from papershelf.support.network import FetchError
from papershelf.text import literal
from papershelf.text.id_words import words

_HEADING = """Papers that `papershelf add` found. Every build reads this file, so commit it.
You may correct or delete entries. New ones go at the end."""


@dataclass
class Added:
    file: Path
    new: int = 0
    known: int = 0
    """How many were in the catalogue already."""
    missed: int = 0


@dataclass(frozen=True, slots=True)
class _Wanted:
    where: Location
    identifiers: Sequence[Identifier]
    pdf: Path | None = None
    page: FirstPage | None = None


def add(
    arguments: Sequence[str],
    config: Config,
    report: Report,
    progress: Progress,
    *,
    publish_pdfs: bool = False,
) -> Added:
    """Each argument is an identifier, a link, a file that lists them, a PDF or a folder of PDFs."""
    file = ResultFile(config.root / ADDED_NAME, _HEADING)
    wanted = [paper for argument in arguments for paper in _wanted_by(argument, report, progress)]
    progress("Reading the catalogue")
    known, added = _Catalogued(config), Added(file.path)
    upcoming = [one for paper in wanted for one in paper.identifiers if one not in known.by_identifier]
    with open_services(upcoming, report, progress) as services:
        for number, paper in enumerate(wanted, 1):
            progress(f"Looking up {number:,} of {len(wanted):,}")
            record, doubt = None, ""
            with suppress(FetchError):  # open_services reports these together.
                record, doubt = _find(paper, known, services, report)
            if record is None:
                added.missed += 1
                continue
            existing = known.copy_of(record)
            link = _publish(paper.pdf, config) if paper.pdf and publish_pdfs else None
            if existing:
                added.known += 1
                if link and link not in existing.links:
                    # The build merges this entry with the paper, which so gains the link.
                    file.append(facts_of(replace(existing, fields=_identifying(existing), links=(link,))))
                continue
            record = replace(record, links=(link, *record.links) if link else record.links)
            file.append(facts_of(record), doubt and f"CHECK: {doubt}")
            known.remember(record, paper.identifiers if paper.pdf is None else ())
            added.new += 1
            if doubt:
                report.warn(paper.where, f'{doubt}; check the entry marked "CHECK" in {ADDED_NAME}')
    if not (added.new or added.known or report.count("error")):
        report.error(Location(display_path(file.path)), "nothing was found to add")
    return added


class _Catalogued:
    """The papers that the catalogue has, hidden ones included."""

    def __init__(self, config: Config) -> None:
        self.by_identifier: dict[Identifier, Record] = {}
        self._by_title: dict[str, Record] = {}
        # Faults in the sources are for a build to report.
        gathered = gather(config, Report())
        for record in (r for source in gathered.sources for r in source.records if r.title or r.abstract):
            self.remember(record)
        for entry in gathered.entries:
            self.remember(entry.record)

    def remember(self, record: Record, asked_as: Sequence[Identifier] = ()) -> None:
        self.by_identifier |= dict.fromkeys((*identifiers_of(record), *asked_as), record)
        self._by_title["".join(words(record.title))] = record

    def copy_of(self, record: Record) -> Record | None:
        """A title counts only where there is no identifier. Otherwise the build decides what to merge."""
        if identifiers := identifiers_of(record):
            return next(filter(None, map(self.by_identifier.get, identifiers)), None)
        return self._by_title.get("".join(words(record.title)))


def _wanted_by(argument: str, report: Report, progress: Progress) -> Iterator[_Wanted]:
    path = Path(argument)
    try:
        is_folder, exists = bool(argument) and path.is_dir(), bool(argument) and path.exists()
    except (OSError, ValueError):  # A long link is no file's name.
        is_folder = exists = False
    if is_folder:
        pdfs = sorted(p for p in path.rglob("*.[pP][dD][fF]") if p.is_file() and not p.name.startswith("."))
        if not pdfs:
            report.warn(Location(display_path(path)), "this folder holds no PDFs")
        for pdf in pdfs:
            yield from _wanted_by(str(pdf), report, progress)
    elif not exists:
        # A missing file whose name holds an identifier is a slip, and not a request for that paper.
        is_file_name = path.suffix.lower() in (".pdf", ".txt", ".csv") and not argument.startswith("http")
        found = [] if is_file_name and "arxiv.org/" not in argument else identifiers_in(argument)
        if not found:
            report.warn(Location(argument), "this is no file, and holds no DOI, arXiv id or PMID")
        yield from (_Wanted(Location(argument), [identifier]) for identifier in found)
    else:
        progress(f"Reading {path.name}")
        try:
            yield from _wanted_in(path, report)
        except InputError as error:
            report.warn(error.message.location, error.message.text)


def _wanted_in(path: Path, report: Report) -> list[_Wanted]:
    name = display_path(path)
    data = b"" if path.suffix.lower() == ".pdf" else textfile.read_bytes(path)
    if path.suffix.lower() == ".pdf" or data.startswith(b"%PDF-"):
        page = read_first_page(path)
        return [_Wanted(Location(name), page.candidates, path, page)]
    if (text := textfile.decode(data, name, report)) is None:
        raise InputError(Location(name), "is neither a PDF nor text; save the list as text or CSV")
    return [_Wanted(where, [identifier]) for identifier, where in read_list(text, name, report)]


def _find(
    paper: _Wanted, known: _Catalogued, services: Services, report: Report
) -> tuple[Record | None, str]:
    """Give the paper's record, and the reason to check it if there is one."""
    page, name, doubtful = paper.page, paper.pdf.name if paper.pdf else "", None
    for identifier in paper.identifiers:
        if record := known.by_identifier.get(identifier) or services.find(identifier):
            if page is None or identifier in page.stated or page.is_headed(record.title):
                return record, ""
            if identifier in page.labelled and not doubtful:
                doubtful = record, f"{name} gives {identifier}, but its first page shows another title"
    if page is None:
        report.warn(paper.where, f"{paper.identifiers[0]} was not found; check it")
        return None, ""
    if doubtful:
        return doubtful
    if not page.title:
        report.warn(paper.where, "its first page has no text, as in a scan; give its DOI instead")
        return None, ""
    # A PDF's text is not markup, so its dollar signs and asterisks are escaped.
    record = Record(paper.where, literal(page.title).tex, literal(page.abstract).tex)
    what = "title and abstract were" if page.abstract else "title was"
    reason = f"the {what} read from the first page of {name}"
    # A DOI can be too new for the service, and `fill` will ask again.
    if doi := next((one.value for one in (*page.stated, *page.labelled) if one.scheme == "DOI"), ""):
        return replace(record, fields={"doi": doi}), f"{reason}, as its DOI {doi} was not found"
    return record, reason


def _identifying(record: Record) -> dict[str, str]:
    publication = record.publication
    return {"doi": publication.doi, "arxiv": publication.arxiv, "openreview": publication.openreview}


def _publish(pdf: Path, config: Config) -> Link:
    """Copy the PDF to the folder that every build publishes, under a name that no other PDF there has."""
    target = config.root / PDFS_NAME / f"{urls.slug(' '.join(words(pdf.stem.replace('_', ' '))))}.pdf"
    try:
        if target.exists() and not filecmp.cmp(pdf, target, shallow=False):
            target = target.with_stem(f"{target.stem}-{file_digest(pdf)[:8]}")
        if not target.exists():
            target.parent.mkdir(exist_ok=True)
            draft = shutil.copyfile(pdf, target.with_name(f".{target.name}"))
            draft.replace(target)
    except OSError as error:
        raise unwritable(target, error) from None
    return Link("pdf", f"pdfs/{target.name}")
