"""Digests of everything that a build's result depends on."""

import hashlib
import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from papershelf import installation, limits
from papershelf.config import Config
from papershelf.diagnostics import display_path
from papershelf.sources.reading import source_files


@dataclass(frozen=True, slots=True)
class Keys:
    program: str
    """Our code and the libraries beside it."""
    content: str
    """That, and all that the catalogue is derived from."""
    site: str
    """That, and all that decides how it looks."""


def keys_for(config: Config) -> Keys:
    program = _program()
    sources = [*source_files(config.sources, config), None, *source_files(config.metadata, config)]
    settings = (config.columns, config.include_rejected, config.macros)
    content = _digest(program, settings, files=[*sources, config.curation, config.vocabulary])
    folders = (config.pages, config.static, config.templates)
    own_files = [config.file, config.logo, *config.css, *(path for f in folders for path in _walk(f))]
    look = (config, _contents(installation.templates_folder()))
    return Keys(program, content, _digest(content, look, files=own_files))


@cache
def _program() -> str:
    # Folder names such as `numpy-2.4.6.dist-info` give every version far sooner than importlib.metadata.
    libraries = sorted(
        path.name for folder in sys.path if folder for path in Path(folder).glob("*.dist-info")
    )
    return _digest(sys.version, libraries, _contents(installation.PACKAGE))


def _contents(folder: Path) -> list[tuple[str, str]]:
    paths = (path for path in _walk(folder) if "__pycache__" not in path.parts)
    return [(path.relative_to(folder).as_posix(), _file_digest(path)) for path in paths]


def _walk(folder: Path | None) -> list[Path]:
    return (
        sorted(Path(parent, name) for parent, _, names in os.walk(folder) for name in names) if folder else []
    )


def _digest(*values: object, files: Iterable[Path | None] = ()) -> str:
    named = [path and (display_path(path), _file_digest(path)) for path in files]
    return hashlib.sha256(ascii((values, named)).encode()).hexdigest()


def _file_digest(path: Path) -> str:
    try:
        if path.is_fifo() or path.is_char_device():
            return os.urandom(16).hex()  # A pipe can be read only once, so it counts as changed.
        if not path.is_file():
            return "absent"
        if (status := path.stat()).st_size > limits.FILE_BYTES:
            return f"{status.st_size} {status.st_mtime_ns}"
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "unreadable"
