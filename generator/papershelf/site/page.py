"""A planned page, and lists cut into pages."""

import posixpath
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from urllib.parse import unquote

from papershelf.support.diagnostics import Location

Item = TypeVar("Item")

ALL_PAPERS = "all/1.html"


@dataclass(frozen=True, slots=True)
class Page:
    route: str
    template: str
    title: str = ""
    kind: str = "other"
    """Tells the scripts and the style sheet what the page is: home, paper, list, saved, map or other."""
    description: str = ""
    context: Mapping[str, object] = field(default_factory=dict)
    listed: bool = True
    """Whether it belongs in the sitemap, and so has a canonical address."""
    details: Callable[[], Mapping[str, object]] = dict
    """Further variables, made only if the page is rendered."""
    reads: object = None
    """What `details` reads beside `context` and `site`."""
    link_sources: Mapping[str, Location] = field(default_factory=dict)
    """Where the curator wrote each of its links, for the message if one is broken."""
    is_draft: bool = False
    in_navigation: bool = True
    """Whether the header links to it, if it is one of the curator's top-level pages."""

    @property
    def linked_routes(self) -> set[str]:
        """Where the curator's links lead, from the site's root."""
        paths = (unquote(link.partition("#")[0].partition("?")[0]) for link in self.link_sources)
        return {posixpath.normpath(posixpath.join(posixpath.dirname(self.route), path)) for path in paths}


@dataclass(frozen=True, slots=True)
class Part(Generic[Item]):
    """The items of a long list that stand on one of its pages."""

    items: Sequence[Item]
    number: int
    first: int
    routes: Sequence[str]

    @property
    def last(self) -> int:
        return self.first + len(self.items) - 1

    @property
    def route(self) -> str:
        return self.routes[self.number - 1]

    @property
    def nearby(self) -> list[int | None]:
        """The page numbers to link to, with None for each gap."""
        near = {1, len(self.routes), *range(self.number - 2, self.number + 3)}
        numbers: list[int | None] = []
        for number in sorted(n for n in near if 1 <= n <= len(self.routes)):
            numbers += [number] if number == 1 or number - 1 in near else [None, number]
        return numbers


def paginate(items: Sequence[Item], size: int, first_route: str) -> Iterator[Part[Item]]:
    starts = range(0, max(len(items), 1), size)
    routes = part_routes(first_route, len(starts))
    for number, start in enumerate(starts, 1):
        yield Part(items[start : start + size], number, start + 1, routes)


def part_routes(first_route: str, count: int) -> list[str]:
    """After `x.html` comes `x.2.html`, a name that no slug can take. After `1.html` comes `2.html`."""
    stem = first_route.removesuffix("1.html" if first_route == ALL_PAPERS else "html")
    return [first_route, *(f"{stem}{number}.html" for number in range(2, count + 1))]
