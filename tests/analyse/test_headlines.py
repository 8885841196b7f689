"""Headlines for made-up abstracts: one row for each kind of sentence that authors write."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from papershelf.analyse.headlines import headlines
from papershelf.analyse.headlines.casing import capitalised
from papershelf.analyse.headlines.inflection import gerund, with_fitting_articles
from papershelf.text import render

SCENE = "Kiln scheduling is costly. "


def headline(text):
    return next(headlines(text))


@pytest.mark.parametrize(
    ("abstract", "expected"),
    [
        (
            "We propose KilnQ, a novel queue-aware federated learning protocol. KilnQ halves the delay.",
            "KilnQ: a queue-aware federated learning protocol",
        ),
        (
            SCENE + "We introduce Sparse Thermal Routing (STR). STR saves fuel in kiln scheduling.",
            "STR: sparse thermal routing for kiln scheduling",
        ),
        (
            "We introduce GLAZE (Gaussian Latent Zone Estimation), which is fast. GLAZE wins.",
            "GLAZE: Gaussian latent zone estimation",
        ),
        (
            "We present Potter, a framework that predicts glaze defects from thermal images. Potter is fast.",
            "Potter: predicting glaze defects from thermal images",
        ),
        (
            "We propose a sparse attention layer for clay images, called ClayNet. ClayNet is small.",
            "ClayNet: a sparse attention layer for clay images",
        ),
        (
            "We introduce KilnBench, a benchmark designed to evaluate whether agents can plan ceramic"
            " firings.",
            "KilnBench: a benchmark for evaluating whether agents can plan ceramic firings",
        ),
        (
            "We propose Ember, which uses thermal sketches to detect kiln faults. Ember is fast.",
            "Ember: detecting kiln faults with thermal sketches",
        ),
        (
            "We introduce Slow Cooling, a differentiable annealing schedule for glass furnaces.",
            "Slow Cooling: a differentiable annealing schedule for glass furnaces",
        ),
        (
            "We propose xxx, a queue-aware federated learning protocol. xxx halves the delay.",
            "A queue-aware federated learning protocol",
        ),
        (
            "We propose Ourmethod, a queue-aware federated learning protocol. Ourmethod halves the delay.",
            "A queue-aware federated learning protocol",
        ),
        (
            "LoRA is a standard tool. We study the problem of rank collapse in sparse adapters.",
            "Rank collapse in sparse adapters",
        ),
        (
            "We propose HeCA, a novel Heat Conditioned Adaptation framework for kiln control.",
            "HeCA: heat conditioned adaptation for kiln control",
        ),
        (
            "We release Potter-7B 2.0, a unified foundation model for glaze chemistry that is small.",
            "Potter-7B: a unified foundation model for glaze chemistry",
        ),
        (
            "We introduce PotClash, a benchmark where agents compete in glazing tournaments.",
            "PotClash: a benchmark where agents compete in glazing tournaments",
        ),
        (
            "Kilnpy is a Python library for simulating ceramic firing schedules.",
            "Kilnpy: a Python library for simulating ceramic firing schedules",
        ),
    ],
)
def test_the_coined_name_comes_with_what_it_is(abstract, expected):
    assert headline(abstract) == expected


@pytest.mark.parametrize(
    "abstract",
    [
        "HeatNet is a popular model for kilns. We study the calibration of HeatNet under sensor drift.",
        "We propose a sparse solver for glaze chemistry. It beats GlazeNet on ClayBench and on PotSet.",
        "We analyze the convergence of stochastic gradient descent (SGD) on convex kilns. SGD converges. SGD"
        " is fast.",
        "Many potters develop kiln lung (KL). We assessed the prevalence of KL in rural workshops.",
    ],
)
def test_baselines_data_sets_and_terms_of_the_field_are_not_names(abstract):
    assert ":" not in headline(abstract)


@pytest.mark.parametrize(
    ("abstract", "expected"),
    [
        (
            "In this paper, we study the problem of exact recovery in sparse mixture graphs.",
            "Exact recovery in sparse mixture graphs",
        ),
        (
            "We show that weight decay harms calibration in small transformers.",
            "Weight decay harms calibration in small transformers",
        ),
        ("We investigate how batch size affects memorization.", "How batch size affects memorization"),
        (
            "This position paper argues that leaderboards should report energy costs. Few do.",
            "Position: leaderboards should report energy costs",
        ),
        (
            "We revisit spectral clustering under heavy-tailed noise.",
            "Revisiting spectral clustering under heavy-tailed noise",
        ),
        (
            "Thermal graph networks (TGNs) are popular. We prove a sharp generalization bound for TGNs.",
            "A sharp generalization bound for thermal graph networks",
        ),
        (
            "We propose a simple yet effective adaptive estimator of glaze viscosity.",
            "An adaptive estimator of glaze viscosity",
        ),
    ],
)
def test_without_a_name_the_subject_or_the_finding_is_the_headline(abstract, expected):
    assert headline(abstract) == expected


@pytest.mark.parametrize(
    ("abstract", "needed"),
    [
        ("We study the effect of kiln temperature on rare glaze defects.", "on rare glaze defects"),
        ("We study the link between kiln temperature and glaze colour.", "and glaze colour"),
        ("We propose KilnQ, which decomposes firing schedules into convex stages.", "into convex stages"),
        ("We propose KilnQ, which replaces thermal probes with acoustic sensors.", "with acoustic sensors"),
        ("We propose a sparse benchmark for clay, glass, and metal recognition.", "and metal recognition"),
    ],
)
def test_a_phrase_is_not_cut_before_the_words_it_waits_for(abstract, needed):
    assert headline(abstract).endswith(needed)


@pytest.mark.parametrize(
    ("abstract", "expected"),
    [
        (
            "BACKGROUND: Cough is common in potters. OBJECTIVE: To evaluate the effect of dust masks on"
            " chronic cough in potters. METHODS: We conducted a randomized trial. RESULTS: Cough fell (p <"
            " 0.01).",
            "The effect of dust masks on chronic cough in potters",
        ),
        (
            "Background Whether rest helps is unclear. Methods We enrolled 800 patients at 14 hospitals."
            " Interpretation Bed rest did not improve recovery after wrist surgery.",
            "Bed rest did not improve recovery after wrist surgery",
        ),
        (
            "Chronic kiln cough (CKC) is common. The aim of this study was to investigate the association"
            " between silica exposure and CKC. A total of 204 potters took part.",
            "The association between silica exposure and chronic kiln cough",
        ),
        (
            "A new species of trilobite is described from the Middle Ordovician of Sweden. It is small.",
            "A new species of trilobite from the Middle Ordovician of Sweden",
        ),
        (
            "Here we describe a new ceratopsid, Fornaxia borealis gen. et sp. nov., from the Late Cretaceous"
            " of Mongolia. It had three horns.",
            "A new ceratopsid, Fornaxia borealis, from the Late Cretaceous of Mongolia",
        ),
        (
            "Here, we show that lactate inhibits macrophage phagocytosis through histone acetylation.",
            "Lactate inhibits macrophage phagocytosis through histone acetylation",
        ),
    ],
)
def test_other_fields(abstract, expected):
    assert headline(abstract) == expected


@pytest.mark.parametrize(
    ("abstract", "expected"),
    [
        (
            "Les fours sont chers. Nous proposons une méthode de cuisson lente pour les grès, qui économise"
            " le gaz.",
            "Une méthode de cuisson lente pour les grès",
        ),
        (
            "Öfen sind teuer. In diesem Beitrag untersuchen wir die Wirkung von Asche auf Glasuren.",
            "Die Wirkung von Asche auf Glasuren",
        ),
        (
            "近年来，窑炉受到关注。本文提出了一种基于图网络的窑温预测方法，提高了精度。",
            "基于图网络的窑温预测方法",
        ),
        ("目的：探讨粉尘对陶工肺功能的影响。方法：选取120例。", "粉尘对陶工肺功能的影响"),
        ("本研究では、窯の温度を予測する手法を提案する。", "窯の温度を予測する手法"),
        ("본 논문에서는 가마 온도 예측 방법을 제안한다. 성능이 향상되었다.", "가마 온도 예측 방법"),
        ("Cats sleep a lot.", "Cats sleep a lot"),
        ("TBD", "TBD"),
        ("!!! ??? ...", "Untitled paper"),
        ("https://example.org/x", "Untitled paper"),
        ("", "Untitled paper"),
    ],
)
def test_other_languages_and_junk(abstract, expected):
    assert headline(abstract) == expected


@pytest.mark.parametrize(
    ("verb", "expected"),
    [
        ("prunes", "pruning"),
        ("maps", "mapping"),
        ("unifies", "unifying"),
        ("addresses", "addressing"),
        ("used", "using"),
    ],
)
def test_gerunds(verb, expected):
    assert gerund(verb) == expected


@pytest.mark.parametrize(
    "phrase", ["an LLM", "a unified", "an unbiased", "an f-divergence", "a LASSO", "a U-Net"]
)
def test_articles_follow_the_sound(phrase):
    for article in ("a", "an"):
        assert " ".join(with_fitting_articles([article, phrase.split()[1]])) == phrase


def test_every_seed_gets_its_own_whole_headline():
    files = sorted((Path(__file__).parents[2] / "seeds").glob("*.txt"))
    abstracts = [text for file in files for text in file.read_text("utf-8").strip().split("\n\n")[1:]]
    found = {headline(render(abstract, block=True).text) for abstract in abstracts}
    assert len(found) == len(abstracts) == 76
    for title in found:
        assert 3 <= len(title.split()) <= 16
        assert title.split()[-1] not in (
            "a",
            "an",
            "and",
            "by",
            "for",
            "in",
            "of",
            "that",
            "the",
            "to",
            "with",
        )
        assert title.count("(") == title.count(")")


PIECES = (
    "We|we|propose|show|study|argue|that|which|how|whether|a|an|the|KilnQ|(KQ)|Kiln Queue|novel|framework"
    "|for|of|and|by|using|via|to|To|is|described|called|pruning|prunes|graphs|between|this paper|,|.|:|?|(|)"
    "|“|—|12|O(n)|窑|Methods:|İ|problem|evidence|makes|uses|sparse|position paper"
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=25).map(" ".join) | st.text())
def test_any_text_has_only_short_one_line_headlines(text):
    found = list(headlines(text))
    assert found
    for title in found:
        assert title == " ".join(title.split())
        assert 1 <= len(title.split()) <= 16
        assert len(title) <= 200


def test_the_name_of_the_field_does_not_displace_what_the_paper_adds():
    scene = "Large language models (LLMs) are everywhere. LLMs write, and LLMs plan. "
    claim = "We propose Ember, a framework that prunes stale memory entries. LLMs gain from Ember."
    assert "stale memory entries" in headline(scene + claim)


def test_the_task_in_the_opening_sentence_completes_a_bare_description():
    scene = "Infrared crack detection suffers from noise, which hides thin lines. "
    claim = "We propose Ember, a collaborative dual-stream framework that reframes this task."
    assert headline(scene + claim).endswith("framework for infrared crack detection")


def test_capitals_that_only_spell_the_name_are_lowered():
    text = "We propose RIK, a robust real-tIme kiln controller."
    assert headline(text) == "RIK: a robust real-time kiln controller"


@pytest.mark.parametrize(
    ("abstract", "expected"),
    [
        pytest.param(
            "The history of glaze defect detection (GDD) is long. We propose Joint Thermal Execution (JTE)."
            " JTE is fast.",
            "JTE: joint thermal execution for glaze defect detection",
            id="a bare expansion takes the task",
        ),
        pytest.param(
            "We propose Slow Cooling (SC), a differentiable annealing schedule. SC saves fuel.",
            "Slow Cooling: a differentiable annealing schedule",
            id="two letters give way to the name",
        ),
        pytest.param(
            "We study the stability of kiln ensembles. We introduce heat stability (HS), a notion. HS helps.",
            "The stability of kiln ensembles",
            id="two letters for a plain term are no name",
        ),
        pytest.param(
            "We introduce FIRED (Fast Inspection for RED-teaming). FIRED finds faults.",
            "FIRED: fast inspection for red-teaming",
            id="capitals that spell the name",
        ),
        pytest.param(
            "The effect of wood ash on glaze durability remains unclear. We fired 90 tiles.",
            "The effect of wood ash on glaze durability",
            id="an open question",
        ),
        pytest.param(
            "Thermal scheduling is costly. We show that the effect is governed by a quantity. It defines a"
            " Heat Flow Tournament.",
            "A heat flow tournament for thermal scheduling",
            id="a coined term beats a vague finding",
        ),
        pytest.param(
            "We study a class of hard problems known as sparse thermal packing problems.",
            "Sparse thermal packing problems",
            id="known as",
        ),
        pytest.param(
            "We focus on understanding the statistical limits of kiln scheduling.",
            "The statistical limits of kiln scheduling",
            id="understanding",
        ),
        pytest.param(
            "We propose an original spectral estimator of glaze viscosity.",
            "A spectral estimator of glaze viscosity",
            id="original",
        ),
        pytest.param(
            "We show that weight decay consistently harms calibration in small transformers.",
            "Weight decay harms calibration in small transformers",
            id="a padding adverb",
        ),
        pytest.param(
            "We propose PotChat, a framework for developing pottery models that can generate, edit, and"
            " understand glaze recipes.",
            "PotChat: pottery models that can generate, edit, and understand glaze recipes",
            id="developing, and a list of verbs",
        ),
        pytest.param(
            "Machine learning (ML) is everywhere. We propose Sparse Thermal Routing (STR). STR aids ML.",
            "STR: sparse thermal routing",
            id="a whole field is not the task",
        ),
    ],
)
def test_a_headline_says_what_the_paper_is_about_and_no_more(abstract, expected):
    assert headline(abstract) == expected


def test_a_bare_noun_keeps_the_words_that_say_which():
    text = (
        "We propose augmenting the conformal kiln score with a term that penalizes predictions with errors."
    )
    assert not headline(text).endswith("penalizes predictions")


def test_a_list_is_not_cut_at_a_word_that_can_be_a_verb():
    text = "We propose thermal kiln models that coordinate past, present, and future firings."
    assert not any(title.endswith("coordinate past") for title in headlines(text))


def test_a_name_with_a_symbol_keeps_its_capital():
    text = "We introduce Think@k, a thermal sampling strategy for kilns. Think@k is fast."
    assert headline(text).startswith("Think@k: ")
    assert "think@k" not in headline(text)


def test_reported_scores_give_no_headline():
    text = "We propose Ember, a kiln controller. Experiments show that Ember improves thermal accuracy."
    assert set(headlines(text)) == {"Ember: a kiln controller"}


@pytest.mark.parametrize(
    "phrase", ["x² bounds for kilns", "ℓ₁ recovery in kilns", "f(x) estimation", "μP for kilns"]
)
def test_a_formula_that_opens_a_headline_keeps_its_case(phrase):
    assert capitalised(phrase) == phrase


@pytest.mark.parametrize(
    ("abstract", "subject"),
    [
        (
            "OBJECTIVE: To determine whether presentation of kiln guidelines using a tablet increases "
            "adherence among potters. METHODS: We randomly assigned 40 potters to kiln guidelines on a "
            "tablet or on paper. CONCLUSIONS: Kiln guidelines on a tablet increase adherence among potters.",
            "kiln guidelines",
        ),
        (
            "A prospective randomized controlled trial was conducted to evaluate the efficacy of willow bark "
            "in chronic back pain. Sixty patients took willow bark. Willow bark reduced chronic back pain.",
            "willow bark",
        ),
        (
            "Backgrounds Over 50% of potters have wrist pain. This study was designed to assess the effect "
            "of wheel height on wrist pain in potters. A lower wheel height was associated with wrist pain.",
            "wheel height",
        ),
    ],
)
def test_an_empirical_abstract_is_headed_by_its_subject_and_not_by_its_conduct(abstract, subject):
    headline = next(headlines(abstract)).lower()
    assert subject in headline
    assert "whether" not in headline or "increases" in headline
    assert not {"backgrounds", "objective", "was", "trial", "study"} & set(headline.split())
