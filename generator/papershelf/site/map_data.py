"""What the map page draws. Titles are left out: the page loads each one on hover."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from papershelf.model import Catalogue, Paper, Tag
from papershelf.site.packing import packed_json
from papershelf.support.digests import digest

_COLOURS = 14
_GRID = 0xFFFF


def map_files(catalogue: Catalogue) -> Iterator[tuple[str, bytes]]:
    papers = catalogue.papers
    groups = _groups(papers)
    sizes = Counter(filter(None, groups))
    # By name, so that the colours stay put while the counts change.
    coloured = sorted(sorted(sizes, key=lambda name: (-sizes[name], name))[:_COLOURS])
    number = {name: at for at, name in enumerate(coloured)}
    regions = sorted(catalogue.regions, key=lambda region: (-region.size, region.label))
    members = _members(papers)
    gaps = [[after - before for before, after in pairwise([0, *positions])] for positions in members.values()]
    packed_gaps = packed_json(gaps)
    # Named by its content, so that a tab that outlives a deploy cannot pair it with other papers.
    tags_route = f"data/map-tags-{digest(packed_gaps)[:12]}.js"
    # `MapPointsFile` in scripts/map/data.js describes this.
    points = {
        "ids": [paper.id for paper in papers],
        "x": [_on_grid(paper.point[0]) for paper in papers],
        "y": [_on_grid(paper.point[1]) for paper in papers],
        "areas": coloured,
        "areaOf": [number.get(name, len(coloured)) for name in groups],
        "regions": [[r.label, round(r.point[0], 4), round(r.point[1], 4), r.size] for r in regions],
        "tags": [[tag.name, tag.area, len(positions)] for tag, positions in members.items()],
        "tagsRoute": tags_route,
    }
    yield "data/map-points.js", packed_json(points)
    yield tags_route, packed_gaps


def _groups(papers: Sequence[Paper]) -> list[str]:
    """Each paper's area. Under a list's own headings, or where few have one, its main tag stands in."""
    main = [next((tag for tag in paper.tags if tag.kind != "facet"), Tag("")) for paper in papers]
    if 2 * sum(bool(paper.area) for paper in papers) < len(papers):
        return [tag.name for tag in main]
    return [
        tag.area or tag.name if tag.kind == "heading" else paper.area
        for paper, tag in zip(papers, main, strict=True)
    ]


def _members(papers: Sequence[Paper]) -> dict[Tag, list[int]]:
    positions = defaultdict(list)
    for at, paper in enumerate(papers):
        for tag in paper.tags:
            positions[tag].append(at)
    return {tag: positions[tag] for tag in sorted(positions, key=lambda tag: tag.name.casefold())}


def _on_grid(coordinate: float) -> int:
    return round(min(max(coordinate, 0), 1) * _GRID)
