from collections import Counter
from dataclasses import replace

import pytest

from analyse.made_up_papers import ELSEWHERE, LEARNING, paper, papers_on, placed, tag_names
from papershelf.analyse.tag_keys import name_key
from papershelf.model import Tag


def with_keywords(*keywords):
    return [paper(f"p{n}", title=f"Kiln notes {n}", keywords=(word,)) for n, word in enumerate(keywords)]


def routes(papers):
    return [each.tags[0].route for each in placed(papers).values()]


def test_symbols_tell_tags_apart_and_case_does_not():
    tags = tag_names(with_keywords("C++", "C#", "C", "c++", "强化学习"))
    assert Counter(name for own in tags for name in own) == {"C++": 2, "C#": 1, "C": 1, "强化学习": 1}


def test_adding_a_tag_moves_no_address():
    before = routes(with_keywords("C#", "c++"))
    assert routes(with_keywords("C#", "c++", "C", "C++", "C++"))[:2] == before


@pytest.mark.parametrize(
    "spellings",
    [
        ("Wood-fired kilns", "wood fired kiln", "Woodfired Kilns"),
        ("Tumour modelling", "tumor modeling"),
        ("Palaeontology", "paleontology"),
        ("Poincaré maps", "poincare map"),
        ("Magnetic resonance imaging (MRI)", "magnetic resonance imaging"),
        ("Q&A", "Q and A"),
        ("Straße", "STRASSE"),
    ],
)
def test_spellings_of_one_keyword_are_one_tag(spellings):
    assert len(set(routes(with_keywords(*spellings)))) == 1


@pytest.mark.parametrize(
    "names", [("Web 2.0", "Web 20"), ("AIDS", "aid"), ("A*", "A"), ("?", "!"), ("かき", "かぎ")]
)
def test_different_keywords_stay_apart(names):
    assert name_key(names[0]) != name_key(names[1])


def test_an_alias_is_its_topic_only_within_the_field():
    learning, medicine = papers_on(LEARNING, 1)[0], papers_on(ELSEWHERE, 1)[0]
    assert "Large language models" in tag_names([replace(learning, keywords=("LLMs",))])[0]
    assert tag_names([replace(medicine, keywords=("Reasoning",))]) == [["Reasoning"]]


def test_one_off_keywords_of_a_large_catalogue_get_no_tag():
    papers = [paper(f"p{n}", keywords=("stoneware", f"site{n}")) for n in range(100)]
    for each in placed(papers).values():
        assert [tag.name for tag in each.tags] == ["stoneware"]


def test_the_curators_tags_replace_all_others_in_their_order():
    papers = papers_on(LEARNING, 2)
    papers[0] = replace(papers[0], curated_tags=("Read first", "robotics"), keywords=("ignored",))
    papers[1] = replace(papers[1], curated_tags=())
    papers[2] = replace(papers[2], keywords=("read-first",))
    first, second, third, *_ = placed(papers).values()
    assert first.tags == (Tag("Read first", "keyword"), Tag("Robotics", "topic", "Applications"))
    assert second.tags == ()
    assert Tag("Read first", "keyword") in third.tags


def test_a_databases_indexing_terms_get_no_tag():
    keywords = ("Humans", "article", "stoneware", "Aged, 80 and over")
    assert tag_names([paper(f"p{n}", keywords=keywords) for n in range(2)]) == [["stoneware"]] * 2


def test_a_spelling_in_capitals_comes_last_unless_it_is_an_acronym():
    spellings = [("THIN-FILMS", "MRI"), ("THIN-FILMS", "MRI"), ("thin films", "Mri")]
    papers = [paper(f"p{n}", keywords=keywords) for n, keywords in enumerate(spellings)]
    assert tag_names(papers) == [["thin films", "MRI"]] * 3
