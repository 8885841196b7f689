"""How soon `papershelf serve` shows an edited abstract.

python benchmarks/serve_edit.py CORPUS.jsonl [--edits N] [--bare]
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import IO, Any
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

_GIVE_UP_SECONDS = 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--edits", type=int, default=5)
    parser.add_argument(
        "--bare", action="store_true", help="keep only the abstracts, so each edit moves a page"
    )
    options = parser.parse_args()
    records = [json.loads(line) for line in options.corpus.read_bytes().splitlines()]
    if options.bare:
        records = [{"abstract": record["abstract"]} for record in records]

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        _save(records, folder)
        command = [sys.executable, "-m", "papershelf", "serve", "papers.jsonl", "--port", "0"]
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as server:
            try:
                assert server.stdout is not None
                _measure(records, folder, server.stdout, options.edits)
            finally:
                server.terminate()


def _measure(records: list[dict[str, Any]], folder: Path, log: IO[str], edits: int) -> None:
    address = log.readline().split()[1]
    _wait_for_build(log)
    papers = json.loads((folder / "site/papers.json").read_bytes())["papers"]
    paper = papers[len(papers) // 2]
    record = records[paper["source"]["line"] - 1]
    opener = build_opener(ProxyHandler({}))

    def page() -> bytes:
        content: bytes = opener.open(address + paper["url"]).read()
        if moved := re.search(rb'"refresh" content="0;url=([^"]+)', content):
            content = opener.open(urljoin(address + paper["url"], moved[1].decode())).read()
        return content

    def edit(mark: str) -> float:
        record["abstract"] += f" {mark}"
        _save(records, folder)
        saved = time.perf_counter()
        while mark.encode() not in page():
            if time.perf_counter() - saved > _GIVE_UP_SECONDS:
                raise SystemExit("The edit never appeared.")
            time.sleep(0.05)
        return time.perf_counter() - saved

    times: dict[str, list[float]] = {"page": [], "page, during a build": [], "whole site": []}
    for number in range(edits):
        times["page"].append(edit(f"First edit {number}."))
        time.sleep(0.5 * (number % 5))
        started = time.perf_counter()
        times["page, during a build"].append(edit(f"Second edit {number}."))
        while f"Second edit {number}.".encode() not in (folder / "site/papers.json").read_bytes():
            _wait_for_build(log)
        times["whole site"].append(time.perf_counter() - started)
    print(f"{len(papers):,} papers; seconds from saving until fresh")
    for what, seconds in times.items():
        print(f"{what:22} median {statistics.median(seconds):5.2f}   worst {max(seconds):5.2f}")


def _save(records: list[dict[str, Any]], folder: Path) -> None:
    (folder / "saving").write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
    (folder / "saving").replace(folder / "papers.jsonl")


def _wait_for_build(log: IO[str]) -> None:
    said = []
    for line in log:
        if line.startswith("Built"):
            return
        said.append(line)
        if line.startswith("The site was left"):
            break
    raise SystemExit("".join(said[-5:]) or "The server stopped.")


if __name__ == "__main__":
    main()
