import json

import pytest

ABSTRACT = "We fire clay in forty kilns, and measure how the glaze cools. " * 6
LONG = "".join(f"Kiln {number},{json.dumps(ABSTRACT)}\n" for number in range(3))
TYPED = "".join(f"Kilns of Valley {number}\n{ABSTRACT * 3}\n\n" for number in range(3))


@pytest.mark.parametrize(
    ("name", "content", "warning"),
    [
        (
            "a.csv",
            f"title,abstract\n{LONG}Pots,See the PDF\n",
            'a.csv:5: the abstract "See the PDF" is far shorter',
        ),
        (
            "a.txt",
            f"{ABSTRACT}\n\nSession two\n\n{ABSTRACT}\n\n{ABSTRACT}",
            'a.txt:3: the abstract "Session two"',
        ),
        (
            "a.txt",
            f"Slow kilns\t{ABSTRACT}\nGlaze maps\t{ABSTRACT}",
            "a.txt:1: this looks like a table with no",
        ),
        ("a.csv", f"title,abstract\n{LONG}TI  - Pots,\n", 'a.csv:5: the title "TI - Pots" looks like markup'),
        ("a.csv", f"title,abstract\n{LONG}{json.dumps(ABSTRACT * 2)},\n", "a.csv:5: the title"),
        (
            "a.csv",
            f"Opus,abstract\n{LONG}",
            "a.csv:2: no record has a title, and these columns are not read: Opus",
        ),
        ("a.txt", f"{TYPED}{ABSTRACT * 3}", "a.txt:10: this abstract has no title though others do"),
        ("a.txt", f"{TYPED}Glazes\n\n{TYPED}", 'a.txt:10: "Glazes" has no abstract under it'),
        (
            "a.json",
            '{"message": {"total-results": 40, "items": [{"title": "A"}]}}',
            "a.json:1: this is one page",
        ),
        ("a.json", '{"meta": {"count": 40}, "results": [{"title": "A"}]}', "a.json:1: this is one page"),
        (
            "a.xml",
            "<feed><totalResults>40</totalResults><entry><title>A</title></entry></feed>",
            "a.xml:1: this is one page",
        ),
    ],
    ids=lambda _: "",
)
def test_what_does_not_look_like_papers_is_doubted_at_its_line(read, name, content, warning):
    assert read(name, content).warning.startswith(warning)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", f"title,abstract\n{LONG}Pots,\n"),
        ("a.csv", f"id,abstract\n{LONG}"),
        ("a.txt", TYPED),
        ("a.txt", "BERT: Kilns at Scale\nGAN Inversion of Pots\nSAM: Slow and Mild\nLLM Potters\n"),
        ("a.json", '{"count": 2, "results": [{"title": "A"}]}\n{"count": 2, "results": [{"title": "B"}]}'),
    ],
    ids=lambda _: "",
)
def test_sound_files_raise_no_doubt(read, name, content):
    result = read(name, content)
    assert result.records and not result.said("warning")


@pytest.mark.parametrize(
    "record",
    [
        "UI  - 1\nTI  - Kilns\nIN  - 1 Secret Street\nAB  - We fire clay.\n\n",
        "%T Kilns\n%A Ann Lee\n%+ 1 Secret Street\n\n",
        "#*Kilns\n#@Ann Lee\n#t2020\n#!We fire clay.\n\n" * 2,
        "Opus: Kilns\nMaker: Ann Lee\nWhere: 1 Secret Street\n\n" * 2,
    ],
)
def test_an_unknown_tagged_format_is_refused(read, record):
    assert read("a.txt", record).error.startswith(
        "a.txt:1: this is a tagged format that papershelf does not know"
    )


@pytest.mark.parametrize("name", ["a.csv", "a.bib", "a.txt"])
def test_a_merge_conflict_is_refused(read, name):
    content = "title\n<<<<<<< HEAD\nKilns\n=======\nPots\n>>>>>>> other\n"
    assert read(name, content).error.startswith(f"{name}:2: this line marks a Git merge conflict")
