import pytest

PAPER = "https://arxiv.org/abs/2401.00001"
CODE = "https://github.com/a/b"
TITLE = "Slow Firing of Thin Glazes"
BADGE = "![](https://img.shields.io/badge/Conference-ICML'24-blue)"


def facts(record):
    names = [person.family for person in record.authors]
    links = {link.kind: link.url for link in record.links}
    return record.title, names, record.publication.venue, record.publication.year, links


@pytest.mark.parametrize(
    "entry",
    [
        "1. **[{t}.]({p})** [[code]({c})]\n\n    *Ann Lee, Bo Chen.* ICML'24",
        "1. **{t}.** ICML 2024. [paper]({p}) [code]({c})\n\n    *Lee, Ann and Chen, Bo.*",
        "- **{t}** (ICML 2024), A. Lee and B. Chen [[pdf]]({p}) [[PyTorch]]({c})",
        "- {t}.\n  [[pdf]]({p})\n  [[code]]({c})\n  - Ann Lee*, Bo Chen*. *ICML 2024*",
        "- [{t}]({p})\n  - Ann Lee, Bo Chen\n  - Venue: ICML 2024\n  - Code: [official]({c})\n"
        "  - A good read for all.",
        "- [ICML 2024] {t}, Ann Lee, Bo Chen. [[Paper]({p})] [[Code]({c})]",
        "- `ICML 2024` :fire: {t} - Ann Lee, Bo Chen - {p} {c}",
        '- **KilnNet**: "{t}", Ann Lee, Bo Chen, ICML, 2024. [[Paper]({p})][[Code]({c})]',
        "- Lee, A., & Chen, B. (2024). {t}. *ICML*. {p} [code]({c})",
        "- Ann Lee, **Bo Chen**. [{t}]({p}). In *ICML*, 2024. [code]({c})",
        "- 📄 [{t}][1] by Ann Lee and Bo Chen " + BADGE + " [![Star](s.svg)]({c})\n\n[1]: {p}",
        "**{t}** \\\n*Ann Lee<sup>1</sup>, Bo Chen* \\\nICML 2024. [[Paper]({p})]"
        " [[Github]({c})] \\\n9 Jul 2023",
        "## ICML 2024\n\n**{t}**\n\n- 作者：Ann Lee, Bo Chen\n- 论文：{p}\n\n- 代码（即将开源）：{c}",
        "### [{t}]({p})\n**Authors:** Ann Lee, Bo Chen\n\nICML 2024 | [Code]({c})",
        "| Title & Authors | Links |\n|--|--|\n| "
        + BADGE
        + "<br>[{t}]({p}) <br> Ann Lee, Bo Chen |[Github]({c})|",
        "## 2024\n| Paper | Authors | Pub. | Code |\n|--|--|--|--|\n"
        "| [{t}]({p}) | Ann Lee, Bo Chen | ICML **(Best)** | [A]({c}) |",
        "- **ICML 2024**: [{t}]({p}), Lee and Chen, ICML 2024 | [github]({c})",
        '**[1]** Lee, Ann, and Bo Chen. "**{t}**." ICML (2024): 1-9. [[pdf]]({p}) [code]({c}) **(Good)**',
        "### 1. [ICML '24] {t}\n**Authors**: Ann Lee, Bo Chen\n<details>\n"
        "<summary><b>Abstract</b></summary>\n"
        "We fire clay.\n</details>\n\n[📄 Paper (large)]({p}) | [💻 Code (not yet)]({c})",
        '<table><tr><th>Year<th>Title<th>Venue</tr><tr><td>2024<td><a href="{p}">{t}</a><br>Ann Lee, Bo Chen'
        '<br><a href="{c}">code</a><td>ICML</tr></table>',
    ],
)
def test_every_way_of_listing_gives_the_same_paper(read, entry):
    result = read("README.md", "# Awesome Kilns\n\n" + entry.format(t=TITLE, p=PAPER, c=CODE))
    assert facts(result.record) == (TITLE, ["Lee", "Chen"], "ICML", 2024, {"arxiv": PAPER, "code": CODE})
    assert not result.said("warning")


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("**Deep Pots.**", "Deep Pots"),
        ("Look, Listen and Fire.", "Look, Listen and Fire"),
        ("Learning to Fire by Moving", "Learning to Fire by Moving"),
        ("**KilnFormer**: Attention for Hot Places", "KilnFormer: Attention for Hot Places"),
        ("Kilns that Learn from\n  700 Hours of Firing.", "Kilns that Learn from 700 Hours of Firing"),
        (
            r"**Bounds of $n_1 * n_2 * \{k\}$ for <think> Kilns**",
            r"Bounds of $n_1 * n_2 * \{k\}$ for <think> Kilns",
        ),
    ],
)
def test_titles_are_whole(read, written, title):
    record = read("a.md", f"- {written} [[paper]]({PAPER})").record
    assert (record.title, record.authors) == (title, ())


README = f"""# Awesome Kilns [![Awesome](badge.svg)](https://example.org)

A list of **kiln papers**. See [this survey of other things]({PAPER}) for more.

## News
- [2024/01] We released [our survey of kilns]({PAPER})!

## Contents
- [Firing of the kilns](#firing)

| Mark | Meaning |
|--|--|
| ⭐ | Worth reading twice or more |

## Papers
### 🔥 1. Firing
### 2024
- [Hot Kilns of the North]({PAPER})
- ~~[Retracted Pots of Gold]({PAPER})~~
<!-- - [Hidden Pots of Gold]({PAPER}) -->
### 2023
- [Cold Kilns of the South](https://example.org/cold.pdf)
- Kilns with No Link Yet
### Finishing
- Glazes
  - [Hot Kilns of the North]({PAPER})
- [Polish for All Pots](https://example.org/polish.pdf)

## Tools
- [KilnKit]({CODE}) - A library for firing many kilns at once.

## Citation
```bibtex
@misc{{kilns, title={{Awesome Kilns}}}}
```
"""


def test_headings_are_topics_in_order_and_the_rest_is_no_paper(read):
    result = read("README.md", README)
    assert [(r.location.line, r.title, r.headings, r.publication.year) for r in result.records] == [
        (18, "Hot Kilns of the North", ("Firing",), 2024),
        (22, "Cold Kilns of the South", ("Firing",), 2023),
        (23, "Kilns with No Link Yet", ("Firing",), 2023),
        (26, "Hot Kilns of the North", ("Finishing > Glazes",), None),
        (27, "Polish for All Pots", ("Finishing",), None),
    ]
    assert result.said("note") == [
        'README.md:6: skipped the links under "News", a heading that is about the list',
        'README.md:30: skipped "KilnKit - A library for firing many kilns at once", '
        "which has no authors, venue or link to a paper",
    ]


def test_a_link_with_no_title_is_reported(read):
    result = read("a.md", f"- [{TITLE}]({PAPER})\n- https://arxiv.org/abs/2401.00002\n")
    assert result.titles == [TITLE]
    assert result.warning.startswith("a.md:2: this link has no title")


def test_a_cell_that_spans_rows_holds_for_each(read):
    rows = "<tr><th>Year<th>Title</tr>\n<tr><td rowspan=2>2019<td>Pots of Old</tr>\n<tr><td>Jugs of Old</tr>"
    records = read("a.md", f"<table>\n{rows}\n</table>").records
    assert [(r.location.line, r.title, r.publication.year) for r in records] == [
        (3, "Pots of Old", 2019),
        (4, "Jugs of Old", 2019),
    ]


def test_authors_in_brackets_after_a_title_are_read_but_a_methods_name_is_not(read):
    text = """# Clay
- Slow Firing of Clay (Ann Lee, Bo Chen) [pdf](https://example.org/a.pdf)
- [Glazes That Last](https://example.org/b.pdf) (C. Moor)
- [Kilns at Home](https://example.org/c.pdf) (Digital Twins)
"""
    authors = [[person.name for person in record.authors] for record in read("a.md", text).records]
    assert authors == [["Ann Lee", "Bo Chen"], ["C. Moor"], []]


def test_a_short_remark_does_not_part_a_paper_from_its_link(read):
    paper = "**Slow Firing of Thin Glazes** (CVPR 2024)\n\nAnn Lee, Bo Chen\n\nGlazes crack. Time helps."
    record = read("a.md", f"# Kilns\n\n{paper}\n\n[Paper](https://arxiv.org/abs/2401.00001)\n").record
    assert record.publication.arxiv == "2401.00001"


def test_a_name_before_a_colon_stays_in_a_cited_title(read):
    items = "- Lee, A., Zhu, B. (2021). KILN: Slow Firing of Glazes. [pdf](https://example.org/a.pdf)\n"
    assert read("a.md", items).titles == ["KILN: Slow Firing of Glazes"]


def items(*titles):
    return "".join(f"- [{title} of the North]({PAPER}{n})\n" for n, title in enumerate(titles))


def folded(caption, text):
    return f"\n<details><summary>{caption}</summary>\n\n{text}\n</details>\n\n"


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("## Basics\n" + items("Pots") + folded("The rest", items("Jugs")), ["Basics", "Basics"]),
        ("## Basics\n" + folded("more", items("Pots", "Jugs")), ["Basics", "Basics"]),
        (
            "## Basics\n" + folded("Ash", items("Pots")) + folded("Salt", items("Jugs")) + items("Cups"),
            ["Basics > Ash", "Basics > Salt", "Basics"],
        ),
        (
            "### About kilns\nThey are hot.\n### 2023\n" + items("Pots") + "### 2022\n" + items("Jugs"),
            ["", ""],
        ),
        (
            "### Ash\nIt is grey.\n### 2023\n" + items("Pots") + "### Salt\n### 2022\n" + items("Jugs"),
            ["Ash", "Salt"],
        ),
        ("## C#\n" + items("Pots") + "## F# ##\n" + items("Jugs"), ["C#", "F#"]),
    ],
)
def test_what_is_a_topic(read, text, topics):
    assert ["".join(record.headings) for record in read("a.md", f"# List\n\n{text}").records] == topics


def test_a_line_of_credits_is_no_paper(read):
    credit = "Contributed by Ann Lee, Bo Chen and Cy Diaz."
    result = read("a.md", f"# List\n\n{credit}\n\n## Ash\n{items('Pots', 'Jugs')}")
    assert (len(result.records), result.said("warning")) == (2, [])
    result = read("a.md", f"# List\n\n## Ash\n\n{credit}\n\n{items('Pots', 'Jugs')}")
    assert len(result.records) == 2
    assert result.warning.startswith('a.md:5: skipped "Contributed by')


def test_an_entry_that_does_not_fit_is_named(read):
    text = f"## Ash\n{items('Pots', 'Jugs', 'Cups', 'Urns', 'Mugs')}- Good one on tiles, see [pdf]({PAPER})\n"
    assert read("a.md", text).warning.startswith("a.md:7: this entry is not laid out like the others")


def test_a_pdf_beside_the_list_is_a_link(read):
    (link,) = read("a.md", f"- **{TITLE}** [[pdf]](papers/local.pdf)\n- [Top](#top)\n").record.links
    assert (link.kind, link.url) == ("pdf", "papers/local.pdf")


@pytest.mark.parametrize(
    "entry",
    [
        "- [{t}]({p}), ICLR 2024 **({h})**",
        "- **{t}** (ICLR 2024, {h}) [paper]({p})",
        "| Title | Venue |\n|--|--|\n| [{t}]({p}) | ICLR **({h})** |",
    ],
)
@pytest.mark.parametrize(("honour", "field"), [("Oral", "decision"), ("Best Paper Award", "award")])
def test_an_honour_beside_the_venue_is_kept(read, entry, honour, field):
    result = read("a.md", entry.format(t=TITLE, p=PAPER, h=honour))
    assert (result.record.title, result.record.fields[field], result.record.fields["venue"]) == (
        TITLE,
        honour,
        "ICLR",
    )
    assert not result.sources[0].deciding


EXPORT = f"""## [{TITLE}]({PAPER})

Ann Lee, Bo Chen · ICML 2024 · Ceramics, Heat · [Code]({CODE})

- Award: Gold

> **My note:** secret
>
> and more secrets

We fire clay.

It holds.

## Bees

Cy Diaz · Journal of Hives 2020 · Bees

## [Tides](https://example.org/t)

Di Moor, Ed Fenn, Flo Gray · Ocean models, Time series · [PDF](https://example.org/t.pdf)

Tides turn.

## KilnQ: a protocol \\[derived headline\\]

ICML 2026 · Theory

We propose KilnQ.
"""


def test_our_own_export_reads_back(read):
    result = read("a.md", EXPORT)
    assert [facts(record)[:4] for record in result.records] == [
        (TITLE, ["Lee", "Chen"], "ICML", 2024),
        ("Bees", ["Diaz"], "Journal of Hives", 2020),
        ("Tides", ["Moor", "Fenn", "Gray"], "", None),
        ("", [], "ICML", 2026),
    ]
    assert result.abstracts == ["We fire clay.\n\nIt holds.", "", "Tides turn.", "We propose KilnQ."]
    assert result.records[0].fields["award"] == "Gold"


def test_one_paper_in_a_paragraph_does_not_let_the_credits_in(read):
    paper = f"**Hot Pots** (Oral Oncology 2020) [paper]({PAPER})"
    others = items("Pots", "Jugs", "Cups", "Urns")
    text = f"# List\n\nMade by Ann Lee and Bo Chen.\n\n## Ash\n{others}\n{paper}\n"
    *listed, last = read("a.md", text).records
    assert (len(listed), last.title, last.publication.venue) == (4, "Hot Pots", "Oral Oncology")


def test_a_column_gives_venues_only_if_most_of_its_cells_are_some(read):
    def venues(*cells):
        rows = "".join(f"| [Pots of Old]({PAPER}) | DETR | {cell} |\n" for cell in cells)
        records = read("a.md", f"| Title | Model | Where |\n|--|--|--|\n{rows}").records
        return [record.publication.venue for record in records]

    assert venues("ICML 2020", "ICLR 2021") == ["ICML", "ICLR"]
    assert venues("COCO 2017", "MNIST", "VQA") == ["", "", ""]


@pytest.mark.parametrize(
    ("remark", "is_read"),
    [
        (f"We also recommend the survey at {PAPER}9", False),
        ("Please add more papers here", False),
        ("[See the other section too](#clay)", False),
        ("More to come in the spring", True),
    ],
)
def test_a_remark_among_the_papers_is_skipped_or_warned_of(read, remark, is_read):
    papers = "".join(f"- [{TITLE} {n}]({PAPER[:-1]}{n}), Ann Lee, Bo Chen, ICML 2024\n" for n in range(5))
    result = read("a.md", f"## Glazes\n\n{papers}- {remark}\n")
    assert len(result.titles) == 5 + is_read
    assert not is_read or "take a remark out" in result.warning
