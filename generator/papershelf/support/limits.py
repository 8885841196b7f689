"""Bounds on input, far above real use, so that a damaged or hostile file fails fast."""

from papershelf.support.diagnostics import InputError, Location

FILE_BYTES = 500_000_000
FIELD_CHARACTERS = 100_000
AUTHOR_LIST_CHARACTERS = 1_000_000
"""Physics papers have had over 5,000 authors."""
NESTING_DEPTH = 100
YAML_ALIAS_NODES = 100_000
XML_ENTITIES = 0
BIBTEX_STRING_CHARACTERS = 50_000_000
TABLE_COLUMNS = 2_000
XLSX_EXPANDED_BYTES = 500_000_000
XLSX_EXPANSION_RATIO = 200
XLSX_CELLS = 20_000_000
XLSX_ROWS = 1_048_576


def exceeded(location: Location, what: str, limit: int, unit: str, advice: str) -> InputError:
    return InputError(location, f"{what} is over the limit of {limit:,} {unit}; {advice}")


def check(amount: int, limit: int, unit: str, location: Location, what: str, advice: str) -> None:
    if amount > limit:
        raise exceeded(location, what, limit, unit, advice)


def too_deep(location: Location) -> InputError:
    return exceeded(location, "nesting", NESTING_DEPTH, "levels", "flatten the data")
