"""Small texts made from one paper, such as its card and its BibTeX entry, each made only once.

A card stands in several lists. And one more paper changes papers.bib and every page of its lists, but
none of the other papers' texts in them, so the pipeline keeps these for the next build.
"""

from collections.abc import Callable, Mapping

from papershelf.model import Paper

StoredFragments = dict[str, dict[str, str]]
"""By the digest of a paper, its texts by name."""


class Fragments:
    def __init__(self, digests: Mapping[str, str], earlier: StoredFragments) -> None:
        """For each paper's id, `digests` has the digest of all that its texts are made from."""
        self.stored = {digest: earlier.get(digest, {}) for digest in digests.values()}
        self._by_id = {paper_id: self.stored[digest] for paper_id, digest in digests.items()}

    def get(self, paper: Paper, name: str, make: Callable[[], str]) -> str:
        texts = self._by_id[paper.id]
        if name not in texts:
            texts[name] = str(make())
        return texts[name]
