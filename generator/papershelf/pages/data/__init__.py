"""The scripts under data/, from which the browser draws lists, filters and exports."""

from papershelf.pages.data.shards import shard_files
from papershelf.pages.data.table import table_files

__all__ = ["shard_files", "table_files"]
