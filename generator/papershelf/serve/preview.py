"""The pages of just-edited papers, long before the full build has them.

An edited paper keeps the tags and related papers of the last build until the next one is published.
"""

from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from papershelf import urls
from papershelf.cache import derived
from papershelf.cache.store import Store
from papershelf.config import Config
from papershelf.decoding import read_bytes
from papershelf.derive.describe import describe
from papershelf.derive.prepare import prepare
from papershelf.diagnostics import InputError, Report, display_path
from papershelf.model import Catalogue, Entry, Paper
from papershelf.output import cache_folder
from papershelf.pages.custom import load_custom, with_file_links
from papershelf.pages.paper_pages import paper_page
from papershelf.pages.renderer import Renderer
from papershelf.pages.shelf import Shelf
from papershelf.pages.site import describe_site
from papershelf.serve.rewording import reworded
from papershelf.sources.reading import source_files

# More is an import and not an edit, and can wait for the full build.
_MOST_PAGES = 200


_Prepared = dict[str, tuple[Entry, Paper]]
"""By id, in reading order."""


class Preview:
    """Pages are given by route, for each paper that differs from the last build's. None is "no news"."""

    def __init__(self) -> None:
        self._macros: Mapping[str, str] = {}
        self._sources: dict[Path, bytes] = {}
        self._prepared: _Prepared = {}
        self._is_read = False
        """Whether `_prepared` is what the sources now say, and no guess."""
        self._built: Catalogue | None = None
        self._built_from: _Prepared = {}
        self.addresses: dict[str, list[str]] = {}
        """For a route, all that its paper has had: editing a bare abstract changes its id."""

    def guess(self, config: Config) -> dict[str, bytes] | None:
        """Call it first at each change."""
        before, self._sources, self._is_read = self._sources, {}, False
        with suppress(InputError, OSError):
            self._sources = {path: read_bytes(path) for path in source_files(config.sources, config)}
            changed = [path for path in before if self._sources.get(path, before[path]) != before[path]]
            if len(changed) == 1:
                [path], file = changed, display_path(changed[0])
                known = [entry for entry, _ in self._prepared.values() if entry.record.location.file == file]
                if entry := reworded(known, before[path], self._sources[path]):
                    self._prepared = self._prepared | {entry.id: (entry, prepare(entry, config.macros))}
                    return self._render(config)
        return None

    def update(self, config: Config, entries: Sequence[Entry]) -> dict[str, bytes] | None:
        # The full build meets the same fault, and reports it.
        with suppress(InputError, OSError):
            self._prepare(entries, config.macros)
            self._is_read = True
            return self._render(config)
        return None

    def adopt(self, config: Config, content_key: str) -> None:
        """Take up what a build derived from the entries that `update` was last given."""
        packed = Store(cache_folder(config.output)).load("derived", content_key)
        papers = [paper for _, paper in self._prepared.values()]
        if self._is_read and packed and len(packed["papers"]) == len(papers):
            self._built, self._built_from = derived.unpack(packed, papers), self._prepared

    def _prepare(self, entries: Sequence[Entry], macros: Mapping[str, str]) -> None:
        known = self._prepared if macros == self._macros else {}
        prepared = {}
        for entry in entries:
            earlier = known.get(entry.id)
            is_same = earlier is not None and _say_the_same(earlier[0], entry)
            prepared[entry.id] = earlier if earlier and is_same else (entry, prepare(entry, macros))
        for new, old in _successors(list(self._prepared), list(prepared)).items():
            old_route, new_route = urls.paper_route(old), urls.paper_route(new)
            self.addresses[new_route] = self.addresses.setdefault(old_route, [old_route])
            self.addresses[new_route].append(new_route)
        self._prepared, self._macros = prepared, macros

    def _render(self, config: Config) -> dict[str, bytes]:
        edited = [id_ for id_, pair in self._prepared.items() if pair is not self._built_from.get(id_)]
        if self._built is None or not edited or len(edited) > _MOST_PAGES:
            return {}
        custom = load_custom(config, Report())
        papers = {paper.id: paper for paper in self._built.papers}
        former = _successors(list(papers), list(self._prepared))
        for id_ in edited:
            paper = with_file_links(describe(self._prepared[id_][1]), custom, Report())
            if earlier := papers.get(former.get(id_, id_)):
                related = tuple(other for other in earlier.related if other.id in self._prepared)
                paper = replace(paper, tags=earlier.tags, related=related)
            papers[id_] = paper
        shelf = Shelf(replace(self._built, papers=tuple(papers[id_] for id_ in self._prepared)))
        site = describe_site(config, shelf, custom)
        renderer = Renderer(config, site)
        return {papers[id_].route: renderer.render(paper_page(papers[id_], shelf, site)) for id_ in edited}


def _say_the_same(first: Entry, second: Entry) -> bool:
    """A line added above a record moves it, and changes nothing else."""
    if first.record.location != second.record.location:
        first = replace(first, record=replace(first.record, location=second.record.location))
    return first == second


def _successors(before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    """For each new id that stands where a vanished one stood, the vanished one."""
    kept = set(before) & set(after)
    vanished = _by_place(before, kept)
    return {id_: vanished[place] for place, id_ in _by_place(after, kept).items() if place in vanished}


def _by_place(ids: Sequence[str], kept: Set[str]) -> dict[tuple[str, int], str]:
    """The ids that are not kept, each under the last kept one before it and its distance from that."""
    places, anchor, distance = {}, "", 0
    for id_ in ids:
        if id_ in kept:
            anchor, distance = id_, 0
        else:
            distance += 1
            places[anchor, distance] = id_
    return places
