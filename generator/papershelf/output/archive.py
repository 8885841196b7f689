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
# Tells an archive that we wrote, and so may replace, from one of the user's own.
_COMMENT = b"Built with papershelf. Unpack it and open index.html."


def write_zip(site: Path, archive: Path) -> None:
    """The files that the build wrote, and none that the user added. Call it while `staging` is held."""
    built = manifest.read(site)
    if built is None:
        raise InputError(Location(display_path(site)), "there is no site here to archive; build it first")
    target = places.real_path(archive)
    partial = target.parent / f".{target.name}.{os.getpid()}.partial"
    try:
        _refuse_to_replace(archive)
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


def _refuse_to_replace(archive: Path) -> None:
    if archive.exists() and not _is_ours(archive):
        problem = "papershelf did not write this, so --zip will not replace it; move it away"
        raise InputError(Location(display_path(archive)), problem)


def _is_ours(archive: Path) -> bool:
    if not archive.is_file() or archive.stat().st_size < len(_COMMENT):
        return False
    with archive.open("rb") as file:
        file.seek(-len(_COMMENT), os.SEEK_END)  # A zip file ends with its comment.
        return file.read() == _COMMENT


def _pack(site: Path, built: Manifest, target: Path) -> None:
    import zipfile

    with zipfile.ZipFile(target, "w") as packed:
        packed.comment = _COMMENT
        for file in sorted(built.files.values()):
            # A ZipInfo made by hand has a fixed date, and takes nothing from this machine.
            entry = zipfile.ZipInfo(file.route)
            entry.compress_type = zipfile.ZIP_DEFLATED
            entry.create_system = _UNIX
            entry.external_attr = _READABLE_FILE << 16
            entry.file_size = file.size
            with (site / file.route).open("rb") as source, packed.open(entry, "w") as member:
                shutil.copyfileobj(source, member)
