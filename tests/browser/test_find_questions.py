"""Questions, the topics that they lead to, and what the page says about a search."""

import pytest
from playwright.sync_api import expect

import papershelf
from browser.desk_shelf import backup_of, restore
from browsing import axe_violations
from finding import paper, settle, titles, visit
from support import jsonl, papers_of, write

SUBJECTS = {
    "Glazes": "celadon glaze crazing flux",
    "Adolescents": "adolescents pupils school homework",
    "Looms": "loom warp shuttle yarn",
}
PAPERS = [
    paper(f"{name} study {n}", f"{words} trial {n * 7}.", [f"Ada {name}{n}"], year=2020 + n % 7)
    for name, words in SUBJECTS.items()
    for n in range(14)
]
PAPERS.append(paper("Shiny boots", 'Polish makes boots "shiny".', ["Bo Williams"]))
VOCABULARY = """replace: true
areas:
  Crafts:
    Glazes: {description: The shiny coating that makes pots and mugs waterproof.}
    Looms: {description: Weaving cloth by hand.}
    Adolescents: {aliases: teenagers}
"""
FILES = {
    "papers.jsonl": jsonl(PAPERS),
    "vocabulary.yaml": VOCABULARY,
    "papershelf.yaml": "sources: papers.jsonl\ntemplates: theme\ntitle: Crafts",
    "theme/locales/en.po": 'msgid "Looms"\nmsgstr "织布机"\n',
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    write(folder := tmp_path_factory.mktemp("questions"), FILES)
    return papershelf.build(config=folder / "papershelf.yaml").output


@pytest.fixture
def search(site, page):
    """Gives the first word of each title in the result."""

    def first_words(query, **filters):
        visit(page, f"{site.as_uri()}/", q=query, **filters)
        result = page.locator("[data-results] [data-paper]:not([data-divider] ~ *) h3 a")
        return [title.split()[0] for title in result.all_text_contents()]

    return first_words


def message(page):
    return page.locator("[data-find-message]")


def test_a_question_in_lay_words_leads_to_the_topic_that_they_describe(search, page):
    assert search("how do I make my mugs waterproof?")[:10] == ["Glazes"] * 10
    expect(message(page)).to_have_text("Topic: Glazes (14 papers)")
    expect(page.locator(".why").first).to_contain_text("Glazes")
    message(page).get_by_role("link", name="Glazes").click()
    expect(page.locator("h1")).to_have_text("Glazes")


def test_a_topic_is_found_by_an_alias_and_by_the_name_that_the_site_shows(search, page):
    assert search("teenagers") == ["Adolescents"] * 14
    expect(message(page)).to_contain_text("Topic: Adolescents")
    assert search("teenagers 21") == ["Adolescents"]
    assert search("织布机") == ["Looms"] * 14


def test_quotes_and_or_leave_a_sentence_a_question_but_fields_and_minus_hold(search):
    for query in [
        "how do you tell if a (celadon OR tenmoku) glaze is ruined?",
        "why does a celadon OR tenmoku glaze get ruined",
        'the flux in a celadon glaze that looks "shiny" at first',
    ]:
        assert search(query).count("Glazes") >= 9, query
    assert "Glazes" not in search("how do you tell if a loom is ruined by flux? -(celadon OR tenmoku)")
    assert search("how do you tell if a glaze is shiny? author:williams") == ["Shiny"]


def test_filters_narrow_the_papers_before_the_best_are_chosen(search, page):
    for year in range(2020, 2027):
        assert search("why is there crazing in a glaze?", year=year)[:2] == ["Glazes"] * 2, year


def test_a_small_or_offers_the_operator(search, page):
    search("celadon or shuttle")
    page.get_by_role("button", name="celadon OR shuttle").click()
    expect(page.locator("[data-find-count]")).to_have_text("28 papers")


def test_the_helps_examples_are_from_this_site(page, seed_site):
    page.goto(f"{seed_site.as_uri()}/index.html#search-help")
    examples = page.locator("#search-help dt a")
    examples.first.wait_for()
    queries = examples.all_text_contents()
    assert len(queries) >= 6 and not any("author:" in query for query in queries)
    assert axe_violations(page) == []
    for query in queries:
        visit(page, f"{seed_site.as_uri()}/", q=query)
        assert titles(page), query


def test_a_search_for_similar_papers_is_shown_in_words(search, site, page):
    own = next(each["id"] for each in papers_of(site) if each["title"] == "Looms study 0")
    assert set(search(f"like:{own}")) == {"Looms"}
    box = page.locator("[data-search] input")
    expect(box).to_have_value("")
    expect(page).to_have_title("Like “Looms study 0” · Crafts")
    expect(page.locator("[data-find-count]")).to_contain_text("similar papers")
    box.fill("21")
    expect(page.locator("[data-find-count]")).to_have_text("3 similar papers")
    assert titles(page)[0] == "Looms study 3"
    page.get_by_role("button", name="Like “Looms study 0”").click()
    expect(page.locator("[data-find-count]")).to_have_text("3 papers")
    assert own not in page.url

    visit(page, f"{site.as_uri()}/", only="list:Thesis")
    expect(page.locator("[data-active-filters]")).to_have_text("Thesis")


@pytest.mark.parametrize("view", ["saved", "in=My%20%22list%22"])
def test_more_suggestions_follow_the_suggestions_own_rules(site, page, view):
    ids = {each["title"]: each["id"] for each in papers_of(site)}
    marks = {
        ids["Looms study 0"]: {"saved": True, "lists": ['My "list"']},
        ids["Looms study 1"]: {"saved": True},
        ids["Looms study 2"]: {"read": True},
    }
    page.goto(f"{site.as_uri()}/saved.html")
    page.locator("[data-desk]").wait_for()
    restore(page, backup_of(marks, version=2))
    expect(page.locator("[data-saved-count]")).to_have_text("2")
    page.goto(f"{site.as_uri()}/saved.html#{view}")
    page.reload()
    page.get_by_role("link", name="See more, with filters").click()
    settle(page)
    assert set(titles(page)[:11]) == {f"Looms study {n}" for n in range(3, 14)}
    expect(page.locator("[data-like]")).to_contain_text("saved papers" if view == "saved" else 'My "list"')


def test_a_file_that_never_arrives_is_reported_and_the_search_goes_on(site, page, publish):
    page.clock.install()
    visit(page, publish({"/": site}) + "/", q="celadon")
    held = []
    page.route("**/pagefind/vectors-*", lambda route: held.append(route))
    page.fill("[data-search] input", "why does a shuttle fly?")
    page.wait_for_selector('script[src*="vectors-"]', state="attached")
    page.clock.fast_forward(10_000)
    expect(message(page)).to_contain_text("has not arrived yet")
    assert titles(page) == []
    held[0].continue_()
    expect(page.locator("[data-results] h3").first).to_contain_text("Looms")
