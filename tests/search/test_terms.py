import pytest

from papershelf.search import terms
from papershelf.search.glossary import abbreviations, definitions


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
    found = abbreviations([definitions("The right lung (RL) was imaged.")] * 3, {"rl": 3})
    meanings = {entry.long: entry.reversible for entry in found if entry.short == "rl"}
    assert meanings == {"right lung": True, "reinforcement learning": False}


def test_a_traditional_character_is_indexed_as_the_simple_one_and_the_browser_is_told():
    assert terms.terms_of("化療") == terms.terms_of("化疗")
    assert terms.rules("張")["letters"]["張"] == "张"
    letters = terms.rules("我们研究化疗的效果，使用强化学习优化釉料配方和窑炉温度")["letters"]
    assert letters["療"] == "疗" and "張" not in letters
