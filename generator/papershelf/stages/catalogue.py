"""Entries -> Papers -> Catalogue, derived anew only when the content has changed."""

from collections.abc import Mapping, Sequence
from functools import partial

from papershelf.cache import derived
from papershelf.cache.store import Store
from papershelf.config import Config
from papershelf.derive.describe import describe, distinguish
from papershelf.derive.prepare import prepare, report_text_problems
from papershelf.derive.vocabulary import load_vocabulary
from papershelf.diagnostics import Report
from papershelf.model import Catalogue, Entry, Paper
from papershelf.workers import Workers


class Derivation:
    """In two steps, because the search index needs only the first and can be built during the second."""

    def __init__(self, config: Config, store: Store, key: str, report: Report) -> None:
        self._macros = config.macros
        self._store = store
        self._key = key
        self._report = report
        self._vocabulary = load_vocabulary(config.vocabulary, report)
        self._cached: Catalogue | None = None

    def describe(self, entries: Sequence[Entry], workers: Workers) -> Sequence[Paper]:
        """Each paper's own text, headline, key sentence and links."""
        packed = self._store.load("derived", self._key)
        work = partial(_papers, macros=self._macros, described=packed is None)
        papers = [paper for share in workers.map(work, workers.split(entries)) for paper in share]
        for paper in papers:
            report_text_problems(paper, self._report)
        if packed is None:
            return distinguish(papers)
        self._cached = derived.unpack(packed, papers)
        return self._cached.papers

    def organise(self, papers: Sequence[Paper]) -> Catalogue:
        """What depends on all papers together: tags, related papers and the map."""
        if self._cached:
            return self._cached
        from papershelf.derive.organise import organise  # numpy and scipy take a while to load

        catalogue = organise(papers, self._vocabulary)
        self._store.save("derived", self._key, derived.pack(catalogue))
        return catalogue


def _papers(entries: Sequence[Entry], macros: Mapping[str, str], described: bool) -> list[Paper]:
    papers = [prepare(entry, macros) for entry in entries]
    return [describe(paper) for paper in papers] if described else papers
