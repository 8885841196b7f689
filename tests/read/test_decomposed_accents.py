"""Text copied from a PDF, or saved by some Mac programs, holds each accent apart from its letter."""

import unicodedata

import pytest

NAMES = ["Zoë Müller", "Émile Dvořák"]
TITLE = "Slow Firing of Sèvres Glazes"
ABSTRACT = "We fire thin glazes slowly in a small kiln, and find that they crack far less. " * 3


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.md", "# Kilns\n\n- **{t}**. {a}, {b}. ICML 2024. [paper](https://arxiv.org/abs/2401.00001)\n"),
        ("table.md", "| Title | Authors |\n|--|--|\n| [{t}](https://example.org/a.pdf) | {a}, {b} |\n"),
        ("typed.txt", "{t}\n{a}, {b}\n{abstract}\n"),
        (
            "references.txt",
            '[1] {a} and {b}, "{t}," in ICML, 2024.\n[2] A. Lee, "On Kilns," in COLT, 2020.\n',
        ),
        ("sheet.csv", 'title,authors\n{t},"{a}, {b}"\n'),
        ("library.bib", "@article{{k, title = {{{t}}}, author = {{{a} and {b}}}}}\n"),
    ],
)
def test_decomposed_accents_give_the_same_paper(read, name, text):
    text = text.format(t=TITLE, a=NAMES[0], b=NAMES[1], abstract=ABSTRACT)
    record = read(name, unicodedata.normalize("NFD", text)).records[0]
    assert (record.title, [person.name for person in record.authors]) == (TITLE, NAMES)
