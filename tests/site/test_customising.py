import os

import pytest

from markup import Document
from support import build_site, command, files_of, jsonl, papers_of, write

RECORDS = [{"title": "Kiln notes", "abstract": "We study how kilns cool.", "pdf": "pdf/kiln notes.pdf"}]
PROJECT = {
    "papershelf.yaml": """
introduction: Read **slowly**, then see [about](about.html).
footer: "[Imprint](about.html)"
logo: kiln.svg
accent: "#1f5fa8"
css: mine.css
pages: pages
static: static
templates: theme
navigation: [{title: About us, url: about.html}, {title: Lab, url: "https://example.org/lab"}]
""",
    "kiln.svg": "<svg xmlns='http://www.w3.org/2000/svg'/>",
    "mine.css": "h1 { color: teal }",
    "pages/about.md": "# About the group\n\nWe like $x^2$ and <script>x</script>.\n",
    "static/CNAME": "papers.example.org",
    "static/.env": "a secret",
    "static/pdf/kiln notes.pdf": "%PDF",
    "theme/paper.html": '{% extends "papershelf/paper.html" %}{% block after %}<hr id="mine">{% endblock %}',
    "theme/404.html": "<p>Lost in {{ site.paper_count }}</p>",
    "theme/static/icon.svg": "<svg/>",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("custom"), RECORDS, "--strict", files=PROJECT)


def test_logo_links_footer_and_styles_reach_a_paper_page(site):
    page = Document(site / papers_of(site)[0]["url"])
    links = {link.text: link["href"] for link in page.all("a")}
    assert (links["About us"], links["Imprint"]) == ("../about.html", "../about.html")
    assert (links["Lab"], links["PDF"]) == ("https://example.org/lab", "../pdf/kiln%20notes.pdf")
    assert page.one("img")["src"] == "../assets/logo.svg"
    _, accent, mine = (
        (site / "papers" / tag["href"]).read_text("utf-8") for tag in page.all(rel="stylesheet")
    )
    assert "#1f5fa8" in accent
    assert mine == PROJECT["mine.css"]


def test_markdown_is_rendered_and_its_html_is_not(site):
    assert Document(site / "index.html").one("strong").text == "slowly"
    about = Document(site / "about.html")
    assert about.one("h1").text == "About the group"
    assert about.all("math")
    assert "<script>x</script>" in about.one("main").text


def test_static_files_are_copied_but_hidden_ones_are_not(site):
    assert (site / "CNAME").read_text() == "papers.example.org"
    assert not (site / ".env").exists()


def test_templates_extend_and_replace_ours(site):
    page = Document(site / papers_of(site)[0]["url"])
    assert page.all(id="mine")
    assert page.one(data_abstract=True).text == "We study how kilns cool."
    assert (site / "404.html").read_text() == "<p>Lost in 1</p>"
    assert (site / "assets/icon.svg").read_text() == "<svg/>"


@pytest.mark.parametrize(
    ("name", "template", "message"),
    [
        ("paper.html", "ok\n{% if %}", "theme/paper.html:2: Expected an expression"),
        ("paper.html", "ok\n\n{{ paper.titel }}", "theme/paper.html:3: "),
        ("card.html", "{% macro card(paper, root) %}\n{{ 1 // 0 }}{% endmacro %}", "theme/card.html:2: "),
        ("card.html", "no macro", "theme/card.html: "),
        ("paper.html", "\n{% include '../papershelf.yaml' %}", "theme/paper.html:2: there is no template"),
        ("paper.html", "{% extends 'paper.html' %}", "theme/paper.html:1: the template uses itself"),
    ],
)
def test_a_template_error_names_its_file_and_line(tmp_path, name, template, message):
    write(
        tmp_path, {"seeds/a.jsonl": jsonl([{"title": "Kiln notes"}]), "papershelf.yaml": "templates: theme"}
    )
    write(tmp_path, {f"theme/{name}": template})
    assert command("build", cwd=tmp_path, expect=1).stderr.startswith(message)


@pytest.mark.skipif(os.name == "nt", reason="symbolic links need privileges on Windows")
def test_nothing_outside_the_static_folder_is_published(tmp_path):
    records = [
        {"title": "Kiln notes", "pdf": "leak.pdf"},
        {"title": "Glaze maps", "pdf": "../private/key.pdf"},
    ]
    write(tmp_path, {"private/key.pdf": "a secret", "static/a.txt": "a", "papershelf.yaml": "static: static"})
    write(tmp_path, {"seeds/a.jsonl": jsonl(records)})
    (tmp_path / "static/leak.pdf").symlink_to(tmp_path / "private/key.pdf")
    (tmp_path / "static/folder").symlink_to(tmp_path / "private")
    warnings = command("build", cwd=tmp_path).stderr
    assert "static/leak.pdf: " in warnings
    assert 'seeds/a.jsonl:1: "leak.pdf" is not a file of this site' in warnings
    assert b"a secret" not in files_of(tmp_path / "site").values()
    assert [paper["links"] for paper in papers_of(tmp_path / "site")] == [[], []]


def test_a_markdown_page_in_the_place_of_ours_is_named(tmp_path):
    files = {"papershelf.yaml": "pages: pages", "pages/index.md": "# Hello", "seeds/a.jsonl": jsonl(RECORDS)}
    write(tmp_path, files)
    said = command("check", cwd=tmp_path, expect=1).stderr
    assert "pages/index.md: the site has its own index.html; put text for the home page under" in said


def test_a_source_among_the_static_files_is_left_out_with_a_note(tmp_path):
    config = "sources: data/a.jsonl\nstatic: data"
    write(tmp_path, {"papershelf.yaml": config, "data/a.jsonl": jsonl([{"title": "Kilns"}])})
    assert (
        "data/a.jsonl: the build reads this file, so it is not copied"
        in command("check", cwd=tmp_path).stderr
    )


def test_a_fault_in_the_introduction_is_a_warning(tmp_path):
    config = "introduction: '![Our lab](https://example.org/lab.png)'"
    write(tmp_path, {"papershelf.yaml": config, "seeds/a.jsonl": jsonl([{"title": "Kilns"}])})
    assert "papershelf.yaml: introduction: the image" in command("check", cwd=tmp_path).stderr


def test_a_themes_copy_of_an_older_script_is_not_used(tmp_path):
    files = {"papershelf.yaml": "templates: theme", "theme/static/js/boot.js": "stale()"}
    write(tmp_path, files | {"seeds/a.jsonl": jsonl([{"title": "Kilns"}])})
    assert "theme/static/js/boot.js: papershelf's own scripts" in command("build", cwd=tmp_path).stderr
    assert b"stale()" not in (tmp_path / "site/assets/js/boot.js").read_bytes()
