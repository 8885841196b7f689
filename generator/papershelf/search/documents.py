"""What is indexed of a paper, and the minimal page that hands it to Pagefind."""

import re
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from papershelf.search import terms

if TYPE_CHECKING:
    from papershelf.model import Paper

_NAME_WORDS = 4
_COINED = re.compile(
    r" (?:propose|introduce|present|develop|call it|called|named|dubbed|termed) "
    r"(?:([A-Z][\w+-]{1,30})(?=[,:.]| \()|(?:[A-Z][\w-]{0,30} (?:[a-z]{1,4} )?){2,9}\(([A-Z][\w+-]{1,30})\))"
)
# Lower case, and a space for ASCII punctuation that can be no part of a word.
_CUT = bytes(c if c > 127 or chr(c).isalnum() or chr(c) in "+#*" else 32 for c in range(256)).lower()
# Bytes that UTF-8 never holds mark the fields, so that a paper is cut into words in one pass.
_GAP, _AFTER_TITLE, _AFTER_AUTHORS = b"\xfd", b"\xfe", b"\xff"
# A lone full stop takes up a position, so no phrase runs from one field or name into the next.
# No block elements: Pagefind adds a full stop to the last term of each, and then splits that term.
_MARKUP = {
    _GAP: ". ",
    _AFTER_TITLE: '</span>. <span data-pagefind-meta="authors">',
    _AFTER_AUTHORS: "</span>. ",
}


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
        super().__init__(_MARKUP)
        self.words: dict[bytes, list[str]] = {marker: [] for marker in _MARKUP}

    def __missing__(self, run: bytes) -> str:
        words = self.words[run] = terms.words(run.decode())
        found = self[run] = "".join(
            [f"{terms.term(word)} " for word in words if word not in terms.STOP_WORDS]
        )
        return found


class PageWriter:
    """Turns documents into pages, and counts their words on the way."""

    def __init__(self) -> None:
        self._terms = _Terms()
        self._runs: Counter[bytes] = Counter()

    def page(self, ordinal: int, document: Document) -> bytes:
        names = [_encode(f"{given} {family}") for given, family in document.authors]
        rest = [_encode(text) for text in (document.abstract, *document.details) if text]
        gap = b" %s " % _GAP
        fields = [_encode(document.title), _AFTER_TITLE, gap.join(names), _AFTER_AUTHORS, gap.join(rest)]
        runs = b" ".join(fields).translate(_CUT).split()
        self._runs.update(runs)
        text = "".join(map(self._terms.__getitem__, runs))
        start = f'<html><body data-pagefind-sort="ordinal:{ordinal}"><span data-pagefind-meta="title">'
        return f"{start}{text}{' '.join(self._keys(document, names))}</body></html>".encode()

    def word_counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for run, count in self._runs.items():
            for word in self._terms.words[run]:
                counts[word] += count
        return counts

    def _key(self, kind: terms.KeyKind, text: bytes) -> str:
        known = self._terms.words
        runs = text.translate(_CUT).split()
        return terms.key(kind, [word for run in runs for word in known.get(run) or terms.words(run.decode())])

    def _keys(self, document: Document, names: list[bytes]) -> list[str]:
        keys = [self._key("t", _encode(document.title)), *(self._key("a", name) for name in names)]
        name, colon, _ = document.title.partition(":")
        if colon and len(name.split()) <= _NAME_WORDS:
            keys.append(self._key("n", _encode(name)))
        elif coined := _COINED.search(document.abstract):
            keys.append(self._key("m", _encode(coined[1] or coined[2])))
        for given, family in document.authors:
            if " " in given:
                keys.append(self._key("a", _encode(f"{given.partition(' ')[0]} {family}")))
        return keys


def _encode(text: str) -> bytes:
    return text.encode("utf-8", "replace")
