"""The link check. A quick pattern lists what a page seems to link to, and only suspect pages are parsed."""

import html
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Set
from difflib import get_close_matches
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

from papershelf.output import routes
from papershelf.support.diagnostics import Severity

_NOT_FOUND_PAGE = "404.html"
_MOST_ERRORS = 20
# Starting at the "=" lets the engine skip ahead to one byte, which is several times faster.
_CANDIDATE = re.compile(rb"""=(?<=ref=|src=|REF=|SRC=)(?!"https?:)("[^"?<]*|'[^'?<]*|[^\s?<>=]+)""")
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")


def seeming_links(page: bytes) -> bytes:
    """All that looks like a link in a page, in one string, which is quick to store and to load."""
    return b"\0".join(_CANDIDATE.findall(page))


class LinkCheck:
    def __init__(self, base_url: str) -> None:
        self._base_url = base_url

    def faults(
        self, pages: Mapping[str, bytes], files: Set[str], read: Callable[[str], bytes]
    ) -> Iterator[tuple[str, str, Severity, str]]:
        """For each bad target, the first link to it and its page. `pages` has their `seeming_links`."""
        settled, errors = {"", *files}, 0
        # By folder, the links that are known to be sound as they are written. Most pages add few.
        sound: dict[str, set[bytes]] = defaultdict(set)
        for page in sorted(pages):
            folder = page.rpartition("/")[0]
            new = set(pages[page].split(b"\0")) - sound[folder]
            if page != _NOT_FOUND_PAGE and all(self._resolve(folder, raw) in settled for raw in new):
                sound[folder] |= new
                continue
            links = _links(read(page))
            if page == _NOT_FOUND_PAGE:
                # A full address that the home page has too is the curator's, and may lead to another site.
                theirs = _links(read("index.html")) if "index.html" in pages else []
                links = [link for link in links if link not in theirs]
            for link in links:
                target = self._target(folder, link, any_depth=page == _NOT_FOUND_PAGE)
                if target not in settled:
                    settled.add(target)
                    severity, problem = _explain(target, files)
                    yield page, link, severity, f'the link to "{link}" {problem}'
                    if (errors := errors + (severity == "error")) == _MOST_ERRORS:
                        return

    def _resolve(self, folder: str, raw: bytes) -> str:
        return self._target(folder, html.unescape(raw.lstrip(b"\"'").decode(errors="replace")))

    def _target(self, folder: str, link: str, *, any_depth: bool = False) -> str:
        """The route that a link asks for, or "" if it leaves the site or stays on the page."""
        path, base = link.strip().partition("#")[0].partition("?")[0], self._base_url
        if any_depth and not _ELSEWHERE.match(path):
            base = urlsplit(base).path
        if base and (any_depth or base.startswith("/")) and path.startswith(base):
            path, folder = path.removeprefix(base) or "index.html", ""
        if not path or _ELSEWHERE.match(path) or (any_depth and path.startswith("/")):
            return ""
        return posixpath.normpath(posixpath.join(folder, unquote(path))) + "/" * path.endswith("/")


def _links(page: bytes) -> list[str]:
    found: list[str] = []

    class Parser(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            found.extend(value for name, value in attrs if name in ("href", "src") and value)

    Parser().feed(page.decode(errors="replace"))
    return found


def _explain(target: str, files: Set[str]) -> tuple[Severity, str]:
    if target.startswith("/"):
        return "warning", (
            "starts at the host's root, so it fails in a folder or under a sub-path; "
            "drop the first slash, or give the full address"
        )
    if (index := posixpath.normpath(f"{target}/index.html")) in files:
        return "warning", f"names a folder, which fails without a server; link to {index}"
    if target.partition("/")[0] == "..":
        return "error", "leads out of the site; give its full address, or add a static file"
    key = routes.folded(target)
    # Names that start alike are enough to catch a slip, and keep this quick in a large site.
    alike = {routes.folded(route): route for route in sorted(files) if route[:2].lower() == key[:2]}
    close = [key] if key in alike else get_close_matches(key[:200], list(alike)[:2000], n=1, cutoff=0.85)
    advice = "mend it in the template, Markdown or config that it comes from, or add a static file"
    advice = f"did you mean {alike[close[0]]}?" if close else advice
    return "error", f"is broken: the site has no {target}; {advice}"
