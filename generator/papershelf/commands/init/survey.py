"""Looks through a folder for the files that hold papers, and for the pictures and PDFs that they name."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from papershelf.analyse.collection.languages import languages_of
from papershelf.analyse.collection.tokens import tokenise
from papershelf.analyse.documents import Document
from papershelf.config import ADDED_NAME, FILLED_NAME, Config
from papershelf.fields import BUILT_IN
from papershelf.model import Record
from papershelf.read.formats import READERS
from papershelf.read.formats.data.yamldata import FRONT_MATTER
from papershelf.read.formats.markdown.reader import MARKDOWN_LIST
from papershelf.read.formats.typed.reader import PLAIN_TEXT
from papershelf.read.sources import Source, read_sources
from papershelf.support import urls
from papershelf.support.diagnostics import Report

# Where al-folio, Hugo Blox, Academic Pages and MiniConf keep their papers.
_LAYOUTS = (
    "_bibliography/papers.bib",
    "content/publication",
    "content/publications",
    "_publications",
    "sitedata/papers.csv",
)
_SUFFIXES = {".md", ".markdown", ".txt", *(suffix for reader in READERS for suffix in reader.suffixes)}
_NO_PAPERS = re.compile(
    r"[._~].*|(?:citation|licen[cs]e|changelog|contributing|package|requirements|curation|vocabulary)\b.*",
    re.IGNORECASE,
)
_NOT_SEARCHED = re.compile(r"\..*|node_modules|venv|_?site|seeds|papershelf-followed")
_LARGEST_FILE = 100_000_000
_MOST_FILES = 200
_PAPERS_FOR_A_LANGUAGE = 500
_CHARACTERS_FOR_A_LANGUAGE = 1000
_FEWEST_ABSTRACT_WORDS = 25


@dataclass(frozen=True, slots=True)
class Found:
    """A file or folder that holds papers."""

    path: Path
    format: str
    records: tuple[Record, ...]
    decides: bool = False
    """Whether it has a column that says which papers are published."""

    @property
    def papers(self) -> int:
        return sum(bool(record.title or record.abstract) for record in self.records)

    @property
    def is_list(self) -> bool:
        return self.format == MARKDOWN_LIST.name


def find_sources(folder: Path, *, prefer_lists: bool | None) -> tuple[list[Found], list[Found]]:
    """Give the sources to start from, and the other files that hold papers.

    A repository with a bibliography may also have a README that lists some links, and one with a list
    may also have a few BibTeX entries. Unless the user has said which counts, the larger does.
    """
    seeds = [_read(folder / "seeds", folder)] if any((folder / "seeds").glob("[!.]*")) else []
    found = _with_papers((folder / layout for layout in _LAYOUTS), folder)[:1]
    found = found or _with_papers(_files(folder.glob("*")), folder)
    if not (found or seeds):
        below = (path for path in folder.glob("*/*") if not _NOT_SEARCHED.fullmatch(path.parent.name))
        found = _with_papers(_files(below), folder)
    # A text file could be anyone's notes, so it is taken only if there is nothing else.
    typed = [one for one in found if one.format == PLAIN_TEXT.name]
    lists = [one for one in found if one.is_list]
    data = [one for one in found if not one.is_list and one.format != PLAIN_TEXT.name]
    if prefer_lists is None:
        prefer_lists = sum(one.papers for one in lists) > sum(one.papers for one in data)
    kinds = (lists, data) if prefer_lists else (data, lists)
    chosen = next((kind for kind in (*kinds, [] if seeds else typed) if any(one.papers for one in kind)), [])
    return [*seeds, *chosen], [one for one in found if one.papers and one not in chosen]


def guess_preset(sources: Sequence[Found]) -> str:
    records = [record for source in sources for record in source.records]
    if not records or all(source.is_list for source in sources):
        return "list"

    def is_common(values: Iterable[object], share: float) -> bool:
        return max(Counter(filter(None, values)).values(), default=0) >= max(share * len(records), 2)

    occasions = (
        (r.publication.venue, r.publication.year) if r.publication.venue else r.collection for r in records
    )
    if any(record.slots for record in records) or is_common(occasions, 0.8):
        return "conference"
    families = (family for record in records for family in {person.family for person in record.authors})
    return "lab" if is_common(families, 0.4) or "_bibliography" in sources[0].path.parts else "list"


def guess_language(sources: Sequence[Found]) -> str:
    """The language that most papers are in, or English if there is too little text to tell."""
    records = [record for source in sources for record in source.records][:_PAPERS_FOR_A_LANGUAGE]
    if sum(len(record.title) + len(record.abstract) for record in records) < _CHARACTERS_FOR_A_LANGUAGE:
        return "en"
    return languages_of(tokenise([Document("", record.title, record.abstract) for record in records])).main


def find_named_files(folder: Path, sources: Sequence[Found]) -> dict[str, Path]:
    """Give each picture or PDF that a paper names and the folder has, by the path that the paper gives."""
    names = {name for source in sources for record in source.records for name in _paths_in(record)}
    by_last_part: dict[str, list[str]] = {}
    for name in names:
        by_last_part.setdefault(name.rpartition("/")[2], []).append(name)
    found: dict[str, Path] = {}
    for parent, folders, files in os.walk(folder) if names else ():
        folders[:] = sorted(name for name in folders if not _NOT_SEARCHED.fullmatch(name) or name == "seeds")
        for path in (Path(parent, file) for file in files if file in by_last_part):
            for name in by_last_part[path.name]:
                if f"/{path.relative_to(folder).as_posix()}".endswith(f"/{name}") and not path.is_symlink():
                    found.setdefault(name, path)
    return found


def _paths_in(record: Record) -> Iterator[str]:
    """A reference manager's `file` is left out, because it names a private copy."""
    pictured = (record.fields.get(field.name) for field in BUILT_IN if field.type in ("image", "link"))
    for address in (*pictured, *(link.url for link in record.links if link.kind != "file")):
        if isinstance(address, str) and not urls.is_web_url(address):
            yield unquote(address).removeprefix("./").removeprefix("/")


def _files(paths: Iterable[Path]) -> list[Path]:
    return [
        path
        for path in sorted(paths)
        if path.suffix.lower() in (*_SUFFIXES, ".gz", ".xz", ".bz2")
        and not (_NO_PAPERS.fullmatch(path.name) or path.name in (ADDED_NAME, FILLED_NAME))
        and path.is_file()
        and path.stat().st_size < _LARGEST_FILE
    ][:_MOST_FILES]


def _with_papers(paths: Iterable[Path], folder: Path) -> list[Found]:
    return [
        found for path in paths if path.exists() and ((found := _read(path, folder)).records or found.decides)
    ]


def _read(path: Path, folder: Path) -> Found:
    read = read_sources([path], Config(folder, (path,), folder / "site").reading, Report())
    records = tuple(record for source in read if _holds_papers(source) for record in source.records)
    return Found(
        path,
        read[0].format if read else "",
        records,
        any(source.deciding and _holds_papers(source) for source in read),
    )


def _holds_papers(source: Source) -> bool:
    """The readers will make papers of a list of members or a page of notes, if they are given one."""
    records = source.records
    if source.format == PLAIN_TEXT.name:
        likely = sum(len(record.abstract.split()) >= _FEWEST_ABSTRACT_WORDS for record in records)
    elif source.format == FRONT_MATTER.name:  # Any page with front matter has a title and some text.
        likely = sum(bool(record.authors or record.publication.venue) for record in records)
    elif any(column.lower() == "name" and field == "title" for column, field in source.columns_used.items()):
        likely = sum(bool(record.authors) for record in records)
    else:
        likely = sum(bool(r.authors or r.abstract or r.links or r.fields or r.slots) for r in records)
    return 2 * likely >= len(records)
