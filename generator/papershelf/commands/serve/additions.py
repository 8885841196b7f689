"""What the server adds to a page on its way to the browser. None of it is written to the site."""

import re
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from papershelf.commands.console import counted
from papershelf.commands.serve.view import View
from papershelf.support.file import File

# No route of a site may start like this.
PREFIX = ".papershelf-serve/"
EVENTS = PREFIX + "events"
FILES = {
    PREFIX + path.name: File.copy(PREFIX + path.name, path)
    for path in (Path(__file__).parent / "files").iterdir()
}

_MOST_MESSAGES = 500
_HEAD = re.compile(rb"<head(?:\s[^<>]*)?>", re.IGNORECASE)
_BARE_PAGE = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{0}</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
</head><body><h1>{0}</h1></body></html>"""


def bare_page(title: str) -> bytes:
    return _BARE_PAGE.format(escape(title)).encode()


def at_any_depth(not_found_page: bytes, base_url: str) -> bytes:
    """404.html links to the base URL's path, or else expects to be at the root."""
    if base_url:
        return not_found_page.replace(f'="{escape(urlsplit(base_url).path)}'.encode(), b'="/')
    return _HEAD.sub(rb'\g<0><base href="/">', not_found_page, count=1)


def added_to(page: bytes, view: View) -> bytes:
    """The script and the style are files, as the pages' Content-Security-Policy asks."""
    if b'http-equiv="refresh"' in page:
        return page
    extra = (
        _panel(view) + f'<script src="/{PREFIX}reload.js" data-events="/{EVENTS}?{view.version}"></script>'
    )
    end = page.rfind(b"</body>")
    end = len(page) if end < 0 else end
    return page[:end] + extra.encode("ascii", "xmlcharrefreplace") + page[end:]


def _panel(view: View) -> str:
    """The errors of a build that failed, or else its warnings."""
    errors = [message for message in view.messages if message.severity == "error"]
    listed = errors or [message for message in view.messages if message.severity == "warning"]
    if not listed:
        return ""
    items = "".join(f"<li>{escape(str(message))}</li>" for message in listed[:_MOST_MESSAGES])
    if more := listed[_MOST_MESSAGES:]:
        items += f"<li>… and {len(more):,} more; <code>papershelf check</code> lists all</li>"
    outcome = "This is the last good site." if view.file("index.html") else "Mend this, and the site appears."
    summary = f"The build failed. {outcome}" if errors else counted(len(listed), "warning")
    return (
        f'<link rel="stylesheet" href="/{PREFIX}messages.css">'
        f'<div id="papershelf-messages" role="{"alert" if errors else "status"}" lang="en">'
        f"<details open><summary>{summary}</summary><ul>{items}</ul></details></div>"
    )
