"""The fields that every catalogue has."""

import re
from typing import Any

from papershelf.fields.field import Field
from papershelf.fields.venue_names import short_name
from papershelf.support.translatable import translatable

ITEM_TYPES = {
    "article-journal": translatable("Journal article"),
    "paper-conference": translatable("Conference paper"),
    "article": translatable("Preprint"),
    "chapter": translatable("Book chapter"),
    "book": translatable("Book"),
    "thesis": translatable("Thesis"),
    "report": translatable("Report"),
    "manuscript": translatable("Manuscript"),
    "webpage": translatable("Web page"),
    "dataset": translatable("Dataset"),
    "software": translatable("Software"),
    "patent": translatable("Patent"),
    "article-magazine": translatable("Magazine article"),
    "article-newspaper": translatable("Newspaper article"),
    "post-weblog": translatable("Blog post"),
}
"""The CSL item types that sources are read as, and their names."""

_ACCEPTED_AS = re.compile(r"accept(?:ed)?\b(?: as| for)?(?: an?\b)?[ :,(-]*([^()]*)\)?", re.IGNORECASE)
_PREPRINT_YEAR = re.compile(
    r"(?:[\w.-]+/(?=\d{7}$))?(\d\d)\d\d(?:\.\d{4,5}|\d{3})$|10\.1101/20(\d\d)\.\d\d\."
)
_STATES = {"inpress": translatable("In press"), "inpreparation": translatable("In preparation")}
_DECISIONS = {
    word.lower(): word
    for word in (
        *(translatable("Oral"), translatable("Spotlight"), translatable("Highlight")),
        *(
            translatable("Poster"),
            translatable("Accepted"),
            translatable("Rejected"),
            translatable("Withdrawn"),
        ),
    )
} | {"": "Accepted", "regular": "Accepted", "spotlight poster": "Spotlight", "oral presentation": "Oral"}


def _type_in_words(item_type: str) -> str:
    return ITEM_TYPES.get(item_type, item_type)


def _decision_in_words(decision: str) -> str:
    """Turns "Accept (spotlight)" into "Spotlight"."""
    words = found[1] if (found := _ACCEPTED_AS.fullmatch(decision)) else decision
    return _DECISIONS.get(words.lower(), words[:1].upper() + words[1:])


def _known_short_name(venue: str) -> str:
    return short_name(venue)


def _state_in_words(state: str) -> str:
    return _STATES.get(state.lower().replace(" ", ""), state[:1].upper() + state[1:])


def _short_venue(paper: Any) -> str | None:
    return short_name(paper.publication.venue) or None


def _year_of_preprint(paper: Any) -> int | None:
    """A preprint's number starts with its year. A paper with a venue may have appeared later."""
    published = paper.publication
    found = _PREPRINT_YEAR.match(published.arxiv or published.doi)
    if not found or (published.venue and "rxiv" not in published.venue.lower()):
        return None
    year = int(found[1] or found[2])
    return year + (1900 if year > 90 else 2000)


def _core(name: str, label: str, columns: str, **settings: Any) -> Field:
    """A part of the citation or the programme. Templates place most of these themselves."""
    defaults: dict[str, Any] = {"page": False, "search": False, "per_version": True, "core": True}
    return Field(name, label, columns=tuple(columns.split()), **defaults | settings)


# read/columns/names.yaml explains the marks in the columns' names.
BUILT_IN = (
    _core("collection", translatable("Collection"), "collection", filter=True, per_version=False),
    _core(
        "year",
        translatable("Year"),
        """year publication_year pub_year year_published year_of_publication published_year jahr année
        año ano anno 年 年份 год year_年 ris:PY medline:DP wos:PY refer:D""",
        type="number",
        filter=True,
        search=True,
        wording=str,
        derive=_year_of_preprint,
    ),
    _core(
        "venue",
        translatable("Venue"),
        """booktitle container_title journal journal_title journal_name source_title publication_title
        journal/book full_journal_name venue publication_venue venue_name proceedings_title conference
        conference_name conference_title event_title event primary_location.source.display_name
        host_venue.display_name journal_info.journal.title secondary_title published_in publication
        zeitschrift revue revista 期刊 会议 source_文献来源 文献来源 来源
        ris:JF ris:T2 ris:JO ris:BT ris:JA ris:J2 ris:C3 medline:JT
        medline:TA medline:BTI wos:SO wos:CT refer:J refer:B periodical_full
        primary_location.raw_source_name bib:school
        bib:institution bib:eventtitle pubtitle
        ?periodical_abbrev""",
        short_name=_known_short_name,
        filter=True,
        search=True,
    ),
    _core(
        "type",
        translatable("Type"),
        """entry_type item_type document_type publication_type publication_types event_type
        type_of_reference reference_type type genre layout srcdatabase_来源库
        ris:TY medline:PT wos:DT wos:PT refer:0""",
        filter=True,
        wording=_type_in_words,
    ),
    _core(
        "decision",
        translatable("Decision"),
        "decision final_decision acceptance_decision",
        filter=True,
        search=True,
        wording=_decision_in_words,
    ),
    _core("month", translatable("Month"), "month publication_month", type="number"),
    _core("day", translatable("Day"), "day", type="number"),
    _core(
        "volume",
        translatable("Volume"),
        "volume journal_volume biblio.volume vol volume_卷 ris:VL medline:VI wos:VL refer:V",
        bibtex="volume",
        csl="volume",
        ris="VL",
        scholar="citation_volume",
    ),
    _core(
        "issue",
        translatable("Issue"),
        "issue issue_number journal_issue biblio.issue period_期 bib:number ris:IS medline:IP wos:IS refer:N",
        bibtex="number",
        csl="issue",
        ris="IS",
        scholar="citation_issue",
    ),
    _core(
        "pages",
        translatable("Pages"),
        "pages page journal.pages page_range pagination pagecount_页码 medline:PG refer:P",
    ),
    _core(
        "publisher",
        translatable("Publisher"),
        "publisher publisher_name book_publisher ris:PB medline:PB wos:PU refer:I",
        bibtex="publisher",
        csl="publisher",
        ris="PB",
        scholar="citation_publisher",
    ),
    _core(
        "doi",
        "DOI",
        """doi doi_link doi_url item_doi external_ids.doi ids.doi ris:DO ris:DI medline:AID medline:LID
        wos:DI refer:R hugoblox.ids.doi doi_doi digital_object_identifier""",
        per_version=False,
        scholar="citation_doi",
    ),
    _core(
        "arxiv",
        "arXiv",
        "arxiv arxiv_id external_ids.arxiv arxiv_url arxiv_link eprint archive_id hugoblox.ids.arxiv",
        per_version=False,
        scholar="citation_arxiv_id",
    ),
    _core(
        "openreview",
        "OpenReview",
        "openreview openreview_id openreview_url openreview_link forum forum_url",
        per_version=False,
    ),
    _core(
        "pmid",
        "PMID",
        "pmid pubmed_id medline_pmid external_ids.pubmed ids.pmid hugoblox.ids.pubmed medline:PMID wos:PM",
        search=True,
        per_version=False,
        csl="PMID",
        scholar="citation_pmid",
    ),
    _core(
        "abbr",
        translatable("Short name of the venue"),
        "bib:abbr publication_short publication.short_name venue_short short_venue venue_abbr",
        search=True,
        derive=_short_venue,
    ),
    _core(
        "genre", translatable("Kind"), "bib:type thesis_type ris:M3 ?genre", page=True, csl="genre", ris="M3"
    ),
    _core("number", translatable("Number"), "report_number patent_number", page=True, csl="number"),
    _core(
        "edition",
        translatable("Edition"),
        "edition edition_number ris:ET medline:EN refer:7",
        page=True,
        bibtex="edition",
        csl="edition",
        ris="ET",
    ),
    _core(
        "series",
        translatable("Series"),
        "series series_title book_series_title collection_title ris:T3 wos:SE refer:S",
        page=True,
        search=True,
        bibtex="series",
        csl="collection-title",
        ris="T3",
    ),
    _core(
        "place",
        translatable("Place"),
        "publisher_place publisher_location place_published bib:location bib:address ris:CY refer:C",
        page=True,
        bibtex="address",
        csl="publisher-place",
        ris="CY",
    ),
    _core(
        "isbn",
        "ISBN",
        "isbn isbns ris:SN wos:BN",
        page=True,
        search=True,
        bibtex="isbn",
        csl="ISBN",
        ris="SN",
        scholar="citation_isbn",
        pattern=r"(?:\d[ -]?){9}",  # RIS has one tag for ISBNs and ISSNs.
    ),
    _core("pubstate", translatable("Status"), "bib:pubstate", page=True, wording=_state_in_words),
    _core(
        "collaboration",
        translatable("Collaboration"),
        "bib:collaboration",
        page=True,
        search=True,
        bibtex="collaboration",
        per_version=False,
    ),
    _core(
        "session",
        translatable("Session"),
        "session sessions session_name session_title poster_session",
        type="list",
        filter=True,
        search=True,
        per_version=False,
    ),
    _core("programme_day", translatable("Day"), "programme_day", type="list", filter=True, per_version=False),
    _core(
        "retracted",
        translatable("Retracted"),
        "retracted is_retracted",
        type="flag",
        empty_is_no=True,
        per_version=False,
    ),
    # The day on which `sync` first found the paper.
    _core("synced", translatable("Added"), "synced", per_version=False),
    Field("award", translatable("Award"), columns=("award_name", "award", "awards"), card=True),
    Field(
        "selected",
        translatable("Selected"),
        "flag",
        ("selected", "featured"),
        empty_is_no=True,
        page=False,
        search=False,
        filter=True,
    ),
    Field(
        "picture",
        translatable("Picture"),
        "image",
        ("picture", "preview", "image.filename", "image", "thumbnail", "teaser", "header.teaser"),
        page=False,
        card=True,
        search=False,
    ),
)
