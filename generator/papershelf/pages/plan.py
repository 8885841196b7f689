"""Every file of the site but the search index."""

from collections.abc import Iterator

from papershelf import installation
from papershelf.config import Config
from papershelf.diagnostics import Report
from papershelf.digests import digest
from papershelf.file import File
from papershelf.model import Catalogue
from papershelf.pages import citations, discovery, list_pages
from papershelf.pages.author_pages import author_pages
from papershelf.pages.custom import Custom, files_under
from papershelf.pages.data import data_files
from papershelf.pages.map_data import map_files
from papershelf.pages.page import Page
from papershelf.pages.paper_pages import paper_page, redirect_pages
from papershelf.pages.papers_json import papers_json
from papershelf.pages.renderer import Renderer
from papershelf.pages.shelf import Shelf
from papershelf.pages.site import Site, describe_site


def site_files(catalogue: Catalogue, config: Config, custom: Custom, report: Report) -> Iterator[File]:
    shelf = Shelf(catalogue)
    site = describe_site(config, shelf, custom)
    renderer = Renderer(config, site)
    keys = citations.citation_keys(catalogue.papers)
    for page in (*_paper_pages(shelf, site), *_other_pages(shelf, site, custom)):
        yield File.of(page.route, renderer.render(page))
    yield from data_files(catalogue, renderer.card, lambda p: citations.cite_data(p, keys[p.id]), digest)
    yield File.of("papers.json", papers_json(catalogue.papers, config.root))
    yield File.of("papers.bib", citations.bibliography(catalogue.papers, keys))
    yield from (File.of(route, content) for route, content in map_files(catalogue))
    yield from (File.of(route, css) for route, css in custom.styles.items())
    folders = (installation.templates_folder(), config.templates)
    statics = [folder / "static" for folder in folders if folder and (folder / "static").is_dir()]
    assets = {f"assets/{name}": path for folder in statics for name, path in files_under(folder, report)}
    yield from (File.copy(route, path) for route, path in (assets | custom.files).items())


def _paper_pages(shelf: Shelf, site: Site) -> Iterator[Page]:
    for paper in shelf.papers:
        yield paper_page(paper, shelf, site)
        yield from redirect_pages(paper)


def _other_pages(shelf: Shelf, site: Site, custom: Custom) -> list[Page]:
    others = [
        list_pages.home_page(shelf, site),
        *list_pages.all_papers_pages(shelf),
        *list_pages.tag_pages(shelf),
        *list_pages.collection_pages(shelf),
        *author_pages(shelf),
        *custom.pages,
        Page("map.html", "map.html", "Map", "map", context={"count": len(shelf.papers)}),
        Page("saved.html", "saved.html", "Saved papers", "saved", listed=False),
        Page("store.html", "store.html", "Storage", listed=False),
        Page("404.html", "404.html", "Page not found", listed=False),
    ]
    if site.has_address:
        routes = [page.route for page in others if page.listed] + [paper.route for paper in shelf.papers]
        others += [*discovery.sitemap_pages(routes), discovery.feed_page(shelf.papers)]
    return others
