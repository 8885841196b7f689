"""Updates an output that cannot be moved, such as a mount point, file by file.

The new files are first gathered in a hidden folder inside it, so a full disk changes nothing. Once the
plan is written beside them only renames remain, and the next build finishes those if this one is killed.
"""

import json
import shutil
from pathlib import Path

from papershelf.output import files, manifest, routes
from papershelf.output.changes import Changes

_INCOMING = ".papershelf-incoming"
_PLAN = ".papershelf-plan.json"


def update(staged: Path, output: Path, changes: Changes) -> None:
    incoming = output / _INCOMING
    incoming.mkdir()
    files.duplicate_all(staged, incoming, [*changes.fresh, manifest.NAME])
    files.write_whole(incoming / _PLAN, json.dumps(sorted(changes.stale)).encode())
    finish(output)


def finish(output: Path) -> None:
    """Complete an update that has its plan, or drop one that has none."""
    incoming = output / _INCOMING
    if incoming.is_symlink() or not incoming.is_dir():
        return
    if (incoming / _PLAN).is_file():
        tree = files.scan(output)
        arrivals = {route for route in files.scan(incoming).files if routes.fault(route) is None}
        files.remove_all(output, _stale(incoming / _PLAN, output) & tree.files, arrivals)
        # Removing twice could hit a new file whose name differs from a stale one's only in case.
        files.write_whole(incoming / _PLAN, b"[]")
        if not routes.folders_of(arrivals) & tree.symlinks:
            _move_in(incoming, output, arrivals)
    shutil.rmtree(incoming)


def _stale(plan: Path, output: Path) -> set[str]:
    try:
        listed = set(json.loads(plan.read_bytes()))
    except (ValueError, TypeError, RecursionError):
        return set()
    previous = manifest.read(output)
    return listed & previous.files.keys() if previous else set()


def _move_in(incoming: Path, output: Path, arrivals: set[str]) -> None:
    for folder in sorted(routes.folders_of(arrivals)):
        (output / folder).mkdir(exist_ok=True)
    # Pages go after what they load, and the manifest last.
    for route in (*sorted(arrivals, key=lambda route: (route.endswith(".html"), route)), manifest.NAME):
        if (incoming / route).exists():
            (incoming / route).replace(output / route)
