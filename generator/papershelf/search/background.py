"""Where the pipeline imports `indexing` from."""

from papershelf.search.index import indexing

__all__ = ["indexing"]
