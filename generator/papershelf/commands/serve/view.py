"""What the browser is shown at one moment."""

import threading
import uuid
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from papershelf.config import Config
from papershelf.output import manifest
from papershelf.support.diagnostics import Message
from papershelf.support.file import File


@dataclass(frozen=True)
class View:
    site: Path = Path()
    base_url: str = ""
    planned: Mapping[str, File] = field(default_factory=dict)
    """The files of the build that is under way, which are rendered as browsers ask for them."""
    messages: Sequence[Message] = ()
    version: str = ""

    @classmethod
    def of(cls, config: Config, messages: Sequence[Message] = ()) -> "View":
        return cls(config.output, config.base_url, messages=messages)

    @cached_property
    def routes(self) -> Set[str]:
        """The files that the last build wrote. A planned page does not wait for this list to be read."""
        return {route for route, _, _ in manifest.read(self.site) or ()}

    def file(self, route: str) -> File | None:
        """Only what a build made, and nothing that a symbolic link has since put in its place."""
        if route in self.planned or route not in self.routes:
            return self.planned.get(route)
        path = self.site / route
        is_ours = path.is_file() and path.resolve() == self.site.resolve() / route
        return File(route, "", path.read_bytes, path) if is_ours else None


class Screen:
    """Hands each new view from the thread that builds to those that answer requests."""

    def __init__(self) -> None:
        self.view = View()
        self._changed = threading.Condition()

    def show(self, view: View) -> None:
        """Open pages reload. Versions are random, so that this holds after a restart too."""
        with self._changed:
            self.view = replace(view, version=uuid.uuid4().hex)
            self._changed.notify_all()

    def wait_for_change(self, version: str, seconds: float) -> bool:
        """Wait up to `seconds` for a view that is newer than `version`."""
        with self._changed:
            return self._changed.wait_for(lambda: self.view.version != version, seconds)
