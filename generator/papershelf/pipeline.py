"""The one pipeline: Record -> Paper -> Catalogue -> File."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from threading import Event
from typing import Any

from papershelf.catalogue.addresses.previous import Previous, read_previous
from papershelf.config import Config
from papershelf.config.inputs import inputs_digest, program_digest
from papershelf.output import Draft, drafting, outdated_zip, write_zip
from papershelf.output.offline_copy import write_offline_copy
from papershelf.output.summary import Summary, summarise
from papershelf.plugins import blaming
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report
from papershelf.support.digests import digest
from papershelf.support.file import File


@dataclass(frozen=True, slots=True)
class Options:
    """What the caller wants of one build, beside the site's settings."""

    strict: bool = False
    archive: Path | None = None
    progress: Callable[[str], None] = lambda step: None
    preview: Callable[[Sequence[File]], None] = lambda files: None
    """Gets the planned files, all but the search index, before any is written."""
    stop: Event = field(default_factory=Event)
    """Another thread may set it, and the build then soon raises CancelledError."""

    def step(self, name: str) -> None:
        if self.stop.is_set():
            raise CancelledError
        self.progress(name)


def build(config: Config, report: Report, options: Options) -> Summary:
    """Build the site unless it is up to date, or raise InputError or Stopped and leave it as it was."""
    options.step("Looking for changes")
    waiting = partial(options.progress, "Waiting for another build of this site")
    with (
        drafting(config.output, config.inputs, program_digest(config), config.base_url, waiting) as draft,
        blaming(config.plugin_code),
    ):
        previous, own_inputs = read_previous(config), inputs_digest(config)
        # The output's own memory does not count: built again from it, the site comes out the same.
        inputs = digest(own_inputs, previous.digest) if config.previous else own_inputs
        # A plugin can read anything, so only running it shows whether the site is up to date.
        last = None if config.plugins else draft.cache.get("summary", inputs, Summary)
        if last and draft.is_current(inputs):
            summary = replace(last, changed=False)
            report.messages += last.messages
            report.stop_on_faults(strict=options.strict)
        else:
            summary = _run(config, previous, inputs, draft, report, options)
            # If a file was saved meanwhile, the site may be older than `inputs` says.
            draft.cache.put("summary", inputs if own_inputs == inputs_digest(config) else "", summary)
        if archive := options.archive or outdated_zip(config.output):
            options.progress("Writing the archive")
            write_zip(config.output, archive)
    return summary


def _run(
    config: Config, previous: Previous, inputs: str, draft: Draft, report: Report, options: Options
) -> Summary:
    # These take longer to load than a site takes to prove up to date.
    from papershelf import loading
    from papershelf.search.documents import parts_of
    from papershelf.site.data import ids_digest
    from papershelf.site.plan import site_files
    from papershelf.site.rendering.fragments import Fragments
    from papershelf.support.workers import worker_for

    earlier = len(report.messages)
    options.step("Reading the sources")
    gathered, own = loading.read(config, previous, draft.cache, report)

    with worker_for(len(gathered.entries), options.stop) as start:
        options.step("Deriving headlines, topics, related papers and the map")
        catalogue, analysis = loading.derive(gathered, config, draft.cache, report)

        options.step("Planning the pages")
        fragments = Fragments(draft.cache)
        files = list(site_files(catalogue, config, own, gathered.memory, fragments, report))
        options.preview(files)

        options.step("Writing pages")
        parts = parts_of(catalogue.papers, catalogue.fields)
        ids = ids_digest(sorted(catalogue.papers, key=lambda paper: paper.id))
        rest = (analysis.search_vectors, own.texts, ids, config.language)
        index_files = start(_search_index, parts, rest, draft.cache, draft.scratch)
        draft.write(takewhile(lambda file: not options.stop.is_set(), files))
        fragments.save()
        options.step("Waiting for the search index")
        draft.write(File.of(route, content) for route, content in index_files().items())

    if config.offline:
        options.step("Packing the offline copy")
        write_offline_copy(draft)

    options.step("Checking links and publishing")
    link_sources = {page.route: page.link_sources for page in own.pages}
    published = draft.publish(report, inputs, strict=options.strict, link_sources=link_sources)
    return summarise(gathered, catalogue, published, report.messages[earlier:])


def _search_index(parts: list[Any], rest: tuple[Any, ...], cache: Cache, scratch: Path) -> dict[str, bytes]:
    from papershelf.search.index import IndexedPart, index_files, index_part

    def index_new(new: list[Any]) -> list[IndexedPart]:
        return [index_part(part, scratch / "search") for part in new]

    def compute() -> dict[str, bytes]:
        return index_files(cache.remember_each("search-parts", parts, IndexedPart, index_new), *rest)

    return cache.remember("search", (parts, rest), dict[str, bytes], compute)
