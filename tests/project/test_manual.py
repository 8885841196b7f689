"""The examples on the manual's reference pages do what their text says, and its links lead somewhere."""

import re

import pytest

import papershelf
from support import REPOSITORY, jsonl, write

DOCS = REPOSITORY / "docs"
PAPER = {
    "key": "marin2024",
    "title": "Slow kilns",
    "authors": ["Zoë Marín"],
    "year": 2026,
    "doi": "10.1000/kiln",
    "abstract": "We fire wood kilns slowly, and our celadon and tenmoku glazes no longer crack.",
}


def example(page, language, number=0):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[number]


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(files, **settings):
        write(tmp_path, files)
        return papershelf.load(strict=True, **settings).papers

    return load


def test_typed_text_has_a_heading_titles_and_authors(load):
    glazes, bees = load({"seeds/a.txt": example("sources.md", "text")})
    assert (glazes.title.text, glazes.collection) == ("Slow Firing of Thin Glazes", "ICML 2026")
    assert [author.name for author in bees.authors] == ["Ada Quast", "Dale Tarrow"]


def test_a_markdown_list_takes_its_topic_and_year_from_the_headings(load):
    papers = load({"seeds/a.md": example("sources.md", "markdown")})
    assert [(paper.tags[0].name, paper.publication.year) for paper in papers] == [("Firing", 2024)] * 2


def test_another_table_adds_declared_fields(load):
    files = {"papershelf.yaml": example("fields.md", "yaml"), "more.csv": example("fields.md", "csv")}
    files |= {"seeds/a.jsonl": jsonl([{**PAPER, "aff": "Orla"}])}
    (paper,) = load(files, metadata=["more.csv"])
    assert (paper.fields["method"], paper.fields["citations"]) == ("Wood firing", 12)


def test_a_programme_of_its_own_gives_a_paper_two_slots(load):
    (paper,) = load(
        {
            "papershelf.yaml": example("programme.md", "yaml"),
            "programme.csv": example("programme.md", "csv"),
            "papers.csv": f'title,authors,abstract\nSlow kilns,Zoë Marín,"{PAPER["abstract"]}"',
        }
    )
    assert [slot.end for slot in paper.slots] == ["2026-07-07T10:45:00+09:00", "2026-07-07T15:45:00+09:00"]


def test_a_curated_event_gives_its_session_a_room(load):
    files = {"seeds/a.jsonl": jsonl([PAPER]), "curation.yaml": example("programme.md", "yaml", 1)}
    (paper,) = load(files, timezone="Asia/Seoul")
    assert [slot.room for slot in paper.slots] == ["Hall B", "Hall A"]


def test_a_vocabulary_adds_topics(load):
    (paper,) = load({"seeds/a.jsonl": jsonl([PAPER]), "vocabulary.yaml": example("topics.md", "yaml", 1)})
    assert {tag.name for tag in paper.tags} == {"Kilns", "Glazes"}


def test_the_headlines_are_those_of_their_abstracts(load):
    rows = re.findall(r"^\| (We .*) \| (.*) \|$", (DOCS / "headlines.md").read_text("utf-8"), re.MULTILINE)
    papers = load({"seeds/a.jsonl": jsonl({"abstract": abstract} for abstract, _ in rows)})
    assert [paper.title.text for paper in papers] == [headline for _, headline in rows]


@pytest.mark.parametrize("page", [*REPOSITORY.glob("*.md"), *DOCS.rglob("*.md")], ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_somewhere(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", text):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
