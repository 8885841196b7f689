"""Time the readers: `python benchmarks/read_bibtex.py CORPUS.jsonl [ENTRIES]`.

Reads the corpus as it is, and then as a BibTeX file of 7,000 entries made from it.
"""

import json
import statistics
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from papershelf.config import Config
from papershelf.read.sources import read_sources
from papershelf.support.diagnostics import Report

RUNS = 5


def entry(number: int, paper: dict[str, Any]) -> str:
    fields = {
        "title": paper["title"],
        "author": " and ".join(", ".join(reversed(name.rsplit(" ", 1))) for name in paper["authors"]),
        "booktitle": paper["venue"],
        "year": paper["year"],
        "pages": f"{number}--{number + 20}",
        "url": paper["url"] or "",
        "abstract": paper["abstract"],
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items())
    return f"@inproceedings{{paper{number},\n{lines}}}\n"


def measure(path: Path) -> None:
    config = Config(root=path.parent, sources=(path,), output=path.parent / "site")
    seconds = []
    for _ in range(RUNS):
        report = Report()
        start = time.process_time()
        count = sum(len(source.records) for source in read_sources([path], config.reading, report))
        seconds.append(time.process_time() - start)
    size = f"{count:,} records, {path.stat().st_size / 1e6:.1f} MB, {len(report.messages)} messages"
    print(f"{path.name}: {size}, median {statistics.median(seconds):.2f} CPU-s of {RUNS} runs")


def main() -> None:
    corpus = Path(sys.argv[1]).absolute()
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 7000
    measure(corpus)
    with corpus.open(encoding="utf-8") as lines:
        papers = [json.loads(line) for line in lines]
    with tempfile.TemporaryDirectory() as folder:
        bibliography = Path(folder) / "papers.bib"
        entries = (entry(number, paper) for number, paper in enumerate(islice(cycle(papers), count)))
        bibliography.write_text("\n".join(entries), encoding="utf-8")
        measure(bibliography)


if __name__ == "__main__":
    main()
