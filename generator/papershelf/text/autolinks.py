"""Finds web addresses in running text and makes links of them."""

import html
import re

from papershelf.support.urls import is_web_url
from papershelf.text.pieces import Style

_ENDINGS = "com|org|net|edu|gov|io|ai|co|cc|dev|app|me|be|ly|info|page|site|science|cn|de|fr|uk|ch|ca|jp|eu"
ANCHOR = rf":(?=//)|\.(?:{_ENDINGS})(?![\w-]|\.[a-z])"
"""A pattern that every address holds: the colon of `https://`, or the ending of a host's name."""

_LONGEST_HOST = 100
_HOST = rf"(?:[a-zA-Z\d][a-zA-Z\d-]*+\.)+(?:{_ENDINGS})"
_START = re.compile(rf"(?i:https?):\Z|(?<![a-zA-Z\d@./\\_-]){_HOST}\Z")
_BARE = re.compile(rf"{_HOST}/.|www\.{_HOST}(?:/|\Z)|[a-zA-Z\d-]+\.(?:git(?:hub|lab)\.io|{_HOST})/?\Z")
_TILDE = r"\{\\textasciitilde\}|\\textasciitilde(?:\{\})?|\\~(?:\{\})?"
_ESCAPE = re.compile(rf"({_TILDE})|\{{\\([_%&#])\}}|\\([_%&#])|(&)amp;")
_END = r"(?:[,;]|(?<=[a-zA-Z]))https?://|\\?&(?:quot|gt|lt|nbsp);|---|''"
_BRACKETED = r"\([\w.,%-]++\)"
# Ends at punctuation of any script, but takes in accented letters and brackets such as Wikipedia's.
_REST = re.compile(
    rf"(?:(?!{_END})(?:[a-zA-Z\d/._~%&#?=+@:;!,'\u00c0-\u052f-]|{_TILDE}|\{{\\[_%&#]\}}|\\[_%&#]"
    rf"|{_BRACKETED}(?=[/_.]?\w)|(?<=_){_BRACKETED}))*+"
)


def link_to(address: str) -> Style | None:
    """Give the style that links to `address`, if it is on the web."""
    url = f"https://{address}" if _BARE.match(address) else address
    if not is_web_url(url):
        return None
    url = url.replace("\\", "%5C").replace("{", "%7B").replace("}", "%7D").replace("](", "%5D(")
    return Style("a", "href", f' href="{html.escape(url)}"', url)


def unescape_address(address: str) -> str:
    return _ESCAPE.sub(lambda m: "~" if m[1] else m[2] or m[3] or m[4], address.strip())


def address_around(source: str, earliest: int, anchor: int) -> tuple[int, int] | None:
    """Find the span of the address whose `https:` or host name ends at `anchor`."""
    start = _START.search(source, max(earliest, anchor - _LONGEST_HOST), anchor)
    if start is None:
        return None
    if not source.startswith("/", anchor):
        return start.span()
    rest = _REST.match(source, anchor)
    path = rest[0].rstrip(".,;:!?'") if rest else ""
    if source[start.start() - 1 : start.start()] == "_":  # the address is in _emphasis_
        path = path.rstrip("\\_")
    return start.start(), anchor + len(path)
