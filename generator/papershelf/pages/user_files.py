"""The curator's own files: Markdown pages, static files, logo and style sheets."""

import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from papershelf import installation
from papershelf.config import Config
from papershelf.diagnostics import Location, Report, display_path
from papershelf.pages.markdown_pages import markdown_page
from papershelf.pages.page import Page
from papershelf.readers.folders import source_files
from papershelf.text import render_markdown
from papershelf.textfile import read_text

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
class UserFiles:
    pages: tuple[Page, ...]
    static: dict[str, Path]
    """Route -> the file to copy there. A paper can link to these."""
    assets: dict[str, Path]
    """Our scripts and styles, each replaced by a file of the same name in the curator's templates."""
    styles: dict[str, str]
    """Route -> CSS, in the order in which they apply."""
    logo: str

    @property
    def texts(self) -> list[tuple[str, str, str]]:
        """Each Markdown page's route, title and plain text, for the search index."""
        return [(page.route, page.title, str(page.context["body"])) for page in self.pages]


def load_user_files(config: Config, report: Report) -> UserFiles:
    files = dict(_files_under(config.static, report))
    files |= {f"pdfs/{name}": path for name, path in _files_under(config.pdfs, report)}
    logo = f"assets/logo{config.logo.suffix.lower()}" if config.logo else ""
    if config.logo:
        files[logo] = config.logo
    styles = {"assets/css/accent.css": _ACCENT_CSS.replace("COLOUR", config.accent)} if config.accent else {}
    # At the root, so that `url(x.png)` means the static file x.png.
    styles |= {f"custom-{number}.css": read_text(path, report) for number, path in enumerate(config.css, 1)}
    pages = []
    for name, path in _files_under(config.pages, report):
        if path.suffix.lower() in (".md", ".markdown"):
            route = name.removesuffix(path.suffix) + ".html"
            if advice := _OUR_PAGES.get(route.lower()):
                report.error(Location(display_path(path)), f"the site has its own {route.lower()}; {advice}")
            pages.append(markdown_page(route, path, config, report))
        else:
            files[name] = path
    _report_copied_sources(set(files.values()), config, report)
    _report_config_text(config, report)
    return UserFiles(tuple(pages), files, _assets(config, report), styles, logo)


def _assets(config: Config, report: Report) -> dict[str, Path]:
    folders = (installation.templates_folder(), config.templates)
    statics = [folder / "static" for folder in folders if folder and (folder / "static").is_dir()]
    return {f"assets/{name}": path for folder in statics for name, path in _files_under(folder, report)}


def _report_copied_sources(copied: Collection[Path], config: Config, report: Report) -> None:
    for path in source_files((*config.sources, *config.metadata), config) if copied else ():
        if path in copied:
            problem = "this source is also copied to the site as it is, with any private fields"
            report.warn(Location(display_path(path)), f"{problem}; move it out of its folder")


def _report_config_text(config: Config, report: Report) -> None:
    for key, source in (("introduction", config.introduction), ("footer", config.footer)):
        for problem in render_markdown(source, config.macros).problems if source else ():
            report.warn(Location(display_path(config.file or config.root)), f"{key}: {problem}")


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
    return not name.startswith(".") or name in _PUBLISHED_DOT_NAMES
