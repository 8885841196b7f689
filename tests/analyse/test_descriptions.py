from papershelf.analyse.descriptions import PaperText, describe, distinct_titles
from papershelf.model import Link
from papershelf.text import render

PROPOSAL = "We propose KilnQ, a queue-aware firing protocol that orders kiln loads by peak temperature."


def paper(abstract, title=""):
    return describe(PaperText(title, abstract), {})


def titles(papers):
    return {paper_id: title.text for paper_id, title in distinct_titles(papers).items()}


def test_a_bare_abstract_gains_a_marked_headline_a_key_sentence_and_its_links():
    described = paper(f"Kilns are slow. {PROPOSAL} Code: https://github.com/potter/kilnq")
    assert described.title.text.startswith("KilnQ: a queue-aware firing protocol")
    assert described.title_derived
    assert described.key_sentence == PROPOSAL
    assert described.links == (Link("code", "https://github.com/potter/kilnq"),)


def test_a_real_title_stays_with_or_without_an_abstract():
    for abstract in (PROPOSAL, ""):
        described = paper(abstract, "On *kilns*")
        assert (described.title, described.title_derived) == (render("On *kilns*"), False)
        assert described.key_sentence == abstract


def test_a_headline_is_text_not_markup():
    assert "<think>" not in paper("<think> tags matter").title.html
    assert paper("<think> tags matter").title.text == "<think> tags matter"


def test_papers_that_share_a_headline_are_told_apart_whatever_their_order():
    papers = {
        "a": paper(PROPOSAL),
        "b": paper(f"{PROPOSAL} It wins."),
        "c": paper("We study glaze defects in kilns."),
    }
    assert papers["a"].title == papers["b"].title
    found = titles(papers)
    assert found == titles(dict(reversed(papers.items())))
    assert list(found) == ["a", "b", "c"]
    assert (found["a"], found["c"]) == (papers["a"].title.text, papers["c"].title.text)
    assert found["b"] != found["a"]
    assert found["b"].startswith("KilnQ: ")


def test_a_real_title_never_gives_way():
    bare = paper(PROPOSAL)
    twin = paper("", bare.title.text.upper())
    found = titles({"a": bare, "b": twin, "c": twin})
    assert found["b"] == found["c"] == bare.title.text.upper()
    assert found["a"] != bare.title.text


def test_papers_with_nothing_else_to_say_are_numbered():
    assert list(titles(dict.fromkeys("abc", paper("TBD"))).values()) == [
        "TBD",
        "TBD (2)",
        "TBD (3)",
    ]
