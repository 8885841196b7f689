"""The paper's own code, project page, data and video, among the addresses in its abstract."""

import re
from collections.abc import Sequence

from papershelf.model import Link
from papershelf.text import RichText

_CONTEXT_LENGTH = 160
_VAGUE_KINDS = ("link", "project")
_KIND_OF_HOST = {
    "code": r"(?:github\.com|gitlab\.[\w.]+|bitbucket\.org|codeberg\.org|gitee\.com|git\.io|sourceforge\.net"
    r"|anonymous\.4open\.science|pypi\.org|cran\.r-project\.org)/.",
    "video": r"(?:(?:m\.)?youtube\.com|youtu\.be|vimeo\.com|bilibili\.com)/",
    "data": r"(?:huggingface\.co|hf\.co|kaggle\.com)/datasets/|(?:zenodo\.org|figshare\.com|datadryad\.org"
    r"|osf\.io)/|(?:dx\.)?doi\.org/10\.(?:5281|5061|6084|7910)/",
    "project": r"[\w-]+\.git(?:hub|lab)\.io\b|sites\.google\.com/",
    "citation": r"(?:arxiv\.org|(?:dx\.)?doi\.org|openreview\.net|[\w.]*wikipedia\.org"
    r"|creativecommons\.org)/",
}
_HOST = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KIND_OF_HOST.items()))
_KIND_OF_WORD = {
    "code": r"(?:source ?)?codes?|implementations?|software|library|package|toolkit|toolbox|repo|repository"
    r"|github|codebase"
    r"|scripts|open[- ]?sourced?|代码|quellcode|código",
    "data": r"data|data ?sets?|benchmarks?|corpus|corpora|database|annotations|数据集?",
    "project": r"project|web ?(?:site|page)|home ?page|page|demos?|leaderboard|项目",
    "video": r"videos?|视频",
}
_WORD = re.compile(
    "|".join(f"(?<![a-z])(?P<{kind}>{pattern})(?![a-z])" for kind, pattern in _KIND_OF_WORD.items())
)
_OFFERED = re.compile(
    r"availab|releas|found (?:at|in|on|here|http)|access|visit|provided?\b|hosted|download|obtained|located"
    r"|seen at|publish|public|\bsee\b|open[- ]?sourc|refer to|\bour\b|开源|公开|verfügbar|disponible"
)
_BORROWED = re.compile(
    r"\b(?:based on|buil[dt]s? (?:up)?on|(?:taken|obtained|adapted|collected|scraped|crawled|downloaded"
    r"|forked) from|et al|such as|provided by|developed by|released by|their|existing|third-party|extend\w*"
    r"|we used?|using)\b"
)
_OWN_OFFER = re.compile(
    r"\b(?:is|are|be|made?|freely|publicly) (?:\w+ )?(?:availab|releas|found|access)|(?:can"
    r"|may) be \w+ (?:from|at)|\bwe (?:releas|share)"
)
_SENTENCE_END = re.compile(r"(?<!\bal)(?<!e\.g)(?<!i\.e)[.!?]\s+(?=[A-Z(]|https?:|$)|[;。]")
_ADDRESS = re.compile(r"\S*(?:://|www\.)\S+")


def with_abstract_links(given: Sequence[Link], abstract: RichText) -> tuple[Link, ...]:
    """The `given` links, then those that the abstract offers as the paper's own."""
    links = [_sharpened(link) for link in given]
    if not abstract.urls:
        return tuple(links)
    seen = {_identity(link.url) for link in links}
    position = 0
    for url in abstract.urls:
        context, position = _context(abstract.text, url, position)
        closes = len(abstract.text) - position <= len(").")
        if _identity(url) not in seen and (kind := _kind(url, context, closes=closes)):
            seen.add(_identity(url))
            links.append(Link(kind, url))
    return tuple(links)


def _sharpened(link: Link) -> Link:
    return Link("code", link.url) if link.kind in _VAGUE_KINDS and _host_kind(link.url) == "code" else link


def _identity(url: str) -> str:
    """What is left of an address without the parts that people write in several ways."""
    return url.lower().partition("://")[2].removeprefix("www.").rstrip("/").removesuffix(".git") or url


def _host_kind(url: str) -> str:
    host = _HOST.match(url.lower().partition("://")[2].removeprefix("www."))
    return (host.lastgroup or "") if host else ""


def _context(text: str, url: str, start: int) -> tuple[str, int]:
    """The words that lead up to `url` in its sentence, and where to look for the next address.

    A link with a label ("available here") is not in the text; such links close an abstract, so its last
    sentence stands in.
    """
    bare = url.partition("://")[2]
    at = text.find(bare, start, start + 20_000)
    if at < 0:
        return _SENTENCE_END.split(text[-_CONTEXT_LENGTH:])[-1].lower(), start
    lead = text[max(0, at - _CONTEXT_LENGTH) : at].removesuffix("https://").removesuffix("http://")
    # After another address, only the words since then speak of this one, if they say anything.
    pieces = _ADDRESS.split(_SENTENCE_END.split(lead)[-1].lower())
    after = text[at + len(bare) : at + len(bare) + 40]
    offer = " available" if _OWN_OFFER.search(_SENTENCE_END.split(after)[0]) else ""
    return (pieces[-1] if _WORD.search(pieces[-1]) else " ".join(pieces)) + offer, at + len(bare)


def _kind(url: str, context: str, *, closes: bool) -> str:
    """What the paper offers at `url`; empty if it only cites or mentions it.

    An address that `closes` the abstract as a sentence of its own, or after a colon, is an offer.
    """
    host = _host_kind(url)
    named = [word.lastgroup for word in _WORD.finditer(context)]
    if host == "citation" or (_BORROWED.search(context) and not _OWN_OFFER.search(context)):
        return ""
    is_labelled = context.rstrip(" (").endswith(":") or len(context.strip(" (").split()) <= (
        6 if named else 0
    )
    if not ((is_labelled and (named or closes)) or _OFFERED.search(context) or (host and (named or closes))):
        return ""
    if host == "code":
        return "data" if set(named) == {"data"} else "code"
    if host in ("video", "data"):
        return "code" if host == "data" and "code" in named and "data" not in named else host
    if "project" in named and "video" not in named[-1:]:
        return "project"
    if host == "project" and "code" not in named:
        return "project"
    return next((kind for kind in ("code", "data", "video") if kind in named), "project")
