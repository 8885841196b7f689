import pytest

import papershelf
from made_up import prose
from papershelf.model import Link, Person
from papershelf.support.diagnostics import InputError
from support import build_site, files_of, jsonl, papers_of

BARE = {"abstract": r"We fire \textbf{wood kilns} slowly and watch each glaze crack. " + prose(1)}
TITLED = {"id": "tarrow25", "title": "A census of river clay", "abstract": "We fire nothing. " + prose(2)}
TITLED |= {"doi": "10.1000/Clay", "pdf": "https://example.org/a.pdf", "code": "https://example.org/old"}
PAPERS = [BARE, TITLED]


def test_every_fact_is_set_and_the_address_stays(catalogue):
    before = catalogue.entries(PAPERS)
    curation = """
format: 1
papers:
  - starts: we fire wood-kilns
    title: "Slow kilns: a study"
    authors:
      - Zoë Marín
      - Van Oolen, Mieke
      - family: The Kiln Society
    tags: Glazes, Kilns
    year: 2025
    doi: https://doi.org/10.1000/slow
    arxiv: https://arxiv.org/abs/2401.10000v2
    links:
      slides: talks/slow.pdf
    note: |
      Read **this** first.
"""
    entry, untouched = catalogue.entries(curation=curation)
    record, publication = entry.record, entry.record.publication
    assert (entry.id, entry.aliases, untouched) == (before[0].id, (), before[1])
    assert (record.title, entry.tags, entry.note) == (
        "Slow kilns: a study",
        ("Glazes", "Kilns"),
        "Read **this** first.",
    )
    assert record.authors == (
        Person("Marín", "Zoë"),
        Person("Van Oolen", "Mieke"),
        Person("The Kiln Society"),
    )
    assert (publication.year, publication.doi, publication.arxiv) == (2025, "10.1000/slow", "2401.10000")
    assert Link("slides", "talks/slow.pdf") in record.links
    assert catalogue.report.messages == []


@pytest.mark.parametrize(
    "way",
    [
        "id: {id}",
        "id: {alias}",
        "id: https://example.org/lab/papers/{id}.html",
        "id: tarrow25",
        "id: 10.1000/Clay",
        "starts: A Census",
        "starts: We fire nothing…",
    ],
)
def test_ways_to_name_a_paper(catalogue, way):
    entry = catalogue.entries(PAPERS)[1]
    way = way.format(id=entry.id, alias=entry.aliases[0])
    assert [entry.note for entry in catalogue.entries(curation=f"- {way}\n  note: here")] == ["", "here"]


def test_an_old_id_with_opening_words_outlives_an_edit_to_the_abstract(catalogue):
    old = catalogue.entries(PAPERS)[0].id
    curation = f"- id: {old}\n  starts: We fire wood kilns slowly and watch each\n  title: Slow kilns"
    (entry,) = catalogue.entries([{"abstract": BARE["abstract"] + " Amen."}], curation=curation)
    assert (entry.record.title, entry.aliases) == ("Slow kilns", (old,))


@pytest.mark.parametrize(
    ("links", "urls"),
    [
        ("{code: https://example.org/new}", {"https://example.org/a.pdf", "https://example.org/new"}),
        (
            "[{kind: code, url: https://example.org/new}]",
            {"https://example.org/a.pdf", "https://example.org/new"},
        ),
        ("{code: }", {"https://example.org/a.pdf"}),
        ("[]", set()),
    ],
)
def test_links_are_replaced_kind_by_kind(catalogue, links, urls):
    record = catalogue.entries(PAPERS, curation=f"- id: tarrow25\n  links: {links}")[1].record
    assert {link.url for link in record.links if link.kind != "doi"} == urls


@pytest.mark.parametrize(
    ("entry", "warning"),
    [
        ("id: 0123456789ab", 'no paper has the id "0123456789ab"'),
        ("id: 0123456789ab\n  starts: A census", 'no paper has the id "0123456789ab"'),
        ("starts: We bake", 'no paper starts with the words "We bake"'),
        ("starts: We fire", '"We fire" fits 2 papers, such as '),
    ],
)
def test_no_match_or_several_is_a_warning_and_changes_nothing(catalogue, entry, warning):
    assert len(catalogue.entries(PAPERS, curation=f"# Mine\n- {entry}\n  note: Ours")) == 2
    (message,) = catalogue.messages("warning")
    assert message.startswith(f"curation.yaml:2: {warning}")
    catalogue.gather(curation=f"# Mine\n- {entry}\n  hide: yes")
    assert catalogue.messages("error")[0].startswith(
        f"curation.yaml:2: cannot tell which paper to hide: {warning}"
    )


def test_the_later_of_two_entries_wins_with_a_warning(catalogue):
    curation = "- {id: tarrow25, title: One, note: Kept}\n- {starts: A census, title: Two}"
    entry = catalogue.entries(PAPERS, curation=curation)[1]
    assert (entry.record.title, entry.note) == ("Two", "Kept")
    assert catalogue.messages("warning")[0].startswith("curation.yaml:2: line 1 also sets this paper's title")


@pytest.mark.parametrize(
    ("curation", "error"),
    [
        ("- id: tarrow25\n  titel: x", '2: unknown key "titel"; did you mean "title"?'),
        ("- id: tarrow25\n  hidden: true", '2: unknown key "hidden"; did you mean "hide"?'),
        ("paper:\n- id: tarrow25", '1: unknown key "paper"; did you mean "papers"?'),
        ("tarrow25:\n  title: x", '1: unknown key "tarrow25"; list entries under `papers:`'),
        ("papers: tarrow25", "1: the papers are not a list"),
        ("- tarrow25", "1: this entry has no keys"),
        ("- title: x", "1: this entry names no paper"),
        ("- id: tarrow25\n  hide: maybe", '2: "hide" is neither true nor false'),
        ("- id: tarrow25\n  title: [x]", '2: "title" is not text'),
        ("- id: tarrow25\n  month: 13", '2: "13" is not a month'),
        ("- id: tarrow25\n  doi: soon", '2: "soon" does not fit "doi"'),
        (
            "- id: tarrow25\n  links:\n    cod: https://example.org",
            '3: "cod" is no kind of link; did you mean "code"?',
        ),
        ("- id: tarrow25\n  links: javascript:alert(1)", '2: "javascript:alert(1)" is not a link'),
        ("- id: tarrow25\n  links: {pdf: ../a.pdf}", '2: "../a.pdf" is not a link'),
        ("- id: tarrow25\n  authors: [{given: Zoë}]", '2: this name has no "family"'),
        ("- id: tarrow25\n  title:\n  abstract:", "1: this leaves a paper with neither title nor abstract"),
    ],
)
def test_faults_name_their_line(catalogue, curation, error):
    catalogue.gather(PAPERS, curation=curation)
    (message,) = catalogue.messages("error")
    assert message.startswith(f"curation.yaml:{error}")


def test_a_later_format_is_refused(catalogue):
    with pytest.raises(InputError, match=r"curation\.yaml:1: .*reads format 1"):
        catalogue.gather(PAPERS, curation="format: 2\npapers: []")


def test_giving_two_papers_one_doi_merges_them(catalogue):
    ids = {entry.id for entry in catalogue.entries([BARE, {**TITLED, "abstract": ""}])}
    (entry,) = catalogue.entries(curation="- {starts: We fire wood, doi: 10.1000/clay, note: Mine}")
    assert ids <= {entry.id, *entry.aliases} and (entry.note, entry.record.title) == ("Mine", TITLED["title"])


def test_a_hidden_paper_is_nowhere_in_the_site(catalogue):
    secret = {
        "title": "Quagga glazes",
        "authors": ["Zoë Xylander"],
        "abstract": prose(1),
        "keywords": ["quagga"],
    }
    entry = catalogue.entries([secret])[0]
    curation = {
        "curation.yaml": "- starts: Quagga\n  hide: true",
        "seeds/a.jsonl": jsonl([{"abstract": prose(1)}]),
    }
    site = build_site(catalogue.folder, [secret, TITLED], files=curation)
    assert [paper["title"] for paper in papers_of(site)] == [TITLED["title"]]
    everything = b" ".join(name.encode() + content for name, content in files_of(site).items()).lower()
    for trace in ("quagga", "xylander", entry.id, *entry.aliases, prose(1)[:40].lower()):
        assert trace.encode() not in everything


def test_curating_two_chapters_does_not_merge_them_by_their_volumes_doi(catalogue):
    chapters = [
        {"id": f"c{n}", "title": prose(n, 6), "authors": [name], "doi": "10.1000/volume"}
        for n, name in enumerate(["Dale Tarrow", "Dale Tarrow", "Zoë Marín"])
    ]
    assert len(catalogue.entries(chapters, curation="- {id: c0, note: A}\n- {id: c1, note: B}")) == 3


def test_entries_about_the_usual_sources_are_one_note_when_others_are_built(catalogue):
    catalogue.gather(PAPERS, curation="- {id: tarrow25, note: Ours}\n- {starts: We fire, note: Ours}")
    catalogue.write({"other.jsonl": [{"title": "Looms and their shuttles"}]})
    [note] = papershelf.load("other.jsonl", strict=True).messages
    assert (
        str(note) == "curation.yaml:1: entries that fit no paper of these sources, starting with this one: 2"
    )
