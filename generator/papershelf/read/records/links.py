"""Finds the links in a row, and gives each its kind."""

import re
from collections.abc import Iterator

from papershelf.model import Link
from papershelf.read.columns.cells import Cells
from papershelf.read.values.cleaning import text_of, unformatted
from papershelf.read.values.identifiers import without_tex_escapes
from papershelf.read.values.links import (
    LINK_COLUMNS,
    LINK_KINDS,
    OPENREVIEW,
    addresses_in,
    is_static_file,
    link_to,
)
from papershelf.reader import quoted
from papershelf.support import urls

_OTHER_LABELS = {
    **dict.fromkeys(("source", "source code", "github", "software", "repository"), "code"),
    **dict.fromkeys(("site", "website", "project page", "demo"), "project"),
    **dict.fromkeys(("supp", "supplementary", "supplementary material", "appendix"), "supplement"),
    "dataset": "data",
}
_LOOKS_LIKE_AN_ADDRESS = re.compile(r"\w:\S|\w[/\\]\w|\w\.[a-z]{2}")
# A conference site's own paths, and EndNote's pointer into Web of Science.
_NOT_MEANT_AS_LINKS = ("/virtual/", "<Go to ISI>")
_OPENREVIEW_FILE = re.compile(r"/(?:pdf|attachment)(?:/[0-9a-zA-Z]+\.\w+|\?id=\S+)")


def links_of(cells: Cells) -> tuple[Link, ...]:
    """The row's links, each once. An address that cannot be published gets a warning."""
    found: dict[str, Link] = {}
    for field in [name for name in ("url", *LINK_COLUMNS) if name in cells.lists]:
        for column, value in cells.lists[field]:
            if "title_derived" in cells.facts and column == "url":
                continue  # In our own papers.json, this is the page on the old site.
            for kind, address in _addresses(value, "paper" if field == "url" else field):
                if _OPENREVIEW_FILE.fullmatch(address) and _is_from_openreview(cells, address):
                    address = OPENREVIEW + address
                if link := link_to(address, kind):
                    found.setdefault(link.url, link)
                elif _LOOKS_LIKE_AN_ADDRESS.search(address) and not address.startswith(_NOT_MEANT_AS_LINKS):
                    text = f"{quoted(column)} holds {quoted(address)}, which is not published"
                    advice = "give an http(s) address, or a path inside the static folder"
                    cells.warn(f"link in {quoted(column)}", f"{text}; {advice}")
    for address in cells.texts("attachment"):
        # It is usually a path on the exporter's own disk.
        if urls.is_web_url(address) and (link := link_to(address, "pdf")):
            found.setdefault(link.url, link)
    for path in re.split("[:;]", without_tex_escapes(cells.facts["file"])) if "file" in cells.facts else ():
        # JabRef writes "Full text:pdf/kiln.pdf:PDF". The build keeps the link only if it is a static file.
        if path.lower().endswith(".pdf") and is_static_file(path := path.removeprefix("./")):
            found.setdefault(path, Link("file", path))
    pmid = unformatted(cells.facts.get("pmid", ""))
    if all(link.kind == "file" for link in found.values()) and pmid.isascii() and pmid.isdigit():
        return (Link("paper", f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/"), *found.values())
    return tuple(found.values())


def _is_from_openreview(cells: Cells, address: str) -> bool:
    return "openreview" in cells.facts or "venue_id" in cells.lists or "?" in address or len(address) >= 45


def _addresses(value: object, kind: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, list):
        for item in value:
            yield from _addresses(item, kind)
    elif not isinstance(value, dict):
        yield from ((kind, address) for address in addresses_in(text_of(value)))
    elif address := value.get("url") or value.get("href") or value.get("link"):
        label = text_of([value.get(key) for key in ("kind", "type", "name", "label")]).lower()
        yield from _addresses(address, label if label in LINK_KINDS else _OTHER_LABELS.get(label, kind))
    else:
        for label, address in value.items():
            if label in LINK_KINDS:
                yield from _addresses(address, label)
