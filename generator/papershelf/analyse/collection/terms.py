"""The words and phrases that papers share, their weights, and which of them are fit to show."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, filterfalse

import numpy as np
from scipy.sparse import csr_array, hstack

from papershelf.analyse.collection.arrays import (
    TINY,
    Flags,
    Floats,
    Ints,
    Sparse,
    hashes,
    in_threads,
    row_numbers,
    sorted_pairs,
    summed,
)
from papershelf.analyse.collection.tokens import BREAK, Spelling, Tokens
from papershelf.analyse.word_lists import listed
from papershelf.text.stems import base_form
from papershelf.text.stop_words import EMPTY_WORDS
from papershelf.text.words import LETTERS, UNSPACED_LETTER

_LONGEST = 5
_PHRASE_WEIGHT = 0.7
_SINGLE_WORD_WORTH = 0.5
_PER_CAPITAL = 0.3
_DETERMINERS, _BEFORE_VERBS, _FILLER = (
    frozenset(map(base_form, listed(name))) for name in ("determiners", "before_verbs", "filler")
)
_STOP_WORDS = _DETERMINERS | frozenset(map(base_form, EMPTY_WORDS))
"""No term holds one, unless a hyphen binds it: "mixture-of-experts"."""
_GREEK_LETTERS = [name for letter, name in LETTERS.items() if "α" <= letter <= "ω"]
_LINKS = ("of", "de", "du", "des", "d", "del", "della", "di", "da", "do")
_LINKED_SHARES = (0.4, 0.08)
"""A link is part of a term if it joins these shares of the uses of its rarer and its commoner neighbour."""
_PARTICLE = re.compile("[\u3040-\u309f]")
"""Japanese writes its grammar in hiragana."""
_NO_NOUN_ENDINGS = ("ed", "ly", "able", "ible", "ous", "less", "ful", "ize", "ical")
_NOUN_ENDINGS = ("eed", "family", "anomaly", "assembly", "supply", "variable")
_QUANTITY = re.compile(r"\d+(?:[bkmx]|st|nd|rd|th)?")


@dataclass(frozen=True, slots=True)
class Terms:
    """Terms that occur in two papers or more, by number: the shorter first, then in alphabetical order."""

    mentions: Sparse
    """How often each paper uses each, a use in a title or an opening counting for more."""
    weights: Sparse
    """TF-IDF, a row for each paper. What a row lacks of length one is words that no other paper has."""
    papers: Ints
    """How many papers have each."""
    lengths: Ints
    worth: Floats
    """How well it serves as a name. Zero unless its uses show a whole noun phrase that names a subject."""
    alone: Floats
    """The share of its uses in which no other noun or adjective stands beside it."""
    in_titles: Ints
    """How often it stands in a title or, where a paper has none, in the sentence of its contribution."""
    words: Ints
    """The numbers of its words, padded with `BREAK`."""
    hashes: Ints
    """The same in every catalogue."""
    spelling: Spelling
    places: Ints
    """For each that has worth, the token at which it starts in its usual spelling."""

    def word_set(self, term: int) -> set[int]:
        return set(self.words[term].tolist()) - {BREAK}

    def text(self, term: int) -> str:
        return self.spelling.phrase(self.places.item(term), self.lengths.item(term))


@dataclass(frozen=True, slots=True)
class _Grams:
    """Every use of the shared terms of one length, sorted by term and then by place."""

    length: int
    start: Ints
    term: Ints
    uses: Ints
    papers: Ints


def find_terms(tokens: Tokens, foreign_stop_words: Flags) -> Terms:
    kinds = _WordKinds(tokens, foreign_stop_words)
    is_prominent = np.where(tokens.has_title[tokens.paper], tokens.in_title, tokens.claimed)
    start = tokens.by_word[kinds.content.take(tokens.by_word)]
    single = _shared(tokens, 1, start, _changes(tokens.word.take(start)))
    unshared = kinds.content.copy()
    unshared[single.start] = False

    def measure(grams: _Grams) -> tuple[Sparse, Ints, Flags, Ints, Floats, Ints]:
        shape = (tokens.paper_count, len(grams.uses))
        counts = summed(tokens.paper[grams.start], grams.term, tokens.weight[grams.start], shape)
        readable, is_last = _readable(tokens, grams, kinds), kinds.closes[grams.start + grams.length]
        alone = np.bincount(grams.term, is_last & ~kinds.content[grams.start - 1], shape[1]) / grams.uses
        in_titles = np.bincount(grams.term[is_prominent[grams.start]], minlength=shape[1])
        places = _usual_spellings(tokens.spelling, grams, readable, is_last)
        return counts, grams.papers, readable, places, alone, in_titles

    measures = in_threads(measure, _of_each_length(tokens, single))
    counts, papers, readable, places, alone, in_titles = zip(*measures, strict=True)
    mentions = csr_array(hstack(counts, format="csr"))
    lengths = np.repeat(np.arange(1, _LONGEST + 1), [len(each) for each in papers])
    holders, starts, offsets = np.concatenate(papers), np.concatenate(places), np.arange(_LONGEST)
    rarity = np.log((tokens.paper_count + 2) / holders) * np.where(lengths > 1, _PHRASE_WEIGHT, 1)
    words = np.where(
        offsets < lengths[:, None], tokens.word.take(starts[:, None] + offsets, mode="clip"), BREAK
    )
    return Terms(
        mentions=mentions,
        weights=_tf_idf(tokens, mentions, rarity, unshared),
        papers=holders,
        lengths=lengths,
        worth=np.where(lengths > 1, 1, _SINGLE_WORD_WORTH).astype(np.float32) * np.concatenate(readable),
        alone=np.concatenate(alone),
        in_titles=np.concatenate(in_titles),
        words=words,
        hashes=(hashes(tokens.words)[words] * 31**offsets).sum(axis=1),
        spelling=tokens.spelling,
        places=starts,
    )


def _usual_spellings(spelling: Spelling, grams: _Grams, readable: Flags, is_last: Flags) -> Ints:
    """For each term, where one use starts. A readable term's is in its commonest spelling.

    Capitals count against a spelling, because a sentence or a title may have added them. Uses that
    end a phrase count most, so that the topic is "banks" and not the "bank" of "bank lending".
    """
    places: Ints = grams.start[np.cumsum(grams.uses) - grams.uses]
    judged = readable.repeat(grams.uses)
    start, term = grams.start[judged], grams.term[judged]
    variant = np.zeros(len(start), np.int64)
    for offset in range(grams.length):
        form = 2 * spelling.form[start + offset] + (spelling.hyphenated[start + offset] & (offset > 0))
        variant = variant * 1_000_003 + form
    _, first, which = np.unique(variant, return_index=True, return_inverse=True)
    uses = np.bincount(which, 1 + 3 * is_last[judged])
    start, term = start[first], term[first]
    capitals = spelling.capitals[spelling.form[start[:, None] + np.arange(grams.length)]].sum(axis=1)
    order = np.lexsort((start, -uses * _PER_CAPITAL**capitals, term))
    best = order[np.diff(term[order], prepend=-1) != 0]
    places[term[best]] = start[best]
    return places


def _tf_idf(tokens: Tokens, mentions: Sparse, rarity: Floats, unshared: Flags) -> Sparse:
    weights = mentions.copy()
    weights.data = np.log1p(weights.data) * rarity.astype(np.float32)[weights.indices]
    own = np.log1p(tokens.weight[unshared]) * np.log(tokens.paper_count + 2)
    squares = weights.power(2).sum(axis=1) + np.bincount(tokens.paper[unshared], own**2, tokens.paper_count)
    weights.data /= np.sqrt(squares + TINY).astype(np.float32)[row_numbers(weights)]
    return weights


class _WordKinds:
    """For each token, what kind of word it is."""

    def __init__(self, tokens: Tokens, foreign_stop_words: Flags) -> None:
        words, numbers, hyphenated = tokens.words, tokens.word.astype(np.intp), tokens.spelling.hyphenated

        def among(*kinds: Iterable[str]) -> Flags:
            flags = np.zeros(len(words), bool)
            flags[[words[word] for word in chain(*kinds) if word in words]] = True
            return flags.take(numbers)

        foreign = list(filterfalse(str.isascii, words))
        letters = (word for word in words if len(word) == 1 and not UNSPACED_LETTER.match(word))
        empty = among(
            _STOP_WORDS, letters, _GREEK_LETTERS, filter(str.isdigit, words), filter(_PARTICLE.match, foreign)
        )
        empty |= foreign_stop_words
        for phrase in listed("chinese_filler"):
            if phrase[0] in words and phrase[1] in words:
                found = np.flatnonzero(tokens.word[:-1] == words[phrase[0]])
                found = found[tokens.word[found + 1] == words[phrase[1]]]
                empty[found] = empty[found + 1] = True
        self.unspaced = among(filter(UNSPACED_LETTER.match, foreign))
        self.content = (tokens.word != BREAK) & (~empty | hyphenated | np.append(hyphenated[1:], False))
        self.link = _bound_links(tokens, among(map(base_form, _LINKS)) & ~self.content, self.content)
        self.content |= self.link
        self.number = among(filter(_QUANTITY.fullmatch, words))
        self.vague = empty | self.number | among(_FILLER)
        self.no_noun = empty | among(filter(_is_no_noun, words))
        self.continues = self.content | (tokens.word == words.get("of", -1))
        self.opens_verb = among(_BEFORE_VERBS)
        self.closes = ~self.content & ~among(_DETERMINERS)


def _bound_links(tokens: Tokens, is_link: Flags, is_content: Flags) -> Flags:
    """The "of" in "quality of life", but not in "effects of aspirin"."""
    at = np.flatnonzero(is_link[1:-1] & is_content[:-2] & is_content[2:]) + 1
    before, after = tokens.word[at - 1], tokens.word[at + 1]
    _, pair, together = np.unique(
        before.astype(np.int64) * len(tokens.words) + after, return_inverse=True, return_counts=True
    )
    uses = np.sort(np.diff(tokens.uses_before)[np.column_stack([before, after])])
    is_bound = np.zeros(len(is_link), bool)
    is_bound[at] = together[pair] >= (uses * _LINKED_SHARES).max(axis=1, initial=3)
    return is_bound


def _is_no_noun(word: str) -> bool:
    return word.endswith(_NO_NOUN_ENDINGS) and len(word) > 4 and not word.endswith(_NOUN_ENDINGS)


def _changes(values: Ints) -> Flags:
    """Where a value differs from the one before it."""
    changes = np.ones(len(values), bool)
    changes[1:] = values[1:] != values[:-1]
    return changes


def _shared(tokens: Tokens, length: int, start: Ints, is_first: Flags) -> _Grams:
    """Keep the terms that occur in two papers or more, given all uses in order and each term's first."""
    firsts = np.flatnonzero(is_first)
    uses = np.diff(firsts, append=len(start))
    papers = np.add.reduceat(is_first | _changes(tokens.paper.take(start)), firsts, dtype=np.int32)
    shared = papers >= 2
    term = np.arange(shared.sum(), dtype=np.int32).repeat(uses[shared])
    return _Grams(length, start[shared.repeat(uses)].astype(np.intp), term, uses[shared], papers[shared])


def _of_each_length(tokens: Tokens, grams: _Grams) -> Iterator[_Grams]:
    """A phrase can be shared only if both of its parts that are one word shorter are."""
    yield grams
    for length in range(2, _LONGEST + 1):
        is_shared = np.zeros(len(tokens.word), bool)
        is_shared[grams.start] = True
        rest = np.flatnonzero(is_shared[grams.start - 1])
        word, rest = sorted_pairs(tokens.word[grams.start[rest] - 1], rest)
        grams = _shared(tokens, length, grams.start[rest] - 1, _changes(word) | _changes(grams.term[rest]))
        yield grams


def _readable(tokens: Tokens, grams: _Grams, kinds: _WordKinds) -> Flags:
    """Judge each term by its uses, since we have no parser: a noun often stands last in its phrase."""
    if not len(grams.uses):
        return np.zeros(0, bool)
    firsts = np.cumsum(grams.uses) - grams.uses
    start, before, end = grams.start, grams.start - 1, grams.start + grams.length

    def share(flags: Flags) -> Floats:
        return np.add.reduceat(flags, firsts, dtype=np.int32) / grams.uses

    def is_fragment(beside: Ints, binds: Flags) -> Flags:
        """Nearly always beside one word, like "language model" after "large" or "quality" before "of"."""
        word = tokens.word[beside]
        return share(binds[beside] & (word == word[firsts + grams.uses // 2].repeat(grams.uses))) > 0.85

    span = start[firsts][:, None] + np.arange(grams.length)
    whole = ~is_fragment(before, kinds.content) & ~is_fragment(end, kinds.continues)
    whole &= share(tokens.spelling.hyphenated[start] | tokens.spelling.hyphenated[end]) < 0.6
    whole &= share(kinds.link[start]) < 0.5
    noun = (share(kinds.closes[end]) >= 0.25) & ~kinds.no_noun[span[:, -1]]
    noun &= share(kinds.opens_verb[before]) < 0.4
    noun &= share(kinds.number[before]) < 0.5  # A unit.
    unspaced = kinds.unspaced[span[:, -1]]
    readable: Flags = whole & np.where(unspaced, grams.length > 1, noun & ~kinds.vague[span].all(axis=1))
    return readable
