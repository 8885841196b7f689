"""Which of the curator's static files are published."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote, unquote

from papershelf.model import Entry, Paper, Record
from papershelf.site.own_files.links import files_named
from papershelf.site.own_files.loading import UserFiles
from papershelf.site.settings import SiteSettings
from papershelf.support.diagnostics import Location, Report, display_path

_TEXT_SUFFIXES = (".html", ".htm", ".css", ".js", ".svg", ".xml")


def published_files(
    own: UserFiles,
    shown: Sequence[Entry],
    withheld: Sequence[Record],
    once_linked: Set[str],
    settings: SiteSettings,
    report: Report,
) -> tuple[dict[str, Path], frozenset[str]]:
    """All but those that belong to an unpublished paper or a draft, and that nothing published links to.

    `once_linked` has the checksums of the routes that papers linked to in earlier builds, by which a
    deleted paper's files are known. It is returned as it stands after this build.
    """
    linked = files_named((entry.record for entry in shown), settings.fields, own.static, settings.base_url)
    of_papers = linked | {route for route in own.static if _checksum(route) in once_linked}
    added = {
        route for route, path in own.static.items() if settings.pdfs and path.is_relative_to(settings.pdfs)
    }
    private = of_papers | added | (own.of_drafts & own.static.keys())
    private |= files_named(withheld, settings.fields, own.static, settings.base_url)
    private -= {own.logo, *linked, *(route for page in own.pages for route in page.linked_routes)}
    if private:
        public = {route: path for route, path in own.static.items() if route not in private}
        private -= _mentioned(private, "\n".join(_texts(own, shown, public, settings)))
    for route in sorted(private):
        reason = "it belongs to a paper or page that is not published, and nothing published links to it"
        report.note(Location(display_path(own.static[route])), f"left out: {reason}")
    published = {route: path for route, path in own.static.items() if route not in private}
    return published, frozenset(map(_checksum, of_papers))


def linked_pdfs(papers: Sequence[Paper], own: UserFiles, settings: SiteSettings) -> dict[str, list[str]]:
    """The published PDFs that a paper or a page links to, each with the ids of its papers.

    One that nothing links to is left out: its address may be meant for a few people only.
    """
    pdfs = {route for route in own.static if route.lower().endswith(".pdf")}
    found: dict[str, list[str]] = {route: [] for page in own.pages for route in page.linked_routes & pdfs}
    names = [field.name for field in settings.fields if field.type == "link"]
    for paper in papers if pdfs else ():
        urls = (*(link.url for link in paper.links), *(str(paper.fields.get(name, "")) for name in names))
        for route in pdfs.intersection(unquote(url.removeprefix(settings.base_url)) for url in urls):
            found.setdefault(route, []).append(paper.id)
    return dict(sorted(found.items()))


def _checksum(route: str) -> str:
    """The site's memory stores it, so it must stay the same in every release."""
    return sha256(route.encode(errors="replace")).hexdigest()[:12]


def _texts(
    own: UserFiles, shown: Sequence[Entry], public: Mapping[str, Path], settings: SiteSettings
) -> Iterator[str]:
    """Whatever else is published and can hold a link."""
    yield from (settings.introduction, settings.footer, *(link.url for link in settings.navigation))
    in_markdown = [field.name for field in settings.fields if field.type == "markdown"]
    for entry in shown:
        yield from (entry.note, *(str(entry.record.fields.get(name, "")) for name in in_markdown))
    yield from own.styles.values()
    yield from (link for page in own.pages for link in page.link_sources if "://" in link)
    for path in (*public.values(), *(settings.templates.rglob("*") if settings.templates else ())):
        if path.suffix.lower() in _TEXT_SUFFIXES and path.is_file():
            yield unquote(path.read_text("utf-8", "replace"))


def _mentioned(routes: Iterable[str], text: str) -> set[str]:
    def is_in_text(name: str) -> bool:
        return name in text and bool(re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w-])", text))

    return {route for route in routes if is_in_text(route) or is_in_text(quote(route))}
