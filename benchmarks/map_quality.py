"""How well the map keeps papers near their kind, compared with the related papers.

    python benchmarks/map_quality.py CORPUS.jsonl [--lines odd]

Each line of the corpus has an `abstract` and, for the answer key, an `official_topic`.
"""

import argparse
import json
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

import papershelf
from papershelf.model import Paper

NEIGHBOURS = 5
LINES = {"all": slice(None), "odd": slice(0, None, 2), "even": slice(1, None, 2)}


def nearest_on_map(papers: Sequence[Paper]) -> dict[str, list[str]]:
    points = np.array([paper.point for paper in papers])
    rows = np.asarray(KDTree(points).query(points, NEIGHBOURS + 1)[1])[:, 1:]
    return {paper.id: [papers[other].id for other in row] for paper, row in zip(papers, rows, strict=True)}


def agreement(neighbours: Mapping[str, list[str]], topics: Mapping[str, str]) -> float:
    """The share of neighbours that have their paper's official topic. An empty place is a miss."""
    hits = places = 0
    for paper_id, topic in topics.items():
        judged = [topics[other] for other in neighbours[paper_id] if other in topics]
        hits += judged.count(topic)
        places += len(judged) + NEIGHBOURS - len(neighbours[paper_id])
    return hits / places


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--lines", choices=LINES, default="all")
    options = parser.parse_args()

    with options.corpus.open(encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines][LINES[options.lines]]
    with tempfile.TemporaryDirectory() as folder:
        source, config = Path(folder, "abstracts.jsonl"), Path(folder, "papershelf.yaml")
        source.write_text("".join(json.dumps({"abstract": each["abstract"]}) + "\n" for each in records))
        config.touch()
        papers = papershelf.load(source, config=config).papers
    answers = {paper.id: records[(paper.source.line or 0) - 1].get("official_topic") for paper in papers}
    topics = {paper_id: topic for paper_id, topic in answers.items() if topic}
    if len(topics) <= NEIGHBOURS:
        parser.error("too few lines have an official_topic")

    related = agreement({paper.id: [other.id for other in paper.related] for paper in papers}, topics)
    on_map = agreement(nearest_on_map(papers), topics)
    print(f"papers       {len(papers)}")
    print(f"related_p5   {related:.3f}")
    print(f"map_p5       {on_map:.3f}")
    print(f"map_ratio    {on_map / related:.3f}")


if __name__ == "__main__":
    main()
