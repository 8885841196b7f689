"""Pagefind as the browser drives it, and the browser's terms against the build's."""

import json
import shutil

import pytest
from playwright.sync_api import expect

import papershelf
from browser.modules import import_modules
from finding import PAPERS, paper, titles, visit
from papershelf.search import documents, terms
from support import SEEDS, jsonl, papers_of

RETRIEVED = """async terms => {
    const ids = await Data.ids();
    const found = await Promise.all(terms.split(" ").map(term => Engine.inRow([term])));
    return JSON.stringify(found.map(hits => [...hits.keys()].map(row => ids[row]).sort()));
}"""


@pytest.mark.parametrize("part_size", [30, 8000])
def test_every_term_retrieves_exactly_its_papers(page, publish, tmp_path, monkeypatch, part_size):
    monkeypatch.setattr(documents, "PAPERS_PER_PART", part_size)
    site = papershelf.build(SEEDS, tmp_path / "site").output
    assert (site / "pagefind/2").is_dir() == (part_size == 30)
    expected = {"absentterm0": []}
    for each in sorted(papershelf.load(SEEDS).papers, key=lambda each: each.id):
        details = [*(tag.name for tag in each.tags), each.title.text, each.abstract.text, "ICML 2026"]
        text = " ".join(details)
        for term in set(terms.terms_of(text).split()):
            expected.setdefault(term, []).append(each.id)
    import_modules(page, publish, site, Data="data/catalogue", Engine="search/engine")
    found = json.loads(page.evaluate(RETRIEVED, " ".join(expected)))
    assert dict(zip(expected, found, strict=True)) == expected


def test_the_browser_makes_the_same_terms_as_the_build(seed_site, page, publish):
    odd = (
        "Łukasz İnan ΟΔΟΣ Straße x² ½ naïve—ﬁne 强化𠮷 がっこう 한국어 हिन्दी ไทย Жук paediatric C++ a*b µP "
        + "é" * 50
    )
    texts = [odd, *(each["abstract"] for each in papers_of(seed_site))]
    import_modules(page, publish, seed_site, Engine="search/engine", Terms="search/terms")
    made = page.evaluate(
        """async texts => {
            const terms = new Terms.Terms((await Engine.manifest()).rules);
            return texts.map(text => terms.of(terms.words(text)).join(" "));
        }""",
        texts,
    )
    assert made == list(map(terms.terms_of, texts))


def test_an_open_page_never_mixes_its_papers_with_a_newer_index(page, tmp_path):
    def publish(papers):
        (tmp_path / "papers.jsonl").write_text(jsonl(papers))
        return papershelf.build(tmp_path / "papers.jsonl", tmp_path / "site").output

    visit(page, f"{publish(PAPERS).as_uri()}/", sort="title")
    publish([*PAPERS, paper("Another glaze", "It is new.")])
    page.fill("[data-search] input", "glaze")
    expect(page.locator("[data-find-message]")).to_contain_text("has been updated")
    assert titles(page) == []


@pytest.mark.parametrize("lost", ["0", "table-*", "wasm-*", "pagefind-*", "manifest.js"])
def test_a_file_that_does_not_load_is_reported_and_tried_again(seed_site, page, tmp_path, lost):
    site = shutil.copytree(seed_site, tmp_path / "site")
    [path] = site.glob(f"pagefind/{lost}")
    path.rename(tmp_path / "away")
    visit(page, f"{site.as_uri()}/", q="model")
    expect(page.locator("[data-find-message]")).to_contain_text("could not be loaded")
    (tmp_path / "away").rename(path)
    page.press("[data-search] input", "Enter")
    expect(page.locator("[data-paper]").first).to_be_visible()
