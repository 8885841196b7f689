"""Measure search in Chromium: how often it finds the paper, how fast, and for how many bytes.

    python benchmarks/search.py CORPUS.jsonl    builds the corpus first
    python benchmarks/search.py SITE_FOLDER     takes a built site

Queries are made from the site's own papers.json with a fixed seed. Sizes are after gzip.
"""

import argparse
import gzip
import json
import random
import re
import statistics
import string
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlencode, urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from browser import chromium
from papershelf.text.stop_words import STOP_WORDS

Paper = dict[str, Any]

SUBJECTS = ["reinforcement learning", "diffusion", "LLM", "RL", "graph neural networks"]
SUBJECTS += ["federated learning privacy", '"optimal transport"', "transformer -vision", "protein design"]
# Words that a large share of papers hold, some of them half typed. Each word's first search is its slowest.
COMMON = ["model", "learning", "diffusion model", "language model reasoning", "neural network", "data"]
COMMON += ["training", "large language models", "perfor", "propo", "image gen", "me"]
# Each word loads a file of the index, so these are the heaviest keywords.
LONGER = ["sparse attention long context", "offline reinforcement learning policy evaluation"]
LONGER += ["efficient video diffusion transformer inference acceleration"]
# No paper has all the words, so they are answered as a question is.
APART = ["protein chess weather", "music robot privacy"]
# Twelve words each, most of which many papers hold.
QUESTIONS = [
    "how can large language models be made to reason with fewer tokens",
    "which methods protect the privacy of clients in federated learning without noise",
    "why does gradient descent find solutions that generalize in overparameterized neural networks",
    "is there a way to speed up sampling from video diffusion models",
    "learning robot manipulation policies from a few demonstrations with sparse delayed rewards",
    "what makes graph neural networks fail on molecules with long range interactions",
]
EVERYDAY = Path(__file__).with_name("questions.txt").read_text("utf-8").splitlines()
FILLERS = ["paper about", "papers on", "find me papers about", "a paper that uses", "recent work on"]
DRAWN = '[data-find][aria-busy="false"]'
PAINTED = "new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)))"
# From the change of address to the drawn list: understanding, Pagefind, counts, shards and cards.
TIME_TO_DRAW = """query => new Promise(resolve => {
    const view = document.querySelector("[data-find]"), start = performance.now();
    const watch = new MutationObserver(() => {
        if (view.ariaBusy === "false") { watch.disconnect(); resolve(performance.now() - start); }
    });
    watch.observe(view, {attributeFilter: ["aria-busy"]});
    history.pushState(null, "", "?" + new URLSearchParams({q: query}));
    dispatchEvent(new PopStateEvent("popstate"));
})"""


def shown_for(page: Page, query: str) -> list[str]:
    """The ids on the first screen of results, those under the divider included."""
    page.evaluate(TIME_TO_DRAW, query)
    cards = page.locator("[data-results] [data-paper]")
    return list(cards.evaluate_all("cards => cards.map(card => card.dataset.paper)"))


def title_words(paper: Paper, chance: random.Random) -> list[str]:
    words = [word for word in re.findall(r"[a-z]{4,}", paper["title"].lower()) if word not in STOP_WORDS]
    places = sorted(chance.sample(range(len(words)), 3)) if len(words) >= 3 else []
    return [words[place] for place in places]


def with_typo(words: list[str], chance: random.Random) -> str:
    """One letter dropped, added, replaced or swapped, anywhere in one of the words."""
    if not words:
        return ""
    place = chance.randrange(len(words))
    word = typo = words[place]
    while typo == word:
        at, letter = chance.randrange(len(word)), chance.choice(string.ascii_lowercase)
        head, this, tail = word[:at], word[at], word[at + 1 :]
        typo = head + chance.choice([tail, letter + this + tail, letter + tail, tail[:1] + this + tail[1:]])
    return " ".join([*words[:place], typo, *words[place + 1 :]])


def with_filler(words: list[str], chance: random.Random) -> str:
    return " ".join([chance.choice(FILLERS), *words]) if words else ""


def method_name(paper: Paper) -> str:
    name, colon, _ = str(paper["title"]).partition(":")
    # "Position" and "Survey" are no names.
    return name if colon and " " not in name and not name.istitle() else ""


# Each kind of query: how it is made from a paper, and how near the top that paper must be.
KINDS: dict[str, tuple[Callable[[Paper, random.Random], str], int]] = {
    "exact title": (lambda paper, _: str(paper["title"]), 1),
    "method name": (lambda paper, _: method_name(paper), 1),
    "three title words": (lambda paper, chance: " ".join(title_words(paper, chance)), 5),
    "  with one typo": (lambda paper, chance: with_typo(title_words(paper, chance), chance), 5),
    "  with filler": (lambda paper, chance: with_filler(title_words(paper, chance), chance), 5),
}


def report_quality(page: Page, papers: list[Paper], samples: int, show_misses: bool) -> None:
    for kind, (make, top) in KINDS.items():
        chance = random.Random(1)
        asked = [(query, paper) for paper in papers[: 10 * samples] if (query := make(paper, chance))][
            :samples
        ]
        missed = [pair for pair in asked if pair[1]["id"] not in shown_for(page, pair[0])[:top]]
        if asked:
            print(f"{kind:<24} in the top {top}: {1 - len(missed) / len(asked):6.1%} of {len(asked)}")
        for query, paper in missed if show_misses else []:
            print(f"    {query}  ->  {paper['title']}")

    authors = {paper["id"]: paper["authors"] for paper in papers}
    names = [paper["authors"][-1] for paper in papers if paper["authors"]][:samples]
    firsts = [next(iter(shown_for(page, name)), "") for name in names]
    if names:
        right = sum(name in authors.get(first, []) for name, first in zip(names, firsts, strict=True))
        print(f"{'author name':<24} in the top 1: {right / len(names):6.1%} of {len(names)}")

    chance = random.Random(2)
    noise = ["".join(chance.choices(string.ascii_lowercase, k=chance.randint(6, 10))) for _ in range(samples)]
    empty = sum(not shown_for(page, word) for word in noise)
    print(f"{'random letters':<24} find nothing: {empty / len(noise):6.1%} of {len(noise)}")


def report_speed(page: Page, groups: dict[str, list[str]]) -> None:
    """Warm: the engine has started. Each query is new, so its index files and papers are still loaded."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def processor_time() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    for group, queries in groups.items():
        waited, worked = {}, {}
        for query in dict.fromkeys(queries):
            before = processor_time()
            waited[query] = page.evaluate(TIME_TO_DRAW, query)
            page.evaluate(PAINTED)
            worked[query] = processor_time() - before
        print(f"{group}, {len(waited)} queries")
        for name, times in {"query to drawn list": waited, "page's CPU, with paint": worked}.items():
            ordered, slowest = sorted(times.values()), max(times, key=times.__getitem__)
            print(f"  {name:<23}median {statistics.median(ordered):.0f} ms, ", end="")
            print(f"9 in 10 within {ordered[len(ordered) * 9 // 10]:.0f} ms, ", end="")
            print(f"slowest {times[slowest]:.0f} ms ({slowest[:40]})")


def report_weight(browser: Browser, site: Path, address: str, groups: dict[str, list[str]]) -> None:
    def kilobytes(urls: set[str]) -> float:
        files = [site / unquote(urlsplit(url).path)[1:] for url in urls if url.startswith("http")]
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file()) / 1000

    def visit(query: str) -> float:
        urls: set[str] = set()
        with browser.new_context() as context:
            context.on("request", lambda request: urls.add(request.url))
            page = context.new_page()
            page.goto(f"{address}?{urlencode({'q': query})}")
            if query:
                page.wait_for_selector(DRAWN)
            else:
                page.wait_for_selector(".tool:visible")
                page.wait_for_timeout(3000)
        return kilobytes(urls)

    home = visit("")
    print(f"home page: {home:.0f} KB")
    for group, queries in groups.items():
        more = {query: visit(query) - home for query in queries}
        heaviest = max(more, key=more.__getitem__)
        print(f"first results, {group}: median {statistics.median(more.values()):.0f} KB more, ", end="")
        print(f"most {more[heaviest]:.0f} KB ({heaviest})")


def report_answers(page: Page, papers: list[Paper]) -> None:
    """Whether a paper is on a question's topic has to be judged by reading."""
    titles = {paper["id"]: paper["title"] for paper in papers}
    for question in EVERYDAY:
        found = shown_for(page, question)[:10]
        print(question, *(titles[each] for each in found), sep="\n    ")


@contextmanager
def served(site: Path) -> Iterator[str]:
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), partial(Quiet, directory=str(site))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/index.html"
        server.shutdown()


def measure(site: Path, samples: int, show_misses: bool, show_answers: bool) -> None:
    papers: list[Paper] = json.loads((site / "papers.json").read_text("utf-8"))["papers"]
    chance = random.Random(0)
    chance.shuffle(papers)
    typed = [make(paper, chance) for paper in papers[-8:] for make, _ in KINDS.values()]
    typed = [query for query in typed if query]
    print(f"{len(papers):,} papers")
    with sync_playwright() as playwright, served(site) as address:
        browser = chromium(playwright)
        page = browser.new_page()
        page.goto(f"{(site / 'index.html').as_uri()}?q=warm")
        page.wait_for_selector(DRAWN)
        if show_answers:
            report_answers(page, papers)
            return
        titles = {paper["title"] for paper in papers}
        keywords = [query for query in typed if query not in titles]
        others = {"four to six keywords": LONGER, "words apart": APART, "questions": QUESTIONS}
        whole = [query for query in typed if query in titles]
        groups = {
            "title words": keywords,
            "subjects": SUBJECTS,
            "common words": COMMON,
            "whole titles": whole,
        }
        report_speed(page, groups | others)
        report_quality(page, papers, samples, show_misses)
        short = [query for query in typed if len(query.split()) <= 3][:6]
        report_weight(browser, site, address, {"keywords": SUBJECTS + COMMON[:4] + short} | others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("source", type=Path, help="a corpus, or the folder of a built site")
    parser.add_argument("--samples", type=int, default=300, help="queries of each kind")
    parser.add_argument("--misses", action="store_true", help="list the queries that missed their paper")
    parser.add_argument("--answers", action="store_true", help="only list the results of questions.txt")
    arguments = parser.parse_args()
    source = arguments.source.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        site = source if (source / "papers.json").is_file() else Path(scratch, "site")
        if site != source:
            subprocess.run([sys.executable, "-m", "papershelf", "build", source], cwd=scratch, check=True)
        measure(site, arguments.samples, arguments.misses, arguments.answers)


if __name__ == "__main__":
    main()
