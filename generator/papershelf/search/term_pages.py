"""The page of terms that Pagefind indexes for a paper."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from papershelf.search import terms
from papershelf.search.documents import Document
from papershelf.search.names import written_name

# A lone full stop takes up a position, so that no phrase runs from one part, name or value into the next.
_GAP = " . "
# Pagefind leaves out a page that has no word. No query has this one.
_NO_WORD = "ª0"


class TermPage(NamedTuple):
    html: str
    title_end: int
    """The position after the title's last term."""
    text_end: int
    """The position after the abstract's last term."""


def term_page(row: int, paper: Document, runs: Counter[str], names: Counter[str]) -> TermPage:
    """Also counts its runs of text and the words of its names, since splitting again would take as long."""
    texts = list(map(terms.runs, (paper.title, paper.abstract, *paper.subjects, *paper.details)))
    authors = [terms.words(written_name(author)) for author in paper.authors]
    runs.update(chain(*texts))
    names.update(chain(*authors))
    parts = [*map(terms.terms_of_runs, texts), *(" ".join(map(terms.name_term, name)) for name in authors)]
    title, abstract = (part.count(" ") + 1 if part else 0 for part in parts[:2])
    body = _GAP.join(parts) if any(parts) else _NO_WORD
    # Without a closing full stop, Pagefind would join one to the last term.
    html = f'<html><body data-pagefind-sort="row:{row}">{body}{_GAP}</body></html>'
    return TermPage(html, title, title + 1 + abstract)
