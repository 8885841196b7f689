"""A paper's links, and the identifiers that they hold."""

import re
from urllib.parse import quote, unquote

from papershelf import urls
from papershelf.model import Link, Publication

KINDS = ("pdf", "code", "project", "data", "video", "slides", "poster")
OPENREVIEW = "https://openreview.net"

_DOI = re.compile(r"(?<![\d.])10\.\d{4,9}/[^\s\"]+")
_DOI_URL = re.compile(r"(?:doi\.org|/doi(?:/(?:abs|full|pdf|epdf))?)/(10\.\d{4,9}(?:/|%2F)[^\s?#]+)", re.I)
_ARXIV_ID = r"(\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z-]{2,20}(?:\.[A-Z]{2})?/\d{7})(?!\d)"
_BARE_ARXIV = re.compile(rf"{_ARXIV_ID}(?:v\d+)?(?: ?\[[^\]]*\])?")
_NAMED_ARXIV = re.compile(rf"(?:(?i:arxiv)(?:\.org/(?:abs|pdf|html)/|[:.] ?| )|^abs/){_ARXIV_ID}")
_ARXIV_AS_NUMBER = re.compile(r"(\d\d(?:0[1-9]|1[0-2]))\.(\d{1,5})")
_OPENREVIEW_ID = re.compile(r"[\w-]{5,40}", re.ASCII)
_OPENREVIEW_URL = re.compile(r"openreview\.net/(?:forum|pdf)\?(?:[^#&]{0,80}&)?id=([\w-]{5,40})", re.ASCII)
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
_ONE_ADDRESS = re.compile(r"https?://[^\s;,|\\]+")
_WRAPPED = re.compile(r"\\url\{(.*)\}|\\href\{([^{}]*)\}.*|<(.*)>|\[[^\[\]]*\]\((.*)\)")
_TEX_ESCAPE = re.compile(r"\{\\([_%&#~$])\}|\\([_%&#~$])(?:\{\})?")
_SCHEMELESS = re.compile(r"(?:www\.[\w.-]+|[\w.-]+\.(?:com|org|net|edu|gov|io|ai|co|dev|cc))(?:/\S*)?", re.I)
_STATIC_FILE = re.compile(
    r"[^\\:<>\"|?*#\n]+\.(?:pdf|html?|pptx?|key|zip|mp4|webm|png|jpe?g|svg|ipynb)", re.I
)
_HOME_FOLDERS = ("home/", "users/", "root/", "~", "$", "%")


def find_doi(text: str) -> str:
    found = _DOI.search(_unescaped(unquote(text) if "%" in text and "//" in text else text))
    if not found:
        return ""
    doi = found[0].rstrip(".,;}")
    surplus = doi.count(")") > doi.count("(") or doi.count("]") > doi.count("[")
    return doi.rstrip(")]") if surplus else doi


def doi_in_url(url: str) -> str:
    found = _DOI_URL.search(url) if "10." in url else None
    return find_doi(unquote(found[1]).removesuffix(".pdf")) if found else ""


def find_arxiv(text: str) -> str:
    """The id in an arXiv column, which a spreadsheet may have robbed of its closing zeros."""
    if number := _ARXIV_AS_NUMBER.fullmatch(text):
        return f"{number[1]}.{number[2].ljust(5 if number[1] >= '1501' else 4, '0')}"
    return found[1] if (found := _BARE_ARXIV.fullmatch(text)) else named_arxiv(text)


def named_arxiv(text: str) -> str:
    """The id in text that says it is arXiv's: a URL, a DOI, or "arXiv preprint arXiv:2401.10000"."""
    may_hold_one = "arxiv" in text.lower() or text.startswith("abs/")
    return found[1] if may_hold_one and (found := _NAMED_ARXIV.search(text)) else ""


def find_openreview(text: str) -> str:
    return text if _OPENREVIEW_ID.fullmatch(text) else openreview_in_url(text)


def openreview_in_url(url: str) -> str:
    return found[1] if (found := _OPENREVIEW_URL.search(url)) else ""


def addresses(text: str) -> list[str]:
    """The one or more addresses in a cell, without the TeX or Markdown around them."""
    if _ONE_ADDRESS.fullmatch(text):
        return [text]
    if wrapped := _WRAPPED.fullmatch(text):
        text = next(filter(None, wrapped.groups()), "")
    parts = (part.strip(" \n;,|") for part in _BEFORE_NEXT_URL.split(_unescaped(text)))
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


def _unescaped(text: str) -> str:
    return _TEX_ESCAPE.sub(lambda escape: escape[1] or escape[2], text) if "\\" in text else text
