"""Compares the staged site with what the output holds, and decides whose each file is."""

from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path

from papershelf.diagnostics import Location, Report, display_path
from papershelf.output import files, manifest, routes, seal
from papershelf.output.manifest import Manifest


@dataclass(frozen=True, slots=True)
class Changes:
    """Routes. The manifest is in none of these sets."""

    site: Set[str]
    """Every file of the new site."""
    fresh: Set[str]
    """Those that the output lacks, or has with other bytes."""
    stale: Set[str]
    """What the last build wrote and this one does not."""
    edited: Set[str]
    """Those of `fresh` where the output has something that we may not have written."""
    user_files: Set[str]
    user_folders: Set[str]
    unreadable: Set[str]
    """Folders of the user's that we cannot look into."""


def compare(output: Path, cache: Path, site: Set[str], reused: Set[str], report: Report) -> Changes:
    tree = files.scan(output)
    present = tree.files - {manifest.NAME}
    previous = manifest.read(output)
    if previous is None and manifest.NAME in tree.files:
        report.note(
            Location(display_path(output / manifest.NAME)),
            "this list of the site's files was damaged, so pages of earlier builds may be left behind",
        )
        listed, ours = present & site, set[str]()
    else:
        listed = present & previous.files.keys() if previous else set()
        ours = _untouched(output, cache, previous, listed - tree.symlinks - reused) if previous else set()
    unchanged = reused & present
    stale = ours - site
    user_files = present - stale - (listed & site) - unchanged
    changes = Changes(
        site=site,
        fresh=site - unchanged,
        stale=stale,
        edited=(listed & site) - ours - unchanged,
        user_files=user_files,
        user_folders=(tree.folders - routes.folders_of(stale | unchanged | listed))
        | routes.folders_of(user_files),
        unreadable=tree.unreadable,
    )
    _report_clashes(output, changes, report)
    return changes


def _untouched(output: Path, cache: Path, previous: Manifest, candidates: Set[str]) -> set[str]:
    if candidates and seal.is_intact(cache, output, previous.files):
        return set(candidates)
    return {
        route
        for route in candidates
        if (output / route).is_file() and files.file_digest(output / route) == previous.files[route].digest
    }


def _report_clashes(output: Path, changes: Changes, report: Report) -> None:
    if not changes.user_files and not changes.user_folders:
        return
    site_files = {routes.folded(route) for route in (*changes.site, manifest.NAME)}
    site_folders = routes.folders_of(site_files)
    for route in sorted(changes.user_files | changes.user_folders):
        key = routes.folded(route)
        if key in site_files or (key in site_folders and route in changes.user_files):
            report.error(
                Location(display_path(output / route)),
                "papershelf did not write this, and the site now needs its name; move it away",
            )
