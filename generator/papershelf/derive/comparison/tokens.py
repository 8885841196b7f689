"""All the papers' words as one array of numbers, so that later steps need no loop over words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise

import numpy as np
from numpy.typing import NDArray

from papershelf.derive.arrangement import Document
from papershelf.derive.comparison.arrays import Flags, Floats, Ints, blocks, ranges
from papershelf.derive.tag_keys import UNSPACED, WORD
from papershelf.language.stems import base_form

BREAK = 0
"""The word number of punctuation, which no phrase crosses."""

_TITLE, _KEYWORDS, _OPENING, _CONTRIBUTION, _BODY, _ENDING = 2.8, 2.0, 2.0, 1.9, 0.85, 0.55
_SHORTEST_OPENING = 40
_HASHED_AT_ONCE = 2**15
_FIRST_BYTES = np.array([256**count - 1 for count in range(9)], np.uint64)
_MIXER = 0x9E3779B97F4A7C15
_HYPHENS = "-‐‑–"
_INDEXED = re.compile("[\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1d6a\u1d9c-\u1dbf\u2071\u207f\u2090-\u209c\u2c7c]")
"""A letter above or below the line, as in "xᵢ". A digit there is often part of a name: "CO₂"."""
_PIECE = re.compile(rf"\n|[{_HYPHENS}]?(?:{WORD})(?:['’](?:s|t|re|ve|ll)\b)?|[^\w/]")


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
            text += ("-" if self.hyphenated[at] else "" if UNSPACED.match(word) else " ") + word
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
    words: dict[str, int]
    """The number of each word's base form. They are in alphabetical order, which no new paper upsets."""


def tokenise(papers: Sequence[Document]) -> Tokens:
    passages = [(number, *passage) for number, paper in enumerate(papers) for passage in _passages(paper)]
    owners, texts, weights, claims = zip(*passages, strict=True)
    # Most runs between spaces recur, so each distinct one is taken apart only once.
    distinct, used, firsts = _chunks(texts)
    piece_numbers = _numbering("\n")
    lines = "".join([".\n" if _is_address(chunk) else chunk + "\n" for chunk in distinct])
    pieces = np.fromiter(map(piece_numbers.__getitem__, _PIECE.findall(lines)), np.int32)
    ends = np.flatnonzero(pieces == 0).astype(np.int32)
    chunk_sizes = np.diff(ends, prepend=np.int32(-1)) - 1
    lengths = chunk_sizes[used]
    piece = pieces.astype(np.intp).take(ranges((ends - chunk_sizes)[used], lengths))
    passage_sizes = np.diff(np.append(0, lengths.cumsum())[firsts])

    spellings = _numbering("")
    spelling_of = np.array([spellings[_bare(text)] for text in piece_numbers], np.int32)
    bases = list(map(base_form, spellings))
    words = {word: number for number, word in enumerate(sorted(set(bases)))}
    word_of = np.array([words[base] for base in bases], np.int32)
    capitals = np.array([0 if text.islower() else sum(map(str.isupper, text)) for text in spellings])
    hyphenated = np.array([len(text) > 1 and text[0] in _HYPHENS for text in piece_numbers])
    return Tokens(
        paper_count=len(papers),
        paper=np.array(owners, np.int32).repeat(passage_sizes),
        word=word_of[spelling_of][piece],
        spelling=Spelling(list(spellings), capitals, spelling_of[piece], hyphenated[piece]),
        weight=np.array(weights, np.float32).repeat(passage_sizes),
        claimed=np.array(claims, bool).repeat(passage_sizes),
        words=words,
    )


def _chunks(texts: Sequence[str]) -> tuple[list[str], Ints, Ints]:
    """The distinct runs between spaces; which of them each run is; and how many runs precede each text."""
    encoded = [text.encode(errors="replace") for text in texts]
    data = b" ".join([b"", *encoded, b" " * 8])
    edges = np.flatnonzero(np.diff(np.frombuffer(data, np.uint8) > ord(" "))) + 1
    starts, ends = edges[::2], edges[1::2]
    _, used = np.unique(_hashes(data, starts, ends), return_inverse=True)
    example = np.zeros(used.max() + 1, np.intp)
    example[used] = np.arange(len(used))
    spans = zip(starts[example].tolist(), ends[example].tolist(), strict=True)
    distinct = [data[start:end].decode() for start, end in spans]
    return distinct, used, np.searchsorted(starts, np.cumsum([0, *(len(each) + 1 for each in encoded)]))


def _hashes(data: bytes, starts: Ints, ends: Ints) -> NDArray[np.uint64]:
    """64 bits for each span, mixed from eight bytes at a time."""
    eights: NDArray[np.uint64] = np.ndarray(len(data) - 7, "<u8", data, strides=(1,))
    hashes = np.zeros(len(starts), np.uint64)
    for block in blocks(len(starts), _HASHED_AT_ONCE):
        at, left = starts[block], ends[block] - starts[block]
        spans = np.arange(block.start, block.stop)
        while len(spans):
            mixed = (hashes[spans] ^ (eights[at] & _FIRST_BYTES.take(left, mode="clip"))) * _MIXER
            hashes[spans] = mixed ^ (mixed >> 32)
            longer = np.flatnonzero(left > 8)
            spans, at, left = spans[longer], at[longer] + 8, left[longer] - 8
    return hashes


def _numbering(first: str) -> dict[str, int]:
    """Gives each new key the next number."""
    return defaultdict(count(1).__next__, {first: 0})


def _is_address(chunk: str) -> bool:
    return "://" in chunk or "www." in chunk or ("@" in chunk and "." in chunk[:-1])


def _bare(piece: str) -> str:
    """The word without its hyphen and its "'s"; nothing for punctuation or a piece of a formula."""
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
