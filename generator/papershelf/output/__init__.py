"""Writing a site so that nothing can be lost: the draft, its link check, the swap, and the archive."""

from papershelf.output.archive import outdated_zip, write_zip
from papershelf.output.disk import CACHE_NAME
from papershelf.output.draft import Draft, Published, drafting
from papershelf.output.places import cache_folder
from papershelf.output.routes import content_type

__all__ = [
    "CACHE_NAME",
    "Draft",
    "Published",
    "cache_folder",
    "content_type",
    "drafting",
    "outdated_zip",
    "write_zip",
]
