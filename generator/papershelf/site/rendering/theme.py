"""Where templates come from: ours, overlaid by the curator's folder."""

import re
from collections.abc import Callable
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateNotFound

from papershelf.support.diagnostics import Report
from papershelf.support.digests import digest, folder_digest
from papershelf.support.textfile import read_text

_OURS = "papershelf/"
_INDENT = re.compile(r"^ +", re.MULTILINE)
# A name after a dot, or alone in quotes as the `attr` and `map` filters take it. A mere count is left out.
_ATTRIBUTE = re.compile(rb"(?:\.\s*|(?<!class=)[\"'])(\w+)\b(?!\s*\|\s*length)")


class Theme(BaseLoader):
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

    def digest(self) -> str:
        folders = filter(None, (self._ours, self._theirs))
        # A template can include any file of these folders, a style sheet or a script too.
        return digest([folder_digest(folder) for folder in folders])

    def names_read(self) -> set[str]:
        """Every attribute that the curator's templates might read."""
        paths = filter(Path.is_file, self._theirs.rglob("*")) if self._theirs else ()
        # Without its zero bytes, a UTF-16 file can be searched like any other.
        texts = (path.read_bytes().replace(b"\0", b"") for path in paths)
        templates = (text for text in texts if b"{{" in text or b"{%" in text)
        return {name.decode() for text in templates for name in _ATTRIBUTE.findall(text)}


def _inside(folder: Path, name: str) -> Path | None:
    path = folder / name
    return path if path.is_file() and path.resolve().is_relative_to(folder.resolve()) else None
