"""What the offline copy costs: to build, to store in Chromium, and to update after an edit and an addition.

python benchmarks/offline.py CORPUS.jsonl [MORE SOURCES...]

Sizes are as sent by a server that compresses nothing.
"""

import argparse
import json
import os
import shutil
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from browser import chromium
from papershelf.commands.build import build
from papershelf.config import load_config
from papershelf.support.diagnostics import Report
from papershelf.support.options import Options

_SETTINGS = "offline: true\nredirects: published\nbase_url: https://example.org/papers/\n"
_ADDED = {
    "title": "Ember: Learning to Fire Kilns",
    "doi": "10.5555/ember",
    "abstract": "We learn firing schedules by reinforcement learning.",
}
_sent: list[int] = []


class _Counting(SimpleHTTPRequestHandler):
    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            _sent.append(int(value))
        super().send_header(keyword, value)

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("more", type=Path, nargs="*")
    options = parser.parse_args()
    records = [json.loads(line) for line in options.corpus.read_bytes().splitlines()]
    edited = [records[0] | {"abstract": records[0]["abstract"] + " It also fires kilns."}, *records[1:]]
    # A paper of another venue would change the site's title, and with it every page.
    added = _ADDED | {key: records[0][key] for key in ("venue", "year") if key in records[0]}

    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        (folder / "seeds").mkdir()
        (folder / "papershelf.yaml").write_text(_SETTINGS)
        for source in options.more:
            shutil.copy(source, folder / "seeds")
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Counting, directory=str(folder / "site")))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = chromium(playwright).new_page()
        page.set_default_timeout(600_000)
        for label, papers in (("first", records), ("one edited", edited), ("one added", [*edited, added])):
            print(f"{label}: {_build(papers, folder)}")
            print(f"{label}: {_keep(page, f'http://127.0.0.1:{server.server_port}/saved.html')}", flush=True)


def _build(records: list[dict[str, Any]], folder: Path) -> str:
    (folder / "seeds/papers.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    marks: list[tuple[str, float, float]] = []

    def mark(step: str) -> None:
        marks.append((step, time.perf_counter(), sum(os.times()[:4])))

    build(load_config(folder / "papershelf.yaml", Report()), Report(), Options(progress=mark))
    mark("")
    at = next(place for place, (step, _, _) in enumerate(marks) if "offline" in step)
    (_, *first), (_, *before), (_, *after), (_, *last) = marks[0], marks[at], marks[at + 1], marks[-1]
    spans = [(after[n] - before[n], last[n] - first[n]) for n in (0, 1)]
    return ", ".join(
        f"packing takes {own:.1f} of {whole:.1f} {unit} (+{own / (whole - own):.0%})"
        for (own, whole), unit in zip(spans, ("s", "CPU-s"), strict=True)
    )


def _keep(page: Page, address: str) -> str:
    """An update's figures include the page that notices it."""
    _sent.clear()
    page.goto(address)
    button = page.locator("[data-keep-offline][data-state]")
    if button.get_attribute("data-state") == "idle":
        _sent.clear()
        button.click()
    page.wait_for_selector("[data-keep-offline][data-state=kept]")
    return f"stored with {sum(_sent) / 1e6:.1f} MB in {len(_sent):,} requests"


if __name__ == "__main__":
    main()
