"""Notices changes to the config, and to all that it names."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import watchfiles

from papershelf.config import Config
from papershelf.output import CACHE_NAME, manifest
from papershelf.support import installation
from papershelf.support.diagnostics import InputError, Message, Report, Stopped
from papershelf.support.digests import digest

LoadConfig = Callable[[Report], Config]

_TICK_MILLISECONDS = 200
# Version control, caches, and the swap, lock and backup files of editors.
_NOT_INPUT = re.compile(
    rf"\.git|{re.escape(CACHE_NAME)}|\.DS_Store|__pycache__|4913|\..*\.sw[a-z]|\.#.*|#.*#|.*~|~\$.*|\.~lock\..*"
)


def changes(load_config: LoadConfig) -> Iterator[tuple[Config | None, list[Message]]]:
    """The config (None if it is faulty) and its messages: at once, and after a change or a deleted site."""
    folders, config, had_site = {Path.cwd()}, None, False
    while True:
        state: tuple[str | None, list[Message]] | None = None
        for changed in _events(folders):
            has_site = config is not None and (config.output / manifest.NAME).exists()
            was_deleted, had_site = had_site and not has_site, has_site
            # A faulty config does not say what to watch, so it is loaded again at each tick.
            if state and state[0] and not changed and not was_deleted:
                continue
            config, messages = _load(load_config)
            wanted = _folders(config) if config else folders
            added = {Path(path) for change, path in changed if change == watchfiles.Change.added}
            if wanted != folders or added & folders:
                # A folder came, went or was replaced. The next build starts once the new ones are watched.
                folders = wanted
                break
            last, state = state, (digest(config) if config else None, messages)
            if (
                was_deleted
                or state != last
                or (config and _is_read([Path(path) for _, path in changed], config))
            ):
                yield config, messages


def _events(folders: set[Path]) -> Iterator[set[tuple[watchfiles.Change, str]]]:
    """Empty at each tick with no change. It ends at once if a folder goes just now, as in a git checkout."""
    with suppress(FileNotFoundError):
        yield from watchfiles.watch(
            *filter(Path.is_dir, folders),
            recursive=False,
            watch_filter=lambda change, path: not _NOT_INPUT.fullmatch(Path(path).name),
            rust_timeout=_TICK_MILLISECONDS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )


def _load(load_config: LoadConfig) -> tuple[Config | None, list[Message]]:
    report = Report()
    try:
        with suppress(Stopped):
            return load_config(report), report.messages
    except InputError as error:
        report.messages.append(error.message)
    return None, report.messages


def _inputs(config: Config) -> set[Path]:
    named = (*config.inputs, installation.templates_folder())
    return {Path(resolve(path)) for path in named for resolve in (os.path.abspath, os.path.realpath)}


def _is_read(paths: Sequence[Path], config: Config) -> bool:
    """Whether a build reads any of these paths."""
    inputs, output = _inputs(config), Path(os.path.realpath(config.output))
    return any(path != output and not inputs.isdisjoint((path, *path.parents)) for path in paths)


def _folders(config: Config) -> set[Path]:
    """Each is watched by itself, which leaves out the output and whatever else lies in the project.

    A file is watched through its folder, because many editors save by replacing it.
    """
    inputs, output = _inputs(config), os.path.realpath(config.output)
    folders = {Path.cwd(), *(path.parent for path in inputs)}
    for root in inputs:
        for parent, names, _ in os.walk(root):
            names[:] = [n for n in names if not _NOT_INPUT.fullmatch(n) and str(Path(parent, n)) != output]
            folders.add(Path(parent))
    return set(filter(Path.is_dir, folders))
