from papershelf.derive.describe import describe, distinguish
from papershelf.diagnostics import Location
from papershelf.model import Link, Paper
from papershelf.text import render

PROPOSAL = "We propose KilnQ, a queue-aware firing protocol that orders kiln loads by peak temperature."


def paper(paper_id, abstract, title=""):
    return describe(Paper(paper_id, Location("a.txt", 1), render(title), render(abstract, block=True)))


def titles(papers):
    return {paper.id: paper.title.text for paper in distinguish(papers)}


def test_a_bare_abstract_gains_a_marked_headline_a_key_sentence_and_its_links():
    described = paper("a", f"Kilns are slow. {PROPOSAL} Code: https://github.com/potter/kilnq")
    assert described.title.text.startswith("KilnQ: a queue-aware firing protocol")
    assert described.title_derived
    assert described.key_sentence == PROPOSAL
    assert described.links == (Link("code", "https://github.com/potter/kilnq"),)


def test_a_real_title_stays_with_or_without_an_abstract():
    for abstract in (PROPOSAL, ""):
        described = paper("a", abstract, "On *kilns*")
        assert (described.title, described.title_derived) == (render("On *kilns*"), False)
        assert described.key_sentence == abstract


def test_a_headline_is_text_not_markup():
    assert "<think>" not in paper("a", "<think> tags matter").title.html
    assert paper("a", "<think> tags matter").title.text == "<think> tags matter"


def test_papers_that_share_a_headline_are_told_apart_whatever_their_order():
    papers = [
        paper("a", PROPOSAL),
        paper("b", f"{PROPOSAL} It wins."),
        paper("c", "We study glaze defects in kilns."),
    ]
    assert papers[0].title == papers[1].title
    found = titles(papers)
    assert found == titles(papers[::-1])
    assert list(found) == ["a", "b", "c"]
    assert (found["a"], found["c"]) == (papers[0].title.text, papers[2].title.text)
    assert found["b"] != found["a"]
    assert found["b"].startswith("KilnQ: ")


def test_a_real_title_never_gives_way():
    bare = paper("a", PROPOSAL)
    twins = [paper(paper_id, "", bare.title.text.upper()) for paper_id in "bc"]
    found = titles([bare, *twins])
    assert found["b"] == found["c"] == bare.title.text.upper()
    assert found["a"] != bare.title.text


def test_papers_with_nothing_else_to_say_are_numbered():
    assert list(titles([paper(paper_id, "TBD") for paper_id in "abc"]).values()) == [
        "TBD",
        "TBD (2)",
        "TBD (3)",
    ]
