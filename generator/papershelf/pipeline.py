"""The one pipeline: Record -> Paper -> Catalogue -> File."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from threading import Event

from papershelf.cache import Cache
from papershelf.config import Config
from papershelf.derive.catalogue import make_catalogue
from papershelf.derive.descriptions import PaperText, describe
from papershelf.diagnostics import Report, Stopped
from papershelf.digests import digest
from papershelf.file import File
from papershelf.inputs import inputs_digest, program_digest
from papershelf.merge.gather import Gathered, gather
from papershelf.merge.match import Matched, match
from papershelf.model import Catalogue
from papershelf.offline import write_offline_copy
from papershelf.output import Draft, drafting, write_zip
from papershelf.pages.file_links import resolve_file_links
from papershelf.pages.plan import site_files
from papershelf.pages.sections import arrange
from papershelf.pages.user_files import UserFiles, load_user_files
from papershelf.plugins import blaming
from papershelf.previous import Previous, read_previous
from papershelf.search import indexing
from papershelf.summary import Summary, summarise

Progress = Callable[[str], None]
Preview = Callable[[Sequence[File]], None]


def load(config: Config, report: Report) -> Catalogue:
    """The catalogue alone. Nothing is written, not even a cache."""
    with blaming(config.plugin_code):
        gathered, _ = _read(config, read_previous(config), report)
        report.stop_on_faults()
        return _catalogue(gathered, config, Cache(), report)


def check(config: Config, report: Report) -> Gathered:
    """Report all that a build would say about its input. A fault in one file hides none in the others."""
    later = Report()
    with blaming(config.plugin_code):
        gathered, _ = _read(config, read_previous(config), report)
        with suppress(Stopped):
            make_catalogue(gathered.entries, config, Cache(), later)
    report.messages += later.messages
    return gathered


def build(
    config: Config,
    report: Report,
    progress: Progress = lambda step: None,
    *,
    strict: bool = False,
    archive: Path | None = None,
    preview: Preview = lambda files: None,
    stop: Event | None = None,
) -> Summary:
    """Build the site, or raise InputError or Stopped and leave the previous one as it was.

    `preview` gets the planned files, all but the search index, before any is written.
    Another thread may set `stop`, and the build then soon raises CancelledError.
    """
    stop = stop or Event()

    def step(name: str) -> None:
        if stop.is_set():
            raise CancelledError
        progress(name)

    step("Looking for changes")
    waiting = partial(progress, "Waiting for another build of this site")
    with (
        drafting(config.output, config.inputs, program_digest(config), config.base_url, waiting) as draft,
        blaming(config.plugin_code),
    ):
        cache, previous, own_inputs = draft.cache, read_previous(config), inputs_digest(config)
        # The output's own memory does not count: built again from it, the site comes out the same.
        inputs = digest(own_inputs, previous.digest) if config.previous else own_inputs
        if (last := cache.get("summary", inputs, Summary)) and draft.is_current(inputs):
            summary = replace(last, changed=False)
            report.messages += last.messages
            report.stop_on_faults(strict=strict)
        else:
            summary = _write(config, previous, inputs, draft, report, step, preview, stop, strict)
            # If a file was saved meanwhile, the site may be older than `inputs` says.
            cache.put("summary", inputs if own_inputs == inputs_digest(config) else "", summary)
        if archive:
            progress("Writing the archive")
            write_zip(config.output, archive)
    return summary


def match_papers(file: Path, config: Config, report: Report) -> Matched:
    return match(file, config, report, read_previous(config).memory(), partial(_headline, config))


def _headline(config: Config, abstract: str) -> str:
    return describe(PaperText("", abstract), config.macros).title.text


def _read(config: Config, previous: Previous, report: Report) -> tuple[Gathered, UserFiles]:
    gathered = gather(config, report, previous.memory(), partial(_headline, config))
    own = load_user_files(config, report)
    entries = resolve_file_links(gathered.entries, config.fields, own.static, report)
    return replace(gathered, entries=tuple(entries)), own


def _catalogue(gathered: Gathered, config: Config, cache: Cache, report: Report) -> Catalogue:
    catalogue = make_catalogue(gathered.entries, config, cache, report)
    papers = arrange(catalogue.papers, config.sort, config.group, config.fields)
    return replace(catalogue, papers=papers, events=gathered.events)


def _write(
    config: Config,
    previous: Previous,
    inputs: str,
    draft: Draft,
    report: Report,
    progress: Progress,
    preview: Preview,
    stop: Event,
    strict: bool,
) -> Summary:
    earlier = len(report.messages)
    progress("Reading the sources")
    gathered, own = _read(config, previous, report)
    report.stop_on_faults()

    progress("Deriving headlines, topics, related papers and the map")
    catalogue = _catalogue(gathered, config, draft.cache, report)
    report.stop_on_faults()

    progress("Planning the pages")
    files = list(site_files(catalogue, config, own, gathered.memory, report))
    preview(files)

    progress("Writing pages")
    with indexing(catalogue, config, draft.cache, draft.scratch, stop, own.texts) as index_files:
        draft.write(takewhile(lambda file: not stop.is_set(), files))
        progress("Waiting for the search index")
        draft.write(index_files())
    if config.offline:
        progress("Packing the offline copy")
        write_offline_copy(draft)

    progress("Checking links and publishing")
    link_sources = {page.route: page.link_sources for page in own.pages}
    published = draft.publish(report, inputs, strict=strict, link_sources=link_sources)
    return summarise(gathered, catalogue, published, report.messages[earlier:])
