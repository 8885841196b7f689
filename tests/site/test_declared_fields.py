"""How declared fields show on a paper's page, on cards, on browse pages and in papers.json."""

import pytest

from markup import Document
from support import build_site, command, files_of, jsonl, papers_of, write

CONFIG = """
static: static
fields:
  prize: {label: Best in show, card: true, filter: true}
  institution: {from: [aff], type: list, filter: true, pages: true}
  citations: {type: number, sort: true}
  open: {label: Open access, type: flag, card: true}
  demo: {type: link, card: true}
  figure: {type: image, card: true}
  summary_note: {label: In short, type: markdown}
"""
RECORDS = [
    {
        "title": "Slow kilns",
        "prize": "Gold <b>medal</b> & more",
        "aff": ["Clay Institute", "Glaze Lab"],
        "citations": 0,
        "open": "yes",
        "demo": "https://example.org/demo",
        "figure": "kiln one.png",
        "summary_note": "Read **twice**.",
        "reviewer": "secret-name",
    },
    {"title": "Glaze maps", "aff": ["glaze lab"], "open": "no", "figure": "https://example.org/far.png"},
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {"papershelf.yaml": CONFIG, "static/img/kiln one.png": b"\x89PNG"}
    return build_site(tmp_path_factory.mktemp("fields"), RECORDS, "--strict", files=files)


def test_papers_json_holds_each_type_as_data_and_nothing_undeclared(site):
    assert papers_of(site)[0]["fields"] == {
        "prize": "Gold medal & more",
        "institution": ["Clay Institute", "Glaze Lab"],
        "citations": 0,
        "open": True,
        "demo": "https://example.org/demo",
        "figure": "img/kiln%20one.png",
        "summary_note": "Read twice.",
    }
    assert [name for name, content in files_of(site).items() if b"secret-name" in content] == []


def test_the_papers_page_shows_every_field(site):
    page = Document(site / papers_of(site)[0]["url"])
    assert page.one(data_field="citations").text == "Citations0"
    assert page.one(data_field="open").text == "Open access"
    assert page.one(data_field="demo")["href"] == "https://example.org/demo"
    assert page.one("img")["src"] == "../img/kiln%20one.png"
    assert page.one("strong", inside=page.one(data_field="summary_note")).text == "twice"
    prize = page.one("a", inside=page.one(data_field="prize"))
    assert prize["href"] == "../index.html?prize=Gold+medal+%26+more"


def test_a_card_shows_only_the_fields_that_ask_for_it(site):
    home = Document(site / "index.html")
    kilns, glazes = home.all(class_="card")
    shown = [
        {tag["data-field"] for tag in home.all(data_field=True, inside=card)} for card in (kilns, glazes)
    ]
    assert shown == [{"prize", "open", "demo", "figure"}, {"figure"}]


def test_a_picture_on_another_host_is_a_link(site):
    page = Document(site / papers_of(site)[1]["url"])
    assert page.one(data_field="figure").tag == "a"


def test_each_value_has_a_page_that_the_header_leads_to(site):
    ids = [paper["id"] for paper in papers_of(site)]
    home = Document(site / "index.html")
    assert home.one("a", href="by/institution/index.html").text == "Institution"
    index = Document(site / "by/institution/index.html")
    assert [item.text for item in index.all("li", inside=index.one("main"))] == [
        "Clay Institute 1",
        "Glaze Lab 2",
    ]
    assert Document(site / "by/institution/glaze-lab.html").paper_ids == ids


def test_a_missing_picture_is_a_warning_at_its_line(tmp_path):
    write(tmp_path, {"papershelf.yaml": CONFIG, "static/a.txt": "", "seeds/a.jsonl": jsonl(RECORDS)})
    assert 'seeds/a.jsonl:1: "kiln one.png" is not a file' in command("build", cwd=tmp_path).stderr
    assert "figure" not in papers_of(tmp_path / "site")[0]["fields"]


def test_the_declaration_that_check_suggests_works(tmp_path):
    write(tmp_path, {"a.csv": "Title,E-mail,Firing temp. (°C)\nSlow kilns,a@example.org,1280\n"})
    declaration = command("check", "a.csv", cwd=tmp_path).stdout.split("`")[1]
    write(tmp_path, {"papershelf.yaml": declaration})
    command("build", "a.csv", cwd=tmp_path)
    assert list(papers_of(tmp_path / "site")[0]["fields"].values()) == ["1280"]
