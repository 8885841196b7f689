import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from papershelf.support.limits import FIELD_CHARACTERS
from papershelf.text import from_bibtex, literal, render, render_markdown
from papershelf.text.id_words import words
from text.invariants import check_literal, check_markdown, check_render, seen
from text.marks import HEAVIER, MARKS

seeded = settings(derandomize=True, max_examples=300, deadline=None, database=None)

WORDS = ["kiln", "quartz", "meadow", "walrus"]

soup = st.lists(st.sampled_from(MARKS + HEAVIER), max_size=25).map("".join)


@seeded
@given(soup | st.text())
def test_any_source_gives_safe_html_and_tex_that_reads_back(source):
    check_render(source)


@seeded
@given(soup | st.text())
def test_literal_text_reads_back(text):
    check_literal(text)


@seeded
@given(soup)
def test_any_markdown_gives_safe_html(source):
    check_markdown(source)


@seeded
@given(st.lists(st.tuples(st.lists(st.sampled_from(MARKS), max_size=3), st.sampled_from(WORDS)), max_size=10))
def test_no_word_is_lost(parts):
    rendered = render("".join(f"{''.join(marks)} {word} " for marks, word in parts), block=True)
    for word in WORDS:
        count = sum(word == written for _, written in parts)
        assert rendered.text.count(word) == count
        assert seen(rendered.html).count(word) == count


@pytest.mark.parametrize(
    "unit",
    [
        "*",
        "*a ",
        "_",
        "$",
        "$a ",
        "{",
        "}",
        "\\",
        "[",
        "[a](",
        "<",
        "<b>",
        "`",
        "\\(",
        "\\emph{",
        "a.io",
        "${",
    ],
)
def test_a_field_full_of_one_mark_is_rendered(unit):
    """Quadratic time would make each of these take minutes."""
    source = f"kiln {unit * (FIELD_CHARACTERS // len(unit))} walrus"
    for rendered in (render(from_bibtex(source), block=True), render_markdown(source), literal(source)):
        assert rendered.text.startswith("kiln")
        assert rendered.text.endswith("walrus")
    assert words(source)[-1] == "walrus"


@pytest.mark.parametrize(
    ("opening", "closing"),
    [("{", "}"), ("x^{", "}"), (r"\sqrt ", ""), (r"\left(", r"\right)"), (r"\sin(", ")"), (r"\text{$", "$}")],
)
@pytest.mark.parametrize("depth", [40, 290, 12_000])
def test_deep_nesting_in_a_formula_keeps_the_process_and_the_text(opening, closing, depth):
    rendered = render(rf"kiln \({opening * depth}7{closing * depth}\) walrus")
    assert "7" in rendered.text or "⁷" in rendered.text
    assert rendered.text.endswith("walrus")
    if depth > 1000:
        assert "over the limit" in rendered.problems[0]


def test_a_long_run_of_large_operators_counts_as_nesting():
    """math-core recurses once for each, which overflows the 1 MB stack of some threads."""
    assert "over the limit" in render(f"${'∑' * 2900}x$").problems[0]


@pytest.mark.parametrize("opener", ["(", "[", r"\{", r"\langle ", r"\lVert ", r"\bigl(", r"\mathopen(", "⟦"])
def test_brackets_that_never_close_are_rendered(opener):
    """Left to math-core, 60 of them would take for ever."""
    rendered = render(rf"\({opener * 60}\sqrt[3]{{x}}\left(y\right)\)")
    assert (rendered.text[60:], rendered.problems) == ("³√x(y)", ())


@pytest.mark.parametrize("unit", [r"\xi[", r"\\[("])
def test_brackets_that_only_look_like_options_are_rendered(unit):
    assert render(f"kiln ${unit * 60}x$ walrus").text.endswith("walrus")


def test_brackets_hidden_in_commands_are_bounded():
    assert "over the limit" in render("$" + r"\hat\pmod" * 60 + " x$").problems[0]


def test_deep_nesting_in_text_gives_shallow_html():
    assert render(r"\emph{\textbf{" * 5000 + "a" + "}}" * 5000).html == "<em><strong>a</strong></em>"


@pytest.mark.parametrize(
    "macros", [{"a": r"\a\a"}, {"a": r"\b", "b": r"\a x"}, {"a": r"\b" * 999, "b": "x" * 999}]
)
def test_macros_that_grow_without_end_are_reported(macros):
    rendered = render(r"kiln $\a$ walrus", macros)
    assert rendered.text == "kiln a walrus"
    assert "never finishes expanding" in rendered.problems[0]


def test_a_formula_cannot_define_its_way_past_the_limit_on_depth():
    rendered = render(r"$\let\a\sqrt \a x$")
    assert "defines a command" in rendered.problems[0]
