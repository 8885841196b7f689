"""Which of the vocabulary's topics and facets each paper has."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from papershelf.analyse.collection.arrays import Flags, Floats
from papershelf.analyse.collection.neighbours import Nearest
from papershelf.analyse.collection.tokens import Tokens
from papershelf.analyse.documents import Document
from papershelf.analyse.tag_keys import name_key
from papershelf.analyse.topics import cues
from papershelf.analyse.topics.vocabulary import Cues, Topic, Vocabulary
from papershelf.model import Tag

# Evidence is counted in strong cues; a score runs from 0 to 1.
_SURELY_IN_FIELD = 2.0
_BRIEF_TOKENS = 40
_BRIEF_ALLOWANCE = 2.5
_SATURATION = 2.5
_LEAST_EVIDENCE = 0.27
_EVIDENCE_PER_WEIGHT = 0.8
_NEIGHBOURS_FOR_TOPIC, _NEIGHBOURS_FOR_FACET = 0.62, 0.38
_PAPERS_FOR_FULL_SHARE = 2000
_UNCONFIRMED = 0.7
ENOUGH = 0.32
_ENOUGH_FOR_FIRST = (0.11, 0.05)
"""In the smallest catalogue, and in one where neighbours have their full share of a score."""
_SHARE_OF_BEST = 0.47
_MOST_TOPICS = 4
_BROAD_HANDICAP = 0.25
_CLEAREST = 1.5
_UNLESS_PENALTY = 0.7


@dataclass(frozen=True, slots=True)
class Evidence:
    """What each paper's own text says."""

    for_field: Floats
    """From 0 to 1, where 1 leaves no doubt that it is in the vocabulary's field."""
    for_topics: Floats
    brief: Flags

    def in_field(self, near: Nearest | None = None) -> Flags:
        own = self.for_field[:, None]
        # Where its neighbours cannot vouch for a paper, the catalogue as a whole does, by less.
        overall = np.full_like(own, own.mean() / 2)
        vouched = (near.blend(own, overall) if near else overall)[:, 0]
        vouched = self.for_field + np.maximum(vouched, own.mean() / 3)
        # A bare title has little room to show its field: among papers of the field, naming a topic will do.
        named = np.minimum(self.for_topics.max(axis=1, initial=0), 1)
        inside: Flags = (vouched >= 1) | (
            self.brief & (self.for_field + _BRIEF_ALLOWANCE * named * own.mean() >= 1)
        )
        return inside

    def within(self, in_field: Flags, topics: Sequence[Topic]) -> Floats:
        """The evidence for each topic, but none for a guarded one from a paper of another field."""
        guarded = np.array([topic.guarded for topic in topics], bool)
        return np.asarray(self.for_topics * (in_field[:, None] | ~guarded))


def gather_evidence(tokens: Tokens, vocabulary: Vocabulary) -> Evidence:
    topics = vocabulary.topics
    # The built-in topics list their own spellings.
    cue_sets = (topic.cues if topic.built_in else _with_hyphenations(tokens, topic.cues) for topic in topics)
    found = cues.evidence(tokens, [vocabulary.field, *cue_sets], tokens.weight)
    claims = cues.evidence(tokens, [topic.claims for topic in topics], tokens.claimed)
    return Evidence(
        for_field=np.minimum(found[:, 0] / _SURELY_IN_FIELD, 1),
        for_topics=found[:, 1:] + claims,
        brief=np.bincount(tokens.paper, minlength=tokens.paper_count) < _BRIEF_TOKENS,
    )


def _with_hyphenations(tokens: Tokens, given: Cues) -> Cues:
    others = {other: given[phrase] for phrase in given for other in cues.hyphenations(tokens, phrase)}
    return {**others, **given}


def topic_scores(topics: Sequence[Topic], evidence: Floats, near: Nearest | None = None) -> Floats:
    """For each paper and topic: its own evidence, blended with its neighbours' if they are known."""
    own = 1 - np.exp(-evidence / _SATURATION)
    # Neighbours share a subject more often than they are the same kind of paper. In a small catalogue they
    # are seldom close, and a topic that none of them has may still be right.
    shares = [
        _NEIGHBOURS_FOR_TOPIC if topic.tag.kind != "facet" else _NEIGHBOURS_FOR_FACET for topic in topics
    ]
    share = np.array(shares, np.float32) * min(1, 0.4 + len(own) / _PAPERS_FOR_FULL_SHARE)
    plain = (1 - share) * own + share * near.blend(own, own * _UNCONFIRMED) if near else own
    column = {name_key(topic.tag.name): number for number, topic in enumerate(topics)}

    def presence(scores: Floats, keys: Sequence[str]) -> Floats:
        chosen: Floats = scores[:, [column[key] for key in keys if key in column]]
        return np.asarray(np.minimum(chosen / ENOUGH, 1) ** 2)

    needed = plain.copy()
    for number, topic in enumerate(topics):
        needed[:, number] *= presence(plain, topic.needs).prod(axis=1)
    scores: Floats = needed.copy()
    for number, topic in enumerate(topics):
        scores[:, number] *= 1 - _UNLESS_PENALTY * presence(needed, topic.unless).max(axis=1, initial=0)
    return scores


def clarity(topics: Sequence[Topic], scores: Floats) -> Floats:
    """How plainly each paper is about one subject."""
    weights = np.array([topic.weight * (topic.tag.kind != "facet") for topic in topics], np.float32)
    best: Floats = (scores * weights).max(axis=1, initial=0)
    return np.minimum(best, _CLEAREST)


def chosen_tags(
    papers: Sequence[Document], topics: Sequence[Topic], evidence: Floats, scores: Floats
) -> list[list[Tag]]:
    """Each paper's topics, the main one first, then its facets. Neighbours alone never give it a tag."""
    is_topic = np.array([topic.tag.kind != "facet" for topic in topics], bool)
    is_broad = np.array([topic.broad for topic in topics], bool)
    weights = np.array([topic.weight for topic in topics])
    # A passing mention of a weighty topic draws neighbours that confirm it, so it needs more evidence.
    scores = scores * (evidence >= _LEAST_EVIDENCE + _EVIDENCE_PER_WEIGHT * np.maximum(weights - 1, 0))
    best = (scores * is_topic).max(axis=1, keepdims=True, initial=0)
    # A paper's best topic needs less, and one that is far behind the best is a passing mention.
    enough = np.clip(best, np.interp(len(papers), (0, _PAPERS_FOR_FULL_SHARE / 2), _ENOUGH_FOR_FIRST), ENOUGH)
    enough = np.where(is_broad, enough, np.maximum(enough, _SHARE_OF_BEST * best))
    chosen = scores >= np.where(is_topic, enough, ENOUGH)
    for number, topic in enumerate(topics):
        if topic.link:
            chosen[:, number] |= [topic.link in paper.link_kinds for paper in papers]

    rows, columns = np.nonzero(chosen)
    merit = scores[rows, columns] * weights[columns] ** 0.25 - _BROAD_HANDICAP * is_broad[columns]
    rank = np.where(is_topic[columns], -merit, 1)
    order = np.argsort(rank, kind="stable")
    tags: list[list[Tag]] = [[] for _ in papers]
    for row, number in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
        tag = topics[number].tag
        if tag.kind == "facet" or len(tags[row]) < _MOST_TOPICS:
            tags[row].append(tag)
    return tags
