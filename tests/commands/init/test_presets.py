import os
import subprocess
import sys

import pytest
import yaml

from papershelf import build
from papershelf.commands.init import init
from papershelf.support.diagnostics import Report
from support import files_of, jsonl, papers_of, write

URL = "https://example.org/lab/papershelf"
BIB = """---
---
@article{a, title={Slow cooling of glazes}, author={Okafor, Ada}, year=2019, preview={kiln.svg}}
@article{b, title={Damper schedules for kilns}, author={Li, Bo and Okafor, Ada}, year=2024, pdf={b.pdf}}
"""
README = """<h1 align="center">Awesome-Kilns <img src="a.png"></h1>

[![Badge](https://example.org/b.svg)](https://example.org)

A list of papers on **firing: wood and gas**.

## Cooling
- [Slow cooling of glazes in wood kilns](https://arxiv.org/abs/2401.00001), Ada Okafor, ICML 2024
- [Damper schedules for small gas kilns](https://arxiv.org/abs/2401.00002), Bo Li, ICML 2023
- [Why glazes craze after many years](https://arxiv.org/abs/2401.00003), Inês Costa, ICLR 2022
"""
ABSTRACT = (
    "We log three hundred firings and find that the rate of cooling in the first hour matters most. " * 2
)
HUGO_BLOX = "---\ntitle: Slow cooling\nauthors: [Ada Okafor]\ndate: 2024-03-09\n---\n"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>'
CLUTTER = {
    "README.md": "# Our site\n\nRun `make` to build it.\n",
    "about.md": "---\ntitle: About\n---\nWe are a group of potters.\n",
    "members.csv": "name,url\nAda Okafor,https://example.org/ada\n",
    "todo.txt": "buy clay\ncall Bo\n",
    "CITATION.bib": "@misc{site, title={Our site}, author={Okafor, Ada}}",
    "package.json": '{"name": "site", "description": "Our site"}',
}


def started(folder, files, preset=None):
    write(folder, files)
    init(folder, URL, report := Report(), preset)
    return yaml.safe_load((folder / "papershelf.yaml").read_text("utf-8")), "\n".join(
        map(str, report.messages)
    )


@pytest.mark.parametrize(
    ("files", "sources"),
    [
        ({"library.bib": BIB}, ["library.bib"]),
        ({"#1 papers.bib": BIB, "notes.txt": ABSTRACT}, ["#1 papers.bib"]),
        ({"abstracts.txt": ABSTRACT}, ["abstracts.txt"]),
        ({"README.md": README, "two.bib": BIB}, ["README.md"]),
        ({"_bibliography/papers.bib": BIB, "old.bib": BIB}, ["_bibliography/papers.bib"]),
        ({"content/publication/a/index.md": HUGO_BLOX}, ["content/publication"]),
        ({"data/papers.bib": BIB, "node_modules/a.bib": BIB}, ["data/papers.bib"]),
        ({"seeds/a.txt": ABSTRACT, "library.bib": BIB}, ["seeds", "library.bib"]),
        ({"papershelf-added.yaml": "- title: Kilns\n  year: 2020\n"}, None),
    ],
)
def test_the_files_with_papers_are_the_sources_and_nothing_is_made_up(tmp_path, files, sources):
    assert started(tmp_path, CLUTTER | files)[0].get("sources") == sources
    assert not (tmp_path / "seeds/example.txt").exists()


def test_a_folder_with_no_papers_gets_the_example(tmp_path):
    config, _ = started(tmp_path, CLUTTER)
    assert (config["offline"], config.get("sources")) == (True, None)
    assert (tmp_path / "seeds/example.txt").exists()


def test_a_preset_decides_between_a_list_and_a_bibliography_and_the_other_is_named(tmp_path):
    config, said = started(tmp_path, {"README.md": README, "two.bib": BIB}, "lab")
    assert (config["sources"], config["group"]) == (["two.bib"], "year")
    assert "README.md: may hold papers too" in said


def test_a_readme_gives_the_title_and_description(tmp_path):
    config, said = started(tmp_path, {"README.md": README})
    assert "with 3 papers; `papershelf fill` can look up the abstracts that 3 of them lack" in said
    assert (config["title"], config["description"]) == (
        "Awesome Kilns",
        "A list of papers on firing: wood and gas.",
    )


def test_a_conference_is_known_by_its_one_venue(tmp_path):
    papers = [{"title": f"Kilns, part {n}", "venue": "ICML", "year": 2026} for n in range(3)]
    assert started(tmp_path, {"papers.jsonl": jsonl(papers)})[0]["title"] == "ICML 2026"


def test_an_al_folio_site_builds_unedited_with_its_pictures_and_pdfs(tmp_path):
    files = {
        "_bibliography/papers.bib": BIB,
        "_config.yml": "title: blank # the name\nfirst_name: Ada\nlast_name: Okafor\nplugins: [a]\n",
        "assets/img/publication_preview/kiln.svg": PICTURE,
        "assets/pdf/b.pdf": "%PDF",
        "assets/video/holiday.mp4": "Named by no paper",
        ".github/workflows/deploy.yml": "uses: someone/github-pages-deploy-action@v4",
    }
    config, said = started(tmp_path, files)
    assert (config["title"], config["static"]) == ("Ada Okafor", "static")
    assert "deploy.yml: publishes to GitHub Pages too" in said
    site = build(config=tmp_path / "papershelf.yaml", strict=True).output
    home = (site / "index.html").read_text("utf-8")
    assert home.index("Damper schedules") < home.index("Slow cooling")
    assert 'src="kiln.svg"' in home and not list(site.rglob("*.mp4"))
    assert "gets a copy of each picture and PDF that a paper names (2)" in said
    assert "b.pdf" in [link["url"] for paper in papers_of(site) for link in paper["links"]]


def test_from_a_folder_that_may_be_private_only_the_named_files_are_published(tmp_path):
    files = {"papers.bib": BIB, "kiln.svg": PICTURE, "drafts/b.pdf": "%PDF", "drafts/review.pdf": "%PDF"}
    assert started(tmp_path, files)[0]["static"] == "static"
    assert files_of(tmp_path / "static") == {"kiln.svg": PICTURE.encode(), "b.pdf": b"%PDF"}


def test_init_says_what_else_a_static_folder_will_publish(tmp_path):
    files = {"papers.bib": BIB, "static/kiln.svg": PICTURE, "static/talk.mp4": "x" * 200_000}
    assert "published whole, with what no paper names: 0.2 MB" in started(tmp_path, files)[1]


def test_the_sites_language_is_the_given_one_or_else_the_papers(tmp_path):
    text = (
        "Wir zeigen, dass die Glasur bei einer langsamen Abkühlung nicht reißt und sich auch nicht verfärbt. "
    )
    papers = [{"title": f"Über den Brand {n}", "abstract": text * 3} for n in range(4)]
    config, said = started(tmp_path / "own", {"papers.jsonl": jsonl(papers)}, "list")
    assert (config["language"], config["title"]) == ("de", "Meine Publikationen") and "`language: de`" in said
    assert "language" not in started(tmp_path / "english", {"a.txt": f"{ABSTRACT}\n\n" * 8})[0]
    init(tmp_path / "given", URL, Report(), "lab", language="zh-CN")
    assert "title: 发表论文" in (tmp_path / "given/papershelf.yaml").read_text("utf-8")


def run_init(folder, **streams):
    command = [sys.executable, "-m", "papershelf", "init", "--from", URL]
    subprocess.run(command, cwd=folder, timeout=120, check=True, **streams)
    return yaml.safe_load((folder / "papershelf.yaml").read_text("utf-8"))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
def test_a_terminal_is_asked_what_the_catalogue_is_for(tmp_path):
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "r+b", buffering=0) as user, os.fdopen(terminal, "r+b", buffering=0) as screen:
        user.write(b"lab\n")
        assert run_init(tmp_path, stdin=screen, stdout=screen)["group"] == "year"


def test_an_input_that_is_no_terminal_is_not_waited_for(tmp_path):
    reading, writing = os.pipe()
    with os.fdopen(reading) as silent, os.fdopen(writing, "w"):
        assert "group" not in run_init(tmp_path, stdin=silent, stdout=subprocess.DEVNULL)
