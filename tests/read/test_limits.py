import gzip
import io
import json
import zipfile

import pytest

from papershelf.support import limits

LONG = "x " * limits.FIELD_CHARACTERS
DEEP = limits.NESTING_DEPTH + 1
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
STRINGS = "@string{a0 = {xx}}\n" + "".join(f"@string{{a{n + 1} = a{n} # a{n}}}\n" for n in range(40))


def archive(content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("xl/sharedStrings.xml", content)
    return saved.getvalue()


CASES = {
    "long.txt": (LONG + "x.", "100,000 characters"),
    "long.csv": (f"title,abstract\nA,{LONG}\n", "100,000 characters"),
    "long.bib": (f"@misc{{a, title={{{LONG}}}}}", "100,000 characters"),
    "long.jsonl": (json.dumps({"title": "A", "keywords": ["x y"] * 50_000}), "100,000 characters"),
    "wide.csv": ("title" + ",x" * 2000 + "\nA\n", "2,000 columns"),
    "deep.json": ("[" * DEEP + "]" * DEEP, "100 levels"),
    "deeper.json": ("[" * 100_000, "100 levels"),
    "deep.jsonl": ('{"a":' * DEEP + "1" + "}" * DEEP, "100 levels"),
    "deep.yaml": ("[" * 100_000, "100 levels"),
    "deep.xml": ("<feed>" + "<a>" * DEEP, "100 levels"),
    "aliases.yaml": (ALIASES, "100,000 values"),
    "strings.bib": (STRINGS, "100,000 characters"),
    "uses.bib": (
        f"@string{{a = {{{'x' * 90_000}}}}}\n" + "@misc{k, note = a}\n" * 600,
        "50,000,000 characters",
    ),
    "entities.xml": ('<!DOCTYPE feed [<!ENTITY a "b">]><feed>&a;</feed>', "0 entity declarations"),
    "entities.xlsx": (archive('<!DOCTYPE s [<!ENTITY a "b">]><s/>'), "0 entity declarations"),
    "packed.xlsx": (archive(" " * 21_000_000), "200 times"),
}


@pytest.mark.parametrize("name", CASES)
def test_past_a_limit_the_file_is_refused_by_name(read, name):
    content, limit = CASES[name]
    error = read(name, content).error
    assert error.startswith(name) and f"over the limit of {limit}" in error


def test_size_limits(read, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    monkeypatch.setattr(limits, "XLSX_EXPANDED_BYTES", 2000)
    assert "the file is over the limit of 1,000 bytes" in read("a.txt", "x" * 1001).error
    assert "the unpacked file is over the limit" in read("a.txt.gz", gzip.compress(b"x" * 1001)).error
    assert "over the limit of 2,000 bytes" in read("a.xlsx", archive("x" * 2001)).error


def test_real_extremes_are_within_the_limits(read):
    paper = {"title": "A", "authors": ["Annabelle Featherstone"] * 6000, "references": LONG}
    assert len(read("a.jsonl", json.dumps(paper)).record.authors) == 6000
