import pytest

from papershelf.text import escape_tex, from_bibtex, render
from text.invariants import check_literal, check_render


@pytest.mark.parametrize(
    ("field", "text"),
    [
        (r"Schr{\"o}dinger bridges in $O(n^{3/2})$ steps", "Schrödinger bridges in O(n^(3/2)) steps"),
        ("{{Kiln Notes}} on {of}, {a, b} and {Q}uantum{B}oost", "Kiln Notes on of, a, b and QuantumBoost"),
        (r"{{\"U}ber} {\em {DNA}} and {$\frac{a}{b}$}", "Über DNA and a/b"),
        (r"{Fast \LaTeX}ing of \{a, b\}", "Fast LaTeXing of {a, b}"),
        (r"\${\textbackslash}alpha\$ in \$O(n{\textasciicircum}\{3/2\})\$", "α in O(n^(3/2))"),
        (r"\$k\$-means, \${\textbackslash}sim\$20", "k-means, ∼20"),
        (r"\$5 a run and \$20 a sweep", "$5 a run and $20 a sweep"),
        (r"{\textbackslash}emph\{very\} 5{\textbackslash}\%", "very 5%"),
        (r"{\textless}i{\textgreater}E. coli{\textless}/i{\textgreater} R\&amp;D", "E. coli R&D"),
    ],
)
def test_a_field_is_read(field, text):
    rendered = render(from_bibtex(field))
    assert (rendered.text, rendered.problems) == (text, ())


def test_a_formula_keeps_its_braces():
    assert from_bibtex("{B}ridges in $O(n^{3/2})$") == "Bridges in $O(n^{3/2})$"


@pytest.mark.parametrize(
    ("source", "tex"),
    [
        ("Pruning 80% of Q&A heads at $k_0$", r"Pruning 80\% of Q\&A heads at $k_0$"),
        (r"**J**oint 2$\times$ H<sub>2</sub>O", r"\textbf{J}oint 2$\times$ H\textsubscript{2}O"),
        ("https://a.org/b_c [d](https://a.org)", r"\url{https://a.org/b_c} \href{https://a.org}{d}"),
        (r"$\left\{ x \right.$", r"$\left\lbrace x \right.$"),
        (r"\(2x\)3", r"\(2x\)3"),
        ("a\n\nb", r"a \par b"),
    ],
)
def test_exported_tex_is_what_an_author_would_write(source, tex):
    assert render(source).tex == tex


def test_plain_text_is_escaped():
    assert escape_tex("A* at $5 #1 a_b") == r"A* at \$5 \#1 a\_b"
    assert escape_tex("{ \\") == r"\textbraceleft{} \textbackslash{}"


@pytest.mark.parametrize(
    "source",
    [
        r"$\alpha$ and $x$ **b** a--b ``c'' <i>d</i> &amp; [e](https://example.org) \$f\$",
        "github.com/x&lt;",
        "_https://example.org/a_b_{",
        r"^{\cite{https://example.org/a}}",
        "- a\xa0b",
        r"\[$](https://example.org)$",
        "$$}\n\n$$",
        r"$\sim24.45\\%$",
    ],
)
def test_hard_cases_read_back_as_markup_and_as_literal_text(source):
    check_render(source)
    check_literal(source)
