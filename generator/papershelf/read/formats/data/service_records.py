"""Where Crossref, OpenAlex, DataCite and Zotero keep a fact in a shape that no column name can reach."""

import re
from typing import Any

from papershelf.read.values.cleaning import is_yes, text_of

_OPENALEX_AUTHORS = 100  # Its lists of works cut the authors off here.
_ZOTERO_EXTRA = re.compile(r"^(DOI|PMID|arXiv|Citation Key): *(\S+)", re.MULTILINE)
_ZOTERO_VENUES = (
    *("publicationTitle", "proceedingsTitle", "bookTitle", "encyclopediaTitle", "dictionaryTitle"),
    *("blogTitle", "websiteTitle", "university", "institution", "repository"),
)


def reshaped(record: dict[str, Any]) -> dict[str, Any]:
    """The record with such facts under ordinary column names. Other records are unchanged."""
    if "itemType" in record:
        return _zotero(record)
    if "titles" in record and "creators" in record:
        return _datacite(record)
    if isinstance(record.get("primary_location"), dict):
        return _openalex(record)
    if "DOI" in record or ("subtitle" in record and "container-title" in record):
        return _crossref(record)
    return record


def _with_subtitle(title: str, subtitle: str) -> str:
    if not title or subtitle.casefold() in title.casefold():
        return title
    return f"{title} {subtitle}" if title[-1] in ":?!." else f"{title}: {subtitle}"


def _zotero(record: dict[str, Any]) -> dict[str, Any]:
    """Where a type of item has no field for an identifier, it stands in "Extra", among private notes."""
    lines = _ZOTERO_EXTRA.findall(text_of(record.get("extra")))
    venue = text_of([record.get(name) for name in _ZOTERO_VENUES])
    found = {
        name: value for name, value in record.items() if value and name not in ("links", "meta", "library")
    }
    if "deleted" in found and is_yes(text_of(found["deleted"])):
        found["withdrawn"] = "yes"  # It is in the bin.
    return dict(lines) | found | {"publicationTitle": venue, "publisher place": record.get("place")}


def _crossref(record: dict[str, Any]) -> dict[str, Any]:
    found = {name: value for name, value in record.items() if name != "subtitle"}
    if subtitle := text_of(record.get("subtitle")):
        found["title"] = _with_subtitle(text_of(record.get("title")), subtitle)
    if isinstance(record.get("reference"), list):
        found["references"] = found.pop("reference")
    if any(update.get("type") == "retraction" for update in _mappings(record.get("updated-by"))):
        found["retracted"] = True
    containers = record.get("container-title")
    if isinstance(containers, list) and len(containers) > 1 and record.get("type") == "book-chapter":
        found["container-title"] = containers[-1]  # The first is the book's series.
    if record.get("type") == "posted-content" and not containers:
        found["container-title"] = record.get("institution")  # A preprint's server.
    return found


def _openalex(record: dict[str, Any]) -> dict[str, Any]:
    """A work's first location may be a repository's copy, or a series such as Lecture Notes."""
    authorships = _mappings(record.get("authorships"))
    if record.get("is_authors_truncated") or len(authorships) == _OPENALEX_AUTHORS:
        record = record | {"authorships": [*authorships, "et al."]}
    first = record["primary_location"]
    for source in _mappings([place.get("source") for place in (first, *_mappings(record.get("locations")))]):
        if source.get("type") in ("journal", "conference"):
            return record | {"venue": source.get("display_name")}
    source = next(iter(_mappings([first.get("source")])), {})
    if source.get("type") == "ebook platform":  # As in "Springer eBooks".
        first, source = first | {"source": None}, {}
    if not source or source.get("type") == "book series":
        return record | {"primary_location": first, "venue": first.get("raw_source_name")}
    # A repository is named with its host: "arXiv (Cornell University)".
    return record | {"venue": text_of(source.get("display_name")).partition(" (")[0]}


def _datacite(record: dict[str, Any]) -> dict[str, Any]:
    titles = {text_of(item.get("titleType")): text_of(item) for item in reversed(_mappings(record["titles"]))}
    abstracts = [
        item
        for item in _mappings(record.get("descriptions"))
        if item.get("descriptionType") in ("Abstract", None)
    ]
    issued = [item.get("date") for item in _mappings(record.get("dates")) if item.get("dateType") == "Issued"]
    container, types = (next(iter(_mappings([record.get(name)])), {}) for name in ("container", "types"))
    is_preprint = (
        types.get("resourceTypeGeneral") == "Preprint" or text_of(record.get("publisher")) == "arXiv"
    )
    return {
        "title": _with_subtitle(
            titles.get("") or next(iter(titles.values()), ""), titles.get("Subtitle", "")
        ),
        "abstract": re.sub(r"(?<!\n)\n(?!\n)", " ", text_of([item.get("description") for item in abstracts])),
        "authors": list(map(_creator, _mappings(record["creators"]))),
        "year": record.get("publicationYear"),
        "date": issued[:1],
        "type": "preprint" if is_preprint else types.get("citeproc") or types.get("resourceTypeGeneral"),
        "venue": container.get("title") or (record.get("publisher") if is_preprint else ""),
        "subjects": [
            item.get("subject")
            for item in _mappings(record.get("subjects"))
            if not text_of(item.get("subject")).startswith("FOS: ")
        ],
        **{name: container.get(name) for name in ("volume", "issue", "firstPage", "lastPage")},
        **{name: record.get(name) for name in ("doi", "url", "publisher")},
    }


def _creator(creator: dict[str, Any]) -> object:
    if creator.get("nameType") == "Organizational":
        return {"literal": creator.get("name")}
    if creator.get("familyName") and creator.get("givenName"):
        return {"family": creator["familyName"], "given": creator["givenName"]}
    return creator.get("name")


def _mappings(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
