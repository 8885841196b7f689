"""Where a site may go, and where we keep what is not part of it."""

import os
from collections.abc import Sequence
from pathlib import Path

from papershelf.diagnostics import InputError, Location, display_path
from papershelf.output import manifest
from papershelf.output.disk import CACHE_NAME

# What a folder that was made ready for a site may hold already.
_HARMLESS = frozenset(
    {".git", ".gitattributes", ".gitignore", ".gitkeep", ".keep"}
    | {"cname", ".nojekyll", ".htaccess", ".well-known"}
    | {".ds_store", "desktop.ini", "thumbs.db", "lost+found"}
)


def real_path(path: Path) -> Path:
    """With symbolic links followed. Unlike `Path.resolve`, a loop of them fails later, as an OSError."""
    return Path(os.path.realpath(path))


def cache_folder(output: Path) -> Path:
    """A folder beside the output, so on its file system, that git ignores. It is made if missing."""
    real = real_path(output)
    folder = real.parent / CACHE_NAME / real.name
    folder.mkdir(parents=True, exist_ok=True)
    ignore = folder.parent / ".gitignore"
    if not ignore.exists() or not ignore.stat().st_size:
        ignore.write_bytes(b"*\n")
    return folder


def refuse_overlap(output: Path, inputs: Sequence[Path]) -> None:
    where, real = Location(display_path(output)), real_path(output)
    if os.path.lexists(real) and not real.is_dir():
        raise InputError(where, "the output is not a folder; choose another with -o")
    if real == real.parent or CACHE_NAME in real.parts:
        raise InputError(where, "a site cannot be built in this folder; choose another with -o")
    for path in inputs:
        if _lies_in(real_path(path), real) or _lies_in(real_path(path.parent), real):
            relation = "holds"
        elif _lies_in(real, real_path(path)):
            relation = "lies inside"
        else:
            continue
        raise InputError(
            where,
            f"the output folder {relation} {display_path(path)}, which the build reads; "
            "choose a folder apart from the input with -o",
        )


def refuse_foreign(output: Path) -> None:
    names = sorted(path.name for path in output.iterdir()) if output.is_dir() else []
    foreign = [name for name in names if name.lower() not in _HARMLESS]
    if foreign and manifest.NAME not in names:
        shown = ", ".join(foreign[:3]) + (f" and {len(foreign) - 3:,} more" if foreign[3:] else "")
        raise InputError(
            Location(display_path(output)),
            f"the output folder holds files that papershelf did not write ({shown}); "
            "move them away, or choose an empty or new folder with -o",
        )


def _lies_in(path: Path, folder: Path) -> bool:
    if path.is_relative_to(folder):
        return True
    # On macOS, `Seeds` and `seeds` are one folder.
    return folder.exists() and any(step.exists() and step.samefile(folder) for step in (path, *path.parents))
