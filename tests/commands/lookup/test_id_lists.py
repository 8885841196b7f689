import pytest

from papershelf.commands.lookup.id_lists import identifiers_in, read_list
from papershelf.support.diagnostics import Report

SICI = "10.1002/(sici)1097-0258(19980430)17:8<857::aid-sim777>3.0.co;2-e"


def read(text):
    report = Report()
    listed = [f"{where.line} {identifier}" for identifier, where in read_list(text, "ids", report)]
    return listed, [(message.severity, message.location.line) for message in report.messages]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("doi:10.5555/AbC.", "DOI 10.5555/abc"),
        ("DOI: 10.5555/a‐b", "DOI 10.5555/a-b"),
        ("(https://dx.doi.org/10.5555%2Fa(1)2)", "DOI 10.5555/a(1)2"),
        (SICI, f"DOI {SICI}"),
        ("[Kilns](https://dl.acm.org/doi/pdf/10.1145/1.2?download=true), 2021", "DOI 10.1145/1.2"),
        ("https://www.frontiersin.org/articles/10.3389/fa.2020.1/full#h2", "DOI 10.3389/fa.2020.1"),
        (
            "https://journals.plos.org/plosone/article?id=10.1371/journal.pone.1&x=1",
            "DOI 10.1371/journal.pone.1",
        ),
        (
            "https://www.biorxiv.org/content/10.1101/2020.01.02.123456v2.full.pdf",
            "DOI 10.1101/2020.01.02.123456",
        ),
        ("https://www.nature.com/articles/s41586-020-1.pdf", "DOI 10.1038/s41586-020-1"),
        ("https://aclanthology.org/2023.acl-long.1.pdf", "DOI 10.18653/v1/2023.acl-long.1"),
        ("2401.10000v3", "arXiv 2401.10000"),
        ("ArXiv 1203.4567 [cs.LG]", "arXiv 1203.4567"),
        ("<https://arxiv.org/pdf/2401.10000v1.pdf>", "arXiv 2401.10000"),
        ("arxiv.org/abs/math.GT/0309136", "arXiv math/0309136"),
        ("astro-ph/0601001", "arXiv astro-ph/0601001"),
        ("https://doi.org/10.48550/arXiv.2401.10000", "arXiv 2401.10000"),
        ("https://www.alphaxiv.org/abs/2401.10000", "arXiv 2401.10000"),
        ("Okafor A. Kilns. 2013;50(1):35. PMID: 123.", "PMID 123"),
        ("https://pubmed.ncbi.nlm.nih.gov/23657305/", "PMID 23657305"),
        ("23657305", "PMID 23657305"),
        (
            "10.5555/a,10.5555/b; 2401.10000 23657305",
            "DOI 10.5555/a, DOI 10.5555/b, arXiv 2401.10000, PMID 23657305",
        ),
        ("report 23657305", ""),
        ("2413.10000", ""),
        ("2401.1000", ""),
        ("PMC1234567", ""),
        ("https://example.org/2401.10000/kiln", ""),
    ],
)
def test_an_identifier_is_known_however_it_is_written(typed, meant):
    assert ", ".join(map(str, identifiers_in(typed))) == meant


def test_a_list_may_have_comments_headings_and_list_marks():
    text = (
        "# 10.5555/off\nTo read\n1. 10.5555/a  # see 10.5555/x\n\n- 23657305\n2019\nhttps://example.org/a\n"
    )
    assert read(text) == (
        ["3 DOI 10.5555/a", "5 PMID 23657305"],
        [("note", 2), ("warning", 6), ("warning", 7)],
    )


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|"])
def test_a_table_gives_one_paper_a_row_from_its_columns_of_identifiers(delimiter):
    rows = [
        "Our reading",
        "No,Title,DOI,PMID,arXiv",
        '1234567,"Beyond\n10.5555/cited",10.5555/a,111,',
        "1234568,B,,222.0,",
        "1234569,C,,,2401.1",
        "1234570,D,,,",
    ]
    listed = ["3 DOI 10.5555/a", "5 PMID 222", "6 arXiv 2401.10000"]
    assert read("\n".join(rows).replace(",", delimiter)) == (listed, [("warning", 7)])


@pytest.mark.parametrize("cell", ["23,657,305", "23 657 305", "23.657.305", "２３６５７３０５"])
def test_a_pmid_that_a_spreadsheet_formatted_is_read_whole(cell):
    assert read(f"title;pmid\nKilns;{cell}") == (["2 PMID 23657305"], [])
