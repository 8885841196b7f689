"""A record's keywords, from its cells."""

import re
from collections.abc import Iterable, Sequence

from papershelf.read.columns.cells import Cells
from papershelf.read.values.cleaning import plain, texts_of, without_entities
from papershelf.read.values.field_values import union

_KEYWORD_SEPARATOR = re.compile(r"[;|\n；·•]|->")
_KEYWORD_COMMA = re.compile(r"[,，、](?![^()]{0,80}\))")
_MESH_COLUMN = re.compile(r"MH$|(?i:mesh)")
# Reference managers put index terms among the keywords: "*Colitis/drug therapy", "cyst (diagnosis, surgery)".
_STARRED_TERM = re.compile(r"\*[A-Z0-9][^*]*$|[A-Z][^*]*/\*[a-z]")
_MESH_TERM = re.compile(r"\*?([A-Z0-9][^/*]*)(?:/\*?[a-z].*)?")
_EMTREE_QUALIFIERS = re.compile(
    r" \((?:(?:complication|congenital disorder|diagnosis|disease management|drug \w+|epidemiology|etiology"
    r"|pharmacology|prevention|radiotherapy|rehabilitation|side effect|surgery|therapy)"
    r"(?:, |(?=\)))){1,12}\)$"
)
_NO_KEYWORDS = frozenset({"everything else", "other", "others"})
# What people, JabRef and Zotero's plug-ins put among the keywords about the reader, not the paper.
_READERS_MARK = re.compile(
    r"[#/_]?(?:(?:to|un|must|not)?[ _-]?read|read[ _-]?later|to[ _-]?do|skimmed|printed|qualityassured"
    r"|prio[1-3]|rank[1-5])|_tablet\w*|asreview_\w+|[⛔❓⚠].*doi.*",
    re.IGNORECASE,
)


def keywords_of(cells: Cells) -> tuple[str, ...]:
    """The authors' own keywords, or else the first kind of index terms."""
    if "keywords" in cells.lists and (own := _terms(cells.lists["keywords"])):
        return own
    return _terms(cells.lists["subjects"][:1]) if "subjects" in cells.lists else ()


def _terms(columns: Iterable[tuple[str, object]]) -> tuple[str, ...]:
    found = []
    for column, value in columns:
        keywords = [part.strip() for part in _split_keywords(texts_of(value), listed=isinstance(value, list))]
        if _MESH_COLUMN.match(column):
            keywords = [keyword.partition("/")[0].lstrip(" *") for keyword in keywords]
        elif any(map(_STARRED_TERM.match, keywords)):
            keywords = [
                term[1] if (term := _MESH_TERM.fullmatch(keyword)) else keyword for keyword in keywords
            ]
        found += [plain(_EMTREE_QUALIFIERS.sub("", keyword)) for keyword in keywords]
    return union(k for k in found if k and k.lower() not in _NO_KEYWORDS and not _READERS_MARK.fullmatch(k))


def _split_keywords(texts: Sequence[str], *, listed: bool) -> list[str]:
    parts = [part for text in texts for part in _KEYWORD_SEPARATOR.split(without_entities(text))]
    if len(parts) == 1 and (not listed or parts[0].count(",") > 1):
        return _KEYWORD_COMMA.split(parts[0])
    return parts
