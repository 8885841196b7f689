"""A source that has changed gives what a first reading gives."""

import json
from functools import partial
from pathlib import Path

import pytest

from papershelf.config import Config
from papershelf.gathering import gather
from papershelf.pipeline import _read_file
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report

ABSTRACT = "We fire clay number {0} slowly, and kiln {0} cracks less. " * 20


def rows(count):
    return [
        {"title": f"Kiln {n}", "author": "Ann Lee", "abstract": ABSTRACT.format(n), "date": "01/02/2024"}
        for n in range(count)
    ]


def as_json_lines(papers):
    return "\n".join(map(json.dumps, papers))


def as_bibtex(papers):
    fields = (",\n".join(f"{name} = {{{text}}}" for name, text in paper.items()) for paper in papers)
    return "\n".join(f"@misc{{,\n{text}\n}}" for text in fields) + "\n\ntitle = {Stray}\n"


def read(source, cache, **settings):
    report = Report()
    config = Config(source.parent, (source,), Path("site"), **settings)
    return gather(config, report, read=partial(_read_file, cache)), report.messages


@pytest.mark.parametrize(("name", "written"), [("a.jsonl", as_json_lines), ("a.bib", as_bibtex)])
@pytest.mark.parametrize(
    "new",
    [
        {"title": "Glazes", "doi": "none at all", "url": "ftp://kilns/glazes"},
        {"title": "Settles the order of every date", "date": "31/01/2024"},
        {"title": "Kiln 7", "author": "Ann Lee", "abstract": ABSTRACT.format(7)},
        {"year": "2024"},
    ],
)
def test_a_paper_added_at_the_top_gives_the_same_records_lines_and_messages(tmp_path, name, written, new):
    source, cache = tmp_path / name, Cache(tmp_path / "cache")
    source.write_text(written(rows(120)))
    read(source, cache)
    source.write_text(written([new, *rows(120)]))
    gathered, messages = read(source, cache)
    assert (gathered, messages) == read(source, Cache()) == read(source, cache)
    assert list((tmp_path / "cache").glob("source-*"))
    assert len(gathered.entries) >= 120
