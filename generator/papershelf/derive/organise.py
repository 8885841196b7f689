"""Papers in, catalogue out: tags, related papers and the map. docs/topics.md explains the methods."""

from collections.abc import Sequence
from dataclasses import replace

from papershelf.derive.vocabulary import Vocabulary
from papershelf.model import Catalogue, Paper

_SMOOTHING_NEIGHBOURS = 25


def organise(papers: Sequence[Paper], vocabulary: Vocabulary) -> Catalogue:
    """The same papers, in the same order. Their order has no effect on what is derived."""
    if not papers:
        return Catalogue((), {})
    catalogue = _organise(sorted(papers, key=lambda paper: paper.id), vocabulary)
    by_id = {paper.id: paper for paper in catalogue.papers}
    return replace(catalogue, papers=tuple(by_id[paper.id] for paper in papers))


def _organise(papers: Sequence[Paper], vocabulary: Vocabulary) -> Catalogue:
    # These import NumPy and SciPy, which a build that is served from the cache does not need.
    from papershelf.derive import layout, neighbours, regions, related, tagging, topics
    from papershelf.derive.terms import find_terms
    from papershelf.derive.tokens import tokenise

    tokens = tokenise(papers)
    found = topics.gather_evidence(tokens, vocabulary)
    terms = find_terms(tokens)
    latent = neighbours.latent_vectors(terms.weights, terms.papers)

    # Each paper's own words find its likes, and their evidence then steadies its own.
    unaided = topics.topic_scores(vocabulary.topics, found.within(found.for_field >= 1, vocabulary.topics))
    first_profiles = related.profiles(latent, vocabulary.topics, unaided)
    alike = neighbours.nearest(first_profiles, _SMOOTHING_NEIGHBOURS)
    in_field = found.in_field(alike)
    evidence = found.within(in_field, vocabulary.topics)
    scores = topics.topic_scores(vocabulary.topics, evidence, alike)
    derived = topics.chosen_tags(papers, vocabulary.topics, evidence, scores)
    tags = tagging.all_tags(papers, derived, in_field, vocabulary, terms)

    profiles = related.profiles(latent, vocabulary.topics, scores)
    closest = related.closest(profiles, topics.clarity(vocabulary.topics, scores), terms)
    related_papers = related.related_papers([paper.id for paper in papers], tags, closest, terms)
    points = layout.lay_out(profiles, closest)

    return Catalogue(
        papers=tuple(
            replace(paper, tags=own_tags, related=own_related, point=(x, y))
            for paper, own_tags, own_related, (x, y) in zip(
                papers, tags, related_papers, points.tolist(), strict=True
            )
        ),
        tag_neighbours=tagging.tag_neighbours(tags, profiles),
        regions=regions.label_regions(points, tags, terms),
    )
