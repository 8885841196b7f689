"""What the server adds to a page on its way to the browser. None of it is written to the site."""

import re
from html import escape
from pathlib import Path

from papershelf.diagnostics import Message
from papershelf.file import File
from papershelf.serve.view import View

# No route of a site may start like this.
PREFIX = ".papershelf-serve/"
EVENTS = PREFIX + "events"
FILES = {
    PREFIX + path.name: File.copy(PREFIX + path.name, path)
    for path in (Path(__file__).parent / "files").iterdir()
}

_ERRORS_SHOWN = 20
_HEAD = re.compile(rb"<head(?:\s[^<>]*)?>", re.IGNORECASE)
_BARE_PAGE = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{0}</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
</head><body><h1>{0}</h1></body></html>"""


def bare_page(title: str) -> bytes:
    return _BARE_PAGE.format(escape(title)).encode()


def at_any_depth(not_found_page: bytes, base_url: str) -> bytes:
    """404.html links to the published site, or else expects to be at the root."""
    if base_url:
        return not_found_page.replace(f'="{escape(base_url)}'.encode(), b'="/')
    return _HEAD.sub(rb'\g<0><base href="/">', not_found_page, count=1)


def added_to(page: bytes, view: View) -> bytes:
    """The script and the style are files, as the pages' Content-Security-Policy asks."""
    if b'http-equiv="refresh"' in page:
        return page
    extra = f'<script src="/{PREFIX}reload.js" data-events="/{EVENTS}?{view.version}"></script>'
    if errors := [message for message in view.messages if message.severity == "error"]:
        extra += _error_panel(errors, view)
    end = page.rfind(b"</body>")
    end = len(page) if end < 0 else end
    return page[:end] + extra.encode("ascii", "xmlcharrefreplace") + page[end:]


def _error_panel(errors: list[Message], view: View) -> str:
    items = [f"<li>{escape(str(error))}</li>" for error in errors[:_ERRORS_SHOWN]]
    if more := errors[_ERRORS_SHOWN:]:
        items.append(f"<li>… and {len(more):,} more, in the terminal</li>")
    outcome = "This is the last good site." if view.file("index.html") else "Mend this, and the site appears."
    return (
        f'<link rel="stylesheet" href="/{PREFIX}errors.css">'
        '<div id="papershelf-errors" role="alert"><details open>'
        f"<summary>The build failed. {outcome}</summary><ul>{''.join(items)}</ul></details></div>"
    )
