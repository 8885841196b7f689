"""Catalogue -> the site's files, written to the stage."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from papershelf import installation
from papershelf.config import Config
from papershelf.diagnostics import Report
from papershelf.model import Catalogue
from papershelf.output import Batch, Stage, Writer
from papershelf.pages import citations, data
from papershelf.pages.custom import Custom, files_under
from papershelf.pages.map_data import map_files
from papershelf.pages.papers_json import papers_json
from papershelf.pages.plan import plan
from papershelf.pages.renderer import Renderer
from papershelf.pages.shelf import Shelf
from papershelf.pages.site import describe_site
from papershelf.workers import Workers


@dataclass(frozen=True, slots=True)
class _Share:
    catalogue: Catalogue
    config: Config
    custom: Custom
    writer: Writer
    part: int
    parts: int


def write_pages(catalogue: Catalogue, config: Config, custom: Custom, stage: Stage, workers: Workers) -> None:
    parts = workers.count
    shares = [_Share(catalogue, config, custom, stage.writer(), part, parts) for part in range(parts)]
    for result in workers.map(_write_share, shares):
        stage.add(result)


def copy_files(files: Mapping[str, Path], stage: Stage) -> None:
    writer = stage.writer()
    for route, path in files.items():
        writer.copy(route, path)
    stage.add(writer.result())


def assets(config: Config, report: Report) -> dict[str, Path]:
    """Our scripts and styles, each replaced by a file of the same name in the curator's templates."""
    folders = (installation.templates_folder(), config.templates)
    statics = [folder / "static" for folder in folders if folder and (folder / "static").is_dir()]
    return {f"assets/{name}": path for folder in statics for name, path in files_under(folder, report)}


def _write_share(share: _Share) -> Batch:
    for route, content in _files(share):
        share.writer.write(route, content)
    return share.writer.result()


def _files(share: _Share) -> Iterator[tuple[str, bytes]]:
    catalogue, part, parts = share.catalogue, share.part, share.parts
    shelf = Shelf(catalogue)
    site = describe_site(share.config, shelf, share.custom)
    renderer = Renderer(share.config, site)
    keys = citations.citation_keys(catalogue.papers)

    for page in plan(shelf, site, share.custom, part, parts):
        yield page.route, renderer.render(page)
    yield from data.shard_files(
        catalogue, renderer.card, lambda paper: citations.cite_data(paper, keys[paper.id]), part, parts
    )
    # The main process has a head start on the others, so it takes the files that cannot be shared.
    if part == 0:
        yield "papers.json", papers_json(catalogue.papers, share.config.root)
        yield "papers.bib", citations.bibliography(catalogue.papers, keys)
        yield from data.table_files(catalogue)
        yield from map_files(catalogue)
        yield from ((route, css.encode()) for route, css in share.custom.styles.items())
