"""The first half of a build: source files -> Record -> Paper -> Catalogue. Some commands need no more."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from papershelf.analyse.catalogue import make_catalogue
from papershelf.analyse.descriptions import PaperText, describe
from papershelf.catalogue.addresses.previous import Previous, read_previous
from papershelf.catalogue.match import Matched, match
from papershelf.config import Config
from papershelf.gathering import Gathered, gather
from papershelf.model import Catalogue
from papershelf.plugins import blaming
from papershelf.read.page_bundles import with_pictures
from papershelf.site.own_files.links import resolve_file_links
from papershelf.site.own_files.loading import UserFiles, load_user_files
from papershelf.site.own_files.publishing import published_files
from papershelf.site.sections import arrange
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report, Stopped


def read(config: Config, previous: Previous, cache: Cache, report: Report) -> tuple[Gathered, UserFiles]:
    """The papers as the sources and the curator give them, and the curator's other files."""
    last = previous.memory()
    gathered = gather(config, report, last, partial(_headline, config), cache)
    own = load_user_files(config, report)
    entries, pictures = with_pictures(gathered.entries)
    own = replace(own, static={**own.static, **pictures})
    entries = resolve_file_links(entries, config.fields, own.static, report)
    static, linked = published_files(own, entries, gathered.withheld, last.files, config, report)
    memory = msgspec.structs.replace(gathered.memory, files=linked)
    return replace(gathered, entries=tuple(entries), memory=memory), replace(own, static=static)


def derive(gathered: Gathered, config: Config, cache: Cache, report: Report) -> Catalogue:
    """Raises Stopped if reading or deriving found a fault."""
    report.stop_on_faults()
    catalogue = make_catalogue(gathered.entries, config, cache, report)
    report.stop_on_faults()
    papers = arrange(catalogue.papers, config.sort, config.group, config.fields)
    return replace(catalogue, papers=papers, events=gathered.events)


def load(config: Config, report: Report) -> Catalogue:
    """Nothing is written, not even a cache."""
    with blaming(config.plugin_code):
        gathered, _ = read(config, read_previous(config), Cache(), report)
        return derive(gathered, config, Cache(), report)


def check(config: Config, report: Report) -> Gathered:
    """Report all that a build would say about its input. A fault in one file hides none in the others."""
    later = Report()
    with blaming(config.plugin_code):
        gathered, _ = read(config, read_previous(config), Cache(), report)
        with suppress(Stopped):
            derive(gathered, config, Cache(), later)
    report.messages += later.messages
    return gathered


def match_papers(file: Path, config: Config, report: Report) -> Matched:
    with blaming(config.plugin_code):
        return match(file, config, report, read_previous(config).memory(), partial(_headline, config))


def _headline(config: Config, abstract: str) -> str:
    """The curator may name a bare abstract by the headline that its page shows."""
    return describe(PaperText("", abstract), config.macros).title.text
