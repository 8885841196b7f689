from dataclasses import replace

from analyse.made_up_papers import (
    ELSEWHERE,
    LEARNING,
    arranged,
    paper,
    papers_on,
    placed,
    subject_of,
    tag_names,
)

CHINESE = [
    "本文研究强化学习的探索问题，提出了一种强化学习的奖励函数。",
    "强化学习在机器人上的样本效率很低，我们为强化学习设计了奖励函数。",
    "恐龙化石在四川盆地被发现，这些恐龙化石属于侏罗纪。",
    "我们描述了云南的恐龙化石，恐龙化石的年代为侏罗纪。",
]


def test_the_first_tag_is_the_main_topic():
    for own_id, each in placed(papers_on(LEARNING, 5)).items():
        assert each.tags[0].name == subject_of(own_id)


def test_a_passing_mention_earns_no_tag_and_neither_do_neighbours():
    papers = papers_on(LEARNING, 8)
    plain = papers[0].abstract
    papers[0] = paper("mention", plain + " It may one day be of use in quantum computing.")
    papers[1] = paper(
        "silent", "Server aggregation and local updates of neural networks by gradient descent."
    )
    tags = tag_names(papers)
    assert tags[0] == ["Federated learning"]
    assert "Federated learning" not in tags[1]


def test_a_title_is_evidence():
    real = paper("a", "We train neural networks by gradient descent.", "Differential privacy")
    assert "Privacy" in tag_names([real])[0]
    assert "Privacy" not in tag_names([replace(real, title="")])[0]


def test_facets_follow_the_topics():
    claim = "We introduce PotBench, a benchmark of kiln photographs for deep learning."
    made = paper("a", f"Object detection by neural networks fails on pots. {claim}", contribution=claim)
    (tags,) = tag_names([replace(made, link_kinds=("code",))])
    assert tags[0] == "Detection and segmentation"
    assert tags[-2:] == ["Has code", "Benchmark or data set"]


def test_using_benchmarks_is_not_offering_one():
    assert not any("Benchmark or data set" in tags for tags in tag_names(papers_on(LEARNING, 2)))


def test_other_fields_get_their_own_phrases_alone_or_among_machine_learning():
    for others in ([], papers_on(LEARNING, 20)):
        for own_id, each in list(placed(papers_on(ELSEWHERE, 5) + others).items())[:20]:
            assert {tag.kind for tag in each.tags} == {"phrase"}
            assert each.tags[0].name == subject_of(own_id)


def test_bare_titles_among_machine_learning_get_topics():
    papers = [paper("title", title="Jailbreaks by rewriting"), *papers_on(LEARNING, 3)]
    assert tag_names(papers)[0] == ["AI safety"]


def test_chinese_papers_get_whole_phrases():
    tags = tag_names([paper(str(number), text) for number, text in enumerate(CHINESE)])
    assert [own[0] for own in tags] == ["强化学习", "强化学习", "恐龙化石", "恐龙化石"]


def test_tags_that_share_papers_are_neighbours():
    papers = papers_on(LEARNING, 5)
    papers[:5] = [replace(each, keywords=("Edge devices",)) for each in papers[:5]]
    catalogue = arranged(papers)
    assert catalogue.tag_details["Edge devices"].neighbours[0] == "Federated learning"
    assert "Robotics" not in catalogue.tag_details["Edge devices"].neighbours
    assert set(catalogue.tag_details) == {
        tag.name for each in catalogue.placements.values() for tag in each.tags
    }


def test_a_topic_of_one_paper_is_dropped_only_where_that_paper_has_another():
    papers = papers_on(LEARNING, 8)
    papers[0] = replace(papers[0], title="Watermarking federated learning", keywords=("a watermarked model",))
    papers[1] = paper("alone", "We train neural networks by gradient descent.", "Quantum machine learning")
    assert "Watermarking" in tag_names(papers[:8])[0]
    first, second, *_ = tag_names(papers)
    assert (first[0], second) == ("Federated learning", ["Quantum computing"])
    assert "Watermarking" not in first


def test_a_formula_is_no_tag_and_a_chemical_is_one():
    texts = [
        f"CO₂ capture and ∑ᵢ₌₁ⁿ xᵢyᵢ. The {n}: ∑ᵢ₌₁ⁿ xᵢyᵢ, CO₂ capture, ∑ᵢ₌₁ⁿ xᵢyᵢ." for n in ("sum", "bound")
    ]
    assert tag_names([paper(str(n), text) for n, text in enumerate(texts)]) == [["CO₂ capture"]] * 2
