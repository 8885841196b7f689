"""DOIs, arXiv ids and OpenReview ids, wherever a text or an address holds one."""

import re
from urllib.parse import unquote

ARXIV_DOI = "10.48550/arxiv."

_DOI = re.compile(r"(?<![\d.])10\.\d{4,9}/[^\s\"]+")
_DOI_URL = re.compile(r"(?:doi\.org|/doi(?:/(?:abs|full|pdf|epdf))?)/(10\.\d{4,9}(?:/|%2F)[^\s?#]+)", re.I)
_ARXIV_ID = r"(\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z-]{2,20}(?:\.[A-Z]{2})?/\d{7})(?!\d)"
_BARE_ARXIV = re.compile(rf"{_ARXIV_ID}(?:v\d+)?(?: ?\[[^\]]*\])?")
_NAMED_ARXIV = re.compile(rf"(?:(?i:arxiv)(?:\.org/(?:abs|pdf|html)/|[:.] ?| )|^abs/){_ARXIV_ID}")
_ARXIV_AS_NUMBER = re.compile(r"(\d\d(?:0[1-9]|1[0-2]))\.(\d{1,5})")
_OPENREVIEW_ID = re.compile(r"[\w-]{5,40}", re.ASCII)
_OPENREVIEW_URL = re.compile(r"openreview\.net/(?:forum|pdf)\?(?:[^#&]{0,80}&)?id=([\w-]{5,40})", re.ASCII)
_TEX_ESCAPE = re.compile(r"\{\\([_%&#~$])\}|\\([_%&#~$])(?:\{\})?")


def find_doi(text: str) -> str:
    found = _DOI.search(without_tex_escapes(unquote(text) if "%" in text and "//" in text else text))
    if not found:
        return ""
    doi = found[0].rstrip(".,;}")
    surplus = doi.count(")") > doi.count("(") or doi.count("]") > doi.count("[")
    return doi.rstrip(")]") if surplus else doi


def doi_in_url(url: str) -> str:
    found = _DOI_URL.search(url)
    return find_doi(unquote(found[1]).removesuffix(".pdf")) if found else ""


def find_arxiv(text: str) -> str:
    """The id in an arXiv column, which a spreadsheet may have robbed of its closing zeros."""
    if number := _ARXIV_AS_NUMBER.fullmatch(text):
        return f"{number[1]}.{number[2].ljust(5 if number[1] >= '1501' else 4, '0')}"
    return found[1] if (found := _BARE_ARXIV.fullmatch(text)) else named_arxiv(text)


def named_arxiv(text: str) -> str:
    """The id in text that says it is arXiv's: a URL, a DOI, or "arXiv preprint arXiv:2401.10000"."""
    return found[1] if (found := _NAMED_ARXIV.search(text)) else ""


def find_openreview(text: str) -> str:
    return text if _OPENREVIEW_ID.fullmatch(text) else openreview_in_url(text)


def openreview_in_url(url: str) -> str:
    return found[1] if (found := _OPENREVIEW_URL.search(url)) else ""


def without_tex_escapes(text: str) -> str:
    return _TEX_ESCAPE.sub(lambda escape: escape[1] or escape[2], text)
