"""The former home of `papershelf.readers.folders`."""

from papershelf.readers.folders import source_files

__all__ = ["source_files"]
