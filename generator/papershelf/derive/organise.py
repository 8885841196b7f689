"""Compare papers with each other for tags, related papers and the map. docs/topics.md has the methods."""

from collections.abc import Sequence

from papershelf.derive import layout, regions, related, tagging
from papershelf.derive.documents import Arrangement, Document, Placement
from papershelf.derive.subjects import find_subjects
from papershelf.derive.vocabulary import Vocabulary


def arrange(papers: Sequence[Document], vocabulary: Vocabulary) -> Arrangement:
    if not papers:
        return Arrangement({}, {}, ())
    subjects = find_subjects(papers, vocabulary)
    terms, profiles = subjects.terms, subjects.profiles
    tags = tagging.all_tags(papers, subjects.tags, subjects.in_field, vocabulary, terms)
    closest = related.closest(profiles, subjects.clarity, terms)
    related_papers = related.related_papers([paper.id for paper in papers], tags, closest, terms)
    points = layout.lay_out(profiles, closest)
    return Arrangement(
        placements={
            paper.id: Placement(own_tags, own_related, (x, y))
            for paper, own_tags, own_related, (x, y) in zip(
                papers, tags, related_papers, points.tolist(), strict=True
            )
        },
        tag_neighbours=tagging.tag_neighbours(tags, profiles),
        regions=regions.label_regions(points, tags, terms),
    )
