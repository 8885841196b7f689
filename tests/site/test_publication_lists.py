"""A lab's list: order, groups, al-folio's fields, people, and lists for another site."""

import pytest

import papershelf
from markup import Document
from support import jsonl, papers_of, write

BIB = r"""
@article{old, title={Early kilns}, author={A Quast and Tarrow, Dale}, journal={Clay Letters}, year=2010,
  note={private remark}}
@inproceedings{new, title={Slow kilns}, author={Quast*, Ada and Marín*, Zoë and Tarrow, Dale}, year=2025,
  booktitle={Conference on Fired Earth}, abbr={COFE}, preview={kiln.png}, selected={true},
  award={Best Paper}, pdf={slow.pdf}, blog={https://example.org/blog}, talk={https://example.org/talk}}
@article{mid, title={Glaze maps}, author={Marín, Zoë and Quast, Ada}, journal={Clay Letters}, year=2025}
@misc{undated, title={Notes on ash}, author={林, 小舟 and 曾, 雨}}
"""
CONFIG = """
sources: papers.bib
static: assets
base_url: https://example.org/papers/
sort: title
group: year
embed:
  recent: {year: 2020.., author: "Quast, Ada", type: Journal article}
  latest: {sort: newest, limit: 1, group: none}
"""
CURATION = """
people:
  - name: Ada Quast
    also: [A Quast]
    member: true
    homepage: https://example.org/ada
    orcid: 0000-0002-1825-0097
"""
FILES = {"assets/img/publication_preview/kiln.png": b"\x89PNG", "assets/pdf/slow.pdf": b"%PDF"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    write(folder, {"papers.bib": BIB, "papershelf.yaml": CONFIG, "curation.yaml": CURATION, **FILES})
    return papershelf.build(config=folder / "papershelf.yaml", strict=True).output


def outline(page, inside):
    return [element.text for element in page.all(inside=inside) if element.tag in ("h2", "h3")]


def test_lists_are_sorted_under_a_heading_for_each_year(site):
    expected = ["2025", "Glaze maps", "Slow kilns", "2010", "Early kilns", "Other", "Notes on ash"]
    for route in ("index.html", "all/1.html"):
        page = Document(site / route)
        assert outline(page, page.all("ol", class_="papers")[-1]) == expected


def test_papers_can_be_grouped_by_type_or_by_a_declared_field(tmp_path):
    records = [
        {"title": "Kilns", "type": "thesis", "lab": "North"},
        {"title": "Glazes", "type": "article-journal", "lab": "South"},
        {"title": "Ash", "type": "thesis", "lab": "South"},
    ]
    write(tmp_path, {"a.jsonl": jsonl(records), "papershelf.yaml": "sources: a.jsonl\nfields: [lab]"})
    for group, expected in {
        "type": ["Journal article", "Glazes", "Thesis", "Kilns", "Ash"],
        "lab": ["North", "Kilns", "South", "Glazes", "Ash"],
    }.items():
        page = Document(
            papershelf.build(config=tmp_path / "papershelf.yaml", group=group).output / "all/1.html"
        )
        assert outline(page, page.one("ol")) == expected


def test_al_folios_fields_show_on_the_card_unedited(site):
    page = Document(site / "highlights/selected-papers.html")
    card = page.one(class_="card")
    picture = page.one("img", inside=card)
    assert (picture["src"], picture["loading"]) == ("../img/publication_preview/kiln.png", "lazy")
    assert [badge.text for badge in page.all("span", inside=page.one(class_="badges"))] == [
        "COFE",
        "Best Paper",
    ]
    assert {link.text: link["href"] for link in page.all("a", class_="code")} == {
        "PDF": "../pdf/slow.pdf",
        "Talk": "https://example.org/talk",
        "Blog": "https://example.org/blog",
    }
    assert page.one(class_="by").text.startswith("Ada Quast*, Zoë Marín*, Dale Tarrow")
    assert page.one("b", inside=card).text == "Ada Quast"
    assert not [path for path in site.rglob("*.*") if b"private remark" in path.read_bytes()]


def test_an_authors_page_has_links_coauthors_and_years(site):
    page = Document(site / "authors/ada-quast.html")
    links = {link.text: link["href"] for link in page.all("a", inside=page.one("main"))}
    assert len(page.paper_ids) == 3
    assert links["Home page"] == "https://example.org/ada"
    assert links["ORCID"] == "https://orcid.org/0000-0002-1825-0097"
    assert links["Dale Tarrow 2"] == "../authors/dale-tarrow.html"
    assert [year.text for year in page.all("li", inside=page.one(class_="bars"))] == ["2025 2", "2010 1"]


def test_the_index_has_members_first_and_chinese_names_under_their_pinyin(site):
    page = Document(site / "authors/index.html")
    assert page.one(class_="chip").text == "Ada Quast 3"
    names = [link.text for names in page.all(class_="names") for link in page.all("a", inside=names)]
    assert names == ["林小舟", "Zoë Marín", "Ada Quast", "Dale Tarrow", "曾雨"]


def test_a_long_index_has_short_pages_that_start_at_each_letter(tmp_path):
    names = [
        f"{given}{'abcdefghijklmnopqrst'[n % 20]}{'aeiou'[n // 20]} Li"
        for given in "ABCD"
        for n in range(100)
    ]
    write(tmp_path, {"a.jsonl": jsonl([{"title": "Kilns", "authors": [*names, "Ada Quast"]}])})
    site = papershelf.build(tmp_path / "a.jsonl", tmp_path / "site").output
    pages = [Document(site / "authors" / name) for name in ("index.html", "index.2.html", "index.3.html")]
    assert [len(page.all("li", inside=page.one(class_="names"))) for page in pages] == [300, 100, 1]
    assert [chip.text for chip in pages[0].all(class_="chip")] == ["L", "Q", "Li A – Li C", "Li D – Li D"]
    assert pages[0].one(rel="next")["href"] == "../authors/index.2.html"


def test_a_fragment_holds_the_filtered_papers_with_whole_addresses(site):
    by_title = {paper["title"]: paper for paper in papers_of(site)}
    recent = Document(site / "embed/recent.html")
    assert recent.one("a")["href"] == "https://example.org/papers/" + by_title["Glaze maps"]["url"]
    assert recent.one("h3").text == "2025"
    assert not recent.all("script") + recent.all("link") + recent.all("html")
    latest = Document(site / "embed/latest.html")
    assert (len(latest.all("li")), latest.all("h3")) == (1, [])


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("sort: latest", 'sort: "latest" is no order'),
        ("sort: venue", "`venue: {sort: true}`"),
        ("group: yaer", 'did you mean "year"?'),
        ("embed: {a: {yaer: 2020}}", 'did you mean "year"?'),
        ("embed: {../a: }", "cannot name a file"),
        ("embed: {a: {year: 1900}}", 'no paper fits "a"'),
        ("timezone: Seoul", 'did you mean "Asia/Seoul"?'),
        ("redirects: none", "use one of all, published"),
    ],
)
def test_a_wrong_setting_names_its_line(tmp_path, setting, message):
    write(tmp_path, {"seeds/a.jsonl": jsonl([{"title": "Kilns"}]), "papershelf.yaml": f"title: x\n{setting}"})
    with pytest.raises(papershelf.BuildError, match=r"papershelf.yaml:2: ") as raised:
        papershelf.build(config=tmp_path / "papershelf.yaml", strict=True)
    assert message in str(raised.value)
