"""Find a vocabulary's cue phrases in the papers, and weigh them."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from papershelf.analyse.collection.arrays import Flags, Floats, Ints, Sparse, summed
from papershelf.analyse.collection.tokens import Tokens
from papershelf.analyse.topics.vocabulary import Cues

_REPEAT_POWER = 0.7
_SHORTEST_PART = 2

Phrase = tuple[str, ...]


def evidence(tokens: Tokens, cue_sets: Sequence[Cues], weight: Floats | Flags) -> Floats:
    """For each paper and set of cues, how strongly its text shows them, given each token's `weight`.

    One strong cue in the middle of an abstract gives 1. Repeats add less than different cues do.
    """
    return _evidence(tokens, cue_sets, weight).toarray()


def named_in_titles(tokens: Tokens, cue_sets: Sequence[Cues]) -> list[tuple[int, int]]:
    """Each paper whose title holds a cue of a set, with the place of that set."""
    papers, sets = _evidence(tokens, cue_sets, tokens.in_title).nonzero()
    return sorted(zip(papers.tolist(), sets.tolist(), strict=True))


def hyphenations(tokens: Tokens, words: Phrase) -> Iterator[Phrase]:
    """The words, and each way to join two of them or divide one into words that the collection has."""
    yield words
    for at, word in enumerate(words):
        if at + 1 < len(words) and (joined := word + words[at + 1]) in tokens.words:
            yield (*words[:at], joined, *words[at + 2 :])
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART):
            if word[:cut] in tokens.words and word[cut:] in tokens.words:
                yield (*words[:at], word[:cut], word[cut:], *words[at + 1 :])


def occurs(tokens: Tokens, phrase: Phrase) -> bool:
    return bool(phrase) and len(_occurrences(tokens, [phrase])[0]) > 0


def _evidence(tokens: Tokens, cue_sets: Sequence[Cues], weight: Floats | Flags) -> Sparse:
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
    return counts @ summed(np.arange(len(cues)), owners, strengths, (len(cues), len(cue_sets)))


def _occurrences(tokens: Tokens, phrases: Sequence[Phrase]) -> tuple[Ints, Ints]:
    """Where each phrase starts, and which it is."""
    alphabetical = tokens.alphabetical

    @cache
    def numbers(word: str) -> tuple[int, int]:
        """The range of the words that match: one, none, or all that start with a prefix."""
        stem, beyond = (word[:-1], "\U0010ffff") if word.endswith("*") else (word, "\0")
        return bisect_left(alphabetical, stem), bisect_left(alphabetical, stem + beyond)

    starts = []
    for first, *rest in phrases:
        low, high = numbers(first)
        start = tokens.by_word[tokens.uses_before[low] : tokens.uses_before[high]]
        for offset, (low, high) in enumerate(map(numbers, rest), 1):
            following = tokens.word[offset:].take(start)
            start = start[(low <= following) & (following < high)]
        starts.append(start)
    phrase = np.arange(len(starts)).repeat([len(start) for start in starts])
    return np.concatenate([tokens.by_word[:0], *starts]), phrase
