"""Citation keys. Readers type them into manuscripts, so they must outlast a rebuild."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from papershelf.model import Paper

_TITLE_WORDS = 3
_TITLE_START = 80
_WORD = re.compile(r"[A-Za-z0-9]+")
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]+")
# Never a "+", which is what sets apart the keys that would be the same, nor an id that `sync` took for a key.
_USABLE_KEY = re.compile(
    r"(?=.*[A-Za-z]{2})(?!(?:https?|zotero|orcid|openalex):|PMID:\d+$|arXiv:[\d.]+$)[A-Za-z0-9][A-Za-z0-9_:./-]{0,79}"
)
_MINOR_WORD = re.compile(
    r"an?|and|are|as|at|by|for|from|in|is|of|on|s|the|to|towards?|via|with", re.IGNORECASE
)
_UNACCENTED = str.maketrans({"ł": "l", "Ł": "L", "ø": "o", "Ø": "O", "đ": "d", "Đ": "D", "ı": "i", "ß": "ss"})


def citation_keys(papers: Sequence[Paper]) -> dict[str, str]:
    """A key for each paper's id. It depends on that paper alone, unless another would have it too."""
    wanted = {paper.id: _own_key(paper) for paper in papers}
    # BibTeX takes keys that differ only in case for the same.
    uses = Counter(key.lower() for key in wanted.values())
    return {
        paper_id: key if uses[key.lower()] == 1 else f"{key}+{paper_id}" for paper_id, key in wanted.items()
    }


def _own_key(paper: Paper) -> str:
    if _USABLE_KEY.fullmatch(paper.key) and paper.key != paper.publication.openreview:
        return paper.key
    words = [] if paper.title_derived else _ascii_words(paper.title.text[:_TITLE_START])
    telling = islice((word for word in words if not _MINOR_WORD.fullmatch(word)), _TITLE_WORDS)
    title = "".join(word[0].upper() + word[1:20] for word in telling)
    if not title:
        return f"paper-{paper.id}"
    family = "".join(_ascii_words(paper.authors[0].family)).lower()[:20] if paper.authors else ""
    return f"{family}{title}{paper.publication.year or ''}"


def _ascii_words(text: str) -> list[str]:
    return _WORD.findall(_BEYOND_ASCII.sub(_unaccented, text))


def _unaccented(found: re.Match[str]) -> str:
    letters = unicodedata.normalize("NFKD", found[0].translate(_UNACCENTED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
