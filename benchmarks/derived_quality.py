"""Score the headlines, tags and related papers that are derived from bare abstracts.

    python benchmarks/derived_quality.py CORPUS.jsonl [--show]

Only each line's `abstract` is given to papershelf, as plain text. Its `title` and its `official_topic`, if it
has one, are the answer key.
"""

import argparse
import json
import re
import tempfile
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from statistics import mean

from map_quality import agreement

import papershelf
from papershelf import Paper
from papershelf.text.stop_words import STOP_WORDS
from papershelf.text.words import word_set, words

WORD_LETTERS = 6
"""Words are cut to this length, so that "diffusion" meets "diffusive" without the stemmer under test."""
RAREST_TOPIC = 1 / 200
CATCH_ALL = "Everything Else"
HEADLINE_WORDS = range(3, 17)
MARKUP_OR_ELLIPSIS = re.compile(r"[\\${}`…]|\*\*|</?[a-z]+>|\.\.\.")
DANGLING = word_set("a an and are as at by for from in into is of on or that the to via which with")


def abstracts_as_papers(abstracts: Sequence[str]) -> dict[int, Paper]:
    """By the place of each one's abstract. One that was merged into another is missing."""
    with tempfile.TemporaryDirectory() as folder:
        source, config = Path(folder, "abstracts.txt"), Path(folder, "papershelf.yaml")
        source.write_text("\n\n".join(" ".join(abstract.split()) for abstract in abstracts), "utf-8")
        config.touch()
        papers = papershelf.load(source, config=config).papers
    return {(paper.source.line or 0) // 2: paper for paper in papers}


def f1(found: set[str], wanted: set[str]) -> float:
    return 2 * len(found & wanted) / (len(found) + len(wanted)) if found else 0


def telling_words(text: str) -> set[str]:
    return {word[:WORD_LETTERS] for word in words(text) if word not in STOP_WORDS}


def holds(text: str, name: str) -> bool:
    return f" {' '.join(words(name))} " in f" {' '.join(words(text))} "


def coined_name(title: str, abstract: str) -> str:
    """The one word before the title's colon, if the abstract has it too. "Position" is a kind of paper."""
    name, colon, _ = title.partition(":")
    return name if colon and " " not in name and name != "Position" and holds(abstract, name) else ""


def is_well_formed(headline: str) -> bool:
    parts = headline.split()
    if len(parts) not in HEADLINE_WORDS or MARKUP_OR_ELLIPSIS.search(headline):
        return False
    return parts[-1] not in DANGLING and not headline.endswith((",", ";", ":", "("))


def report(figure: str, scores: Collection[float], of: str) -> None:
    print(f"{figure:<24}{mean(scores):.3f}  of {len(scores):,} {of}" if scores else f"{figure:<24}no {of}")


def report_headlines(papers: Sequence[Paper], titles: Mapping[str, str], show: bool) -> None:
    overlaps = [f1(telling_words(paper.title.text), telling_words(titles[paper.id])) for paper in papers]
    report("Headline overlap", overlaps, "papers")

    named = [
        (paper, name) for paper in papers if (name := coined_name(titles[paper.id], paper.abstract.text))
    ]
    report("Names found", [holds(paper.title.text, name) for paper, name in named], "names")

    headlines = [paper.title.text for paper in papers]
    uses = Counter(map(str.casefold, headlines))
    sound = {headline: is_well_formed(headline) and uses[headline.casefold()] == 1 for headline in headlines}
    report("Well-formed headlines", [sound[headline] for headline in headlines], "papers")
    if show:
        print(*(f"    {headline}" for headline in headlines if not sound[headline]), sep="\n")


def best_tag_scores(papers: Sequence[Paper], topics: Mapping[str, str]) -> list[float]:
    """For each official topic that is neither rare nor a catch-all, the F1 of the tag that fits it best."""
    by_topic: dict[str, set[str]] = {}
    by_tag: dict[str, set[str]] = {}
    for paper in papers:
        if paper.id in topics:
            by_topic.setdefault(topics[paper.id], set()).add(paper.id)
            for tag in paper.tags:
                by_tag.setdefault(tag.name, set()).add(paper.id)
    named = [wanted for topic, wanted in by_topic.items() if not topic.endswith(CATCH_ALL)]
    common = [wanted for wanted in named if len(wanted) >= RAREST_TOPIC * len(topics)]
    return [max((f1(found, wanted) for found in by_tag.values()), default=0) for wanted in common]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--show", action="store_true", help="list the headlines that are not well formed")
    options = parser.parse_args()

    with options.corpus.open(encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    by_place = abstracts_as_papers([record["abstract"] for record in records])
    papers = list(by_place.values())
    answers = {paper.id: records[place] for place, paper in by_place.items()}
    titles = {paper_id: record["title"] for paper_id, record in answers.items()}
    topics = {
        paper_id: topic for paper_id, record in answers.items() if (topic := record.get("official_topic"))
    }

    report_headlines(papers, titles, options.show)
    report("Tag agreement", best_tag_scores(papers, topics), "topics")
    report("Tag coverage", [bool(paper.tags) for paper in papers], "papers")
    if topics:
        related = {paper.id: [other.id for other in paper.related] for paper in papers}
        print(
            f"{'Related papers':<24}{agreement(related, topics):.3f}  of {len(topics):,} papers with a topic"
        )


if __name__ == "__main__":
    main()
