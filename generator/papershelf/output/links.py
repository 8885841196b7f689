"""The link check. A fast pattern names suspects; only pages that hold one are really parsed."""

import html
import posixpath
import re
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import unquote

from papershelf.diagnostics import Location, Message, Severity, display_path
from papershelf.output import routes

_NOT_FOUND_PAGE = "404.html"
_MESSAGES = 20

# Starting at the "=" lets the engine skip ahead to one byte, which is several times faster.
_CANDIDATE = re.compile(
    rb"""=(?:(?<=ref=)|(?<=src=)|(?<=REF=)|(?<=SRC=))(?!"https?:)("[^"?<]*|'[^'?<]*|[^\s?<>=]+)"""
)
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")


def candidates(page: bytes) -> list[bytes]:
    """Every href and src that may be internal, after its opening quote, and some text that is neither."""
    return _CANDIDATE.findall(page)


@dataclass(frozen=True, slots=True)
class LinkCheck:
    staged: Path
    output: Path
    pages: Set[str]
    """The files in `staged`."""
    targets: Set[str]
    """Those, and the user's own files in the output."""
    base_url: str

    def faults(self, found: Mapping[str, Set[bytes]]) -> list[Message]:
        """One message for each bad target, naming the first page that links to it."""
        messages: dict[str, Message] = {}
        for page, link in self._bad_links(found):
            severity, text = self._explain(page, link)
            where = Location(display_path(self.output / page))
            messages.setdefault(self._target(page, link) or link, Message(severity, where, text))
            if sum(message.severity == "error" for message in messages.values()) == _MESSAGES:
                break
        return list(messages.values())

    def _bad_links(self, found: Mapping[str, Set[bytes]]) -> Iterator[tuple[str, str]]:
        for folder, raw_links in sorted(found.items(), key=lambda item: item[0]):
            any_page = posixpath.join(folder, "page.html")
            suspects = {raw for raw in raw_links if self._is_bad(any_page, _decode(raw))}
            for page in sorted(self.pages) if suspects else ():
                if page.rpartition("/")[0] != folder or not page.endswith(".html"):
                    continue
                if held := suspects.intersection(candidates((self.staged / page).read_bytes())):
                    bad = [link for link in self._links(page) if self._is_bad(page, link)]
                    yield from ((page, link) for link in bad)
                    # Text that only looks like a link here may be a real one on a later page.
                    paths = {_path(link) for link in bad}
                    suspects -= {raw for raw in held if _path(_decode(raw)) in paths}
                    if not suspects:
                        break
        if self.base_url and _NOT_FOUND_PAGE in self.pages:
            # A full address that the home page has too is the curator's, and may lead to another site.
            theirs = self._links("index.html") if "index.html" in self.pages else []
            for link in self._links(_NOT_FOUND_PAGE):
                if link not in theirs and self._is_bad(_NOT_FOUND_PAGE, link):
                    yield _NOT_FOUND_PAGE, link

    def _links(self, page: str) -> list[str]:
        from papershelf.output.attributes import addresses

        return addresses((self.staged / page).read_bytes().decode(errors="replace"))

    def _target(self, page: str, link: str) -> str | None:
        """The route that a link asks for, or None if it leaves the site or stays on the page."""
        path, folder = _path(link), page.rpartition("/")[0]
        may_use_base = page == _NOT_FOUND_PAGE or self.base_url.startswith("/")
        if self.base_url and may_use_base and path.startswith(self.base_url):
            path, folder = path.removeprefix(self.base_url) or "index.html", ""
        elif page == _NOT_FOUND_PAGE and path.startswith("/"):
            return None
        if not path or _ELSEWHERE.match(path):
            return None
        route = posixpath.normpath(posixpath.join(folder, unquote(path)))
        return route + "/" if path.endswith("/") else route

    def _is_bad(self, page: str, link: str) -> bool:
        target = self._target(page, link)
        return target is not None and target not in self.targets

    def _explain(self, page: str, link: str) -> tuple[Severity, str]:
        target = self._target(page, link) or ""
        start = f'the link to "{link}"'
        if target.startswith("/"):
            return "warning", (
                f"{start} starts at the host's root, so it fails in a folder or under a sub-path; "
                "drop the first slash, or give the full address"
            )
        if (index := posixpath.normpath(f"{target}/index.html")) in self.targets:
            return "warning", f"{start} names a folder, which fails without a server; link to {index}"
        if target.partition("/")[0] == "..":
            return "error", f"{start} leads out of the site; give its full address, or add a static file"
        return "error", f"{start} is broken: the site has no {target}; {self._advice(target)}"

    def _advice(self, target: str) -> str:
        key = routes.folded(target)
        # Names that start alike are enough to catch a slip, and keep this quick in a large site.
        alike = {
            routes.folded(route): route for route in sorted(self.targets) if route[:2].lower() == key[:2]
        }
        close = [key] if key in alike else get_close_matches(key[:200], list(alike)[:2000], n=1, cutoff=0.85)
        if close:
            return f"did you mean {alike[close[0]]}?"
        return "mend it in the template, Markdown or config that it comes from, or add a static file"


def _decode(raw: bytes) -> str:
    return html.unescape(raw.lstrip(b"\"'").decode(errors="replace"))


def _path(link: str) -> str:
    return link.strip().partition("#")[0].partition("?")[0]
