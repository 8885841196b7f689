"""Makes a page of the site from one of the curator's Markdown files."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from papershelf.read.formats.data.yamldata import front_matter, is_draft
from papershelf.read.values.cleaning import is_no
from papershelf.site.page import Page
from papershelf.support import urls
from papershelf.support.diagnostics import Location, Report, display_path
from papershelf.support.textfile import read_text
from papershelf.text import render_document, to_plain
from papershelf.text.comments import without_comments

# Comments may come first, and the heading may be underlined in place of its "#".
_HEADING = re.compile(r"(?:\s|<!--(?:(?!-->).)*+-->)*+(?:# ([^\n]+)|([^\n]+)\n=+[ \t]*(?=\n|\Z))", re.DOTALL)


def markdown_page(route: str, path: Path, macros: Mapping[str, str], report: Report) -> Page:
    """The title is that of the front matter, or else the opening heading, or else the file's name."""
    source, name = read_text(path, report), display_path(path)
    fields, start = front_matter(source, name)
    if draft := is_draft(fields):
        report = Report()  # Its faults stop no build.
    title = str(fields.get("title", ""))
    if heading := _HEADING.match(source, start):
        text = re.sub(r" #+$", "", without_comments(heading[1] or heading[2]).strip())
        if title in ("", text):
            title, start = to_plain(text), heading.end()
    title = title or path.stem.replace("-", " ").capitalize()

    # Blank lines stand in for what was taken off, so that the rest keeps its line numbers.
    rest = "\n" * source.count("\n", 0, start) + source[start:]
    document = render_document(rest, macros, root=urls.root_from(route), title=title)
    for line, problem in document.problems:
        report.warn(Location(name, line), problem)
    sources = {link: Location(name, line) for link, line in document.links.items()}
    page = Page(route, "page.html", title, context={"body": document.body}, link_sources=sources)
    return replace(page, in_navigation=not is_no(str(fields.get("nav", "yes"))), is_draft=draft)
