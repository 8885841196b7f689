"""One of the curator's Markdown pages."""

import re
from pathlib import Path

from papershelf import yamlfile
from papershelf.config import Config
from papershelf.diagnostics import Location, Report, display_path
from papershelf.pages.page import Page
from papershelf.text import render_markdown, to_plain
from papershelf.textfile import read_text

_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\n", re.DOTALL)
_HEADING = re.compile(r"\s*# ([^\n]+)")


def markdown_page(route: str, path: Path, config: Config, report: Report) -> Page:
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
