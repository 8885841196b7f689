"""ORCID's replies: a person's list of works, several works in bulk, or one work."""

import re
from collections.abc import Iterator
from typing import Any

from papershelf.read.formats.data.paths import Found, at, mappings
from papershelf.read.values.cleaning import text_of

_BIBTEX_AUTHORS = re.compile(r"\bauthor\s*=\s*[{\"]((?:[^{}]|\{[^{}]{0,200}\}){1,5000}?)[}\"]\s*[,}]", re.I)
_IDENTIFIERS = ("doi", "arxiv", "pmid", "isbn")


def works(reply: dict[str, Any]) -> Iterator[Found]:
    """Nothing for other data. A group is one work as several sources describe it, and gives one record."""
    if "put-code" in reply:
        yield (), _cells(reply, [reply])
    for place, item in mappings(reply.get("bulk")):
        if isinstance(work := item.get("work"), dict):
            yield ("bulk", place), _cells(work, [work])
        elif "error" in item:
            yield ("bulk", place), {}  # It is reported as a record with no title.
    for place, group in mappings(reply.get("group")):
        versions = [summary for _, summary in mappings(group.get("work-summary"))]
        versions.sort(key=_preference, reverse=True)
        if versions:
            # The preferred version has the last word, and the others fill its gaps.
            filled = [_cells(version, versions) for version in reversed(versions)]
            yield ("group", place), {name: cell for cells in filled for name, cell in cells.items()}


def _preference(summary: dict[str, Any]) -> int:
    index = text_of(summary.get("display-index"))
    return int(index) if index.isdecimal() and len(index) < 10 else 0


def _cells(work: dict[str, Any], versions: list[dict[str, Any]]) -> dict[str, object]:
    title, subtitle = (text_of(at(work, "title", part)) for part in ("title", "subtitle"))
    date = [text_of(at(work, "publication-date", part)) for part in ("year", "month", "day")]
    citation = text_of(at(work, "citation", "citation-value"))
    cited_authors = _BIBTEX_AUTHORS.search(citation)
    venue = text_of(work.get("journal-title"))
    cells = {
        "id": text_of(work.get("put-code")),
        # Some sources put the journal's name in the subtitle.
        "title": f"{title}: {subtitle}" if subtitle not in venue and subtitle not in title else title,
        "abstract": text_of(work.get("short-description")),
        "authors": _people(work, editors=False) or (cited_authors and " ".join(cited_authors[1].split())),
        "editors": _people(work, editors=True),
        "venue": venue,
        "type": text_of(work.get("type")),
        "date": "-".join(filter(None, date)) if date[0] else "",
        "url": text_of(work.get("url")),
        "visibility": text_of(work.get("visibility")),
        "bibtex": citation,
        **_identifiers([work, *versions]),
    }
    return {name: cell for name, cell in cells.items() if cell}


def _people(work: dict[str, Any], *, editors: bool) -> list[str]:
    """Everyone but an editor is an author: the other roles, such as "software", say how they took part."""
    names = []
    for _, person in mappings(at(work, "contributors", "contributor")):
        is_editor = text_of(at(person, "contributor-attributes", "contributor-role")).lower() == "editor"
        if is_editor == editors:
            names.append(text_of(person.get("credit-name")))
    return list(dict.fromkeys(filter(None, names)))


def _identifiers(versions: list[dict[str, Any]]) -> dict[str, str]:
    """Only the work's own: one that is "part-of" names its journal or book."""
    found: dict[str, str] = {}
    for version in versions:
        for _, one in mappings(at(version, "external-ids", "external-id")):
            kind = text_of(one.get("external-id-type")).lower()
            if kind in _IDENTIFIERS and text_of(one.get("external-id-relationship")).lower() == "self":
                found.setdefault(kind, text_of(one.get("external-id-value")))
    return found
