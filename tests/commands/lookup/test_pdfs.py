import textwrap
from pathlib import Path

import pytest

from commands.lookup.commands import add, records
from commands.lookup.invented_services import title
from papershelf import BuildError, build
from papershelf.commands.lookup.pdfs import read_first_page
from papershelf.text import render
from support import papers_of, write

TITLE = "Slow Cooling Keeps Glazes Whole in Wood-Fired Kilns"
ABSTRACT = (
    "Glazes crack when a kiln cools too fast, which costs potters $5 to $20 a piece. We log 300 firings and "
    "find that the *rate* of cooling in the first hour matters most. A simple damper schedule halves the "
    "number of pieces that are lost, and needs no new equipment."
)
BODY = [(10, line) for line in textwrap.wrap(ABSTRACT, 70)]
HEAD = [(8, "Journal of Kilns 7 (2021)"), (18, TITLE[:31]), (18, TITLE[32:]), (11, "Ada Okafor")]
REST = [(12, "1 Introduction"), (10, "Potters have long known this.")]
PAGE = [*HEAD, (12, "Abstract"), *BODY, *REST]

pytestmark = pytest.mark.usefixtures("services")


def pdf(lines, *, stamp="", info=""):
    """One page with each (size, text) on a line of its own, and `stamp` up the left margin."""
    content = f"BT /F 20 Tf 0 1 -1 0 30 200 Tm ({stamp}) Tj ET\n" if stamp else ""
    for at, (size, text) in enumerate(lines):
        content += f"BT /F {size} Tf 72 {750 - 20 * at} Td ({text}) Tj ET\n"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
        f"<</Length {len(content)}>>stream\n{content}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        f"<<{info}>>",
    ]
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R/Info 6 0 R>>\n%%EOF\n".encode()


@pytest.mark.parametrize(
    "lines",
    [
        PAGE,
        [*HEAD, (10, "A B S T R A C T"), *BODY, (10, "Keywords: kilns, glazes")],
        [*HEAD, (10, f"Abstract: {BODY[0][1]}"), *BODY[1:], (10, "I. INTRODUCTION"), REST[1]],
        [(24, "Kiln Letters"), *HEAD, *BODY, *REST],
        [(18, "RESEARCH ARTICLE"), *PAGE[1:]],
        [HEAD[0], (16, TITLE[:31]), *PAGE[2:]],
        [*HEAD, (12, "Abstract"), *BODY, (10, "1 Department of Ceramics, Stoke, UK"), *REST],
        [*HEAD, (12, "Abstract"), *BODY, (10, "Correspondence: ada@example.org"), *REST],
        [
            *HEAD,
            (12, "Abstract"),
            *BODY,
            (10, "This is an open access article under the CC BY licence."),
            *REST,
        ],
    ],
)
def test_the_title_and_abstract_are_read_from_usual_layouts(tmp_path, lines):
    write(tmp_path, {"a.pdf": pdf(lines, info="/Title(Microsoft Word - draft 3)")})
    page = read_first_page(tmp_path / "a.pdf")
    assert (page.title, page.abstract) == (TITLE, ABSTRACT)


def test_a_pdf_with_no_identifier_is_marked_and_added_once_with_no_request(tmp_path, server):
    write(tmp_path, {"in/deep/a.PDF": pdf(PAGE), "in/notes.txt": "2401.00001"})
    assert 'were read from the first page of a.PDF; check the entry marked "CHECK"' in add("in")[1]
    assert add("in")[0].known == 1
    (record,) = records()
    assert (record.title, render(record.abstract).text, record.links) == (TITLE, ABSTRACT, ())
    assert "# CHECK: the title and abstract" in Path("papershelf-added.yaml").read_text("utf-8")
    assert (server.requests, Path("papershelf-pdfs").exists()) == ([], False)


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (pdf(PAGE, stamp="arXiv:2401.00001v2  [cs.LG]  3 Jan 2024"), "2401.00001"),
        (pdf(PAGE, info="/Subject(Journal of Kilns, doi:10.5555/a)"), "10.5555/a"),
        (pdf([(18, title("10.5555/a")), *PAGE[3:], (8, "https://doi.org/10.5555/a")]), "10.5555/a"),
    ],
)
def test_a_pdf_is_looked_up_by_its_own_identifier(tmp_path, content, name):
    write(tmp_path, {"a.pdf": content})
    assert add("a.pdf")[1] == ""
    assert [record.title for record in records()] == [title(name)]


@pytest.mark.parametrize(
    "more",
    [
        [(12, "References"), (9, f"Okafor. {title('10.5555/a')}."), (9, "doi:10.5555/a")],
        [(10, "We build on arXiv:2401.00001 and https://doi.org/10.5555/a.")],
    ],
)
def test_another_work_s_identifier_is_not_taken_for_the_paper_s(tmp_path, more):
    write(tmp_path, {"a.pdf": pdf([*PAGE, *more])})
    add("a.pdf")
    assert [(record.title, record.links) for record in records()] == [(TITLE, ())]


@pytest.mark.parametrize("first", ["Abstract Interpretation of", "Introduction to", "Why"])
def test_a_titles_first_line_is_kept_whatever_it_says(tmp_path, first):
    write(tmp_path, {"a.pdf": pdf([(18, first), (18, TITLE[:31]), *PAGE[3:]], info=f"/Title({TITLE[:31]})")})
    page = read_first_page(tmp_path / "a.pdf")
    assert (page.title, page.abstract) == (f"{first} {TITLE[:31]}", ABSTRACT)


def test_a_doi_that_the_service_does_not_know_is_kept(tmp_path):
    write(tmp_path, {"a.pdf": pdf([*PAGE, (8, "DOI: 10.5555/404")])})
    assert "as its DOI 10.5555/404 was not found" in add("a.pdf")[1]
    assert [(record.title, record.publication.doi) for record in records()] == [(TITLE, "10.5555/404")]


def test_a_build_of_a_folder_of_pdfs_names_add(tmp_path):
    write(tmp_path, {"pdfs/a.pdf": pdf(PAGE)})
    with pytest.raises(BuildError, match="run `papershelf add pdfs`"):
        build(sources=["pdfs"])


def test_a_labelled_doi_under_another_title_is_marked(tmp_path):
    write(tmp_path, {"a.pdf": pdf([*PAGE, (8, "DOI: 10.5555/a")])})
    assert "a.pdf gives DOI 10.5555/a, but its first page shows another title" in add("a.pdf")[1]
    assert records()[0].title == title("10.5555/a")


def test_pdfs_that_cannot_be_read_are_named_and_the_rest_are_added(tmp_path):
    write(tmp_path, {"in/a.pdf": pdf(PAGE), "in/page.pdf": "<html>Log in</html>", "in/scan.pdf": pdf([])})
    added, messages = add("in")
    assert added.new == 1
    assert "in/page.pdf: is damaged, or is no PDF" in messages
    assert "in/scan.pdf: its first page has no text" in messages


def test_pdfs_are_published_when_asked_also_for_a_paper_that_is_there(tmp_path):
    files = {"1/My paper.pdf": pdf(PAGE), "2/My paper.pdf": pdf(PAGE, info="/Subject(doi:10.5555/a)")}
    write(tmp_path, files)
    add("1")
    add("1", "2", publish_pdfs=True)
    written = Path("papershelf-added.yaml").read_bytes()
    add("1", "2", publish_pdfs=True)
    assert Path("papershelf-added.yaml").read_bytes() == written
    site = build(strict=True).output
    links = [link["url"] for paper in papers_of(site) for link in paper["links"] if link["kind"] == "pdf"]
    assert sorted((site / link).read_bytes() for link in links) == sorted(files.values())
