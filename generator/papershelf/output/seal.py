"""Tells, without reading the site, that nobody has touched it since it was published.

Times and the inputs' stamp differ between machines, so this lives in the cache and not in the manifest.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from papershelf.output import files, manifest

_NAME = "seal"


def record(cache: Path, site: Path, routes: Iterable[str], stamp: str) -> None:
    # Without a seal the next build is only slower.
    with suppress(OSError):
        files.write_whole(cache / _NAME, f"{_state(site, routes)} {stamp}".encode())


def is_intact(cache: Path, site: Path, routes: Iterable[str], stamp: str | None = None) -> bool:
    """With a `stamp`, also whether the site was built from those inputs."""
    try:
        state, _, sealed_stamp = (cache / _NAME).read_bytes().decode(errors="replace").partition(" ")
        return stamp in (None, sealed_stamp) and state == _state(site, routes)
    except OSError:
        return False


def _state(site: Path, routes: Iterable[str]) -> str:
    signatures = [files.signature(f"{site}/{route}") for route in sorted(routes)]
    return files.digest(" ".join([files.file_digest(site / manifest.NAME), *signatures]).encode())
