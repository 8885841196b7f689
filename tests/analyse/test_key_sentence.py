import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from papershelf.analyse.sentences.contribution import key_index
from papershelf.analyse.sentences.key_sentence import LONGEST, key_sentence
from papershelf.analyse.sentences.splitting import split

CLAIM = "propose KilnQ, a scheduler that orders the firings of a shared kiln by their peak temperature."


def key(text, title="A title of its own", *, is_headline=False):
    return key_sentence(split(text), key_index(split(text)), title, is_headline=is_headline)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kilns are hot. Clay is not.", ["Kilns are hot.", "Clay is not."]),
        ("Lee et al. Use e.g. Kilns vs. Ovens in Fig. 2 at 3.5 bar.", None),
        ("Fossils of T. rex and of J. Smith's taxon are rare.", None),
        ("It needs vitamin D. We show why.", ["It needs vitamin D.", "We show why."]),
        ("It is “hot.” mRNA melts.", ["It is “hot.”", "mRNA melts."]),
        ("A space was lost.We mend it.", ["A space was lost.", "We mend it."]),
        ("See https://example.org/a.Bc for more.", None),
        ("Two rules emerge: 1. fire slowly, 2. Cool slowly.", None),
        ("窑很热。泥不热！", ["窑很热。", "泥不热！"]),
        (" ", []),
    ],
)
def test_sentences(text, expected):
    assert split(text) == ([text] if expected is None else expected)


@pytest.mark.parametrize(
    "opening",
    [
        "We",
        "To address this challenge, we",
        "In this paper, we",
        "In this work we",
        "Here we",
        "To this end, in this paper, we",
        "Motivated by these findings, we",
        "Crucially, we",
        "We therefore",
    ],
)
def test_words_that_lean_on_earlier_sentences_are_dropped(opening):
    assert key(f"Kilns are slow. {opening} {CLAIM} It is fast.") == f"We {CLAIM}"


def test_a_detour_through_the_gap_is_straightened():
    assert (
        key(f"Kilns are slow. We close this gap by {CLAIM.replace('propose', 'proposing')}") == f"We {CLAIM}"
    )


def test_a_purpose_that_stands_by_itself_is_kept():
    assert key(f"Kilns are slow. To save gas, we {CLAIM}") == f"To save gas, we {CLAIM}"


def test_the_proposal_beats_what_comes_before_and_after():
    text = (
        f"We observe that kilns in shared studios often stand idle. We {CLAIM} We also introduce a data set."
    )
    assert key(text) == f"We {CLAIM}"


def test_a_structured_abstract_gives_its_aim():
    text = "Background: Dust. Objective: To assess dust masks in potters. Methods: We conducted a long trial."
    assert key(text) == "To assess dust masks in potters."


def test_without_authors_a_passive_claim_or_else_the_opening():
    assert (
        key("Trilobites are common fossils. A new one is described here.") == "A new one is described here."
    )
    assert key("Trilobites are common fossils. They are old.") == "Trilobites are common fossils."
    assert key("") == ""


def test_an_abbreviation_defined_earlier_is_spelled_out():
    text = "Few use acoustic kiln probes (AKPs). We propose an AKP controller that halves the gas burnt."
    assert key(text).startswith("We propose an acoustic kiln probe controller that")


def test_a_bare_name_takes_the_next_sentence_with_it():
    assert (
        key("Kilns are slow. We propose KilnQ. It orders firings. It wins.")
        == "We propose KilnQ. It orders firings."
    )


def test_a_long_sentence_ends_at_a_clause():
    text = f"We {CLAIM[:-1]}, which {'really ' * 30}helps."
    assert key(text) == f"We {CLAIM}"


def test_a_list_is_not_cut_in_the_middle():
    text = f"We {CLAIM[:-1]}: (i) it sorts the firings; (ii) it {'really ' * 30}helps."
    assert key(text) == f"We {CLAIM}"


def test_a_sentence_with_no_boundary_shows_that_it_was_cut():
    assert key("Kilns " * 100).endswith("Kilns…")


HEADLINE = "KilnQ: a scheduler that orders the firings of a shared kiln"
METHOD = "KilnQ sorts each day's loads, and lets one load warm the next with heat that would be lost."


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("Experiments in nine studios show that KilnQ burns 31% less gas.", "KilnQ burns 31% less gas."),
        (
            "Notably, KilnQ outperforms a fixed rota on every benchmark.",
            "KilnQ outperforms a fixed rota on every benchmark.",
        ),
        (
            "We prove that no order of the loads is ever more than twice as cheap as the one that it picks.",
            None,
        ),
        ("Tests of five rotas show that their cost is 3 times as high.", None),
        ("Conclusions: Sorting loads saves gas.", "Sorting loads saves gas."),
        ("Experiments show that KilnQ achieves state-of-the-art performance.", METHOD),
        ("This reduces it.", METHOD),
    ],
)
def test_a_headline_is_followed_by_the_result_or_else_by_the_method(result, expected):
    text = f"Kilns waste 60% of their gas. We {CLAIM} {METHOD} {result} Code is available at https://example.org."
    assert key(text, HEADLINE, is_headline=True) == (expected or result)


def test_a_real_title_is_followed_by_the_contribution_unless_that_repeats_it():
    text = f"We {CLAIM} KilnQ burns 31% less gas."
    assert key(text, "Fire in good order") == f"We {CLAIM}"
    assert key(text, HEADLINE) == "KilnQ burns 31% less gas."


def test_a_name_that_the_title_has_is_not_spelled_out():
    text = "We propose Slow Kiln Ordering (SKO) for studios. SKO burns 31% less gas."
    assert key(text, "SKO: slow kiln ordering", is_headline=True) == "SKO burns 31% less gas."


PIECES = "We|we|propose|To|this|,|.|;|(|)|(AB)|AB|a b|which|Aim:|窑|。|—"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=200).map(" ".join) | st.text())
def test_any_text_gives_one_short_line_and_splitting_loses_nothing(text):
    assert "".join("".join(split(text)).split()) == "".join(text.split())
    for shown in (key(text), key(text, text[:60], is_headline=True)):
        assert len(shown) <= LONGEST
        assert "\n" not in shown
        assert bool(shown) == bool(text.strip())
