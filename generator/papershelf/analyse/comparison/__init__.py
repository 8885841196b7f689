"""Compare papers with each other for tags, related papers and the map. docs/internals.md has the methods."""

from collections.abc import Sequence

from papershelf.analyse.arrangement import Arrangement, Document, Placement
from papershelf.analyse.comparison import related, topics
from papershelf.analyse.comparison.arrays import hashes
from papershelf.analyse.comparison.map_labels import label_regions
from papershelf.analyse.comparison.map_layout import first_guess, lay_out
from papershelf.analyse.comparison.neighbours import nearest
from papershelf.analyse.comparison.profiles import area_scores, latent_vectors, profiles
from papershelf.analyse.comparison.shared_terms import Terms, find_terms
from papershelf.analyse.comparison.tags import all_tags, tag_neighbours
from papershelf.analyse.comparison.tokens import tokenise
from papershelf.analyse.vocabulary import Vocabulary
from papershelf.support.cache import Cache

_SURROUNDINGS = 64


def arrange(papers: Sequence[Document], vocabulary: Vocabulary, cache: Cache) -> Arrangement:
    if not papers:
        return Arrangement({}, {}, ())
    ids, known = [paper.id for paper in papers], vocabulary.topics
    found, terms = _read(papers, vocabulary, cache)
    latent = latent_vectors(terms)

    # Each paper's own words find papers like it, and their evidence then corrects its own.
    scores = topics.topic_scores(known, found.within(found.for_field >= 1, known))
    alike = nearest(profiles(latent, known, scores), _SURROUNDINGS)
    in_field = found.in_field(alike)
    evidence = found.within(in_field, known)
    scores = topics.topic_scores(known, evidence, alike)
    vectors = profiles(latent, known, scores)

    tags = all_tags(papers, topics.chosen_tags(papers, known, evidence, scores), in_field, vocabulary, terms)
    closest = related.closest(alike.rescored(vectors), topics.clarity(known, scores), terms)
    points = lay_out(first_guess(latent, area_scores(known, scores)), closest, hashes(ids))
    neighbours = related.related_papers(ids, tags, closest, terms)
    placements = map(Placement, tags, neighbours, [(x, y) for x, y in points.tolist()])
    return Arrangement(
        placements=dict(zip(ids, placements, strict=True)),
        tag_neighbours=tag_neighbours(tags, vectors),
        regions=label_regions(points, tags, terms),
    )


def _read(papers: Sequence[Document], vocabulary: Vocabulary, cache: Cache) -> tuple[topics.Evidence, Terms]:
    """The tokens are the largest arrays of a build, and most of them are freed on return."""
    tokens = tokenise(papers, cache)
    return topics.gather_evidence(tokens, vocabulary), find_terms(tokens)
