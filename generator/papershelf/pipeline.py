"""The one pipeline: Record -> Paper -> Catalogue -> File."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from threading import Event
from typing import Any

import msgspec

from papershelf.catalogue.addresses.previous import Previous, read_previous
from papershelf.config import Config
from papershelf.config.inputs import inputs_digest, program_digest
from papershelf.output import Draft, OutputState, locked, outdated_zip, write_zip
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


class _LastBuild(msgspec.Struct):
    inputs: str = ""
    """The digest of all that it read."""
    summary: Summary | None = None
    output: OutputState = msgspec.field(default_factory=OutputState)


def build(config: Config, report: Report, options: Options) -> Summary:
    """Build the site unless it is up to date, or raise InputError or Stopped and leave it as it was."""
    options.step("Looking for changes")
    waiting = partial(options.progress, "Waiting for another build of this site")
    with locked(config.output, config.inputs, waiting) as folder, blaming(config.plugin_code):
        cache = Cache(folder, program_digest(config))
        last = cache.get("site", "", _LastBuild) or _LastBuild()
        draft = Draft(config.output, config.base_url, last.output)
        previous, own_inputs = read_previous(config.previous, config.output), inputs_digest(config)
        # The output's own memory does not count: built again from it, the site comes out the same.
        inputs = digest(own_inputs, previous.digest) if config.previous else own_inputs
        # A plugin can read anything, so only running it shows whether the site is up to date.
        if last.summary and last.inputs == inputs and not config.plugins and draft.is_intact():
            summary = replace(last.summary, changed=False)
            report.messages += summary.messages
            report.stop_on_faults(strict=options.strict)
        else:
            summary = _run(config, previous, cache, draft, report, options)
            # If a file was saved meanwhile, the site may be older than `inputs` says.
            inputs = inputs if own_inputs == inputs_digest(config) else ""
            cache.put("site", "", _LastBuild(inputs, summary, draft.state))
        if archive := options.archive or outdated_zip(config.output):
            options.progress("Writing the archive")
            write_zip(config.output, archive)
    return summary


def _run(
    config: Config, previous: Previous, cache: Cache, draft: Draft, report: Report, options: Options
) -> Summary:
    # These take longer to load than a site takes to prove up to date.
    from papershelf import loading
    from papershelf.catalogue.addresses.memory import memory_file
    from papershelf.search.documents import parts_of
    from papershelf.site.data import ids_digest
    from papershelf.site.plan import plan_site
    from papershelf.site.rendering.fragments import StoredFragments

    earlier = len(report.messages)
    with loading.second_process(config, options.stop) as start:
        options.step("Reading the sources")
        last = previous.memory()
        gathered, own, linked_files = loading.read(config, last, report)

        options.step("Deriving headlines, topics, related papers and the map")
        catalogue, analysis = loading.derive(gathered, config, cache, start, report)

        options.step("Planning the pages")
        added = [file for loaded in config.plugins for file in loaded.plugin.files(catalogue)]
        fragments = cache.get("fragments", "", StoredFragments) or {}
        settings = loading.site_settings(config)
        plan = plan_site(
            catalogue, settings, own, added, gathered.redirected_ids, last.pages, fragments, report
        )
        files = [*plan.files, memory_file(gathered.memory, plan.pages, linked_files)]
        options.preview(files)

        options.step("Writing pages")
        parts = parts_of(catalogue.papers, catalogue.fields)
        ids = ids_digest(sorted(catalogue.papers, key=lambda paper: paper.id))
        rest = (analysis.search_vectors, own.texts, ids, config.language)
        index_files = start(_search_index, parts, rest, cache, draft.scratch)
        draft.write(takewhile(lambda file: not options.stop.is_set(), files))
        cache.put("fragments", "", plan.fragments)
        options.step("Waiting for the search index")
        draft.write(File.of(route, content) for route, content in index_files().items())

    if config.offline:
        options.step("Packing the offline copy")
        write_offline_copy(draft)

    options.step("Checking links and publishing")
    link_sources = {page.route: page.link_sources for page in own.pages}
    published = draft.publish(report, strict=options.strict, link_sources=link_sources)
    return summarise(gathered, catalogue, published, report.messages[earlier:])


def _search_index(parts: list[Any], rest: tuple[Any, ...], cache: Cache, scratch: Path) -> dict[str, bytes]:
    from papershelf.search.index import IndexedPart, index_files, index_part

    def index_new(new: list[Any]) -> list[IndexedPart]:
        return [index_part(part, scratch / "search") for part in new]

    def compute() -> dict[str, bytes]:
        return index_files(cache.remember_each("search-parts", parts, IndexedPart, index_new), *rest)

    return cache.remember("search", (parts, rest), dict[str, bytes], compute)
