"""References in a CSL style, through the real pandoc."""

import io
import zipfile

import pytest

import papershelf
from markup import Document
from papershelf import pipeline
from papershelf.config.settings import CitationStyle
from papershelf.site.citations import pandoc
from papershelf.site.citations.references import Cited, cited, format_references
from papershelf.support.diagnostics import InputError, Location
from support import jsonl, papers_of, write

WHERE = Location("papershelf.yaml", 1)
ARTICLE = {
    "venue": "Clay Letters",
    "year": 2020,
    "type": "article-journal",
    "authors": ["Ada Quast", "Dale Tarrow"],
}
HOSTILE = r"Kilns \<b\>and\</b\> \<script\>x\</script\> \*stars\* & [links]"
PAPERS = [
    ARTICLE | {"title": "Slow kilns and *Picea abies*", "volume": "7", "pages": "10-19", "doi": "10.5555/a"},
    ARTICLE | {"title": "Glaze maps", "retracted": True},
    ARTICLE
    | {"title": HOSTILE, "year": 2021, "authors": ["Ann Smith", "van der Oolen, Anna-Marie", "et al."]},
    ARTICLE | {"title": "Ash by one", "year": 2021, "authors": ["Xin Li", "Bo Weller"], "picture": "ash.svg"},
    ARTICLE | {"title": "Ash by another", "year": 2021, "authors": ["Xin Li"]},
]
CURATION = """
people:
  - {name: Ada Quast, also: A. B. Quast, member: true}
  - {name: "van der Oolen, Anna-Marie", member: true}
  - {name: Xin Li, label: Kiln Institute, with: Bo Weller}
  - {name: Xin Li, label: Reef Station}
"""
CONFIG = """
citation_style: apa
static: static
embed:
  all: {group: year}
  quast: {author: A. B. Quast}
  li: {author: Xin Li (Kiln Institute)}
"""
FIRST = "Quast, A., & Tarrow, D. (2020). Slow kilns and Picea abies. Clay Letters, 7, 10–19. https://doi.org/10.5555/a"


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    folder = tmp_path_factory.mktemp("styled")
    files = {"seeds/a.jsonl": jsonl(PAPERS), "curation.yaml": CURATION, "static/ash.svg": "<svg/>"}
    write(folder, files | {"papershelf.yaml": CONFIG})
    return folder / "papershelf.yaml"


@pytest.fixture(scope="module")
def site(config):
    return papershelf.build(config=config).output


@pytest.fixture(scope="module")
def catalogue(config):
    return papershelf.load(config=config)


def formatted(catalogue, name, file=None):
    style = pandoc.standalone_style(CitationStyle(name, file, WHERE), "en")
    return format_references([cited(paper, catalogue.fields) for paper in catalogue.papers], style, WHERE)


def test_a_papers_page_has_its_reference_and_text_stays_text(site):
    pages = [Document(site / paper["url"]) for paper in papers_of(site)]
    first, second, third, *_ = (page.all(data_reference=True)[0].text for page in pages)
    assert first == FIRST
    assert second == "Quast, A., & Tarrow, D. (2020). Glaze maps. Clay Letters. [Retracted]"
    assert "Kilns <b>and</b> <script>x</script> *stars* & [links]" in third and "et al." in third
    assert "<em>Picea abies</em>" in (site / "embed/all.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("style", "start", "members"),
    [
        ("ieee", "A. Quast and D. Tarrow, “Glaze maps", ["A. Quast", "A.-M. van der Oolen"]),
        ("Vancouver", "Quast A, Tarrow D. Glaze maps", ["Quast A", "Oolen AM"]),
        (
            "chicago",
            "Quast, Ada, and Dale Tarrow. 2020. “Glaze Maps",
            ["Quast, Ada", "Anna-Marie van der Oolen"],
        ),
        ("nature-physics", "Quast, A. & Tarrow, D. Glaze maps", ["Quast, A.", "Oolen, A.-M."]),
    ],
)
def test_each_reference_stands_alone_with_its_members_in_bold(catalogue, style, start, members):
    references = formatted(catalogue, style)
    assert references[1].text.startswith(start)
    for reference, member in zip(references[1:3], members, strict=True):
        assert reference.html.count("<b>") == 1 and member in reference.html.split("<b>")[1].split("</b>")[0]


def test_editors_come_before_their_label_in_the_nlms_style():
    book = {"type": "book", "title": "Kilns", "editor": [{"family": "Li", "given": "Bo"}]}
    style = pandoc.standalone_style(CitationStyle("nlm", None, WHERE), "en")
    assert format_references([Cited(book, [], "")], style, WHERE)[0].text == "Li B, editor. Kilns."


def test_a_list_is_also_a_document_in_markdown_and_for_word(site):
    markdown = (site / "embed/all.md").read_text("utf-8")
    assert (
        "## 2020\n" in markdown
        and "**Quast, A.**, & Tarrow, D. (2020). Slow kilns and *Picea abies*." in markdown
    )
    assert r"\<script\>x\</script\> \*stars\* & \[links\]" in markdown
    with zipfile.ZipFile(io.BytesIO((site / "embed/all.docx").read_bytes())) as word:
        assert "Picea abies" in word.read("word/document.xml").decode()
        assert b"1970-01-01" in word.read("docProps/core.xml")


def test_a_list_finds_an_author_by_any_spelling_or_by_label_and_shows_pictures(site, config):
    assert len(Document(site / "embed/quast.html").all("li")) == 2
    theirs = Document(site / "embed/li.html")
    assert [item.text.count("Ash by one") for item in theirs.all("li")] == [1]
    assert [picture["src"] for picture in theirs.all("img")] == ["../ash.svg"]
    with pytest.raises(papershelf.BuildError, match=r'write "Xin Li \(Kiln Institute\)" or "Xin Li \(Reef'):
        papershelf.build(config=config, output=site.parent / "other", embed={"li": {"author": "Xin Li"}})


def test_references_are_cached(site, config, monkeypatch):
    asked = []
    monkeypatch.setattr(pipeline, "format_references", lambda papers, **_: asked.append(papers))
    assert papershelf.build(config=config, footer="Changed").changed and asked == []


def test_a_style_of_the_curators_own(catalogue, tmp_path):
    style = """<style xmlns="http://purl.org/net/xbiblio/csl" version="1.0" class="in-text"><info/>
    <citation><layout/></citation><bibliography><layout><text variable="title" prefix="See "/></layout>
    </bibliography></style>"""
    write(tmp_path, {"own.csl": style, "page.csl": "<html><p></html>"})
    assert formatted(catalogue, "own.csl", tmp_path / "own.csl")[3].text == "See Ash by one"
    with pytest.raises(InputError, match=r"page\.csl: is no CSL style"):
        formatted(catalogue, "page.csl", tmp_path / "page.csl")


def test_an_unknown_style_and_a_missing_extra_get_a_message(catalogue, monkeypatch):
    with pytest.raises(InputError, match=r'papershelf\.yaml:1: .*did you mean "ieee"'):
        formatted(catalogue, "ieeee")
    monkeypatch.setattr(pandoc, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"papershelf\[styles\]: `python -m pip install"):
        formatted(catalogue, "apa")
