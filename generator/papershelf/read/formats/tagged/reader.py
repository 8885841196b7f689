"""Formats with one tagged field a line, such as RIS, MEDLINE and RefWorks."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from papershelf.read.formats.typed.paragraphs import unwrap
from papershelf.reader import Reader, Row, SourceFile


class _Dialect(NamedTuple):
    signature: re.Pattern[str]
    field: re.Pattern[str]
    start: str
    end: str
    lists: frozenset[str]
    """The tags whose untagged lines are further items, and not the rest of the same one."""
    names: Mapping[str, str] = {}
    """The fields of the tags that the table of columns does not know."""


_DIALECTS = {
    "ris": _Dialect(
        re.compile(r"^ ?TY {0,3}- {0,3}\w{1,12} *$|^ER  - *$", re.MULTILINE),
        re.compile(r"[ \t]*([A-Z][A-Z0-9]|[a-z][a-z0-9](?=  -))([ \t]{0,3})-(?:[ \t]|$|(?<=  -))"),
        "TY",
        "ER",
        frozenset({"KW", "AU", "A1", "UR", "L2", "SN"}),
    ),
    "medline": _Dialect(
        re.compile(r"^PMID- ?\d", re.MULTILINE),
        re.compile(r"([A-Z]{2,4})( {0,2})-(?: |$)"),
        "PMID",
        "",
        frozenset(),
    ),
    "wos": _Dialect(
        re.compile(r"^(?:FN .*\nVR [\d.]+|PT [A-Z]\n[A-Z]{2} .*) *$", re.MULTILINE),
        re.compile(r"([A-Z][A-Z0-9])()(?: |$)"),
        "PT",
        "ER",
        frozenset({"AU", "AF", "CA", "CR"}),
    ),
    "refer": _Dialect(
        re.compile(r"^%0 .*\n%[A-Z0-9] ", re.MULTILINE),
        re.compile(r"%(\S)()(?: |$)"),
        "0",
        "",
        frozenset("KAU"),
    ),
    "refworks": _Dialect(
        re.compile(r"^RT \S.*\n+[A-Z][A-Z0-9] ", re.MULTILINE),
        re.compile(r"([A-Z][A-Z0-9]|vo)()(?: |$)"),
        "RT",
        "",
        frozenset({"A1", "K1"}),
        {"RT": "type", "T1": "title", "A1": "authors", "A2": "editors", "AB": "abstract", "K1": "keywords"}
        | {"JF": "journal", "JO": "publication", "T2": "secondary title", "YR": "year", "FD": "date"}
        | {"VO": "volume", "vo": "volume", "IS": "issue", "SP": "first page", "OP": "last page"}
        | {"PB": "publisher", "DO": "doi", "UL": "url", "LK": "link"},
    ),
    "noteexpress": _Dialect(
        re.compile(r"^\{Reference Type\} ?[:：]", re.MULTILINE),
        re.compile(r"\{([^{}]{1,40})\}() ?[:：]"),
        "Reference Type",
        "",
        frozenset({"Author", "Keywords"}),
        {"Tertiary Title": "conference"},
    ),
    "cnki": _Dialect(
        re.compile(r"^Title-(?:题名|篇名) ?[:：]", re.MULTILINE),
        re.compile(r"([A-Za-z]{2,20}-(?:[\u4e00-\u9fff/]{1,12}|DOI|ISSN|ISBN|CN))() ?[:：]"),
        "",
        "",
        frozenset(),
    ),
}
_FILE_TAGS = frozenset({"FN", "VR", "EF"})
_RIS_TAG = re.compile(
    r".\d|A[BDNU]|BT|C[ANY]|D[ABOP]|E[DPRT]|I[DS]|J[AFO]|KW|L[ABK]|P[BY]|R[NP]|S[NPT]|T[IY]|UR|VL"
)
_COUNTER = re.compile(r"\d+\.?|Record #\d+ of \d+|Link to .*|(?:Provider|Content|Database): .*")
_PARAGRAPH = ""


def _reader(name: str, suffixes: tuple[str, ...], dialect: str) -> Reader:
    signature = _DIALECTS[dialect].signature
    return Reader(
        name, suffixes, lambda file: _read(file, dialect), lambda file: bool(signature.search(file.head))
    )


def _read(file: SourceFile, name: str) -> Iterator[Row]:
    dialect = _DIALECTS[name]
    for line, fields in _records(file.text, dialect, file):
        cells: dict[str, list[str]] = {}
        for tag, lines in fields:
            items = filter(None, lines) if tag in dialect.lists else [_joined(lines)]
            cells.setdefault(tag, []).extend(items)
        for note in cells.get("N1", ()):  # Scopus puts the references among the notes.
            if note.startswith("References: "):
                cells["references"] = [note.removeprefix("References: ")]
        if name == "medline":
            _place_groups(cells, fields)
        if name == "refworks" and "SP" not in cells and "OP" in cells:
            cells["SP"] = cells.pop("OP")  # CNKI puts the whole range under "other pages".
        values = {dialect.names.get(tag, tag): _value(tag, items, dialect) for tag, items in cells.items()}
        yield Row(line, values, name)


def _value(tag: str, items: list[str], dialect: _Dialect) -> object:
    return items[0] if len(items) == 1 and tag not in dialect.lists | {"FAU", "CN", "MH", "OT"} else items


def _joined(lines: list[str]) -> str:
    paragraphs = "\n".join(lines).split("\n\n")
    return "\n\n".join(unwrap(paragraph.split("\n")) for paragraph in paragraphs)


def _place_groups(cells: dict[str, list[str]], fields: list[tuple[str, list[str]]]) -> None:
    """Put groups among the people, in their place."""
    if "FAU" in cells and "CN" in cells:
        authors = [(tag, _joined(lines)) for tag, lines in fields if tag in ("FAU", "CN")]
        cells["FAU"] = [f"{{{name}}}" if tag == "CN" else name for tag, name in authors]


def _records(
    text: str, dialect: _Dialect, file: SourceFile
) -> Iterator[tuple[int, list[tuple[str, list[str]]]]]:
    """Each record's first line, and its tags with their lines."""
    start = 0
    fields: list[tuple[str, list[str]]] = []
    typed = after_blank = False
    for number, line in enumerate(text.split("\n"), 1):
        tag, rest = _split(line.lstrip("\ufeff").rstrip(), dialect, in_text=bool(fields))
        if tag and not dialect.start:  # CNKI's records start with whichever field was exported first.
            dialect = dialect._replace(start=tag)
        if tag and tag == dialect.start and typed:
            yield start, fields
            fields, typed = [], False
        if tag and tag == dialect.end:
            if fields:
                yield start, fields
            fields, typed = [], False
        elif tag and (fields or _opens_record(tag, dialect, is_first=not start)):
            start = start if fields else number
            typed = typed or tag == dialect.start
            fields.append((tag, [rest]))
        elif rest and fields and not (after_blank and _COUNTER.fullmatch(rest)):
            fields[-1][1].extend([_PARAGRAPH, rest] if after_blank else [rest])
        after_blank = not tag and not rest
    if fields:
        if dialect.end:
            problem = f"the last record has no {dialect.end} line, so the file may be cut short"
            file.warn(start, f"{problem}; check that the record is whole")
        yield start, fields


def _opens_record(tag: str, dialect: _Dialect, *, is_first: bool) -> bool:
    """Ovid writes tags of its own after a record's end."""
    if dialect.start == "TY" and not is_first:
        return _RIS_TAG.fullmatch(tag) is not None
    return tag not in _FILE_TAGS


def _split(line: str, dialect: _Dialect, *, in_text: bool) -> tuple[str, str]:
    """A line's tag, if it has one, and the rest of it."""
    found = dialect.field.match(line[:48].replace("\xa0", " ").replace("–", "-").replace("—", "-"))
    if not found:
        return "", line.strip()
    tag = found[1].upper() if dialect.end else found[1]
    # "AI - based" in an abstract is no field, though some programs do write "TI - A title".
    if dialect.start == "TY" and in_text and len(found[2]) < 2 and not _RIS_TAG.fullmatch(tag):
        return "", line.strip()
    return tag, line[found.end() :].strip()


TAGGED_READERS = (
    _reader("RIS", (".ris",), "ris"),
    _reader("MEDLINE", (".nbib", ".medline"), "medline"),
    _reader("Web of Science", (".ciw", ".isi"), "wos"),
    _reader("EndNote tagged", (".enw", ".endf"), "refer"),
    _reader("RefWorks tagged", (), "refworks"),
    _reader("NoteExpress", (".net",), "noteexpress"),
    _reader("CNKI", (), "cnki"),
)
