"""Compare papers with each other for tags, related papers and the map. docs/topics.md has the methods."""

from collections.abc import Sequence

from papershelf.derive.arrangement import Arrangement, Document, Placement
from papershelf.derive.comparison import map_labels, map_layout, related, tags
from papershelf.derive.comparison.subjects import find_subjects
from papershelf.derive.vocabulary import Vocabulary


def arrange(papers: Sequence[Document], vocabulary: Vocabulary) -> Arrangement:
    if not papers:
        return Arrangement({}, {}, ())
    subjects = find_subjects(papers, vocabulary)
    terms, profiles = subjects.terms, subjects.profiles
    all_tags = tags.all_tags(papers, subjects.tags, subjects.in_field, vocabulary, terms)
    closest = related.closest(profiles, subjects.clarity, terms)
    related_papers = related.related_papers([paper.id for paper in papers], all_tags, closest, terms)
    points = map_layout.lay_out(profiles, closest)
    return Arrangement(
        placements={
            paper.id: Placement(own_tags, own_related, (x, y))
            for paper, own_tags, own_related, (x, y) in zip(
                papers, all_tags, related_papers, points.tolist(), strict=True
            )
        },
        tag_neighbours=tags.tag_neighbours(all_tags, profiles),
        regions=map_labels.label_regions(points, all_tags, terms),
    )
