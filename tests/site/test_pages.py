import json
from xml.etree import ElementTree

import pytest

from markup import Document
from papershelf.site.page import paginate
from papershelf.site.pages.sitemap_and_feed import sitemap_pages
from papershelf.support.urls import slug
from support import build_site, papers_of

BASE = "https://example.org/reading/"
HOSTILE = '"><script>x</script> & {{ 1 + 1 }} ]]> </title>'
RECORDS = [
    {"title": "Kiln notes", "authors": ["Marín, Zoë", "Ada Quast"], "venue": "ICML", "year": 2025},
    {"title": "Glaze maps", "authors": ["Zoë Marín"], "venue": "ICML", "year": 2026, "keywords": ["C++"]},
    {"title": "Clay bodies", "authors": ["Łukasz Żak"], "venue": "ICML", "year": 2026, "keywords": ["C#"]},
    {
        "title": f"Title {HOSTILE}",
        "abstract": f"We show that {HOSTILE} stays text.",
        "authors": [{"given": "Eve", "family": '"><b>Vane'}],
        "venue": "../../Kiln<i>",
        "keywords": ["../../escape", "CON", "index"],
    },
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    config = json.dumps({"title": HOSTILE, "description": HOSTILE, "base_url": BASE.rstrip("/")})
    return build_site(tmp_path_factory.mktemp("pages"), RECORDS, files={"papershelf.yaml": config})


def test_an_author_of_two_papers_has_a_page_and_other_names_lead_to_a_search(site):
    papers = papers_of(site)
    page = Document(site / papers[0]["url"])
    zoe, ada = page.all("a", inside=page.one(class_="authors"))
    assert Document(site / "papers" / zoe["href"]).paper_ids == [paper["id"] for paper in papers[:2]]
    assert ada["href"] == "../index.html?q=author%3A%22Ada+Quast%22"


def test_the_author_index_sorts_by_family_name_without_accents(site):
    index = Document(site / "authors/index.html")
    names = [link.text for link in index.all("a", inside=index.one("main")) if "Vane" not in link.text]
    assert names == ["Zoë Marín", "Ada Quast", "Łukasz Żak"]


def test_several_collections_get_a_page_each(site):
    ids = [paper["id"] for paper in papers_of(site)]
    assert Document(site / "collections/icml-2025.html").paper_ids == ids[:1]
    assert Document(site / "collections/icml-2026.html").paper_ids == ids[1:3]


def test_a_base_url_gives_canonical_links_and_a_sitemap_of_them(site):
    canonical = set()
    for path in site.rglob("*.html"):
        page = Document(path)
        for link in page.all("link", rel="canonical"):
            assert link["href"] == BASE + path.relative_to(site).as_posix()
            assert page.one("meta", property="og:url")["content"] == link["href"]
            canonical.add(link["href"])
    assert canonical >= {BASE + paper["url"] for paper in papers_of(site)}
    assert {loc.text for loc in ElementTree.parse(site / "sitemap.xml").iterfind(".//{*}loc")} == canonical


def test_without_a_base_url_there_is_no_sitemap_or_feed(seed_site):
    assert not list(seed_site.glob("*.xml"))


def test_the_feed_has_the_newest_first_and_keeps_text_as_text(site):
    feed = ElementTree.parse(site / "feed.xml")
    titles = [title.text for title in feed.iterfind("{*}entry/{*}title")]
    assert titles == ["Clay bodies", "Glaze maps", "Kiln notes", f"Title {HOSTILE}"]
    assert feed.findtext("{*}updated") == "2026-01-01T00:00:00Z"


def test_users_text_stays_text_on_every_page(site):
    for path in site.rglob("*.html"):
        page = Document(path)
        assert not page.all("b") + page.all("i"), path
        assert all(
            "src" in tag.attributes or tag["type"] == "application/ld+json" for tag in page.all("script")
        )
        assert page.one("meta", http_equiv="Content-Security-Policy")["content"].startswith("default-src '")
    page = Document(site / papers_of(site)[3]["url"])
    assert page.one("h1").text == page.one("meta", name="citation_title")["content"] == f"Title {HOSTILE}"
    assert f"Title {HOSTILE}" in json.loads(page.one("script", type="application/ld+json").text).values()


def test_no_name_writes_outside_its_folder(site):
    assert {path.name for path in site.parent.iterdir()} == {
        "seeds",
        "site",
        "papershelf.yaml",
        ".papershelf-cache",
    }
    assert len(list((site / "topics").iterdir())) == len({t for p in papers_of(site) for t in p["tags"]}) + 1


def test_slugs_are_distinct_and_safe_on_every_file_system():
    names = [
        "C",
        "C++",
        "C#",
        "强化学习",
        "a b",
        "a-b",
        "a/b",
        "..",
        "con",
        "NUL",
        "index",
        "é",
        "e",
        "x" * 300,
    ]
    slugs = [slug(name) for name in names]
    assert len(set(slugs)) == len(names)
    assert all(s.replace("-", "").isalnum() and s.isascii() and s.islower() and len(s) < 80 for s in slugs)
    assert not {"con", "nul", "index"} & set(slugs)
    assert (slug("Federated learning"), slug("C++"), slug("e\u0301")) == (
        "federated-learning",
        slug("c++"),
        slug("é"),
    )


def test_a_sitemap_is_split_at_50_000():
    routes = [f"papers/{number}.html" for number in range(50_001)]
    assert [page.route for page in sitemap_pages(routes[:-1])] == ["sitemap.xml"]
    first, second, index = sitemap_pages(routes)
    assert (len(first.context["routes"]), len(second.context["routes"])) == (50_000, 1)
    assert (index.route, index.context["routes"]) == ("sitemap.xml", [first.route, second.route])


def test_a_long_list_links_to_its_ends_and_the_pages_nearby():
    part = list(paginate(range(200), 10, "topics/x.html"))[9]
    assert (part.route, part.first, part.last) == ("topics/x.10.html", 91, 100)
    assert part.nearby == [1, None, 8, 9, 10, 11, 12, None, 20]


def test_a_related_papers_derived_headline_is_marked(seed_site):
    paper = next(paper for paper in papers_of(seed_site) if paper["related"])
    page = Document(seed_site / paper["url"])
    assert len(page.all(class_="derived", inside=page.one("aside"))) == len(paper["related"])


def test_a_lone_paper_has_no_empty_column_of_topics_and_one_page_is_not_pp(tmp_path):
    site = build_site(tmp_path, [{"title": "Kilns", "venue": "Clay", "pages": "7"}])
    assert not Document(site / "index.html").all(class_="side")
    assert "Clay · p. 7" in Document(site / papers_of(site)[0]["url"]).one("article").text


def test_of_many_links_one_of_each_kind_leads_and_none_is_lost(tmp_path):
    copies = [f"https://host{n}.example/kilns" for n in range(9)]
    site = build_site(tmp_path, [{"title": "Kilns", "url": copies, "code": "https://example.org/code"}])
    page = Document(site / papers_of(site)[0]["url"])
    buttons = [link["href"] for link in page.all("a", class_="button")]
    folded = [link["href"] for link in page.all("a", inside=page.one("details"))]
    assert buttons == [copies[0], "https://example.org/code", *copies[1:3]]
    assert folded == copies[3:]


def test_two_links_to_one_host_are_told_apart(tmp_path):
    links = [f"https://example.org/2026/{kind}/{n}" for n, kind in enumerate(("oral", "poster"))]
    site = build_site(tmp_path, [{"title": "Kilns", "url": links}])
    buttons = Document(site / papers_of(site)[0]["url"]).all("a", class_="button")
    assert [button.text for button in buttons] == ["Paper (example.org: oral)", "Paper (example.org: poster)"]


def test_the_404_page_asks_its_own_host_for_its_styles(site):
    sheets = [link["href"] for link in Document(site / "404.html").all("link", rel="stylesheet")]
    assert sheets == ["/reading/assets/css/site.css", "assets/css/site.css"]


def test_a_rejected_paper_says_so_on_its_card(tmp_path):
    records = [{"title": "Kilns", "decision": "Reject"}, {"title": "Glazes", "decision": "Accept"}]
    home = Document(
        build_site(tmp_path, records, files={"papershelf.yaml": "include_rejected: true"}) / "index.html"
    )
    assert ["Rejected" in card.text for card in home.all(class_="card")] == [True, False]
