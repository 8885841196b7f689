"""What kind of item a record is: an article, a chapter, a thesis."""

from papershelf.readers.columns import name_key

_TYPE_NAMES = {
    "article-journal": "article journal_article article-journal jour ejour j review letter editorial erratum",
    "paper-conference": """paper-conference inproceedings conference conference_paper conf cpaper poster oral
        spotlight proceedings_paper proceedings-article conference_proceedings conference_proceedings_article
        conference_abstract conference_and_workshop_papers c""",
    "chapter": "chapter incollection inbook chap book_section book_chapter",
    "book": "book mvbook booklet proceedings collection edbook ebook edited_book monograph",
    "thesis": "thesis phdthesis mastersthesis thes dissertation",
    "report": "report techreport rprt",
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
_TYPES = {name_key(name): kind for kind, names in _TYPE_NAMES.items() for name in names.split()}


def item_type(text: str, *, has_venue: bool) -> str:
    """The CSL type that an export's word stands for. An "article" in no journal is CSL's preprint."""
    key = name_key(text[:100].partition(";")[0])
    return "article" if key == "article" and not has_venue else _TYPES.get(key, "")
