"""The copy of the site that a reader can keep on their device. js/offline/ stores and serves it."""

from papershelf.offline.packs import VERSION, write_offline_copy

__all__ = ["VERSION", "write_offline_copy"]
