"""What one more paper changes for the others, and how long deriving then takes.

    python benchmarks/steadiness.py CORPUS.jsonl [--trials 10]

Each trial compares the whole corpus with the corpus less one paper. Only what is derived from each paper's
own text is carried between trials, so the result is that of two clean checkouts.
"""

import argparse
import gc
import math
import random
import statistics
import tempfile
import time
from pathlib import Path

from papershelf.analyse.catalogue import make_catalogue
from papershelf.config import Config
from papershelf.gathering import gather
from papershelf.model import Paper
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report


def shown(paper: Paper) -> object:
    """All that the paper's page takes from the comparison with other papers."""
    return paper.title, paper.tags, [(other.id, other.terms) for other in paper.related]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--trials", type=int, default=10)
    options = parser.parse_args()
    gc.set_threshold(500_000)  # As the command does.

    with tempfile.TemporaryDirectory() as name:
        folder, report = Path(name), Report()
        config, cache = Config(folder, (options.corpus.absolute(),), folder / "site"), Cache(folder)
        entries = gather(config, report).entries
        after = {paper.id: paper for paper in make_catalogue(entries, config, cache, report).papers}
        print(f"{len(after)} papers. A move is a share of the map's width.")
        print("pages changed  tags changed  median move  99th percentile  CPU seconds")
        for added in random.Random(0).sample(entries, options.trials):
            started = time.process_time()
            before = make_catalogue([each for each in entries if each is not added], config, cache, report)
            seconds = time.process_time() - started
            pairs = [(paper, after[paper.id]) for paper in before.papers]
            pages = statistics.mean(shown(old) != shown(new) for old, new in pairs)
            tags = statistics.mean(old.tags != new.tags for old, new in pairs)
            moves = statistics.quantiles((math.dist(old.point, new.point) for old, new in pairs), n=100)
            print(
                f"{pages:13.1%}  {tags:12.2%}  {moves[49]:11.1%}  {moves[98]:15.1%}  {seconds:11.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
