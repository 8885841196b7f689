"""Fuzz with atheris: `python tests/fuzz/catalogue.py settings|abstracts CORPUS_FOLDER -max_total_time=600`.

`settings` is the config, the curator's file and the vocabulary; `abstracts` is all that describes a paper.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["papershelf"]):
    from papershelf.analyse.descriptions import PaperText, describe
    from papershelf.config import load_config
    from papershelf.pipeline import check
    from papershelf.support import urls
    from papershelf.support.diagnostics import InputError, Report, Stopped

PROJECT = {
    "papershelf.yaml": """title: Kilns
base_url: https://example.org/a
accent: "#123"
macros: {RR: '\\mathbb{#1}'}
columns: {Name: title}
navigation: [{title: A, url: a.html}]
footer: "[a](b.html) $x$"
""",
    "curation.yaml": """format: 1
papers:
  - starts: We fire wood kilns
    title: Slow kilns
    authors: [Zoë Marín, {family: The Kiln Society}]
    tags: [Ceramics]
    year: 2026
    doi: 10.1000/x
    links: {code: https://example.org/k}
    note: Read **it**.
""",
    "vocabulary.yaml": """remove: [Finance]
areas:
  Ceramics:
    Glazes: {aliases: glazing, strong: "celadon, ash glaze", medium: vitrif*, except: slip fault}
facets:
  Has data: {link: data}
""",
}
NAMES = list(PROJECT)
SEEDS = Path(__file__).parents[2] / "seeds"


def check_settings(folder, data):
    """The first byte chooses the file that the rest replaces."""
    name = NAMES[data[0] % len(NAMES)] if data else NAMES[0]
    for other in NAMES:
        (folder / other).write_bytes(data[1:] if other == name else b"")
    if name != "vocabulary.yaml":
        # The built-in vocabulary takes long to load, and is not what is being tested.
        (folder / "vocabulary.yaml").write_text("replace: true\nareas: {Ceramics: [Kilns]}")
    with suppress(InputError, Stopped):
        report = Report()
        check(load_config(folder / NAMES[0], report, sources=[folder / "papers.txt"]), report)


def check_abstract(data):
    paper = describe(PaperText("", data.decode(errors="replace")), {})
    assert paper.title_derived and paper.title.text.strip()
    assert "<" not in paper.title.html
    assert all(urls.is_web_url(link.url) for link in paper.links)


def main():
    target, corpus = sys.argv.pop(1), Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    if target == "settings":
        seeds = [bytes([number]) + PROJECT[name].encode() for number, name in enumerate(NAMES)]
    else:
        seeds = [text for path in SEEDS.iterdir() for text in path.read_bytes().split(b"\n\n")]
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).joinpath("papers.txt").write_text("We fire wood kilns slowly, for nine days.")
        run = (lambda data: check_settings(folder, data)) if target == "settings" else check_abstract
        atheris.Setup(sys.argv, run)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
