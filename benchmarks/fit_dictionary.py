"""Derive the headline dictionary from a corpus of titled papers.

    python benchmarks/fit_dictionary.py TUNING.jsonl [MORE.jsonl ...]

A word's part of speech comes from the function words around it, and its worth from how often it passes
from an abstract into the title. Papers of the first file count four times for worth. Rewrites dictionary.txt.
"""

import argparse
import json
import math
import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from papershelf.analyse.headlines.parts_of_speech import (
    ADJECTIVE_ENDING,
    DERIVED_ENDING,
    FUNCTION_WORDS,
    NOUN_ENDING,
)

DICTIONARY = Path(__file__).parents[1] / "generator/papershelf/analyse/headlines/dictionary.txt"
FEWEST_PAPERS = 16
FEWEST_PAPERS_IF_RARE = 3
FIRST_FILE_WEIGHT = 4
TOKEN = re.compile(r"\w+(?:-\w+)*|[^\w\s]")
TITLE_PHRASE = re.compile(r"\b(for|in) [\w -]*?(\w+)(?=$|:| (?:via|with|using|through|under|by|from)\b)")
ARTICLES = ("a", "an", "the")


@dataclass
class Usage:
    """How often one word stands in each telling context."""

    total: int = 0
    capitalised: int = 0
    verbal: int = 0
    nominal: int = 0
    in_phrase: int = 0
    ends_phrase: int = 0
    takes_object: int = 0


@dataclass
class Counts:
    usage: defaultdict[str, Usage] = field(default_factory=lambda: defaultdict(Usage))
    papers: Counter[str] = field(default_factory=Counter)
    in_abstract: Counter[str] = field(default_factory=Counter)
    in_both: Counter[str] = field(default_factory=Counter)
    heads: Counter[tuple[str, str]] = field(default_factory=Counter)


def count_contexts(abstract: str, usage: defaultdict[str, Usage]) -> None:
    tokens = [".", *TOKEN.findall(abstract), "."]
    tags = [FUNCTION_WORDS.get(token.lower(), "w" if token[0].isalnum() else ".") for token in tokens]
    in_phrase = False
    for at in range(1, len(tokens) - 1):
        word, previous, before, after = tokens[at], tokens[at - 1].lower(), tags[at - 1], tags[at + 1]
        if tags[at] != "w":
            in_phrase = tags[at] in "DOI"
            continue
        use = usage[word.lower()]
        if not word.islower():
            use.capitalised += before != "."
            continue
        takes_object = tokens[at + 1] in ARTICLES or after in "YI"
        subject = ("which", "it") if word.endswith("s") and not word.endswith("ss") else ("we", "they")
        use.total += 1
        use.takes_object += takes_object
        use.verbal += previous in subject or before == "M" or (takes_object and not in_phrase)
        use.nominal += before in "DOI" or after == "O"
        use.in_phrase += in_phrase
        use.ends_phrase += in_phrase and (after in ".OWAM" or tokens[at + 1] in ("for", "in", "with"))


def count(files: list[Path]) -> Counts:
    counts = Counts()
    for file in files:
        weight = FIRST_FILE_WEIGHT if file == files[0] else 1
        for line in file.read_text("utf-8").split("\n"):
            paper = json.loads(line) if line else {}
            if not paper.get("abstract"):
                continue
            count_contexts(paper["abstract"], counts.usage)
            abstract, title = paper["abstract"].lower(), paper["title"].lower()
            title_stems = {word[:6] for word in re.findall(r"[a-z0-9]+", title)}
            counts.papers.update(set(TOKEN.findall(abstract)))
            for word in set(re.findall(r"[a-z0-9]+", abstract)):
                counts.in_abstract[word] += weight
                counts.in_both[word] += weight * (word[:6] in title_stems)
            for preposition, head in TITLE_PHRASE.findall(title):
                counts.heads[preposition, head] += weight
    return counts


def is_verb(stem: str, counts: Counts) -> bool:
    roots = (stem, stem.removesuffix("e"), stem + stem[-1])
    return any(counts.papers[root + "ing"] + counts.papers[root + "ed"] > 1 for root in roots)


def part_of_speech(word: str, counts: Counts) -> str:
    """A tag, "proper" for a name, or nothing for a compound that its last part explains."""
    use = counts.usage[word]
    if use.capitalised > 3 * use.total:
        return "proper"
    ends = use.ends_phrase / (use.in_phrase + 2)
    verbal = use.verbal / (use.verbal + use.nominal + 1)
    if "-" in word:
        return "N" if ends > 0.25 and not word.endswith(("s", "ed", "art")) else ""
    if word.endswith("ly") and (ends < 0.3 or counts.papers[word[:-2]]) and not is_verb(word, counts):
        return "R"
    if word.endswith("ed") and not word.endswith("eed") and len(word) > 3:
        return "E"
    if word.endswith("ing"):
        return "g" if use.ends_phrase > 0.5 * use.takes_object and ends > 0.1 else "G"
    if word.endswith("s") and not word.endswith(("ss", "us", "is", "ias")):
        stems = (word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y")
        if verbal < 0.04 or not any(stem and counts.papers[stem] and is_verb(stem, counts) for stem in stems):
            return "S"
        return "Z" if verbal > 0.93 else "z" if verbal > 0.45 else "s"
    has_adverb = counts.papers[word + "ly"] > 2
    if verbal > 0.04 and is_verb(word, counts):
        return (
            "V" if verbal > 0.85 else "v" if verbal > 0.4 else "n" if ends > 0.08 or not has_adverb else "J"
        )
    has_plural = counts.papers[word + "s"] > max(1, 0.03 * counts.papers[word])
    if NOUN_ENDING.search(word) or (has_plural and ends > 0.04):
        return "N"
    if has_adverb or word.endswith(("ble", "ous")):
        return "N" if ends > 0.3 and has_adverb else "J"
    return "N" if ends > (0.15 if ADJECTIVE_ENDING.search(word) else 0.03) else "J"


def is_written_in_lower_case(word: str, counts: Counts) -> bool:
    """Only for words whose form does not already show that they are no names."""
    use = counts.usage[word]
    evident = "-" in word or word.endswith("s") or DERIVED_ENDING.search(word)
    return len(word) > 3 and not evident and use.total >= max(3, use.capitalised)


def worth(word: str, counts: Counts) -> int:
    """The log-odds of passing into the title, as a digit; 5 is a word of which nothing is known."""
    rate = (counts.in_both[word] + 2) / (counts.in_abstract[word] + 12)
    return max(0, min(9, round(5 + 1.5 * (math.log(rate / (1 - rate)) + 1.6))))


def sections(counts: Counts) -> Iterator[tuple[str, list[str]]]:
    groups = defaultdict(list)
    for word, papers in sorted(counts.papers.items()):
        plain = re.fullmatch(r"[a-z]{2,}(?:-[a-z]+)*", word) and word not in FUNCTION_WORDS
        if plain and papers >= FEWEST_PAPERS and (tag := part_of_speech(word, counts)):
            groups[f"{tag} {worth(word, counts)}"].append(word)
        elif plain and papers >= FEWEST_PAPERS_IF_RARE and is_written_in_lower_case(word, counts):
            groups["rare words"].append(word)
    yield from sorted(groups.items())
    for preposition in ("for", "in"):
        yield (
            f"after {preposition}",
            sorted(
                head
                for (before, head), titles in counts.heads.items()
                if before == preposition and titles >= 3 and titles > 0.006 * counts.in_abstract[head]
            ),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path, nargs="+")
    blocks = ["Written by benchmarks/fit_dictionary.py. Each section is [part of speech, worth in a title]."]
    for heading, words in sections(count(parser.parse_args().corpus)):
        blocks.append(f"[{heading}]\n" + textwrap.fill(" ".join(words), 110, break_on_hyphens=False))
    DICTIONARY.write_text("\n".join(blocks) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
