"""The curator's entries stay with their papers, and what is hidden stays hidden."""

import pytest

from made_up import prose, reworded
from support import files_of, jsonl, papers_of

TEXT = "Quagga glazes crack in the cold, and " + prose(1)
SECRET = {"abstract": TEXT, "id": "key1"}
OTHERS = [{"title": prose(n, 6), "authors": ["Mieke Oolen"], "abstract": prose(n)} for n in range(10, 13)]
CHAIN = [
    {"abstract": TEXT.replace("Quagga", "Zebra"), "id": "key2"},
    {"abstract": reworded(TEXT.replace("Quagga", "Zebra"), 9), "title": "Striped glazes in the cold"},
    {"abstract": prose(2), "title": "Striped glazes in the cold", "doi": "10.1000/k"},
]


@pytest.fixture(params=["address", "key", "opening words"])
def naming(request, repository):
    paper_id = repository.deploy([SECRET]).entries[0].id
    repository.published = None
    return {"address": f"id: {paper_id}", "key": "id: key1", "opening words": "starts: Quagga glazes"}[
        request.param
    ]


def test_an_entry_follows_its_paper_through_a_chain_of_edits(repository, naming):
    for record in (SECRET, *CHAIN):
        deploy = repository.deploy([*OTHERS, record], f"- {naming}\n  note: Ours")
        assert [entry.note for entry in deploy.entries] == ["", "", "", "Ours"]
        assert deploy.report.messages == []


def test_a_hidden_paper_stays_hidden_through_a_chain_of_edits(repository, naming):
    for record in (SECRET, *CHAIN, CHAIN[-1]):
        deploy = repository.deploy([*OTHERS, record], f"- {naming}\n  hide: true")
        assert len(deploy.entries) == 3 and deploy.report.messages == []
    assert len(repository.deploy([*OTHERS, CHAIN[-1]], f"- {naming}\n  hide: false").entries) == 4


def test_the_build_stops_if_a_new_paper_could_be_the_hidden_one(repository, naming):
    curation = f"- {naming}\n  hide: true"
    repository.deploy([*OTHERS, SECRET], curation)
    [error] = repository.deploy([*OTHERS, {"abstract": prose(3)}], curation).said("error")
    assert "curation.yaml:1: cannot tell which paper to hide" in error and "papers.jsonl:4" in error


def test_a_hidden_paper_that_has_plainly_left_is_a_warning(repository, naming):
    curation = f"- {naming}\n  hide: true"
    repository.deploy([*OTHERS, SECRET], curation)
    for _ in range(2):
        deploy = repository.deploy(OTHERS, curation)
        assert (len(deploy.said("warning")), deploy.said("error")) == (1, [])
    assert len(repository.deploy([*OTHERS, CHAIN[0]], curation).entries) == 3


def test_with_no_memory_an_entry_that_hides_nothing_stops_the_build(repository, naming):
    assert repository.deploy([*OTHERS, CHAIN[0]], f"- {naming}\n  hide: true").said("error")


def test_a_mistyped_entry_that_hides_nothing_stops_the_build(repository):
    repository.deploy([*OTHERS, SECRET])
    assert repository.deploy([*OTHERS, SECRET], "- {id: kye1, hide: true}").said("error")


def test_a_newcomer_with_the_same_opening_words_does_not_unhide_a_paper(repository):
    curation = "- {starts: Quagga glazes, hide: true}"
    repository.deploy([*OTHERS, SECRET], curation)
    deploy = repository.deploy([*OTHERS, SECRET, {"title": "Quagga glazes for all"}], curation)
    assert [entry.record.title for entry in deploy.entries[3:]] == ["Quagga glazes for all"]


def test_the_build_stops_if_part_of_a_hidden_paper_comes_apart_from_it(repository):
    ours, twin = {**OTHERS[0], "id": "a"}, {**OTHERS[0], "id": "b", "year": 2024}
    repository.deploy([ours, twin, OTHERS[1]], "- {id: a, hide: true}")
    apart = [{**ours, "doi": "10.1000/a"}, {**twin, "doi": "10.1000/b"}, OTHERS[1]]
    assert "no longer fits it" in repository.deploy(apart, "- {id: a, hide: true}").said("error")[0]
    deploy = repository.deploy(apart, "- {id: a, hide: true}\n- {id: b, hide: false}")
    assert (len(deploy.entries), deploy.said("error")) == (2, [])


def test_the_entry_of_a_deleted_paper_does_not_pass_to_one_that_starts_alike(repository):
    twins = [{"abstract": f"{prose(5, 20)} {prose(n)}"} for n in (6, 7)]
    curation = f"- {{id: {repository.deploy(twins).entries[0].id}, starts: {prose(5, 16)}, title: First}}"
    repository.deploy(twins, curation)
    for _ in range(2):
        assert repository.deploy(twins[1:], curation).entries[0].record.title == ""


@pytest.mark.parametrize(
    "record",
    [
        {"abstract": TEXT.replace("crack", "craze")},
        {"title": "Stripes", "abstract": prose(2), "openreview": "AbC123xYz"},
    ],
    ids=["an opening word is edited", "the full record replaces it"],
)
def test_what_match_wrote_finds_its_paper_even_with_no_memory(repository, record):
    opening = " ".join(TEXT.split()[:16])
    curation = f'- {{id: 0123456789ab, starts: "{opening}", title: Found, openreview: AbC123xYz}}'
    deploy = repository.deploy([*OTHERS, record], curation)
    assert deploy.at("0123456789ab") is deploy.entries[3] and deploy.entries[3].record.title == "Found"


def test_starts_takes_the_title_or_headline_that_the_page_shows(repository):
    pens = {
        "abstract": "Collectors lose time. We propose Quillon, a method for sorting antique fountain pens."
    }
    records = [pens, {"abstract": prose(1)}, {"abstract": prose(2), "id": "k"}]
    files = {"known.jsonl": jsonl([{"title": "Looked up", "abstract": prose(1)}])}
    repository.build([pens])
    headline = papers_of(repository.site)[0]["title"]
    assert not pens["abstract"].startswith(headline)
    entries = [f'- {{starts: "{words}", tags: [Found]}}\n' for words in (headline, "Looked up", "Given by")]
    files["curation.yaml"] = "".join(entries) + "- {id: k, title: Given by us}"
    files["papershelf.yaml"] = "metadata: known.jsonl"
    assert repository.build(records, files) == []
    assert [paper["tags"] for paper in papers_of(repository.site)] == [["Found"]] * 3


def test_starts_does_not_take_words_from_the_middle_of_an_abstract_for_a_headline(repository):
    abstract = (
        "Collectors of old ink lose time. We propose Quillon, a method for sorting antique fountain pens."
    )
    deploy = repository.deploy([{"abstract": abstract}], "- {starts: old ink lose time, note: Ours}")
    assert deploy.entries[0].note == "" and "no paper starts with" in deploy.said("warning")[0]


def test_nothing_readable_stays_of_a_paper_that_was_published_and_then_hidden(repository):
    secrets = [
        {
            "title": f"Quagga glazes {n}",
            "authors": ["Zoë Xylander"],
            "keywords": ["quagga"],
            "doi": f"10.1000/quagga{n}",
        }
        for n in range(2)
    ]
    records = [*OTHERS, *secrets, SECRET]
    repository.build(records)
    old = papers_of(repository.site)[3:]
    repository.build(records, {"curation.yaml": "".join(f"- {{id: {p['id']}, hide: true}}\n" for p in old)})
    everything = b" ".join(route.encode() + content for route, content in files_of(repository.site).items())
    assert [
        word for word in (b"quagga", b"xylander", TEXT[40:70].lower().encode()) if word in everything.lower()
    ] == []


def test_a_wrong_path_is_reported_at_the_curators_line(repository):
    [warning] = repository.build([SECRET], {"curation.yaml": "- id: key1\n  links:\n    pdf: pdf/none.pdf"})
    assert 'curation.yaml:3: "pdf/none.pdf"' in warning


@pytest.mark.parametrize("naming", ["id: {}", "starts: Quagga glazes"], ids=["address", "opening words"])
@pytest.mark.parametrize("was_published", [True, False])
def test_a_blank_line_that_moves_publishes_no_part_of_a_hidden_abstract(repository, naming, was_published):
    def deploy(text, curation=""):
        return repository.deploy(OTHERS, curation, files={"seeds/abstracts.txt": f"{text}\n\n{prose(4)}\n"})

    whole = f"{prose(3)}\n\n{TEXT}"
    hidden = next(entry for entry in deploy(whole).entries if entry.record.abstract == TEXT)
    curation = f"- {naming.format(hidden.id)}\n  hide: true"
    repository.published = repository.published if was_published else None
    assert deploy(whole, curation).report.messages == []

    words = TEXT.split()
    splits = [
        f"{' '.join(words[:at])}.\n\n{' '.join(words[at:]).capitalize()}"
        for at in range(6, len(words) - 3, 7)
    ]
    edits = [*(f"{prose(3)}\n\n{split}" for split in splits), f"{prose(3)} {TEXT}"]
    remembered = repository.published
    for text in edits:
        repository.published = remembered
        after = deploy(text, curation)
        published = " ".join(
            f"{entry.record.title} {entry.record.abstract}" for entry in after.entries
        ).lower()
        parts = (" ".join(part).lower() for part in (words[:4], words[-4:]))
        assert after.said("error") or not any(part in published for part in parts), text

    repository.published = remembered
    beside = deploy(f"{prose(3)}\n\n{TEXT} We thank our kiln.\n\n{prose(5)}", curation)
    assert beside.said("error") == [] and len(beside.entries) == 6
