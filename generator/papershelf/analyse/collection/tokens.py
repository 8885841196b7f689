"""All the papers' words as one array of numbers, so that later steps need no loop over words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise

import numpy as np
from numpy.typing import NDArray

from papershelf.analyse.collection.arrays import Flags, Floats, Ints, ranges, sorted_pairs
from papershelf.analyse.documents import Document
from papershelf.text.stems import base_form
from papershelf.text.words import UNSPACED_LETTER, WRITTEN_WORD

BREAK = 0
"""The word number of punctuation, which no phrase crosses."""

_TITLE, _KEYWORDS, _OPENING, _CONTRIBUTION, _BODY, _ENDING = 2.8, 2.0, 2.0, 1.9, 0.85, 0.55
_SHORTEST_OPENING = 40
_PASSAGE = np.dtype([("size", "i4"), ("weight", "f4"), ("claimed", "?"), ("title", "?"), ("opens", "?")])
"""A stretch of tokens of one weight, which may open a paper."""
_HYPHENS = "-‐‑–"
_INDEXED = re.compile("[\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1d6a\u1d9c-\u1dbf\u2071\u207f\u2090-\u209c\u2c7c]")
"""A letter above or below the line, as in "xᵢ". A digit there is often part of a name: "CO₂"."""
_ELISION = r"(?<!\w)(?i:[cdjlns]|qu)['’](?=\w)"
"""The "l'" of "l'eau"."""
_PIECE = re.compile(rf"\n|{_ELISION}|[{_HYPHENS}]?(?:{WRITTEN_WORD})(?:['’](?:s|t|re|ve|ll)\b)?|[^\w/]")


@dataclass(frozen=True, slots=True)
class Spelling:
    """The tokens as their authors wrote them."""

    forms: list[str]
    capitals: Ints
    """How many capital letters each of the forms has."""
    form: Ints
    hyphenated: Flags
    """Joined to the token before by a hyphen."""

    def phrase(self, start: int, length: int) -> str:
        text = self.forms[self.form.item(start)]
        for at in range(start + 1, start + length):
            word = self.forms[self.form.item(at)]
            is_joined = text.endswith("’") or UNSPACED_LETTER.match(word)
            text += ("-" if self.hyphenated[at] else "" if is_joined else " ") + word
        return text


@dataclass(frozen=True, slots=True)
class Tokens:
    """Arrays with one value a token. Every paper ends in a `BREAK`."""

    paper_count: int
    paper: Ints
    word: Ints
    spelling: Spelling
    weight: Floats
    """How much its place in the paper says about the paper's subject."""
    claimed: Flags
    """In the title or the sentence of the contribution."""
    in_title: Flags
    has_title: Flags
    """One value a paper."""
    words: dict[str, int]
    """The number of each word's base form. They are in alphabetical order, which no new paper upsets."""
    alphabetical: list[str]
    """The base forms, by their numbers."""
    by_word: Ints
    """The tokens' places, sorted by word."""
    uses_before: Ints
    """Where each word's places start in `by_word`, and where the last word's end."""

    def uses_of(self, word: str) -> Ints:
        number = self.words[word]
        return self.by_word[self.uses_before[number] : self.uses_before[number + 1]]


def tokenise(papers: Sequence[Document]) -> Tokens:
    # Most runs of characters between spaces recur, so each distinct run is taken apart only once.
    runs: dict[bytes, int] = defaultdict(count().__next__)
    run, passages = _outline(papers, runs)
    lines = "".join([".\n" if _is_address(text) else text + "\n" for text in map(bytes.decode, runs)])
    pieces: dict[str, int] = defaultdict(count().__next__)
    piece = _numbers(pieces, _PIECE.findall(lines))
    ends = np.flatnonzero(piece == pieces["\n"])
    sizes = np.diff(ends, prepend=-1) - 1
    piece = piece[ranges(ends[run] - sizes[run], sizes[run])]
    tokens_in = np.diff(np.append(0, sizes[run].cumsum())[passages["size"].cumsum()], prepend=0)

    bare = list(map(_bare, pieces))
    forms = _alphabetical(bare)
    form = _numbers(forms, bare)[piece]
    capitals = np.array([0 if text.islower() else sum(map(str.isupper, text)) for text in forms])
    hyphenated = np.array([len(text) > 1 and text[0] in _HYPHENS for text in pieces])[piece]
    bases = [base_form(text.removesuffix("’")) for text in forms]
    words = _alphabetical(bases)
    word = _numbers(words, bases).take(form)
    in_order, by_word = sorted_pairs(word, np.arange(len(word)))
    return Tokens(
        paper_count=len(papers),
        paper=(passages["opens"].cumsum(dtype=np.int32) - 1).repeat(tokens_in),
        word=word,
        spelling=Spelling(list(forms), capitals, form, hyphenated),
        weight=passages["weight"].repeat(tokens_in),
        claimed=passages["claimed"].repeat(tokens_in),
        in_title=passages["title"].repeat(tokens_in),
        has_title=np.array([bool(paper.title) for paper in papers]),
        words=words,
        alphabetical=list(words),
        by_word=by_word,
        uses_before=np.searchsorted(in_order, np.arange(len(words) + 1, dtype=np.int32)),
    )


def _outline(papers: Sequence[Document], runs: dict[bytes, int]) -> tuple[Ints, NDArray[np.void]]:
    """The number of each run between spaces, and the passages with their sizes in such runs."""
    used: list[int] = []
    passages = []
    for paper in papers:
        for number, (text, weight, is_claim) in enumerate(_passages(paper)):
            parts = text.encode(errors="replace").split()
            used += map(runs.__getitem__, parts)
            passages.append((len(parts), weight, is_claim, number == 0 and bool(paper.title), number == 0))
    return np.array(used, np.intp), np.array(passages, _PASSAGE)


def _alphabetical(texts: Iterable[str]) -> dict[str, int]:
    return {text: number for number, text in enumerate(sorted(set(texts)))}


def _numbers(numbering: Mapping[str, int], texts: Iterable[str]) -> Ints:
    return np.fromiter(map(numbering.__getitem__, texts), np.int32)


def _is_address(run: str) -> bool:
    return "://" in run or "www." in run or ("@" in run and "." in run[:-1])


def _bare(piece: str) -> str:
    """The word without its hyphen and its "'s"; nothing for punctuation or a piece of a formula."""
    if piece.endswith(("'", "’")) and len(piece) > 1:
        return piece[:-1] + "’"
    word = piece.lstrip(_HYPHENS).partition("'")[0].partition("’")[0]
    return word if (len(word) > 1 or word.isalnum()) and not _INDEXED.search(word) else ""


def _passages(paper: Document) -> Iterator[tuple[str, float, bool]]:
    """Each stretch of text, its weight, and whether it says what the paper contributes."""
    if paper.title:
        yield paper.title + " .", _TITLE, True
    if keywords := [*paper.keywords, *(heading.name for heading in paper.headings)]:
        yield " . ".join(keywords) + " .", _KEYWORDS, False
    text = paper.abstract + " . "
    opening = _sentence_end(text, min(_SHORTEST_OPENING, len(text) - 2))
    ending = _sentence_end(text, max(opening, len(text) * 2 // 3) - 2)
    found = max(paper.abstract.find(paper.contribution), 0)
    key = range(found, found + len(paper.contribution))
    for start, end in pairwise(sorted({0, opening, ending, key.start, key.stop, len(text)})):
        weight = _OPENING if start < opening else _BODY if start < ending else _ENDING
        yield text[start:end], max(weight, _CONTRIBUTION) if start in key else weight, start in key


def _sentence_end(text: str, start: int) -> int:
    """Near enough for weighting: an abbreviation's full stop only moves a weight by a few words."""
    return text.index(". ", start) + 2
