"""A paper's links, each with its kind."""

import re
from collections.abc import Iterator
from urllib.parse import quote, unquote

from papershelf.model import Link, Publication
from papershelf.read.cells import Cells
from papershelf.read.columns import LINK_COLUMNS
from papershelf.read.values.cleaning import text_of, unformatted
from papershelf.read.values.identifiers import find_doi, without_tex_escapes
from papershelf.reader import quoted
from papershelf.support import urls

LINK_KINDS = ("paper", "pdf", "doi", "arxiv", "openreview", *LINK_COLUMNS[1:], "link")
OPENREVIEW = "https://openreview.net"

_OTHER_LABELS = {
    **dict.fromkeys(("source", "source code", "github", "software", "repository"), "code"),
    **dict.fromkeys(("site", "website", "project page", "demo"), "project"),
    **dict.fromkeys(("supp", "supplementary", "supplementary material", "appendix"), "supplement"),
    "dataset": "data",
}
_HOST = re.compile(r"https?://([^/?#]*)", re.IGNORECASE)
_HOST_KINDS = {
    "doi.org": "doi",
    "dx.doi.org": "doi",
    "arxiv.org": "arxiv",
    "openreview.net": "openreview",
    "github.com": "code",
    "gitlab.com": "code",
}
_PDF_URL = re.compile(r"\.pdf(?:$|[?#])|(?:arxiv\.org|openreview\.net)/pdf[/?]", re.IGNORECASE)
_BEFORE_NEXT_URL = re.compile(r"[\s;,|](?=https?://)", re.IGNORECASE)
_WRAPPED = re.compile(r"\\url\{(.*)\}|\\href\{([^{}]*)\}.*|<(.*)>|\[[^\[\]]*\]\((.*)\)")
_SCHEMELESS = re.compile(r"(?:www\.[\w.-]+|[\w.-]+\.(?:com|org|net|edu|gov|io|ai|co|dev|cc))(?:/\S*)?", re.I)
_STATIC_FILE = re.compile(
    r"[^\\:<>\"|?*#\n]+\.(?:pdf|html?|pptx?|key|zip|mp4|webm|png|jpe?g|gif|webp|avif|svg|ipynb|csv|txt)", re.I
)
_HOME_FOLDERS = ("home/", "users/", "root/", "~", "$", "%")
_LOOKS_LIKE_AN_ADDRESS = re.compile(r"\w:\S|\w[/\\]\w|\w\.[a-z]{2}")
# A conference site's own paths, and EndNote's pointer into Web of Science.
_NOT_MEANT_AS_LINKS = ("/virtual/", "<Go to ISI>")
_OPENREVIEW_FILE = re.compile(r"/(?:pdf|attachment)(?:/[0-9a-zA-Z]+\.\w+|\?id=\S+)")


def links_of(cells: Cells) -> tuple[Link, ...]:
    found: dict[str, Link] = {}
    for field in ("url", *LINK_COLUMNS):
        for column, value in cells.lists.get(field, ()):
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
    for path in re.split("[:;]", without_tex_escapes(cells.facts.get("file", ""))):
        # JabRef writes "Full text:pdf/kiln.pdf:PDF". The build keeps the link only if it is a static file.
        if path.lower().endswith(".pdf") and _is_static_file(path := path.removeprefix("./")):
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


def addresses_in(text: str) -> list[str]:
    """The one or more addresses in a cell, without the TeX or Markdown around them."""
    if wrapped := _WRAPPED.fullmatch(text):
        text = next(filter(None, wrapped.groups()), "")
    parts = (part.strip(" \n;,|") for part in _BEFORE_NEXT_URL.split(without_tex_escapes(text)))
    return [part for part in parts if part]


def link_to(address: str, kind: str) -> Link | None:
    """A link, if `address` is on the web or could be one of the site's static files.

    The kind "paper" is refined by where the link goes.
    """
    if "://" not in address and _SCHEMELESS.fullmatch(address):
        address = f"https://{address}"
    elif address.startswith(("10.", "doi:")) and (doi := find_doi(address)):
        address = f"https://doi.org/{doi}"
    if host := _HOST.match(address):
        # A space is part of a file's name, or else starts a remark.
        address = address.replace(" ", "%20") if address.endswith(".pdf") else address.split()[0]
        address = address.replace("<", "%3C").replace(">", "%3E")
        if "@" in host[1] or not urls.is_web_url(address):
            return None
    elif not _is_static_file(address := address.removeprefix("./")):
        return None
    if kind == "paper":
        by_host = _HOST_KINDS.get(host[1].lower().removeprefix("www."), kind) if host else kind
        is_pdf = "pdf" in address.lower() and _PDF_URL.search(address)
        kind = "pdf" if is_pdf and by_host in ("paper", "arxiv", "openreview") else by_host
    return Link(kind, address)


def with_identifier_links(links: tuple[Link, ...], publication: Publication) -> tuple[Link, ...]:
    """The links, and one for each identifier that has none."""
    for kind, start, identifier in (
        ("doi", "https://doi.org/", publication.doi),
        ("arxiv", "https://arxiv.org/abs/", publication.arxiv),
        ("openreview", f"{OPENREVIEW}/forum?id=", publication.openreview),
    ):
        if identifier and all(link.kind != kind for link in links):
            links += (Link(kind, start + quote(identifier, safe="/:;()")),)
    return links


def _is_static_file(path: str) -> bool:
    if not _STATIC_FILE.fullmatch(path) or path.lower().startswith(_HOME_FOLDERS):
        return False
    return all(part and not part.startswith(".") for part in unquote(path).replace("\\", "/").split("/"))
