"""What a query finds."""

import pytest

from finding import PAPERS, paper, titles, visit
from support import build_site

ORLA, KILNNET = PAPERS[0]["title"], PAPERS[2]["title"]
FIRST = {
    ORLA: ORLA,
    "orla's low rank poincare maps": ORLA,
    "Lukasz": ORLA,
    "guiding": ORLA,
    "KilnNet": KILNNET,
    "kiln-net": KILNNET,
    "Mieke Oolen": KILNNET,
    "Oolen, Mieke": KILNNET,
    "papers by Mieke Oolen": KILNNET,
}
EXACTLY = {
    "Orla's": {ORLA, "More on Poincaré maps"},
    "low rank": {ORLA, "More on Poincaré maps"},
    "poincare -hyperbolic": {"More on Poincaré maps"},
    'poincare -"sailors home"': {"More on Poincaré maps"},
    'poincare -"home sailors" -zzzqx': {ORLA, "More on Poincaré maps"},
    "find me a paper about porcelain cracks": {KILNNET},
    "how to predict cracks using porcelain": {KILNNET},
    "a paper that uses porcelain": {KILNNET},
    "any work which deals with porcelain": {KILNNET},
    "porcel": {KILNNET},
    "porcelain c": {KILNNET},
    "porcelain z": {KILNNET},
    "C++": {KILNNET},
    "RL": {"Rewarding potters", "Short forms only"},
    '"reinforcement learning shapes"': {"Rewarding potters"},
    "“learning reinforcement”": {"Wheels reversed"},
    "reinforcement learning": {"Rewarding potters", "Short forms only", "Wheels reversed"},
    "GANs": {"Short forms only"},
    "fine-tuning": {"Short forms only", "Wheels reversed"},
    "finetuned": {"Short forms only", "Wheels reversed"},
    "WCS": {"Shrinkage defined", "Shrinkage abbreviated", "Shrinkage spelt out"},
    "wet clay shrinkage": {"Shrinkage defined", "Shrinkage abbreviated", "Shrinkage spelt out"},
    '"Ada Finch"': {"Shrinkage abbreviated"},
    '"An Weller"': {"Shrinkage defined"},
    "强化学习": {"釉料配方"},
    "terracotta": {PAPERS[12]["title"]},
    "AI": set(),
    "orlaxqz": set(),
    "porcelain zzqxjv": set(),
    "porcelain sailors": set(),
    "the of": set(),
    '"" - ? <': set(),
}
CORRECTED = {
    "porcelian cracks": "porcelain cracks",
    "Cracks in oprcelain": "Cracks in porcelain",
    '"the porcelain"': '"porcelain"',
    "predictng crcks -sailors": "predicting cracks -sailors",
}
TITLES = """async query => {
    const papers = await Promise.all((await Finder.ids(query)).map(Data.paper));
    return papers.map(paper => Data.card(paper).querySelector("h3 a").textContent);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("find"), PAPERS)


def test_queries_find_the_right_papers(site, page, address):
    visit(page, address(site), q="glaze")
    assert {query: page.evaluate(TITLES, query)[:1] for query in FIRST} == {q: [t] for q, t in FIRST.items()}
    assert {query: set(page.evaluate(TITLES, query)) for query in EXACTLY} == EXACTLY
    assert len(page.evaluate(TITLES, "-glaze")) == len(PAPERS) - 40


def test_a_typo_is_corrected_and_the_reader_is_told(site, page, address):
    visit(page, address(site), q="glaze")
    for typed, meant in CORRECTED.items():
        page.fill("[data-search] input", typed)
        page.locator("[data-find-message]", has_text=f"Showing results for {meant}").wait_for()
        assert titles(page) == [KILNNET]


def test_of_names_that_differ_in_case_the_one_typed_comes_first(page, tmp_path):
    named = {"CoRe": "Cones recalled", "CORE": "Clay ore", "Core": "The core of a core sample"}
    papers = [paper(f"{name}: {rest}", f"{rest} is studied.") for name, rest in named.items()]
    visit(page, f"{build_site(tmp_path, papers).as_uri()}/", q="core")
    assert len(titles(page)) == len(named)
    assert [page.evaluate(TITLES, name)[0].partition(":")[0] for name in named] == list(named)


def test_words_of_any_script_are_found(page, tmp_path):
    words = [
        "한국어",
        "हिन्दी",
        "ไทย",
        "がっこう",
        "Жук",
        "ΟΔΟΣ",
        "İnan",
        "שלום",
        "مرحبا",
        "𠮷",
        "x100",
        "é" * 50,
    ]
    papers = [paper(f"Sample {n}", f"It says {word} once.", [f"Ada {word}"]) for n, word in enumerate(words)]
    visit(page, f"{build_site(tmp_path, papers).as_uri()}/", q="sample")
    for queries in (words, [f"Ada {word}" for word in words]):
        assert [page.evaluate(TITLES, query) for query in queries] == [[p["title"]] for p in papers]


def test_in_another_language_longer_forms_stand_in_for_the_stemmer(page, tmp_path):
    papers = [paper("Neuronale Netzwerke", "Wir prüfen Öfen."), paper("Ein Netz", "Wir prüfen Glasuren.")]
    site = build_site(tmp_path, papers, files={"papershelf.yaml": "language: de\n"})
    visit(page, f"{site.as_uri()}/", q="netz prufen")
    assert titles(page) == ["Ein Netz", "Neuronale Netzwerke"]
