"""A field's values as pages show them: what each is called, and where it leads."""

from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlencode

from papershelf.fields import Field
from papershelf.model import Paper, Value
from papershelf.support import urls
from papershelf.support.translatable import translatable
from papershelf.support.translation import Translator

# Collections had pages before other fields could, and their addresses must stay.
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
    def is_badge(self) -> bool:
        return self.type == "flag" or (self.name == "award" and self.type in ("text", "list"))

    @property
    def is_picture(self) -> bool:
        """A picture on another host is shown as a link, since a page asks no other host."""
        return self.type == "image" and not urls.is_web_url(str(self.value))

    @property
    def is_link(self) -> bool:
        return self.type in ("link", "image") and not self.is_picture


def shown_fields(paper: Paper, fields: Iterable[Field], translator: Translator) -> list[ShownField]:
    """Those of `fields` for which the paper has something to show."""
    return [
        ShownField(
            field.name,
            translator.gettext(field.label),
            field.type,
            paper.fields[field.name],
            [(name_of(field, value, translator), _destination(field, value)) for value in values],
            field.name in paper.derived_fields,
        )
        for field in fields
        if field.name in paper.fields and (values := values_of(paper, field))
    ]


def values_of(paper: Paper, field: Field) -> tuple[Value, ...]:
    """A list's items, or else the one value, by its short name if it has one. An unset flag has none."""
    value = paper.fields.get(field.name, ())
    if field.short_name and isinstance(value, str):
        return (field.short_name(value) or value,)
    return value if isinstance(value, tuple) else () if value is False else (value,)


def name_of(field: Field, value: Value, translator: Translator) -> str:
    """A flag is called by its label. Only our own words for a value are translated."""
    if field.type == "flag":
        return translator.gettext(field.label)
    return translator.gettext(field.display(value)) if field.wording else field.display(value)


def index_title(field: Field) -> str:
    return translatable("Collections") if field.label == "Collection" else field.label


def index_route(field: Field) -> str:
    return f"{_folder(field)}/index.html"


def value_route(field: Field, value: Value) -> str:
    return f"{_folder(field)}/{urls.slug(str(value))}.html"


def filter_route(field: Field, value: Value) -> str:
    return "index.html?" + urlencode({field.name: "true" if value is True else value})


def _folder(field: Field) -> str:
    return _FOLDERS.get(field.name) or f"by/{urls.slug(field.name.replace('_', ' '))}"


def _destination(field: Field, value: Value) -> str:
    if field.pages:
        return value_route(field, value)
    return filter_route(field, value) if field.filter else ""
