"""The manual's walk-throughs, step by step, on its own examples."""

import re
import shlex
import shutil

import pytest

from markup import Document
from support import REPOSITORY, papers_of, papershelf

DOCS = REPOSITORY / "docs"


def follow(heading, example, folder):
    project = shutil.copytree(DOCS / "examples" / example, folder / example)
    section = (DOCS / "start.md").read_text("utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    for language, block in re.findall(r"```(\w+)\n(.*?)```", section, re.DOTALL):
        if language == "sh":
            for _, *arguments in map(shlex.split, block.splitlines()):
                said = papershelf(*arguments, cwd=project).stdout
        else:
            with (project / re.match(r"# add to (\S+)", block)[1]).open("a", encoding="utf-8") as file:
                file.write(block)
    assert "warning" not in said
    return project / "site"


def test_a_conference(tmp_path):
    site = follow("A conference", "conference", tmp_path)
    assert len(papers_of(site)) == 7
    assert "Seoul" in Document(site / "schedule.html").one("main").text


def test_a_lab(tmp_path):
    site = follow("A lab", "lab", tmp_path)
    assert len(Document(site / "index.html").all("img", class_="picture")) == 3
    assert len(Document(site / "authors/ada-quast.html").paper_ids) == 4


def test_a_reading_list(tmp_path):
    site = follow("A reading list", "list", tmp_path)
    assert [paper["tags"][0] for paper in papers_of(site)[::2]] == ["Throwing", "Glazing", "Firing"]


@pytest.mark.parametrize("page", [*REPOSITORY.glob("*.md"), *DOCS.glob("*.md")], ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_somewhere(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", text):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
