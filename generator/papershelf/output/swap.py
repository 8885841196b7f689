"""Puts the staged site in the output's place, and tidies up after a build that ended at any point.

1. The staged site gets hard links to the user's files, and trades places with the output.
2. Out of sight, the output's own folder is brought up to date.
3. They trade places again.

So the output is always one whole site with the user's files in it, and ends as the folder it was:
a shell, a server or a container that has it open sees the new site.
"""

import json
import os
import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from papershelf.output import files, in_place, manifest
from papershelf.output.changes import Changes
from papershelf.output.exchange import exchange, undo

_PREFIX = "build-"


@dataclass(frozen=True, slots=True)
class Workspace:
    """One build's folder. Its name is new, because a killed build's workers may still be writing."""

    folder: Path

    @classmethod
    def create(cls, cache: Path) -> "Workspace":
        workspace = cls(Path(tempfile.mkdtemp(prefix=_PREFIX, dir=cache)))
        if os.name == "nt":
            # There mkdtemp's owner-only access would follow the files into the output.
            workspace.folder.rmdir()
            workspace.folder.mkdir()
        workspace.site.mkdir()
        workspace.scratch.mkdir()
        return workspace

    @property
    def site(self) -> Path:
        return self.folder / "site"

    @property
    def scratch(self) -> Path:
        return self.folder / "scratch"

    @property
    def aside(self) -> Path:
        return self.folder / "aside"

    @property
    def journal(self) -> Path:
        """While it exists, `site` or `aside` may hold a file of the user's that is nowhere else."""
        return self.folder / "journal.json"


def install(work: Workspace, output: Path, changes: Changes) -> None:
    if not output.exists():
        work.site.rename(output)
    elif not _is_movable(output, work, changes):
        in_place.update(work.site, output, changes)
    elif not changes.fresh and not changes.stale:
        (work.site / manifest.NAME).replace(output / manifest.NAME)
    else:
        _swap(work, output, changes)


def keep_copy(file: Path, cache: Path, route: str) -> Path:
    """Save something of the user's that cannot stay where it is, without replacing an earlier copy."""
    target = cache / "kept" / route
    target.parent.mkdir(parents=True, exist_ok=True)
    number = 1
    while os.path.lexists(target):
        number += 1
        target = target.with_name(f"{number}-{Path(route).name}")
    shutil.copy2(file, target, follow_symlinks=False)
    return target


def tidy(output: Path, cache: Path) -> None:
    """Run before and after each build, with the lock held. It may itself be cut short and run again."""
    for folder in sorted(cache.glob(_PREFIX + "*")):
        work = Workspace(folder)
        if work.journal.exists():
            undo(output, work.aside)
            _rescue(work, output, cache)
            work.journal.unlink()
        files.remove_tree(folder)
    in_place.finish(output)


def _is_movable(output: Path, work: Workspace, changes: Changes) -> bool:
    device = work.site.stat().st_dev
    folders = (output, *(output / folder for folder in changes.user_folders))
    return not changes.unreadable and all(folder.stat().st_dev == device for folder in folders)


def _swap(work: Workspace, output: Path, changes: Changes) -> None:
    carried = _carry(output, work.site, changes)
    journal = {"ours": [manifest.NAME, *changes.site, *changes.stale], "carried": carried}
    files.write_whole(work.journal, json.dumps(journal).encode())
    try:
        exchange(work.site, output, work.aside)
    except OSError:
        if work.aside.exists():
            raise
        # A bind mount, or on Windows a folder that some program has open.
        in_place.update(work.site, output, changes)
        return
    # The new site is published. If the rest fails, the output is merely another folder than before.
    with suppress(OSError):
        files.remove_all(work.site, changes.stale, changes.fresh)
        files.duplicate_all(output, work.site, [*changes.fresh, manifest.NAME])
        exchange(work.site, output, work.aside)
    undo(output, work.aside)


def _carry(output: Path, staged: Path, changes: Changes) -> dict[str, str]:
    """Give the staged site the user's files. Returns their signatures."""
    for folder in sorted(changes.user_folders):
        (staged / folder).mkdir(exist_ok=True)
    carried = {}
    for route in changes.user_files:
        # Some, such as git's lock files, come and go.
        with suppress(FileNotFoundError):
            files.duplicate(f"{output}/{route}", f"{staged}/{route}")
            carried[route] = files.signature(f"{staged}/{route}")
    for folder in ("", *changes.user_folders):
        with suppress(OSError):
            (staged / folder).chmod((output / folder).stat().st_mode | 0o700)
    return carried


def _rescue(work: Workspace, output: Path, cache: Path) -> None:
    """Move back what the user saved, during the swap, into the folder that is about to be deleted."""
    ours, carried = _read_journal(work)
    if work.aside.exists() and work.site.exists():
        # The output was away when the build died, and what has its name now was made since.
        carried = {}
    for tree in (work.aside, work.site):
        for route in sorted(files.scan(tree).files - ours):
            signature = files.signature(f"{tree}/{route}")
            if signature == carried.get(route):
                continue
            file, target = tree / route, output / route
            current = files.signature(target) if os.path.lexists(target) else None
            if current in (None, carried.get(route)):
                with suppress(OSError):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    file.replace(target)
                    continue
            if current != signature:
                keep_copy(file, cache, route)


def _read_journal(work: Workspace) -> tuple[set[str], dict[str, str]]:
    try:
        journal = json.loads(work.journal.read_bytes())
        return set(journal["ours"]), dict(journal["carried"])
    except (ValueError, TypeError, KeyError):
        listings = [manifest.read(tree) for tree in (work.aside, work.site)]
        return {manifest.NAME, *(route for found in listings if found for route in found.files)}, {}
