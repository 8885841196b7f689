"""What a field is."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from papershelf.support.translatable import translatable
from papershelf.text import RichText

FieldType = Literal["text", "list", "number", "flag", "link", "image", "markdown"]

Value = str | int | float | bool | tuple[str, ...] | RichText
"""What a field holds. A list is a tuple, and Markdown is RichText once it is rendered."""

_NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
_RESERVED = {
    **dict.fromkeys(("title", "abstract", "author", "authors"), "every paper has one already"),
    **dict.fromkeys(("q", "sort", "tag", "only", "like"), "the search page's address uses it"),
}


@dataclass(frozen=True, slots=True)
class Field:
    """One fact about a paper: where it is read from, how it merges and where it shows."""

    name: str
    """Its key in `paper.fields`, the curator's file, `papers.json`, a query and a filter's address."""
    label: str = ""
    """What readers see. By default, the name with a capital."""
    type: FieldType = "text"
    columns: tuple[str, ...] = ()
    """What sources call it, the preferred name first. By default, its name. `from` in the config."""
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
    wording: Callable[[Any], str] | None = None
    """Gives the words for a value that is not shown as it is stored."""
    short_name: Callable[[str], str] | None = None
    """Gives the name under which several spellings of a value are one in a filter, or nothing."""
    unit: str = ""
    """What follows a number, such as the "%" that its cells have."""
    per_version: bool = False
    """Whether it holds for one version of a paper only, so that a preprint cannot lend it to the article."""
    bibtex: str = ""
    """The BibTeX field that it is exported as, if any."""
    csl: str = ""
    """The CSL variable that it is exported as, if any."""
    ris: str = ""
    """For a built-in field, the RIS tag of that variable."""
    scholar: str = ""
    """For a built-in field, the tag under which a page gives it to Google Scholar and Zotero."""
    pattern: str = ""
    """A regular expression that a value must contain, where sources put other things in its column too."""
    core: bool = False
    """Whether it is part of the citation or the programme. `papers.json` lists the others under `fields`."""
    empty_is_no: bool = False
    """Whether a paper that lacks this flag counts as a no, even where other papers say no outright."""

    def __post_init__(self) -> None:
        if not _NAME.fullmatch(self.name):
            raise ValueError("a field's name is up to 40 lower-case letters, digits, _ and -")
        if self.name in _RESERVED:
            raise ValueError(f'"{self.name}" cannot name a field, because {_RESERVED[self.name]}')
        object.__setattr__(self, "label", self.label or re.sub("[_-]", " ", self.name).capitalize())
        object.__setattr__(self, "columns", tuple(self.columns) or (self.name,))

    def says_no(self, value: object) -> bool:
        """Whether this is an outright no. Beside one, an empty cell is unknown; among ticks it is a no."""
        return value is False and not self.empty_is_no

    def display(self, value: Value) -> str:
        """The value in plain words, as a page, a filter or an export shows it."""
        if isinstance(value, tuple):
            return "; ".join(map(self.display, value))
        if isinstance(value, RichText):
            return value.text
        if self.wording:
            return self.wording(value)
        if isinstance(value, bool):
            return translatable("Yes") if value else translatable("No")
        if isinstance(value, str):
            return value
        # Four digits need no separator, and are as often a year as an amount.
        return (f"{value:,}" if abs(value) >= 10_000 else str(value)) + self.unit
