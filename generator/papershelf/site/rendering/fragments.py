"""Each paper's card and BibTeX entry, kept between builds.

One more paper changes papers.bib and every page of its lists, but none of the other papers' parts in them.
"""

from collections.abc import Callable, Mapping

from papershelf.model import Paper
from papershelf.support.cache import Cache


class Fragments:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._by_digest = cache.get("fragments", "", dict[str, dict[str, str]]) or {}
        self._by_id: dict[str, dict[str, str]] = {}

    def keep(self, digests: Mapping[str, str]) -> None:
        """Drop all but those of this build's papers. For each id, the digest covers all that they read."""
        self._by_digest = {digest: self._by_digest.get(digest, {}) for digest in digests.values()}
        self._by_id = {paper_id: self._by_digest[digest] for paper_id, digest in digests.items()}

    def get(self, paper: Paper, name: str, make: Callable[[], str]) -> str:
        own = self._by_id[paper.id]
        if name not in own:
            own[name] = str(make())
        return own[name]

    def save(self) -> None:
        self._cache.put("fragments", "", self._by_digest)
