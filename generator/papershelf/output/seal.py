"""Tells, without reading the site, that nobody has touched it since it was published.

Sizes and times differ between machines, so this lives in the cache and not in the manifest.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from papershelf.output import files, manifest

_NAME = "seal"


def record(cache: Path, site: Path, routes: Iterable[str]) -> None:
    # Without a seal the next build is only slower.
    with suppress(OSError):
        files.write_whole(cache / _NAME, _state(site, routes))


def is_intact(cache: Path, site: Path, routes: Iterable[str]) -> bool:
    try:
        return (cache / _NAME).read_bytes() == _state(site, routes)
    except OSError:
        return False


def _state(site: Path, routes: Iterable[str]) -> bytes:
    signatures = [files.signature(f"{site}/{route}") for route in sorted(routes)]
    return files.digest(" ".join([files.file_digest(site / manifest.NAME), *signatures]).encode()).encode()
