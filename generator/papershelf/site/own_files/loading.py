"""The curator's own files: Markdown pages, static files, logo and style sheets."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from papershelf.site.own_files.markdown import markdown_page
from papershelf.site.page import Page
from papershelf.site.settings import SiteSettings
from papershelf.support import installation
from papershelf.support.diagnostics import Location, Report, display_path
from papershelf.support.textfile import read_text
from papershelf.text import render_markdown

_OUR_PAGES = {
    "index.html": "put text for the home page under `introduction` in the config",
    **dict.fromkeys(("404.html", "map.html", "saved.html", "store.html"), "rename this file"),
}
_PUBLISHED_DOT_NAMES = {".well-known", ".nojekyll"}
# What editors, patches, sync tools and file managers leave beside a file.
_LITTER = re.compile(
    r"\..*|~\$.*|.*~|#.*#|__MACOSX|__pycache__|thumbs\.db|desktop\.ini"
    r"|.*\.(?:bak\d*|backup|bk|orig|rej|old|tmp|save|swp)|.*(?:conflicted copy|\.sync-conflict-).*",
    re.IGNORECASE | re.DOTALL,
)
_MARKDOWN_COPY = re.compile(r".*\.(?:md|markdown)[^a-z].*", re.IGNORECASE)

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
class UserFiles:
    pages: tuple[Page, ...]
    static: dict[str, Path]
    """Route -> the file to copy there. A paper can link to these."""
    assets: dict[str, Path]
    """Our scripts and styles, each replaced by a file of the same name in the curator's templates."""
    styles: dict[str, str]
    """Route -> CSS, in the order in which they apply."""
    logo: str
    of_drafts: frozenset[str]
    """The routes that draft pages link to."""

    @property
    def routes(self) -> set[str]:
        """Those at which the curator's page or file is published in place of one of our pages."""
        return {*self.static, *(page.route for page in self.pages)} - _OUR_PAGES.keys()

    @property
    def texts(self) -> list[tuple[str, str, str]]:
        """Each Markdown page's route, title and plain text, for the search index."""
        return [(page.route, page.title, str(page.context["body"])) for page in self.pages]


def load_user_files(settings: SiteSettings, private: Iterable[Path], report: Report) -> UserFiles:
    """The `private` files, such as the sources, are not copied even if they lie in one of the folders."""
    files = dict(_files_under(settings.static, report))
    files |= {f"pdfs/{name}": path for name, path in _files_under(settings.pdfs, report)}
    logo = f"assets/logo{settings.logo.suffix.lower()}" if settings.logo else ""
    if settings.logo:
        files[logo] = settings.logo
    styles = (
        {"assets/css/accent.css": _ACCENT_CSS.replace("COLOUR", settings.accent)} if settings.accent else {}
    )
    # At the root, so that `url(x.png)` means the static file x.png.
    styles |= {f"custom-{number}.css": read_text(path, report) for number, path in enumerate(settings.css, 1)}
    pages: list[Page] = []
    of_drafts: set[str] = set()
    for name, path in _files_under(settings.pages, report):
        if path.suffix.lower() in (".md", ".markdown"):
            route = name.removesuffix(path.suffix) + ".html"
            page = markdown_page(route, path, settings.macros, report)
            if page.is_draft or "_drafts" in name.split("/"):
                report.note(Location(display_path(path)), "left out: it is a draft")
                of_drafts |= page.linked_routes
                continue
            if advice := _OUR_PAGES.get(route.lower()):
                report.error(Location(display_path(path)), f"the site has its own {route.lower()}; {advice}")
            pages.append(page)
        elif not _MARKDOWN_COPY.fullmatch(path.name) and "_drafts" not in name.split("/"):
            files[name] = path
    files = _without_private(files, private, report)
    _report_config_text(settings, report)
    return UserFiles(tuple(pages), files, _assets(settings, report), styles, logo, frozenset(of_drafts))


def _assets(settings: SiteSettings, report: Report) -> dict[str, Path]:
    folders = (installation.templates_folder(), settings.templates)
    statics = [folder / "static" for folder in folders if folder and (folder / "static").is_dir()]
    assets = {f"assets/{name}": path for folder in statics for name, path in _files_under(folder, report)}
    # A theme that was copied whole has the scripts of its day, and with those the search would find nothing.
    ours = installation.templates_folder() / "static/js/boot.js"
    if (theirs := assets["assets/js/boot.js"]) != ours:
        problem = "papershelf's own scripts cannot be replaced, so this is not used"
        report.warn(Location(display_path(theirs)), f"{problem}; delete those that the theme copied")
    return assets | {"assets/js/boot.js": ours}


def _without_private(files: dict[str, Path], paths: Iterable[Path], report: Report) -> dict[str, Path]:
    # `Path.resolve` would raise on a loop of links, which reading the source has reported already.
    private = set(map(os.path.realpath, paths))
    copied = {route for route, path in files.items() if os.path.realpath(path) in private}
    for route in sorted(copied):
        problem = "the build reads this file, so it is not copied to the site, with any private fields"
        report.note(Location(display_path(files[route])), f"{problem}; to publish it whole, add a copy")
    return {route: path for route, path in files.items() if route not in copied}


def _report_config_text(settings: SiteSettings, report: Report) -> None:
    for key, source in (("introduction", settings.introduction), ("footer", settings.footer)):
        for problem in render_markdown(source, settings.macros).problems if source else ():
            report.warn(Location(display_path(settings.file or settings.root)), f"{key}: {problem}")


def _files_under(folder: Path | None, report: Report) -> Iterator[tuple[str, Path]]:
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
    return not _LITTER.fullmatch(name) or name in _PUBLISHED_DOT_NAMES
