"""BibTeX that both BibTeX and Biber accept."""

import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from papershelf.fields import ROLES, Field
from papershelf.model import Paper, Person
from papershelf.site.citations import details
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
    "patent": ("patent", "howpublished"),
}
_OTHER_TYPE = ("misc", "howpublished")
# A declared field of one of these names would mean something else to BibTeX or Biber.
_STRUCTURAL = ("crossref", "xdata", "key", "ids", "options", "related", "date", "annote")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MASTERS = re.compile(r"master|\bM\.?(?:A|Sc?)\b", re.IGNORECASE)
# An address, a formula or an escape; or else a character that TeX would take for markup.
_UNESCAPED = re.compile(r"\\url\{[^{}]*\}|\$(?:[^$\\]|\\.)*\$|\\.|([&%#_])")
_FOREIGN_INITIAL = re.compile(r"(?<![^\s.{-])[^\W\x00-\x7f]")
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0307\u0308", "`'^~=.\"", strict=True)) | dict(
    zip("\u0306\u030a\u030b\u030c\u0327", ("u ", "r ", "H ", "v ", "c "), strict=True)
)
_LETTERS = {"Ł": "L", "Ø": "O", "Æ": "AE", "Œ": "OE"}
_SPLITS_A_NAME = re.compile(r",|(?:^|\s)and(?:\s|$)", re.IGNORECASE)
# A formula, a command, a brace, or a word with a capital after its first letter.
_TITLE_PART = re.compile(r"\$(?:[^$\\]|\\.)+\$|\\(?:[A-Za-z]+|.)|[{}]|\b\w[^\WA-Z]*+[A-Z]\w*")


def bibliography(entries: Iterable[str]) -> bytes:
    """The content of a .bib file with these entries."""
    # As one string, a single astral character would make every character take four bytes.
    content = io.BytesIO()
    content.writelines(f"{entry}\n".encode() for entry in entries)
    return content.getvalue()


def bibtex_entry(paper: Paper, key: str, fields: Sequence[Field]) -> str:
    """Every field ends with a comma, so that the browser can add the reader's note after the last.

    What a BibTeX source wrote takes the place of our own wording of the same fact.
    """
    entry_type, venue_field = _ENTRY_TYPES.get(details.item_type(paper), _OTHER_TYPE)
    if entry_type == "phdthesis" and _MASTERS.search(str(paper.fields.get("genre", ""))):
        entry_type = "mastersthesis"
    written = {fact: _usable(own) for fact, own in paper.bibtex.facts.items()}
    values: dict[str, str] = {}
    for own in (_worded(paper, venue_field, fields) | written).values():
        values |= {name: value for name, value in own.items() if value and name not in values}
    if not values.get("year") and paper.publication.year:
        values["year"] = str(paper.publication.year)  # BibTeX does not read BibLaTeX's `date`.
    # Some parsers start a new entry at any line that starts with an at sign.
    values["abstract"] = paper.abstract.tex.replace("\n@", "\n{@}")
    lines = (f"  {name} = {_delimited(name, value)},\n" for name, value in values.items() if value)
    return f"@{paper.bibtex.kind or entry_type}{{{key},\n{''.join(lines)}}}\n"


def _worded(paper: Paper, venue_field: str, fields: Sequence[Field]) -> dict[str, dict[str, str]]:
    """For each part of the paper, the BibTeX fields that give it, in our own wording."""
    published, genre = paper.publication, str(paper.fields.get("genre", ""))
    page = details.landing_page(paper)
    # A source that gave an identifier and no address should not print the identifier twice.
    is_implied = paper.bibtex.kind and page and details.is_identifier_link(paper, page)
    facts = {
        "title": {"title": _keep_capitals(paper.title.tex) + details.flag(paper)},
        **{role.name: {role.singular: _names(getattr(paper, role.name))} for role in ROLES},
        "venue": {venue_field: escape_tex(published.venue)},
        "year": {
            "year": str(published.year or ""),
            "month": _MONTHS[published.month - 1] if published.month else "",
            # BibTeX has no field for the day; Biber and Zotero take it from here.
            "date": details.iso_date(paper) if published.day else "",
        },
        "pages": {"pages": "--".join(map(escape_tex, details.page_range(paper)))},
        "genre": {"type": "" if genre in ("PhD thesis", "Master's thesis") else escape_tex(genre)},
        "number": {"number": escape_tex(str(paper.fields.get("number", "")))},
        "doi": {"doi": _verbatim(published.doi)},
        "arxiv": {"eprint": _verbatim(published.arxiv), "archiveprefix": "arXiv", "eprinttype": "arxiv"},
        "openreview": {"openreview": _verbatim(published.openreview)},
        "url": {"url": "" if is_implied else _verbatim(page)},
        "links": {
            "pdf": _verbatim(details.web_link(paper, "pdf")),
            "software": _verbatim(details.web_link(paper, "code")),
        },
        "keywords": {"keywords": _keywords(paper.keywords)},
        "decision": {"note": paper.refusal},
    }
    if not published.arxiv:
        del facts["arxiv"]
    if "issue" in paper.bibtex.facts:
        del facts["number"]
    for field in fields:
        if field.bibtex and field.bibtex not in _STRUCTURAL and field.name in paper.fields:
            text = " ".join(details.plain_value(field, paper).split())
            own = {field.bibtex: _verbatim(text) if field.type in ("link", "image") else escape_tex(text)}
            facts[field.name if field.core else f"fields.{field.name}"] = own
    return facts


def _usable(written: Mapping[str, str]) -> dict[str, str]:
    """The fields that a source wrote, made safe for TeX and with names that BibTeX knows too."""
    usable = {}
    for name, text in written.items():
        is_verbatim = name in ("url", "eprint", "related")
        safe = _verbatim(text) if is_verbatim else _UNESCAPED.sub(_escape, text)
        usable["journal" if name == "journaltitle" else name] = safe
    if usable.get("archiveprefix", "").lower() == "arxiv":
        usable.setdefault("eprinttype", "arxiv")
    return usable


def _escape(found: re.Match[str]) -> str:
    return f"\\{found[1]}" if found[1] else found[0]


def _delimited(name: str, value: str) -> str:
    """A month is a macro, which each style spells its own way."""
    if name == "month" and value[:3].lower() in _MONTHS and not value[3:4].isalpha() and value[3:4] != ".":
        return value[:3].lower() + (f" # {{{value[3:]}}}" if value[3:] else "")
    return f"{{{value}}}"


def _names(people: Sequence[Person]) -> str:
    return " and ".join([*map(_name, people), *("others" for person in people[-1:] if person.and_others)])


def _name(person: Person) -> str:
    if not person.given and not person.suffix:
        return f"{{{escape_tex(person.family)}}}"
    suffix = f"{_name_part(person.suffix)}, " if person.suffix else ""
    given = _FOREIGN_INITIAL.sub(_whole_letter, _name_part(person.given))
    return f"{_name_part(person.family)}, {suffix}{given or '{}'}"


def _name_part(part: str) -> str:
    return f"{{{escape_tex(part)}}}" if _SPLITS_A_NAME.search(part) else escape_tex(part)


def _whole_letter(initial: re.Match[str]) -> str:
    """BibTeX shortens a name to its first byte, which is half a letter unless that is a command in braces."""
    parts = unicodedata.normalize("NFD", initial[0])
    letter, accent = parts[0], parts[1:]
    if letter.isascii() and accent in _ACCENTS:
        return f"{{\\{_ACCENTS[accent]}{letter}}}"
    return f"{{\\{_LETTERS.get(initial[0], f'relax {initial[0]}')}}}"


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
