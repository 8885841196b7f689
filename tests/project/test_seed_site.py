import re
from urllib.parse import unquote, urlsplit

from markup import Document
from papershelf.text.id_words import words
from support import SEEDS, papers_of

FIELDS = {
    *("id", "url", "title", "title_derived", "abstract", "authors"),
    *("year", "venue", "tags", "links", "related", "source"),
}


def test_papers_json_keeps_its_contract(seed_site):
    papers = papers_of(seed_site)
    ids = {paper["id"] for paper in papers}
    assert len(ids) == len({paper["title"] for paper in papers}) == 76
    for paper in papers:
        assert set(paper) >= FIELDS
        assert (paper["venue"], paper["year"], paper["authors"]) == ("ICML", 2026, [])
        assert paper["title_derived"]
        assert paper["tags"]
        assert set(paper["related"]) <= ids - {paper["id"]}
        source = (SEEDS.parent / paper["source"]["file"]).read_text("utf-8").split("\n")
        assert words(paper["abstract"])[:3] == words(source[paper["source"]["line"] - 1])[:3]


def test_abstracts_show_no_markup_and_all_their_links(seed_site):
    links = []
    for paper in papers_of(seed_site):
        page = Document(seed_site / paper["url"])
        abstract = page.one(data_abstract=True)
        assert not re.search(r"\\[a-zA-Z%]|\*\*|\$|``", abstract.text), paper["source"]
        assert "derived" in page.one(class_="muted derived-note").text
        assert not [tag for tag in page.all("meta", name=True) if tag["name"].startswith("citation_")]
        links += [link["href"] for link in page.all("a", inside=abstract)]
    assert len(links) == 15
    assert not [link for link in links if link[-1] in ".,)}"]


def test_every_link_is_relative_and_names_a_file(seed_site):
    for path in seed_site.rglob("*.html"):
        for element in Document(path).elements:
            for name in element.attributes.keys() & {"href", "src", "action"}:
                url = urlsplit(element[name])
                if url.scheme:
                    assert element.tag == "a"
                elif url.path:
                    assert not url.path.startswith("/")
                    assert (path.parent / unquote(url.path)).is_file(), (path, element)


def test_the_list_and_the_next_links_both_visit_every_paper_in_order(seed_site):
    ids = [paper["id"] for paper in papers_of(seed_site)]

    def walk(path):
        while path:
            yield (page := Document(path))
            path = next((path.parent / link["href"] for link in page.all("a", rel="next")), None)
            path = path and path.resolve()

    assert [paper for page in walk(seed_site / "all/1.html") for paper in page.paper_ids] == ids
    pages = walk(seed_site / f"papers/{ids[0]}.html")
    assert [page.one("article")["data-paper-page"] for page in pages] == ids


def test_each_tag_page_lists_the_papers_that_the_index_counts(seed_site):
    papers = papers_of(seed_site)
    index = Document(seed_site / "topics/index.html")
    rows = index.all("li", inside=index.one("main"))
    assert len(rows) == len({tag for paper in papers for tag in paper["tags"]})
    for row in rows:
        link = index.one("a", inside=row)
        tagged = [paper["id"] for paper in papers if link.text in paper["tags"]]
        assert int(index.one("span", inside=row).text) == len(tagged)
        assert Document(seed_site / "topics" / link["href"]).paper_ids == tagged[:50]


def test_two_headings_of_one_conference_make_no_collection_pages(seed_site):
    assert Document(seed_site / "index.html").one("h1").text == "ICML 2026"
    assert not (seed_site / "collections").exists()
    assert not (seed_site / "authors").exists()
