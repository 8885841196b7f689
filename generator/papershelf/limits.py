"""Bounds on input, far above real use, so that a damaged or hostile file fails fast."""

from papershelf.diagnostics import InputError, Location

FILE_BYTES = 500_000_000
FIELD_CHARACTERS = 100_000
NESTING_DEPTH = 100
YAML_ALIAS_NODES = 100_000
XLSX_EXPANDED_BYTES = 500_000_000


def exceeded(location: Location, what: str, limit: int, unit: str, advice: str) -> InputError:
    return InputError(location, f"{what} is over the limit of {limit:,} {unit}; {advice}")
