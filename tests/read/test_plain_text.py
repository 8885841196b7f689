import textwrap

import pytest

ABSTRACTS = [
    "We study state-of-the-art kilns at 1,200 °C, pre- and post-firing, and find that Zoë’s end-to-end "
    "method hardens clay faster. It costs little — and the glaze holds for years in every trial that we ran.",
    "Glazes crack when they cool, which ruins a pot that took days to make. We model the cracks as a "
    "“random” field and predict where they start. Code is at https://example.org/glaze",
    "Wheels turn at speeds that no potter can hold steady for long. We propose a self-correcting controller, "
    "and show on 40 potters that it halves the number of collapsed walls.",
]
HEADING = "ICML 2026 Papers"
CLEAN = "\n\n".join([HEADING, *ABSTRACTS]) + "\n"


def wrapped(width):
    return "\n\n".join(textwrap.fill(abstract, width) for abstract in ABSTRACTS)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        *(CLEAN.encode(codec) for codec in ("utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252")),
        CLEAN.replace("\n\n", "\n\n\n\n"),
        CLEAN.replace("\n\n", "\n  \t\xa0\n"),
        CLEAN.replace("\n\n", "\n-----\n"),
        CLEAN.replace("\n\n", "\n", 1),
        CLEAN.replace("\n\n", "\n"),
        CLEAN.replace(HEADING, "ICML 2026 论文列表"),
        CLEAN.replace(HEADING, "# Accepted papers at ICML'26:"),
        f"{HEADING}\n\n" + "\n".join(ABSTRACTS),
        *(f"{HEADING}{gap}{wrapped(width)}" for width in (40, 60, 72, 80, 120) for gap in ("\n", "\n\n")),
    ],
    ids=lambda _: "",
)
def test_every_way_of_saving_gives_the_same_papers(read, content):
    result = read("a.txt", content)
    assert result.abstracts == ABSTRACTS
    assert {(r.collection, r.publication.venue, r.publication.year, r.title) for r in result.records} == {
        ("ICML 2026", "ICML", 2026, "")
    }
    assert not result.said("warning")


@pytest.mark.parametrize("content", ["\n\n".join(ABSTRACTS), "\n".join(ABSTRACTS), wrapped(50), wrapped(80)])
def test_no_heading(read, content):
    result = read("a.txt", content)
    assert result.abstracts == ABSTRACTS
    assert result.records[0].collection == ""


def test_a_record_is_at_the_first_line_of_its_paragraph(read):
    lines = [record.location.line for record in read("a.txt", f"{HEADING}\n\n{wrapped(120)}").records]
    assert lines == [3, 6, 9]


def test_one_wrapped_abstract_is_one_paper(read):
    assert read("a.txt", textwrap.fill(ABSTRACTS[0], 60)).abstracts == ABSTRACTS[:1]


def test_files_joined_end_to_end_keep_their_collections(read):
    result = read("a.txt", f"{CLEAN}\nNeurIPS 2025 Papers\n\n{ABSTRACTS[0]}\n")
    assert [record.collection for record in result.records] == ["ICML 2026"] * 3 + ["NeurIPS 2025"]


def test_another_heading_is_a_collection_and_no_venue(read):
    record = read("a.txt", f"Reading list 2024\n\n{ABSTRACTS[0]}").record
    assert (record.collection, record.publication.venue) == ("Reading list 2024", "")


@pytest.mark.parametrize("start", ["1. ", "# ", "> ", "[1] ", "<think> ", "{x} ", "- ", "@home "])
def test_an_abstract_that_starts_like_markup_is_whole(read, start):
    assert read("a.txt", f"{start}{ABSTRACTS[0]}\n\n{ABSTRACTS[1]}").abstracts[0] == start + ABSTRACTS[0]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_titles_above_abstracts(read, gap):
    titles = ["Kilns", "Why glazes crack", "Steady wheels"]
    body = "\n\n".join(
        f"## {title}{gap}{abstract}" for title, abstract in zip(titles, ABSTRACTS, strict=True)
    )
    result = read("a.md", f"# {HEADING}\n\n{body}")
    assert (result.titles, result.abstracts) == (titles, ABSTRACTS)


def test_wrapped_text_without_blank_lines_is_a_guess_and_says_so(read):
    result = read("a.txt", "\n".join([wrapped(72).replace("\n\n", "\n")] * 6))
    assert "put a blank line between abstracts" in result.warning
    assert " ".join(result.abstracts) == " ".join(ABSTRACTS * 6)


def test_the_same_abstract_twice_is_left_for_merging(read):
    assert read("a.txt", f"{ABSTRACTS[0]}\n\n{ABSTRACTS[0]}").abstracts == ABSTRACTS[:1] * 2


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["We propose a kiln", "We glaze."],
        ["Short and with no full stop"],
        ["Kilns fire clay", "Glazes crack", "Wheels turn"],
        ["Is clay all you need? We find out!", "We glaze."],
        ["Code: a study of programs.", "Keywords: they matter."],
        ["We compare title, abstract, authors, year and more", "We glaze, fire, turn, sell."],
    ],
)
def test_short_abstracts_are_not_taken_for_something_else(read, paragraphs):
    assert read("a.txt", "\n\n".join(paragraphs)).abstracts == paragraphs


TITLES = ["Kilns are all you need", "Why do glazes crack?", "WHEEL: steady throwing at any speed"]


@pytest.mark.parametrize("heading", ["", f"{HEADING}\n", f"{HEADING}\n\n"])
@pytest.mark.parametrize("bullet", ["", "- ", "1. "])
def test_a_list_of_titles_is_a_paper_a_line(read, heading, bullet):
    result = read("a.txt", heading + "".join(f"{bullet}{title}\n" for title in TITLES))
    assert (result.titles, result.abstracts) == (TITLES, [""] * 3)
    assert {record.collection for record in result.records} == {"ICML 2026" if heading else ""}


@pytest.mark.parametrize("text", [ABSTRACTS[1].upper(), "我们研究窑炉的冷却过程，并提出一个新的模型。" * 6])
def test_a_wrapped_abstract_with_no_lower_case_is_no_list_of_titles(read, text):
    assert read("a.txt", textwrap.fill(text, 40)).record.title == ""


def test_a_list_of_identifiers_is_refused(read):
    listed = "10.1000/kiln\nhttps://example.org/glaze\n\narXiv:2401.10000\n"
    assert "holds only links or identifiers" in read("a.txt", listed).error


PAPERS = [
    ("Findings of the KILN 2023 Shared Task on Slow Firing in Wood Kilns", "Ann Lee, Bo Chen", ABSTRACTS[0]),
    ("TAG: why do glazes crack?", "Carla Diaz and Dev Rao", ABSTRACTS[1]),
    ("Steady Wheels", "Eva Novak", ABSTRACTS[2]),
]
NAMES = [["Ann Lee", "Bo Chen"], ["Carla Diaz", "Dev Rao"], ["Eva Novak"]]


def typed(layout, width=1000):
    papers = (
        layout.format(n=n, title=t, authors=names, abstract=a) for n, (t, names, a) in enumerate(PAPERS, 1)
    )
    lines = "".join(papers).split("\n")
    return "\n".join(textwrap.fill(line, width) for line in lines)


@pytest.mark.parametrize("width", [50, 66, 80, 1000])
@pytest.mark.parametrize(
    "layout",
    [
        "{title}\n{abstract}\n\n",
        "{title}\n{abstract}\n",
        "{title}\n\n{abstract}\n\nhttps://example.org/a\n\n",
        "1. {title}\n{abstract}\n\n",
        "{title}\n=====\n\nAbstract\n\n{abstract}\n\n",
        "{title}\n{authors}\n\n{abstract}\n\n",
        "{title}\n\n{authors}\n\n{abstract}\n\n\n",
        "{title}\nby {authors}\nLeeds University, secret@example.org\nICML 2024\n{abstract}\n\n",
        "{title}\nAuthors: {authors}\nAbstract: {abstract}\nKeywords: clay, heat\n\n",
        "Title: {title}\nAuthors: {authors}\n\nAbstract: {abstract}\n\n",
        "Title: {title}\nAuthors: {authors}\n{abstract}\n",
        "Authors: {authors}\nTitle: {title}\nAbstract:\n\n{abstract}\n\n",
        "**Title:** {title}\n\n**Authors:** {authors}\n\n**Abstract:** {abstract}\n\n---\n\n",
        "{authors}\n{title}\n{abstract}\n\n",
        "{title}\n{authors}\nOrla Zurich\n{abstract}\n\n",
        "{title}\n\n{authors}\n\nKAIST\n\n{abstract}\n\n",
        "{title}\n{authors}\n1 MIT\n2 INRIA, Paris, France\n\nAbstract\n{abstract}\n\n",
        "P-{n:02}\n{title}\n{authors}\n\n{abstract}\n\n",
        "{n}\n{title}\n{authors}\n{abstract}\n",
        "1{n}:00–1{n}:30\n{title}\n{authors}\n{abstract}\n\n",
        "Poster {n}: {title}\n{authors}\n\n{abstract}\n\n",
        "[Oral] {title}\n{authors}\n\n{abstract}\n\n",
        "{title}\nDownload PDF\n{authors}\n[pdf] [code]\n{abstract}\n\n",
        "[{n}] arXiv:2601.0000{n} [pdf, other]\n{title}\n{authors}\n{abstract}\n\n",
        "\\\\\narXiv:2601.0000{n}\n\nTitle: {title}\n"
        "Authors: {authors}\n\\\\\n{abstract}\n\\\\ ( x ,  12kb)\n",
        "{title} — {authors}\n\n{abstract}\n\n",
        "{title} by {authors}\n\n{abstract}\n\n",
        "{authors} (2024). {title}. ICML.\n\n{abstract}\n\n",
        "{title}\n{abstract}\n— {authors}\n\n",
        "Titel: {title}\nAutor*innen: {authors}\nZusammenfassung:\n{abstract}\n\n",
        "{title}\n{authors}\n1 Kiln Works, Oslo\n*secret@example.org\n\n{abstract}\n\n",
        "Paper 1\nTitle\n{title}\nAuthors\n{authors}\nAbstract\n{abstract}\n\n",
        "标题：{title}\n作者：{authors}\n摘要：{abstract}\n\n",
    ],
)
def test_typed_layouts(read, layout, width):
    result = read("a.txt", typed(layout, width))
    assert (result.titles, result.abstracts) == ([title for title, _, _ in PAPERS], ABSTRACTS)
    names = [[person.name for person in record.authors] for record in result.records]
    assert names == (NAMES if "authors" in layout else [[]] * 3)
    assert not result.said("warning")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_heading_above_titles(read, gap):
    result = read("a.txt", HEADING + gap + typed("{title}\n{abstract}\n\n"))
    assert [(record.collection, record.abstract) for record in result.records] == [
        ("ICML 2026", a) for a in ABSTRACTS
    ]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_file_with_one_paper(read, gap):
    record = read("a.txt", f"Slow Firing of Thin Glazes{gap}{textwrap.fill(ABSTRACTS[0], 60)}").record
    assert (record.title, record.abstract) == ("Slow Firing of Thin Glazes", ABSTRACTS[0])


def test_the_paragraphs_and_sections_of_an_abstract_stay_together(read):
    result = read(
        "a.txt", typed("Title: {title}\nAbstract: {abstract}\nResults: It works.\n\nIt is cheap.\n\n")
    )
    assert result.abstracts == [f"{abstract} Results: It works.\n\nIt is cheap." for abstract in ABSTRACTS]


def test_a_short_second_paragraph_is_no_title(read):
    result = read("a.txt", typed("{title}\n\n{abstract}\n\nIt is cheap.\n\n"))
    assert result.abstracts == [f"{abstract}\n\nIt is cheap." for abstract in ABSTRACTS]


def test_titles_and_authors_with_no_abstracts(read):
    records = read("a.txt", typed("{title}\n{authors}\nICML 2024\n\n")).records
    assert [[person.name for person in record.authors] for record in records] == NAMES


def test_a_title_may_start_with_the_name_of_a_field(read):
    titles = [
        "Position: Kilns Matter",
        "SCORE: A Study of Cracked Ash Glazes",
        "Wheels wobble; it is unclear why.",
    ]
    text = "".join(f"{title}\n{abstract}\n\n" for title, abstract in zip(titles, ABSTRACTS, strict=True))
    assert read("a.txt", text).titles == titles


def test_a_link_under_a_paper_is_its_link(read):
    records = read("a.txt", typed("{title}\n\n{abstract}\n\nhttps://arxiv.org/abs/2401.00001\n\n")).records
    assert [record.publication.arxiv for record in records] == ["2401.00001"] * 3


@pytest.mark.parametrize(
    "layout",
    [
        "Title: {title}\nVerdict: secret\nAbstract: {abstract}\n\n",
        "Title: {title}\nAbstract: {abstract}\nMy notes: secret\n\nAlso secret.\n\n",
        "{title}\n{abstract}\nNotes: secret\n\n",
        "{abstract}\nNotes: secret\n\n",
    ],
)
def test_an_unknown_label_is_named_and_its_text_is_not_published(read, layout):
    result = read("a.txt", typed(layout))
    assert result.abstracts == ABSTRACTS
    assert "secret" not in repr(result.records)
    assert "is unknown, so its text is left out" in result.warning


def test_any_name_of_a_field_is_a_label(read):
    text = "Name of work: Kilns\nJournal: Kiln Letters\nAbstract: We fire clay."
    record = read("a.txt", text, columns={"Name of work": "title"}).record
    assert (record.title, record.publication.venue) == ("Kilns", "Kiln Letters")


def test_a_wrapped_title_that_names_an_institution_is_whole(read):
    title = "Slow Firing of Thin Glazes for the Floors of Large Hospital Wards"
    text = f"{textwrap.fill(title, 50)}\nAnn Lee, Bo Chen\n\n{textwrap.fill(ABSTRACTS[0], 50)}\n\n"
    assert read("a.txt", text * 2).titles == [title] * 2


def above_abstracts(*heads):
    return "".join(
        f"{head}\n\n{textwrap.fill(text, 60)}\n\n" for head, text in zip(heads, ABSTRACTS, strict=True)
    )


def titles_and_authors(result):
    return [(record.title, "; ".join(person.name for person in record.authors)) for record in result.records]


@pytest.mark.parametrize("lay_out", [above_abstracts, lambda *titles: "\n".join(titles)])
def test_one_author_in_brackets_counts_where_most_titles_have_theirs(read, lay_out):
    text = lay_out("Slow Firing (Ann Lee, Bo Chen)", "Lasting Glazes (Cy Moor)", "Wheels (Extended Abstract)")
    assert titles_and_authors(read("a.txt", text)) == [
        ("Slow Firing", "Ann Lee; Bo Chen"),
        ("Lasting Glazes", "Cy Moor"),
        ("Wheels (Extended Abstract)", ""),
    ]


def test_a_lone_name_in_brackets_needs_an_initial_or_gets_a_note(read):
    result = read("a.txt", above_abstracts("Slow Firing (A. Lee)", "Lasting Glazes", "Steady Wheels"))
    assert titles_and_authors(result)[0] == ("Slow Firing", "A. Lee")
    result = read("a.txt", above_abstracts("Slow Firing (Digital Twins)", "Lasting Glazes", "Steady Wheels"))
    assert titles_and_authors(result)[0] == ("Slow Firing (Digital Twins)", "")
    assert '"Digital Twins" is read as a part of the title' in result.said("note")[0]


FULL_LINE = "A Study of the Slow Firing of Stoneware in Wood-Fuelled"


@pytest.mark.parametrize(
    ("head", "title", "authors"),
    [
        (f"{FULL_LINE}\nDigital Twins\nAnn Lee, Bo Chen", f"{FULL_LINE} Digital Twins", "Ann Lee; Bo Chen"),
        (f"{FULL_LINE} via\nDigital Twins\nAnn Lee", f"{FULL_LINE} via Digital Twins", "Ann Lee"),
        (f"{FULL_LINE} Ovens\nAnnika Lee", f"{FULL_LINE} Ovens", "Annika Lee"),
    ],
)
def test_the_end_of_a_wrapped_title_is_told_from_an_author(read, head, title, authors):
    result = read("a.txt", above_abstracts(head, "Lasting Glazes\nCy Moor", "Steady Wheels\nAl Ray"))
    assert titles_and_authors(result) == [
        (title, authors),
        ("Lasting Glazes", "Cy Moor"),
        ("Steady Wheels", "Al Ray"),
    ]


def test_one_oral_among_titles_leaves_the_others_decided(read):
    result = read("a.txt", "Slow Kilns of Norway [Oral]\nCounting Bees Cheaply\nTidal Models Go Fast\n")
    assert ([r.publication.decision for r in result.records], result.sources[0].deciding) == (
        ["Oral", "", ""],
        (),
    )
