"""Time papershelf, Pagefind alone on its pages, and Hugo followed by Pagefind, on one corpus.

python benchmarks/build_speed.py CORPUS.jsonl[.xz] [--runs 5] [--hugo PATH | --no-hugo] [--keep DIR]
    [--programme FILE]...
"""

import argparse
import json
import lzma
import os
import platform
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from hugo_site import write_hugo_site
from measure import Run, measure
from pagefind_bin import get_executable  # type: ignore[import-untyped]

COLD = "papershelf, cold"
PAGEFIND = "Pagefind alone on our pages"
HUGO = {"full": "Hugo (maths, related) + Pagefind", "bare": "Hugo (bare) + Pagefind"}
_BUILD = [sys.executable, "-m", "papershelf", "build", "papers.jsonl", "--config", "papershelf.yaml"]
_CONFIG = "base_url: https://example.org/papers/\ntemplates: theme\n"
_ONE_MORE = {
    "title": "Grasping wet clay from touch alone",
    "authors": ["Ada Quast"],
    "abstract": "We train a robot manipulation policy by imitation learning from tactile sensors.",
    "venue": "ICML",
    "year": 2026,
    # Among papers that have a decision, one with none would stop the build unless it is plainly public.
    "doi": "10.5555/wet-clay",
}
_TEMPLATE = '{%% extends "papershelf/paper.html" %%}{%% block after %%}<p>%s</p>{%% endblock %%}'


def files_in(folder: Path) -> dict[Path, os.stat_result]:
    return {path: path.stat() for path in folder.rglob("*") if path.is_file()}


def pagefind(site: Path, output: Path) -> Run:
    shutil.rmtree(output, ignore_errors=True)
    options = ["--glob", "papers/*.html", "--max-fragments", "512", "--output-path", str(output)]
    return measure([get_executable(), "--site", site, *options], site)


def our_round(folder: Path, runs: dict[str, list[Run]]) -> int:
    """One run of each kind. Returns how many files the rebuild with nothing changed rewrote."""
    site, template = folder / "site", folder / "theme/paper.html"
    for leftover in (site, folder / ".papershelf-cache"):
        shutil.rmtree(leftover, ignore_errors=True)
    template.write_text(_TEMPLATE % "Before", "utf-8")
    runs[COLD].append(measure(_BUILD, folder))

    before = {path: status.st_mtime_ns for path, status in files_in(site).items()}
    runs["papershelf, nothing changed"].append(measure(_BUILD, folder))
    rewritten = sum(before.get(path) != status.st_mtime_ns for path, status in files_in(site).items())

    template.write_text(_TEMPLATE % "After", "utf-8")
    runs["papershelf, template edited"].append(measure(_BUILD, folder))

    source = folder / "papers.jsonl"
    corpus = source.read_bytes()
    source.write_bytes(corpus.rstrip() + b"\n" + json.dumps(_ONE_MORE).encode())
    runs["papershelf, one paper added"].append(measure(_BUILD, folder))
    source.write_bytes(corpus)

    # Without the redirects, which Pagefind would parse only to skip: they would flatter the ratio.
    pages = folder / "pages"
    if not pages.exists():
        (pages / "papers").mkdir(parents=True)
        for paper in json.loads((site / "papers.json").read_bytes())["papers"]:
            os.link(site / paper["url"], pages / paper["url"])
    runs[PAGEFIND].append(pagefind(pages, folder / "index"))
    return rewritten


def programme_round(folder: Path, files: list[Path], runs: dict[str, list[Run]]) -> None:
    """A cold build with further sources, into an output of its own."""
    for leftover in (folder / "conference", folder / ".papershelf-cache/conference"):
        shutil.rmtree(leftover, ignore_errors=True)
    command: list[str | Path] = [*_BUILD, *(file.absolute() for file in files), "--output", "conference"]
    runs["papershelf, cold, with the programme"].append(measure(command, folder))


def hugo_round(folder: Path, hugo: str, runs: dict[str, list[Run]]) -> None:
    for variant, name in HUGO.items():
        project = folder / f"hugo-{variant}"
        if not project.exists():
            records = [json.loads(line) for line in (folder / "papers.jsonl").read_bytes().splitlines()]
            ours = json.loads((folder / "site/papers.json").read_bytes())["papers"]
            tags = {paper["source"]["line"]: paper["tags"] for paper in ours}
            write_hugo_site(project, records, tags, full=variant == "full")
        for leftover in ("public", "cache", "resources"):
            shutil.rmtree(project / leftover, ignore_errors=True)
        pages = measure([hugo, "--cacheDir", project / "cache"], project)
        index = pagefind(project / "public", project / "public/pagefind")
        runs[name].append(
            Run(pages.seconds + index.seconds, max(pages.peak_bytes, index.peak_bytes), pages.peak_bytes)
        )


def print_results(folder: Path, runs: dict[str, list[Run]], rewritten: int) -> None:
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    cold = median(run.seconds for run in runs[COLD])
    print(
        "| Build | Median s | Range s | Our cold build ÷ this | Peak MB | Without Pagefind |\n"
        + "|---" * 6
        + "|"
    )
    for name, results in runs.items():
        times = [run.seconds for run in results]
        peak = max(run.peak_bytes for run in results) / 1e6
        own = max(run.peak_bytes_without_pagefind for run in results) / 1e6
        timing = f"{median(times):.2f} | {min(times):.2f}–{max(times):.2f} | {cold / median(times):.2f}"
        print(f"| {name} | {timing} | {peak:,.0f} | {own:,.0f} |")
    print(f"\nFiles rewritten with nothing changed: {rewritten}")
    for site in (folder / "site", *sorted(folder.glob("hugo-*/public"))):
        sizes = {path: status.st_size for path, status in files_in(site).items()}
        largest = max(size for path, size in sizes.items() if path.suffix == ".html")
        total = f"{len(sizes):,} files, {sum(sizes.values()) / 1e6:,.0f} MB"
        print(f"{site.relative_to(folder)}: {total}, largest page {largest / 1e3:.0f} KB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--hugo", default="hugo")
    parser.add_argument("--no-hugo", action="store_true")
    parser.add_argument("--setting", action="append", default=[], help="a further line for the config")
    parser.add_argument("--programme", type=Path, action="append", default=[], help="a further source")
    parser.add_argument("--keep", type=Path, help="work in this new folder, and leave it")
    options = parser.parse_args()
    if not options.no_hugo and not shutil.which(options.hugo):
        parser.error("Hugo was not found; pass --hugo PATH or --no-hugo")

    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).absolute()
        (folder / "theme").mkdir(parents=True)
        corpus = options.corpus.read_bytes()
        (folder / "papers.jsonl").write_bytes(
            lzma.decompress(corpus) if options.corpus.suffix == ".xz" else corpus
        )
        (folder / "papershelf.yaml").write_text(_CONFIG + "\n".join(options.setting), "utf-8")
        runs: dict[str, list[Run]] = defaultdict(list)
        rewritten = 0
        # In rounds, so that a change in the machine's speed meets all of them alike.
        for _ in range(options.runs):
            rewritten += our_round(folder, runs)
            if options.programme:
                programme_round(folder, options.programme, runs)
            if not options.no_hugo:
                hugo_round(folder, options.hugo, runs)
        print_results(folder, runs, rewritten)


if __name__ == "__main__":
    main()
