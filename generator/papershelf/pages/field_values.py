"""A field's values as pages show them: what each is called, and where it leads."""

from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlencode

from papershelf import urls
from papershelf.fields import Field
from papershelf.model import Paper, Value
from papershelf.translatable import translatable

# Released addresses, from before every field could have pages.
_FOLDERS = {"collection": "collections"}


@dataclass(frozen=True, slots=True)
class ShownField:
    """One field of one paper, as a template gets it."""

    name: str
    label: str
    type: str
    value: Value
    items: list[tuple[str, str]]
    """Each value's text, and the route of its page or filter, which may be empty."""
    derived: bool

    @property
    def is_picture(self) -> bool:
        """A picture on another host is shown as a link, since a page asks no other host."""
        return self.type == "image" and not urls.is_web_url(str(self.value))

    @property
    def is_link(self) -> bool:
        return self.type in ("link", "image") and not self.is_picture


def shown_fields(paper: Paper, fields: Iterable[Field]) -> list[ShownField]:
    """Those of `fields` for which the paper has something to show."""
    return [
        ShownField(
            field.name,
            field.label,
            field.type,
            paper.fields[field.name],
            [(name, _destination(field, name)) for name in names],
            field.derive is not None,
        )
        for field in fields
        if (names := names_of(paper, field))
    ]


def names_of(paper: Paper, field: Field) -> tuple[str, ...]:
    """The paper's values as text. A flag that is set is called by its label."""
    value = paper.fields.get(field.name)
    if value is None or value is False:
        return ()
    if isinstance(value, tuple):
        return value
    text = field.label if value is True else str(value)
    return (text,) if text else ()


def index_title(field: Field) -> str:
    return translatable("Collections") if field.label == "Collection" else field.label


def index_route(field: Field) -> str:
    return f"{_folder(field)}/index.html"


def value_route(field: Field, name: str) -> str:
    return f"{_folder(field)}/{urls.slug(name)}.html"


def filter_route(field: Field, name: str) -> str:
    return "index.html?" + urlencode({field.name: "true" if field.type == "flag" else name})


def _folder(field: Field) -> str:
    return _FOLDERS.get(field.name) or f"by/{urls.slug(field.name.replace('_', ' '))}"


def _destination(field: Field, name: str) -> str:
    if field.pages:
        return value_route(field, name)
    return filter_route(field, name) if field.filter else ""
