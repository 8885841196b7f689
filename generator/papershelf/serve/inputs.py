"""Notices changes to the input, by looking at it again and again.

Looking, unlike waiting for the system's events, is the same for an editor that saves by renaming, a
folder that is replaced, a network or container mount, and a file that the config has only just named.
"""

import os
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from papershelf import installation
from papershelf.config import Config
from papershelf.diagnostics import InputError, Message, Report, Stopped
from papershelf.output import CACHE_NAME

LoadConfig = Callable[[Report], Config]

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.15, 1.0
_SETTLE_PAUSE, _SETTLE_TRIES = 0.04, 25
_NOT_INPUT = re.compile(
    rf"\.git|{re.escape(CACHE_NAME)}|\.DS_Store|__pycache__|4913|\..*\.sw[a-z]|\.#.*|#.*#|.*~|~\$.*|\.~lock\..*"
)


@dataclass(frozen=True, slots=True)
class Inputs:
    config: Config | None
    """None if it cannot be loaded."""
    messages: tuple[Message, ...]
    files: frozenset[tuple[str, int, int, int]]


class Watcher:
    def __init__(self, load_config: LoadConfig) -> None:
        self._load_config = load_config
        self.pause = _SHORTEST_PAUSE
        """How long to wait between looks, so that a large input does not keep a core busy."""
        self.inputs = self._look()

    def has_changed(self) -> bool:
        """If so, `inputs` is the new state, taken once the writing has stopped."""
        seen = self._look()
        if seen == self.inputs:
            return False
        for _ in range(_SETTLE_TRIES):
            time.sleep(_SETTLE_PAUSE)
            self.inputs, seen = seen, self._look()
            if seen == self.inputs:
                break
        return True

    def _look(self) -> Inputs:
        started, report = time.thread_time(), Report()
        config = None
        try:
            config = self._load_config(report)
        except InputError as error:
            report.messages.append(error.message)
        except Stopped:
            pass
        files = frozenset(_files(config) if config else ())
        self.pause = min(max(_SHORTEST_PAUSE, 10 * (time.thread_time() - started)), _LONGEST_PAUSE)
        return Inputs(config, tuple(report.messages), files)


def _files(config: Config) -> Iterator[tuple[str, int, int, int]]:
    for root in (*config.inputs, installation.templates_folder()):
        for path in _walk(root, config.output):
            try:
                status = os.stat(path)  # noqa: PTH116 - pathlib would triple the time of each look
            except OSError:
                continue
            # The change time also shows mended permissions, and a copy that keeps its source's time.
            yield path, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _walk(root: Path, output: Path) -> Iterator[str]:
    if not os.path.isdir(root):  # noqa: PTH112 - Path's form can raise
        yield str(root)
    for parent, folders, names in os.walk(root):
        folders[:] = [n for n in folders if not _NOT_INPUT.fullmatch(n) and Path(parent, n) != output]
        yield from (f"{parent}/{name}" for name in names if not _NOT_INPUT.fullmatch(name))
