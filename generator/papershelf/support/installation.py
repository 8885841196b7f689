"""Where this copy of papershelf keeps its files."""

from functools import cache
from pathlib import Path

from papershelf.support.digests import folder_digest

PACKAGE = Path(__file__).parents[1]


def templates_folder() -> Path:
    """Inside the package in a wheel; at the top level in a checkout."""
    packaged = PACKAGE / "templates"
    return packaged if packaged.is_dir() else PACKAGE.parents[1] / "templates"


@cache
def code_digest() -> str:
    """The digest of papershelf's code, the same on every machine. It is made once for each process."""
    return folder_digest(PACKAGE)
