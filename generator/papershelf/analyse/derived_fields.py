"""The fields whose values a plugin computes from the paper."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from papershelf.fields import Field, Value
from papershelf.model import Paper
from papershelf.read.values.field_values import BadValueError, from_python
from papershelf.support.diagnostics import InputError, Location, Report, display_path
from papershelf.text import RichText


def with_derived_fields(
    paper: Paper, fields: Sequence[Field], render: Callable[[str], RichText], report: Report
) -> Paper:
    """The paper with a value for each field that it lacks and that has a `derive`.

    Each function sees the values of the fields before it. None is cached, because it may read anything.
    """
    for field in fields:
        if field.name not in paper.fields and (value := _derived(field, paper, report)) is not None:
            value = render(str(value)) if field.type == "markdown" else value
            paper = replace(
                paper,
                fields={**paper.fields, field.name: value},
                derived_fields=(*paper.derived_fields, field.name),
            )
    return paper


def _derived(field: Field, paper: Paper, report: Report) -> Value | None:
    try:
        result = field.derive(paper) if field.derive else None
    except Exception as error:
        cause = f'{type(error).__name__}: {error}, while deriving "{field.name}" for {paper.source}'
        raise InputError(_plugin_line(error) or paper.source, f"{cause}; mend the plugin") from error
    try:
        return from_python(field, result)
    except BadValueError as error:
        report.warn(paper.source, f'the "{field.name}" that a plugin derived, {result!r:.60}, {error}')
        return None


def _plugin_line(error: Exception) -> Location | None:
    """The last line that ran in the file of the plugin's function, and not in a library that it called."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return Location(display_path(Path(own[-1].filename)), own[-1].lineno) if own else None
