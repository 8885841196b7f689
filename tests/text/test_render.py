import re
from pathlib import Path

import pytest

from papershelf.text import literal, render, to_plain
from text.invariants import check_render, parse, seen

SEEDS = Path(__file__).parents[2] / "seeds"


@pytest.mark.parametrize(
    ("source", "html"),
    [
        (r"68.1\% and 42.6% of R\&D", "68.1% and 42.6% of R&amp;D"),
        ("**Mu**lti-**Do**main", "<strong>Mu</strong>lti-<strong>Do</strong>main"),
        (r"\textbf{J}oint on**L**ine", "<strong>J</strong>oint on<strong>L</strong>ine"),
        ("*L*earning on*L*ine", "<em>L</em>earning on<em>L</em>ine"),
        (r"$\underline{S}$ubspace-$\underline{A}$ligned", "<u>S</u>ubspace-<u>A</u>ligned"),
        (r"balanc$\underline{e}$d $\mathbf{K}$iln", "balanc<u>e</u>d <strong>K</strong>iln"),
        (r"$\underline{\textbf{K}}$iln", "<u><strong>K</strong></u>iln"),
        (r"$\textbf{Kiln-Bench}$, $\texttt{Salus}$", "<strong>Kiln-Bench</strong>, <code>Salus</code>"),
        (r"$83.64\%$, $5%$, $14.9\\%$, $\mathtt{DSGD}$", "83.64%, 5%, 14.9%, <code>DSGD</code>"),
        (r"**1.67$\times$ average speedup**", "<strong>1.67× average speedup</strong>"),
        (r"R$^2$-Net, $10^{3}$, $\sim$20%", "R<sup>2</sup>-Net, 10<sup>3</sup>, ∼20%"),
        (r"\emph{a}, {\em a}, {\it a}, <em>a</em>, <i>a</i>, *a*, _a_", ", ".join(["<em>a</em>"] * 7)),
        ("H<sub>2</sub>O, CO_{2}, 1<SUP>st</SUP>", "H<sub>2</sub>O, CO<sub>2</sub>, 1<sup>st</sup>"),
        (
            "***a*** __Both__ `x_1 * y`",
            "<strong><em>a</em></strong> <strong>Both</strong> <code>x_1 * y</code>",
        ),
        ("**A* search** and **RRT***", "<strong>A* search</strong> and <strong>RRT</strong>*"),
        (r"**a \emph{b** c}", "<strong>a <em>b</em></strong> <em>c</em>"),
        (r"\textbf{a }b {\bf c} d", "<strong>a</strong> b <strong>c</strong> d"),
        ("learning~(FL), Set~2017", "learning\xa0(FL), Set\xa02017"),
        ("<jats:p>In <jats:italic>E. coli</jats:italic></jats:p>", "In <em>E. coli</em>"),
        (r"\textcolor[rgb]{0,0.5,0.5}{a} {\color{red} b}", "a b"),
        (r"Slow \texorpdfstring{\textsc{Kilns}}{Kilns}", "Slow Kilns"),
    ],
)
def test_markup_becomes_html(source, html):
    rendered = render(source)
    assert (rendered.html, rendered.problems) == (html, ())
    check_render(source)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("``mismatch,'' RL---guiding, min--max", "“mismatch,” RL—guiding, min–max"),
        (
            "a ''slow kiln'' (''cold\") and a \"hot one'', f''",
            "a “slow kiln” (“cold”) and a \"hot one\", f''",
        ),
        ("a `kiln's door' and ``b\" or `c'", "a ‘kiln's door’ and “b” or ‘c’"),
        (r"Schr{\"o}dinger, Mar{\'\i}n, Zo\"{e}, Erd\H{o}s", "Schrödinger, Marín, Zoë, Erdős"),
        (
            r"\v Sa\v{s}a Fran\c cois {\L}uka Bj\o rn Gau\ss{} Na\"\i ve",
            "Šaša François Łuka Bjørn Gauß Naïve",
        ),
        ("RLAD}consistently", "RLAD consistently"),
        (r"\unknown{some words} \two{a}{b}", "some words a b"),
        (r"see \citep{lee2020} and\cite[p.~3]{a,b}", "see [lee2020] and [a, b, p. 3]"),
        (r"works\footnote{See \emph{this}.} well", "works (See this.) well"),
        (r"\textbf{never closed", "never closed"),
        ("{Q}uantum{B}oost, {FALCON}, 108{,}825", "QuantumBoost, FALCON, 108,825"),
        ("R&amp;D &mdash; caf&#233; &amp;lt; &lt;b&gt;x&lt;/b&gt;", "R&D — café < <b>x</b>"),
        (r"an \alpha-stable \mathcal{O}(n^{2}) rate, 3\times faster", "an α-stable O(n²) rate, 3× faster"),
        (r"\ie, Ode \etal\ and \LaTeX", "i.e., Ode et al. and LaTeX"),
        (r"the end.\nWe begin", "the end. We begin"),
        ("it\x92s e\ufb03cient\x00 \u200bnow", "it’s efficient now"),
        ("16$\times$16, $\textbf{a}$", "16×16, a"),  # unescaped in JSON, each \t became a tab
        (r"costs \$5, $\sim$\$20", "costs $5, ∼$20"),
        (r"\href{javascript:x}{a}", "a (javascript:x)"),
    ],
)
def test_markup_becomes_text(source, text):
    rendered = render(source)
    assert (rendered.text, rendered.problems) == (text, ())
    check_render(source)


@pytest.mark.parametrize(
    "source",
    [
        "It costs $5 per run and $20 per sweep",
        "from $5-$10, $1.5M/$2M or US$3 (in US$)",
        "5$ a run, 20$ a sweep and 3$, 4$",
        "$5 for x_1 and $20 for x_2",
        "set $HOME/$USER",
        "每次$5，每轮$20",
        "~5% fewer (~3 Nm), 70~100 times, 2%~16%, z~p(z)",
        "A* and RRT* search, A*-based and D*-based",
        "2*3*4 = x**2 + y**2, b*h*w, a * b * c, (*) and (**)",
        "snake_case_name and __init__",
        "p < 0.05 and n > 3, a<b and c>d",
        "run --verbose, a --> b, f'' is 5'11\"",
        "the set {0, 1}^n and a photo of a {class}",
        r"train\test in C:\data",
        "AT&T, Q&A; &notation;",
        "write to ada@example.org about Socket.io",
        "1. Starts with a number",
        "# Starts with a hash",
        "> Starts with an angle",
        "- Starts with a dash",
        "<script>x</script>",
        "<think> and <b> and <p>",
        '<img src=x onerror="y"> <b onclick="y">z</b>',
        '<a href="javascript:x">a</a>',
        "[a](javascript:x) [b](data:text/html,x) [1](ii)",
        "{{ 1 + 1 }} {{Title}} {% raw %} {# note #} ${x}",
    ],
)
def test_what_is_not_markup_is_unchanged(source):
    rendered = render(source, block=True)
    page = parse(rendered.html)
    assert [element.tag for element in page.iter()] == ["root", "p"]
    assert seen(rendered.html) == rendered.text == source
    assert (rendered.urls, rendered.problems) == ((), ())
    check_render(source)


@pytest.mark.parametrize(
    ("source", "url", "text"),
    [
        ("here:https://example.org/a_b_c.", "https://example.org/a_b_c", "here:https://example.org/a_b_c."),
        (r"\url{https://example.org/~x--y}", "https://example.org/~x--y", "https://example.org/~x--y"),
        (r"\href{https://example.org}{\emph{code}}", "https://example.org", "code"),
        (
            r"\href{https://example.org}{\url{https://example.org}}",
            "https://example.org",
            "https://example.org",
        ),
        ("[the *code*](https://example.org/a_(b))", "https://example.org/a_(b)", "the code"),
        ('<a href="https://example.org?a=1&amp;b=2">code</a>', "https://example.org?a=1&b=2", "code"),
        ("<https://example.org>", "https://example.org", "https://example.org"),
        (r"(https://example.org/a\_b%20c).", "https://example.org/a_b%20c", "(https://example.org/a_b%20c)."),
        ('**https://example.org/a**."', "https://example.org/a", 'https://example.org/a."'),
        ("_https://example.org/a_", "https://example.org/a", "https://example.org/a"),
        ("见https://example.org/a。其余", "https://example.org/a", "见https://example.org/a。其余"),
        (r"$\texttt{https://example.org/a}$", "https://example.org/a", "https://example.org/a"),
        ("https://a.org/bhttps://a.org/b", "https://a.org/b", "https://a.org/bhttps://a.org/b"),
        ("at github.com/x/y_z.", "https://github.com/x/y_z", "at github.com/x/y_z."),
        ("at kiln.github.io.", "https://kiln.github.io", "at kiln.github.io."),
        (r"\url{www.example.org}", "https://www.example.org", "www.example.org"),
    ],
)
def test_addresses_become_clean_links(source, url, text):
    rendered = render(source, block=True)
    assert {link.get("href") for link in parse(rendered.html).iter("a")} == {url}
    assert (rendered.urls, rendered.text) == ((url,), text)
    assert "<a" not in render(source).html
    check_render(source)


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("one\r\n two\rthree\n \n\nfour", "<p>one two three</p><p>four</p>"),
        ("pre-\ntraining, pre-\nand post-, 强化\n学习", "<p>pre-training, pre- and post-, 强化学习</p>"),
        ("a dash\n- by chance - and\n3. too", "<p>a dash - by chance - and 3. too</p>"),
        ("We show:\n- a\n  b\n* c\n\nSo.", "<p>We show:</p><ul><li>a b</li><li>c</li></ul><p>So.</p>"),
        ("- a\n- b", "<ul><li>a</li><li>b</li></ul>"),
        ("1. a\n2. b", "<p>1. a</p><p>2. b</p>"),
        (r"\begin{itemize} \item a \item b \end{itemize} c", "<ul><li>a</li><li>b</li></ul><p>c</p>"),
        (r"\begin{enumerate}[(i)]\item a \item b\end{enumerate}", "<p>1. a</p><p>2. b</p>"),
        ("<p>a<br>b</p><ul><li><p>c</p></li></ul>", "<p>a</p><p>b</p><ul><li>c</li></ul>"),
        ("\\emph{a\n\nb} *c\n\nd*", "<p><em>a</em></p><p><em>b</em> *c</p><p>d*</p>"),
        (" \n ", ""),
    ],
)
def test_lines_become_paragraphs_and_lists(source, html):
    assert render(source, block=True).html.replace("\n", "") == html
    check_render(source)


def test_an_unknown_command_with_no_argument_is_shown_as_its_name_and_reported():
    rendered = render(r"We propose \kilnnet, and \kilnnet{} wins")
    assert rendered.text == "We propose kilnnet, and kilnnet wins"
    [problem] = rendered.problems
    assert r"\kilnnet" in problem


def test_literal_text_is_not_interpreted():
    plain = literal(r"**a** $x$ <b>\emph{c}</b>")
    assert plain.text == r"**a** $x$ <b>\emph{c}</b>"
    assert plain.html == r"**a** $x$ &lt;b&gt;\emph{c}&lt;/b&gt;"


@pytest.mark.parametrize(
    ("source", "plain"),
    [
        (r"Mar{\'\i}n", "Marín"),
        ("{van der} Quast", "van der Quast"),
        (r"{{R\&D} lab}", "R&D lab"),
        ("C#", "C#"),
    ],
)
def test_names_become_plain(source, plain):
    assert to_plain(source) == plain


def test_the_seeds_render_whole_and_clean():
    lines = [line for file in sorted(SEEDS.glob("*.txt")) for line in file.read_text("utf-8").splitlines()]
    urls = []
    for line in lines:
        rendered = render(line, block=True)
        assert not rendered.problems
        assert not re.search(r"[\\$`]|\*\*|--", seen(rendered.html))
        for word in re.findall(r"(?<![\\a-zA-Z])[a-zA-Z]{3,}", line):
            assert word in rendered.text
        urls += rendered.urls
    assert len(urls) == 15
    assert all(re.fullmatch(r"https://[\w./-]+[\w/]", url) for url in urls)


def test_a_space_after_a_command_that_joins_words_only_ends_its_name():
    assert render(r"Drying\slash firing in kiln\textunderscore b").text == "Drying/firing in kiln_b"
