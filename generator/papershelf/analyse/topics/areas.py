"""The broad areas that topics and papers lie in: learned from the collection, or given by a vocabulary."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from papershelf.analyse.collection.arrays import Flags
from papershelf.analyse.collection.factors import group_strengths
from papershelf.analyse.collection.languages import ENGLISH
from papershelf.analyse.collection.model import Collection
from papershelf.analyse.collection.neighbours import Nearest
from papershelf.analyse.sentences.splitting import capitalised
from papershelf.analyse.tag_keys import cue_words
from papershelf.analyse.topics.learning import SMALL, Learned
from papershelf.analyse.topics.names import TagNames, Tags, papers_by_tag
from papershelf.analyse.topics.vocabulary import Vocabulary
from papershelf.model import Tag

_FEWEST, _MOST = 5, 12
_LEAST_SHARE = 0.025
_LEAST_STRENGTH = 0.35
"""As a share of the median paper's. A paper that fits no area well gets an area's colour, but no tag."""
_NAMED = 0.65
"""A name is complete once this share of the area's papers use one of its topics."""
_LEAST_INSIDE = 0.4
"""The share of a topic's papers that an area must hold, for the topic to lie in it or to name it."""
_LEAST_GAIN = 0.05
_MOST_NAMES = 3
_MOST_CHARACTERS = 56


def with_learned_areas(
    tags: Tags, collection: Collection, learned: Learned, names: TagNames
) -> tuple[Tags, list[str]]:
    """The tags, placed in areas and with the areas among them, and each paper's area."""
    count = len(tags)
    strengths = group_strengths(collection, int(np.clip(round(2.2 * np.log(count) - 6), _FEWEST, _MOST)))
    strongest = strengths.max(axis=1)
    is_typical = (strongest > 0) & (strongest >= _LEAST_STRENGTH * np.median(strongest))
    is_free = np.array([not names.is_removed(name) for name in learned.names], bool)
    group_of, tags, named = strengths.argmax(axis=1), [list(own) for own in tags], dict[int, str]()
    for group, size in Counter(group_of.tolist()).most_common():
        inside = (group_of == group) & is_typical
        parts = _naming_topics(inside, learned, is_free, collection.language)
        if size < _LEAST_SHARE * count or not parts:
            continue
        is_free[parts] = False
        name = capitalised(_listed([learned.names[part] for part in parts], collection.language))
        if tag := names.edited(names.resolve(Tag(name, "area" if parts[1:] else "phrase"), [])):
            named[group] = tag.name
            # A topic that stands for its area goes only to papers that speak of it.
            for paper in np.flatnonzero(inside if parts[1:] else inside & learned.mentions[:, parts[0]]):
                tags[paper].append(tag)
    # The papers of a group that is too small, or has no name, lie in their next best.
    choices = list(named.values())
    areas = [choices[row.argmax()] if row.any() else "" for row in strengths[:, list(named)]]
    return _placed(tags, areas), areas


def with_vocabulary_areas(
    tags: Tags, vocabulary: Vocabulary, alike: Nearest, names: TagNames
) -> tuple[Tags, list[str]]:
    """As `with_learned_areas`. A paper lies in the area of its first topic, or else of its neighbours.

    Only a curator's own areas are tags too, as learned ones are, and only in a catalogue that is not small.
    """
    edited = [filter(None, map(names.edited, own)) for own in tags]
    areas = [next((tag.area for tag in own if tag.area), "") for own in edited]
    known = sorted(set(areas) - {""})
    if known:
        marked = np.asarray(np.array(areas)[:, None] == np.array(known), np.float32)
        votes = alike.blend(marked, np.zeros_like(marked))
        areas = [
            own or (known[row.argmax()] if row.any() else "") for own, row in zip(areas, votes, strict=True)
        ]
    tagged = {
        area: names.resolve(Tag(area, "area", area), [])
        for area in known
        if area in vocabulary.own_areas and len(tags) >= SMALL and not names.known(area, [])
    }
    return [[*own, *filter(None, [tagged.get(area)])] for own, area in zip(tags, areas, strict=True)], areas


def _naming_topics(inside: Flags, learned: Learned, is_free: Flags, language: str) -> list[int]:
    """The places of the few topics that together cover the group's papers best."""
    members, names = learned.members, learned.names
    share_inside = members[inside].sum(axis=0) / np.maximum(members.sum(axis=0), 1)
    is_fit = is_free & (share_inside >= _LEAST_INSIDE)
    left, parts = inside.copy(), list[int]()
    while len(parts) < _MOST_NAMES and is_fit.any():
        # The better topics come first, and win where two cover about as much.
        gain = members[left].sum(axis=0) * share_inside * is_fit / np.log(np.arange(len(names)) + 20)
        best = int(gain.argmax())
        name = _listed([names[part] for part in (*parts, best)], language)
        if parts and (members[left, best].sum() < _LEAST_GAIN * inside.sum() or len(name) > _MOST_CHARACTERS):
            break
        parts.append(best)
        if learned.mentions[inside][:, parts].any(axis=1).mean() >= _NAMED:
            break
        left &= ~members[:, best]
        is_fit &= [set(cue_words(names[best])).isdisjoint(cue_words(other)) for other in names]
    return parts


def _listed(names: Sequence[str], language: str) -> str:
    """ "Banks, credit and Japan". Other languages have only the commas."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others and language == ENGLISH else ", ".join([*others, last])


def _placed(tags: Tags, areas: Sequence[str]) -> Tags:
    """Each tag that has no area gets the one that holds most of its papers, unless it cuts across areas."""
    placed = {}
    for tag, papers in papers_by_tag(tags).items():
        area, count = Counter(areas[paper] for paper in sorted(papers)).most_common(1)[0]
        area = tag.name if tag.name in areas else area * (count >= _LEAST_INSIDE * len(papers))
        placed[tag] = tag if tag.area or tag.kind in ("facet", "heading") else replace(tag, area=area)
    return [[placed[tag] for tag in own] for own in tags]
