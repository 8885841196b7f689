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
# The qualifiers that MeSH puts after a heading's slash. Each stands for those that start with it.
_MESH_QUALIFIER = re.compile(
    r"(?<=[\w)]) ?/ ?\*?(?:abnormalities|administration|adverse effects|agonists|analogs|analysis|anatomy"
    r"|antagonists|biosynthesis|blood|cerebrospinal|chemical|chemistry|classification|complications|congenital"
    r"|cytology|deficiency|diagnos|diet therapy|drug|economics|education|embryology|enzymology|epidemiology"
    r"|ethics|ethnology|etiology|genetics|growth|history|immunology|injuries|innervation|instrumentation"
    r"|isolation|legislation|metabolism|methods|microbiology|mortality|nursing|organization|parasitology"
    r"|patho|pharmaco|physio|poisoning|prevention|psychology|radiation|radiotherapy|rehabilitation|secondary"
    r"|standards|statistics|supply|surgery|therap|toxicity|transmission|transplantation|trends"
    r"|ultrastructure|urine|veterinary|virology)[a-z &/*]*$"
)
_MOST_COMMAS = 3
_NO_KEYWORDS = frozenset(
    {"everything else", "other", "others", "n/a", "na", "none", "nil", "tbd", "keywords"}
)
_PLACEHOLDER = re.compile(
    r"\W*(?:no|without) (?:\w+ )?(?:terms|keywords?)\b.*|not (?:available|assigned|applicable)", re.I
)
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
        is_mesh = bool(_MESH_COLUMN.match(column))
        texts = texts_of(value)
        # A heading such as "Stress Disorders, Post-Traumatic" has commas of its own.
        is_heading = is_mesh or (len(texts) == 1 and _is_one_heading(texts[0]))
        keywords = _split_keywords(texts, listed=isinstance(value, list), at_commas=not is_heading)
        if is_mesh:
            keywords = [keyword.partition("/")[0].lstrip(" *") for keyword in keywords]
        elif any(_STARRED_TERM.match(keyword) or _is_qualified(keyword) for keyword in keywords):
            keywords = [
                term[1].strip() if (term := _MESH_TERM.fullmatch(keyword)) else keyword
                for keyword in keywords
            ]
        found += [plain(_EMTREE_QUALIFIERS.sub("", keyword)) for keyword in keywords]
    return union(filter(_is_about_the_paper, found))


def _is_qualified(keyword: str) -> bool:
    return keyword.lstrip("*")[:1].isupper() and _MESH_QUALIFIER.search(keyword) is not None


def _is_one_heading(text: str) -> bool:
    return _is_qualified(text) and "/" not in text.rpartition(",")[0] and text.count(",") <= _MOST_COMMAS


def _is_about_the_paper(keyword: str) -> bool:
    is_placeholder = keyword.lower() in _NO_KEYWORDS or _PLACEHOLDER.fullmatch(keyword)
    return bool(keyword) and not is_placeholder and not _READERS_MARK.fullmatch(keyword)


def _split_keywords(texts: Sequence[str], *, listed: bool, at_commas: bool) -> list[str]:
    parts = [part for text in texts for part in _KEYWORD_SEPARATOR.split(without_entities(text))]
    if at_commas and len(parts) == 1 and (not listed or parts[0].count(",") > 1):
        parts = _KEYWORD_COMMA.split(parts[0])
    return [part.strip() for part in parts]
