"""Finds the papers in JSON or YAML data, whatever wraps them, and makes each a flat row."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from papershelf.read.columns.table import name_key
from papershelf.read.columns.targets import DECIDING, describe_paper
from papershelf.read.formats.data import orcid, schedules
from papershelf.read.formats.data.openreview import is_note, note_rows
from papershelf.read.formats.data.paths import Route, at
from papershelf.read.formats.data.service_records import reshaped
from papershelf.read.formats.data.zotero_rdf import PRIVATE_TYPES
from papershelf.read.plausibility import warn_if_partial
from papershelf.read.values.verdicts import is_only_verdict, verdict
from papershelf.reader import Row, SourceFile
from papershelf.support import limits

BY_ID = "by id"
"""The dialect of an abstract that is filed under the id of a paper described elsewhere."""

_LISTS_OF_PAPERS = frozenset(
    {"papers", "results", "items", "entries", "records", "publications", "submissions", "works", "articles"}
)
_WRAPPERS = _LISTS_OF_PAPERS | {"notes", "data", "message", "result", "resultlist", "hits", "hit", "response"}
_ENVELOPES = ("info", "data", "paper", "metadata", "attributes", "bibjson", "fields", "_source")
_TOTALS = (
    "message.total-results",
    "meta.count",
    "meta.total",
    "result.hits.@total",
    "hitCount",
    "total",
    "count",
)
_NOT_PAPERS = re.compile(r"review|comment|author|people|user|meta|facet|config|schema", re.IGNORECASE)
_EMBEDDED_FIELD = re.compile(
    r"\b(booktitle|journal|year|volume|pages|publisher)\s{0,40}=\s{0,40}"
    r"(?:\{((?:[^{}]|\{[^{}]{0,200}\}){1,400})\}|\"([^\"]{1,400})\"|(\d{4}))"
)


class Finder:
    """Searches nested data for the mappings that are papers."""

    def __init__(self, file: SourceFile) -> None:
        self._file = file

    def rows(self, documents: Iterable[tuple[Any, Callable[[Route], int]]]) -> list[Row]:
        """The papers in `documents`, each given with a function that finds the line of a value in it."""
        rows: list[Row] = []
        total = ""
        for value, line_of in documents:
            rows += self._search(value, (), line_of, {})
            if isinstance(value, dict) and not self._is_paper(value):
                total = total or _stated_total(value)
        warn_if_partial(self._file, len(rows), total)
        return [
            Row(line, _flat(reshaped(dict(cells))), dialect)
            for line, cells, dialect, _ in note_rows(rows, self._file)
        ]

    def _search(
        self, value: Any, route: Route, line_of: Callable[[Route], int], given: dict[str, str]
    ) -> Iterator[Row]:
        if isinstance(value, list):
            for place, item in enumerate(value):
                yield from self._search(item, (*route, place), line_of, given)
        elif isinstance(value, dict):
            if (kind := at(value, "data", "itemType") or value.get("itemType")) in PRIVATE_TYPES:
                self._file.omit(str(kind))  # Zotero's notes and attachments are items too.
            elif found := [*orcid.works(value), *schedules.items_in_json(value)]:
                yield from (Row(line_of((*route, *inner)), cells) for inner, cells in found)
            else:
                yield from self._search_mapping(value, route, line_of, given)
        elif isinstance(value, str) and len(value.split(maxsplit=3)) > 3:
            yield Row(line_of(route), {**given, "abstract": value})
        elif value != "":
            self._file.reject(line_of(route), "this value is no record; give it a title or an abstract")

    def _search_mapping(
        self, value: dict[str, Any], route: Route, line_of: Callable[[Route], int], given: dict[str, str]
    ) -> Iterator[Row]:
        nested = [
            key for key, inner in value.items() if not isinstance(inner, str) and _holds_mappings(inner)
        ]
        if not nested and (not route or isinstance(route[-1], str)) and self._is_abstracts_by_id(value):
            for key, text in value.items():
                yield Row(line_of((*route, key)), {"id": key, "abstract": text}, BY_ID)
            return
        inside = self._holders(value, nested, listed=bool(route) and isinstance(route[-1], int))
        for key in inside:
            if isinstance(value[key], list):
                context = {_status_column(value[key]): key} if _is_verdict(key) else {}
            else:
                context = {} if name_key(key) in _WRAPPERS else {"id": key}
            yield from self._search(value[key], (*route, key), line_of, given | context)
        is_empty_list = (
            "title" not in value
            and any(value.get(key) == [] for key in _WRAPPERS)
            and not self._is_paper(value)
        )
        if not inside and not is_empty_list:
            cells = self._opened(value) if nested else value
            yield Row(line_of(route), given | cells if given else cells)

    def _holders(self, value: dict[str, Any], nested: list[str], *, listed: bool) -> list[str]:
        """The keys of `value` that hold papers. A paper itself has none."""
        if not nested or is_note(value):
            return []
        if not listed and len(value) > 1 and all(map(_is_one_paper, value.values())):
            return nested
        if self._is_paper(self._opened(value)):
            lists = [key for key in nested if name_key(key) in _LISTS_OF_PAPERS]
            return lists if "abstract" not in self._file.fields(value) else []
        if wrappers := [key for key in nested if name_key(key) in _WRAPPERS]:
            return wrappers + [key for key in nested if _is_verdict(key)]
        keyed_by_id = len(nested) == len(value) and all(isinstance(value[key], dict) for key in nested)
        if keyed_by_id and len(nested) > 3:
            return nested
        if listed:
            return []
        plausible = (key for key in nested if not _NOT_PAPERS.fullmatch(key.removesuffix("s")))
        return [key for key in plausible if not self._file.fields([key]) - DECIDING - {"poster"}]

    def _is_paper(self, value: dict[str, Any]) -> bool:
        names = (
            key for key, inner in value.items() if name_key(key) != "paper" or not _holds_mappings(inner)
        )
        return describe_paper(self._file.fields(names)) or ("titles" in value and "creators" in value)

    def _opened(self, value: dict[str, Any]) -> dict[str, Any]:
        """A record out of its envelope, such as DBLP's `info` or Zotero's `data`."""
        for key in _ENVELOPES:
            if isinstance(inner := value.get(key), dict) and self._is_paper(inner):
                return inner | {
                    name: cell for name, cell in value.items() if name != key and name not in inner
                }
        return value

    def _is_abstracts_by_id(self, value: dict[str, Any]) -> bool:
        if "title" in value or not all(inner is None or isinstance(inner, str) for inner in value.values()):
            return False
        return (
            all(any(map(str.isdigit, key)) or len(value) > 20 for key in value)
            and not describe_paper(self._file.fields(value))
            and any(len((text or "").split(maxsplit=8)) > 3 for text in value.values())
        )


def _is_verdict(key: str) -> bool:
    """Whether a key files papers under a decision, such as "rejected" or "orals"."""
    return is_only_verdict(key) or verdict(key) in ("format", "rejected", "withdrawn")


def _status_column(papers: list[Any]) -> str:
    """The column for the key that papers are filed under. It must not replace their own status."""
    has_own = any(isinstance(paper, dict) and "status" in paper for paper in papers)
    return "acceptance status" if has_own else "status"


def _stated_total(reply: dict[str, Any]) -> str:
    """How many results a service says that it has."""
    flat: dict[str, object] = {}
    for name, value in reply.items():
        _spread(flat, name, value, depth=2)
    return next((total for name in _TOTALS if isinstance(total := flat.get(name), str)), "")


def is_too_deep(value: Any) -> bool:
    """Whether data is nested past our limit."""
    level = [value]
    for _ in range(limits.NESTING_DEPTH + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return False
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    return True


def _is_one_paper(value: object) -> bool:
    return isinstance(value, dict) and (is_note(value) or "title" in value or "abstract" in value)


def _holds_mappings(value: object) -> bool:
    if isinstance(value, list):
        return bool(value) and isinstance(value[0], dict | list)
    return isinstance(value, dict)


def _flat(cells: Any) -> dict[str, object]:
    """A record with its nested values also under names such as `externalIds.DOI`."""
    flat: dict[str, object] = {}
    for name, value in cells.items():
        if not isinstance(value, dict):
            flat[name] = value
        elif name == "abstract_inverted_index":
            flat[name] = _from_inverted_index(value)
        else:
            _spread(flat, name, value, depth=2)
    if "pid" in cells:
        flat.pop("tags", None)  # HotCRP's tags are the programme committee's own.
    if isinstance(citation := cells.get("_bibtex") or cells.get("bibtex"), str):
        # OpenReview and Paper Copilot keep the venue and the year nowhere else.
        for name, *values in _EMBEDDED_FIELD.findall(citation):
            if not flat.get(name) and not (name in ("booktitle", "journal") and flat.get("venue")):
                flat[name] = "".join(values).replace("{", "").replace("}", "")
    return flat


def _spread(flat: dict[str, object], name: str, value: object, depth: int) -> None:
    flat[name] = value
    if isinstance(value, dict) and depth and len(name) < 200:
        for key, inner in value.items():
            _spread(flat, f"{name}.{key}", inner, depth - 1)


def _from_inverted_index(index: dict[str, Any]) -> str:
    """OpenAlex gives an abstract as each word's positions."""
    placed = [
        (len(position), position, word[:200])
        for word, positions in index.items()
        if isinstance(positions, list)
        for position in positions
        if isinstance(position, str)
    ]
    return " ".join(word for *_, word in sorted(placed))
