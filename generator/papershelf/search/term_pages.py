"""The page of terms that Pagefind indexes for a paper."""

from papershelf.search import terms
from papershelf.search.documents import Document
from papershelf.search.names import written_name

_TITLE_WEIGHT = 3
# A lone full stop takes up a position, so that no phrase runs from one name or value into the next.
_GAP = " . "


def term_page(row: int, paper: Document) -> str:
    """It has no block element, as Pagefind would join a full stop to its last term."""
    texts = [paper.abstract, *paper.subjects, *paper.details]
    bound = " ".join(terms.bound_terms(" ".join([paper.title, *texts])))
    # Stop words are kept in names: An, Do, Will.
    names = (" ".join(map(terms.term, terms.words(written_name(author)))) for author in paper.authors)
    return (
        f'<html><body data-pagefind-sort="row:{row}">'
        f'<span data-pagefind-weight="{_TITLE_WEIGHT}">{terms.terms_of(paper.title)} </span>'
        f"{terms.BOUNDARY} {_GAP.join(names)} {terms.BOUNDARY} "
        f"{_GAP.join([*map(terms.terms_of, texts), bound])}{_GAP}</body></html>"
    )
