"""A row's cells, sorted by what they hold."""

from typing import NamedTuple

from papershelf.readers.cleaning import texts_of


class Cells(NamedTuple):
    line: int
    facts: dict[str, str]
    """The text of each target that has one value."""
    columns: dict[str, str]
    """The column that each of those came from."""
    lists: dict[str, list[tuple[str, object]]]
    """For the other targets, each column and its value."""

    def texts(self, target: str) -> list[str]:
        return [text for _, value in self.lists.get(target, ()) for text in texts_of(value)]
