import pytest

from papershelf.text import render_markdown
from text.invariants import check_markdown, parse, seen


def tags(note):
    return [element.tag for element in parse(note.html).iter()][1:]


def test_block_markdown_is_rendered():
    note = render_markdown("## A\n\n- b\n\n> c\n\n```\n$x$ <i>\n```\n\n| d |\n|---|\n| e |")
    assert {"h2", "li", "blockquote", "pre", "table"} <= set(tags(note))
    assert note.text == "A b c $x$ <i> d e"


def test_formulas_are_rendered_outside_code_and_prices_are_not():
    note = render_markdown(r"*See $x^*$* and \(\half_i\), `$z$`, $5 or $20, \$a\$", {"half": "y"})
    assert tags(note).count("math") == 2
    assert tags(note).count("em") == 1
    assert note.text == "See x* and yᵢ, $z$, $5 or $20, $a$"


def test_a_display_formula_may_span_lines():
    note = render_markdown("$$\na_1 + b_1\n$$")
    assert parse(note.html).find("p/math").get("display") == "block"


def test_a_broken_formula_is_reported():
    assert "shown as its source" in render_markdown(r"$\frac{1}{$").problems[0]


@pytest.mark.parametrize(
    ("source", "address"),
    [
        ("[a](about.html)", "../about.html"),
        ("[a](/files/a.pdf#page=2)", "../files/a.pdf#page=2"),
        ("[a](#top)", "#top"),
        ("[a](team/about.md#us)", "../team/about.html#us"),
        ("[a](https://example.org/README.md)", "https://example.org/README.md"),
        ("[a](mailto:ada@example.org)", "mailto:ada@example.org"),
        ("[a][1]\n\n[1]: https://example.org", "https://example.org"),
        ("[https://example.org](https://example.org)", "https://example.org"),
        ("See https://example.org/a_b_c.", "https://example.org/a_b_c"),
        ("![a](logo.png)", "../logo.png"),
    ],
)
def test_links_lead_to_the_right_place(source, address):
    note = render_markdown(source, root="../")
    assert [e.get("href") or e.get("src") for e in parse(note.html).iter() if e.attrib] == [address]
    assert not note.problems


@pytest.mark.parametrize(
    "address",
    ["javascript:x", "JavaScript:x", "java&#115;cript&colon;x", "data:text/html,x", "//example.org"],
)
def test_an_unsafe_link_is_text_and_a_warning(address):
    note = render_markdown(f"[a]({address})")
    assert "href" not in note.html
    assert note.text.startswith("[a](")
    assert len(note.problems) == 1


def test_a_remote_image_becomes_a_link_and_a_warning():
    note = render_markdown("![chart](https://example.org/c.png)")
    assert note.html == '<p><a href="https://example.org/c.png">chart</a></p>'
    assert len(note.problems) == 1


@pytest.mark.parametrize(
    "source", ["<script>x</script>", '<div onclick="x">a</div>', '<formula n="0">a</formula>']
)
def test_html_stays_text(source):
    note = render_markdown(source)
    assert (tags(note), seen(note.html)) == (["p"], source)


@pytest.mark.parametrize("source", ["> " * 400 + "kiln", "- " * 400 + "kiln", "[" * 5000 + "kiln"])
def test_markdown_past_the_limits_keeps_its_words_and_is_reported(source):
    note = render_markdown(source)
    assert note.text.endswith("kiln")
    assert "over the limit" in note.problems[0]


@pytest.mark.parametrize("source", ['![$\\text{"a"}x$](b.png)', "[a](b$x$.html)"])
def test_hard_cases_give_safe_html(source):
    check_markdown(source)
