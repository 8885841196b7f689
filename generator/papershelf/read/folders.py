"""Finds the source files in the folders that the curator names."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from papershelf.read.columns.table import field_table
from papershelf.read.page_bundles import files_in
from papershelf.read.settings import ReadSettings
from papershelf.reader import SourceFile
from papershelf.support import textfile
from papershelf.support.diagnostics import Location, Report, display_path

_LITTER = re.compile(r"\..*|~\$.*|.*~|#.*#|__MACOSX|__pycache__|thumbs\.db|desktop\.ini", re.I | re.DOTALL)
_PROJECT_FILE = re.compile(
    r"(?:readme|licen[cs]e|copying|changelog|contributing|code_of_conduct|notice)(?:[._-][a-z-]{2,5})?"
    r"(?:\.(?:md|txt|markdown))?|makefile|dockerfile|cname|requirements[\w-]*\.txt|robots\.txt"
    r"|package(?:-lock)?\.json|tsconfig\.json|_index\.md|(?:papershelf|curation|vocabulary|_config)\.ya?ml",
    re.IGNORECASE,
)
_BACKUP_OR_CODE = frozenset({".bak", ".orig", ".old", ".tmp", ".sav", ".swp", ".py", ".js", ".tex", ".ipynb"})
_SNIFFED_BYTES = 8192


def source_files(paths: Sequence[Path], settings: ReadSettings, report: Report | None = None) -> list[Path]:
    """The files to read, each once. A file that is named outright is always among them, even if missing."""
    walk = _Walk(settings, report or Report(), {_real(path) for path in paths})
    files: dict[Path, Path] = {}
    for path in paths:
        for file in walk.folder(path) if os.path.isdir(path) else [path]:  # noqa: PTH112 - Path's form can raise
            files.setdefault(_real(file), file)
    return list(files.values())


class _Walk:
    """Lists the source files under a folder, and says why it skips the others."""

    def __init__(self, settings: ReadSettings, report: Report, named: set[Path]) -> None:
        self._report = report
        self._named = named
        self._table = field_table(settings.columns, settings.fields)
        self._plugins = settings.readers
        self._own = {_real(path): role for path, role in settings.own_paths.items()}

    def folder(self, root: Path) -> list[Path]:
        files = list(self._files(root, _real(root)))
        if not files:
            advice = "put abstracts or a bibliography in it, or name another source"
            if next(root.rglob("*.[pP][dD][fF]"), None):
                advice = f"to add the papers in its PDFs, run `papershelf add {display_path(root)}`"
            self._report.error(_at(root), f"this folder has no source files; {advice}")
        return files

    def _files(self, folder: Path, root: Path) -> Iterator[Path]:
        try:
            yield from self._listed(folder, root)
        except OSError as error:
            self._report.error(_at(folder), f"cannot be listed ({error.strerror}); check its permissions")

    def _listed(self, folder: Path, root: Path) -> Iterator[Path]:
        pictures = set(files_in(folder))
        for path in sorted(folder.iterdir(), key=lambda path: path.name):
            if _LITTER.fullmatch(path.name) or path in pictures:
                continue
            if path.is_symlink() and not (path.is_file() and _real(path).is_relative_to(root)):
                if not path.exists() or _real(path) not in self._named:
                    advice = "name its target under `sources` to read it"
                    self._report.warn(
                        _at(path), f"skipped a link to a folder or to a file elsewhere; {advice}"
                    )
            elif reason := self._reason_to_skip(path):
                if _real(path) not in self._named:
                    self._report.note(_at(path), f"skipped: {reason}")
            elif path.is_dir():
                yield from self._files(path, root)
            else:
                yield path

    def _reason_to_skip(self, path: Path) -> str:
        if role := self._own.get(_real(path)):
            return f"it is the catalogue's {role}"
        if path.is_dir():
            if (path / "papers.json").exists() and (path / "index.html").exists():
                return "it is a built site"
            is_installed = path.name == "node_modules" or (path / "pyvenv.cfg").exists()
            return "it holds installed software" if is_installed else ""
        if _PROJECT_FILE.fullmatch(path.name):
            return "a file of this name holds no papers"
        if path.is_file() and self._looks_like_a_source(path):
            return ""
        return "it is in no format that holds papers"

    def _looks_like_a_source(self, path: Path) -> bool:
        # A site that is up to date, and whose sources are named outright, needs no reader.
        from papershelf.read.formats import READERS, UNKNOWN_MARKUP, reader_for, refused
        from papershelf.read.formats.data import xmldata

        file = SourceFile(path.name, Report(), fields=self._table.fields)
        if any(file.suffix in reader.suffixes for reader in (*self._plugins, *READERS)):
            return True
        if file.suffix in _BACKUP_OR_CODE:
            return False
        try:
            with path.open("rb") as opened:
                file.data = opened.read(_SNIFFED_BYTES)
        except OSError:
            return False
        file.text = textfile.decode(file.data, file.name, file.report, errors="ignore") or ""
        reader = reader_for(file, self._plugins)
        if reader is None:
            return not file.suffix and bool(file.head)
        if reader is xmldata.XML:
            return "<feed" in file.text
        return reader in self._plugins or (
            bool(file.text) and reader not in (refused.NO_SOURCE, refused.UNKNOWN_TAGS, UNKNOWN_MARKUP)
        )


def _real(path: Path) -> Path:
    """`Path.resolve` raises on a loop of links, which reading the file reports better."""
    return Path(os.path.realpath(path))


def _at(path: Path) -> Location:
    return Location(display_path(path))
