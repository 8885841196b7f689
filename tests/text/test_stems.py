import pytest

from papershelf.text.stems import base_form, stem
from papershelf.text.words import words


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
    assert words(text) == expected.split()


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
        "paediatric pediatrics",
        "child children",
        "matrix matrices",
        "mri mris",
        "tumour tumors",
        "cache caches cached",
        "approach approaches",
        "virus viruses",
        "focus focuses focused",
    ],
)
def test_forms_of_a_word_share_a_stem(forms):
    assert len(set(map(stem, words(forms)))) == 1


def test_a_base_form_joins_spellings_but_not_a_verb_with_its_noun():
    assert base_form("Behaviours") == base_form("behavior") and base_form("matrices") == "matrix"
    assert base_form("detection") != base_form("detect")
