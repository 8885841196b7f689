"""The items of Zotero's RDF export. Its notes, attachments and "Extra" field are private and not read."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from papershelf.fields import ROLES
from papershelf.reader import SourceFile

PRIVATE_TYPES = ("note", "attachment", "annotation")


def is_export(root: Element) -> bool:
    return root.tag == "RDF" and root.find("*/itemType") is not None


def items(root: Element, file: SourceFile) -> Iterator[tuple[Element, dict[str, object]]]:
    """Each paper's element, with its cells."""
    by_address = {element.attrib["about"]: element for element in root if "about" in element.attrib}
    for item in root:
        kind = item.findtext("itemType", "note" if item.tag == "Memo" else "")
        if kind in PRIVATE_TYPES:
            file.omit(kind)
        elif kind:
            yield item, _cells(item, by_address) | {"type": kind}


def _cells(item: Element, by_address: Mapping[str, Element]) -> dict[str, object]:
    containers = list(_containers(item, by_address))
    # Zotero keeps an article's DOI, volume and issue on its journal.
    places = [item, *(container for container in containers if container.tag != "Series")]
    identifiers = [_text(found) for place in places for found in place.iterfind("identifier")]

    def first(path: str) -> str:
        return next((text for place in places if (text := _text(place.find(path)))), "")

    def identifier(scheme: str) -> str:
        return next((text.removeprefix(scheme) for text in identifiers if text.startswith(scheme)), "")

    venues = [*(place.find("title") for place in places[1:]), item.find("presentedAt//title")]
    return {
        "title": _text(item.find("title")),
        "abstract": _text(item.find("abstract")),
        **{role.name: _names(item, role.name) for role in ROLES},
        "date": _text(item.find("date")),
        "venue": next(filter(None, map(_text, venues)), ""),
        "series": next((_text(one.find("title")) for one in containers if one.tag == "Series"), ""),
        "volume": first("volume"),
        "issue": first("number"),
        "pages": first("pages"),
        "edition": first("edition"),
        "publisher": first("publisher//name"),
        "place": first("publisher//locality"),
        "genre": first("type"),
        "doi": identifier("DOI "),
        "isbn": identifier("ISBN "),
        "url": _text(item.find("identifier/URI")),
        "keywords": [_text(subject) for subject in item.iterfind("subject") if len(subject) == 0],
        "subjects": list(map(_text, item.iterfind("subject/AutomaticTag"))),
    }


def _containers(item: Element, by_address: Mapping[str, Element]) -> Iterator[Element]:
    """The journal, book or series of an item, which is either written inside it or referred to."""
    for part_of in item.iterfind("isPartOf"):
        for container in [*part_of] or [by_address.get(part_of.get("resource", ""), Element(""))]:
            yield container
            yield from container.iterfind("isPartOf/Series")


def _names(item: Element, role: str) -> list[dict[str, str]]:
    names = []
    for person in item.iterfind(f"{role}//Person"):
        family, given = _text(person.find("surname")), person.findtext("givenName", "")
        given = given or person.findtext("givenname", "")
        names.append({"family": family, "given": given} if given else {"literal": family})
    return names


def _text(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()
