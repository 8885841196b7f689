"""`load` and `build` for other programs. They print nothing, and change nothing in the calling process."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from papershelf import pipeline
from papershelf.commands.build import build as build_site
from papershelf.config import Config, load_config
from papershelf.fields import Field
from papershelf.model import Paper
from papershelf.plugins import Plugin
from papershelf.support.diagnostics import InputError, Message, Report, Stopped
from papershelf.support.options import Options

AnyPath = str | os.PathLike[str]


class BuildError(Exception):
    """A fault in the input. Its text has a line for each, and the site was left as it was."""

    def __init__(self, messages: Iterable[Message]) -> None:
        self.messages = tuple(messages)
        super().__init__(self.messages)

    def __str__(self) -> str:
        errors = [message for message in self.messages if message.severity == "error"]
        return "\n".join(map(str, errors or (m for m in self.messages if m.severity == "warning")))


@dataclass(frozen=True, slots=True)
class Loaded:
    papers: tuple[Paper, ...]
    """As templates see them."""
    fields: tuple[Field, ...]
    messages: tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class Built:
    output: Path
    paper_count: int
    changed: bool
    """False if the site was up to date."""
    messages: tuple[Message, ...]


def load(
    sources: AnyPath | Iterable[AnyPath] = (),
    *,
    config: AnyPath | None = None,
    plugins: Iterable[str | Plugin] = (),
    strict: bool = False,
    **settings: object,
) -> Loaded:
    """Read, merge and derive the papers, and write nothing. The arguments are those of `build`."""
    with _reporting() as report:
        catalogue = pipeline.load(_config(config, report, sources, plugins, settings), report)
        report.stop_on_faults(strict=strict)
    return Loaded(catalogue.papers, catalogue.fields, tuple(report.messages))


def build(
    sources: AnyPath | Iterable[AnyPath] = (),
    output: AnyPath | None = None,
    *,
    config: AnyPath | None = None,
    plugins: Iterable[str | Plugin] = (),
    strict: bool = False,
    **settings: object,
) -> Built:
    """Build the site as `papershelf build` does, or raise BuildError.

    `config` is the settings' file, by default papershelf.yaml in the working folder if there is one. Any of
    its keys can be given as a further argument, which wins over it. `plugins` adds to its plugins.
    """
    with _reporting() as report:
        loaded = _config(config, report, sources, plugins, {**settings, "output": output})
        summary = build_site(loaded, report, Options(strict))
    return Built(loaded.output, summary.papers, summary.changed, tuple(report.messages))


def _config(
    file: AnyPath | None,
    report: Report,
    sources: AnyPath | Iterable[AnyPath],
    plugins: Iterable[str | Plugin],
    settings: Mapping[str, Any],
) -> Config:
    paths = [Path(sources)] if isinstance(sources, str | os.PathLike) else list(map(Path, sources))
    return load_config(Path(file) if file else None, report, sources=paths, plugins=plugins, **settings)


@contextmanager
def _reporting() -> Iterator[Report]:
    report = Report()
    try:
        yield report
    except InputError as error:
        raise BuildError([*report.messages, error.message]) from error.__cause__
    except Stopped:
        raise BuildError(report.messages) from None
