import pytest

from papershelf import BuildError, build
from papershelf.site.own_files.markdown import markdown_page
from papershelf.support.diagnostics import Report
from papershelf.text import render_markdown
from support import write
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


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("a\n- b\n  - c", "<p>a</p><ul><li>b<ul><li>c</li></ul></li></ul>"),
        ("[x](#Our-Café)\n## Our café!", '<p><a href="#our-café">x</a></p><h2 id="our-café">Our café!</h2>'),
        ("<a@example.org>", '<p><a href="mailto:a@example.org">a@example.org</a></p>'),
        ("b@example.org.", '<p><a href="mailto:b@example.org">b@example.org</a>.</p>'),
        ("github.com/a/b", '<p><a href="https://github.com/a/b">github.com/a/b</a></p>'),
        ("a<!-- todo -->b\n<!--\nc\n\nd\n--> e", "<p>ab</p><p>e</p>"),
        ("`<!-- a -->`", "<p><code>&lt;!-- a --&gt;</code></p>"),
        ("~~a~~ 70~100 or 5~10<br>b", "<p><s>a</s> 70~100 or 5~10<br />b</p>"),
        ("<div>\n*a*\n</div>", "<p>&lt;div&gt;<em>a</em>&lt;/div&gt;</p>"),
        ("[![a](https://example.org/b.svg)](c.html)", '<p><a href="c.html">a</a></p>'),
    ],
)
def test_markdown_is_shown_as_on_github(source, html):
    assert render_markdown(source).html.replace("\n", "") == html


def test_a_task_list_has_ticks():
    assert render_markdown("- [x] a\n- [ ] b").text == "☑ a ☐ b"


def test_footnotes_of_two_texts_on_one_page_lead_to_their_own_notes():
    page = parse("".join(render_markdown(f"A[^1]\n\n[^1]: {note}").html for note in ("Kiln", "Glaze")))
    by_id = {element.get("id"): "".join(element.itertext()) for element in page.iter()}
    assert [by_id[mark.get("href")[1:]].split()[0] for mark in page.iterfind("p/sup/a")] == ["Kiln", "Glaze"]


@pytest.mark.parametrize("source", ["$$\na\n- b\n$$", "```math\na - b\n```", "$`a - b`$", "$a -\nb$"])
def test_each_way_to_write_a_formula_gives_one(source):
    note = render_markdown(source)
    assert (tags(note).count("math"), note.text) == (1, "a − b")


def test_a_long_table_is_still_a_table():
    assert tags(render_markdown("| a |\n|---|\n" + "| [*b*](c.html) |\n" * 400)).count("tr") == 401


def page_of(folder, source, route="about.html"):
    write(folder, {"about.md": source})
    report = Report()
    page = markdown_page(route, folder / "about.md", {}, report)
    return page, [(message.location.line, message.text) for message in report.messages]


def test_a_fault_in_a_page_names_its_source_line(tmp_path):
    lines = [
        "---",
        "title: Us",
        "---",
        "# Us",
        "",
        "a",
        "b $\\frac{1}{$",
        "",
        "- [c](#us)",
        "  [d](#nowhere)",
    ]
    lines += ["", "| e |", "|---|", "| [f](ftp://g) |", "", "<!-- h"]
    _, faults = page_of(tmp_path, "\n".join(lines))
    expected = [(7, "the formula"), (10, "names no heading"), (14, "shown as text"), (16, "never ends")]
    assert [line for line, _ in faults] == [line for line, _ in expected]
    assert all(part in text for (_, part), (_, text) in zip(expected, faults, strict=True))


@pytest.mark.parametrize("opening", ["# C# group #", "<!-- a\nb -->\n# C# group", "C# group\n==="])
def test_the_opening_heading_is_the_title(tmp_path, opening):
    page, _ = page_of(tmp_path, f"{opening}\nWe meet.")
    assert (page.title, page.context["body"].html) == ("C# group", "<p>We meet.</p>")


def test_a_path_in_a_page_starts_at_its_folder_or_after_a_slash_at_the_root(tmp_path):
    page, _ = page_of(tmp_path, "[a](b.md) [c](/d.pdf)", "team/about.html")
    assert [link.get("href") for link in parse(page.context["body"].html).iter("a")] == ["b.html", "../d.pdf"]


def test_a_broken_link_is_reported_where_the_page_has_it(tmp_path):
    files = {"papershelf.yaml": "pages: pages", "seeds/a.txt": "We fire kilns slowly."}
    write(tmp_path, files | {"pages/us/about.md": "# Us\n\n[All](/all/1.html)\n[Team](team.md)\n"})
    with pytest.raises(BuildError, match=r'pages/us/about.md:4: the link to "team.html" is broken'):
        build(config=tmp_path / "papershelf.yaml")
