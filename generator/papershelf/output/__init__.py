"""From files to a folder, so that nothing of the user's is lost and nothing withdrawn stays.

Inside `locked`, a `Draft` takes the site's files, checks their links and moves them into the output.
`offline_copy` packs the site for readers' devices, and `write_zip` makes one archive of it.
"""

from papershelf.output.archive import outdated_zip, write_zip
from papershelf.output.disk import CACHE_NAME
from papershelf.output.draft import Draft, OutputState, Published
from papershelf.output.lock import locked
from papershelf.output.places import cache_folder
from papershelf.output.routes import content_type

__all__ = [
    "CACHE_NAME",
    "Draft",
    "OutputState",
    "Published",
    "cache_folder",
    "content_type",
    "locked",
    "outdated_zip",
    "write_zip",
]
