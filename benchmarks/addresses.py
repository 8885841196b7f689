"""Measure the site's memory of addresses: what it keeps, what it misleads, and what it costs.

    python benchmarks/addresses.py CORPUS.jsonl [--papers 5000] [--build]

One commit edits a tenth of the papers, deletes a tenth and adds a tenth from the same corpus. It is tried
on whole records, on titles with authors, and on bare abstracts. Times are CPU time.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from papershelf.catalogue.addresses.memory import Memory, decode, encode
from papershelf.catalogue.addresses.remembering import remember
from papershelf.catalogue.addresses.tracking import Tracker
from papershelf.catalogue.duplicates.merging import Duplicates
from papershelf.catalogue.merged import MergedPaper
from papershelf.fields import BUILT_IN
from papershelf.model import Record
from papershelf.read.values.names.lists import parse_person
from papershelf.support.diagnostics import Location, Report

Paper = dict[str, Any]

SHAPES = {
    "whole records": ("title", "authors", "abstract"),
    "titles and authors": ("title", "authors"),
    "bare abstracts": ("abstract",),
}


def with_other_words(text: str, count: int, chance: random.Random) -> str:
    words = text.split()
    for at in chance.sample(range(len(words)), min(count, len(words))):
        words[at] = words[at][::-1] + "x"
    return " ".join(words)


EDITS: list[tuple[str, Callable[[Paper, random.Random], Paper]]] = [
    ("title", lambda paper, chance: {"title": with_other_words(paper["title"], 1, chance)}),
    ("title", lambda paper, chance: {"title": paper["title"] + ": A Study"}),
    ("authors", lambda paper, chance: {"authors": paper["authors"][1:]}),
    ("abstract", lambda paper, chance: {"abstract": with_other_words(paper["abstract"], 1, chance)}),
    ("abstract", lambda paper, chance: {"abstract": with_other_words(paper["abstract"], 15, chance)}),
    ("line", lambda paper, chance: {"doi": f"10.1000/{paper['line']}"}),
]


def merged(papers: Sequence[Paper]) -> list[MergedPaper]:
    """A record's line is the paper that it truly is."""
    records = [
        Record(
            Location("corpus", paper["line"]),
            paper.get("title", ""),
            paper.get("abstract", ""),
            tuple(map(parse_person, paper.get("authors", ()))),
            {"doi": paper["doi"]} if "doi" in paper else {},
        )
        for paper in papers
    ]
    return Duplicates(records, BUILT_IN, Report()).papers()


def deploy(papers: Sequence[MergedPaper], published: bytes) -> tuple[Sequence[MergedPaper], bytes, float]:
    started = time.process_time()
    tracker = Tracker(decode(published, Location("memory")) if published else Memory(), papers)
    content = encode(remember(tracker, tracker.papers, {}, {}))
    return tracker.papers, content, time.process_time() - started


def trial(corpus: Sequence[Paper], shape: str) -> None:
    chance, tenth = random.Random(0), len(corpus) // 11
    papers = [{"line": at, **{key: paper[key] for key in SHAPES[shape]}} for at, paper in enumerate(corpus)]
    first = merged(papers[tenth:])
    before, published, cold = deploy(first, b"")
    _, _, warm = deploy(first, published)
    edits = [edit for key, edit in EDITS if key in papers[0]]
    edited = [paper | chance.choice(edits)(paper, chance) for paper in papers[tenth : 2 * tenth]]
    after, _, busy = deploy(merged([*papers[:tenth], *edited, *papers[3 * tenth :]]), published)

    lines = {
        name: {t.record.location.line for t in p.members}
        for p in after
        for name in (p.entry.id, *p.entry.aliases)
    }
    ids, staying = {paper.entry.id for paper in after}, set().union(*lines.values())
    old = [(paper.entry.id, {traits.record.location.line for traits in paper.members}) for paper in before]
    moved = [name for name, own in old if name not in ids and own & staying]
    wrong = sum(name in lines and not own & lines[name] for name, own in old)
    print(
        f"{shape}: {sum(name in lines for name in moved):,} of {len(moved):,} changed addresses kept, ",
        end="",
    )
    print(f"{wrong} of {len(old):,} misled; {len(published) / len(old):.0f} bytes a paper")
    print(f"  first build {cold:.2f} s, unchanged {warm:.2f} s, that commit {busy:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--papers", type=int, default=5000)
    parser.add_argument("--build", action="store_true", help="also time a whole build, for comparison")
    options = parser.parse_args()
    lines = options.corpus.read_text("utf-8").splitlines()[: options.papers]
    corpus = [json.loads(line) for line in random.Random(0).sample(lines, len(lines))]
    for shape in SHAPES:
        trial(corpus, shape)
    if options.build:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "papers.jsonl").write_text("\n".join(lines), "utf-8")
            command = [sys.executable, "-m", "papershelf", "build", "papers.jsonl"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
        used = os.times()
        print(f"a whole build of {len(lines):,} papers: {used.children_user + used.children_system:.1f} s")


if __name__ == "__main__":
    main()
