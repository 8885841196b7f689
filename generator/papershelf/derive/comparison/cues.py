"""Find a vocabulary's cue phrases in the papers, and weigh them."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import islice, product

import numpy as np

from papershelf.derive.comparison.arrays import Flags, Floats, Ints, ranges, summed
from papershelf.derive.comparison.tokens import Tokens
from papershelf.derive.vocabulary import Cues

_REPEAT_POWER = 0.7
_MOST_EXPANSIONS = 2000


def evidence(tokens: Tokens, cue_sets: Sequence[Cues], weight: Floats | Flags) -> Floats:
    """For each paper and set of cues, how strongly its text shows them, given each token's `weight`.

    One strong cue in the middle of an abstract gives 1. Repeats add less than different cues do.
    """
    cues = [(phrase, owner) for owner, cue_set in enumerate(cue_sets) for phrase in cue_set]
    owners = np.array([owner for _, owner in cues], np.int64)
    lengths = np.array([len(phrase) for phrase, _ in cues], np.int64)
    strengths = np.array([cue_sets[owner][phrase] for phrase, owner in cues], np.float32)

    start, cue = _occurrences(tokens, [phrase for phrase, _ in cues])
    # Within one set the longest phrase wins, which is also how an `except` phrase hides a cue.
    place = owners[cue] * len(tokens.word) + start
    order = np.lexsort((strengths[cue], -lengths[cue], place))
    ends = (place + lengths[cue])[order]
    kept = order[ends > np.maximum.accumulate(np.concatenate(([0], ends)))[:-1]]
    start, cue = start[kept], cue[kept]

    counts = summed(
        tokens.paper[start], cue, weight[start].astype(np.float32), (tokens.paper_count, len(cues))
    )
    counts.data = np.minimum(counts.data, counts.data**_REPEAT_POWER)
    return (counts @ summed(np.arange(len(cues)), owners, strengths, (len(cues), len(cue_sets)))).toarray()


def _occurrences(tokens: Tokens, phrases: Sequence[tuple[str, ...]]) -> tuple[Ints, Ints]:
    """Where each phrase starts, and which it is. All places walk a trie together, a word at a time."""
    edges, ends = _trie(tokens.words, phrases)
    keys = np.array([*sorted(edges), np.iinfo(np.int64).max])
    children = np.array([edges.get(key, 0) for key in keys.tolist()], np.int64)
    end_sizes = np.array([len(numbers) for numbers in ends])
    end_starts = np.cumsum(end_sizes) - end_sizes
    end_phrases = np.array([number for numbers in ends for number in numbers], np.int64)

    first = np.zeros(len(tokens.words), np.int32)
    first[keys[keys < len(first)]] = children[keys < len(first)]
    start = np.flatnonzero(first[tokens.word])
    node = first[tokens.word[start]].astype(np.int64)
    starts, found = [start[:0]], [node[:0]]
    while len(start):
        starts.append(np.repeat(start, end_sizes[node]))
        found.append(end_phrases[ranges(end_starts[node], end_sizes[node])])
        wanted = node * len(tokens.words) + tokens.word[start + len(starts) - 1]
        edge = np.searchsorted(keys, wanted)
        goes_on = keys[edge] == wanted
        start, node = start[goes_on], children[edge[goes_on]]
    return np.concatenate(starts), np.concatenate(found)


def _trie(
    words: dict[str, int], phrases: Sequence[tuple[str, ...]]
) -> tuple[dict[int, int], list[list[int]]]:
    """Each edge, keyed by node and word, and the phrases that end at each node."""
    alphabetical = list(words)

    def numbers(word: str) -> list[int]:
        if not word.endswith("*"):
            return [words[word]] if word in words else []
        first, last = (bisect_left(alphabetical, word[:-1] + end) for end in ("", "\U0010ffff"))
        return list(range(first, last))

    edges: dict[int, int] = {}
    ends: list[list[int]] = [[]]
    for number, phrase in enumerate(phrases):
        for path in islice(product(*map(numbers, phrase)), _MOST_EXPANSIONS):
            node = 0
            for word in path:
                node = edges.setdefault(node * len(words) + word, len(ends))
                if node == len(ends):
                    ends.append([])
            ends[node].append(number)
    return edges, ends
