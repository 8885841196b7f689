"""What kind of item a record is: an article, a chapter, a thesis."""

import re

from papershelf.fields import Value
from papershelf.read.values.venues import bare_name
from papershelf.support.translatable import translatable

_TYPE_NAMES = {
    "article-journal": """article journal_article article-journal jour ejour j review letter
        editorial erratum 期刊""",
    "paper-conference": """paper-conference inproceedings conference conference_paper conf cpaper poster oral
        spotlight proceedings_paper proceedings-article conference_proceedings conference_proceedings_article
        conference_abstract conference_poster
        conference_and_workshop_papers c workshop 会议 中国会议 国际会议""",
    "chapter": "chapter incollection inbook chap book_section book_chapter bookinbook inreference suppbook",
    "book": """book mvbook booklet proceedings collection edbook ebook edited_book monograph mvcollection
        mvproceedings reference mvreference manual book_whole book_edited""",
    "thesis": "thesis phdthesis mastersthesis thes dissertation dissertation/thesis 博士 硕士",
    "report": "report techreport rprt working_paper",
    "article": "preprint posted-content informal_and_other_publications",
    "manuscript": "manuscript unpublished unpb manscpt",
    "webpage": "webpage online electronic www elec web",
    "dataset": "dataset data",
    "software": "software comp computer_program",
    "patent": "patent pat",
    "article-magazine": "article-magazine magazine_article mgzn",
    "article-newspaper": "article-newspaper newspaper_article news",
    "post-weblog": "post-weblog blog blog_post",
}
_NOT_LETTERS = re.compile(r"[\W_]+")
_TYPES = {_NOT_LETTERS.sub("", name): kind for kind, names in _TYPE_NAMES.items() for name in names.split()}
_DOCTORAL, _MASTERS = translatable("PhD thesis"), translatable("Master's thesis")
# BibTeX's entry types and BibLaTeX's keys for kinds of thesis, report and patent.
_GENRES = {
    **dict.fromkeys(("phdthesis", "博士"), _DOCTORAL),
    **dict.fromkeys(("mastersthesis", "mathesis", "硕士"), _MASTERS),
    "techreport": translatable("Technical report"),
    "resreport": translatable("Research report"),
}
_PATENT_KEY = re.compile(r"pat(?:ent|req)[a-z]{0,2}")
_LONGEST_PLACE = 100
_LONGEST_AWARD = 100
_MARKDOWN = re.compile(r"\[([^\[\]]*)\]\([^()]*\)|\*+|(?<!\w)_+|_+(?!\w)")
_CAPITALISED_PHRASE = re.compile(r"[A-Z][\w-]+(?: (?:(?:in|of|for) )?[A-Z][\w-]+)+")
_AWARD_WORD = re.compile(r"award|prize|medal|best|outstanding|mention|finalist", re.IGNORECASE)


def item_type(text: str, *, has_venue: bool) -> str:
    """The CSL type that an export's word stands for. An "article" in no journal is CSL's preprint."""
    key = _NOT_LETTERS.sub("", text[:100].partition(";")[0].casefold())
    return "article" if key == "article" and not has_venue else _TYPES.get(key, "")


def fitted_to_type(fields: dict[str, Value], title: str, stated_type: str) -> dict[str, Value]:
    """The built-in fields, put right where exports use one column for different things."""
    kind, fields = fields.get("type", ""), dict(fields)
    genre = str(fields.pop("genre", ""))
    if kind in ("thesis", "report", "patent"):
        genre = genre or (_GENRES.get(stated_type.lower(), "") if kind == "thesis" else "")
        if genre and not _PATENT_KEY.fullmatch(genre):
            fields["genre"] = _GENRES.get(genre, genre)
        if "issue" in fields:
            fields.setdefault("number", fields.pop("issue"))
        if kind != "patent" and "venue" not in fields and "publisher" in fields:
            fields["venue"] = fields.pop("publisher")  # The school or institution.
    if kind == "book" and "venue" in fields and title.startswith(str(fields["venue"])):
        del fields["venue"]  # BibTeX repeats a book's title as `booktitle`, for its chapters to inherit.
    place = str(fields.get("place", ""))
    # An article's `address` is its authors', and a patent's location is where it holds.
    if kind in ("article-journal", "article", "patent") or "@" in place or len(place) > _LONGEST_PLACE:
        fields.pop("place", None)
    if kind == "article-journal":
        fields.pop("edition", None)  # EndNote keeps the date of going online there.
    if isinstance(award := fields.get("award"), str):
        fields["award"] = _name_of_award(award)
    if "abbr" in fields:
        fields["abbr"] = bare_name(str(fields["abbr"]))
    return fields


def _name_of_award(text: str) -> str:
    """al-folio's `award` may be a paragraph of Markdown, of which a badge has room only for the name."""
    bare = _MARKDOWN.sub(lambda found: found[1] or "", text)
    if len(bare) <= _LONGEST_AWARD and ". " not in bare:
        return bare
    marked = (found[1] or found[2] for found in re.finditer(r"\*\*(.+?)\*\*|\[(.+?)\]\(", text))
    phrases = [*marked, *_CAPITALISED_PHRASE.findall(bare)]
    return next((phrase for phrase in phrases if _AWARD_WORD.search(phrase)), translatable("Award"))
