"""Fields: each fact about a paper is declared once, and everything else follows the declaration."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from papershelf.text import RichText

FieldType = Literal["text", "list", "number", "flag", "link", "image", "markdown"]

Value = str | int | float | bool | tuple[str, ...] | RichText
"""What a field holds. A list is a tuple, and Markdown is RichText once it is rendered."""

_NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
_RESERVED = {
    **dict.fromkeys(("title", "abstract", "author", "authors"), "every paper has one already"),
    **dict.fromkeys(("q", "sort", "tag", "only", "like"), "the search page's address uses it"),
}


@dataclass(frozen=True, slots=True)
class Field:
    """One fact about a paper: where it is read from, how it merges and where it shows."""

    name: str
    """Its key in `paper.fields`, the curator's file, `papers.json`, a query and a filter's address."""
    label: str = ""
    """What readers see. By default, the name with a capital."""
    type: FieldType = "text"
    columns: tuple[str, ...] = ()
    """What sources call it, the preferred name first. By default, its name. `from` in the config."""
    page: bool = True
    """Whether the paper's page lists it under its label."""
    card: bool = False
    search: bool = True
    filter: bool = False
    sort: bool = False
    pages: bool = False
    """Whether each of its values gets a page that lists its papers."""
    derive: Callable[[Any], object] | None = None
    """Gives the value for a paper whose sources have none."""
    wording: Callable[[Any], str] | None = None
    """Gives the words for a value that is not shown as it is stored."""
    per_version: bool = False
    """Whether it holds for one version of a paper only, so that a preprint cannot lend it to the article."""
    bibtex: str = ""
    """The BibTeX field that it is exported as, if any."""
    csl: str = ""
    """The CSL variable that it is exported as, if any. RIS is made from CSL."""
    core: bool = False
    """Whether it is part of the citation. The others are listed under `fields` in `papers.json`."""

    def __post_init__(self) -> None:
        if not _NAME.fullmatch(self.name):
            raise ValueError("a field's name is up to 40 lower-case letters, digits, _ and -")
        if self.name in _RESERVED:
            raise ValueError(f'"{self.name}" cannot name a field, because {_RESERVED[self.name]}')
        object.__setattr__(self, "label", self.label or re.sub("[_-]", " ", self.name).capitalize())
        object.__setattr__(self, "columns", tuple(self.columns) or (self.name,))

    def display(self, value: Value) -> str:
        """The value in plain words, as a page, a filter or an export shows it."""
        if isinstance(value, tuple):
            return "; ".join(map(self.display, value))
        if isinstance(value, RichText):
            return value.text
        if self.wording:
            return self.wording(value)
        if isinstance(value, bool):
            return "Yes" if value else "No"
        return value if isinstance(value, str) else f"{value:,}"


ITEM_TYPES = {
    "article-journal": "Journal article",
    "paper-conference": "Conference paper",
    "article": "Preprint",
    "chapter": "Book chapter",
    "book": "Book",
    "thesis": "Thesis",
    "report": "Report",
    "manuscript": "Manuscript",
    "webpage": "Web page",
    "dataset": "Dataset",
    "software": "Software",
    "patent": "Patent",
    "article-magazine": "Magazine article",
    "article-newspaper": "Newspaper article",
    "post-weblog": "Blog post",
}
"""The CSL item types that sources are read as, and their names."""

_ACCEPTED_AS = re.compile(r"accept(?:ed)?\b(?: as| for)?(?: an?\b)?[ :,(-]*([^()]*)\)?", re.IGNORECASE)


def _type_in_words(item_type: str) -> str:
    return ITEM_TYPES.get(item_type, item_type)


def _decision_in_words(decision: str) -> str:
    """Turns "Accept (spotlight)" into "Spotlight"."""
    if found := _ACCEPTED_AS.fullmatch(decision):
        return found[1][:1].upper() + found[1][1:] or "Accepted"
    return decision


def _core(name: str, columns: str, **settings: Any) -> Field:
    """A part of the citation. Templates place these themselves."""
    defaults: dict[str, Any] = {"page": False, "search": False, "per_version": True, "core": True}
    return Field(name, columns=tuple(columns.split()), **defaults | settings)


# readers/columns.yaml explains the marks in the columns' names.
BUILT_IN = (
    _core("collection", "collection", filter=True, per_version=False),
    _core(
        "year",
        """year publication_year pub_year year_published year_of_publication published_year jahr année
        año ano anno 年 年份 год ris:PY medline:DP wos:PY refer:D""",
        type="number",
        filter=True,
        search=True,
        wording=str,
    ),
    _core(
        "venue",
        """booktitle container_title journal journal_title journal_name source_title publication_title
        journal/book full_journal_name venue publication_venue venue_name proceedings_title conference
        conference_name conference_title event_title event primary_location.source.display_name
        host_venue.display_name journal_info.journal.title secondary_title published_in publication
        zeitschrift revue revista 期刊 会议 ris:T2 ris:JF ris:JO ris:BT ris:JA ris:J2 ris:C3 medline:JT
        medline:TA medline:BTI wos:SO wos:CT refer:J refer:B bib:school bib:institution""",
        filter=True,
        search=True,
    ),
    _core(
        "type",
        """entry_type item_type document_type publication_type publication_types event_type
        type_of_reference type genre layout ris:TY medline:PT wos:DT wos:PT refer:0""",
        filter=True,
        wording=_type_in_words,
    ),
    _core(
        "decision",
        "decision final_decision acceptance_decision",
        filter=True,
        search=True,
        wording=_decision_in_words,
    ),
    _core("month", "month publication_month", type="number"),
    _core("day", "day", type="number"),
    _core(
        "volume",
        "volume journal_volume biblio.volume vol ris:VL medline:VI wos:VL refer:V",
        bibtex="volume",
        csl="volume",
    ),
    _core(
        "issue",
        "issue issue_number journal_issue biblio.issue bib:number ris:IS medline:IP wos:IS refer:N",
        bibtex="number",
        csl="issue",
    ),
    _core("pages", "pages page journal.pages page_range pagination medline:PG refer:P"),
    _core(
        "publisher",
        "publisher publisher_name book_publisher ris:PB medline:PB wos:PU refer:I",
        bibtex="publisher",
        csl="publisher",
    ),
    _core(
        "doi",
        """doi doi_link doi_url item_doi external_ids.doi ids.doi ris:DO ris:DI medline:AID medline:LID
        wos:DI refer:R""",
        label="DOI",
        per_version=False,
    ),
    _core(
        "arxiv",
        "arxiv arxiv_id external_ids.arxiv arxiv_url arxiv_link eprint archive_id",
        label="arXiv",
        per_version=False,
    ),
    _core(
        "openreview",
        "openreview openreview_id openreview_url openreview_link forum forum_url",
        label="OpenReview",
        per_version=False,
    ),
)
