"""What is indexed of a paper, and the minimal page that hands it to Pagefind."""

import re
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from papershelf.search import terms

if TYPE_CHECKING:
    from papershelf.model import Paper

_NAME_WORDS = 4
_COINED = re.compile(
    r"\b(?:propose|introduce|present|develop|call it|called|named|dubbed|termed) "
    r"(?:([A-Z][\w+-]{1,30})(?=[,:.]| \()|(?:[A-Z][\w-]{0,30} (?:[a-z]{1,4} )?){2,9}\(([A-Z][\w+-]{1,30})\))"
)
# Lower case, and a space for ASCII punctuation that can be no part of a word.
_CUT = bytes(c if c > 127 or chr(c).isalnum() or chr(c) in "+#*" else 32 for c in range(256)).lower()
# It takes up a position and matches nothing, so that no phrase runs from one field or name into the next.
_GAP = " . "


class Document(NamedTuple):
    title: str
    authors: list[tuple[str, str]]
    """Given and family names."""
    abstract: str
    details: list[str]


def document_of(paper: "Paper") -> Document:
    facts = paper.publication
    published = f"{facts.venue} {facts.year or ''}"
    return Document(
        paper.title.text,
        [(person.given, f"{person.family} {person.suffix}".strip()) for person in paper.authors],
        paper.abstract.text,
        [*paper.keywords, paper.note.text, published, facts.doi, facts.arxiv],
    )


class _Terms(dict[bytes, str]):
    """The terms of each run of letters, worked out once: a million words have few different ones."""

    def __init__(self) -> None:
        super().__init__()
        self.words: dict[bytes, list[str]] = {}

    def __missing__(self, run: bytes) -> str:
        words = self.words[run] = terms.words(run.decode())
        found = self[run] = " ".join([terms.term(word) for word in words if word not in terms.STOP_WORDS])
        return found


class PageWriter:
    """Turns documents into pages, and counts their words on the way."""

    def __init__(self) -> None:
        self._terms = _Terms()
        self._runs: Counter[bytes] = Counter()

    def page(self, ordinal: int, document: Document) -> bytes:
        authors = _GAP.join([self._text(f"{given} {family}") for given, family in document.authors])
        rest = [self._text(text) for text in (document.abstract, *document.details) if text]
        # No block elements: Pagefind ends each with a full stop, and then splits the term before it.
        return (
            f'<html><body data-pagefind-sort="ordinal:{ordinal}">'
            f'<span data-pagefind-meta="title">{self._text(document.title)}</span>{_GAP}'
            f'<span data-pagefind-meta="authors">{authors}</span>{_GAP}'
            f"{_GAP.join(rest)} {' '.join(self._keys(document))}</body></html>"
        ).encode()

    def word_counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for run, count in self._runs.items():
            for word in self._terms.words[run]:
                counts[word] += count
        return counts

    def _text(self, text: str) -> str:
        runs = _runs(text)
        self._runs.update(runs)
        return " ".join(filter(None, map(self._terms.__getitem__, runs)))

    def _words(self, text: str) -> list[str]:
        known = self._terms.words
        return [word for run in _runs(text) for word in known.get(run) or terms.words(run.decode())]

    def _keys(self, document: Document) -> list[str]:
        keys = [terms.key("t", self._words(document.title))]
        name, colon, _ = document.title.partition(":")
        if colon and len(name.split()) <= _NAME_WORDS:
            keys.append(terms.key("n", self._words(name)))
        elif coined := _COINED.search(document.abstract):
            keys.append(terms.key("m", self._words(coined[1] or coined[2])))
        for given, family in document.authors:
            keys.append(terms.key("a", self._words(f"{given} {family}")))
            if " " in given:
                keys.append(terms.key("a", self._words(f"{given.partition(' ')[0]} {family}")))
        return keys


def _runs(text: str) -> list[bytes]:
    return text.encode("utf-8", "replace").translate(_CUT).split()
