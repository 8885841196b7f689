"""What a caller wants of one build, beside the site's settings."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from papershelf.support.file import File


@dataclass(frozen=True, slots=True)
class Options:
    strict: bool = False
    archive: Path | None = None
    progress: Callable[[str], None] = lambda step: None
    preview: Callable[[Sequence[File]], None] | None = None
    """Gets the planned files, all but the search index, before any is written."""
    stop: Event = field(default_factory=Event)
    """Another thread may set it, and the build then soon raises CancelledError."""

    def step(self, name: str) -> None:
        if self.stop.is_set():
            raise CancelledError
        self.progress(name)
