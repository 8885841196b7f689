import pytest

from papershelf.text import from_bibtex, render
from text.invariants import check_render, parse


def formulas(rendered):
    return list(parse(rendered.html).iter("math"))


def test_marks_inside_formulas_are_not_emphasis():
    rendered = render(r"$\mathbf{u}_{i}$ by $\mathbf{v}_{j}$ and $x^*$ by $y^*$")
    assert [element.tag for element in parse(rendered.html)] == ["math"] * 4
    assert rendered.text == "uᵢ by vⱼ and x* by y*"


@pytest.mark.parametrize(
    ("source", "display"),
    [
        (r"\(a \le b\)", None),
        ("$ a + b $", None),
        ("$k$NN", None),
        (r"\ensuremath{a}", None),
        (r"\[a\]", "block"),
        ("$$a$$", "block"),
        (r"\begin{equation}a\label{eq}\end{equation}", "block"),
        (r"\begin{align*}a&=b\\c&=d\end{align*}", "block"),
    ],
)
def test_each_delimiter_gives_a_formula(source, display):
    [formula] = formulas(render(f"so {source} holds", block=True))
    assert formula.get("display") == display
    assert formulas(render(source))[0].get("display") is None
    check_render(source)


def test_a_price_does_not_take_the_next_formula():
    rendered = render(r"$5 per run when $\alpha$ is $2x$, or $20")
    assert rendered.text == "$5 per run when α is 2x, or $20"
    assert len(formulas(rendered)) == 2


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\mathcal{O}(1/\sqrt{R})", "O(1/√R)"),
        ("n^{3/2}", "n^(3/2)"),
        ("x_0 x_{i+1}^2", "x₀xᵢ₊₁²"),
        (r"x \in \mathbb{R}^d", "x ∈ ℝᵈ"),
        (r"O(n\log^2 n)", "O(n log² n)"),
        (r"\log\frac{1}{\delta}", "log(1/δ)"),
        (r"\frac{a+b}{2c} - \frac12 x", "(a + b)/(2c) − (1/2)x"),
        (r"\frac{1}{(1-\gamma)^3}", "1/(1 − γ)³"),
        (r"\sqrt{n}T + \sqrt{nT} + \sqrt[3]{x}", "√n T + √(nT) + ³√x"),
        (r"\epsilon^{-2} p_{gen} \theta_\phi x", "ε⁻²p_gen θ_φ x"),
        (r"\|p-q\|_1 \ge -1", "‖p − q‖₁ ≥ −1"),
        (r"\hat{y}, \overline{a}, f'(x), 90^\circ, k^{th}", "ŷ, ā, f′(x), 90°, kth"),
        (r"\sum_{i=1}^n x_i", "∑ᵢ₌₁ⁿ xᵢ"),
        (r"\binom{n}{k}", "(n choose k)"),
        ("a:=b", "a := b"),
        (r"\left<a\right>", "⟨a⟩"),
        ("n=1,000", "n = 1,000"),
        (r"P(\text{cause}|\text{effect of $x$})", "P(cause|effect of x)"),
        (r"\begin{cases}a&b\\c&d\end{cases}", "{a b; c d"),
        (r"\Tilde{O}(\poly(1/\eps))", "Õ(poly(1/ε))"),
        (r"\norm{\bx} \le \nicefrac{1}{2}, \cF \subset \R^n", "‖x‖ ≤ 1/2, F ⊂ ℝⁿ"),
        (r"a \implies 1, \ldots, k", "a ⟹ 1, ..., k"),
        (r"\operatorname{W_2}", "W₂"),
        (r"x = 5% y", "x = 5%y"),
        (r"\\{z\_t\\} &lt; x^\*", "{zₜ} < x*"),
        (r"\textcolor{red}{x}", "x"),
    ],
)
def test_formulas_read_well_as_text(tex, text):
    rendered = render(f"${tex}$")
    assert (rendered.text, rendered.problems) == (text, ())
    assert len(formulas(rendered)) == 1
    check_render(f"${tex}$")


def test_an_unknown_command_is_an_upright_word_and_a_warning():
    rendered = render(r"$\myop(x)$")
    assert "<mi>myop</mi>" in rendered.html
    assert rendered.text == "myop(x)"
    [problem] = rendered.problems
    assert r"\myop" in problem


@pytest.mark.parametrize("source", [r"$\frac{1}{$", "$x^$", r"$\left( a$", r"$x \eqref{a}$"])
def test_a_broken_formula_shows_its_source_and_a_warning(source):
    rendered = render(f"so {source} and $y$")
    assert f"<code>{source}</code>" in rendered.html
    assert len(formulas(rendered)) == 1
    [problem] = rendered.problems
    assert source in problem


@pytest.mark.parametrize(
    "source",
    [r"$\text{<b>}$", r"$x\text{<b>}$", r"$\operatorname{\text{<b>}}x$", r"$x\operatorname*{\text{<b>}}$"],
)
def test_html_in_a_formula_is_text(source):
    rendered = render(source)
    assert "&lt;b&gt;" in rendered.html
    assert "<b>" in rendered.text


@pytest.mark.parametrize(
    "tex",
    [
        r"\operatorname{<mi>}",
        r"\operatorname&",
        r"\begin{equation}a\tag{<i>}\end{equation}",
        r"\_%2",
        r"_\_\}",
    ],
)
def test_hard_formulas_give_safe_html(tex):
    check_render(rf"\({tex}\)")


def test_macros_work_in_formulas_and_text_and_are_expanded_for_export():
    macros = {"pair": r"\langle#1,#2\rangle", r"\method": r"\textbf{Kiln}", "eps": "e"}
    rendered = render(r"\method{} has $\pair{a}{b}\le\eps$", macros)
    assert (rendered.text, rendered.problems) == ("Kiln has ⟨a, b⟩ ≤ e", ())
    assert render(from_bibtex(rendered.tex)).text == rendered.text


def test_a_text_can_define_its_own_macros():
    rendered = render(r"$\newcommand{\sq}[1]{#1^2}\def\K{\mathbb{K}}$ We bound $\sq{x} \in \K$")
    assert (rendered.text, rendered.problems) == ("We bound x² ∈ 𝕂", ())


def test_lines_are_drawn_around_the_right_parts_of_nested_formulas():
    formula = parse(render(r"$\overline{\hat{a} \underline{b}} \boxed{c}$").html)
    styled = {
        row.get("style").partition(":")[0]: "".join(row.itertext())
        for row in formula.iterfind(".//*[@style]")
    }
    assert styled == {"border-top": "aˆb", "border-bottom": "b", "border": "c"}


def test_a_long_formula_takes_the_focus_unless_it_may_stand_in_a_link():
    source = f"${' + '.join('abcdefghijkl')}$"
    assert parse(render(source, block=True).html).find("p/math").get("tabindex") == "0"
    assert parse(render(source).html).find("math").get("tabindex") is None
