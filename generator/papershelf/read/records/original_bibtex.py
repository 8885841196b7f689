"""The part of a BibTeX entry that is exported as it was written.

BibTeX says more than our fields can hold: protected capitals, multi-volume works, date ranges. Only the
names listed here are kept, so notes, annotations and file paths stay private.
"""

import re

from papershelf.fields import BUILT_IN, ROLES
from papershelf.model import BibtexEntry, Record
from papershelf.read.columns.cells import Cells
from papershelf.read.columns.table import FieldTable
from papershelf.read.values.cleaning import clean
from papershelf.read.values.identifiers import without_tex_escapes
from papershelf.reader import Row
from papershelf.support import urls

# For each part of a record, the BibTeX fields that give it: the one that it is exported as, unless more are
# listed here. Those under "" give no part of a record.
_FIELDS = {
    fact: names.split()
    for fact, names in {
        **{field.name: field.bibtex for field in BUILT_IN if field.bibtex},
        "title": "title subtitle titleaddon shorttitle sorttitle",
        **{role.name: role.singular for role in ROLES},
        "editors": "editor editortype",
        "venue": """journal journaltitle journalsubtitle shortjournal booktitle booksubtitle booktitleaddon
            school institution howpublished eventtitle""",
        "year": "year month date",
        "issue": "number issue",
        "pages": "pages eid articleno",
        "place": "address location",
        "genre": "type",
        "arxiv": "eprint eprinttype eprintclass archiveprefix primaryclass",
        "": """maintitle mainsubtitle maintitleaddon issuetitle issuesubtitle volumes part chapter pagetotal
            numpages version organization issn eventdate venue bookauthor editora editoratype editorb
            editorbtype commentator annotator introduction foreword afterword holder language langid
            langidopts origlanguage origtitle origdate origyear origpublisher origlocation pubstate
            entrysubtype pagination urldate options shorthand label sortname sortkey sortyear
            related relatedtype relatedstring""",
    }.items()
}
_PEOPLE = [role.name for role in ROLES]
# Markup that other programs leave in BibTeX, which TeX would print as it stands.
_NOT_TEX = re.compile(r"</?[a-zA-Z]|&#?\w+;|\\(?:text)?less|\\textbackslash|\\\$|\*\w|\w\*|https?://")
_LINK_COMMAND = re.compile(r"\\url\{https?://[^{}]*\}")
_PLAIN_NAMES = re.compile(r"[A-Za-z\s,.'`\"^~=\\{}-]*")
_LONGEST = 2000


def original_bibtex(row: Row, cells: Cells, record: Record, table: FieldTable) -> BibtexEntry:
    """What had to be mended in reading is left out here, so that the export uses the mended value."""
    facts, original = {}, row.original or {}
    for fact, names in _FIELDS.items():
        written = {
            name: text
            for name in names
            if name in original and not table.is_mapped(name) and (text := _one_line(original[name]))
        }
        written = {name: text for name, text in written.items() if not urls.holds_local_path(text)}
        if fact == "":
            written = {name: text for name, text in written.items() if _is_tex(text)}
        read_from = cells.columns.get(fact, names[0])
        is_source = read_from in names or read_from == "published in"
        if written and is_source and all(map(_is_tex, written.values())) and _holds(fact, written, record):
            facts[fact] = written
    address = without_tex_escapes(original.get("url", "").strip())
    if urls.is_web_url(address) and any(link.url == address for link in record.links):
        facts["url"] = {"url": address}
    kind = str(row.cells.get("entry type", ""))
    return BibtexEntry(kind if kind.isascii() and kind.isalpha() else "misc", facts)


def _one_line(text: str) -> str:
    return " ".join(clean(text).split()) if len(text) <= _LONGEST else ""


def _is_tex(text: str) -> bool:
    depth = 0
    for brace in re.findall("[{}]", text):
        depth += 1 if brace == "{" else -1
        if depth < 0:
            return False
    return not depth and text.count("$") % 2 == 0 and not _NOT_TEX.search(_LINK_COMMAND.sub("", text))


def _holds(fact: str, written: dict[str, str], record: Record) -> bool:
    if fact in _PEOPLE:
        # BibTeX must find the same people, with no marks or addresses, and be able to take their initials.
        names = written.get(fact.removesuffix("s"), "")
        listed = [name for name in names.split(" and ") if name != "others"]
        return len(listed) == len(getattr(record, fact)) and _PLAIN_NAMES.fullmatch(names) is not None
    kind = record.fields.get("type")
    if fact == "place":
        return "place" in record.fields or kind == "patent"
    if fact == "genre":
        return kind in ("thesis", "report", "patent")
    return fact != "title" or bool(record.title)
