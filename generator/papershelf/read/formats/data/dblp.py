"""DBLP's XML: a person's page, or single records."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

_AS_NAMED = ("journal", "booktitle", "year", "month", "volume", "pages", "publisher", "series", "isbn")


def records(root: Element) -> Iterator[tuple[Element, dict[str, object]]]:
    """Each publication's element, with its cells."""
    for record in root.iterfind("r/*" if root.tag == "dblpperson" else "*"):
        if record.tag not in ("www", "person") and (title := record.find("title")) is not None:
            kind = record.get("publtype", "")
            yield (
                record,
                {
                    **{name: record.findtext(name, "") for name in _AS_NAMED},
                    "id": f"DBLP:{record.get('key')}",
                    "title": _with_markup(title).removesuffix("."),
                    "type": "preprint" if kind == "informal" else record.tag,
                    "issue": record.findtext("number", ""),
                    "venue": record.findtext("school", ""),
                    "withdrawn": "yes" if kind == "withdrawn" else "",
                    **{
                        name: [one.text for one in record.iterfind(name)]
                        for name in ("author", "editor", "ee")
                    },
                },
            )


def _with_markup(element: Element) -> str:
    """A title keeps its italics and subscripts."""
    inner = (f"<{child.tag}>{_with_markup(child)}</{child.tag}>{child.tail or ''}" for child in element)
    return (element.text or "") + "".join(inner)
