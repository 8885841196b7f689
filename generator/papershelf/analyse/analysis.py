"""Compares the papers with each other. docs/internals.md has the methods."""

from collections.abc import Sequence

from papershelf.analyse import related
from papershelf.analyse.collection.arrays import hashes
from papershelf.analyse.collection.latent import as_bytes, latent_vectors
from papershelf.analyse.collection.neighbours import nearest
from papershelf.analyse.collection.terms import Terms, find_terms
from papershelf.analyse.collection.tokens import tokenise
from papershelf.analyse.documents import Analysis, Document, Placement
from papershelf.analyse.map.labels import label_regions
from papershelf.analyse.map.layout import first_guess, lay_out
from papershelf.analyse.profiles import area_scores, profiles
from papershelf.analyse.topics.scores import Evidence, chosen_tags, clarity, gather_evidence, topic_scores
from papershelf.analyse.topics.tags import all_tags, tag_neighbours
from papershelf.analyse.topics.vocabulary import Vocabulary

_NEIGHBOURS = 64


def analyse(papers: Sequence[Document], vocabulary: Vocabulary) -> Analysis:
    """Tags, related papers, the map and search's vectors, all from one model of the collection."""
    if not papers:
        return Analysis({}, {}, (), b"")
    ids, topics = [paper.id for paper in papers], vocabulary.topics
    found, terms = _read(papers, vocabulary)
    latent = latent_vectors(terms)

    # Each paper's own words find papers like it, and their evidence then corrects its own.
    scores = topic_scores(topics, found.within(found.for_field >= 1, topics))
    alike = nearest(profiles(latent.unit, topics, scores), _NEIGHBOURS)
    in_field = found.in_field(alike)
    evidence = found.within(in_field, topics)
    scores = topic_scores(topics, evidence, alike)
    vectors = profiles(latent.unit, topics, scores)

    tags = all_tags(papers, chosen_tags(papers, topics, evidence, scores), in_field, vocabulary, terms)
    closest = related.closest(alike.rescored(vectors), clarity(topics, scores), terms)
    points = lay_out(first_guess(latent.unit, area_scores(topics, scores)), closest, hashes(ids))
    neighbours = related.related_papers(ids, tags, closest, terms)
    placements = map(Placement, tags, neighbours, [(x, y) for x, y in points.tolist()])
    return Analysis(
        placements=dict(zip(ids, placements, strict=True)),
        tag_neighbours=tag_neighbours(tags, vectors),
        regions=label_regions(points, tags, terms),
        search_vectors=as_bytes(latent),
    )


def _read(papers: Sequence[Document], vocabulary: Vocabulary) -> tuple[Evidence, Terms]:
    """The tokens are the largest arrays of a build, and most of them are freed on return."""
    tokens = tokenise(papers)
    return gather_evidence(tokens, vocabulary), find_terms(tokens)
