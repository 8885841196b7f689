"""Where this copy of papershelf keeps its files."""

from pathlib import Path

PACKAGE = Path(__file__).parent


def templates_folder() -> Path:
    """Inside the package in a wheel; at the top level in a checkout."""
    packaged = PACKAGE / "templates"
    return packaged if packaged.is_dir() else PACKAGE.parents[1] / "templates"
