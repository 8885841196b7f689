"""The former home of `papershelf.readers.sources`."""

from papershelf.readers.sources import Source, read_sources

__all__ = ["Source", "read_sources"]
