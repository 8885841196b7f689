"""What a query finds."""

import re
from collections import defaultdict
from html import unescape
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

import papershelf
from browser.modules import import_modules
from finding import PAPERS, paper, visit
from support import jsonl, papers_of, write

ORLA, KILNNET, MAPS = PAPERS[0]["title"], PAPERS[2]["title"], "More on Poincaré maps"
ODD_TITLES = ['Slip OR "Engobe": NOT a Choice :)', "Fettle* -wise: title:case Matters (Sometimes"]
MORE = [
    paper("Throwing on-policy", "An on-policy rule for t-SNE plots.", ["Yue Yang"], year=2019, award="Gold"),
    paper("Throwing off-policy", "It needs policy notes and k-means.", ["Yang Yue"], year=2021, cited=7),
    paper("Grog", "A policy that means power for Yue Yang.", ["José García"], cited=0, code=True),
    paper("Frit", "Robotic arms mix it.", ["Jose Garcia", "Will Do"], venue="Conference on Learning Theory"),
    paper("Flux", "A robot melts it.", ["Jo Anne Yan", 'Al "Ash" Moor'], venue="Ceramics", pmid="31415926"),
    paper("化疗的效果", "我们研究化疗。", ["张三", "Kim Yan"], award="Gold leaf"),
    *(paper(title, "It is odd.") for title in ODD_TITLES),
]
ON, OFF, CHINESE = "Throwing on-policy", "Throwing off-policy", "化疗的效果"
SHRINKAGE = {"Shrinkage defined", "Shrinkage abbreviated", "Shrinkage spelt out"}
FIELDS = {"award": {}, "cited": {"type": "number"}, "code": {"type": "flag"}}
FIND = """async query => {
    const found = await Finder.find(query);
    const papers = await Promise.all(found.ids.map(Data.paper));
    const titles = papers.map(paper => Data.card(paper).querySelector("h3 a").textContent);
    return {...found, terms: null, words: null, among: null,
        topics: found.topics.map(topic => topic.name), all: titles, result: titles.slice(0, found.main)};
}"""


def build(folder, papers, **settings):
    write(folder, {"papers.jsonl": jsonl(papers)})
    return papershelf.build(folder / "papers.jsonl", folder / "site", **settings).output


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("find")
    write(folder, {"pages/about.md": "# Visiting\n\nOur studio has a wheelchair ramp."})
    return build(folder, PAPERS + MORE, fields=FIELDS, pages=folder / "pages")


@pytest.fixture
def finder(page, publish):
    def in_site(site):
        import_modules(page, publish, site, Finder="search/finder", Data="data/catalogue")
        return lambda query: page.evaluate(FIND, query)

    return in_site


@pytest.fixture
def find(finder, site):
    return finder(site)


def results(find, expected):
    return {query: set(find(query)["result"]) for query in expected}


def test_a_title_a_name_or_an_author_comes_first(find):
    first = {
        **{each["title"]: each["title"] for each in PAPERS[:14] + MORE},
        **dict.fromkeys(["orla's low rank poincare maps", "Lukasz", "guiding"], ORLA),
        **dict.fromkeys(["KilnNet", "kiln-net", "Mieke Oolen", "Oolen, Mieke"], KILNNET),
        "papers by Mieke Oolen": KILNNET,
        "Yue Yang": ON,
    }
    assert {query: find(query)["all"][0] for query in first} == first


def test_a_few_words_find_the_papers_that_have_them_in_any_wording(find):
    expected = {
        **dict.fromkeys(["Orla's", "low rank", "low-rank", "lowrank", "low-ra"], frozenset({ORLA, MAPS})),
        **dict.fromkeys(
            ["porcel", "porcelain c", "porcelain z", "C++", "porcelain-cracks"], frozenset({KILNNET})
        ),
        "find me a paper about porcelain cracks": {KILNNET},
        "any work which deals with porcelain": {KILNNET},
        "RL": {"Rewarding potters", "Short forms only"},
        "GANs": {"Short forms only"},
        "fine-tuning": {"Short forms only", "Wheels reversed"},
        "finetuned": {"Short forms only", "Wheels reversed"},
        "WCS": SHRINKAGE,
        "wet clay shrinkage": SHRINKAGE,
        "terracotta": {PAPERS[12]["title"]},
        "强化学习": {"釉料配方"},
        **dict.fromkeys(["化療", "化疗", "张三", "張三"], frozenset({CHINESE})),
        "31415926": {"Flux"},
        "PMID:31415926": {"Flux"},
        "COLT": {"Frit"},
        "gold leaf": {CHINESE},
    }
    assert results(find, expected) == expected


def test_a_hyphenated_term_is_one_unit(find):
    expected = {
        **dict.fromkeys(["on-policy", "onpolicy", '"on-policy"', "tsne", "t-SNE"], frozenset({ON})),
        **dict.fromkeys(["kmeans", "k-means", "off-policy"], frozenset({OFF})),
        'policy -"on-policy"': {OFF, "Grog"},
        "policy -on-policy": {OFF, "Grog"},
        "in-policy": set(),
        "q-poliyc ": set(),
    }
    assert results(find, expected) == expected


def test_initials_find_the_authors_whom_they_fit(find):
    expected = {
        **dict.fromkeys(["J. Yan", "Yan, J.", "J. A. Yan", "J.Yan"], frozenset({"Flux"})),
        "K. Yan": {CHINESE},
        "Y. Yang": {ON},
    }
    assert {query: set(find(query)["all"]) for query in expected} == expected


def test_nonsense_finds_nothing(find):
    for query in [
        "AI",
        "orlaxqz",
        "the of",
        '"" - ? <',
        "zzqxjv qqwrtp porcelain",
        "what is zzqx of qqwr or vvbn?",
    ]:
        assert find(query)["all"] == [], query


def test_papers_with_every_word_lead_and_the_rest_follow(find):
    found = find("hyperbolic maps")
    assert (found["kind"], found["exact"], found["all"][:2]) == ("words", 1, [ORLA, MAPS])
    found = find("robot")
    assert (found["exact"], found["all"][:2]) == (1, ["Flux", "Frit"])


def test_a_question_is_ranked_and_its_result_is_only_the_best(find):
    found = find("How could one predict whether porcelain is going to crack while a glaze is fired?")
    assert (found["kind"], found["all"][0]) == ("question", KILNNET)
    assert found["main"] <= 10 < len(found["all"])
    found = find("porcelain sailors zzqxjv")
    assert (found["exact"], found["unknown"]) == (0, ["zzqxjv"]) and {KILNNET, ORLA} <= set(found["all"][:3])


def test_a_pasted_abstract_finds_its_paper_and_a_longer_text_is_cut(finder, seed_site):
    find = finder(seed_site)
    for each in papers_of(seed_site)[::12]:
        found = find(each["abstract"])
        assert (found["ids"][0], found["error"], found["notices"]) == (each["id"], "", [])
    assert find("reward " * 600)["notices"] == ["Only the first 3,000 characters were searched."]


def test_a_paper_is_found_by_words_that_it_lacks_and_says_so(page, tmp_path):
    subjects = {"Cobalt": "oxide stain pigment hue", "Bellows": "burner draught flue damper"}
    papers = [
        paper(f"{name} {n}", f"{' '.join(words.split()[n % 2 :])} {name} up.", [f"Ada {name}{n}"])
        for name, words in subjects.items()
        for n in range(4)
    ]
    papers.append(paper("Ultramarine", "A stain and pigment of a deep hue."))
    visit(page, f"{build(tmp_path, papers).as_uri()}/", q="what is cobalt good for?")
    cards = page.locator("[data-paper]")
    assert cards.count() == 5
    expect(cards.filter(has_text="Ultramarine").locator(".why")).to_contain_text("none of the words")
    expect(cards.first.locator(".why")).to_have_text("Matches: cobalt")
    visit(page, page.url.partition("?")[0].removesuffix("index.html"), q="which cobalt stain holds up?")
    expect(cards.first.locator(".why")).to_have_text("Matches: cobalt, stain")
    expect(page.locator("mark", has_text="up")).to_have_count(0)


def test_only_the_words_that_matched_are_marked(site, page):
    visit(page, f"{site.as_uri()}/", q="on-policy")
    assert set(page.locator("[data-paper] mark").all_text_contents()) == {"on-policy"}


def test_more_like_a_paper_leaves_it_out_and_can_be_narrowed(find, site, page):
    ids = {each["title"]: each["id"] for each in papers_of(site)}
    own = ids["Shrinkage defined"]
    found = find(f"like:{own}")
    assert (found["kind"], set(found["all"][:2])) == ("like", SHRINKAGE - {"Shrinkage defined"})
    assert find(f"like:{own} bricks")["all"] == ["Shrinkage spelt out"]
    liked = page.evaluate("ids => Finder.like(ids)", [own, ids[ORLA], "gone"])
    assert {"id": ids[MAPS], "from": ids[ORLA]} in liked[:3] and own not in [each["id"] for each in liked]
    assert find(f"like:{own},{ids[ORLA]}")["ids"][:3] == [each["id"] for each in liked[:3]]


def test_operators_are_strict(find):
    expected = {
        "poincare -hyperbolic": {MAPS},
        "poincare NOT hyperbolic": {MAPS},
        'poincare -"sailors home"': {MAPS},
        'poincare -"home sailors" -zzzqx': {ORLA, MAPS},
        "porcelain OR sailors": {KILNNET, ORLA},
        "porcelain AND sailors": set(),
        "porcelain OR poincare hyperbolic": {KILNNET, ORLA},
        "(porcelain OR poincare) AND hyperbolic": {ORLA},
        "shrinkage NOT (tiles OR bricks)": {"Shrinkage defined"},
        "shrinkage -(tiles OR bricks)": {"Shrinkage defined"},
        "robo*": {"Frit", "Flux"},
        "robotic*": {"Frit"},
        '"reinforcement learning shapes"': {"Rewarding potters"},
        "“learning reinforcement”": {"Wheels reversed"},
        '"shapes a wheel"': {"Rewarding potters"},
        '"shapes the wheel" OR "shapes wheel"': set(),
        "abstract:policy -title:policy": {"Grog"},
        "Title: grog": {"Grog"},
        '"Ada Finch"': {"Shrinkage abbreviated"},
        '"An Weller"': {"Shrinkage defined"},
        "title:policy": {ON, OFF},
        "title:(grog OR sailors)": {"Grog"},
        'title:"predicting cracks"': {KILNNET},
        "title:shrink* -title:defined": SHRINKAGE - {"Shrinkage defined"},
        "author:oolen": {KILNNET},
        "author:do": {"Frit"},
        "author:wel*": {"Shrinkage defined", "Shrinkage abbreviated"},
        'author:"Yue Yang"': {ON},
        'author:"Garcia, Jose"': {"Grog", "Frit"},
        'author:"J. Yan"': {"Flux"},
        "throwing year:2020..2024": {OFF},
        "throwing year:..2020": {ON},
        "year:<2020": {ON},
        "throwing year: 2021": {OFF},
        "venue:ceramics": {"Flux"},
        "venue:COLT": {"Frit"},
        'venue:"learning theory"': {"Frit"},
        "tag:raku tag:celadon year:2021": {"Glaze trial U5", "Glaze trial A25"},
        "decision:oral year:2020": {"Glaze trial Z0"},
        "award:gold": {ON, CHINESE},
        'award:"gold"': {ON},
        "cited:*": {OFF, "Grog"},
        "cited:0": {"Grog"},
        "code:yes": {"Grog"},
        "policy code:no": {ON, OFF},
    }
    assert {query: set(find(query)["all"]) for query in expected} == expected
    assert len(find("-glaze")["all"]) == len(PAPERS + MORE) - 40


def test_a_malformed_query_says_what_is_wrong(find):
    expected = {
        "glaze OR": "OR needs a word or a phrase after it.",
        "AND glaze": "AND needs a word or a phrase before it.",
        "glaze AND OR kiln": "AND needs a word or a phrase after it.",
        "glaze NOT": "NOT needs a word or a phrase after it.",
        "title:": "title: needs a word or a phrase after it.",
        "(glaze OR kiln": "A bracket is opened but not closed.",
        "glaze OR kiln)": "A bracket is closed but was not opened.",
        "(" * 500 + "glaze": "The query has too many levels of brackets.",
        "*aze": "A * can only end a word, as in optim*.",
        "year:recent": "year: takes a number or a range, such as year:2020..2024.",
        "year:2024..2020": "The range 2024..2020 runs backwards.",
        "code:maybe": "code: takes yes or no.",
        "like:nobody": "No paper has the id nobody.",
    }
    assert {query: find(query)["error"] for query in expected} == expected
    assert "“autor” is not a field" in find("autor:oolen")["notices"][0]


def test_every_link_to_an_author_with_one_paper_lists_exactly_that_paper(find, site):
    by_name = defaultdict(set)
    for each in papers_of(site):
        for name in each["authors"]:
            by_name[name].add(each["id"])
    listed = {}
    for path in site.glob("papers/*.html"):
        for query, name in re.findall(
            r'href="../index.html\?(q=[^"]+)"[^>]*>([^<]+)', path.read_text("utf-8")
        ):
            if unescape(name) in by_name:
                listed[unescape(name)] = set(find(parse_qs(unescape(query))["q"][0])["ids"])
    assert listed == {name: ids for name, ids in by_name.items() if len(ids) == 1}


def test_a_typo_is_corrected_and_the_reader_is_told(find, page):
    corrected = {
        "porcelian cracks": "porcelain cracks",
        "Cracks in oprcelain": "Cracks in porcelain",
        "predictng crcks -sailors": "predicting cracks -sailors",
        "porcelian": "porcelain",
    }
    for typed, meant in corrected.items():
        found = find(typed)
        assert (found["corrected"], found["result"]) == (meant, [KILNNET])
    page.fill("[data-search] input", "porcelian")
    expect(page.locator("[data-find-message]")).to_contain_text("Showing results for porcelain")


def test_other_words_confirm_a_worse_typo_and_the_notice_keeps_none(finder, seed_site):
    find = finder(seed_site)
    assert find("federated lurning")["corrected"] == "federated learning"
    assert find("queing")["corrected"].startswith("queu")
    assert find("federatd learning zzqxjv")["corrected"] == "federated learning"


def test_a_real_word_or_a_name_is_never_corrected_but_the_other_is_offered(find):
    for typed, other in {"poker": "power", "tailors": "sailors", "Wellor": "weller"}.items():
        found = find(typed)
        assert (found["all"], found["corrected"], found["unknown"]) == ([], "", [typed])
        assert [offer["q"] for offer in found["offers"]] == [other]
    assert find("ψψψψ Zółćx")["unknown"] == ["ψψψψ", "Zółćx"]
    assert find("poker policy")["corrected"] == find("tiles sailors")["corrected"] == ""


def test_a_title_one_slip_from_the_keywords_leads_the_partial_matches(finder, tmp_path):
    meant = "Forecasting time series"
    papers = [
        paper(meant, "Time passes. " * 20),
        *(paper(f"Tim on series {n}", "Tim likes series.") for n in range(2)),
        *(paper(f"Forecasting series {n}", "Forecasting a series of forecasting series.") for n in range(6)),
        paper("Kiln logs", "Sand is washed and dried. " * 6 + "Tim tried forecasting.", year=2019),
        *PAPERS[13:],
    ]
    find = finder(build(tmp_path, papers))
    found = find("tim series forecasting ")
    assert (found["all"][0], found["exact"], found["corrected"]) == (meant, 0, "")
    assert meant not in find("tim series forecasting year:2019")["all"]

    papers.append(paper("Notes", "Sand is washed and dried. " * 6 + "Tim tried forecasting a series."))
    found = finder(build(tmp_path, papers))("tim series forecasting ")
    assert (found["all"][:2], found["exact"], found["corrected"]) == (["Notes", meant], 1, "")


def test_a_title_with_every_keyword_leads_papers_that_use_them_more(finder, tmp_path):
    titled = "Notes from a long winter of mixing cobalt with a borrowed slip"
    papers = [
        paper(titled, "Sand is washed and dried. " * 30),
        paper("Cobalt", "Sand is washed and dried. " * 6 + "Cobalt slip. " * 9),
        *PAPERS[13:],
    ]
    assert finder(build(tmp_path, papers))("cobalt slip")["result"] == [titled, "Cobalt"]


def test_a_question_says_so_if_no_paper_has_half_of_its_words(find):
    found = find("how can tigers crack violins")
    assert (found["all"][0], found["unknown"]) == (KILNNET, ["tigers", "violins"])
    assert find("how can tigers crack porcelain")["unknown"] == []


def test_an_author_is_found_family_name_first(find):
    assert find("Oolen Mieke")["all"][0] == KILNNET


def test_every_offer_finds_papers(find):
    for query in [
        '"cracks predicting"',
        "porcelain AND sailors",
        "porcelain year:1900",
        "zzqxjv qqwrtp glaze",
    ]:
        found = find(query)
        assert found["offers"] and not found["all"], query
        assert all(find(offer["q"])["exact"] for offer in found["offers"]), query
    assert find("zzqxjv AND qqwrtp")["offers"] == []


def test_words_of_the_curators_pages_are_found(find):
    assert find("wheelchair ramps")["pages"] == [{"title": "Visiting", "route": "about.html"}]
    assert find("wheelchair glaze")["pages"] == []


def test_of_names_that_differ_in_case_the_one_typed_comes_first(finder, tmp_path):
    named = {"CoRe": "Cones recalled", "CORE": "Clay ore", "Core": "The core of a core sample"}
    find = finder(build(tmp_path, [paper(f"{name}: {rest}", f"{rest}.") for name, rest in named.items()]))
    assert len(find("core")["result"]) == len(named)
    assert [find(name)["all"][0].partition(":")[0] for name in named] == list(named)


def test_words_of_any_script_are_found(finder, tmp_path):
    words = f"한국어 हिन्दी ไทย がっこう Жук ΟΔΟΣ İnan שלום مرحبا 𠮷 x100 {'é' * 50}".split()
    papers = [paper(f"Sample {n}", f"It says {word} once.", [f"Ada {word}"]) for n, word in enumerate(words)]
    find = finder(build(tmp_path, papers))
    for queries in (words, [f"Ada {word}" for word in words]):
        assert [find(query)["result"] for query in queries] == [[each["title"]] for each in papers]


@pytest.mark.parametrize(
    ("language", "written", "typed"),
    [
        ("de", ["Neuronalen Netzwerken", "Ein neuronales Netzwerk"], "neuronaler Netzwerke"),
        ("fr-CA", ["Les chevaux étudiés", "Étudier le cheval"], "cheval étudiée"),
        ("ru", ["Нейронными сетями", "Нейронная сеть"], "нейронные сети"),
    ],
)
def test_another_language_has_its_own_stemmer(finder, tmp_path, language, written, typed):
    papers = [paper(title, f"{title}.") for title in [*written, "Kiln"]]
    found = finder(build(tmp_path, papers, language=language))(f"{typed} ")
    assert (found["exact"], set(found["result"]), found["corrected"]) == (2, set(written), "")


def test_a_venue_is_found_by_any_of_its_spellings(finder, tmp_path):
    venues = {"Frit": "COLT", "Flux": "COLT", "Grog": "Conference on Learning Theory", "Slip": "Ceramics"}
    find = finder(build(tmp_path, [paper(title, f"On {title}.", venue=v) for title, v in venues.items()]))
    assert set(find('venue:"learning theory"')["result"]) == {"Frit", "Flux", "Grog"}
