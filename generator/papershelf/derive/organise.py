"""Papers in, catalogue out: tags, related papers and the map. docs/topics.md explains the methods."""

from collections.abc import Sequence
from dataclasses import replace

from papershelf.derive.vocabulary import Vocabulary
from papershelf.model import Catalogue, Paper


def organise(papers: Sequence[Paper], vocabulary: Vocabulary) -> Catalogue:
    """The same papers, in the same order. Their order has no effect on what is derived."""
    if not papers:
        return Catalogue((), {})
    catalogue = _organise(sorted(papers, key=lambda paper: paper.id), vocabulary)
    by_id = {paper.id: paper for paper in catalogue.papers}
    return replace(catalogue, papers=tuple(by_id[paper.id] for paper in papers))


def _organise(papers: Sequence[Paper], vocabulary: Vocabulary) -> Catalogue:
    # These import NumPy and SciPy, which a build that is served from the cache does not need.
    from papershelf.derive import layout, regions, related, tagging
    from papershelf.derive.subjects import find_subjects

    subjects = find_subjects(papers, vocabulary)
    terms, profiles = subjects.terms, subjects.profiles
    tags = tagging.all_tags(papers, subjects.tags, subjects.in_field, vocabulary, terms)
    closest = related.closest(profiles, subjects.clarity, terms)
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
