"""All the papers' words as one array of numbers, so that later steps need no loop over words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from papershelf.derive.arrays import Flags, Floats, Ints, ranges
from papershelf.derive.spelling import WORD, fold
from papershelf.model import Paper

BREAK = 0
"""The word number of punctuation, which no phrase crosses."""

_TITLE, _KEYWORDS, _OPENING, _KEY_SENTENCE, _BODY, _ENDING = 2.5, 2.0, 1.6, 1.4, 1.0, 0.7
_SHORTEST_OPENING = 40
_TOKEN = re.compile(rf"([-‐‑–]?)({WORD})(?:['’](?:s|t|re|ve|ll)\b)?|[^\w/]")
_ADDRESS = re.compile(r"://|www\.|\w@\w")


@dataclass(frozen=True, slots=True)
class Tokens:
    """Arrays with one value a token. Every paper ends in a `BREAK`."""

    paper_count: int
    paper: Ints
    word: Ints
    spelling: Ints
    hyphenated: Flags
    """Joined to the token before by a hyphen."""
    weight: Floats
    """How much its place in the paper says about the paper's subject."""
    words: dict[str, int]
    """Folded words and their numbers, in order."""
    spellings: list[str]


def tokenise(papers: Sequence[Paper]) -> Tokens:
    # Most runs between spaces recur, so each distinct one is taken apart only once.
    chunk_numbers: dict[str, int] = defaultdict(count().__next__)
    chunks: list[int] = []
    sizes, owners, weights = [], [], []
    for number, paper in enumerate(papers):
        for text, weight in _passages(paper):
            parts = text.split()
            chunks += map(chunk_numbers.__getitem__, parts)
            sizes.append(len(parts))
            owners.append(number)
            weights.append(weight)

    spelling_numbers: dict[str, int] = defaultdict(count(1).__next__, {"": BREAK})
    pieces = [_pieces(chunk) for chunk in chunk_numbers]
    spelling = np.array([spelling_numbers[text] for piece in pieces for _, text in piece], np.int32)
    hyphenated = np.array([bool(hyphen) for piece in pieces for hyphen, _ in piece], bool)
    words: dict[str, int] = defaultdict(count().__next__)
    word_of = np.array([words[fold(text)] for text in spelling_numbers], np.int32)

    piece_sizes = np.array([len(piece) for piece in pieces], np.int32)
    used = np.array(chunks, np.int32)
    lengths = piece_sizes[used]
    at = ranges((np.cumsum(piece_sizes) - piece_sizes)[used], lengths)
    passage = np.repeat(np.repeat(np.arange(len(sizes), dtype=np.int32), sizes), lengths)
    return Tokens(
        paper_count=len(papers),
        paper=np.array(owners, np.int32)[passage],
        word=word_of[spelling][at],
        spelling=spelling[at],
        hyphenated=hyphenated[at],
        weight=np.array(weights, np.float32)[passage],
        words=dict(words),
        spellings=list(spelling_numbers),
    )


def _pieces(chunk: str) -> list[tuple[str, str]]:
    """Each token's hyphen and text; punctuation has no text."""
    if chunk.isascii() and chunk.isalnum():
        return [("", chunk)]
    return [("", "")] if _ADDRESS.search(chunk) else _TOKEN.findall(chunk)


def _passages(paper: Paper) -> Iterator[tuple[str, float]]:
    """A derived headline repeats the abstract, so only a real title counts."""
    if not paper.title_derived:
        yield paper.title.text + " .", _TITLE
    if paper.keywords:
        yield " . ".join(paper.keywords) + " .", _KEYWORDS
    text = paper.abstract.text + " . "
    opening = _sentence_end(text, min(_SHORTEST_OPENING, len(text) - 2))
    ending = _sentence_end(text, max(opening, len(text) * 2 // 3) - 2)
    yield text[:opening], _OPENING
    before, key, after = text[opening:ending].partition(paper.key_sentence or "\0")
    yield before, _BODY
    yield key, _KEY_SENTENCE
    yield after, _BODY
    yield text[ending:], _ENDING


def _sentence_end(text: str, start: int) -> int:
    """Near enough for weighting: an abbreviation's full stop only moves a weight by a few words."""
    return text.index(". ", start) + 2
