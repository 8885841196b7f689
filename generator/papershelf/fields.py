"""Fields: each fact about a paper is declared once, and everything else follows the declaration."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

FieldType = Literal["text", "list", "number", "flag", "link", "image", "markdown"]


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    """Its key in `paper.fields`, the curator's file, `papers.json`, a query and a filter's address."""
    label: str = ""
    type: FieldType = "text"
    columns: tuple[str, ...] = ()
    """What sources call it, the preferred name first. `from` in the config."""
    page: bool = True
    """Whether the paper's page lists it under its label."""
    card: bool = False
    search: bool = True
    filter: bool = False
    sort: bool = False
    pages: bool = False
    """Whether each of its values gets a page that lists its papers."""
    derive: Callable[[Any], object] | None = None
    """Gives the value for a paper whose sources have none."""

    def __post_init__(self) -> None:
        if not self.label:
            object.__setattr__(self, "label", self.name.replace("_", " ").capitalize())


BUILT_IN = (
    Field("collection", page=False, search=False, filter=True),
    Field("year", type="number", page=False, filter=True),
    Field("venue", page=False, filter=True),
    Field("type", page=False, search=False, filter=True),
    Field("decision", page=False, filter=True),
)
