"""How faithfully and how fast titles and abstracts are rendered.

    python benchmarks/text_fidelity.py CORPUS.jsonl[.xz] [--every N] [--show]

The corpus has one JSON object a line, with `title` and `abstract`.
"""

import argparse
import html
import json
import lzma
import re
import time
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

from papershelf.text import RichText, from_bibtex, render
from papershelf.text.id_words import words

_MATHS = re.compile(r"(?<!\\)\$.+?(?<!\\)\$|\\\(|\\\[", re.DOTALL)
_RAW_TEX = re.compile(r"\\[a-zA-Z%&_(\[{]|[\^_]\{|\$(?![\d ])[^$]*\$")
_RAW_MARKDOWN = re.compile(r"\*\*|``|\]\(http|</?(?:em|i|b|su[bp])>|&\w+;")
_TAG = re.compile(r"<[^>]*>")
# Not words: commands, accented letters, entities, colours, environments, addresses behind a label.
_NOT_WORDS = re.compile(
    r"\\(?:(?:text)?color|begin|end|href|hyperlink|label)(?:\[\w*\])?\{[^{}]*\}|\\[\"'`^~]\w"
    r"|\\[a-zA-Z]+|\]\([^ ]*\)|&\w+;"
)

Check = Callable[[str, RichText], object]


def shown(rendered: RichText) -> str:
    return html.unescape(_TAG.sub("", rendered.html))


def lost_words(source: str, rendered: RichText) -> list[str]:
    """Found without the renderer's own idea of a word."""
    text = rendered.text + shown(rendered)
    return [word for word in re.findall(r"[a-zA-Z]{4,}", _NOT_WORDS.sub(" ", source)) if word not in text]


CHECKS: dict[str, Check] = {
    "show raw TeX": lambda _, rendered: _RAW_TEX.search(shown(rendered)),
    "show raw Markdown or HTML": lambda _, rendered: _RAW_MARKDOWN.search(shown(rendered)),
    "lose a word": lost_words,
    "change on the way through BibTeX": lambda _, rendered: (
        render(from_bibtex(rendered.tex)).text != rendered.text
    ),
    "have a warning": lambda _, rendered: rendered.problems,
}


def report(name: str, pairs: Sequence[tuple[str, RichText]], *, show: bool) -> None:
    print(f"{len(pairs):,} {name}")
    for fault, check in CHECKS.items():
        faults = [(finding, rendered) for source, rendered in pairs if (finding := check(source, rendered))]
        print(f"  {len(faults):5,} ({len(faults) / max(len(pairs), 1):6.2%}) {fault}")
        for finding, rendered in faults if show else ():
            if isinstance(finding, re.Match):
                finding = finding.string[max(finding.start() - 40, 0) : finding.end() + 40]
            print(f"          {rendered.text[:20]}… {str(finding)[:200]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth paper")
    parser.add_argument("--show", action="store_true", help="print each fault")
    options = parser.parse_args()
    content = options.corpus.read_bytes()
    lines = (lzma.decompress(content) if options.corpus.suffix == ".xz" else content).splitlines()
    papers = [json.loads(line) for line in islice(lines, 0, None, options.every)]

    start = time.process_time()
    titles = [(paper["title"], render(paper["title"])) for paper in papers]
    abstracts = [(paper["abstract"], render(paper["abstract"], block=True)) for paper in papers]
    rendered = time.process_time()
    for source, _ in titles + abstracts:
        words(source)
    print(f"CPU seconds: render {rendered - start:.2f}, words {time.process_time() - rendered:.2f}")

    report("titles", titles, show=options.show)
    report("abstracts with maths", [pair for pair in abstracts if _MATHS.search(pair[0])], show=options.show)
    report("other abstracts", [pair for pair in abstracts if not _MATHS.search(pair[0])], show=options.show)


if __name__ == "__main__":
    main()
