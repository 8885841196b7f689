"""Makes a row of each BibTeX entry, with its macros expanded and what it inherits filled in."""

import re
from collections.abc import Iterator, Mapping, Sequence

from papershelf.read.formats.bibtex.syntax import Block, Part, blocks
from papershelf.read.values import venues
from papershelf.read.values.dates import parse_month
from papershelf.reader import Reader, Row, SourceFile, quoted
from papershelf.support import limits
from papershelf.text import from_bibtex

_ENTRY = re.compile(
    r"^[ \t]*@(?:(?i:string|preamble|comment)\s*[{(]|\w+\s*[{(][^\n,=]{0,200},\s*[\w-]+\s*=)", re.MULTILINE
)
_MOST_TEXT_BEFORE_ENTRIES = 300
_INHERITED = (
    "booktitle",
    "year",
    "month",
    "date",
    "published",
    "volume",
    "publisher",
    "journal",
    "eventtitle",
    "booksubtitle",
    "editor",
    "series",
    "edition",
    "address",
    "location",
    "organization",
    "isbn",
)
_NO_PAPERS = frozenset({"comment", "preamble", "xdata", "set", "control", "ieeetranbstctl"})
_SHOWN = frozenset({"title", "author", "journal", "journaltitle", "booktitle", "publisher", "year", "school"})


def _sniff(file: SourceFile) -> bool:
    """An entry near the start. One far down a text is only quoted there, as in "cite us"."""
    entry = _ENTRY.search(file.head)
    if not entry:
        return False
    before = [line for line in file.head[: entry.start()].split("\n") if line.strip()[:1] not in ("", "%")]
    if file.suffix in BIBTEX.suffixes or not before:
        return True
    is_data = file.suffix in (".csv", ".tsv", ".ris", ".enw")
    return not is_data and sum(map(len, before)) < _MOST_TEXT_BEFORE_ENTRIES


def read(file: SourceFile) -> Iterator[Row]:
    entries = _entries(file)
    by_key = {block.key.lower(): cells for block, cells in reversed(entries)}
    referred = {key for _, cells in entries for key in _parents(cells)}
    has_papers = any(block.kind == "inproceedings" for block, _ in entries)
    volume: Mapping[str, str] = {}
    for block, cells in entries:
        if block.kind == "proceedings" and (block.key.lower() in referred or has_papers):
            # PMLR's papers name no parent: they follow it.
            volume = {} if block.key.lower() in referred else cells
            file.omit("proceedings volume")
        elif block.kind not in _NO_PAPERS:
            for key in _parents(cells):
                if key in by_key:
                    _inherit(cells, by_key[key])
                elif "booktitle" not in cells:
                    file.warn(block.line, f"crossref {quoted(key)} names no entry in this file; add it")
            if block.kind == "inproceedings" and _belongs(cells, volume):
                _inherit(cells, volume)
            yield Row(block.line, _finished(block, dict(cells)), "bib", cells)


def _entries(file: SourceFile) -> list[tuple[Block, dict[str, str]]]:
    macros = _Macros(file)
    entries = []
    for block in blocks(file):
        cells: dict[str, str] = {}
        for field, parts in block.fields:
            value = macros.expand(parts, field, block.line)
            if block.kind == "string":
                macros.define(field, value, block.line)
            elif field == "keywords" and field in cells and len(cells[field]) <= limits.FIELD_CHARACTERS:
                cells[field] += f", {value}"
            elif cells.get(field, value) != value and cells[field]:
                if file.fields([field], "bib"):
                    problem = f"{block.name} has {quoted(field)} twice, and the first is read"
                    file.warn(block.line, f"{problem}; keep one")
            else:
                cells[field] = value
        if block.kind != "string":
            entries.append((block._replace(fields=[]), cells))
    return entries


class _Macros:
    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self._values: dict[str, str] = {}
        self._expanded = 0

    def define(self, name: str, value: str, line: int) -> None:
        where, what = self._file.at(line), f"@string {quoted(name)}"
        limits.check(len(value), limits.FIELD_CHARACTERS, "characters", where, what, "shorten it")
        self._values[name] = value

    def expand(self, parts: Sequence[Part], field: str, line: int) -> str:
        return "".join([self._value(text, field, line) if is_macro else text for text, is_macro in parts])

    def _value(self, name: str, field: str, line: int) -> str:
        value = self._values.get(name.lower())
        if value is None:
            if field in _SHOWN and not parse_month(name):
                advice = "define it with @string, or put braces around the text"
                problem = f"{quoted(name)} is not defined, so it is shown as it is"
                self._file.warn_once(f"macro {name}", line, f"{problem}; {advice}")
            return name
        self._expanded += len(value)
        where, limit = self._file.at(line), limits.BIBTEX_STRING_CHARACTERS
        limits.check(self._expanded, limit, "characters", where, "@string expansion", "write the values out")
        return value


def _parents(cells: Mapping[str, str]) -> list[str]:
    keys = f"{cells.get('crossref', '')},{cells.get('xdata', '')}".lower().split(",")
    return [key for key in map(str.strip, keys) if key]


def _belongs(cells: Mapping[str, str], volume: Mapping[str, str]) -> bool:
    """Whether a paper with no crossref is part of the volume above it."""
    if not volume or "crossref" in cells:
        return False
    return all(cells.get(field, volume.get(field)) == volume.get(field) for field in ("booktitle", "year"))


def _inherit(cells: dict[str, str], parent: Mapping[str, str]) -> None:
    inherited = {field: parent[field] for field in _INHERITED if field in parent}
    if "title" in parent and "journal" not in cells:
        inherited.setdefault("booktitle", parent["title"])
    if venues.is_conference(parent.get("shortname", "")[:20]) and "year" in parent:
        inherited["collection"] = f"{parent['shortname']} {parent['year']}"
    for field, value in inherited.items():
        cells.setdefault(field, value[:1000])


def _finished(block: Block, cells: dict[str, str]) -> dict[str, object]:
    finished: dict[str, object] = {**cells, "entry type": block.kind, "citation key": block.key}
    if cells.get("subtitle") and cells.get("title"):
        cells["title"] += f": {cells['subtitle']}"
        del finished["subtitle"]
    for field in ("title", "abstract", "author", "keywords"):
        value = cells.get(field, "")
        if value and len(value) <= limits.AUTHOR_LIST_CHARACTERS:
            # EndNote writes a keyword a line. Lines that hold lists of their own were only wrapped.
            is_listed = field == "keywords" and value.count("\n") > value.count(",") + value.count(";")
            value = _unwrapped(value) if "\n" in value and not is_listed else value
            finished[field] = from_bibtex(value) if field in ("title", "abstract") else value
    if cells.get("author_keywords") and "keywords" in finished:
        finished["index keywords"] = finished.pop("keywords")  # As Scopus means it.
    if journal := venues.JOURNAL_MACROS.get(cells.get("journal", "").strip("{} ")):
        finished["journal"] = journal
    archive = cells.get("archiveprefix") or cells.get("eprinttype") or "arxiv"
    if archive.strip("{}").lower() != "arxiv":
        finished.pop("eprint", None)
    if (
        block.kind == "misc"
        and "howpublished" in cells
        and not re.search(r"\\url|//|www\.", cells["howpublished"])
    ):
        finished.setdefault("published in", finished.pop("howpublished"))
    return finished


def _unwrapped(value: str) -> str:
    """BibTeX takes a line break for a space, and a blank line for the end of a paragraph."""
    paragraphs = re.split(r"\n\n+", "\n".join(line.strip() for line in value.split("\n")))
    return "\n\n".join(paragraph.replace("\n", " ") for paragraph in paragraphs)


BIBTEX = Reader("BibTeX", (".bib", ".bibtex", ".biblatex"), read, _sniff)
