"""The wrapped index and runtime against stock Pagefind, and the browser's terms against the build's."""

import base64
import gzip
import json
import shutil

import pytest
from playwright.sync_api import expect

from browsing import pages_host
from finding import titles, visit
from papershelf.diagnostics import Location
from papershelf.model import Paper
from papershelf.pages.data.layout import lay_out
from papershelf.search import build_index, indexing, pagefind, terms
from papershelf.search.documents import PageWriter, document_of
from papershelf.text import literal
from support import papers_of

QUERIES = [
    "model",
    "language models",
    "reinforcement learning",
    "diffusion",
    "graph",
    "policy gradient",
    "3d",
]
PHRASES = ["large language models", "reinforcement learning", "learning reinforcement", "state of the art"]
STOCK = """async ([queries, ranking]) => {
    const pagefind = await import("/stock/pagefind.js");
    const {page_length: pageLength, term_saturation: termSaturation, meta_weights: metaWeights} = ranking;
    await pagefind.options({ranking: {pageLength, termSaturation, metaWeights}});
    const row = async hit => [(await hit.data()).raw_url.match(/\\d+/)[0], hit.score, hit.words];
    const rows = async query => Promise.all((await pagefind.search(query)).results.map(row));
    return Promise.all(queries.map(rows));
}"""
OURS = """([how, queries]) => Promise.all(queries.map(async query =>
    (await Engine[how](query.split(" ")))
        .map(hit => [String(hit.ordinal), hit.score, Engine.places(hit).map(place => place.l)])))"""


def as_terms(texts):
    kept = [[word for word in terms.words(text) if word not in terms.STOP_WORDS] for text in texts]
    return [" ".join(map(terms.term, words)) for words in kept]


def by_page(results):
    return [{page: (pytest.approx(score), words) for page, score, words in rows} for rows in results]


@pytest.fixture(scope="module")
def papers(seed_site):
    return [
        Paper(paper["id"], Location("seeds"), literal(paper["title"]), literal(paper["abstract"]))
        for paper in papers_of(seed_site)
    ]


def indexed_again(site, papers, folder):
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("pagefind"))
    (folder / "pagefind").mkdir()
    build_index(papers, folder / "pagefind", language="en")
    return folder


@pytest.fixture(scope="module")
def whole(seed_site, papers, tmp_path_factory):
    return indexed_again(seed_site, papers, tmp_path_factory.mktemp("whole") / "site")


@pytest.fixture(scope="module")
def stock(papers, tmp_path_factory):
    """What the binary writes for the same pages, untouched."""
    pages, output, writer = tmp_path_factory.mktemp("pages"), tmp_path_factory.mktemp("stock"), PageWriter()
    for ordinal, paper in enumerate(lay_out(papers).papers):
        (pages / f"{ordinal}.html").write_bytes(writer.page(ordinal, document_of(paper)))
    pagefind.finish(pagefind.start(str(indexing.pagefind_binary()), pages, output))
    (output / "index.html").write_text("<title>Stock</title>")
    (output / "404.html").write_text("")
    return output


def test_results_equal_stock_pagefinds(whole, stock, page, address):
    queries, phrases = as_terms(QUERIES), as_terms(PHRASES)
    visit(page, address(whole), q="model")
    ours, our_phrases = page.evaluate(OURS, ["all", queries]), page.evaluate(OURS, ["phrase", phrases])
    ranking = page.evaluate("Engine.RANKING")
    with pages_host({"/stock/": stock}) as origin:
        page.goto(f"{origin}/stock/index.html")
        theirs = page.evaluate(STOCK, [queries, ranking])
        their_phrases = page.evaluate(STOCK, [[f'"{phrase}"' for phrase in phrases], ranking])

    assert all(theirs) and [{hit: (score, at) for hit, score, at in rows} for rows in ours] == by_page(theirs)
    assert their_phrases[0] and list(map(set, by_page(our_phrases))) == list(map(set, by_page(their_phrases)))


def test_every_term_of_the_index_is_cut_out_whole(whole, papers, page):
    expected = {}
    for ordinal, paper in enumerate(lay_out(papers).papers):
        for term in set(as_terms([f"{paper.title.text} {paper.abstract.text}"])[0].split()):
            expected.setdefault(term, []).append(ordinal)
    expected |= {"absentterm0": [], "mode": []}
    visit(page, f"{whole.as_uri()}/", q="model")
    found = page.evaluate(
        """async terms => JSON.stringify(await Promise.all(terms.split(" ").map(async term =>
            (await Engine.all([term])).map(hit => hit.ordinal).sort((a, b) => a - b))))""",
        " ".join(expected),
    )
    assert dict(zip(expected, json.loads(found), strict=True)) == expected


def test_an_index_in_parts_finds_the_same_papers(seed_site, whole, papers, page, tmp_path, monkeypatch):
    monkeypatch.setattr(indexing, "PAPERS_PER_PART", 30)
    parted = indexed_again(seed_site, papers, tmp_path / "site")
    assert (parted / "pagefind/2").is_dir()
    queries = [*QUERIES, "LLM", *(paper.title.text for paper in papers[:5])]
    found = []
    for site in (whole, parted):
        visit(page, f"{site.as_uri()}/", q="model")
        found.append([set(page.evaluate("query => Finder.ids(query)", query)) for query in queries])
    assert all(found[0]) and found[0] == found[1]


def test_the_browser_makes_the_same_terms_as_the_build(seed_site, papers, page):
    odd = "Łukasz İnan ΟΔΟΣ Straße x² ½ naïve—ﬁne 强化𠮷 がっこう 한국어 हिन्दी ไทย Жук C++ a*b µP " + "é" * 50
    texts = [odd, *(paper.abstract.text for paper in papers)]
    visit(page, f"{seed_site.as_uri()}/", q="model")
    made = page.evaluate(
        """async texts => {
            const terms = new Terms((await Engine.manifest()).rules);
            return texts.map(text => terms.of(terms.words(text)).join(" "));
        }""",
        texts,
    )
    assert made == as_terms(texts)


def test_files_of_a_newer_deploy_are_not_mixed_with_the_open_page(seed_site, page, tmp_path):
    site = shutil.copytree(seed_site, tmp_path / "site")
    visit(page, f"{site.as_uri()}/", q="zzqxjv")
    for shard in site.glob("data/papers/*.js"):
        value = json.loads(gzip.decompress(base64.b64decode(shard.read_bytes().split(b'"')[1])))
        newer = gzip.compress(json.dumps({**value, "roster": "newer"}).encode())
        shard.write_bytes(b'Packed.take("%s")' % base64.b64encode(newer))
    page.fill("[data-search] input", "model")
    expect(page.locator("[data-find-message]")).to_contain_text("has been updated")
    assert titles(page) == []


@pytest.mark.parametrize(
    "lost", ["pagefind/0/index", "pagefind/0/pages.js", "pagefind/wasm.js", "data/catalogue.js"]
)
def test_a_file_that_does_not_load_is_reported_and_tried_again(seed_site, page, tmp_path, lost):
    site = shutil.copytree(seed_site, tmp_path / "site")
    (site / lost).rename(tmp_path / "away")
    visit(page, f"{site.as_uri()}/", q="model")
    expect(page.locator("[data-find-message]")).to_contain_text("could not be loaded")
    (tmp_path / "away").rename(site / lost)
    page.press("[data-search] input", "Enter")
    expect(page.locator("[data-paper]").first).to_be_visible()
