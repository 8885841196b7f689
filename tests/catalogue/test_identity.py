"""Ids are published addresses. If a pinned id fails here, mend the code and not the test."""

import hashlib

import pytest

from made_up import prose, reworded

PAPER = {"title": "Glaze cracking in wood-fired kilns", "authors": ["Zoë Marín", "Dale Tarrow"], "year": 2025}


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("record", "digested"),
    [
        ({**PAPER, "doi": "10.1000/Kiln.7", "arxiv": "2401.10000"}, "doi\n10.1000/kiln.7"),
        ({**PAPER, "doi": "10.1101/2024.01.02.573"}, "doi\n10.1101/2024.01.02.573"),
        ({**PAPER, "url": "https://arxiv.org/abs/2401.10000v3"}, "arxiv\n2401.10000"),
        ({**PAPER, "doi": "10.48550/arXiv.2401.10000"}, "arxiv\n2401.10000"),
        ({**PAPER, "url": "https://openreview.net/forum?id=AbC123xYz"}, "openreview\nAbC123xYz"),
        (PAPER, "title\nglazecrackinginwoodfiredkilns\nz marin"),
        ({**PAPER, "title": "Kilns in C++"}, "title\nkilnsinc++\nz marin\n2025"),
        (
            {**PAPER, "title": "Preface", "venue": "Kiln Days"},
            "title\npreface\nz marin\n2025\nkiln days\n\n\n\n",
        ),
        (
            {"abstract": r"We fire \textbf{Schr\"odinger's} pots at $\alpha$ = 80\%."},
            "abstract\nwefireschrodingerspotsatα80",
        ),
        ({"abstract": "我们研究窑炉。"}, "abstract\n我们研究窑炉"),
    ],
)
def test_ids_are_pinned(catalogue, record, digested):
    assert catalogue.entries([record])[0].id == digest(digested)


def test_the_digest_is_pinned(catalogue):
    assert catalogue.entries([PAPER])[0].id == "ce18f7a57f69"


@pytest.mark.parametrize(
    "edit",
    [
        {"abstract": reworded(prose(1), 5)},
        {"title": "{G}laze Cracking in Wood Fired *Kilns*."},
        {"authors": ["Marin, Z.", "Someone Else"]},
        {"id": "another-key", "year": 2026, "venue": "Kiln Days", "keywords": ["glaze"]},
    ],
)
def test_an_edit_keeps_a_titled_papers_id(catalogue, edit):
    paper = {**PAPER, "abstract": prose(1)}
    assert catalogue.entries([paper])[0].id == catalogue.entries([paper | edit])[0].id


def test_an_id_does_not_depend_on_file_heading_or_company(catalogue):
    (alone,) = catalogue.entries([{"abstract": prose(1), "id": "key"}])
    catalogue.write({"seeds/z.txt": f"Kiln Days 2026 Papers\n\n{prose(2)}\n\n{prose(1)}\n"})
    assert catalogue.entries([PAPER])[2].id == alone.id


def test_a_full_record_keeps_the_address_of_the_bare_abstract_that_it_replaces(catalogue):
    (bare,) = catalogue.entries([{"abstract": prose(1)}])
    (full,) = catalogue.entries([{**PAPER, "abstract": prose(1), "doi": "10.1000/k"}])
    assert bare.aliases == () and bare.id in full.aliases


def test_a_merged_paper_has_the_addresses_of_its_records_and_no_others(catalogue):
    records = [
        {"abstract": reworded(prose(1), 12)},
        {**PAPER, "arxiv": "2401.10000"},
        {**PAPER, "abstract": prose(1), "doi": "10.1000/k"},
    ]
    alone = [catalogue.entries([record])[0] for record in records]
    (merged,) = catalogue.entries(records)
    assert merged.id == alone[2].id
    assert set(merged.aliases) == {alone[0].id, alone[1].id, *alone[2].aliases}


def test_papers_with_one_stock_title_keep_their_ids_beside_each_other(catalogue):
    records = [
        {"title": "Editorial", "authors": ["Dale Tarrow"], "year": 2025, "issue": "1"},
        {"title": "Editorial", "authors": ["Dale Tarrow"], "year": 2025, "issue": "2"},
        {"title": "Editorial", "abstract": prose(1)},
        {"title": "Editorial", "abstract": prose(2)},
    ]
    alone = [catalogue.entries([record])[0].id for record in records]
    assert [entry.id for entry in catalogue.entries(records)] == alone


def test_a_placeholder_abstract_is_the_alias_of_one_paper_at_most(catalogue):
    records = [{"title": prose(n, 6), "abstract": "Ask the kiln keeper for this text."} for n in range(3)]
    assert sorted(len(entry.aliases) for entry in catalogue.entries(records)) == [0, 0, 1]
