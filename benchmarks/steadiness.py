"""What one more paper changes for the others, and how long deriving then takes.

    python benchmarks/steadiness.py CORPUS.jsonl [--trials 10]

Each trial analyses the whole corpus, and the corpus less one paper, as two clean checkouts would.
"""

import argparse
import gc
import math
import random
import statistics
import time
from pathlib import Path

import papershelf
from papershelf.analyse.analysis import analyse
from papershelf.analyse.descriptions import PaperText, describe
from papershelf.analyse.documents import Document, Placement
from papershelf.analyse.topics.vocabulary import load_vocabulary
from papershelf.support.diagnostics import Report


def shown(paper: Placement) -> object:
    """All that the paper's page takes from the comparison with other papers."""
    return paper.tags, [(other.id, other.terms) for other in paper.related]


def document_of(paper: papershelf.Paper) -> Document:
    title, abstract = "" if paper.title_derived else paper.title.text, paper.abstract.text
    contribution = describe(PaperText(paper.title.text, abstract), {}).contribution
    kinds = tuple(sorted({link.kind for link in paper.links}))
    return Document(paper.id, title, abstract, contribution, paper.keywords, link_kinds=kinds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--trials", type=int, default=10)
    options = parser.parse_args()
    gc.set_threshold(500_000)  # As the command does.

    papers = sorted(papershelf.load(options.corpus).papers, key=lambda paper: paper.id)
    documents, vocabulary = list(map(document_of, papers)), load_vocabulary(None, Report())
    after = analyse(documents, vocabulary).placements
    print(f"{len(after)} papers. A move is a share of the map's width.")
    print("pages changed  tags changed  median move  99th percentile  CPU seconds")
    for added in random.Random(0).sample(documents, options.trials):
        started = time.process_time()
        before = analyse([each for each in documents if each is not added], vocabulary).placements
        seconds = time.process_time() - started
        pairs = [(paper, after[paper_id]) for paper_id, paper in before.items()]
        pages = statistics.mean(shown(old) != shown(new) for old, new in pairs)
        tags = statistics.mean(old.tags != new.tags for old, new in pairs)
        moves = statistics.quantiles((math.dist(old.point, new.point) for old, new in pairs), n=100)
        print(
            f"{pages:13.1%}  {tags:12.2%}  {moves[49]:11.1%}  {moves[98]:15.1%}  {seconds:11.2f}", flush=True
        )


if __name__ == "__main__":
    main()
