"""How well the map keeps papers near their kind, and what deriving tags, neighbours and the map costs.

    python benchmarks/map_quality.py CORPUS.jsonl [--lines odd] [--sample 1700]

Each line of the corpus has an `abstract` and, for the answer key, an `official_topic`.
"""

import argparse
import hashlib
import json
import os
import random
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from papershelf.derive.describe import describe

from papershelf import text
from papershelf.derive.comparison import organise
from papershelf.derive.vocabulary import load_vocabulary
from papershelf.diagnostics import Location, Report
from papershelf.model import Paper

NEIGHBOURS = 5
LINES = {"all": slice(None), "odd": slice(0, None, 2), "even": slice(1, None, 2)}


def bare_paper(abstract: str) -> Paper:
    paper_id = hashlib.sha256(abstract.encode()).hexdigest()[:12]
    return describe(Paper(paper_id, Location("corpus"), text.RichText(), text.render(abstract, block=True)))


def nearest_on_map(papers: Sequence[Paper]) -> dict[str, list[str]]:
    import numpy as np
    from scipy.spatial import KDTree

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
    parser.add_argument(
        "--lines", choices=LINES, default="all", help="the vocabulary was tuned on even lines"
    )
    parser.add_argument("--sample", type=int, help="use this many papers, drawn at random")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    with options.corpus.open(encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines][LINES[options.lines]]
    if options.sample:
        records = random.Random(options.seed).sample(records, min(options.sample, len(records)))
    pairs = [(bare_paper(record["abstract"]), record.get("official_topic")) for record in records]
    topics = {paper.id: topic for paper, topic in pairs if topic}
    if len(topics) <= NEIGHBOURS:
        parser.error("too few lines have an official_topic")

    started = time.process_time()
    papers = organise(
        list({paper.id: paper for paper, _ in pairs}.values()), load_vocabulary(None, Report())
    ).papers
    seconds = time.process_time() - started

    related = agreement({paper.id: [other.id for other in paper.related] for paper in papers}, topics)
    on_map = agreement(nearest_on_map(papers), topics)
    print(f"papers       {len(papers)}")
    print(f"related_p5   {related:.3f}")
    print(f"map_p5       {on_map:.3f}")
    print(f"map_ratio    {on_map / related:.3f}")
    print(f"cpu_seconds  {seconds:.2f}")


if __name__ == "__main__":
    main()
