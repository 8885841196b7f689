"""The topics that a collection teaches itself.

A good topic is a term that many papers dwell on, that their titles use, and whose papers are alike in
their other words too. Units and turns of phrase fail the second test, and generic words the third.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from stop_words import get_stop_words  # type: ignore[import-untyped]

from papershelf.analyse.collection.arrays import Flags, Floats, row_numbers
from papershelf.analyse.collection.languages import ENGLISH
from papershelf.analyse.collection.model import Collection
from papershelf.analyse.collection.neighbours import Nearest
from papershelf.analyse.headlines import dictionary
from papershelf.analyse.sentences.splitting import capitalised
from papershelf.analyse.tag_keys import cue_words
from papershelf.analyse.topics import cues
from papershelf.analyse.topics.concepts import Concepts
from papershelf.analyse.topics.names import TagNames, Tags
from papershelf.analyse.topics.scores import ENOUGH, chosen_tags, topic_scores
from papershelf.analyse.topics.vocabulary import Topic
from papershelf.analyse.word_lists import listed
from papershelf.model import Tag
from papershelf.text.stems import base_form

SMALL = 120
"""A catalogue of fewer papers shows too little for areas, or for an everyday word to be a topic."""

_CANDIDATES = 400
_MOST_TOPICS = 120
_DWELT_ON = 1.3
"""The weight of a term in a title or an opening, or of two uses elsewhere."""
_LEAST_COHERENCE, _LEAST_COHERENCE_OF_A_WORD = 0.025, 0.055
_RETURNED_TO = 3.3
"""The weight of a term in a title and once more."""
_LEAST_RETURNED = 0.3
_LEAST_ALONE = 0.12
_PHRASE_BONUS = 1.5
_LEAST_MERIT = 0.02
"""As a share of the merit of the best five."""
_SAME_PAPERS, _SAME_PAPERS_AND_A_WORD = 0.69, 0.55
_MOST_PAPERS = 0.85
_EMPTY_HEADS = frozenset(map(base_form, listed("empty_heads")))
_GENERIC_WORDS = frozenset(map(base_form, (*get_stop_words(ENGLISH), *listed("indexing_terms"))))


@dataclass(frozen=True, slots=True)
class Learned:
    tags: Tags
    names: list[str]
    """Each topic's name as a sentence would have it, the best topic first."""
    members: Flags
    """For each paper and topic, whether the paper is about it."""
    mentions: Flags
    """The same, for whether it uses it at all."""


def learn_topics(
    collection: Collection, concepts: Concepts, names: TagNames, learners: Flags, alike: Nearest
) -> Learned:
    """Topics for the papers in `learners`. A paper gets them just as it would a vocabulary's."""
    by_name = _candidates(collection, concepts, learners)
    found = list(by_name.values())
    tokens, cue_sets = collection.tokens, [topic.cues for topic in found]
    evidence = cues.evidence(tokens, cue_sets, tokens.weight) * learners[:, None]
    scores = topic_scores(found, evidence, alike)
    members = (scores >= ENOUGH) & (evidence > 0) | (evidence >= _DWELT_ON)
    kept = _distinct(found, members, int(learners.sum()))
    topics = [found[number] for number in kept]
    shared = {
        found[number].tag: names.resolve(found[number].tag, np.flatnonzero(members[:, number]).tolist())
        for number in kept
    }
    chosen = chosen_tags(collection.papers, topics, evidence[:, kept], scores[:, kept])
    tags, in_sentences = [[shared[tag] for tag in own] for own in chosen], list(by_name)
    return Learned(tags, [in_sentences[number] for number in kept], members[:, kept], evidence[:, kept] > 0)


def _candidates(collection: Collection, concepts: Concepts, learners: Flags) -> dict[str, Topic]:
    """The concepts that could be topics, the best first, by their names as a sentence would have them."""
    merit, found = _merit(collection, learners), dict[str, tuple[str, dict[cues.Phrase, float]]]()
    best = np.argsort(-merit, kind="stable")[:_CANDIDATES]
    for term in best[merit[best] > _LEAST_MERIT * merit[best[:5]].sum() / 5].tolist():
        name = collection.terms.text(term)
        if not _is_generic(name, is_small=len(learners) < SMALL):
            _, phrases = found.setdefault(concepts.key(name), (concepts.plain_name(name), {}))
            phrases.update(dict.fromkeys(sorted(concepts.phrases(name)), 1.0))
    return {name: Topic(Tag(capitalised(name), "phrase"), phrases) for name, phrases in found.values()}


def _is_generic(name: str, *, is_small: bool) -> bool:
    """ "Adults", "II" and "schizophrenic patients" are, and in a small catalogue any everyday word."""
    *before, last = cue_words(name)
    is_adjective = dictionary.is_listed(last) and dictionary.tag_of(last) == "J" and name.endswith(last)
    if before or name.isupper() or is_adjective or last in _EMPTY_HEADS:
        return is_adjective or last in _EMPTY_HEADS or not name.strip("IVX")
    return last in _GENERIC_WORDS or len(last) <= 2 or (is_small and dictionary.is_listed(name.lower()))


def _merit(collection: Collection, learners: Flags) -> Floats:
    """For each term, how good a topic it would make."""
    terms, count = collection.terms, len(learners)
    rows, dwelling = row_numbers(terms.mentions), terms.mentions.copy()
    dwelling.data = np.asarray((dwelling.data >= _DWELT_ON) & learners[rows], np.float32)
    sizes: Floats = dwelling.sum(axis=0)
    is_word = terms.lengths == 1
    is_fit = (terms.worth > 0) & (sizes >= _fewest_papers(max(int(learners.sum()), count // 5)))
    is_fit &= (~is_word | (terms.alone >= _LEAST_ALONE)) & ((sizes <= _MOST_PAPERS * count) | (count < SMALL))
    fit = np.flatnonzero(is_fit)
    sizes, is_word = sizes[fit], is_word[fit]

    coherence = _coherence(dwelling[:, fit].T @ collection.latent.centred, sizes, count)
    coherence *= coherence >= np.where(is_word, _LEAST_COHERENCE_OF_A_WORD, _LEAST_COHERENCE)
    # A tiny catalogue has too few titles to show anything.
    in_titles = (terms.in_titles[fit] + 3 / count) / (terms.papers[fit] + 3)
    # An abstract comes back to its title's subject, but not to the "example" of "an example from Peru".
    is_bare = np.array([not (paper.title and paper.abstract) for paper in collection.papers])
    returns = dwelling.data * ((terms.mentions.data >= _RETURNED_TO) | is_bare[rows])
    returned = np.bincount(dwelling.indices, returns, dwelling.shape[1])[fit] / sizes
    merit = np.zeros(dwelling.shape[1])
    merit[fit] = sizes * in_titles * np.sqrt(coherence * (terms.alone[fit] + 0.1) * (returned + 0.05))
    merit[fit] *= np.where(is_word, returned >= _LEAST_RETURNED, _PHRASE_BONUS)
    return merit


def _coherence(sums: Floats, sizes: Floats, paper_count: int) -> Floats:
    """The mean likeness of two papers of each term. A tiny catalogue cannot show it, and is trusted."""
    mean = ((sums**2).sum(axis=1) - sizes) / (sizes * (sizes - 1))
    return np.asarray(np.maximum(mean, 3 / paper_count))


def _distinct(found: Sequence[Topic], members: Flags, paper_count: int) -> list[int]:
    """The places of the best candidates that repeat no better one."""
    as_numbers = members.astype(np.float32)
    shared = as_numbers.T @ as_numbers
    sizes, words = shared.diagonal(), [set(cue_words(topic.tag.name)) for topic in found]

    def repeats(one: int, other: int) -> bool:
        overlap = 2 * shared[one, other] / (sizes[one] + sizes[other])
        enough = _SAME_PAPERS_AND_A_WORD if words[one] & words[other] else _SAME_PAPERS
        return bool(overlap >= enough or words[one] == words[other])

    most = min(_MOST_TOPICS, 3 * paper_count**0.5 if paper_count >= SMALL else 2 + paper_count / 6)
    kept: list[int] = []
    for number in np.flatnonzero(sizes >= _fewest_papers(paper_count)).tolist():
        if len(kept) < most and not any(repeats(number, other) for other in kept):
            kept.append(number)
    return kept


def _fewest_papers(paper_count: int) -> int:
    """Two in a tiny catalogue, four from 170 papers, and six at 4,000."""
    return 2 + int(1.5 * np.log10(max(paper_count, 8) / 8))
