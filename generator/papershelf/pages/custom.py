"""The curator's own files: Markdown pages, static files, logo and style sheets."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote, unquote

from papershelf import urls, yamlfile
from papershelf.config import Config
from papershelf.decoding import read_text
from papershelf.diagnostics import Location, Report, display_path
from papershelf.model import Catalogue, Link, Paper
from papershelf.pages.page import Page
from papershelf.readers.files import source_files
from papershelf.text import render_markdown, to_plain

_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\n", re.DOTALL)
_HEADING = re.compile(r"\s*# ([^\n]+)")
_OUR_PAGES = {
    "index.html": "put text for the home page under `introduction` in the config",
    **dict.fromkeys(("404.html", "map.html", "saved.html", "store.html"), "rename this file"),
}
_PUBLISHED_DOT_NAMES = {".well-known", ".nojekyll"}

# Only the hue and chroma of the accent are kept as given, so that links stay legible in both themes.
_ACCENT_CSS = """\
:root { --accent: COLOUR; }
@supports (color: oklch(from red l c h)) {
  :root { --accent: oklch(from COLOUR min(l, 0.47) c h); }
  @media screen and (prefers-color-scheme: dark) {
    :root { --accent: oklch(from COLOUR max(l, 0.8) min(c, 0.12) h); }
  }
}
"""


@dataclass(frozen=True, slots=True)
class Custom:
    pages: tuple[Page, ...]
    files: dict[str, Path]
    """Route -> the file to copy there."""
    styles: dict[str, str]
    """Route -> CSS, in the order in which they apply."""
    logo: str


def load_custom(config: Config, report: Report) -> Custom:
    files = dict(files_under(config.static, report))
    logo = f"assets/logo{config.logo.suffix.lower()}" if config.logo else ""
    if config.logo:
        files[logo] = config.logo
    styles = {"assets/css/accent.css": _ACCENT_CSS.replace("COLOUR", config.accent)} if config.accent else {}
    # At the root, so that `url(x.png)` means the static file x.png.
    styles |= {f"custom-{number}.css": read_text(path, report) for number, path in enumerate(config.css, 1)}
    pages = []
    for name, path in files_under(config.pages, report):
        if path.suffix.lower() in (".md", ".markdown"):
            route = name.removesuffix(path.suffix) + ".html"
            if advice := _OUR_PAGES.get(route.lower()):
                report.error(Location(display_path(path)), f"the site has its own {route.lower()}; {advice}")
            pages.append(_markdown_page(route, path, config, report))
        else:
            files[name] = path
    _report_copied_sources(set(files.values()), config, report)
    _report_config_text(config, report)
    return Custom(tuple(pages), files, styles, logo)


def _report_copied_sources(copied: Collection[Path], config: Config, report: Report) -> None:
    for path in source_files((*config.sources, *config.metadata), config) if copied else ():
        if path in copied:
            problem = "this source is also copied to the site as it is, with any private fields"
            report.warn(Location(display_path(path)), f"{problem}; move it out of its folder")


def _report_config_text(config: Config, report: Report) -> None:
    for key, source in (("introduction", config.introduction), ("footer", config.footer)):
        for problem in render_markdown(source, config.macros).problems if source else ():
            report.warn(Location(display_path(config.file or config.root)), f"{key}: {problem}")


def files_under(folder: Path | None, report: Report) -> Iterator[tuple[str, Path]]:
    """Each file with its path from `folder`, in sorted order. Nothing outside the folder is reached."""
    if folder is None:
        return
    inside = folder.resolve()
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(filter(_is_published, folders))
        linked = [name for name in folders if Path(parent, name).is_symlink()]
        for name in sorted(filter(_is_published, names)) + linked:
            path = Path(parent, name)
            if path.is_file() and path.resolve().is_relative_to(inside):
                yield path.relative_to(folder).as_posix(), path
            else:
                problem = "is not a file inside its folder, so it is left out; put a copy in its place"
                report.warn(Location(display_path(path)), problem)


def _is_published(name: str) -> bool:
    return not name.startswith(".") or name in _PUBLISHED_DOT_NAMES


def _markdown_page(route: str, path: Path, config: Config, report: Report) -> Page:
    source, where = read_text(path, report), display_path(path)
    title = ""
    if front := _FRONT_MATTER.match(source):
        fields = yamlfile.parse_one(front[1], where, first_line=2).plain()
        if isinstance(fields, dict):
            title, source = str(fields.get("title", "")), source[front.end() :]
    if (heading := _HEADING.match(source)) and title in ("", heading[1].strip()):
        title, source = to_plain(heading[1].strip(" #")), source[heading.end() :]
    body = render_markdown(source, config.macros)
    for problem in body.problems:
        report.warn(Location(where), problem)
    return Page(route, "page.html", title or path.stem.replace("-", " ").capitalize(), context={"body": body})


def resolve_file_links(catalogue: Catalogue, custom: Custom, report: Report) -> Catalogue:
    papers = tuple(with_file_links(paper, custom, report) for paper in catalogue.papers)
    return replace(catalogue, papers=papers)


def with_file_links(paper: Paper, custom: Custom, report: Report) -> Paper:
    """Keep a link that is no web address only where it names one of the static files."""
    if all(urls.is_web_url(link.url) for link in paper.links):
        return paper
    links = []
    for link in paper.links:
        name = link.url.removeprefix("./")
        if urls.is_web_url(link.url):
            links.append(link)
        elif found := next((route for route in (name, unquote(name)) if route in custom.files), None):
            links.append(Link(link.kind, quote(found)))
        else:
            advice = "put it in the folder that the config names as `static`"
            report.warn(
                paper.source, f'"{link.url}" is not a file of this site, so it is not linked; {advice}'
            )
    return replace(paper, links=tuple(links))
