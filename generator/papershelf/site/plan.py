"""Every file of the site but the search index. Planning a file is cheap, and renders nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from papershelf.catalogue.addresses.memory import Memory, encode
from papershelf.config import Config
from papershelf.model import Catalogue, Paper
from papershelf.site import citations
from papershelf.site.data import data_files
from papershelf.site.embedding import embedded_files
from papershelf.site.groups import Groups
from papershelf.site.map_data import map_files
from papershelf.site.own_files.loading import UserFiles
from papershelf.site.page import Page
from papershelf.site.pages import lists, sitemap_and_feed
from papershelf.site.pages.authors import author_pages
from papershelf.site.pages.papers import paper_page, redirect_pages
from papershelf.site.pages.programme import programme_pages
from papershelf.site.papers_json import papers_json
from papershelf.site.redirects import remember_pages
from papershelf.site.rendering.fragments import Fragments
from papershelf.site.rendering.page_digests import PageInputs
from papershelf.site.rendering.renderer import Renderer
from papershelf.site.rendering.theme import Theme
from papershelf.site.shown_fields import values_of
from papershelf.site.site import Site, describe_site
from papershelf.site.trends import trends_pages
from papershelf.support import installation
from papershelf.support.diagnostics import Report
from papershelf.support.digests import digest
from papershelf.support.file import File
from papershelf.support.translation import Translator
from papershelf.support.urls import MEMORY_ROUTE
from papershelf.text import RichText


def site_files(
    catalogue: Catalogue, config: Config, own: UserFiles, memory: Memory, fragments: Fragments, report: Report
) -> Iterator[File]:
    themes = filter(None, (installation.templates_folder(), config.templates))
    translator = Translator(config.language, [folder / "locales" for folder in themes])
    papers, groups = catalogue.papers, Groups(catalogue, translator)
    site = describe_site(config, groups, own)
    theme = Theme(installation.templates_folder(), config.templates)
    renderer = Renderer(config, site, theme, fragments)
    settings = (installation.code_digest(), theme.digest(), config.macros, _plugins_wording(papers, config))
    inputs = PageInputs(papers, site, settings, theme.names_read())
    keys = citations.citation_keys(papers)
    cited = {paper.id: digest(inputs.of_paper(paper), keys[paper.id]) for paper in papers}
    fragments.keep(cited)

    pages = _pages(groups, site, config, own, memory)
    added = [file for loaded in config.plugins for file in loaded.plugin.files(catalogue)]
    moved, memory = remember_pages(
        pages, groups, memory, [*own.static, *(file.route for file in added)], report
    )
    yield from added
    yield File.of(MEMORY_ROUTE, encode(memory))
    for page in (*pages, *moved):
        yield File(page.route, inputs.of_page(page), partial(renderer.render, page))
    yield from embedded_files(catalogue, config, renderer, inputs, report)

    def bibtex(paper: Paper, name: str = "bibtex") -> str:
        return fragments.get(paper, name, partial(citations.bibtex_entry, paper, keys[paper.id], site.fields))

    def listed(paper: Paper) -> str:
        return bibtex(replace(paper, abstract=RichText()), "short bibtex") if site.is_large else bibtex(paper)

    yield from data_files(
        catalogue,
        renderer.card,
        lambda paper: citations.cite_data(paper, keys[paper.id], bibtex(paper), site.fields, config.base_url),
        lambda paper: cited[paper.id],
    )
    yield File("papers.bib", digest(cited), lambda: citations.bibliography(map(listed, papers)))
    places = digest(cited, config.root, [(paper.source, paper.related) for paper in papers])
    yield File("papers.json", places, partial(papers_json, catalogue, config.root))
    yield from (File.of(route, content) for route, content in map_files(catalogue))
    yield File.of("assets/js/messages.js", translator.script())
    yield from (File.of(route, css) for route, css in own.styles.items())
    yield from (File.copy(route, path) for route, path in (own.assets | own.static).items())


def _plugins_wording(papers: Sequence[Paper], config: Config) -> list[str]:
    """All that the plugins' `wording` functions give. They may read anything, so their code does not tell."""
    fields = [field for loaded in config.plugins for field in loaded.plugin.fields if field.wording]
    return [field.display(value) for field in fields for paper in papers for value in values_of(paper, field)]


def _pages(groups: Groups, site: Site, config: Config, own: UserFiles, memory: Memory) -> list[Page]:
    gettext = site.translator.gettext
    pages = [
        *lists.home_pages(groups, site),
        *lists.all_papers_pages(groups),
        *lists.tag_pages(groups, site),
        *trends_pages(groups, site.periods),
        *lists.value_pages(groups),
        *author_pages(groups),
        *programme_pages(groups, config.timezone),
        Page("map.html", "map.html", gettext("Map"), "map", context={"count": len(groups.papers)}),
        Page("saved.html", "saved.html", gettext("Saved papers"), "saved", listed=False),
        # It only lists our scripts, so a theme's copy of it would go out of date.
        Page("store.html", "papershelf/store.html", gettext("Storage"), listed=False),
        Page("404.html", "404.html", gettext("Page not found"), listed=False),
        *(paper_page(paper, groups, site) for paper in groups.papers),
        *redirect_pages(groups.papers, memory, config.redirects),
    ]
    if site.has_programme:
        pages.append(Page("plan.html", "plan.html", gettext("My plan"), "plan", listed=False))
    if site.offline:
        pages.append(Page("app.webmanifest", "offline.webmanifest", listed=False))
    theirs = own.routes
    pages = [*(page for page in pages if page.route not in theirs), *own.pages]
    if site.has_address:
        routes = [page.route for page in pages if page.listed]
        pages += [*sitemap_and_feed.sitemap_pages(routes), sitemap_and_feed.feed_page(groups.papers)]
    return pages
