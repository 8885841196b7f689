"""The pipeline: Record -> Paper -> Catalogue -> File."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from papershelf.cache import Cache
from papershelf.config import Config
from papershelf.derive.catalogue import make_catalogue
from papershelf.diagnostics import Report
from papershelf.file import File
from papershelf.inputs import inputs_digest, program_digest
from papershelf.merge.gather import gather
from papershelf.output import cache_folder, staging, write_zip
from papershelf.pages.custom import load_custom, resolve_file_links
from papershelf.pages.plan import site_files
from papershelf.search.background import indexing
from papershelf.summary import Summary


def build(
    config: Config,
    report: Report,
    progress: Callable[[str], None] = lambda step: None,
    *,
    strict: bool = False,
    archive: Path | None = None,
    preview: Callable[[Sequence[File]], None] = lambda files: None,
) -> Summary:
    """Build the site, or raise InputError or Stopped and leave the previous one as it was.

    `preview` gets the planned files, all but the search index, before any is written.
    """
    waiting = partial(progress, "Waiting for another build of this site")
    with staging(config.output, config.inputs, on_wait=waiting) as stage:
        cache = Cache(cache_folder(config.output), program_digest(config))
        progress("Reading the sources")
        gathered, custom = gather(config, report), load_custom(config, report)
        report.stop_on_faults()

        progress("Deriving headlines, topics, related papers and the map")
        catalogue = resolve_file_links(
            make_catalogue(gathered.entries, config, cache, report), custom, report
        )
        with indexing(catalogue, config, cache, stage.scratch) as index_files:
            progress("Writing pages")
            files = list(site_files(catalogue, config, custom, report))
            preview(files)
            stage.write(files)
            progress("Waiting for the search index")
            stage.write(index_files())

        progress("Checking links and publishing")
        published = stage.publish(report, inputs_digest(config), base_url=config.base_url, strict=strict)
        if archive:
            progress("Writing the archive")
            write_zip(config.output, archive)
    return Summary.of(gathered).completed(catalogue, published)
