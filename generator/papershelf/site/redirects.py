"""Lead the address of each page that the site no longer has to the page that took its place.

These are the pages of topics, authors and the rest. `catalogue/addresses/tracking.py` follows the papers.

A redirect's file name spells out what its page was called. So it stands only for a name that the site still
shows, or for a former name of a page that still lists the same papers. Every other page is forgotten.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from urllib.parse import quote, urlencode

from papershelf.catalogue.addresses.memory import PageTrace, listed_routes
from papershelf.model import Paper
from papershelf.site.groups import Group, Groups
from papershelf.site.page import ALL_PAPERS, Page
from papershelf.support.buckets import buckets
from papershelf.support.diagnostics import Location, Report
from papershelf.support.urls import MEMORY_ROUTE
from papershelf.text.stop_words import STOP_WORDS
from papershelf.text.words import words

_LATER_PAGE = re.compile(r"(.+)\.\d+\.html")
_REMARK = re.compile(r"(?<=\S) \([^()]*\)$")
_AUTHORS, _TOPICS = "authors", "topics"
_OWN_INDEXES = ("authors/index.html", "collections/index.html", "topics/index.html")
"""Any other index is named after a field, which may have been withdrawn."""
_MISSPELT = 0.85


def page_redirects(
    pages: Sequence[Page],
    groups: Groups,
    old: Mapping[str, PageTrace],
    other_routes: Iterable[str],
    report: Report,
) -> tuple[list[Page], dict[str, PageTrace]]:
    """The redirects to add to `pages`, and the traces of all of them. `old` has those of the last site."""
    shown = {
        page.route: _trace(page)
        for page in pages
        if page.listed and page.kind != "paper" and page.route.endswith(".html")
    }
    taken = {route.casefold() for route in (*(page.route for page in pages), *other_routes)}
    successors = _Successors(old, shown, groups)
    renamed = {page.route: str(page.context["target"]) for page in pages if page.template == "moved.html"}
    traces, redirects, lost = dict(shown), [], []
    for route, trace in sorted(old.items()):
        if route.casefold() in taken:
            continue
        # A list's later pages go where the curator has sent its first.
        if target := renamed.get(_first_page(route)) or successors.of(route):
            to = target if target in shown else ""
            # A page of the curator's is followed by its title of today, so its old one need not be kept.
            name = shown[to].name if to and trace.name and not trace.size else trace.name
            traces[route] = PageTrace(name, trace.size, trace.papers, "moved", to)
            address = target if "?" in target else quote(target)
            redirects.append(Page(route, "moved.html", context={"target": address}, listed=False))
            taken.add(route.casefold())
        elif trace.state == "shown":
            lost.append(route)
    if lost:
        # These pages come and go with their papers, so the curator has nothing to mend.
        text = f"these pages are gone, and none has taken their place: {listed_routes(lost)}"
        report.note(Location(MEMORY_ROUTE), text)
    return redirects, traces


def _trace(page: Page) -> PageTrace:
    group = page.context.get("group")
    if isinstance(group, Group) and page.route == group.route != ALL_PAPERS:
        return PageTrace.listing(group.name, [paper.id for paper in group.papers])
    return PageTrace(page.title if _first_page(page.route) == page.route else "")


def _first_page(route: str) -> str:
    if re.fullmatch(r"all/\d+\.html", route):
        return ALL_PAPERS
    later = _LATER_PAGE.fullmatch(route)
    return f"{later[1]}.html" if later else route


def _folder(route: str) -> str:
    return route.rpartition("/")[0]


def _loose(name: str) -> str:
    """The same for spellings that differ in case, accents, hyphens, plurals or a closing "(ABBR)"."""
    return "".join(word.removesuffix("s") for word in words(_REMARK.sub("", name))) or name


def _plain(text: str) -> str:
    return " ".join(words(text)) or text


class _Successors:
    """Finds the page of today for a route of the last site. Both sites' pages are traces by route."""

    def __init__(self, old: Mapping[str, PageTrace], shown: Mapping[str, PageTrace], groups: Groups) -> None:
        self._old, self._shown, self._groups = old, shown, groups

    def of(self, route: str) -> str:
        """Where a redirect from `route` should lead: a route, perhaps with a query, or nothing."""
        target = self._followed(route)
        return target if target and self._may_be_named(route, target) else ""

    def _may_be_named(self, route: str, target: str) -> bool:
        """Would a redirect from `route` show nothing that has been withdrawn?"""
        first = _first_page(route)
        if first in self._shown:
            return True
        trace = self._old.get(first, self._old[route])
        if not trace.size:
            return first in _OWN_INDEXES or not (first.endswith("/index.html") and target == "index.html")
        if target not in self._shown or _loose(self._shown[target].name) == _loose(trace.name):
            return True  # A search is only ever for a name that a published paper has.
        papers = self._published(trace)
        if not papers:
            return False
        if target in self._areas:
            return all(
                _mentions(self._areas[target].papers, word) for word in set(words(trace.name)) - STOP_WORDS
            )
        if _mentions(papers, trace.name) or any(paper.collection == trace.name for paper in papers):
            return True
        # A derived topic that has the papers of a withdrawn keyword is no new name for that keyword.
        return bool(self._shown[target].size) and target not in self._derived_topics

    def _followed(self, route: str) -> str:
        """Follow earlier redirects, and a list's later page to its first. Failing that, find a successor."""
        seen: list[str] = []
        while route in self._old and route not in self._shown and route not in seen:
            seen.append(route)
            first = _first_page(route)
            route = self._old[route].to or (first if first in self._shown or first in self._old else route)
        if route in self._shown:
            return route
        return next(filter(None, map(self._find_successor, reversed(seen))), "")

    def _find_successor(self, route: str) -> str:
        """A page of nearly the same name, else a new one with the same papers, else a search for the name."""
        trace, folder = self._old[route], _folder(route)
        if not trace.size:
            return self._retitled(route, trace)
        papers = self._published(trace)
        if folder == _AUTHORS:
            return self._author(trace, papers)
        namesakes = self._by_name.get((folder, _loose(trace.name)), [])
        if len(namesakes) == 1:
            return namesakes[0]
        if not papers:
            return ""
        if folder == "collections" and all(paper.collection == trace.name for paper in self._groups.papers):
            return ALL_PAPERS
        renamed = [
            other
            for other in self._by_papers.get((folder, trace.size), ())
            if self._is_new(other) and self._lists_any(other, papers)
        ]
        # An area gains or loses a few papers whenever its topics are edited.
        renamed = renamed or [
            other
            for other, area in (self._areas.items() if folder == _TOPICS else ())
            if self._is_new(other) and abs(len(area.papers) - trace.size) <= trace.size / 4
            if sum(_has_any(area, [paper]) for paper in papers) > len(papers) / 2
        ]
        is_mentioned = _mentions(papers, trace.name)
        if len(renamed) == 1 and len(papers) == len(trace.papers) and (trace.size > 1 or not is_mentioned):
            return renamed[0]
        return _search(trace.name) if folder == _TOPICS and is_mentioned else ""

    def _published(self, trace: PageTrace) -> list[Paper]:
        """Those of the page's sample of papers that the site still has."""
        return [self._papers[paper_id] for paper_id in trace.papers if paper_id in self._papers]

    def _retitled(self, route: str, trace: PageTrace) -> str:
        """For a page that lists no papers of its own: a Markdown page that was renamed, or an index."""
        if route in _OWN_INDEXES:
            return "index.html"
        found = [
            other
            for other, new in self._shown.items()
            if self._is_new(other) and new == PageTrace(trace.name)
        ]
        return found[0] if trace.name and len(found) == 1 else ""

    def _author(self, trace: PageTrace, papers: Sequence[Paper]) -> str:
        """Their page under its new spelling, or the search for the one paper that they have left."""
        written = _REMARK.sub("", trace.name)
        name = _plain(written)
        namesakes = self._authors.get(_sorted_words(name), [])
        theirs = [group for group in namesakes if _has_any(group, papers)]
        if len(theirs) == 1 and (len(namesakes) == 1 or len(theirs[0].papers) >= trace.size):
            return theirs[0].route
        if theirs:
            # The page held several people, who have now been told apart.
            return _search(written, "author:")
        if same := [group.route for group in namesakes if group.name == trace.name]:
            return same[0]
        scores = {
            group.route: score
            for group in (self._coauthors.get(papers[0].id, ()) if papers else ())
            if all(_has_any(group, [paper]) for paper in papers)
            and len(group.papers) - self._old.get(group.route, PageTrace("")).size >= len(papers)
            and (score := _name_likeness(name, _plain(group.name), is_listed=group.route in self._shown))
        }
        best = sorted(scores, key=scores.__getitem__, reverse=True)
        return best[0] if best and (len(best) == 1 or scores[best[0]] > scores[best[1]]) else ""

    def _is_new(self, route: str) -> bool:
        """Was it not there last time, nor under another spelling?"""
        name = _folder(route), _loose(self._shown[route].name)
        was_shown = route in self._old and self._old[route].state == "shown"
        return not was_shown and not (self._shown[route].size and name in self._old_names)

    @cached_property
    def _old_names(self) -> set[tuple[str, str]]:
        return {
            (_folder(route), _loose(old.name)) for route, old in self._old.items() if old.state == "shown"
        }

    def _lists_any(self, route: str, papers: Sequence[Paper]) -> bool:
        return not {paper.id for paper in papers}.isdisjoint(self._shown[route].papers)

    @cached_property
    def _papers(self) -> dict[str, Paper]:
        return {any_id: paper for paper in self._groups.papers for any_id in (paper.id, *paper.aliases)}

    @cached_property
    def _areas(self) -> dict[str, Group]:
        return {tag.route: group for tag, group in self._groups.tags.items() if tag.kind == "area"}

    @cached_property
    def _derived_topics(self) -> set[str]:
        return {tag.route for tag in self._groups.tags if tag.kind not in ("keyword", "heading")}

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], list[str]]:
        lists = (route for route, trace in self._shown.items() if trace.size and _folder(route) != _AUTHORS)
        return buckets(((_folder(route), _loose(self._shown[route].name)), route) for route in lists)

    @cached_property
    def _by_papers(self) -> dict[tuple[str, int], list[str]]:
        return buckets(((_folder(route), trace.size), route) for route, trace in self._shown.items())

    @cached_property
    def _authors(self) -> dict[str, list[Group]]:
        authors = self._groups.authors.values()
        return buckets((_sorted_words(_plain(author.person.name)), author.group) for author in authors)

    @cached_property
    def _coauthors(self) -> dict[str, list[Group]]:
        groups = (author.group for author in self._groups.authors.values())
        return buckets((paper.id, group) for group in groups for paper in group.papers)


def _search(phrase: str, operator: str = "") -> str:
    return "index.html?" + urlencode({"q": '{}"{}"'.format(operator, phrase.replace('"', " "))})


def _sorted_words(name: str) -> str:
    return " ".join(sorted(name.split()))


def _has_any(group: Group, papers: Collection[Paper]) -> bool:
    return any(listed is paper for listed in group.papers for paper in papers)


def _mentions(papers: Sequence[Paper], name: str) -> bool:
    return any(_plain(name) in _plain(" ".join([p.title.text, p.abstract.text, *p.keywords])) for p in papers)


def _name_likeness(old: str, new: str, *, is_listed: bool) -> float:
    """Zero unless they differ by a slip, or share a word as "A Tarrow" and "Anika Tarrow" do.

    A shared word is not enough for a name with no page, which may have been a co-author all along.
    """
    ratio = SequenceMatcher(None, old, new).ratio()
    shared = {word for word in old.split() if len(word) > 1} & set(new.split())
    return ratio if (shared and is_listed) or ratio >= _MISSPELT else 0
