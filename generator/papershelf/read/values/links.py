"""A link from an address, if it is on the web or could be one of the site's files."""

import re
from urllib.parse import quote, unquote

from papershelf.model import Link, Publication
from papershelf.read.values.identifiers import find_doi, without_tex_escapes
from papershelf.support import urls

LINK_COLUMNS = ("pdf", "code", "project", "data", "video", "slides", "poster", "talk", "blog", "supplement")
LINK_KINDS = ("paper", "pdf", "doi", "arxiv", "openreview", *LINK_COLUMNS[1:], "link")
OPENREVIEW = "https://openreview.net"

_HOST = re.compile(r"https?://([^/?#]*)", re.IGNORECASE)
_HOST_KINDS = {
    "doi.org": "doi",
    "dx.doi.org": "doi",
    "arxiv.org": "arxiv",
    "openreview.net": "openreview",
    "github.com": "code",
    "gitlab.com": "code",
}
_DATABASE = re.compile(
    r"https?://[^/]*(?:scopus|embase|webof(?:science|knowledge)|isiknowledge|proquest|ebsco|ovid|exlibris"
    r"|serialssolutions|engineeringvillage|proxy|idm\.oclc|resolver|\bsfx)|.*(?:openurl|[?&](?:url|ctx)_ver=)",
    re.IGNORECASE,
)
_PDF_URL = re.compile(r"\.pdf(?:$|[?#])|(?:arxiv\.org|openreview\.net)/pdf[/?]", re.IGNORECASE)
_BEFORE_NEXT_URL = re.compile(r"[\s;,|](?=https?://)", re.IGNORECASE)
_WRAPPED = re.compile(r"\\url\{(.*)\}|\\href\{([^{}]*)\}.*|<(.*)>|\[[^\[\]]*\]\((.*)\)")
_SCHEMELESS = re.compile(r"(?:www\.[\w.-]+|[\w.-]+\.(?:com|org|net|edu|gov|io|ai|co|dev|cc))(?:/\S*)?", re.I)
_STATIC_FILE = re.compile(
    r"[^\\:<>\"|?*#\n]+\.(?:pdf|html?|pptx?|key|zip|mp4|webm|png|jpe?g|gif|webp|avif|svg|ipynb|csv|txt)", re.I
)
_HOME_FOLDERS = ("home/", "users/", "root/", "~", "$", "%")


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
    elif not is_static_file(address := address.removeprefix("./")):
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
    if not publication.doi:
        return links
    # A database's page needs a subscription, so it must not pass for the paper's own.
    databases = [link for link in links if link.kind == "paper" and _DATABASE.match(link.url)]
    return (*(link for link in links if link not in databases), *(Link("link", one.url) for one in databases))


def is_static_file(path: str) -> bool:
    """Whether a path could name a file inside the site's static folder."""
    if not _STATIC_FILE.fullmatch(path) or path.lower().startswith(_HOME_FOLDERS):
        return False
    return all(part and not part.startswith(".") for part in unquote(path).replace("\\", "/").split("/"))
