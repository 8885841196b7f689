"""The site as one zip file, for reading offline."""

import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from papershelf.output import disk, manifest, places
from papershelf.support.diagnostics import InputError, Location, display_path

_UNIX = 3
_READABLE_FILE = 0o100644
# Tells an archive that we wrote, and so may replace, from one of the user's own.
_COMMENT = b"Built with papershelf. Unpack it and open index.html."


def write_zip(site: Path, archive: Path) -> None:
    """The files that the build wrote, in a folder of the archive's name. Call it inside `locked`."""
    target = places.real_path(archive)
    partial = target.with_name(f".{target.name}.partial")
    try:
        if archive.exists() and not _is_ours(archive):
            problem = "papershelf did not write this, so --zip will not replace it; move it away"
            raise InputError(Location(display_path(archive)), problem)
        partial.unlink(missing_ok=True)
        with zipfile.ZipFile(partial, "x") as packed:
            packed.comment = _COMMENT
            for route, _, size in sorted(manifest.read(site) or ()):
                # A ZipInfo made by hand has a fixed date, and takes nothing from this machine.
                entry = zipfile.ZipInfo(f"{archive.stem}/{route}")
                entry.compress_type, entry.file_size = zipfile.ZIP_DEFLATED, size
                entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE << 16
                with (site / route).open("rb") as source, packed.open(entry, "w") as member:
                    shutil.copyfileobj(source, member)
        disk.move(partial, target)
    except OSError as error:
        raise disk.explain(error, archive) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def outdated_zip(site: Path) -> Path | None:
    """The archive of an earlier `--zip`, if the site has changed since: it may hold a withdrawn paper."""
    archive = site.with_name(f"{site.name}.zip")
    is_older = archive.is_file() and archive.stat().st_mtime_ns <= (site / manifest.NAME).stat().st_mtime_ns
    return archive if is_older and _is_ours(archive) else None


def _is_ours(archive: Path) -> bool:
    if not zipfile.is_zipfile(archive):
        return False
    with zipfile.ZipFile(archive) as packed:
        return packed.comment == _COMMENT
