"""Messages, progress and summaries, as the terminal and GitHub Actions show them."""

import json
import math
import os
import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from papershelf.support.diagnostics import Message, display_path
from papershelf.support.urls import MEMORY_ROUTE

# The command line imports this module at start-up, and these would slow `--help`.
if TYPE_CHECKING:
    from papershelf.gathering import Gathered
    from papershelf.output.summary import Summary
    from papershelf.read.sources import Source

_COLOURS = {"error": "red", "warning": "yellow"}
_ANNOTATIONS = {"error": "error", "warning": "warning", "note": "notice"}
_SHOWN = {"error": math.inf, "warning": 3, "note": 10}
_PARTICULARS = re.compile(r'".*"|“.*”|\$.*\$|\\\S+|\(.*\)|\S+:\d+|\d[\d,.]*')
_LOOKS_PRIVATE = re.compile("mail|address|note|review|file|comment|phone|annot", re.IGNORECASE)
# A source's text could otherwise move the cursor, or start a line that Actions would obey.
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")


def print_messages(messages: Iterable[Message], *, every_one: bool = False) -> None:
    """Unless `every_one` is set, many warnings of a kind are cut to a few, and many notes to their count."""
    # Only the build that loses an address can say so, and it does in a few notes.
    kinds = [(m, None if every_one or m.location.file == MEMORY_ROUTE else _kind(m)) for m in messages]
    totals = Counter((message.severity, kind) for message, kind in kinds)
    left_out: Counter[tuple[str, str]] = Counter()
    seen: Counter[tuple[str, str | None]] = Counter()
    for message, kind in kinds:
        severity = message.severity
        seen[severity, kind] += 1
        if kind is not None and (totals if severity == "note" else seen)[severity, kind] > _SHOWN[severity]:
            left_out[severity, kind] += 1
            continue
        where = click.style(str(message.location).translate(_CONTROLS), fg=_COLOURS.get(severity))
        click.echo(f"{where}: {message.text.translate(_CONTROLS)}", err=True)
        if os.environ.get("GITHUB_ACTIONS") == "true":
            click.echo(_annotation(message))
    for (noun, wording), count in left_out.items():
        number = counted(count, noun) if noun == "note" else f"… and {counted(count, f'more {noun}')}"
        about = f"of the kind “{wording.translate(_CONTROLS)}”"
        click.echo(f"{number} {about}; `papershelf check` lists all", err=True)


def _kind(message: Message) -> str:
    """The message without its names and numbers, by which similar ones are counted together."""
    return _PARTICULARS.sub("…", message.text).partition(";")[0]


def _annotation(message: Message) -> str:
    def escaped(text: str, characters: str = "%\r\n") -> str:
        return text.translate({ord(character): f"%{ord(character):02X}" for character in characters})

    where = "file=" + escaped(message.location.file, "%\r\n:,")
    if message.location.line:
        where += f",line={message.location.line}"
    return f"::{_ANNOTATIONS[message.severity]} {where}::{escaped(message.text)}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def reasons(left_out: Mapping[str, int]) -> str:
    listed = ", ".join(f"{number:,} {reason}" for reason, number in left_out.items())
    return f"{sum(left_out.values()):,} left out" + (f" ({listed})" if listed else "")


def print_summary(summary: "Summary", messages: Iterable[Message], output: Path, seconds: float) -> None:
    size = f"{counted(summary.files, 'file')}, {summary.bytes / 1e6:,.1f} MB"
    verb = "Built" if summary.changed else "Up to date:"
    click.echo(
        f"{verb} {counted(summary.papers, 'paper')} in {display_path(output)} ({size}, {seconds:.1f} s)"
    )
    warnings = Counter(message.severity for message in messages)["warning"]
    details = [
        f"{counted(summary.records, 'record')} read from {counted(summary.sources, 'file')}",
        summary.merged and f"{summary.merged:,} merged",
        summary.left_out and reasons(summary.left_out),
        summary.hidden and f"{summary.hidden:,} hidden",
        summary.matched and f"{summary.matched:,} matched in the metadata",
        summary.derived and counted(summary.derived, "derived headline"),
        counted(summary.tags, "tag"),
        warnings and counted(warnings, "warning"),
    ]
    click.echo("  " + ", ".join(detail for detail in details if isinstance(detail, str)))


def print_rebuild(
    summary: "Summary | None", messages: Sequence[Message], output: Path, seconds: float
) -> None:
    print_messages(messages)
    if summary:
        print_summary(summary, messages, output, seconds)
    else:
        click.echo("The site was left as it was. Waiting for a change.", err=True)


def print_sources(gathered: "Gathered") -> None:
    for source in gathered.sources:
        read = counted(len(source.records) + sum(source.left_out.values()), "record")
        used = (
            name if name == field else f"{name} as {field}" for name, field in source.columns_used.items()
        )
        lines = [
            f"{source.file}: {source.format}",
            f"  {read} read, {gathered.merged.get(source.file, 0):,} merged, {reasons(source.left_out)}",
            *_decided(source),
            source.columns_used and f"  columns used: {', '.join(used)}",
            source.columns_ignored and f"  columns ignored: {', '.join(source.columns_ignored)}",
            source.columns_ignored and _how_to_declare(source.columns_ignored),
        ]
        click.echo("\n".join(line.translate(_CONTROLS) for line in lines if isinstance(line, str)))
    for source in gathered.metadata:
        if decided := _decided(source):
            click.echo(
                "\n".join(line.translate(_CONTROLS) for line in (f"{source.file}: metadata", *decided))
            )
    matched = f", {gathered.matched:,} matched in the metadata" if gathered.matched else ""
    hidden = f", {gathered.hidden:,} hidden" if gathered.hidden else ""
    click.echo(counted(len(gathered.entries), "paper") + matched + hidden)


def _decided(source: "Source") -> list[str]:
    """A line for each column that decides, with the values for which it left rows out."""
    from papershelf.catalogue.gate.questions import counted_values

    refused: dict[str, Counter[str]] = {column.name: Counter() for column in source.deciding}
    for mark in (mark for row in source.withheld for mark in row.marks if mark.says == "no"):
        refused.setdefault(mark.column, Counter())[mark.value] += 1
    return [
        f"  decided by {name}, which left out {counted_values(values) or 'nothing'}"
        for name, values in refused.items()
    ]


def _how_to_declare(columns: Sequence[str]) -> str:
    column = next((name for name in columns if not _LOOKS_PRIVATE.search(name)), "Column name")
    name = "_".join(re.findall("[a-z][a-z0-9]*", column.lower())) or "name"
    example = f"fields: {{{name}: {{from: {json.dumps(column, ensure_ascii=False)}}}}}"
    return f"  to publish one, declare it in papershelf.yaml, as in `{example}`"


@contextmanager
def slow_progress() -> Iterator[Callable[[str], None]]:
    """For work that waits on the network. A terminal shows each step, and a log one every few seconds."""
    live, due = Progress(), 0.0

    def show(step: str) -> None:
        nonlocal due
        live(step := step.translate(_CONTROLS))
        if not sys.stderr.isatty() and not step.startswith("Reading") and time.monotonic() >= due:
            click.echo(step, err=True)
            due = time.monotonic() + 3

    try:
        yield show
    except KeyboardInterrupt:
        click.echo("\nWhat was found so far is kept. Run the command again to go on.", err=True)
        raise
    finally:
        live.finish()


class Progress:
    """Call it with each stage's name. A terminal shows the current one; `verbose` lists their times."""

    def __init__(self, *, verbose: bool = False) -> None:
        self._verbose = verbose
        self._live = sys.stderr.isatty()
        self._stage = ""
        self._since = time.perf_counter()

    def __call__(self, stage: str) -> None:
        now = time.perf_counter()
        if self._live and self._stage:
            click.echo("\r" + " " * (len(self._stage) + 1) + "\r", nl=False, err=True)
        if self._verbose and self._stage:
            click.echo(f"{now - self._since:7.2f} s  {self._stage}", err=True)
        if self._live and stage:
            click.echo(f"{stage}…", nl=False, err=True)
        self._stage, self._since = stage, now

    def finish(self) -> None:
        self("")
