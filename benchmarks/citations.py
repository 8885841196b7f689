"""Format a bibliography and its export with real tools, and count the entries that come out alike.

    python benchmarks/citations.py papers.bib [--show]

It needs bibtex, biber, pdflatex with biblatex, pdftotext and pandoc. An entry "only gains" if the export
prints all its words in their order and some more, such as an arXiv id that the original had under a name
that no style reads. "jun" and "June" count as the same word.
"""

import argparse
import calendar
import re
import subprocess
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import papershelf
from papershelf.site.citations import bibliography, bibtex_entry
from papershelf.text import to_plain

_MONTH = re.compile(
    rf"\b(?:{'|'.join([*calendar.month_name[1:], *calendar.month_abbr[1:]])})\b", re.IGNORECASE
)
_DOCUMENT = r"""\documentclass{article}
\usepackage[T1]{fontenc}\usepackage{lmodern}\usepackage[paperwidth=500cm,paperheight=200cm]{geometry}
\usepackage[style=numeric,maxnames=99]{biblatex}\addbibresource{refs.bib}
\AtEveryBibitem{%
  ENTRY\texttt{\detokenize\expandafter{\romannumeral-`0\csname abx@field@entrykey\endcsname}}IS }
% No style prints the abstract, and a bare percent sign in one would stop LaTeX.
\DeclareSourcemap{\maps[datatype=bibtex]{\map{\step[fieldset=abstract,null]}}}
\DeclareFieldFormat{labelnumberwidth}{}\pagestyle{empty}
\begin{document}\nocite{*}\printbibliography[heading=none]\end{document}
"""


def run(folder: Path, *command: str) -> str:
    """Their exit codes tell of warnings too, so the output alone decides."""
    return subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout.decode()


def with_bibtex(folder: Path) -> dict[str, str]:
    (folder / "a.aux").write_text("\\citation{*}\n\\bibstyle{plain}\n\\bibdata{refs}\n")
    run(folder, "bibtex", "-min-crossrefs=999", "a")
    items = re.findall(r"\\bibitem\{(.*?)\}\n(.*?)\n\n", (folder / "a.bbl").read_text("utf-8"), re.DOTALL)
    return {key: to_plain(re.sub(r"\\newblock|\s+", " ", text)) for key, text in items}


def with_biber(folder: Path) -> dict[str, str]:
    (folder / "b.tex").write_text(_DOCUMENT)
    for command in (
        ("pdflatex", "-interaction=batchmode"),
        ("biber",),
        ("pdflatex", "-interaction=batchmode"),
    ):
        run(folder, *command, "b")
    text = run(folder, "pdftotext", "-raw", "b.pdf", "-")
    return dict(re.findall(r"ENTRY(\S+?)IS(.*?)(?=ENTRY|\Z)", text, re.DOTALL))


def with_pandoc(folder: Path) -> dict[str, str]:
    (folder / "c.md").write_text("---\nbibliography: refs.bib\nnocite: '@*'\n---\n")
    page = run(folder, "pandoc", "--citeproc", "--wrap=none", "c.md")
    items = re.findall(r'<div id="ref-(.*?)"[^>]*>(.*?)</div>', page, re.DOTALL)
    return {key: re.sub("<[^>]*>", "", text) for key, text in items}


def formatted(tool: Callable[[Path], dict[str, str]], content: bytes) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "refs.bib").write_bytes(content)
        return {
            key: " ".join(unicodedata.normalize("NFKC", text).split())
            for key, text in tool(Path(folder)).items()
        }


def verdict(before: str, after: str | None) -> str:
    if after is None:
        return "missing"
    before, after = (_MONTH.sub(lambda month: month[0][:3].lower(), text) for text in (before, after))
    if before == after:
        return "alike"
    later = iter(re.findall(r"\w+", after))
    same_marks = before.count("*") == after.count("*")
    return (
        "only gain" if same_marks and all(word in later for word in re.findall(r"\w+", before)) else "differ"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--show", action="store_true", help="print the entries that are not alike")
    parser.add_argument("--note", action="store_true", help="declare `note`, which is otherwise private")
    options = parser.parse_args()
    loaded = papershelf.load(options.file, fields=["note"] if options.note else None)
    export = bibliography(bibtex_entry(paper, paper.key, loaded.fields) for paper in loaded.papers)
    for name, tool in (("BibTeX", with_bibtex), ("Biber", with_biber), ("pandoc", with_pandoc)):
        before, after = formatted(tool, options.file.read_bytes()), formatted(tool, export)
        verdicts = {key: verdict(text, after.get(key)) for key, text in before.items()}
        counts = Counter(verdicts.values())
        shares = ", ".join(
            f"{count} {word} ({count / len(before):.0%})" for word, count in counts.most_common()
        )
        print(f"{name}: {len(before)} entries, {shares}")
        for key, word in verdicts.items():
            if options.show and word != "alike":
                print(f"  {key} ({word})\n    - {before[key]}\n    + {after.get(key, '')}")


if __name__ == "__main__":
    main()
