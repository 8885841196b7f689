"""Writing a site so that nothing can be lost: staging, the link check, the swap, and the archive."""

from papershelf.output.archive import write_zip
from papershelf.output.manifest import Listing, Written
from papershelf.output.places import CACHE_NAME, cache_folder
from papershelf.output.stage import Published, Stage, staging
from papershelf.output.writer import Batch, Writer

__all__ = [
    "CACHE_NAME",
    "Batch",
    "Listing",
    "Published",
    "Stage",
    "Writer",
    "Written",
    "cache_folder",
    "staging",
    "write_zip",
]
