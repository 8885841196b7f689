"""Addresses: safe file names, and links between the site's files.

A route is a file's path from the site's root, such as `topics/robotics.html`.
"""

import hashlib
import re
import unicodedata
from functools import lru_cache

MEMORY_ROUTE = "papershelf-addresses.json"
"""The file in which a site remembers its addresses."""

_SLUG_LENGTH = 60
_PLAIN_NAME = re.compile(r"[a-z0-9]+(?: [a-z0-9]+)*")
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d|index")
_WEB_URL = re.compile(r"https?://[^\s/?#<>\"\\\x00-\x1f]+[^\s<>\"\x00-\x1f]*", re.IGNORECASE)
_LOCAL_PATH = re.compile(
    r"\b(?:file|smb|zotero):/|\{run:"
    r"|(?<![\w/.:-])(?:~/\w|[A-Za-z]:[\\/]\w.*[\\/]|/(?:home|Users|root|mnt|media|Volumes|tmp)/)"
)


def fold(name: str) -> str:
    """The form in which two spellings count as one name, and so share a page."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFC", name).casefold()


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A file name that depends on `name` alone and is safe on every file system.

    Names that differ only in case share a slug. Any other two do not: where spelling a name in
    ASCII loses something (`C++`, `C#`, `强化学习`), a digest of it follows a double hyphen.
    """
    folded = fold(name)
    if _PLAIN_NAME.fullmatch(folded) and len(folded) <= _SLUG_LENGTH and not _RESERVED.fullmatch(folded):
        return folded.replace(" ", "-")
    letters = unicodedata.normalize("NFKD", folded).encode("ascii", "ignore").decode().lower()
    readable = "-".join(re.findall(r"[a-z0-9]+", letters))[:_SLUG_LENGTH].strip("-")
    digest = hashlib.sha256(folded.encode("utf-8", "replace")).hexdigest()[:8]
    return f"{readable or 'x'}--{digest}"


def paper_route(paper_id: str) -> str:
    return f"papers/{paper_id}.html"


def root_from(route: str) -> str:
    """What to put before any other route to link to it from `route`."""
    return "../" * route.count("/")


def is_web_url(url: str) -> bool:
    return _WEB_URL.fullmatch(url) is not None


def holds_local_path(text: str) -> bool:
    """Whether a text names a file on somebody's own machine, which tells of their name and their folders."""
    return ("/" in text or "\\" in text) and _LOCAL_PATH.search(text) is not None
