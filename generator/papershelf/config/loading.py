"""papershelf.yaml, the command line and the defaults, put together as one Config."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from papershelf import yamlfile
from papershelf.config import values
from papershelf.config.settings import Config
from papershelf.decoding import read_text
from papershelf.diagnostics import InputError, Location, Report, display_path, suggestion
from papershelf.yamlfile import Node

CONFIG_NAME = "papershelf.yaml"
_FOUND_BY_NAME = {"curation": "curation.yaml", "vocabulary": "vocabulary.yaml"}


def load_config(
    file: Path | None,
    report: Report,
    *,
    sources: Sequence[Path] = (),
    output: Path | None = None,
    base_url: str | None = None,
    metadata: Sequence[Path] = (),
) -> Config:
    """The keyword arguments are the command line's, which win over the file."""
    file = _absolute(file) if file else _default_file()
    root = file.parent if file else Path.cwd()
    settings: dict[str, Any] = {"sources": (root / "seeds",), "output": root / "site"}
    settings |= {key: root / name for key, name in _FOUND_BY_NAME.items() if (root / name).is_file()}
    if file:
        settings |= _read(file, report, skip={"sources"} if sources else set())
    if sources:
        settings["sources"] = tuple(map(_absolute, sources))
    if output:
        settings["output"] = _absolute(output)
    if base_url is not None:
        settings["base_url"] = values.base_url(Node(base_url, Location("--base-url")))
    settings["metadata"] = (*settings.get("metadata", ()), *map(_absolute, metadata))
    report.stop_on_faults()
    if not sources and settings["sources"] == (root / "seeds",) and not (root / "seeds").exists():
        advice = (
            "name a file, as in `papershelf build papers.bib`, list your `sources` in papershelf.yaml, "
            "or start with `papershelf init`"
        )
        raise InputError(Location(display_path(root / "seeds")), f"no such folder; {advice}")
    return Config(root=root, file=file, **settings)


def _default_file() -> Path | None:
    candidates = (Path.cwd() / CONFIG_NAME, Path.cwd() / "papershelf.yml")
    return next((path for path in candidates if path.exists()), None)


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))


def _parsers(root: Path) -> dict[str, Callable[[Node], object]]:
    return {
        "title": values.line,
        "description": values.line,
        "introduction": values.text,
        "language": values.language,
        "base_url": values.base_url,
        "sources": partial(values.sources, root=root),
        "output": partial(values.path, root=root),
        "metadata": partial(values.sources, root=root),
        "curation": partial(values.file, root=root),
        "vocabulary": partial(values.file, root=root),
        "columns": values.mapping,
        "include_rejected": values.flag,
        "macros": values.macros,
        "logo": partial(values.file, root=root),
        "accent": values.colour,
        "navigation": values.navigation,
        "footer": values.text,
        "pages": partial(values.folder, root=root),
        "static": partial(values.folder, root=root),
        "css": partial(values.files, root=root),
        "templates": partial(values.folder, root=root),
    }


def _read(file: Path, report: Report, skip: set[str]) -> dict[str, object]:
    document = yamlfile.parse_one(read_text(file, report), display_path(file))
    if document.value == "":
        return {}
    if not isinstance(document.value, dict):
        raise InputError(document.location, 'expected settings; write them as "title: My papers"')
    parsers = _parsers(file.parent)
    settings: dict[str, object] = {}
    for key, node in document.value.items():
        if key not in parsers:
            report.error(node.location, f'unknown key "{key}"; {suggestion(key, parsers)}')
        # YAML reads an unquoted `#1f5fa8` as a comment, so an empty accent is a slip and not "unset".
        elif key not in skip and (node.value or key == "accent"):
            try:
                settings[key] = parsers[key](node)
            except InputError as fault:
                report.error(fault.message.location, f"{key}: {fault.message.text}")
    return settings
