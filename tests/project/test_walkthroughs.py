"""The manual's guides, step by step, on its own examples."""

import re
import shlex
import shutil

from markup import Document
from support import REPOSITORY, papers_of, papershelf

DOCS = REPOSITORY / "docs"


def follow(example, folder):
    project = shutil.copytree(DOCS / "examples" / example, folder / example)
    section = (DOCS / "guides" / f"{example}.md").read_text("utf-8")
    said = ""
    for language, block in re.findall(r"```(\w+)\n(.*?)```", section, re.DOTALL):
        if language == "sh":
            for _, *arguments in map(shlex.split, block.splitlines()):
                said = papershelf(*arguments, cwd=project).stdout
        elif language == "text":
            assert block in said
        else:
            with (project / re.match(r"# add to (\S+)", block)[1]).open("a", encoding="utf-8") as file:
                file.write(block)
    assert "warning" not in said
    return project / "site"


def test_a_conference(tmp_path):
    site = follow("conference", tmp_path)
    assert len(papers_of(site)) == 7
    assert "Seoul" in Document(site / "schedule.html").one("main").text


def test_a_lab(tmp_path):
    site = follow("lab", tmp_path)
    assert len(Document(site / "index.html").all("img", class_="picture")) == 3
    assert len(Document(site / "authors/ada-quast.html").paper_ids) == 4


def test_a_reading_list(tmp_path):
    site = follow("list", tmp_path)
    assert [paper["tags"][0] for paper in papers_of(site)[::2]] == ["Throwing", "Glazing", "Firing"]


def test_bare_abstracts(tmp_path):
    titles = {paper["title"] for paper in papers_of(follow("abstracts", tmp_path))}
    assert titles >= {"Wheel height and wrist pain", "Ember: detecting kiln faults with thermal sketches"}


def test_a_review(tmp_path):
    site = follow("review", tmp_path)
    assert len(papers_of(site)) == 8 and "Matrix" in Document(site / "index.html").one("header").text
