"""One file of the site, before it is written."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from papershelf.support.digests import digest, file_digest


@dataclass(frozen=True, slots=True)
class File:
    """A build calls `render` only if it does not have this route with this digest already."""

    route: str
    """Its path from the site's root, such as `topics/robotics.html`."""
    digest: str
    """A digest of everything that `render` reads, other than code."""
    render: Callable[[], bytes]
    source: Path | None = None
    """The file that it is a copy of, if any."""

    @classmethod
    def of(cls, route: str, content: bytes | str) -> "File":
        """A file whose content is at hand."""
        data = content.encode() if isinstance(content, str) else content
        return cls(route, digest(data), lambda: data)

    @classmethod
    def copy(cls, route: str, source: Path) -> "File":
        return cls(route, file_digest(source), source.read_bytes, source)
