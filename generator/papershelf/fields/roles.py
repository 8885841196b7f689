"""The lists of people that a paper can have."""

from typing import NamedTuple


class Role(NamedTuple):
    """One way to have a part in a paper, with its names in the sources and in the exports."""

    name: str
    """The attribute of a record and a paper that holds the list, and its key in the curator's file."""
    columns: str
    """What sources call it, written as in read/columns/names.yaml."""
    singular: str
    """Its name in BibTeX and in CSL."""
    scholar: str = ""
    """Its tag for Google Scholar, if there is one."""


ROLES = (
    Role(
        "authors",
        """author_full_names authors author author_names author_name author/s speakers/authors author_list
        authorships author_string creators creator paper_authors autor autoren autorinnen autores auteur
        auteurs autori 作者 author_作者 authors_primary 著者 저자 авторы ris:AU ris:A1 medline:FAU medline:AU
        medline:CN wos:AF wos:AU wos:CA refer:A group_authors ?speakers ?speaker ?presenters ?presenter
        ?first_author""",
        "author",
        "citation_author",
    ),
    Role(
        "editors",
        "editor editors book_editors ris:ED ris:A2 medline:FED wos:BE refer:E",
        "editor",
        "citation_editor",
    ),
    Role("translators", "translator translators ris:A4", "translator"),
)
