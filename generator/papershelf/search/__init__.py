"""The search index. This is the only package that knows Pagefind."""

from papershelf.search.indexing import build_index, fingerprint

__all__ = ["build_index", "fingerprint"]
