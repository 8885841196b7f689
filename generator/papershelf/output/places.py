"""Where a site may go, and where we keep what is not part of it."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from papershelf.output import manifest
from papershelf.output.disk import CACHE_NAME
from papershelf.support.diagnostics import InputError, Location, display_path

WORK_PREFIX = "build-"
KEPT_NAME = ".papershelf-kept"
# These names do not stop a first build, since people put them in a folder that is meant for a site.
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
    return _private_folder(output, CACHE_NAME)


def keep_copy(output: Path, route: str) -> Path:
    """Save a file of the output that someone has changed, without replacing an earlier copy."""
    file, target, number = output / route, _private_folder(output, KEPT_NAME) / route, 1
    target.parent.mkdir(parents=True, exist_ok=True)
    while os.path.lexists(target):
        number += 1
        target = target.with_name(f"{number}-{file.name}")
    shutil.copy2(file, target, follow_symlinks=False)
    return target


def _private_folder(output: Path, name: str) -> Path:
    """It holds what may not be published, so it is closed to a web server that serves its parent."""
    real = real_path(output)
    folder = real.parent / name / real.name
    folder.mkdir(0o700, parents=True, exist_ok=True)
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
    foreign = [name for name in names if not is_harmless(name)]
    if foreign and manifest.NAME not in names:
        raise InputError(
            Location(display_path(output)),
            f"the output folder holds files that papershelf did not write ({some_of(foreign)}); "
            "move them away, or choose an empty or new folder with -o",
        )


def is_harmless(route: str) -> bool:
    return route.partition("/")[0].lower() in _HARMLESS


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if names[3:] else "")


def _lies_in(path: Path, folder: Path) -> bool:
    if path.is_relative_to(folder):
        return True
    # On macOS, `Seeds` and `seeds` are one folder.
    return folder.exists() and any(step.exists() and step.samefile(folder) for step in (path, *path.parents))
