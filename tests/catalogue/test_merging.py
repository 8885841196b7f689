from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from made_up import prose, reworded
from papershelf.catalogue.duplicates.merging import Duplicates
from papershelf.catalogue.matching import matcher
from papershelf.fields import BUILT_IN
from papershelf.model import Person, Record
from papershelf.support.diagnostics import Location, Report

TITLE = "Glaze cracking in wood-fired kilns"
OTHER_TITLE = "A census of river clay deposits"
US, THEM = ["Zoë Marín", "Dale Tarrow"], ["Mieke Oolen", "Pieter Quast"]
PAPER = {"title": TITLE, "authors": US}
TEXT = prose(1)
CHINESE = "".join(chr(0x4E00 + n * 37 % 2000) for n in range(200))

SAME = {
    "DOI in another case": ({**PAPER, "doi": "10.1000/K"}, {"title": "Cracking", "doi": "10.1000/k"}),
    "arXiv versions, retitled": (
        {**PAPER, "arxiv": "2401.10000v1", "abstract": TEXT},
        {"title": OTHER_TITLE, "authors": US, "doi": "10.48550/arXiv.2401.10000", "abstract": prose(2)},
    ),
    "OpenReview id": (
        {**PAPER, "url": "https://openreview.net/forum?id=AbC123xYz"},
        {"abstract": TEXT, "url": "https://openreview.net/forum?id=AbC123xYz"},
    ),
    "arXiv DOI and publisher's": (
        {**PAPER, "doi": "10.48550/arXiv.2401.10000"},
        {**PAPER, "doi": "10.1000/k"},
    ),
    "bioRxiv DOI and publisher's": ({**PAPER, "doi": "10.1101/2024.01.02.5"}, {**PAPER, "doi": "10.1000/k"}),
    "title and initials": (PAPER, {"title": TITLE.upper() + ".", "authors": ["Marin, Z.", "Tarrow, D."]}),
    "online first, then in an issue": (
        {**PAPER, "venue": "Kiln", "pages": "1-7"},
        {**PAPER, "venue": "Kiln", "volume": "2", "issue": "5 Part 2", "pages": "12-18"},
    ),
    "one place, written twice": (
        {**PAPER, "venue": "Kiln", "volume": "02", "issue": "5", "pages": "112-8"},
        {**PAPER, "venue": "Kiln", "volume": "2", "issue": "5 Part 2", "pages": "112-118"},
    ),
    "authors reordered": (PAPER, {**PAPER, "authors": US[::-1]}),
    "family name first": ({**PAPER, "authors": ["Wang Wei"]}, {**PAPER, "authors": ["Wei Wang"]}),
    "a list with no authors": (PAPER, {"title": TITLE, "abstract": TEXT}),
    "anonymous submission": (PAPER, {**PAPER, "authors": ["Anonymous"]}),
    "short title, same year": (
        {**PAPER, "title": "Kiln notes", "year": 2025},
        {**PAPER, "title": "Kiln Notes"},
    ),
    "abstract with markup": (
        {"abstract": "We fire **pots** at 80%."},
        {"abstract": r"We fire \emph{pots} at 80\%."},
    ),
    "abstract with typos": ({"abstract": TEXT}, {"abstract": reworded(TEXT, 40)}),
    "Chinese with a typo": ({"abstract": CHINESE}, {"abstract": CHINESE[:90] + "窑" + CHINESE[91:]}),
    "reworded, and its record": ({"abstract": reworded(TEXT, 8)}, {**PAPER, "abstract": TEXT}),
    "cut short, and its record": ({"abstract": TEXT[:500]}, {**PAPER, "abstract": TEXT}),
    "retitled": ({**PAPER, "abstract": TEXT}, {"title": OTHER_TITLE, "authors": US, "abstract": TEXT}),
    "an ampersand": (
        {**PAPER, "title": "Glazes & kilns in modern pottery"},
        {**PAPER, "title": "Glazes and kilns in modern pottery"},
    ),
    "a venue and its short name": (
        {**PAPER, "venue": "NeurIPS", "type": "paper-conference", "year": 2023},
        {
            **PAPER,
            "venue": "Advances in Neural Information Processing Systems 36",
            "type": "article-journal",
            "year": 2024,
        },
    ),
    "a workshop, named two ways": (
        {**PAPER, "venue": "ICML Workshop on Kilns"},
        {**PAPER, "venue": "Kilns Workshop at ICML"},
    ),
    "a journal, abbreviated": (
        {**PAPER, "venue": "J. Ceram. Sci.", "year": 2023},
        {**PAPER, "venue": "Journal of Ceramic Science", "year": 2024},
    ),
    "a preprint and its article": (
        {**PAPER, "venue": "CoRR", "year": 2023},
        {**PAPER, "venue": "IJRR", "year": 2024},
    ),
    "a subtitle in one export": (
        {**PAPER, "abstract": TEXT, "venue": "Kiln"},
        {**PAPER, "abstract": TEXT, "venue": "Kiln", "title": f"{TITLE}: a survey"},
    ),
    "a British spelling": (
        {**PAPER, "abstract": TEXT, "venue": "Kiln", "title": "The colour of glazes in kilns"},
        {**PAPER, "abstract": TEXT, "venue": "Kiln", "title": "The color of glazes in kilns"},
    ),
    "a given name cut short": (
        {**PAPER, "authors": ["Alex Oolen"]},
        {**PAPER, "authors": ["Alexandra Oolen"]},
    ),
    "initials run together": ({**PAPER, "authors": ["Oolen, MJ"]}, {**PAPER, "authors": ["Mieke J. Oolen"]}),
}

DIFFERENT = {
    "a title, with which both abstracts open": (
        {"title": TITLE, "abstract": f"{TITLE}. We fire forty pots and count their cracks."},
        {"title": TITLE, "abstract": f"{TITLE}. A theory of thermal stress predicts where they run."},
    ),
    "a book's blurb, on other pages": (
        {**PAPER, "abstract": TEXT, "pages": "1-20", "venue": "The Kiln Book"},
        {**PAPER, "title": OTHER_TITLE, "abstract": TEXT, "pages": "21-44", "venue": "The Kiln Book"},
    ),
    "a blurb, with other pages and no venue": (
        {**PAPER, "abstract": TEXT, "pages": "1-20"},
        {**PAPER, "title": OTHER_TITLE, "abstract": TEXT, "pages": "21-44"},
    ),
    "a blurb, with two PMIDs": (
        {**PAPER, "abstract": TEXT, "pmid": "111111"},
        {**PAPER, "title": OTHER_TITLE, "abstract": TEXT, "pmid": "222222"},
    ),
    "all but their subject": tuple(
        {**PAPER, "title": f"Smoking and lung cancer in {who}", "abstract": f"{TEXT} We studied {who}."}
        for who in ("men", "women")
    ),
    "a title, at a conference and in a journal": (
        {**PAPER, "venue": "RSS", "year": 2018},
        {**PAPER, "venue": "The International Journal of Robotics Research", "year": 2019},
    ),
    "a preprint, at a workshop and a conference": (
        {**PAPER, "venue": "ICML Workshop on Kilns", "year": 2024, "arxiv": "2401.10000"},
        {**PAPER, "venue": "ICML", "year": 2024, "arxiv": "2401.10000"},
    ),
    "a title, at two workshops": (
        {**PAPER, "venue": "CoRL Workshop on Clay", "year": 2024},
        {**PAPER, "venue": "RSS Workshop on Kilns", "year": 2024},
    ),
    "a title and an initial": (
        {**PAPER, "authors": ["Yu Wang", "Li Chen"]},
        {**PAPER, "authors": ["Yifan Wang", "Bob Stone", "Zed Quin"]},
    ),
    "a title and a common name": (
        {**PAPER, "authors": ["Wei Wang", "Li Chen"], "venue": "ACL", "abstract": TEXT},
        {**PAPER, "authors": ["Wei Wang", "Bob Stone"], "venue": "IJCAI", "abstract": prose(2)},
    ),
    "a title, as a thesis and a paper": (
        {**PAPER, "type": "thesis", "year": 2020, "venue": "Kiln University"},
        {**PAPER, "type": "article-journal", "year": 2020, "venue": "Journal of Clay"},
    ),
    "a title, as two editions of a book": (
        {**PAPER, "type": "book", "year": 2018},
        {**PAPER, "type": "book", "year": 2021, "edition": "2"},
    ),
    "two DOIs": (
        {**PAPER, "doi": "10.1000/a", "abstract": TEXT},
        {**PAPER, "doi": "10.1000/b", "abstract": TEXT},
    ),
    "a key": ({**PAPER, "id": "k"}, {"title": OTHER_TITLE, "authors": US, "id": "k"}),
    "a URL": (
        {**PAPER, "url": "https://example.org/v1"},
        {"title": OTHER_TITLE, "url": "https://example.org/v1"},
    ),
    "a title, other authors": (PAPER, {**PAPER, "authors": THEM}),
    "a title, a namesake": ({**PAPER, "authors": ["Wei Wang"]}, {**PAPER, "authors": ["Lei Wang"]}),
    "a title, other abstracts": ({"title": TITLE, "abstract": TEXT}, {"title": TITLE, "abstract": prose(2)}),
    "a stock title": ({"title": "Preface", "authors": US}, {"title": "Preface"}),
    "a stock title, other links": (
        {"title": "Preface", "url": "https://example.org/1"},
        {"title": "Preface", "url": "https://example.org/2"},
    ),
    "one editor's prefaces": (
        {"title": "Preface", "authors": US, "abstract": TEXT},
        {"title": "Preface", "authors": US, "abstract": prose(2)},
    ),
    "a column": (
        {**PAPER, "title": "Kiln notes", "year": 2024},
        {**PAPER, "title": "Kiln notes", "year": 2025},
    ),
    "a yearly report": ({**PAPER, "venue": "Kiln", "year": 2024}, {**PAPER, "venue": "Kiln", "year": 2025}),
    "a column in each issue": (
        {**PAPER, "venue": "Kiln", "year": 2024, "volume": "2", "issue": "1", "pages": "2"},
        {**PAPER, "venue": "Kiln", "year": 2024, "volume": "2", "issue": "2", "pages": "2"},
    ),
    "a book, ten years on": ({**PAPER, "venue": "Kiln", "year": 2015}, {**PAPER, "year": 2025}),
    "twice in one issue": (
        {**PAPER, "venue": "Kiln", "volume": "2", "pages": "12-18"},
        {**PAPER, "venue": "Kiln", "volume": "2", "pages": "557"},
    ),
    "C and C++": ({**PAPER, "title": f"{TITLE} in C"}, {**PAPER, "title": f"{TITLE} in C++"}),
    "parts": (
        {**PAPER, "title": f"{TITLE}, part I", "abstract": TEXT},
        {**PAPER, "title": f"{TITLE}, part II", "abstract": TEXT},
    ),
    "lettered parts with subtitles": (
        {**PAPER, "title": f"{TITLE}, Part A: Theory", "abstract": TEXT},
        {**PAPER, "title": f"{TITLE}, Part B: Experiments", "abstract": TEXT},
    ),
    "a paper and its sequel": (
        {**PAPER, "abstract": TEXT},
        {**PAPER, "title": f"{TITLE} II", "abstract": TEXT},
    ),
    "an erratum": ({**PAPER, "abstract": TEXT}, {**PAPER, "title": f"Correction: {TITLE}", "abstract": TEXT}),
    "a placeholder": (
        {**PAPER, "abstract": "None given."},
        {**PAPER, "title": OTHER_TITLE, "abstract": "None given."},
    ),
    "a publisher's blurb": (
        {**PAPER, "abstract": TEXT},
        {"title": OTHER_TITLE, "authors": THEM, "abstract": TEXT},
    ),
    "all but the numbers": ({"abstract": f"In 2024 {TEXT}"}, {"abstract": f"In 2025 {TEXT}"}),
    "an opening": ({"abstract": f"{prose(3, 40)} {TEXT}"}, {"abstract": f"{prose(3, 40)} {prose(2)}"}),
    "no words": ({"abstract": "∀ ∃ ∈"}, {"abstract": "★ ☆"}),
}


@pytest.mark.parametrize("pair", SAME.values(), ids=SAME)
def test_one_paper(catalogue, pair):
    gathered = catalogue.gather(list(pair))
    assert len(gathered.entries) == 1
    assert gathered.merged == {"seeds/a.jsonl": 1}
    (message,) = (str(message) for message in catalogue.report.messages if "merged" in message.text)
    assert "seeds/a.jsonl:1" in message and "seeds/a.jsonl:2" in message


@pytest.mark.parametrize("pair", DIFFERENT.values(), ids=DIFFERENT)
def test_two_papers_that_share(catalogue, pair):
    first, second = catalogue.entries(list(pair))
    assert {first.id, *first.aliases}.isdisjoint({second.id, *second.aliases})


def test_versions_that_are_kept_apart_keep_the_address_that_they_had_as_one(catalogue):
    talk, article = (
        {**PAPER, "venue": "RSS", "year": 2018},
        {**PAPER, "venue": "IJRR", "year": 2019, "pages": "3-9"},
    )
    [alone] = catalogue.entries([talk])
    entries = catalogue.entries([talk, {**PAPER, "venue": "arXiv", "year": 2018}, article])
    assert [(entry.record.publication.venue, entry.id == alone.id) for entry in entries] == [
        ("RSS", False),
        ("IJRR", True),
    ]
    assert "kept apart from seeds/a.jsonl:3 (another venue)" in catalogue.messages("note")[0]


def test_the_curator_can_keep_records_apart_and_join_any_of_them(catalogue):
    records = [{**PAPER, "id": key, "year": year} for key, year in [("a", 2023), ("b", 2024), ("c", 2025)]]
    [merged] = catalogue.entries(records)
    assert catalogue.messages("warning")
    apart = catalogue.entries(curation=f"- {{id: {merged.id}, separate: true}}\n- {{id: b, note: Second}}")
    assert [entry.note for entry in apart] == ["", "Second", ""] and merged.id in [
        entry.id for entry in apart
    ]
    assert catalogue.report.messages == []

    first, joined = catalogue.entries(curation="- {starts: Glaze, separate: true}\n- {id: b, same_as: c}")
    assert (first.id, joined.id, joined.aliases) == (apart[0].id, apart[2].id, (apart[1].id,))
    assert catalogue.messages("note") == [
        'seeds/a.jsonl:2: joined to seeds/a.jsonl:3 by `same_as`; not shown: year "2024"'
    ]
    assert catalogue.messages("warning") == []


def test_joined_papers_lend_each_other_their_facts_and_are_hidden_together(catalogue):
    records = [{"abstract": TEXT, "id": "a"}, {**PAPER, "id": "b"}, {"title": OTHER_TITLE}]
    joined, _ = catalogue.entries(records, curation="- {id: a, same_as: b}")
    assert (joined.record.title, joined.record.abstract) == (TITLE, TEXT)
    assert len(catalogue.entries(curation="- {id: a, same_as: b}\n- {id: b, hide: true}")) == 1
    assert len(catalogue.entries(curation="- {id: a, same_as: z}")) == 3
    assert 'curation.yaml:1: no paper has the id "z"' in catalogue.messages("warning")[0]


@pytest.mark.parametrize("bridge", [PAPER, {"abstract": TEXT}, {**PAPER, "arxiv": "2401.10000"}])
def test_a_third_record_does_not_join_two_dois(catalogue, bridge):
    papers = [{**PAPER, "abstract": TEXT, "doi": doi} for doi in ("10.1000/a", "10.1000/b")]
    entries = catalogue.entries([papers[0], bridge, papers[1]])
    assert sorted(entry.record.publication.doi for entry in entries) == ["10.1000/a", "10.1000/b"]


def test_a_record_without_authors_does_not_join_two_papers_of_one_title(catalogue):
    assert len(catalogue.entries([PAPER, {"title": TITLE}, {**PAPER, "authors": THEM}])) == 2


@pytest.mark.parametrize("count", [2, 50])
def test_a_volumes_doi_merges_nothing_but_copies_still_merge(catalogue, count):
    records = [
        {"title": prose(n, 6), "authors": [prose(-n - 1, 2)], "doi": "10.1000/volume"} for n in range(count)
    ]
    assert len({entry.id for entry in catalogue.entries([*records, {**records[0], "year": 2025}])}) == count
    (warning,) = catalogue.messages("warning")
    assert "DOI 10.1000/volume also belongs to a different paper at seeds/a.jsonl:" in warning


def test_the_published_record_leads_and_the_preprint_fills_in(catalogue):
    preprint = {"title": OTHER_TITLE, "authors": US, "abstract": TEXT, "venue": "arXiv", "date": "2024-03-09"}
    preprint |= {"arxiv": "2403.10000", "code": "https://example.org/code", "keywords": ["Glaze", "clay"]}
    published = {"title": TITLE, "authors": ["Marín, Z."], "abstract": TEXT, "venue": "Kiln", "year": 2025}
    (entry,) = catalogue.entries([preprint, {**published, "doi": "10.1000/k", "keywords": ["glaze"]}])
    record, publication = entry.record, entry.record.publication
    assert (record.title, [person.name for person in record.authors]) == (TITLE, US)
    assert (publication.venue, publication.year, publication.month) == ("Kiln", 2025, None)
    assert (publication.doi, publication.arxiv, record.keywords) == (
        "10.1000/k",
        "2403.10000",
        ("glaze", "clay"),
    )
    assert "https://example.org/code" in [link.url for link in record.links]
    assert catalogue.messages("warning") == []


def test_a_doi_in_two_cases_gives_one_link(catalogue):
    (entry,) = catalogue.entries(
        [{**PAPER, "doi": "10.5555/KILN"}, {**PAPER, "doi": "10.5555/kiln", "venue": "K"}]
    )
    assert [link.url for link in entry.record.links] == ["https://doi.org/10.5555/kiln"]


def test_facts_that_conflict_are_a_warning(catalogue):
    catalogue.gather([{**PAPER, "doi": "10.1000/k", "year": year} for year in (2024, 2025)])
    assert catalogue.messages("warning") == [
        "seeds/a.jsonl:2: merged with seeds/a.jsonl:1 (same DOI), but they differ in year; "
        "that record's is shown, so make them agree, or curate the paper with `separate: true`"
        '; not shown: year "2025"'
    ]


def test_the_same_abstract_twice_is_a_note_and_keeps_its_place(catalogue):
    catalogue.write({"seeds/a.txt": f"{TEXT}\n\n{prose(2)}\n", "seeds/b.txt": f"{prose(3)}\n\n{TEXT}\n"})
    assert [entry.record.abstract for entry in catalogue.entries()] == [TEXT, prose(2), prose(3)]
    assert catalogue.messages("note") == [
        'seeds/b.txt:3: merged with seeds/a.txt:1 (a copy); not shown: collection "B"'
    ]
    assert catalogue.messages("warning") == []


def test_one_key_for_two_papers_and_a_copy(catalogue):
    entries = [
        f"@article{{k, title={{{title}}}, author={{Dale Tarrow}}}}\n" for title in (TITLE, OTHER_TITLE, TITLE)
    ]
    catalogue.write({"seeds/a.bib": "".join(entries)})
    assert len({entry.id for entry in catalogue.entries()}) == 2
    (warning,) = catalogue.messages("warning")
    assert warning.startswith('seeds/a.bib:2: the key "k" also names a different paper at seeds/a.bib:1')


@pytest.mark.parametrize(
    ("spellings", "people"),
    [
        (["Mar{\\'\\i}n, Zo\\\"{e}", "Zoë Marín", "Zoe Marin", "MARÍN, ZOË"], {Person("Marín", "Zoë")}),
        (["Mieke Van Oolen", "Van Oolen, Mieke"], {Person("Van Oolen", "Mieke")}),
        (["Wei Lu", "Wei Lü"], {Person("Lu", "Wei"), Person("Lü", "Wei")}),
        (["D. Tarrow", "Dale Tarrow"], {Person("Tarrow", "D."), Person("Tarrow", "Dale")}),
        (["Jan Möller", "Jan Móller"], {Person("Möller", "Jan"), Person("Móller", "Jan")}),
    ],
)
def test_authors_spellings(catalogue, spellings, people):
    entries = [
        f"@misc{{k{n}, title={{{prose(n, 6)}}}, author={{{name}}}}}\n" for n, name in enumerate(spellings)
    ]
    catalogue.write({"seeds/a.bib": "".join(entries)})
    assert {person for entry in catalogue.entries() for person in entry.record.authors} == people


RECORDS = st.builds(
    Record,
    location=st.just(Location("a")),
    title=st.sampled_from(["", "Preface", "Kiln notes", TITLE, TITLE.upper(), OTHER_TITLE]),
    abstract=st.sampled_from(["", TEXT, reworded(TEXT, 30), reworded(TEXT, 8), prose(2)]),
    authors=st.sampled_from([(), (Person("Marín", "Zoë"),), (Person("Marin", "Z."),), (Person("Quast"),)]),
    fields=st.fixed_dictionaries(
        {},
        optional={
            "year": st.sampled_from([2024, 2025]),
            "doi": st.sampled_from(["10.1000/a", "10.1000/b", "10.48550/arXiv.2401.10000"]),
            "openreview": st.sampled_from(["x", "y"]),
        },
    ),
).filter(lambda record: record.title or record.abstract)


def merged(records):
    return Duplicates(records, BUILT_IN, Report()).papers()


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(RECORDS, min_size=2, max_size=7), st.randoms())
def test_order_changes_nothing_and_no_address_is_shared(records, chance):
    records = [replace(record, location=Location("a", line)) for line, record in enumerate(records)]
    papers = merged(records)
    chance.shuffle(records)
    assert {p.entry.id: p.entry for p in merged(records)} == {p.entry.id: p.entry for p in papers}
    addresses = [name for paper in papers for name in (paper.entry.id, *paper.entry.aliases)]
    assert len(addresses) == len(set(addresses))
    assert sum(len(paper.members) for paper in papers) == len(records)


@pytest.mark.parametrize(
    ("make", "papers"),
    [
        (lambda n: {"abstract": TEXT, "fields": {"venue": f"Meeting {n}"}}, 1),
        (lambda n: {"title": "Editorial", "fields": {"issue": str(n)}}, 1000),
        (
            lambda n: {"title": prose(n, 6), "abstract": TEXT, "fields": {"doi": "10.1000/v"}},
            1000,
        ),
        (lambda n: {"abstract": f"{TEXT} {prose(n, 20)} {n}"}, 1000),
    ],
)
def test_a_crowd_is_not_compared_pair_by_pair(monkeypatch, make, papers):
    compared, same_paper = [], matcher.same_paper
    monkeypatch.setattr(matcher, "same_paper", lambda a, b: compared.append(1) or same_paper(a, b))
    assert len(merged([Record(Location("a", n), **make(n)) for n in range(1000)])) == papers
    assert len(compared) < 1000


def test_a_merged_paper_is_located_at_the_record_that_has_its_abstract(catalogue):
    [entry] = catalogue.entries([{**PAPER, "doi": "10.1000/k", "year": 2024}, {**PAPER, "abstract": TEXT}])
    assert entry.record.location.line == 2
