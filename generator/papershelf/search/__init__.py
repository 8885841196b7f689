"""The search index. This is the only package that knows Pagefind."""

from papershelf.search.index import indexing

__all__ = ["indexing"]
