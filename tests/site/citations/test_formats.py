import json
import re
from dataclasses import replace

import pytest

from cited_papers import bibliography, cite_data, paper
from papershelf.model import Link, Person, Publication
from papershelf.site.citations import citation_keys, json_ld, scholar_tags
from support import build_site, command, files_of, papers_of, write

AUTHORS = (Person("van der Quast", "Pieter"), Person("Tarrow", "Dale", "Jr."), Person("Kiln and Glaze Group"))
FULL = paper(
    title="Pruning 80% of Q&A heads at $k_0$ with FedKiln",
    abstract="We prune heads.",
    authors=AUTHORS,
    publication=Publication(
        "article-journal", "Clay Letters", 2025, 3, 9, "4", "2", "10–19", doi="10.1000/k"
    ),
    links=(Link("doi", "https://doi.org/10.1000/k"), Link("pdf", "files/heads.pdf")),
)
BARE = paper("p2", abstract="We propose Slip, a method for firing porcelain in small kilns.")


def entry(one):
    return bibliography([one], citation_keys([one])).decode().removesuffix("\n")


def test_bibtex_escapes_text_and_leaves_formulas_alone():
    assert r"title = {Pruning 80\% of Q\&A heads at $k_0$ with {FedKiln}}," in entry(FULL)


def test_bibtex_keeps_the_split_of_names():
    assert "author = {van der Quast, Pieter and Tarrow, Jr., Dale and {Kiln and Glaze Group}}," in entry(FULL)


def test_a_brace_in_an_address_cannot_unbalance_the_entry():
    odd = replace(FULL, links=(Link("paper", "https://example.org/a}b"),))
    assert "url = {https://example.org/a%7Db}," in entry(odd)


def test_a_curators_file_is_not_cited_as_an_address():
    assert "heads.pdf" not in json.dumps(cite_data(FULL, "key"))


@pytest.mark.parametrize(
    ("venue", "start"),
    [
        ("ICKG", "@inproceedings"),
        ("NeurIPS", "@inproceedings"),
        ("Third Workshop on Glazes", "@inproceedings"),
        ("TMLR", "@article"),
        ("Clay Letters", "@article"),
        ("Proceedings of the Royal Pottery", "@article"),
        ("arXiv", "@misc"),
        ("", "@misc"),
    ],
)
def test_the_venue_decides_a_type_that_the_source_left_out(venue, start):
    assert entry(paper(title="Kilns", fields={"venue": venue})).startswith(start + "{")


def test_a_derived_headline_is_flagged_and_never_offered_to_scholar():
    cite = cite_data(BARE, "key")
    assert cite["csl"]["title"] == f"{BARE.title.text} [derived headline]"
    assert " [derived headline]}," in cite["bibtex"]
    assert scholar_tags(BARE, "https://example.org/") == []
    assert json_ld(BARE, "https://example.org/") is None


def test_scholar_tags():
    assert scholar_tags(FULL, "https://example.org/shelf/") == [
        ("citation_title", FULL.title.text),
        ("citation_author", "van der Quast, Pieter"),
        ("citation_author", "Tarrow, Dale, Jr."),
        ("citation_author", "Kiln and Glaze Group"),
        ("citation_publication_date", "2025/3/9"),
        ("citation_journal_title", "Clay Letters"),
        ("citation_firstpage", "10"),
        ("citation_lastpage", "19"),
        ("citation_volume", "4"),
        ("citation_issue", "2"),
        ("citation_doi", "10.1000/k"),
        ("citation_pdf_url", "https://example.org/shelf/files/heads.pdf"),
        ("citation_public_url", "https://doi.org/10.1000/k"),
        ("citation_abstract", "We prune heads."),
    ]
    assert "citation_pdf_url" not in dict(scholar_tags(FULL, "/shelf/"))


def test_json_ld():
    article = json_ld(FULL, "https://example.org/shelf/")
    assert [author["@type"] for author in article["author"]] == ["Person", "Person", "Organization"]
    assert article["datePublished"] == "2025-03-09"
    assert article["url"] == "https://example.org/shelf/papers/p1.html"
    assert "prune" not in json.dumps(article)


def test_a_key_is_made_of_author_title_and_year():
    accented = replace(FULL, id="p3", authors=(Person("Łęcka", "Zoë"),))
    chinese = paper("p4", title="强化学习")
    assert citation_keys([FULL, BARE, accented, chinese]) == {
        "p1": "vanderquastPruning80Q2025",
        "p2": "paper-p2",
        "p3": "leckaPruning80Q2025",
        "p4": "paper-p4",
    }


@pytest.mark.parametrize(
    ("given", "kept"),
    [("quast:25a", True), ("DBLP:conf/k/Q25", True), ("64393", False), ("a b", False), ("ab}c", False)],
)
def test_the_sources_key_is_kept_if_bibtex_can_use_it(given, kept):
    assert (citation_keys([replace(FULL, key=given)])["p1"] == given) == kept


def test_keys_stay_distinct_and_do_not_depend_on_order_or_other_papers():
    papers = [replace(FULL, id=f"p{n}", key=key) for n, key in enumerate(["kiln", "Kiln", "kiln+p0", "own"])]
    keys = citation_keys(papers)
    assert len({key.lower() for key in keys.values()}) == 4
    assert citation_keys(papers[::-1]) == keys
    assert citation_keys(papers[3:]) == {"p3": keys["p3"]}


def test_a_built_site_carries_citations_as_text(tmp_path):
    title = 'Ending </script><b>"tags"'
    site = build_site(
        tmp_path, [{"title": title, "authors": ["Zoë Marín"]}, {"abstract": BARE.abstract.text}]
    )
    titled, derived = papers_of(site)
    page = (site / titled["url"]).read_text("utf-8")
    (embedded,) = re.findall(r"ld\+json\">(.*?)</script>", page)
    assert json.loads(embedded)["name"] == titled["title"]
    assert 'content="Marín, Zoë"' in page
    assert not re.search(r"citation_|ld\+json", (site / derived["url"]).read_text("utf-8"))
    assert len(re.findall(r"^@", (site / "papers.bib").read_text("utf-8"), re.MULTILINE)) == 2


def test_scholar_gets_a_whole_date_or_a_year():
    in_may = paper(title="Kilns", publication=Publication(year=2020, month=5))
    assert dict(scholar_tags(in_may, ""))["citation_publication_date"] == "2020"


def test_a_pdf_under_static_papers_lies_in_its_pages_folder_as_scholar_wants(tmp_path):
    files = {
        "papershelf.yaml": "static: static\nbase_url: https://example.org/",
        "static/papers/k.pdf": "%PDF",
    }
    site = build_site(tmp_path, [{"title": "Kilns", "pdf": "k.pdf"}], files=files)
    page = site / papers_of(site)[0]["url"]
    assert '"citation_pdf_url" content="https://example.org/papers/k.pdf"' in page.read_text("utf-8")
    assert (page.parent / "k.pdf").is_file()


def test_no_file_of_the_site_holds_a_path_of_the_authors_machine(tmp_path):
    places = [
        r"howpublished={\url{file:///home/someone/b.pdf}}",
        r"howpublished={Available at \href{file:///Users/someone/b.pdf}{PDF}}",
        r"howpublished={/home/someone/b.pdf}",
        r"howpublished={C:\Users\someone\b.pdf}",
        r"howpublished={Talk, slides in ~/someone/b.pdf}",
        r"journal={file:///home/someone/j.pdf}, address={/mnt/someone/x}, organization={D:/someone/x}",
        r"howpublished={\url{https://example.org/home/ann/b.pdf}}",
    ]
    entries = [f"@misc{{k{n}, title={{Kiln {n}}}, year=2020, {place}}}" for n, place in enumerate(places)]
    write(tmp_path, {"a.bib": "\n".join(entries)})
    assert "names a file on your machine" in command("build", "a.bib", cwd=tmp_path).stderr
    files = files_of(tmp_path / "site")
    assert [route for route, content in files.items() if b"someone" in content] == []
    assert b"example.org/home/ann/b.pdf" in files["papers.bib"]
