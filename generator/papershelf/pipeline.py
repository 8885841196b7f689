"""The stages of a build in their order: source files -> Record -> Entry -> Catalogue -> File -> site.

Each stage is a plain function. This module gives it its settings, decides which of the two processes runs
it, and keeps its result for the next build. These are the cached values, each with what it holds for:

source        the records of one large file: its bytes, and the settings for reading
descriptions  each paper's rendered text, headline and key sentence: its own text, and the macros
analysis      topics, related papers, the map and search's vectors: every paper's text, and the vocabulary
references    each paper's reference: its citation, and the style
fragments     each paper's card and BibTeX entry: that paper, and the templates
search        each part of the index, and the files made from the parts: the words of their papers
pdfs          the text of each published PDF: its bytes
site          every file's digest and checksum, which commands/build.py keeps: all the inputs
"""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass, fields, replace
from functools import partial
from importlib import import_module
from itertools import takewhile
from pathlib import Path
from threading import Event

from papershelf.analyse.catalogue import make_catalogue
from papershelf.analyse.descriptions import Description, PaperText, describe_each, paper_texts
from papershelf.analyse.documents import Analysis, Document, documents_of
from papershelf.analyse.topics.vocabulary import Vocabulary, load_vocabulary
from papershelf.catalogue.addresses.memory import Memory, memory_file
from papershelf.catalogue.addresses.previous import read_previous
from papershelf.catalogue.match import Matched
from papershelf.config import Config
from papershelf.gathering import Gathered, gather, match
from papershelf.model import Catalogue
from papershelf.output import Draft
from papershelf.output.offline_copy import write_offline_copy
from papershelf.output.summary import Summary, summarise
from papershelf.plugins import explaining_plugin_faults
from papershelf.read.folders import source_files
from papershelf.read.page_bundles import with_bundled_files
from papershelf.read.settings import ReadSettings
from papershelf.read.sources import Reading, read_file, with_units
from papershelf.search import documents as search_documents
from papershelf.search.pdfs.index import pdf_index
from papershelf.search.pdfs.text import PdfText, read_pdf
from papershelf.site.citations.pandoc import standalone_style
from papershelf.site.citations.references import cited, format_references
from papershelf.site.data import ids_digest
from papershelf.site.own_files.links import resolve_file_links
from papershelf.site.own_files.loading import UserFiles, load_user_files
from papershelf.site.own_files.publishing import published_files
from papershelf.site.plan import Plan, plan_site
from papershelf.site.rendering.fragments import StoredFragments
from papershelf.site.sections import arrange
from papershelf.site.settings import SiteSettings
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Location, Report, Stopped, display_path
from papershelf.support.digests import digest, file_digest
from papershelf.support.file import File
from papershelf.support.options import Options
from papershelf.support.workers import WORTH_A_PROCESS, Start, worker_for
from papershelf.text import RichText

_BYTES_A_PAPER = 1500
# A smaller file is read about as fast as its records could be fetched from the cache.
_WORTH_CACHING_BYTES = 100_000


@dataclass(frozen=True, slots=True)
class _Material:
    """All that a site is made from, once it is read."""

    gathered: Gathered
    own: UserFiles
    linked_files: frozenset[str]
    """For the next build's memory: the static files that papers link to."""
    last: Memory


def make_site(
    config: Config, last: Memory, cache: Cache, draft: Draft, report: Report, options: Options
) -> Summary:
    """Run every stage, and publish the draft. `last` is the memory of the site as it was last published."""
    earlier = len(report.messages)
    with _second_process(config, options.stop) as start:
        options.step("Reading the sources")
        material = _read(config, last, cache, report)

        options.step("Deriving headlines, topics, related papers and the map")
        preview = partial(_preview, options.preview, material, config) if options.preview else None
        catalogue, analysis = _analyse(material.gathered, config, cache, start, report, preview)

        options.step("Planning the pages")
        # The index starts first, since after a small edit it is all that the build waits for.
        search = _SearchInputs(
            search_documents.parts_of(catalogue.papers, catalogue.fields),
            analysis.search_vectors,
            search_documents.topics_of(catalogue),
            material.own.texts,
            ids_digest(catalogue.papers),
            config.language,
        )
        index = start(_index, search, cache, draft.scratch)
        catalogue = _with_references(catalogue, config, cache)
        plan = _plan(catalogue, material, config, cache.get("fragments", "", StoredFragments) or {}, report)
        if options.preview:
            options.preview(plan.files)

        options.step("Writing pages")
        draft.write(takewhile(lambda file: not options.stop.is_set(), plan.files))
        cache.put("fragments", "", plan.fragments)
        if plan.pdfs:
            options.step("Reading the PDFs")
            draft.write(_pdf_index(plan.pdfs, material.own.static, cache, report, options.stop))
        options.step("Waiting for the search index")
        draft.write(File.of(route, content) for route, content in index().items())

    if config.offline:
        options.step("Packing the offline copy")
        write_offline_copy(draft)

    options.step("Checking links and publishing")
    link_sources = {page.route: page.link_sources for page in material.own.pages}
    published = draft.publish(report, strict=options.strict, link_sources=link_sources)
    return summarise(material.gathered, catalogue, published, report.messages[earlier:])


def load(config: Config, report: Report) -> Catalogue:
    """The stages up to the catalogue. Nothing is written, not even a cache."""
    with explaining_plugin_faults(config.plugin_code), _second_process(config) as start:
        gathered = _read(config, _last_memory(config), Cache(), report).gathered
        return _analyse(gathered, config, Cache(), start, report)[0]


def check(config: Config, report: Report) -> Gathered:
    """Report all that a build would say about its input. A fault in one file hides none in the others."""
    later = Report()
    with explaining_plugin_faults(config.plugin_code), _second_process(config) as start:
        gathered = _read(config, _last_memory(config), Cache(), report).gathered
        with suppress(Stopped):
            _analyse(gathered, config, Cache(), start, later)
    report.messages += later.messages
    return gathered


def match_papers(file: Path, config: Config, report: Report) -> Matched:
    with explaining_plugin_faults(config.plugin_code):
        return match(file, config, report, _last_memory(config))


def _last_memory(config: Config) -> Memory:
    return read_previous(config.previous, config.output).memory()


def _read(config: Config, last: Memory, cache: Cache, report: Report) -> _Material:
    if config.citation_style:
        standalone_style(config.citation_style, config.language)  # A fault in it shows before the long work.
    gathered = gather(config, report, last, partial(_read_file, cache))
    settings = _site_settings(config)
    sources = source_files((*config.sources, *config.metadata), config.reading)
    own = load_user_files(settings, filter(None, (*sources, config.file, config.curation)), report)
    entries, pictures = with_bundled_files(gathered.entries)
    own = replace(own, static={**own.static, **pictures})
    entries = resolve_file_links(entries, config.fields, own.static, report)
    static, linked = published_files(own, entries, gathered.withheld, last.files, settings, report)
    return _Material(replace(gathered, entries=tuple(entries)), replace(own, static=static), linked, last)


def _read_file(cache: Cache, name: str, data: bytes, settings: ReadSettings) -> Reading:
    read = partial(read_file, name, data, settings)
    # A plugin's reader may look at other files too.
    if len(data) < _WORTH_CACHING_BYTES or settings.readers:
        return read()
    return cache.remember(f"source-{digest(name)}", (data, settings), Reading, read)


def _analyse(
    gathered: Gathered,
    config: Config,
    cache: Cache,
    start: Start,
    report: Report,
    preview: Callable[[Catalogue], None] | None = None,
) -> tuple[Catalogue, Analysis]:
    """Raises Stopped if reading or analysing found a fault.

    While a large catalogue is analysed again, `preview` gets its new text with the last build's topics.
    """
    vocabulary = load_vocabulary(config.vocabulary, report)
    report.stop_on_faults()
    entries, macros = gathered.entries, dict(config.macros)

    def describe(texts: list[PaperText]) -> list[Description]:
        if len(texts) < WORTH_A_PROCESS:
            return describe_each(texts, macros)
        half = len(texts) // 2
        second_half = start(describe_each, texts[half:], macros)
        return describe_each(texts[:half], macros) + second_half()

    def catalogue_with(analysis: Analysis, report: Report) -> Catalogue:
        catalogue = make_catalogue(
            entries, descriptions, analysis, with_units(config.fields, gathered.sources), macros, report
        )
        papers = arrange(catalogue.papers, config.sort, config.group, config.fields)
        return replace(catalogue, papers=papers, events=gathered.events)

    texts = paper_texts(entries, config.fields)
    descriptions = cache.remember_each("descriptions", texts, Description, describe, macros)
    documents = documents_of(entries, descriptions)
    inputs = digest(documents, vocabulary)
    last_inputs, analysis = cache.get("analysis", "", tuple[str, Analysis]) or ("", None)
    if analysis is None or last_inputs != inputs:
        result = start(_compare, documents, vocabulary)
        has_same_papers = analysis and analysis.placements.keys() == {entry.id for entry in entries}
        if preview and analysis and has_same_papers and len(entries) >= WORTH_A_PROCESS:
            preview(catalogue_with(analysis, Report()))
        cache.put("analysis", "", (inputs, analysis := result()))
    catalogue = catalogue_with(analysis, report)
    report.stop_on_faults()
    return catalogue, analysis


def _with_references(catalogue: Catalogue, config: Config, cache: Cache) -> Catalogue:
    if not (chosen := config.citation_style):
        return catalogue
    style = standalone_style(chosen, config.language)
    papers = [cited(paper, catalogue.fields) for paper in catalogue.papers]
    run = partial(format_references, style=style, where=chosen.location)
    references = zip(
        catalogue.papers, cache.remember_each("references", papers, RichText, run, style), strict=True
    )
    return replace(catalogue, papers=tuple(replace(paper, reference=text) for paper, text in references))


def _plan(
    catalogue: Catalogue, material: _Material, config: Config, fragments: StoredFragments, report: Report
) -> Plan:
    gathered, settings = material.gathered, _site_settings(config)
    added = [file for loaded in config.plugins for file in loaded.plugin.files(catalogue)]
    redirected, last_pages = gathered.redirected_ids, material.last.pages
    plan = plan_site(catalogue, settings, material.own, added, redirected, last_pages, fragments, report)
    return replace(plan, files=[*plan.files, memory_file(gathered.memory, plan.pages, material.linked_files)])


def _preview(
    show: Callable[[Sequence[File]], None], material: _Material, config: Config, catalogue: Catalogue
) -> None:
    show(_plan(catalogue, material, config, {}, Report()).files)


def _pdf_index(
    papers_of: Mapping[str, Sequence[str]],
    files: Mapping[str, Path],
    cache: Cache,
    report: Report,
    stop: Event,
) -> Iterator[File]:
    paths = [files[route] for route in papers_of]
    digests = [file_digest(path) for path in paths]
    path_of = dict(zip(digests, paths, strict=True))

    def read_each(new: list[str]) -> Iterator[PdfText]:
        for each in new:
            if stop.is_set():
                raise CancelledError
            yield read_pdf(path_of[each])

    texts = cache.remember_each("pdfs", digests, PdfText, lambda new: list(read_each(new)), keep_all=True)
    for path, text in zip(paths, texts, strict=True):
        if text.problem:
            report.note(Location(display_path(path)), text.problem)
    return pdf_index(papers_of, texts)


def _site_settings(config: Config) -> SiteSettings:
    return SiteSettings(**{field.name: getattr(config, field.name) for field in fields(SiteSettings)})


@contextmanager
def _second_process(config: Config, stop: Event | None = None) -> Iterator[Start]:
    """It loads its libraries while the sources are read, so their size stands in for the count of papers."""
    files = filter(os.path.isfile, source_files(config.sources, config.reading))
    with worker_for(sum(path.stat().st_size for path in files) // _BYTES_A_PAPER, stop) as start:
        start(_load_libraries, config.language)
        yield start


# The second process runs what follows. Its imports stand inside, so that the first never loads NumPy and
# SciPy, and neither does a build that finds the results in the cache.


def _load_libraries(language: str) -> None:
    from papershelf.search.everyday import dictionary_of

    import_module("papershelf.analyse.analysis")
    dictionary_of(language.lower().partition("-")[0])


def _compare(documents: Sequence[Document], vocabulary: Vocabulary) -> Analysis:
    from papershelf.analyse.analysis import analyse

    return analyse(documents, vocabulary)


@dataclass(frozen=True, slots=True)
class _SearchInputs:
    parts: list[list[search_documents.Document]]
    vectors: bytes
    topics: list[search_documents.DescribedTopic]
    pages: list[tuple[str, str, str]]
    ids_digest: str
    language: str


def _index(inputs: _SearchInputs, cache: Cache, scratch: Path) -> dict[str, bytes]:
    from papershelf.search.index import IndexedPart, index_files, index_part

    def index_each(parts: list[list[search_documents.Document]]) -> list[IndexedPart]:
        return [index_part(part, scratch / "search") for part in parts]

    def files() -> dict[str, bytes]:
        parts = cache.remember_each("search-parts", inputs.parts, IndexedPart, index_each)
        return index_files(
            parts, inputs.vectors, inputs.topics, inputs.pages, inputs.ids_digest, inputs.language
        )

    return cache.remember("search", inputs, dict[str, bytes], files)
