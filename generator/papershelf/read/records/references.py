"""The works that a paper cites, each as a line of text. catalogue/matching/references.py resolves them."""

import re

from papershelf.read.columns.cells import Cells
from papershelf.read.values.cleaning import text_of

OPENALEX_ID = re.compile(r"(?:https?://(?:api\.)?openalex\.org/(?:works/)?)?(W\d{4,12})")

# A DOI may hold a semicolon, but none with a space after it.
_SEPARATOR = re.compile(r";\s+|\n")
_LONGEST = 1000
# Crossref's parts, each with what Web of Science writes before it.
_PARTS = {"author": "", "year": "", "article-title": "", "volume": "V", "first-page": "P", "unstructured": ""}


def references_of(cells: Cells) -> tuple[str, ...]:
    found: list[str] = []
    for _, value in cells.lists.get("references", ()):
        items = value if isinstance(value, list) else _SEPARATOR.split(text_of(value))
        found += (" ".join(_as_text(item).split()) for item in items)
    return tuple(dict.fromkeys(text[:_LONGEST] for text in found if text))


def openalex_id_of(cells: Cells) -> str:
    """OpenAlex's references name a work by this alone."""
    own, key = cells.facts.get("openalex", ""), cells.facts.get("key", "")
    found = OPENALEX_ID.fullmatch(own or (key if "openalex.org" in key else ""))
    return found[1] if found else ""


def _as_text(item: object) -> str:
    if not isinstance(item, dict):
        return text_of(item)
    if doi := text_of(item.get("DOI") or item.get("doi")):
        return doi
    parts = {"article-title": item.get("title") or item.get("volume-title"), **item}
    return ", ".join(mark + text for name, mark in _PARTS.items() if (text := text_of(parts.get(name))))
