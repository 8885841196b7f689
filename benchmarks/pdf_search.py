"""What search inside PDFs costs a build and a first query, with made-up PDFs of 12 pages.

python benchmarks/pdf_search.py CORPUS.jsonl [--pdfs 30 300]

Each PDF is filled with the corpus's abstracts, about 600 words to a page.
"""

import argparse
import json
import os
import random
import sys
import tempfile
import textwrap
from pathlib import Path

from measure import measure
from playwright.sync_api import sync_playwright

from browser import chromium

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from made_up_pdfs import pdf_of  # type: ignore[import-not-found]

_PAGES, _LINES = 12, 40
_QUERY = "sparse attention"


def write_project(folder: Path, records: list[dict[str, str]], count: int) -> None:
    (folder / "static").mkdir()
    chance = random.Random(0)
    for number in range(count):
        text = " ".join(record["abstract"] for record in chance.sample(records, 60))
        lines = textwrap.wrap("".join(c for c in text if c.isascii() and c not in "()\\"), 115)
        pages = [lines[start : start + _LINES] for start in range(0, _PAGES * _LINES, _LINES)]
        (folder / f"static/{number}.pdf").write_bytes(pdf_of(pages))
    for name in ("plain", "linked"):
        papers = [
            {"title": r["title"], "pdf": f"{n}.pdf" * (name == "linked")}
            for n, r in enumerate(records[:count])
        ]
        (folder / f"{name}.jsonl").write_text("\n".join(map(json.dumps, papers)), "utf-8")
    (folder / "papershelf.yaml").write_text("static: static\n")


def build(folder: Path, name: str, *more: str) -> str:
    before = sum(os.times()[2:4])
    run = measure([sys.executable, "-m", "papershelf", "build", f"{name}.jsonl", "-o", name, *more], folder)
    return f"{sum(os.times()[2:4]) - before:.1f} CPU s, {run.peak_bytes / 1e6:.0f} MB"


def first_query_bytes(site: Path) -> int:
    """Of the files under data/pdfs/, as a server sends them with no compression."""
    routes: list[str] = []
    with sync_playwright() as playwright:
        page = chromium(playwright).new_page()
        page.on("request", lambda request: routes.append(request.url.partition("?")[0]))
        page.goto(f"{site.as_uri()}/index.html?q={_QUERY}")
        page.wait_for_selector("[data-pdf-matches] .card")
    names = [route.rpartition("/")[2] for route in routes if "/data/pdfs/" in route]
    return sum((site / "data/pdfs" / name).stat().st_size for name in names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--pdfs", type=int, nargs="+", default=[30, 300])
    options = parser.parse_args()
    records = [json.loads(line) for line in options.corpus.read_bytes().splitlines()]
    print("| PDFs | Not linked | Cold | Rebuilt | Index | First query |\n" + "|---" * 6 + "|")
    for count in options.pdfs:
        with tempfile.TemporaryDirectory() as name:
            write_project(folder := Path(name), records, count)
            runs = [
                build(folder, "plain"),
                build(folder, "linked"),
                build(folder, "linked", "--base-url", "/a/"),
            ]
            size = sum(path.stat().st_size for path in (folder / "linked/data/pdfs").iterdir())
            loaded = first_query_bytes(folder / "linked")
            print(f"| {count} | {' | '.join(runs)} | {size / 1e6:.1f} MB | {loaded / 1e3:.0f} KB |")


if __name__ == "__main__":
    main()
