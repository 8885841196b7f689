"""Jinja, with the same output, less the costs that add up over a million values."""

from collections.abc import MutableMapping
from types import CodeType
from typing import Any

import orjson
from jinja2 import Environment, Template
from markupsafe import Markup, escape

from papershelf.text import RichText


def _escaped(value: object) -> str:
    """What `escape` gives, without making a Markup of text that only goes to the output."""
    if type(value) is str:
        if "&" in value or "<" in value or ">" in value or '"' in value or "'" in value:
            return escape(value)
        return value
    if type(value) is RichText:
        return value.html
    return value if type(value) is Markup else escape(value)


class _Template(Template):
    @classmethod
    def from_code(cls, environment: Environment, code: CodeType, *arguments: Any, **named: Any) -> Template:
        template = super().from_code(environment, code, *arguments, **named)
        # A compiled template calls its module's `escape` on each value that it prints.
        template.root_render_func.__globals__["escape"] = _escaped
        return template


class FastEnvironment(Environment):
    template_class = _Template

    def __init__(self, **options: Any) -> None:
        super().__init__(auto_reload=False, cache_size=-1, **options)
        self.policies["json.dumps_function"] = lambda value, **_: orjson.dumps(value).decode()

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which is slow to copy for each page."""
        return {**self.globals, **(d or {})}
