"""XML, told apart by its root: feeds, libraries, schedules, and CMT's "Excel" files."""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from papershelf.read.formats.data import dblp, pubmed, schedules, zotero_rdf
from papershelf.read.formats.tables import spreadsheets
from papershelf.read.plausibility import warn_if_partial
from papershelf.reader import Reader, Row, SourceFile, quoted
from papershelf.support import limits

_START = re.compile(
    r"<\?xml|<!DOCTYPE |<(?:feed|Workbook|PubmedArticleSet|xml|records|dblpperson|rdf:RDF)[\s>]"
)
_LINE = " line"  # No attribute can have this name.
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_WIDEST_SHEET = 1000
_ENDNOTE_PATHS = {
    "title": "titles/title",
    "authors": "contributors/authors/author",
    "secondary title": "titles/secondary-title",
    "publication": "periodical/full-title",
    "year": "dates/year",
    "date": "dates/pub-dates/date",
    "issue": "number",
    "keywords": "keywords/keyword",
    "doi": "electronic-resource-num",
    "url": "urls/related-urls/url",
    "link": "urls/web-urls/url",
    **{name: name for name in ("abstract", "volume", "pages", "publisher", "edition", "isbn")},
}


def read(file: SourceFile) -> list[Row]:
    root = _parse(file.text, file)
    if root.tag == "feed":
        rows = [_atom_entry(entry, file) for entry in root.iterfind("entry")]
        warn_if_partial(file, len(rows), _text(root.find("totalResults")))
        return rows
    if root.tag in ("xml", "records") and (records := root.findall(".//record")):
        return list(map(_endnote_record, records))
    if root.tag == "PubmedArticleSet":
        return [Row(_line(item), pubmed.cells(item)) for item in root if item.tag != "DeleteCitation"]
    if zotero_rdf.is_export(root):
        return [Row(_line(item), cells) for item, cells in zotero_rdf.items(root, file)]
    if root.tag in ("dblp", "dblpperson"):
        return [Row(_line(item), cells) for item, cells in dblp.records(root)]
    if root.tag == "schedule":
        return [Row(_line(item), cells) for item, cells in schedules.items_in_xml(root)]
    if root.tag == "Workbook":
        return _workbook_rows(root, file)
    known = "an Atom feed, a workbook, a schedule, or an export of PubMed, DBLP, EndNote or Zotero"
    problem = f"this XML (root {quoted(root.tag)}) is not {known}"
    raise file.error(_line(root), f"{problem}; export the references as RIS or BibTeX")


def _parse(text: str, file: SourceFile) -> Element:
    """A tree whose names have no prefixes, and whose elements know their lines."""
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    body = _CONTROL.sub("", text).lstrip()
    skipped = text.count("\n") - body.count("\n")
    depth = 0

    def start(tag: str, attributes: Mapping[str, str]) -> None:
        nonlocal depth
        line = parser.CurrentLineNumber + skipped
        if (depth := depth + 1) > limits.NESTING_DEPTH:
            raise limits.too_deep(file.at(line))
        local = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        builder.start(tag.rpartition(":")[2], local | {_LINE: str(line)})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag.rpartition(":")[2])

    def refuse_declaration(*_: object) -> None:
        where = file.at(parser.CurrentLineNumber + skipped)
        raise limits.exceeded(
            where, "this XML", limits.XML_ENTITIES, "entity declarations", "remove its DOCTYPE"
        )

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    # An attribute's default is repeated at each use, as an entity is.
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declaration
    parser.SkippedEntityHandler = lambda name, _: builder.data(f"&{name};")
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        problem = f"not valid XML ({expat.ErrorString(error.code)})"
        raise file.error(error.lineno + skipped, f"{problem}; export or download it again") from None
    return builder.close()


def _line(element: Element) -> int:
    return int(element.attrib[_LINE])


def _text(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()


def _atom_entry(entry: Element, file: SourceFile) -> Row:
    address = _text(entry.find("id"))
    if "/api/errors" in address:
        problem = f"arXiv answered with an error, {quoted(_text(entry.find('summary')))}"
        raise file.error(_line(entry), f"{problem}; mend the query and download the feed again")
    cells: dict[str, object] = {child.tag: _text(child) for child in entry}
    # arXiv wraps its lines, and indents the first of a paragraph.
    paragraphs = re.split(r"\n(?:\n+|  (?=\S))", _text(entry.find("summary")) or _text(entry.find("content")))
    cells["summary"] = "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
    cells["author"] = [_text(name) for name in entry.iterfind("author/name")]
    cells["category"] = [category.get("term", "") for category in entry.iterfind("category")]
    links = (link for link in entry.iterfind("link") if link.get("rel") in (None, "alternate", "related"))
    cells["link"] = [link.get("href", "") for link in links]
    if "arxiv.org/abs/" in address:
        del cells["id"]
        cells |= {"arxiv": address, "venue": "arXiv", "type": "preprint"}
    return Row(_line(entry), cells)


def _endnote_record(record: Element) -> Row:
    cells: dict[str, object] = {
        name: list(map(_styled_text, record.iterfind(path))) for name, path in _ENDNOTE_PATHS.items()
    }
    kind = record.find("ref-type")
    return Row(_line(record), cells | {"type": "" if kind is None else kind.get("name", "")})


def _styled_text(element: Element) -> str:
    """EndNote keeps text in runs of one style. Without its tag, a raised 3 would make 10³ read 103."""
    text = element.text or ""
    for run in element:
        tag = next((tag for tag in ("sub", "sup") if tag in run.get("face", "")), "")
        inner = "".join(run.itertext())
        text += (f"<{tag}>{inner}</{tag}>" if tag else inner) + (run.tail or "").strip()
    return text.strip()


def _workbook_rows(book: Element, file: SourceFile) -> list[Row]:
    sheets, hidden = [], {}
    for sheet in book.iterfind("Worksheet"):
        name = sheet.get("Name", "")
        if "Hidden" in _text(sheet.find("WorksheetOptions/Visible")):
            file.note(None, f"skipped the hidden sheet {quoted(name)}")
            continue
        rows = dict(_numbered_rows(sheet))
        sheets.append((name, [(number, cells) for number, row in rows.items() if any(cells := _cells(row))]))
        is_filtered = sheet.find("AutoFilter/AutoFilterColumn") is not None
        hidden[name] = {n for n, row in rows.items() if row.get("Hidden") == "1" and not is_filtered}
    return spreadsheets.workbook_rows(sheets, file, hidden)


def _numbered_rows(sheet: Element) -> Iterator[tuple[int, Element]]:
    """With the numbers that Excel shows."""
    number = 0
    for row in sheet.iterfind("Table/Row"):
        number = max(number + 1, _index(row))
        yield number, row


def _cells(row: Element) -> list[str]:
    cells: list[str] = []
    for cell in row.iterfind("Cell"):
        cells += [""] * (min(_index(cell), _WIDEST_SHEET) - 1 - len(cells))
        cells.append(_text(cell.find("Data")))
    return cells


def _index(element: Element) -> int:
    """The place of a row or a cell that follows a gap, or else 0."""
    index = element.get("Index", "")
    return int(index) if index.isdecimal() and len(index) < 8 else 0


XML = Reader("XML", (".xml", ".atom", ".rdf"), read, lambda file: bool(_START.match(file.head)))
