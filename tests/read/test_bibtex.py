import re

import pytest

from papershelf.text import render

GOOD = "@article{z,\n  title = {Last},\n  year = 2020\n}\n"


def test_accents_and_formulas_survive(read):
    title = render(
        read("a.bib", r"@misc{a, title={Schr{\"o}dinger bridges in $O(n^{3/2})$ steps}}").record.title
    )
    assert title.text.startswith("Schrödinger bridges in O(n")
    assert "$O(n^{3/2})$" in title.tex


def test_two_spellings_are_one_author(read):
    first, second = read(
        "a.bib", r"@misc{a, title={A}, author={Mar{\'\i}n, Zo\"{e}}} @misc{b, title={B}, author={Zoë Marín}}"
    ).records
    assert first.authors == second.authors


def test_particles_and_suffixes(read):
    entry = "@misc{a, title={A}, author={Pieter van der Quast and Van Oolen, Mieke and\n Tarrow, Jr., Dale}}"
    assert [person.family for person in read("a.bib", entry).record.authors] == [
        "van der Quast",
        "Van Oolen",
        "Tarrow",
    ]


def test_a_missing_comma_and_an_undefined_macro(read):
    result = read(
        "a.bib",
        "@online{w1, title={Kiln notes}, date={2025-03-09}}\n@article{w2, title={Middle} year={2024}}\n"
        "@article{w3, title={Last}, year=2023, month=sep, journal=jkiln}\n",
    )
    dates = [(record.publication.year, record.publication.month) for record in result.records]
    assert (result.titles, dates) == (["Kiln notes", "Middle", "Last"], [(2025, 3), (2024, None), (2023, 9)])
    comma, macro = result.said("warning")
    assert comma.startswith("a.bib:2:") and "comma is missing" in comma
    assert macro.startswith('a.bib:3: "jkiln" is not defined')


def test_a_repeated_key_loses_nothing(read):
    result = read("a.bib", "@misc{k, title={A}}\n@misc{k, title={B}} @misc{k, title={A}}\n")
    assert (result.titles, {record.key for record in result.records}) == (["A", "B", "A"], {"k"})


def test_percent_and_ampersand_are_text(read):
    assert read("a.bib", "@misc{a,\ntitle={Pruning 80% of Q&A heads at $k_0$}}").titles == [
        "Pruning 80% of Q&A heads at $k_0$"
    ]


@pytest.mark.parametrize(
    "broken",
    [
        "@article{a\n  title = {First},\n  year = {2024}\n}\n",
        "@article{a,\n  title = {First},\n  year = {2024}\n",
        "@article{a,\n  title = {First,\n  year = {2024}\n}\n",
        '@article{a,\n  title = "First,\n  year = {2024}\n}\n',
        "@article{a,\n  title = {First},\n  abstract = {RLAD}consistently wins},\n  year = {2024}\n}\n",
        "@article{a,\n  title = {First},\n  abstract = {An open { brace},\n  year = {2024}\n}\n",
        "@article{a,\n  title = {First}, stray words\n  year = {2024}\n}\n",
        "@article{a,\n  title = {First},\n  title = {Again},\n  year = {2024}\n}\n",
    ],
)
def test_a_broken_entry_is_mended_reported_and_harms_no_other(read, broken):
    result = read("a.bib", f"\n{broken}\n{GOOD}")
    assert [(r.title, r.publication.year) for r in result.records] == [("First", 2024), ("Last", 2020)]
    assert result.warning.startswith("a.bib:2: entry")


@pytest.mark.parametrize("ending", [",\n}", "\n}", ",}"])
@pytest.mark.parametrize(
    ("written", "abstract"),
    [
        ("An {open brace stays out.", "An open brace stays out."),
        ('Let $k}$ be set="" by u={1} to the end.', 'Let $k}$ be set="" by u=1 to the end.'),
    ],
)
def test_a_broken_last_field_is_read_whole(read, written, abstract, ending):
    result = read("a.bib", f"@article{{a,\n  title = {{First}},\n  abstract = {{{written}}}{ending}\n{GOOD}")
    assert result.records[0].abstract == abstract
    assert 'do not pair up at "abstract"' in result.warning


def test_a_broken_field_does_not_take_in_the_next_on_its_line(read):
    record = read("a.bib", "@misc{a, title={A}, abstract={Open {{ twice}, annote={Private}}").record
    assert record.abstract == "Open twice"


@pytest.mark.parametrize(
    "odd",
    [
        "@ARTICLE(a,\n  TITLE = {First},\n  % a remark\n  YEAR = 2024,\n)\n",
        "@article{a,\n  title = {First},\n  file = {C:\\papers\\},\n  year = 2024\n}\n",
        '@string{f = "Fir"}\n@article{a, title = f # "st", year = "2024"}\n',
        "% @article{old,\n%  title = {Old},\n% }\n@article{a, title = {First}, year = 2024}\n",
        "@comment{\n@article{old, title = {Old}}\n}\n@article{a, title = {First}, year = 2024}\n",
        "@article{a, title = {First}, abstract = {Cite as\n@misc{x, title={y}}\nplease}, year = 2024}\n",
    ],
)
def test_odd_but_sound_entries(read, odd):
    result = read("a.bib", odd + GOOD)
    assert [(r.title, r.publication.year) for r in result.records] == [("First", 2024), ("Last", 2020)]
    assert not result.report.messages


def test_a_fault_does_not_harm_the_macros_before_it(read):
    result = read(
        "a.bib",
        "@article{a, title = {First}, year = 2024, month = mar, volume = 12, pages = {1}}, note = {x}}",
    )
    assert (result.record.publication.month, result.record.publication.volume) == (3, "12")


def test_an_unreadable_entry_is_counted(read):
    result = read("a.bib", f"@article{{a, ???}}\n{GOOD}")
    assert (result.titles, result.left_out) == (["Last"], {"unreadable": 1})
    assert result.warning.startswith("a.bib:1:")


def test_pmlr(read):
    result = read(
        "a.bib",
        "@Proceedings{KILN-2026, booktitle={Proceedings of Kilns}, name={Kilns}, shortname={KILN}, "
        "year={2026}}\n"
        "@InProceedings{a26, title={{Q}uantum{B}oost}, author={Ann Lee and Chen, Bo}, pages={1 -- 2},\n"
        " abstract={We <em>fire</em>.}, openreview={Ab12Cd}, software={https://github.com/a/b\\_c}}\n",
    )
    record, published = result.record, result.record.publication
    assert (record.title, record.abstract, record.collection) == (
        "QuantumBoost",
        "We <em>fire</em>.",
        "KILN 2026",
    )
    assert (published.venue, published.year, published.pages) == ("Proceedings of Kilns", 2026, "1–2")
    assert [(link.kind, link.url) for link in record.links] == [
        ("code", "https://github.com/a/b_c"),
        ("openreview", "https://openreview.net/forum?id=Ab12Cd"),
    ]


def test_zotero_maths(read):
    assert read("a.bib", r"@misc{a, title={On \${\textbackslash}alpha\$ kilns}}").titles == [
        r"On $\alpha$ kilns"
    ]


@pytest.mark.parametrize(
    "fields",
    [
        "journal={arXiv preprint arXiv:2401.10000}",
        "journal={CoRR}, volume={abs/2401.10000}",
        "eprint={2401.10000v2}",
        r"howpublished={\url{https://arxiv.org/pdf/2401.10000v1.pdf}}",
        "doi={10.48550/ARXIV.2401.10000}",
    ],
)
def test_arxiv_ids(read, fields):
    assert read("a.bib", f"@misc{{a, title={{A}}, {fields}}}").record.publication.arxiv == "2401.10000"


def test_an_author_may_list_a_submitted_paper(read):
    assert read("a.bib", "@article{a, title={A}, journal={Submitted to Clay Letters}}").titles == ["A"]


def test_scopus_numbers_and_repeats_fields_that_are_not_published(read):
    result = read(
        "a.bib",
        "@ARTICLE{a,\ntitle={Kilns},\nauthor_keywords={glaze;  ash},\nkeywords={Heat;  Clay},\n"
        "funding_details={A},\nfunding_details={B},\nfunding_text\xa01={Thanks.},\nfunding_text 2={More.},\n"
        "art_number={062502},\n}",
    )
    assert (result.record.keywords, result.record.publication.pages) == (("glaze", "ash"), "062502")
    assert not result.report.messages


def test_sorting_keys_are_not_shown(read):
    entry = (
        r"@misc{a, title={{\noopsort{b}}Self\hyphen firing}, author={{\noopsort{Quast}}van der Quast, P.}}"
    )
    record = read("a.bib", entry).record
    assert (render(record.title).text, record.authors[0].family) == ("Self-firing", "van der Quast")


def test_astronomers_journal_macros(read):
    assert read("a.bib", r"@article{a, title={Kilns}, journal={\aap}}").record.publication.venue == "A&A"


@pytest.mark.parametrize("start", ["%article", "% @Article"])
def test_an_entry_switched_off_by_its_first_line_lends_no_field(read, start):
    result = read(
        "a.bib", f"@misc{{a, title={{First}}}}\n\n{start}{{b,\ntitle={{Off}},\ndoi={{10.1234/b}}}}\n{GOOD}"
    )
    assert [(record.title, record.publication.doi) for record in result.records] == [
        ("First", ""),
        ("Last", ""),
    ]
    assert result.said("note") == ['a.bib:3: entry "b" is left out, as it is commented out']
    assert not result.said("warning")


MIDDLE = """@article{b,
  title = {Middle of the kiln},
  author = "Lee, Ann",
  note = {Private},
  year = 2024,
  abstract = {We fire clay.}
}
"""


@pytest.mark.parametrize("at", [mark.start() for mark in re.finditer(r'(?<!Lee)[{}=,"]', MIDDLE)])
def test_an_entry_that_lacks_any_one_mark_is_read_whole_and_reported_at_its_line(read, at):
    result = read("a.bib", f"{GOOD}\n{MIDDLE[:at]}{MIDDLE[at + 1 :]}\n{GOOD}")
    whole = read("a.bib", f"{GOOD}\n{MIDDLE}\n{GOOD}")
    assert result.records == whole.records
    assert result.warning.startswith('a.bib:6: entry "b"')


@pytest.mark.parametrize(
    ("broken", "warning"),
    [
        (MIDDLE[1:], 'a.bib:6: entry "b" is left out, as its @ is missing'),
        (MIDDLE.partition("\n")[2], "a.bib:6: these fields are in no entry, so they are left out"),
    ],
)
def test_an_entry_without_its_start_is_reported_at_its_line_and_lends_no_field(read, broken, warning):
    result = read("a.bib", f"{GOOD}\n{broken}\n{GOOD}")
    assert [(record.title, record.abstract) for record in result.records] == [("Last", "")] * 2
    assert result.warning.startswith(warning)


def test_stray_text_is_named_and_not_published(read):
    result = read("a.bib", "@misc{a,\n abstract = {We fire clay.},\n secret {Reject it},\n year = 2024\n}")
    assert result.abstracts == ["We fire clay."]
    assert 'the stray text "secret {Reject it}" is dropped' in result.warning
