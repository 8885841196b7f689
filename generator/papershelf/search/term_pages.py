"""The page of terms that Pagefind indexes for a paper."""

from collections import Counter
from itertools import chain

from papershelf.search import terms
from papershelf.search.documents import Document
from papershelf.search.names import written_name

_TITLE_WEIGHT = 3
# A lone full stop takes up a position, so that no phrase runs from one name or value into the next.
_GAP = " . "


def term_page(row: int, paper: Document, runs: Counter[str]) -> str:
    """Also counts the paper's runs in `runs`, since splitting its text again would take as long."""
    title, *texts = map(terms.runs, (paper.title, paper.abstract, *paper.subjects, *paper.details))
    names = [terms.runs(written_name(author)) for author in paper.authors]
    runs.update(chain(title, *names, *texts))
    # Stop words are kept in names: An, Do, Will.
    authors = (" ".join([terms.term(word) for run in name for word in terms.words(run)]) for name in names)
    body = [*map(terms.terms_of_runs, texts), " ".join(terms.bound_terms(chain(title, *texts)))]
    # With a block element, Pagefind would join a full stop to its last term.
    return (
        f'<html><body data-pagefind-sort="row:{row}">'
        f'<span data-pagefind-weight="{_TITLE_WEIGHT}">{terms.terms_of_runs(title)} </span>'
        f"{terms.BOUNDARY} {_GAP.join(authors)} {terms.BOUNDARY} {_GAP.join(body)}{_GAP}</body></html>"
    )
