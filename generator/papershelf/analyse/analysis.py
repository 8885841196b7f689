"""Compares the papers with each other. docs/internals.md has the methods."""

from collections.abc import Sequence
from difflib import get_close_matches

from papershelf.analyse import related
from papershelf.analyse.collection.arrays import hashes
from papershelf.analyse.collection.latent import as_bytes
from papershelf.analyse.collection.model import model_of
from papershelf.analyse.collection.neighbours import nearest
from papershelf.analyse.documents import Analysis, Document, Placement
from papershelf.analyse.map.labels import label_regions
from papershelf.analyse.map.layout import first_guess, lay_out
from papershelf.analyse.profiles import area_scores, profiles
from papershelf.analyse.topics.details import tag_details
from papershelf.analyse.topics.scores import chosen_tags, clarity, gather_evidence, topic_scores
from papershelf.analyse.topics.tags import Tagging, tag_papers
from papershelf.analyse.topics.vocabulary import Vocabulary
from papershelf.support.diagnostics import Message, Report

_NEIGHBOURS = 64
_OF_THE_FIELD = 1 / 3
"""The built-in topics apply if this share of the papers are on machine learning."""


def analyse(papers: Sequence[Document], vocabulary: Vocabulary) -> Analysis:
    """Tags, related papers, the map and search's vectors, all from one model of the collection."""
    if not papers:
        return Analysis({}, {}, (), b"")
    collection, ids = model_of(papers), [paper.id for paper in papers]
    latent, terms = collection.latent, collection.terms
    found = gather_evidence(collection.tokens, vocabulary)
    if found.in_field().mean() < _OF_THE_FIELD:
        vocabulary = vocabulary.outside_its_field()
        found = gather_evidence(collection.tokens, vocabulary)

    # Each paper's own words find papers like it, and their evidence then corrects its own.
    topics = vocabulary.topics
    scores = topic_scores(topics, found.within(found.for_field >= 1, topics))
    alike = nearest(profiles(latent.unit, topics, scores), _NEIGHBOURS)
    in_field = found.in_field(alike)
    evidence = found.within(in_field, topics)
    scores = topic_scores(topics, evidence, alike)
    tagging = tag_papers(
        collection, vocabulary, chosen_tags(papers, topics, evidence, scores), in_field, alike
    )
    vectors = profiles(latent.unit, topics, scores)
    closest = related.closest(alike.rescored(vectors), clarity(topics, scores), terms)
    points = lay_out(first_guess(latent.unit, area_scores(topics, scores)), closest, hashes(ids))
    neighbours = related.related_papers(ids, tagging.tags, closest, terms)
    placements = map(Placement, tagging.tags, neighbours, [(x, y) for x, y in points.tolist()], tagging.areas)
    return Analysis(
        placements=dict(zip(ids, placements, strict=True)),
        tag_details=tag_details(tagging, vocabulary, vectors),
        regions=label_regions(points, tagging.tags, terms),
        search_vectors=as_bytes(latent),
        warnings=_warnings(tagging, vocabulary),
    )


def _warnings(tagging: Tagging, vocabulary: Vocabulary) -> tuple[Message, ...]:
    report, names = Report(), [*tagging.short_forms, *(topic.tag.name for topic in vocabulary.topics)]
    for name, where in vocabulary.removed:
        if name in tagging.unknown:
            close = get_close_matches(name[:80], names, n=1)
            advice = f'did you mean "{close[0]}"?' if close else "check its spelling"
            report.warn(where, f'there is no topic "{name}" to remove; {advice}')
    return tuple(report.messages)
