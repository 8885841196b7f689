"""Fuzz the readers with atheris: `python tests/fuzz/readers.py TARGET CORPUS_FOLDER -max_total_time=600`.

Any input must give records or a message. An exception, or a record that breaks a promise, is a finding.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["papershelf"]):
    from papershelf.read.settings import ReadSettings
    from papershelf.read.sources import read_file
    from papershelf.read.values import dates
    from papershelf.read.values.names import lists
    from papershelf.support import urls

sys.path.insert(0, str(Path(__file__).parents[1]))
from source_exports import EXPORTS

# The first byte of an input chooses among its target's suffixes.
TARGETS = {
    "text": (".txt", ".ris", ".nbib", ".ciw", ".enw"),
    "bibtex": (".bib",),
    "lists": (".md",),
    "trees": (".json", ".jsonl", ".yaml", ".md", ".xml"),
    "tables": (".csv", ".tsv", ".xls", "names and dates"),
}
MORE_SEEDS = [
    (
        ".txt",
        b"Title: Kilns\nAuthors: Ann Lee\n\nAbstract:\nWe fire.\nNotes: x\n\n# Pots\nby A. Lee, 2020",
    ),
    (
        ".txt",
        b"1. K Lett. 2021 Jan;3(1):5-9.\n\nKilns.\n\nLee A(1).\n\nWe fire.\n\nDOI: 10.1234/a\nPMID: 1\n",
    ),
    (".txt", b"RT Book\nT1 Kilns\nOP 1-2\n\n{Reference Type}: Book\n{Title}: Pots\n"),
    (
        ".json",
        b'{"titles": [{"title": "A"}], "creators": [{"name": "B"}], "DOI": "x", "primary_location": {}}',
    ),
    (".xml", b"<xml><record><titles><title><style face='sup'>A</style></title></titles></record></xml>"),
    (
        ".md",
        b'# A\n## 2024\n- [ICML 24] **[A b c](http://a.org/b.pdf)** *A. Lee.* "D e f g h" $x$\n  - Code: x',
    ),
    (
        ".md",
        b"| Title | Pub |\n|--|--|\n| ![](/badge/A-1-b)<br>A b | c |\n\n<table><tr><td rowspan=2>A</table>",
    ),
    (".txt", "ICML 2026 论文列表\n\nWe fire clay, state-\nof the art.\n\nWe glaze pots.\n".encode("gbk")),
    (
        ".txt",
        "A title\nWe fire clay in a kiln for days.\n\nB title\nWe glaze pots, and sell.".encode("utf-16"),
    ),
    (
        ".bib",
        b'@a{k title={x {y}\n year=2024 # "a"}\n@comment{\n@b{j, url={a}}\n}\n@c(k, author={A, Jr., B})',
    ),
    ("names and dates", rb"Mar{\'\i}n, Jr., Z. (MIT)*; Yang Z., Xu JK & {A and B} et al."),
    ("names and dates", b"01/02/2024 10:00"),
]


def check_people(people):
    for person in people:
        assert person.family and person.name == " ".join(person.name.split())
        person.name.encode()


def check_file(suffix, data):
    source, messages = read_file(f"input{suffix}", data, ReadSettings())
    assert all(message.location.file == f"input{suffix}" for message in messages)
    if source is None:
        assert messages[-1].severity == "error"
        return
    for record in source.records:
        assert record.title or record.abstract
        assert not any(c < " " and c != "\n" for c in record.title + record.abstract)
        (record.title + record.abstract).encode()
        check_people(record.authors)
        for link in record.links:
            assert urls.is_web_url(link.url) or not (":" in link.url or link.url.startswith(("/", "..")))


def check(suffixes, data):
    suffix = suffixes[data[0] % len(suffixes)] if data else suffixes[0]
    if suffix.startswith("."):
        check_file(suffix, data[1:])
        return
    text = data[1:].decode("utf-8", "replace")
    check_people(lists.parse_people(text))
    check_people(lists.people_of(text.split("\n")))
    date = dates.parse_date(text)
    assert (date.month is None or 1 <= date.month <= 12) and (date.day is None or 1 <= date.day <= 31)


def main():
    suffixes, corpus = TARGETS[sys.argv.pop(1)], Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    seeds = [(Path(name).suffix, text.encode()) for name, text in EXPORTS.items()] + MORE_SEEDS
    for number, (suffix, content) in enumerate(seeds):
        if suffix in suffixes:
            (corpus / f"seed-{number}").write_bytes(bytes([suffixes.index(suffix)]) + content)
    atheris.Setup(sys.argv, lambda data: check(suffixes, data))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
