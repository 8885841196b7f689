"""Where templates and assets come from: ours, overlaid by the curator's folder."""

import re
from collections.abc import Callable
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateNotFound

from papershelf.decoding import read_text
from papershelf.diagnostics import Report

_OURS = "papershelf/"
_INDENT = re.compile(r"^ +", re.MULTILINE)


class ThemeLoader(BaseLoader):
    """`x.html` is the curator's file if there is one; `papershelf/x.html` is always ours."""

    def __init__(self, ours: Path, theirs: Path | None) -> None:
        self._ours = ours
        self._theirs = theirs
        self.loaded: set[str] = set()
        """The files read so far, by which a traceback's frames are known to be templates."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        if self._theirs and not template.startswith(_OURS) and (path := _inside(self._theirs, template)):
            source = read_text(path, Report())
        elif path := _inside(self._ours, template.removeprefix(_OURS)):
            # Indentation is for the template's reader; on 50,000 pages it would be megabytes.
            source = _INDENT.sub("", path.read_text("utf-8"))
        else:
            raise TemplateNotFound(template)
        self.loaded.add(str(path))
        return source, str(path), lambda: True


def _inside(folder: Path, name: str) -> Path | None:
    path = folder / name
    return path if path.is_file() and path.resolve().is_relative_to(folder.resolve()) else None
