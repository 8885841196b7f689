"""Writes into a new config the choice that the first build would ask for."""

import re
from collections.abc import Sequence
from pathlib import Path

from papershelf.catalogue.gate.questions import flow
from papershelf.commands.init.survey import Found
from papershelf.config import CONFIG_NAME, Config
from papershelf.gathering import gather
from papershelf.reader import quoted
from papershelf.support.diagnostics import Location, Report, display_path

_EXAMPLE = re.compile(r"(?m)^# publish:.*\n(?:#  .*\n)*")


def with_choices(config: str, folder: Path, sources: Sequence[Found], report: Report) -> str:
    """Only values that are known to mean yes are chosen. With none, the choice stays a comment."""
    if not any(source.decides for source in sources):
        return config
    paths = tuple(source.path for source in sources)
    questions = gather(Config(folder, paths, folder / "site"), Report()).questions
    if not questions:
        return config
    lines = ["publish:"]
    for question in questions:
        name = quoted(question.column)
        others = question.listed(value for value in question.counts if value not in question.suggested)
        choice = f"{flow(question.column)}: {flow(question.suggested)}"
        lines += [
            f"  ## {name} holds {question.listed(question.counts)}.",
            f"  ## If it decides nothing, put {flow(question.column)}: ignore under `columns` instead.",
            f"  {choice}" if question.approving else f"  # {choice}",
        ]
        if question.approving:
            text = f"leaves out the papers with {others} under {name}; to publish them, add to `publish`"
        else:
            text = f"does not yet say what {name} means; before you build, choose its values under `publish`"
        report.warn(Location(display_path(folder / CONFIG_NAME)), text)
    return _EXAMPLE.sub(lambda _: "\n".join(lines) + "\n", config)
