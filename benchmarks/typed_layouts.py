"""How often typed text is read right: `python benchmarks/typed_layouts.py CORPUS.jsonl [PAPERS [A_FILE]]`.

Writes the corpus's papers in the layouts that people type, so many to a file, and reads them back.
"""

import json
import sys
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

from papershelf.model import Record
from papershelf.read.settings import ReadSettings
from papershelf.read.sources import read_file

Paper = dict[str, Any]


def fill(text: str, width: int = 72) -> str:
    return textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)


def names(paper: Paper) -> str:
    return ", ".join(paper["authors"])


LAYOUTS: dict[str, Callable[[Paper], str]] = {
    "title, abstract": lambda p: f"{p['title']}\n{p['abstract']}\n\n",
    "title, abstract wrapped at 60": lambda p: f"{p['title']}\n{fill(p['abstract'], 60)}\n\n",
    "title, abstract wrapped at 80": lambda p: f"{p['title']}\n{fill(p['abstract'], 80)}\n\n",
    "title, abstract wrapped at 100": lambda p: f"{p['title']}\n{fill(p['abstract'], 100)}\n\n",
    "title, blank, wrapped": lambda p: f"{fill(p['title'])}\n\n{fill(p['abstract'])}\n\n",
    "both wrapped": lambda p: f"{fill(p['title'])}\n{fill(p['abstract'])}\n\n",
    "no blank lines": lambda p: f"{p['title']}\n{p['abstract']}\n",
    "title, abstract, link": lambda p: f"{p['title']}\n\n{p['abstract']}\n\nhttps://example.org/a\n\n",
    "title, authors, abstract": lambda p: f"{p['title']}\n{names(p)}\n{fill(p['abstract'])}\n\n",
    "title, authors, blank": lambda p: f"{p['title']}\n{names(p)}\n\n{p['abstract']}\n\n",
    "authors in a paragraph": lambda p: f"{p['title']}\n\n{names(p)}\n\n{p['abstract']}\n\n",
    "authors wrapped": lambda p: f"{fill(p['title'])}\n{fill(names(p))}\n\n{fill(p['abstract'])}\n\n",
    "labels and authors": lambda p: (
        f"{fill('Title: ' + p['title'])}\n{fill('Authors: ' + names(p))}\n\n"
        f"{fill('Abstract: ' + p['abstract'])}\nNotes: private\n\n"
    ),
    "only abstracts": lambda p: f"{p['abstract']}\n\n",
    "only abstracts, wrapped": lambda p: f"{fill(p['abstract'])}\n\n",
}


def read(name: str, text: str) -> tuple[Record, ...]:
    source = read_file(name, text.encode(), ReadSettings()).source
    return source.records if source else ()


def facts(record: Record, layout: str) -> tuple[object, ...]:
    title = "" if "only" in layout else record.title
    return title, record.abstract.replace(" ", ""), record.authors if "authors" in layout else ()


def main() -> None:
    count, per_file = (int(number) for number in [*sys.argv[2:], *["1000", "20"][len(sys.argv) - 2 :]])
    with Path(sys.argv[1]).open(encoding="utf-8") as lines:
        papers = [paper for paper in map(json.loads, lines) if paper["abstract"] and paper["authors"]]
    # The corpus has a few names that were cut at an HTML entity, which no one would type.
    papers = [paper for paper in papers if "&" not in names(paper)][:count]
    for paper in papers:
        paper["abstract"] = " ".join(paper["abstract"].split())
    wanted = read("papers.json", json.dumps(papers))
    for layout, write in LAYOUTS.items():
        files = ("".join(map(write, papers[at : at + per_file])) for at in range(0, len(papers), per_file))
        records = [record for text in files for record in read("typed.txt", text)]
        found = {(r.title, r.abstract.replace(" ", ""), r.authors) for r in records}
        wrong = [record.title for record in wanted if facts(record, layout) not in found]
        print(
            f"{layout}: {len(wanted) - len(wrong)} of {len(wanted)} right, {len(records)} read",
            *wrong[:3],
            sep="\n    ",
        )


if __name__ == "__main__":
    main()
