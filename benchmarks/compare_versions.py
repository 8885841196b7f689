"""Compare two installed versions of papershelf on the same sources.

    python benchmarks/compare_versions.py --old OLD/bin/papershelf seeds a.bib corpus.jsonl

Each source is built alone, with no config, by both commands. The report names what differs in the
papers' ids and addresses, in papers.json, in the text of the pages, and in what searches find. What
only the new version has, such as a further key in papers.json, is listed but is no difference.
The exit code is 1 if anything differs.
"""

import argparse
import hashlib
import json
import random
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Page, sync_playwright

from browser import chromium

Paper = dict[str, Any]
Findings = defaultdict[str, list[str]]
"""For each kind of difference, one line for each time that it occurs."""

_REFRESH = re.compile(r'http-equiv="refresh" content="0; ?url=([^"]+)"')
_SHOWN = "cards => cards.filter(card => card.checkVisibility()).map(card => card.dataset.paper)"
_RANKS = 10


@dataclass
class Site:
    folder: Path
    """Holds `site/`, and beside it the build's messages and the answers to earlier searches."""

    @property
    def root(self) -> Path:
        return self.folder / "site"

    @property
    def is_built(self) -> bool:
        return (self.root / "papers.json").is_file()

    @cached_property
    def papers(self) -> dict[str, Paper]:
        listed = json.loads((self.root / "papers.json").read_text("utf-8"))["papers"]
        return {paper["id"]: paper for paper in listed}

    @cached_property
    def routes(self) -> set[str]:
        return {path.relative_to(self.root).as_posix() for path in self.root.rglob("*.html")}

    def destination(self, route: str) -> str | None:
        """The page that a reader ends on, if any."""
        if route not in self.routes:
            return None
        path = self.root / route
        moved = _REFRESH.search(path.read_text("utf-8"))
        return (path.parent / moved[1]).resolve().relative_to(self.root).as_posix() if moved else route

    def words(self, route: str) -> list[str]:
        parser = _Text()
        parser.feed((self.root / route).read_text("utf-8"))
        return " ".join(parser.pieces).split()

    def search(self, queries: Sequence[str], page: Page) -> list[list[str]]:
        """The ids of the first papers that each query shows."""
        kept = self.folder / "answers.json"
        answers = json.loads(kept.read_text("utf-8")) if kept.exists() else {}
        for query in queries:
            if query not in answers:
                page.goto(f"{(self.root / 'index.html').as_uri()}?{urlencode({'q': query})}")
                page.wait_for_selector('[data-find][aria-busy="false"]')
                answers[query] = page.eval_on_selector_all("[data-paper]", _SHOWN)[:_RANKS]
        kept.write_text(json.dumps(answers), "utf-8")
        return [answers[query] for query in queries]


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_data(self, data: str) -> None:
        if self.cdata_elem not in ("script", "style"):
            self.pieces.append(data)


def build(command: str, source: Path, folder: Path) -> Site:
    """Build `source` in `folder`, unless an earlier run has."""
    log = folder / "messages.txt"
    if not log.exists():
        folder.mkdir(parents=True, exist_ok=True)
        program, *arguments = shlex.split(command)
        found = Path(shutil.which(program) or program).absolute()
        run = subprocess.run([found, *arguments, "build", source], cwd=folder, capture_output=True)
        log.write_bytes(run.stderr)
    return Site(folder.resolve())


def compare_addresses(old: Site, new: Site, findings: Findings) -> None:
    for route in sorted(old.routes):
        before, after = old.destination(route), new.destination(route)
        if before != after:
            kind = route.partition("/")[0] if "/" in route else "other"
            title = old.papers.get(Path(before or "").stem, {}).get("title", "")
            fate = "now lead elsewhere" if after else "are gone"
            findings[f"addresses ({kind}) that {fate}"].append(f"{route} {title[:60]}")
    for paper_id, paper in new.papers.items():
        if paper_id not in old.papers:
            findings["papers with a new id"].append(f"{paper_id} {paper['title'][:60]}")
    if [key for key in old.papers if key in new.papers] != [key for key in new.papers if key in old.papers]:
        findings["papers.json: order"].append("the papers are listed in another order")


def compare_data(old: Site, new: Site, findings: Findings) -> None:
    for paper_id in sorted(old.papers.keys() & new.papers.keys()):
        for key, before in old.papers[paper_id].items():
            if (after := new.papers[paper_id].get(key, "(missing)")) != before:
                words = (json.dumps(value, ensure_ascii=False).split() for value in (before, after))
                findings[f"papers.json: {key}"].append(f"{paper_id} {'; '.join(_edits(*words))}")


def compare_text(old: Site, new: Site, findings: Findings, most: int) -> None:
    """One change to a template shows on many pages, so equal edits are counted together."""
    by_kind = defaultdict(list)
    for route in sorted(old.routes & new.routes):
        if old.destination(route) == route == new.destination(route):
            by_kind[route.partition("/")[0] + "/" if "/" in route else route].append(route)
    for kind, routes in by_kind.items():
        for route in random.Random(0).sample(routes, min(most, len(routes))):
            for edit in dict.fromkeys(_edits(old.words(route), new.words(route))):
                findings[f"text of {kind}"].append(edit)


def compare_search(old: Site, new: Site, findings: Findings, page: Page, most: int) -> None:
    asked = list(_queries(old, most))
    before, after = (site.search([query for _, query in asked], page) for site in (old, new))
    for (kind, query), was, now in zip(asked, before, after, strict=True):
        if was[:1] != now[:1]:
            findings[f"search by {kind}: another paper is first"].append(query)
        elif not set(was) <= set(now):
            findings[f"search by {kind}: papers left the first ten"].append(
                f"{len(set(was) - set(now))} of {len(was)} for {query}"
            )
        elif was != now[: len(was)]:
            findings[f"search by {kind}: the same papers in another order"].append(query)


def _queries(site: Site, most: int) -> Iterator[tuple[str, str]]:
    chance = random.Random(0)
    for paper in chance.sample(list(site.papers.values()), min(most, len(site.papers))):
        words = re.findall(r"\w{4,}", paper["title"].lower())
        kinds = {
            "title": paper["title"],
            "two words": " ".join(chance.sample(words, min(2, len(words)))),
            "author": "".join(paper["authors"][-1:]),
            "topic": "".join(paper["tags"][:1]),
        }
        yield from ((kind, query) for kind, query in kinds.items() if query)


def _edits(before: list[str], after: list[str]) -> Iterator[str]:
    if before != after:
        for action, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
            if action != "equal":
                removed, added = " ".join(before[start:end]), " ".join(after[new_start:new_end])
                yield f"«{removed[:50]}» → «{added[:50]}»"


def report(source: Path, old: Site, new: Site, findings: Findings, examples: int) -> None:
    print(f"{source}: {len(old.papers):,} → {len(new.papers):,} papers, ", end="")
    print(f"{len(findings)} kinds of difference" if findings else "no difference")
    for kind, lines in findings.items():
        print(f"  {kind}: {len(lines):,}")
        for line, times in Counter(lines).most_common(examples):
            print(f"      {line[:160]}" + (f"  ({times} times)" if times > 1 else ""))
    old_keys, new_keys = ({key for paper in site.papers.values() for key in paper} for site in (old, new))
    pages = Counter(re.sub("/.*", "/", route) for route in sorted(new.routes - old.routes))
    added = [*sorted(new_keys - old_keys), *(f"{count:,} × {kind}" for kind, count in pages.items())]
    if added:
        print(f"  added: {', '.join(added)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sources", nargs="+", type=Path, help="files or folders; each is one catalogue")
    parser.add_argument("--old", required=True, help="the earlier version's command")
    parser.add_argument("--new", default=f"{shlex.quote(sys.executable)} -m papershelf")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the old version's builds for reuse")
    parser.add_argument("--pages", type=int, default=40, help="pages of each kind whose text is compared")
    parser.add_argument("--searches", type=int, default=5, help="papers that are searched for, in four ways")
    parser.add_argument("--examples", type=int, default=3, help="lines shown for each kind of difference")
    options = parser.parse_args()

    differs = False
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if options.searches:
            page = chromium(stack.enter_context(sync_playwright())).new_page()
        for source in options.sources:
            name = f"{source.name}-{_stamp(options.old, source)}"
            old = build(options.old, source.resolve(), (options.keep or scratch) / "old" / name)
            new = build(options.new, source.resolve(), scratch / "new" / name)
            if not (old.is_built and new.is_built):
                for version, site in (("old", old), ("new", new)):
                    if not site.is_built:
                        last = (site.folder / "messages.txt").read_text("utf-8").strip().rpartition("\n")[2]
                        print(f"{source}: the {version} version builds nothing: {last[:200]}")
                differs |= old.is_built
                continue
            findings: Findings = defaultdict(list)
            compare_addresses(old, new, findings)
            compare_data(old, new, findings)
            compare_text(old, new, findings, options.pages)
            if options.searches:
                compare_search(old, new, findings, page, options.searches)
            report(source, old, new, findings, options.examples)
            differs |= bool(findings)
    return int(differs)


def _stamp(command: str, source: Path) -> str:
    """Tells a kept build from one of another command, or of a source that has since been edited."""
    stamp = hashlib.sha256(command.encode())
    for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
        if path.is_file():
            stamp.update(path.name.encode() + path.read_bytes())
    return stamp.hexdigest()[:8]


if __name__ == "__main__":
    sys.exit(main())
