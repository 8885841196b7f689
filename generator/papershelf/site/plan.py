"""Every file of the site but the search index. Planning a file is cheap, and renders nothing."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from papershelf.catalogue.addresses.memory import PageTrace
from papershelf.model import Catalogue, Paper
from papershelf.site import citations
from papershelf.site.data import data_files
from papershelf.site.embedding import embedded_files
from papershelf.site.filters import Filter, field_filters
from papershelf.site.groups import Groups
from papershelf.site.map_data import map_files
from papershelf.site.own_files.loading import UserFiles
from papershelf.site.own_files.publishing import linked_pdfs
from papershelf.site.page import Page
from papershelf.site.pages import lists, sitemap_and_feed
from papershelf.site.pages.authors import author_pages
from papershelf.site.pages.matrix import matrix_pages
from papershelf.site.pages.papers import paper_page, redirect_pages
from papershelf.site.pages.programme import programme_pages
from papershelf.site.pages.trends import trends_pages
from papershelf.site.papers_json import papers_json
from papershelf.site.redirects import page_redirects
from papershelf.site.rendering.fragments import Fragments, StoredFragments
from papershelf.site.rendering.page_digests import PageDigests
from papershelf.site.rendering.renderer import Renderer
from papershelf.site.rendering.theme import Theme
from papershelf.site.settings import SiteSettings
from papershelf.site.shown_fields import values_of
from papershelf.site.site import Site, describe_site
from papershelf.support import installation
from papershelf.support.diagnostics import Report
from papershelf.support.digests import digest
from papershelf.support.file import File
from papershelf.support.translation import Translator
from papershelf.text import RichText


@dataclass(frozen=True, slots=True)
class Plan:
    files: list[File]
    pages: Mapping[str, PageTrace]
    """What the next build should remember of them."""
    fragments: StoredFragments
    """It fills as the files are rendered."""
    pdfs: Mapping[str, Sequence[str]]
    """The route of each PDF to search, with the ids of its papers."""


def plan_site(
    catalogue: Catalogue,
    settings: SiteSettings,
    own: UserFiles,
    added: Sequence[File],
    redirected_ids: Set[str],
    last_pages: Mapping[str, PageTrace],
    earlier: StoredFragments,
    report: Report,
) -> Plan:
    """`added` are the plugins' files, and `earlier` the fragments of the last build's plan."""
    themes = filter(None, (installation.templates_folder(), settings.templates))
    translator = Translator(settings.language, [folder / "locales" for folder in themes])
    papers, groups = catalogue.papers, Groups(catalogue, translator)
    filters, pdfs = field_filters(groups), linked_pdfs(papers, own, settings)
    site = describe_site(settings, groups, own, filters)
    theme = Theme(installation.templates_folder(), settings.templates)
    shared = (installation.code_digest(), theme.digest(), settings.macros, _wordings(catalogue))
    digests = PageDigests(papers, site, shared, theme.names_read())
    keys = citations.citation_keys(papers)
    paper_digests = {paper.id: digest(digests.of_paper(paper), keys[paper.id]) for paper in papers}
    fragments = Fragments(paper_digests, earlier)
    renderer = Renderer(settings, site, theme, fragments)

    pages = _pages(groups, site, filters, settings, own, redirected_ids)
    moved, traces = page_redirects(
        pages, groups, last_pages, [*own.static, *(file.route for file in added)], report
    )
    files = [
        *added,
        *(File(page.route, digests.of_page(page), partial(renderer.render, page)) for page in pages + moved),
        *embedded_files(catalogue, settings, renderer, digests, report),
        *_data_and_exports(catalogue, settings.root, renderer, fragments, keys, paper_digests, bool(pdfs)),
        File.of("assets/js/messages.js", translator.script()),
        *(File.of(route, css) for route, css in own.styles.items()),
        *(File.copy(route, path) for route, path in (own.assets | own.static).items()),
    ]
    return Plan(files, traces, fragments.stored, pdfs)


def _data_and_exports(
    catalogue: Catalogue,
    root: Path,
    renderer: Renderer,
    fragments: Fragments,
    keys: Mapping[str, str],
    digests: Mapping[str, str],
    has_pdfs: bool,
) -> Iterator[File]:
    """`keys` has each paper's citation key, and `digests` the digest of the paper with that key."""
    papers, site = catalogue.papers, renderer.site

    def bibtex(paper: Paper, name: str = "bibtex") -> str:
        return fragments.get(paper, name, partial(citations.bibtex_entry, paper, keys[paper.id], site.fields))

    def listed(paper: Paper) -> str:
        return bibtex(replace(paper, abstract=RichText()), "short bibtex") if site.is_large else bibtex(paper)

    yield from data_files(
        catalogue,
        renderer.card,
        lambda paper: citations.cite_data(paper, keys[paper.id], bibtex(paper), site.fields, site.base_url),
        lambda paper: digests[paper.id],
        has_pdfs=has_pdfs,
    )
    yield File("papers.bib", digest(digests), lambda: citations.bibliography(map(listed, papers)))
    with_places = digest(digests, root, [(paper.source, paper.related) for paper in papers])
    yield File("papers.json", with_places, partial(papers_json, catalogue, root))
    yield from (File.of(route, content) for route, content in map_files(catalogue))


def _wordings(catalogue: Catalogue) -> list[str]:
    """All that the fields' `wording` functions give. A plugin's may read any file, so its code can't tell."""
    return [
        field.display(value)
        for field in catalogue.fields
        if field.wording
        for value in dict.fromkeys(value for paper in catalogue.papers for value in values_of(paper, field))
    ]


def _pages(
    groups: Groups,
    site: Site,
    filters: Sequence[Filter],
    settings: SiteSettings,
    own: UserFiles,
    redirected_ids: Set[str],
) -> list[Page]:
    gettext = site.translator.gettext
    pages = [
        *lists.home_pages(groups, site, filters),
        *matrix_pages(groups, site, filters, settings.matrix),
        *lists.all_papers_pages(groups),
        *lists.tag_pages(groups, site),
        *lists.topic_index_pages(groups),
        *trends_pages(groups, site.periods),
        *lists.value_pages(groups),
        *author_pages(groups),
        *programme_pages(groups, settings.timezone),
        Page("map.html", "map.html", gettext("Map"), "map", context={"count": len(groups.papers)}),
        Page("saved.html", "saved.html", gettext("Saved papers"), "saved", listed=False),
        # It only lists our scripts, so a theme's copy of it would go out of date.
        Page("store.html", "papershelf/store.html", gettext("Storage"), listed=False),
        Page("404.html", "404.html", gettext("Page not found"), listed=False),
        *(paper_page(paper, groups, site) for paper in groups.papers),
        *redirect_pages(groups.papers, redirected_ids),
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
