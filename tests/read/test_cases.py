"""Small files that were once misread. Each folder of cases/ has one, and an expect.json:

kind       the fault that the case stands for
papers     every paper, with what papers.json must say of it; null where only a message is right
shows      words that some paper must show: in its text, its authors or its fields
absent     words that no paper may hold
or_says    where the file is ambiguous, a warning or an error with these words is right too
"""

import json
from pathlib import Path

import pytest

import papershelf
from papershelf.model import Catalogue
from papershelf.site.papers_json import papers_json

CASES = sorted((Path(__file__).parent / "cases").iterdir())


def fits(paper, wanted):
    def lowered(items):
        return [str(item).lower() for item in items]

    for name, value in wanted.items():
        if name in ("tags", "links"):
            found = lowered(paper[name])
            if len(set(found)) < len(found) or not set(lowered(value)) <= set(found):
                return False
        elif paper[name] != value:
            return False
    return True


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(case, tmp_path, monkeypatch):
    expect = json.loads((case / "expect.json").read_text("utf-8"))
    (source,) = (file for file in case.iterdir() if file.name != "expect.json")
    monkeypatch.chdir(tmp_path)
    try:
        loaded = papershelf.load(source)
        papers, messages = loaded.papers, loaded.messages
    except papershelf.BuildError as error:
        papers, messages = (), error.messages
    assert not [word for word in expect.get("absent", []) if word in repr(papers)]
    said = " ".join(message.text for message in messages if message.severity != "note" and not message.advice)
    if "or_says" in expect and expect["or_says"].lower() in said.lower():
        return
    found = json.loads(papers_json(Catalogue(papers, {}), tmp_path))["papers"]
    assert expect["papers"] is not None, said
    assert len(found) == len(expect["papers"]), said
    assert not [wanted for wanted in expect["papers"] if not any(fits(paper, wanted) for paper in found)]
    shown = repr([(paper.title, paper.abstract, paper.authors, paper.fields) for paper in papers])
    assert not [word for word in expect.get("shows", []) if word not in shown]
