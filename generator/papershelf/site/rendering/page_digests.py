"""The digest of what a page is rendered from, so that a build renders only the pages that changed."""

import dataclasses
import json
from collections.abc import Sequence, Set
from operator import attrgetter

from papershelf.model import Paper
from papershelf.site.groups import Group
from papershelf.site.page import Page, Part
from papershelf.site.pages.programme import Block
from papershelf.site.site import Site
from papershelf.support.digests import digest

# These change for nearly every page when one paper does, and our templates do not read them, other than to
# count a group's papers. So they count only if one of the curator's templates names them.
_UNREAD = frozenset({"related", "point", "source", "papers", "paper_count"})


class PageDigests:
    def __init__(self, papers: Sequence[Paper], site: Site, settings: object, theme_reads: Set[str]) -> None:
        """`settings` is whatever else every page depends on, such as the templates' text."""
        everything = papers if _UNREAD & theme_reads else None
        self._shared = digest(settings, _attributes(Site)(site), everything)
        read = _attributes(Paper)
        self._papers = {paper.id: digest(self._shared, read(paper)) for paper in papers}
        # This encoder hands every dataclass to `default`, so a paper is digested once and not on each page.
        self._encode = json.JSONEncoder(default=self._stand_in, check_circular=False).encode

    def of_paper(self, paper: Paper) -> str:
        return self._papers[paper.id]

    def of_page(self, page: Page) -> str:
        about = (page.template, page.title, page.kind, page.description, page.listed)
        return digest(self._shared, about, self._encode((page.context, page.reads)))

    def _stand_in(self, value: object) -> object:
        """What goes into a digest for a value that JSON has no form for."""
        match value:
            case Paper():
                return self._papers[value.id]
            case Group():
                return value.name, value.route, len(value.papers)
            case Block():
                return [getattr(value, field.name) for field in dataclasses.fields(value)]
            case Part():
                return value.items, value.number, value.first, len(value.routes)
        return digest(value)


def _attributes(kind: type) -> "attrgetter[object]":
    names = (field.name for field in dataclasses.fields(kind) if field.compare)
    return attrgetter(*(name for name in names if name not in _UNREAD))
