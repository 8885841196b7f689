"""BibTeX that both BibTeX and Biber accept."""

import io
import re
from collections.abc import Mapping, Sequence

from papershelf.fields import BUILT_IN, Field
from papershelf.model import Paper, Person
from papershelf.pages.citations import details
from papershelf.text import escape_tex

# CSL type: the entry type, and the field in which that type's styles look for the venue.
_ENTRY_TYPES = {
    "paper-conference": ("inproceedings", "booktitle"),
    "article-journal": ("article", "journal"),
    "article-magazine": ("article", "journal"),
    "article-newspaper": ("article", "journal"),
    "chapter": ("incollection", "booktitle"),
    "book": ("book", "series"),
    "thesis": ("phdthesis", "school"),
    "report": ("techreport", "institution"),
}
_OTHER_TYPE = ("misc", "howpublished")
# A declared field of one of these names would mean something else to BibTeX or Biber.
_STRUCTURAL = ("crossref", "xdata", "key", "ids", "options", "related", "date", "annote")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SPLITS_A_NAME = re.compile(r",|(?:^|\s)and(?:\s|$)", re.IGNORECASE)
# A formula, a command, a brace, or a word with a capital after its first letter.
_TITLE_PART = re.compile(r"\$(?:[^$\\]|\\.)+\$|\\(?:[A-Za-z]+|.)|[{}]|\b\w[^\WA-Z]*+[A-Z]\w*")


def bibliography(
    papers: Sequence[Paper], keys: Mapping[str, str], fields: Sequence[Field] = BUILT_IN
) -> bytes:
    # As one string, a single astral character would make every character take four bytes.
    content = io.BytesIO()
    content.writelines(f"{bibtex_entry(paper, keys[paper.id], fields)}\n".encode() for paper in papers)
    return content.getvalue()


def bibtex_entry(paper: Paper, key: str, fields: Sequence[Field]) -> str:
    """Every field ends with a comma, so that the browser can add the reader's note after the last."""
    published = paper.publication
    entry_type, venue_field = _ENTRY_TYPES.get(details.item_type(paper), _OTHER_TYPE)
    values = {
        "title": _keep_capitals(paper.title.tex) + details.flag(paper),
        "author": " and ".join(map(_name, paper.authors)),
        venue_field: escape_tex(published.venue),
        "year": str(published.year or ""),
        # BibTeX has no field for the day; Biber and Zotero take it from here.
        "date": details.iso_date(paper) if published.day else "",
        "pages": published.pages and "--".join(map(escape_tex, details.page_range(paper))),
        "doi": _verbatim(published.doi),
        "eprint": _verbatim(published.arxiv),
        "archiveprefix": "arXiv" if published.arxiv else "",
        "openreview": _verbatim(published.openreview),
        "url": _verbatim(details.landing_page(paper)),
        "pdf": _verbatim(details.web_link(paper, "pdf")),
        "software": _verbatim(details.web_link(paper, "code")),
        "keywords": _keywords(paper.keywords),
    }
    addresses = {field.bibtex for field in fields if field.type in ("link", "image")}
    for name, value in details.placed(paper, fields, "bibtex").items():
        if not values.get(name) and name not in _STRUCTURAL:
            values[name] = _verbatim(value) if name in addresses else escape_tex(" ".join(value.split()))
    # Some parsers start a new entry at any line that starts with an at sign.
    values["abstract"] = paper.abstract.tex.replace("\n@", "\n{@}")
    lines = [f"  {name} = {{{value}}},\n" for name, value in values.items() if value]
    if published.month:
        lines.insert(-1 if paper.abstract else len(lines), f"  month = {_MONTHS[published.month - 1]},\n")
    return f"@{entry_type}{{{key},\n{''.join(lines)}}}\n"


def _name(person: Person) -> str:
    family, given = person.family, person.given
    if not given and not person.suffix:
        return f"{{{escape_tex(family)}}}"
    suffix = f"{_name_part(person.suffix)}, " if person.suffix else ""
    return f"{_name_part(family)}, {suffix}{_name_part(given) or '{}'}"


def _name_part(part: str) -> str:
    return f"{{{escape_tex(part)}}}" if _SPLITS_A_NAME.search(part) else escape_tex(part)


def _keywords(keywords: Sequence[str]) -> str:
    separator = "; " if any("," in keyword for keyword in keywords) else ", "
    return separator.join(map(escape_tex, keywords))


def _verbatim(address: str) -> str:
    """Styles print these fields unescaped, so only what could unbalance the entry is encoded."""
    return address.replace("{", "%7B").replace("}", "%7D").replace("\\", "%5C")


def _keep_capitals(title: str) -> str:
    """Most styles put a title in lower case, which would ruin `FedAvg` and `$O(N)$`."""
    depth = 0

    def protect(found: re.Match[str]) -> str:
        nonlocal depth
        part = found[0]
        depth += (part == "{") - (part == "}")
        return part if depth or part[0] == "\\" or part == part.lower() else f"{{{part}}}"

    return _TITLE_PART.sub(protect, title)
