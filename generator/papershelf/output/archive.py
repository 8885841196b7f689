"""The site as one zip file, for reading offline."""

import glob
import os
import shutil
from contextlib import suppress
from pathlib import Path

from papershelf.diagnostics import InputError, Location, display_path
from papershelf.output import manifest, places
from papershelf.output.manifest import Manifest
from papershelf.output.stage import explain

_UNIX = 3
_READABLE_FILE = 0o100644


def write_zip(site: Path, archive: Path) -> None:
    """The files that the build wrote, and none that the user added. Call it while `staging` is held."""
    built = manifest.read(site)
    if built is None:
        raise InputError(Location(display_path(site)), "there is no site here to archive; build it first")
    target = places.real_path(archive)
    partial = target.parent / f".{target.name}.{os.getpid()}.partial"
    try:
        _refuse_to_replace(archive, places.real_path(site), built)
        target.parent.mkdir(parents=True, exist_ok=True)
        for left_over in target.parent.glob(f".{glob.escape(target.name)}.[0-9]*.partial"):
            left_over.unlink()
        _pack(site, built, partial)
        partial.replace(target)
    except OSError as error:
        if str(error.filename) == str(partial):
            error.filename = archive
        raise explain(error, archive) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _refuse_to_replace(archive: Path, site: Path, built: Manifest) -> None:
    where, target = Location(display_path(archive)), places.real_path(archive)
    if target.is_relative_to(site) and target.relative_to(site).as_posix() in built.files:
        raise InputError(where, "this is one of the site's own files; give --zip another name")
    # By name, since a spreadsheet is a zip file too.
    if target.is_dir() or (target.exists() and target.suffix.lower() != ".zip"):
        raise InputError(where, "this exists and is not a .zip file; give --zip another name")


def _pack(site: Path, built: Manifest, target: Path) -> None:
    import zipfile

    with zipfile.ZipFile(target, "w") as packed:
        for file in sorted(built.files.values()):
            # A ZipInfo made by hand has a fixed date, and takes nothing from this machine.
            entry = zipfile.ZipInfo(file.route)
            entry.compress_type = zipfile.ZIP_DEFLATED
            entry.create_system = _UNIX
            entry.external_attr = _READABLE_FILE << 16
            entry.file_size = file.size
            with (site / file.route).open("rb") as source, packed.open(entry, "w") as member:
                shutil.copyfileobj(source, member)
