"""Score search in Chromium by nDCG@10, on collections whose questions have been judged.

    python benchmarks/relevance.py FOLDER...

Each folder holds `papers.jsonl` (`id`, `title`, `abstract`) and `questions.jsonl` (`query`, and under
`relevant` the ids of the papers that answer it). A paper is relevant or it is not: there are no grades.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from browser import chromium
from search import DRAWN, shown_for

DEPTH = 10


def read_lines(file: Path) -> list[dict[str, Any]]:
    with file.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def ndcg(ranking: Sequence[str], relevant: Collection[str]) -> float:
    gains = [1 / math.log2(place + 2) for place in range(DEPTH)]
    gained = sum(gain for gain, paper in zip(gains, ranking, strict=False) if paper in relevant)
    return gained / sum(gains[: len(relevant)])


def score(page: Page, collection: Path, scratch: Path) -> None:
    source, site = collection.resolve() / "papers.jsonl", scratch / "site"
    subprocess.run([sys.executable, "-m", "papershelf", "build", source], cwd=scratch, check=True)
    records = read_lines(source)
    # A record that was merged into another cannot be found, and counts as a miss.
    record_ids = {
        paper["id"]: records[paper["source"]["line"] - 1]["id"]
        for paper in json.loads((site / "papers.json").read_text("utf-8"))["papers"]
    }
    page.goto(f"{(site / 'index.html').as_uri()}?q=warm")
    page.wait_for_selector(DRAWN)
    scores = []
    for question in read_lines(collection / "questions.jsonl"):
        ranking = [record_ids[found] for found in shown_for(page, question["query"])]
        scores.append(ndcg(ranking, set(question["relevant"])))
    print(f"{collection.name}: {len(record_ids):,} papers from {len(records):,} records, ", end="")
    print(f"{len(scores)} questions, nDCG@{DEPTH} {statistics.mean(scores):.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("collections", type=Path, nargs="+", metavar="FOLDER")
    collections = parser.parse_args().collections
    with sync_playwright() as playwright:
        browser = chromium(playwright)
        for collection in collections:
            with tempfile.TemporaryDirectory() as scratch, browser.new_page() as page:
                score(page, collection, Path(scratch))


if __name__ == "__main__":
    main()
