"""A record's fields: those that are worked out from several columns, and those that are read by type."""

import re
from collections.abc import Mapping

from papershelf.fields import Value
from papershelf.read.columns.cells import Cells
from papershelf.read.columns.table import FieldTable
from papershelf.read.records.conventions import Conventions
from papershelf.read.values.cleaning import text_of
from papershelf.read.values.field_values import BadValueError, read_value, union
from papershelf.read.values.item_types import fitted_to_type
from papershelf.reader import quoted
from papershelf.support import urls


def fields_of(
    cells: Cells, title: str, worked_out: Mapping[str, Value], table: FieldTable, conventions: Conventions
) -> dict[str, Value]:
    """What the user declares takes the place of a built-in field of the same name."""
    built_in = {name: value for name, value in worked_out.items() if value}
    declared: dict[str, Value] = {}
    for name, value in _read_by_type(cells, table, conventions).items():
        (declared if table.declares(name) else built_in)[name] = value
    built_in = fitted_to_type(built_in, title, cells.facts.get("type", ""))
    for name in table.taken_over(cells.targets):
        built_in.pop(name, None)
    return _without_local_paths(built_in | declared, cells)


def _read_by_type(cells: Cells, table: FieldTable, conventions: Conventions) -> dict[str, Value]:
    """A list takes every column, and any other field its first."""
    values: dict[str, Value] = {}
    for target, columns in cells.lists.items():
        if not (field := table.by_type.get(target)):
            continue
        is_declared = table.declares(field.name)
        for column, cell in columns:
            # A built-in field's name may mean something else in a source: OpenAlex's "awards" are grants.
            if not is_declared and isinstance(cell, list) and any(isinstance(item, dict) for item in cell):
                continue
            try:
                value = read_value(field, cell, conventions.styles[target])
            except BadValueError as fault:
                if is_declared:
                    text = f"{quoted(column)} is not published where it holds {quoted(text_of(cell))}"
                    cells.warn(f"bad {target}", f"{text}, which {fault}")
                continue
            if field.pattern and not is_declared and not re.search(field.pattern, str(value)):
                continue
            if isinstance(value, tuple) and isinstance(known := values.get(field.name), tuple):
                values[field.name] = union(known, value)
            elif value is not None:
                values.setdefault(field.name, value)
    return values


def _without_local_paths(fields: dict[str, Value], cells: Cells) -> dict[str, Value]:
    local = [name for name, value in fields.items() if urls.holds_local_path(str(value))]
    for name in local:
        problem = f"the {name} {quoted(str(fields[name]))} names a file on your machine, and is not published"
        cells.warn(f"local path in {name}", f"{problem}; give a web address, or remove the path")
    return {name: value for name, value in fields.items() if name not in local} if local else fields
