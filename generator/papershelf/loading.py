"""The first half of a build: source files -> Record -> Paper -> Catalogue. Some commands need no more."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from importlib import import_module
from pathlib import Path
from threading import Event

from papershelf.analyse.catalogue import make_catalogue
from papershelf.analyse.descriptions import Description, PaperText, describe_each, paper_texts
from papershelf.analyse.documents import Analysis, Document, documents_of
from papershelf.analyse.topics.vocabulary import Vocabulary, load_vocabulary
from papershelf.catalogue.addresses.memory import Memory
from papershelf.catalogue.addresses.previous import read_previous
from papershelf.catalogue.match import Matched
from papershelf.config import Config
from papershelf.gathering import Gathered, gather, match
from papershelf.model import Catalogue
from papershelf.plugins import blaming
from papershelf.read.folders import source_files
from papershelf.read.page_bundles import with_pictures
from papershelf.site.own_files.links import resolve_file_links
from papershelf.site.own_files.loading import UserFiles, load_user_files
from papershelf.site.own_files.publishing import published_files
from papershelf.site.sections import arrange
from papershelf.site.settings import SiteSettings
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report, Stopped
from papershelf.support.workers import Start, worker_for

_BYTES_A_PAPER = 1500


def read(config: Config, last: Memory, report: Report) -> tuple[Gathered, UserFiles, frozenset[str]]:
    """The papers, the curator's other files, and for the next memory the files that papers link to."""
    gathered = gather(config, report, last)
    settings = site_settings(config)
    sources = source_files((*config.sources, *config.metadata), config.reading)
    own = load_user_files(settings, filter(None, (*sources, config.file, config.curation)), report)
    entries, pictures = with_pictures(gathered.entries)
    own = replace(own, static={**own.static, **pictures})
    entries = resolve_file_links(entries, config.fields, own.static, report)
    static, linked = published_files(own, entries, gathered.withheld, last.files, settings, report)
    return replace(gathered, entries=tuple(entries)), replace(own, static=static), linked


def site_settings(config: Config) -> SiteSettings:
    return SiteSettings(**{field.name: getattr(config, field.name) for field in fields(SiteSettings)})


def derive(
    gathered: Gathered, config: Config, cache: Cache, start: Start, report: Report
) -> tuple[Catalogue, Analysis]:
    """Raises Stopped if reading or deriving found a fault."""
    vocabulary = load_vocabulary(config.vocabulary, report)
    report.stop_on_faults()
    entries, macros = gathered.entries, dict(config.macros)

    def describe_new(texts: list[PaperText]) -> list[Description]:
        half = len(texts) // 2
        second_half = start(describe_each, texts[half:], macros)
        return describe_each(texts[:half], macros) + second_half()

    texts = paper_texts(entries, config.fields)
    descriptions = cache.remember_each("descriptions", texts, Description, describe_new, macros)
    documents = documents_of(entries, descriptions)
    analysis = cache.remember(
        "analysis", (documents, vocabulary), Analysis, lambda: start(_compare, documents, vocabulary)()
    )
    catalogue = make_catalogue(entries, descriptions, analysis, config.fields, macros, report)
    report.stop_on_faults()
    papers = arrange(catalogue.papers, config.sort, config.group, config.fields)
    return replace(catalogue, papers=papers, events=gathered.events), analysis


def _compare(documents: Sequence[Document], vocabulary: Vocabulary) -> Analysis:
    # This loads NumPy and SciPy, which only the second process of a large build needs.
    from papershelf.analyse.analysis import analyse

    return analyse(documents, vocabulary)


@contextmanager
def second_process(config: Config, stop: Event | None = None) -> Iterator[Start]:
    """It loads its libraries while the sources are read, so their size stands in for the count of papers."""
    files = source_files(config.sources, config.reading)
    size = sum(path.stat().st_size for path in files if os.path.isfile(path))  # noqa: PTH113
    with worker_for(size // _BYTES_A_PAPER, stop) as start:
        start(_load_libraries)
        yield start


def _load_libraries() -> None:
    import_module("papershelf.analyse.analysis")


def load(config: Config, report: Report) -> Catalogue:
    """Nothing is written, not even a cache."""
    with blaming(config.plugin_code), second_process(config) as start:
        gathered, _, _ = read(config, _last_memory(config), report)
        return derive(gathered, config, Cache(), start, report)[0]


def check(config: Config, report: Report) -> Gathered:
    """Report all that a build would say about its input. A fault in one file hides none in the others."""
    later = Report()
    with blaming(config.plugin_code), second_process(config) as start:
        gathered, _, _ = read(config, _last_memory(config), report)
        with suppress(Stopped):
            derive(gathered, config, Cache(), start, later)
    report.messages += later.messages
    return gathered


def match_papers(file: Path, config: Config, report: Report) -> Matched:
    with blaming(config.plugin_code):
        return match(file, config, report, _last_memory(config))


def _last_memory(config: Config) -> Memory:
    return read_previous(config.previous, config.output).memory()
