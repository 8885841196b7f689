import pytest

from papershelf.search import terms
from papershelf.search.glossary import abbreviations, definitions


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Łukasz Straße Poincaré", "lukasz strasse poincare"),
        ("RL—guiding min–max low-rank", "rl guiding min max low rank"),
        ("Orla’s Orla's", "orla s orla s"),
        ("用强化学习做RL", "用 强 化 学 习 做 rl"),
        ("Qwen2.5 3D GPT-4o", "qwen 2 5 3d gpt 4o"),
        ("C++, C# and A* in C", "cplusplus csharp and astar in c"),
        ("β-VAE, μP, ﬁne, hy\xadphen", "beta vae mup fine hyphen"),
    ],
)
def test_words(text, expected):
    assert terms.words(text) == expected.split()


@pytest.mark.parametrize(
    "forms",
    [
        "model models modeling modelling modelled",
        "embed embeds embedded embedding embeddings",
        "optimize optimise optimization optimisation optimizing",
        "prune pruned pruning",
        "plan plans planning",
        "policy policies",
        "bias biases biased",
        "analysis analyses analyze analysed",
        "detect detection detecting",
        "segment segmentation",
        "robust robustness",
        "efficient efficiency",
        "behavior behaviours",
        "use using used uses",
        "llm llms",
        "gpu gpus",
        "loss losses",
    ],
)
def test_forms_of_a_word_share_a_term(forms):
    assert len({terms.term(word) for word in forms.split()}) == 1


@pytest.mark.parametrize(
    "pair", ["plan plane", "general generate", "universe university", "new news2", "1 10"]
)
def test_no_term_starts_with_another(pair):
    first, second = map(terms.term, pair.split())
    assert not first.startswith(second) and not second.startswith(first)


@pytest.mark.parametrize(
    ("abstract", "expected"),
    [
        ("We study kiln firing schedules (KFSs) here.", [("kfs", "kiln firing schedules")]),
        ("A Mixture-of-Glazes (MoG) helps.", [("mog", "mixture of glazes")]),
        ("We use thermoluminescence dating (TLD).", [("tld", "thermoluminescence dating")]),
        ("It beats the baseline (XQZ) and others (see below).", []),
        ("(AB) opens it.", []),
    ],
)
def test_definitions(abstract, expected):
    assert definitions(abstract) == expected


def test_a_catalogue_can_give_a_common_abbreviation_another_meaning():
    found = abbreviations(["The right lung (RL) was imaged."] * 3, {"rl": 3})
    meanings = {entry.long: entry.reversible for entry in found if entry.short == "rl"}
    assert meanings == {"right lung": True, "reinforcement learning": False}
