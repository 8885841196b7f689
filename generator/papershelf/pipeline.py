"""The one pipeline: Record -> Paper -> Catalogue -> File."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from papershelf.cache import Cache
from papershelf.config import Config
from papershelf.derive.catalogue import make_catalogue
from papershelf.diagnostics import Report, Stopped
from papershelf.file import File
from papershelf.inputs import inputs_digest, program_digest
from papershelf.merge.gather import Gathered, gather
from papershelf.model import Catalogue
from papershelf.output import Stage, cache_folder, staging, write_zip
from papershelf.pages.file_links import resolve_file_links
from papershelf.pages.plan import site_files
from papershelf.pages.user_files import UserFiles, load_user_files
from papershelf.plugins import blaming
from papershelf.search import indexing
from papershelf.summary import Summary, summarise

Progress = Callable[[str], None]
Preview = Callable[[Sequence[File]], None]


def load(config: Config, report: Report) -> Catalogue:
    """The catalogue alone. Nothing is written, not even a cache."""
    with blaming(config.plugin_code):
        gathered, _ = _read(config, report)
        report.stop_on_faults()
        return make_catalogue(gathered.entries, config, Cache(), report)


def check(config: Config, report: Report) -> Gathered:
    """Report all that a build would say about its input. A fault in one file hides none in the others."""
    later = Report()
    with blaming(config.plugin_code):
        gathered, _ = _read(config, report)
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
) -> Summary:
    """Build the site, or raise InputError or Stopped and leave the previous one as it was.

    `preview` gets the planned files, all but the search index, before any is written.
    """
    progress("Looking for changes")
    waiting = partial(progress, "Waiting for another build of this site")
    with staging(config.output, config.inputs, on_wait=waiting) as stage, blaming(config.plugin_code):
        cache, inputs = Cache(cache_folder(config.output), program_digest(config)), inputs_digest(config)
        if (last := cache.get("summary", inputs, Summary)) and stage.is_current(inputs):
            summary = replace(last, changed=False)
            report.messages += last.messages
            report.stop_on_faults(strict=strict)
        else:
            summary = _write(config, inputs, stage, cache, report, progress, preview, strict)
            # If a file was saved meanwhile, the site may be older than `inputs` says.
            cache.put("summary", inputs if inputs == inputs_digest(config) else "", summary)
        if archive:
            progress("Writing the archive")
            write_zip(config.output, archive)
    return summary


def _read(config: Config, report: Report) -> tuple[Gathered, UserFiles]:
    gathered, own = gather(config, report), load_user_files(config, report)
    entries = resolve_file_links(gathered.entries, config.fields, own.static, report)
    return replace(gathered, entries=tuple(entries)), own


def _write(
    config: Config,
    inputs: str,
    stage: Stage,
    cache: Cache,
    report: Report,
    progress: Progress,
    preview: Preview,
    strict: bool,
) -> Summary:
    earlier = len(report.messages)
    progress("Reading the sources")
    gathered, own = _read(config, report)
    report.stop_on_faults()

    progress("Deriving headlines, topics, related papers and the map")
    catalogue = make_catalogue(gathered.entries, config, cache, report)
    report.stop_on_faults()

    with indexing(catalogue, config, cache, stage.scratch) as index_files:
        progress("Writing pages")
        files = list(site_files(catalogue, config, own))
        files += [file for loaded in config.plugins for file in loaded.plugin.files(catalogue)]
        preview(files)
        stage.write(files)
        progress("Waiting for the search index")
        stage.write(index_files())

    progress("Checking links and publishing")
    published = stage.publish(report, inputs, base_url=config.base_url, strict=strict)
    return summarise(gathered, catalogue, published, report.messages[earlier:])
