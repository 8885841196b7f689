"""What the browser is shown at one moment."""

import threading
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from papershelf.diagnostics import Message
from papershelf.output import Listing


@dataclass(frozen=True, slots=True)
class View:
    listing: Listing | None = None
    base_url: str = ""
    previews: Mapping[str, bytes] = field(default_factory=dict)
    """Pages that are newer than the site's own, by route."""
    addresses: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a paper's route, the others that it has had, the newest last."""
    errors: Sequence[Message] = ()
    version: str = ""

    def file(self, route: str) -> Path | None:
        """Only what a build wrote, and nothing that a symbolic link has since put in its place."""
        if self.listing is None or route not in self.listing.routes():
            return None
        path = self.listing.site / route
        return path if path.is_file() and path.resolve() == self.listing.site.resolve() / route else None

    def moved(self, route: str) -> str | None:
        """Where the paper that was at `route` is now, if that is elsewhere."""
        known = self.addresses.get(route, ())
        current = next((other for other in reversed(known) if other in self.previews), None)
        if current is None and not self.file(route):
            current = next((other for other in reversed(known) if self.file(other)), None)
        return None if current == route else current


class Screen:
    """Hands each new view from the session's thread to those that answer requests."""

    def __init__(self) -> None:
        self.view = View()
        self._changed = threading.Condition()

    def show(self, view: View) -> None:
        """Open pages reload. Versions are random, so that this holds after a restart too."""
        with self._changed:
            self.view = replace(view, version=uuid.uuid4().hex)
            self._changed.notify_all()

    def has_moved_on(self, version: str, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self.view.version != version, seconds)
