"""The rows of a workbook that somebody hid. openpyxl does not tell them where it streams a sheet."""

import posixpath
import zipfile
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, fromstring, iterparse


def hidden_rows(archive: zipfile.ZipFile, title: str, lines: Mapping[int, Sequence[str]]) -> set[int]:
    """The numbers of a sheet's hidden rows, but for those that a filter only keeps out of view."""
    book = next(iter(_related(archive, "", "officeDocument").values()))
    sheet = next(s for s in fromstring(archive.read(book)).iterfind(".//{*}sheet") if s.get("name") == title)
    part = _related(archive, book, "worksheet")[next(v for k, v in sheet.items() if k.endswith("}id"))]
    hidden, filters, number = set(), [], 0
    with archive.open(part) as content:
        for _, element in iterparse(content):
            if element.tag.endswith("}row"):
                number = int(element.get("r", number + 1))
                if element.get("hidden") in ("1", "true") and number in lines:
                    hidden.add(number)
                element.clear()
            elif element.tag.endswith("}worksheet"):
                filters += element.findall("{*}autoFilter")
    for table in _related(archive, part, "table").values():
        filters += fromstring(archive.read(table)).findall("{*}autoFilter")
    return {row for row in hidden if not any(_may_filter_out(one, row, lines[row]) for one in filters)}


def _related(archive: zipfile.ZipFile, part: str, kind: str) -> dict[str, str]:
    """By id, the paths of the parts of one kind that a part refers to."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    return {
        link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
        for link in (fromstring(archive.read(listing)) if listing in archive.namelist() else ())
        if link.attrib["Type"].endswith(f"/{kind}")
    }


def _may_filter_out(auto_filter: Element, number: int, cells: Sequence[str]) -> bool:
    """A row that the filter would show was hidden by hand."""
    from openpyxl.utils import range_boundaries

    left, top, _, bottom = range_boundaries(auto_filter.get("ref", "A1"))
    if not (top or 0) < number <= (bottom or number):
        return False
    for column in auto_filter.iterfind("{*}filterColumn[@colId]"):
        at = (left or 1) - 1 + int(column.attrib["colId"])
        shown = {value.get("val", "").casefold() for value in column.iterfind("{*}filters/{*}filter")}
        if column.find("{*}filters[@blank]") is not None:
            shown.add("")
        if len(column) and (cells[at] if at < len(cells) else "").casefold() not in shown:
            return True
    return False
