"""Which of the curator's pages and files are published, and that a change to any of them is seen."""

import pytest

import papershelf
from made_up import prose
from support import files_of, jsonl, write

CONFIG = "static: static\npages: pages\n"
PAPERS = [{"id": name, "title": f"On {name}", "abstract": prose(name, 30)} for name in ("kilns", "glazes")]


@pytest.fixture
def build(tmp_path, monkeypatch):
    def built(files, config=""):
        write(tmp_path, {"papershelf.yaml": CONFIG + config} | files)
        return files_of(papershelf.build().output)

    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"seeds/a.jsonl": jsonl(PAPERS), "static/cv.pdf": "cv", "pages/about.md": "# About us"})
    return built


def holding(site, word):
    return [route for route, data in site.items() if word.encode() in data or word in route]


@pytest.mark.parametrize(
    ("files", "config", "is_published"),
    [
        ({"pages/b.md": "files/11.pdf and other/1.pdf"}, "", False),
        ({"pages/more/b.md": "[It](../files/1.pdf)"}, "", True),
        ({"static/b.html": '<a href="files/1.pdf">'}, "", True),
        ({}, "navigation: [{title: It, url: files/1.pdf}]", True),
        ({"seeds/b.jsonl": jsonl([{"title": "A reply", "pdf": "files/1.pdf"}])}, "", True),
    ],
)
def test_a_hidden_papers_file_is_published_only_if_something_links_to_it(build, files, config, is_published):
    hidden = {
        "seeds/a.jsonl": jsonl([PAPERS[0] | {"pdf": "1.pdf"}, PAPERS[1]]),
        "curation.yaml": "papers: [{id: kilns, hide: true}]",
        "static/files/1.pdf": "secret",
    }
    site = build(hidden | files, config)
    assert ("files/1.pdf" in site, "cv.pdf" in site) == (is_published, True)


def test_drafts_backups_comments_and_sources_are_left_out(build):
    drafts = ["---\ndraft: true\n---", "\n---\nDraft: not yet\n...", "+++\ndraft = true\n+++"]
    files = {f"pages/{n}.md": f"{front}\nsecret [gone](gone.md)" for n, front in enumerate(drafts)}
    backups = ("b.md~", "b.md.bak", "#b.md#", "b.md.2", "_drafts/b.md", "b (Ada's conflicted copy).md")
    files |= {f"pages/{name}": "secret" for name in backups} | {"static/cv.pdf.orig": "secret"}
    files |= {
        "pages/jekyll.md": "---\npublished: false\n---\n![](secret.png)",
        "pages/secret.png": "",
        "pages/c.md": "---\ndraft: false\n---\n"
        "# C <!-- secret -->\nOne <!-- a\n\nsecret --> two `<!-- code -->`"
        "\n\n{% comment %}\nsecret\n{% endcomment %}\n\nthree",
        "seeds/p.md": "---\ntitle: Paper\n---\n<!--\n# Abstract\nsecret\n-->\nShown <!-- secret --> here.",
        "static/all.jsonl": jsonl([{"title": "Clay", "remark": "secret"}]),
    }
    site = build(files, "sources: [seeds, static/all.jsonl]")
    assert holding(site, "secret") == []
    assert all(word in site["c.html"] for word in (b"One", b"two", b"three", b"&lt;!-- code --&gt;"))
    assert b"Shown here." in site["papers.json"]


def test_the_header_has_the_configs_links_and_each_page_once(build):
    files = {"pages/team.md": "# Team", "pages/thanks.md": "---\nnav: false\n---\nThanks"}
    links = "navigation: [{title: Lab, url: 'https://example.org'}, {title: People, url: team.html}]"
    home = build(files, links)["index.html"].decode()
    counts = [home.count(text) for text in (">Lab<", ">About us<", '"team.html"', "thanks.html")]
    assert counts == [1, 1, 1, 0]


def test_a_change_to_a_file_that_a_template_includes_is_seen(build):
    template = (
        '{% extends "papershelf/paper.html" %}{% block after %}{% include "static/x.css" %}{% endblock %}'
    )
    for word in ("earlier", "later"):
        site = build({"theme/paper.html": template, "theme/static/x.css": f"zq{word}"}, "templates: theme")
        assert len(holding(site, f"zq{word}")) == 3


@pytest.mark.parametrize(
    "plugin",
    [
        "files=lambda catalogue: [File.of('word.txt', word())]",
        "fields=[Field('kiln', card=True, derive=word)]",
        "fields=[Field('kiln', card=True, filter=True, derive=lambda paper: 'a', wording=word)]",
        "readers=[Reader('Words', ('.words',), lambda source: [Row(1, {'title': word()})])]",
    ],
)
def test_a_change_to_a_file_that_a_plugin_reads_is_seen(build, plugin, tmp_path):
    code = "from pathlib import Path\nfrom papershelf import *\nword = lambda *_: Path('word').read_text()\n"
    files = {"mine.py": f"{code}plugin = Plugin({plugin})"}
    files |= {"seeds/b.words": "x"} if "Reader" in plugin else {}
    for word in ("zqearlier", "zqlater"):
        site = build(files | {"word": word}, "plugins: [mine]")
        assert holding(site, word)
    assert not [route for route in holding(site, "zqearlier") if "addresses" not in route]
