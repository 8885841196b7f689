"""The pipeline: Record -> Paper -> Catalogue -> Page -> files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from papershelf.cache import outcome
from papershelf.cache.keys import Keys, keys_for
from papershelf.cache.store import Store
from papershelf.config import Config
from papershelf.diagnostics import Report
from papershelf.output import Stage, cache_folder, staging, write_zip
from papershelf.pages.custom import load_custom, resolve_file_links
from papershelf.sources.gather import gather
from papershelf.stages import site_files
from papershelf.stages.catalogue import Derivation
from papershelf.stages.search_index import indexing
from papershelf.summary import Summary
from papershelf.workers import Workers

Progress = Callable[[str], None]


def build(
    config: Config,
    report: Report,
    progress: Progress = lambda stage: None,
    *,
    strict: bool = False,
    archive: Path | None = None,
) -> Summary:
    """Build the site, or raise InputError or Stopped and leave the previous one as it was."""
    progress("Looking for changes")
    waiting = partial(progress, "Waiting for another build of this site")
    with staging(config.output, config.inputs, on_wait=waiting) as stage:
        keys, store = keys_for(config), Store(cache_folder(config.output))
        if (last := outcome.load(store, keys.site)) and stage.is_current(keys.site):
            summary, messages = last
            report.messages.extend(messages)
            report.stop_on_faults(strict=strict)
        else:
            earlier = len(report.messages)
            summary = _build_anew(config, stage, store, keys, report, progress, strict)
            outcome.save(store, keys.site, summary, report.messages[earlier:])
            if keys_for(config) != keys:
                store.forget()  # An input changed meanwhile, so what was saved may not fit its key.
        if archive:
            progress("Writing the archive")
            write_zip(config.output, archive)
    return summary


def _build_anew(
    config: Config, stage: Stage, store: Store, keys: Keys, report: Report, progress: Progress, strict: bool
) -> Summary:
    with Workers(config) as workers:
        progress("Reading the sources")
        gathered = gather(config, report)
        custom = load_custom(config, report)
        derivation = Derivation(config, store, keys.content, report)
        report.stop_on_faults()

        progress("Rendering text and deriving headlines")
        summary, papers = Summary.of(gathered), derivation.describe(gathered.entries, workers)
        del gathered  # Frees the source text before the steps that need most memory.

        with indexing(papers, config.language, store, keys.program) as index_files:
            progress("Finding topics, related papers and the map")
            catalogue = resolve_file_links(derivation.organise(papers), custom, report)
            progress("Writing pages")
            site_files.write_pages(catalogue, config, custom, stage, workers)
            site_files.copy_files(site_files.assets(config, report) | custom.files, stage)
            progress("Waiting for the search index")
            site_files.copy_files(index_files(), stage)

        progress("Checking links and publishing")
        workers.dismiss()
        report.stop_on_faults(strict=strict)
        published = stage.publish(report, keys.site, base_url=config.base_url, strict=strict)
    return summary.completed(catalogue, published)
