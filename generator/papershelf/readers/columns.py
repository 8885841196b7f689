"""The one table of field names. A column that is not in it is never published."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from papershelf.diagnostics import suggestion

IGNORE = "ignore"

# Names are compared without case, spaces and punctuation, and the earlier one is preferred.
# `ris:TI` holds in one dialect only. `?name` is a last resort: it may mean something else, so it is read
# only where the record has no other column for the field.
_NAMES = {
    "title": """title paper_title article_title document_title item_title submission_title primary_title
        title_of_paper full_title titel titre título titolo 标题 题名 论文标题 题目
        タイトル 제목 название ris:TI ris:T1 ris:CT medline:TI wos:TI refer:T
        ?name ?display_name ?paper_name ?original_title ?paper ?ris:ST ?ris:BT ?medline:TT ?medline:BTI""",
    "abstract": """abstract abstract_note abstract_text paper_abstract article_abstract abstracts
        zusammenfassung résumé resumen resumo 摘要 抄録 초록 аннотация abstract_inverted_index
        ris:AB ris:N2 medline:AB medline:OAB wos:AB refer:X
        ?summary ?description ?original_abstract ?text ?body ?excerpt""",
    "authors": """author_full_names authors author author_names author_name author/s speakers/authors
        author_list authorships author_string creators creator paper_authors autor autoren autores auteur
        auteurs autori 作者 著者 저자 авторы ris:AU ris:A1 medline:FAU medline:AU medline:CN wos:AF wos:AU
        wos:CA refer:A group_authors ?speakers ?presenters ?presenter ?first_author""",
    "venue": """booktitle container_title journal journal_title journal_name source_title publication_title
        journal/book full_journal_name venue publication_venue venue_name proceedings_title conference
        conference_name conference_title event_title event primary_location.source.display_name
        host_venue.display_name journal_info.journal.title secondary_title published_in publication
        zeitschrift revue revista 期刊 会议 ris:T2 ris:JF ris:JO ris:BT ris:JA ris:J2 ris:C3 medline:JT
        medline:TA medline:BTI wos:SO wos:CT refer:J refer:B bib:school bib:institution""",
    "year": """year publication_year pub_year year_published year_of_publication published_year jahr année
        año ano anno 年 年份 год ris:PY medline:DP wos:PY refer:D""",
    "date": """date issued publication_date published date_published date_of_publication published_date
        pub_date published_print published_online published_at cover_date first_publication_date datum fecha
        日期 pdate ris:DA ris:Y1 wos:PD refer:8 ?cdate ?online_date ?wos:EA""",
    "month": "month publication_month",
    "day": "day",
    "volume": "volume journal_volume biblio.volume vol ris:VL medline:VI wos:VL refer:V",
    "issue": """issue issue_number journal_issue biblio.issue bib:number ris:IS medline:IP wos:IS refer:N""",
    "pages": "pages page journal.pages page_range pagination medline:PG refer:P",
    "first_page": "first_page start_page page_start beginning_page biblio.first_page ris:SP wos:BP",
    "last_page": "last_page end_page page_end ending_page biblio.last_page ris:EP wos:EP",
    "article_number": "article_number art_no art_number bib:articleno ris:C7 wos:AR",
    "publisher": "publisher publisher_name book_publisher ris:PB medline:PB wos:PU refer:I",
    "type": """entry_type item_type document_type publication_type publication_types event_type
        type_of_reference type genre layout ris:TY medline:PT wos:DT wos:PT refer:0""",
    "decision": "decision final_decision acceptance_decision",
    "status": """status paper_status submission_status acceptance_status acceptance outcome
        presentation_type""",
    "accepted": "accepted is_accepted",
    "rejected": "rejected is_rejected",
    "withdrawn": "withdrawn is_withdrawn",
    "venue_id": "venueid ?invitation ?invitations ?sourceurl",
    "collection": "collection",
    "keywords": """keywords keyword author_keywords key_words tags tag manual_tags mendeley_tags topic
        primary_area primary_subject_area secondary_subject_areas schlagwörter mots_clés palabras_clave 关键词
        キーワード ris:KW medline:OT wos:DE refer:K""",
    "subjects": """topics subject_areas subjects subject categories category automatic_tags
        emtree_medical_index_terms_(major_focus) index_keywords ieee_terms keywords_plus mesh_terms
        fields_of_study medline:MH wos:ID""",
    "doi": """doi doi_link doi_url item_doi external_ids.doi ids.doi ris:DO ris:DI medline:AID medline:LID
        wos:DI refer:R""",
    "arxiv": "arxiv arxiv_id external_ids.arxiv arxiv_url arxiv_link eprint archive_id",
    "number": "number ris:AN",
    "openreview": "openreview openreview_id openreview_url openreview_link forum forum_url",
    "pmid": "pmid pubmed_id medline_pmid external_ids.pubmed medline:PMID wos:PM",
    "url": """url paper_url paper_link paperurl link site html virtualsite_url external_url ee
        primary_location.landing_page_url full_text_link article_url abstract_url urls links 链接
        ris:UR ris:L2 ris:LK refer:U ?bib:howpublished""",
    "pdf": "pdf pdf_url pdf_link url_pdf paper_pdf paper_pdf_url open_access_pdf best_oa_location.pdf_url",
    "attachment": "ris:L1",
    "code": "code code_url code_link url_code software github github_url repo repository source_code",
    "project": "project project_page project_url url_project website project_website",
    "data": "dataset dataset_url data_url url_dataset",
    "video": "video video_url video_link url_video youtube recording",
    "slides": "slides slides_url slides_link url_slides",
    "poster": "poster poster_url url_poster",
    "key": """citation_key cite_key bibtex_key key id uid paper_id submission_id pid lens_id eid
        ris:ID wos:UT refer:F""",
    "title_derived": "title_derived",
}
FIELDS = tuple(_NAMES)
TAG_DIALECTS = ("wos", "ris")

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_NUMBERED = re.compile(r"(authors?|keywords?|tags?)\d{1,3}")
_REMARK = re.compile(r"\((?:s|optional|required|en|english)\)", re.IGNORECASE)
_LAST_RESORT = 1000


def name_key(name: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", _REMARK.sub("", unicodedata.normalize("NFKC", name)).casefold())


def _index() -> dict[tuple[str, str], tuple[str, int]]:
    index: dict[tuple[str, str], tuple[str, int]] = {}
    for field, names in _NAMES.items():
        for rank, name in enumerate(names.split()):
            dialect, _, bare = name.removeprefix("?").rpartition(":")
            index.setdefault((dialect, name_key(bare)), (field, rank + _LAST_RESORT * name.startswith("?")))
    return index


_INDEX = _index()


@lru_cache(maxsize=4096)
def _short_key(column: str) -> str:
    return name_key(column)


def is_numbered(column: str) -> bool:
    """Whether a column is one of a series that makes one list, such as "Author 2"."""
    return _NUMBERED.fullmatch(_short_key(column)) is not None


def field_named(name: str) -> str | None:
    """The field that the config means by `name`."""
    if name in FIELDS or name == IGNORE:
        return name
    field, rank = _INDEX.get(("", name_key(name)), (None, 0))
    return field if rank < _LAST_RESORT else None


def unknown_field(column: str, name: str) -> str:
    return f'columns: "{column}" is mapped to "{name}", which is no field; {suggestion(name, FIELDS)}'


class FieldTable:
    """The built-in names, under the curator's own."""

    def __init__(self, columns: Mapping[str, str]) -> None:
        self._own = {
            name_key(column) or column: field
            for column, name in columns.items()
            if (field := field_named(name))
        }

    def _look_up(self, column: str, dialect: str) -> tuple[str, int] | None:
        if len(column) > 200:
            return None
        key = _short_key(column)
        if field := self._own.get(key or column):
            return None if field == IGNORE else (field, -1)
        if numbered := _NUMBERED.fullmatch(key):
            key = numbered[1]
        return _INDEX.get((dialect, key)) or _INDEX.get(("", key))

    def plan(self, columns: Iterable[str], dialect: str = "") -> list[tuple[str, str]]:
        """Each column to read and its field, the preferred ones first."""
        known = [(found, column) for column in columns if (found := self._look_up(column, dialect))]
        best: dict[str, int] = {}
        plan = []
        for (field, rank), column in sorted(known, key=lambda pair: pair[0][1]):
            if rank < _LAST_RESORT or best.setdefault(field, rank) == rank:
                best.setdefault(field, rank)
                plan.append((column, field))
        return plan

    def fields(self, columns: Iterable[str], dialect: str = "") -> set[str]:
        return {found[0] for column in columns if (found := self._look_up(column, dialect))}

    def describes_paper(self, columns: Iterable[str], dialect: str = "") -> bool:
        return not self.fields(columns, dialect).isdisjoint(("title", "abstract"))
