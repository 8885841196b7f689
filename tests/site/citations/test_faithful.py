"""What comes in as BibTeX goes out meaning the same, and other formats keep as much as BibTeX can hold."""

import json
import re
import subprocess

import pytest

import papershelf
from cited_papers import cite_data, paper, read_back
from papershelf.model import Person
from papershelf.site.citations import scholar_tags
from support import find_tool, write

VOLUMES = r"""@mvcollection{k,
  editor = {Mar{\'i}n, Zoe and others},
  translator = {Dale Tarrow},
  title = {A {Gaussian} View of {Orla}},
  subtitle = {Letters},
  booktitle = {A {Gaussian} View of {Orla}},
  date = {1885/1888},
  edition = {2},
  volumes = {3},
  publisher = {Slip \& Sons},
  location = {Orla and Leipzig},
  isbn = {0-822-32714-7},
}"""


def fields_of(entry):
    return dict(re.findall(r"^  (\w+) = (.*),$", entry, re.MULTILINE))


@pytest.fixture
def cite(tmp_path):
    return lambda text, name="a.bib": cite_data(read_back(tmp_path / name, text)[0], "k")


def test_an_edited_work_keeps_every_field_and_gains_no_false_one(cite):
    cited = cite(
        VOLUMES.replace("isbn", "note = {Private}, annote = {Private}, file = {/home/a.pdf},\n  isbn")
    )
    assert cited["bibtex"].startswith("@mvcollection{k,")
    assert fields_of(cited["bibtex"]) == fields_of(VOLUMES) | {"year": "{1885}"}
    assert {
        "type": "book",
        "editor": [{"family": "Marín", "given": "Zoe"}],
        "translator": [{"family": "Tarrow", "given": "Dale"}],
        "edition": "2",
        "ISBN": "0-822-32714-7",
    }.items() <= cited["csl"].items()
    assert cited["csl"].keys().isdisjoint({"container-title", "collection-title", "author"})


def test_a_thesis_keeps_its_kind_and_its_school_contains_nothing(cite):
    cited = cite("@mastersthesis{k, title={Kilns}, school={Orla U}, year=2020, month=may}")
    assert cited["bibtex"].startswith("@mastersthesis{")
    assert fields_of(cited["bibtex"]) == {
        "title": "{Kilns}",
        "school": "{Orla U}",
        "year": "{2020}",
        "month": "may",
    }
    assert (cited["csl"]["publisher"], cited["csl"]["genre"]) == ("Orla U", "Master's thesis")
    assert "container-title" not in cited["csl"]
    assert cite(json.dumps([cited["csl"]]), "a.json")["bibtex"].startswith("@mastersthesis{")


@pytest.mark.parametrize(
    ("given", "name", "exported"),
    [
        ("author={Zoë Marín and others}", "author", "{Marín, Zoë and others}"),
        ("author={Lee*, Ann and Bo Chen <bo@example.org>}", "author", "{Lee, Ann and Chen, Bo}"),
        ("journal={Pots & Pans, 100%}", "journal", r"{Pots \& Pans, 100\%}"),
        ("journaltitle={Pots}", "journal", "{Pots}"),
        ("journal={Pots &amp; Pans}", "journal", r"{Pots \& Pans}"),
        ('year=2020, month=may # "~14"', "month", "may # {~14}"),
        ("arxiv={2401.10000}", "eprinttype", "{arxiv}"),
        ("doi={10.1000/k}", "url", None),
        ("url={https://example.org/a_b.pdf}", "url", "{https://example.org/a_b.pdf}"),
        ("url={file:///home/a.pdf}", "url", None),
    ],
)
def test_what_was_written_is_kept_unless_it_needs_mending(cite, given, name, exported):
    assert fields_of(cite(f"@article{{k, title={{Kilns}}, {given}}}")["bibtex"]).get(name) == exported


def test_the_curator_and_the_config_have_the_last_word(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"a.bib": VOLUMES, "curation.yaml": "- {id: k, title: Pots, year: 1900, place: ''}"})
    (loaded,) = papershelf.load("a.bib", columns={"isbn": "ignore"}).papers
    exported = fields_of(cite_data(loaded, "k")["bibtex"])
    assert (exported["title"], exported["year"], exported["volumes"]) == ("{Pots}", "{1900}", "{3}")
    assert exported.keys().isdisjoint({"subtitle", "date", "location", "isbn"})


ACCENTED = (Person("Zola", "Émile Jean-Étienne"), Person("Kot", "Łucja Šárka"), Person("Петров", "Иван"))


INITIALS_STYLE = """
ENTRY {author} {} {}
FUNCTION {misc} { author #1 "{f.~}{ll}" format.name$ write$ newline$ }
READ
ITERATE {call.type$}
"""


def test_bibtex_can_shorten_an_accented_name(tmp_path, monkeypatch):
    for search_path in ("BSTINPUTS", "BIBINPUTS"):
        monkeypatch.setenv(search_path, ".")
    entry = cite_data(paper(title="Kilns", authors=ACCENTED), "k")["bibtex"]
    aux = "\\citation{*}\n\\bibstyle{initials}\n\\bibdata{a}\n"
    write(tmp_path, {"a.bib": entry, "a.aux": aux, "initials.bst": INITIALS_STYLE})
    subprocess.run([find_tool("bibtex"), "a"], cwd=tmp_path, check=True, capture_output=True)
    assert r"{\'E}. J.-{\'E}. Zola" in (tmp_path / "a.bbl").read_text("utf-8").replace("~", " ")


def test_accented_initials_read_back(tmp_path):
    entry = cite_data(paper(title="Kilns", authors=ACCENTED), "k")["bibtex"]
    assert read_back(tmp_path / "a.bib", entry)[0].authors == ACCENTED


def test_a_rejected_paper_says_so():
    cited = cite_data(paper(title="Kilns", fields={"venue": "ICKG", "decision": "Rejected"}), "k")
    assert (fields_of(cited["bibtex"])["note"], cited["csl"]["status"]) == ("{Rejected}", "Rejected")


def test_zoteros_button_gets_the_whole_abstract():
    one = paper(title="Kilns", abstract="We fire pots. They crack.", keywords=("clay", "ash"))
    assert {
        "citation_abstract": "We fire pots. They crack.",
        "citation_keywords": "clay; ash",
        "citation_public_url": "https://example.org/papers/p1.html",
    }.items() <= dict(scholar_tags(one, "https://example.org/")).items()
