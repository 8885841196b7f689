from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from made_up import prose, reworded
from papershelf.catalogue.curation.appending import append, written_form
from papershelf.catalogue.curation.instructions import read_curation
from papershelf.config import load_config
from papershelf.model import Person
from papershelf.support.diagnostics import InputError, Report, Stopped
from support import command, files_of

BARE = [{"abstract": reworded(prose(1), 8)}, {"abstract": f"**{prose(2)}**"}, {"abstract": prose(3)}]
KNOWN = [
    {
        "title": r"Slow kilns: $\alpha$-glazes at 80% #1",
        "authors": ["Zoë Marín", "Van Oolen, Mieke", "Tarrow, Jr., Dale"],
        "abstract": prose(1),
        "date": "2025-03-09",
        "doi": "10.1000/slow",
        "arxiv": "2401.10000",
        "code": "https://example.org/slow",
    },
    {"title": "A census of river clay deposits", "authors": ["Pieter van der Quast"], "abstract": prose(2)},
    {"title": "Shares an opening with the third", "abstract": f"{prose(3, 25)} {prose(4)}"},
]


def test_metadata_fills_in_adds_no_paper_and_moves_no_address(catalogue):
    before = catalogue.entries(BARE)
    gathered = catalogue.gather(metadata=KNOWN)
    assert gathered.matched == 2
    assert [entry.record.title for entry in gathered.entries] == [KNOWN[0]["title"], KNOWN[1]["title"], ""]
    for old, new in zip(before, gathered.entries, strict=True):
        assert (new.id, new.record.abstract, new.record.location) == (
            old.id,
            old.record.abstract,
            old.record.location,
        )
    record = gathered.entries[0].record
    assert [person.family for person in record.authors] == ["Marín", "Van Oolen", "Tarrow"]
    assert "https://example.org/slow" in [link.url for link in record.links]


def test_a_titled_paper_gains_only_what_it_lacks(catalogue):
    (entry,) = catalogue.entries(
        [{"title": "Slow kilns", "doi": "10.1000/slow", "year": 2026}], metadata=KNOWN
    )
    publication = entry.record.publication
    assert (entry.record.title, entry.record.abstract, len(entry.record.authors)) == (
        "Slow kilns",
        prose(1),
        3,
    )
    assert (publication.year, publication.month) == (2026, None)


def test_an_abstract_that_fits_two_papers_gets_neither_title(catalogue):
    known = [{"title": prose(n, 6), "authors": [prose(-n, 2)], "abstract": prose(3)} for n in (1, 2)]
    assert catalogue.entries(BARE, metadata=known)[2].record.title == ""
    assert "seeds/a.jsonl:3: matches both known.jsonl:" in catalogue.messages("warning")[0]


def test_two_wordings_of_one_known_paper_become_one_page(catalogue):
    ids = {entry.id for entry in catalogue.entries([BARE[0], {"abstract": prose(1)}])}
    (entry,) = catalogue.entries(metadata=KNOWN)
    assert len(ids) == 2 and {entry.id, *entry.aliases} == ids


MINE = "{starts: %s, title: Mine, links: {code: }}".replace("%s", " ".join(prose(1).split()[:4]))
LAYOUTS = {
    "empty": "",
    "comments alone": "# one\n# two",
    "format alone": "format: 1  # one\n",
    "no entries": "papers:  # one\n# two\n",
    "empty list": "papers: []  # one\nformat: 1\n",
    "null": "papers: ~\n",
    "bare list": f"# one\n- {MINE}  # two\n\n# three",
    "flush": f"papers:\n- {MINE}\n# one\nformat: 1\n",
    "indented": f"format: 1\npapers:\n     # één\n     - {MINE}\n",
    "ends in a note": f"papers:\n  - {MINE}\n  - starts: {prose(3, 4)}\n    note: |\n      Last words",
    "document marks": f"---\npapers:\n  - {MINE}\n...\n# one\n",
    "flow": f"papers: [{MINE},  # one\n]\n",
    "JSON": '{"format": 1, "papers": []}',
    "Windows": f"\ufeff# one\r\npapers:\r\n  - {MINE}\r\n",
    "hidden": f"- starts: {prose(2, 4)}\n  hide: true\n",
}


@pytest.mark.parametrize("old", LAYOUTS.values(), ids=LAYOUTS)
def test_match_keeps_the_file_equals_metadata_and_is_idempotent(catalogue, old):
    expected = catalogue.entries(BARE, curation=old, metadata=KNOWN)
    result = catalogue.match(KNOWN)
    assert (result.matched, result.total, result.written) == (2, 3, 1 if "hide" in old else 2)
    assert catalogue.entries() == expected
    assert catalogue.report.messages == []

    new = catalogue.curation.read_bytes()
    rest = iter(new.decode())
    assert all(
        character in rest for character in old.replace(" []  #", "  #").replace(" ~", "").lstrip("\ufeff")
    )
    assert (new.count(b"\r\n") == new.count(b"\n")) == ("\r" in old)
    assert yaml.safe_load(new)
    assert catalogue.match(KNOWN).written == 0
    assert catalogue.curation.read_bytes() == new


def test_match_writes_only_matched_facts(catalogue):
    paper_id = catalogue.entries(BARE[1:])[0].id
    catalogue.match(KNOWN)
    (entry,) = yaml.safe_load(catalogue.curation.read_text("utf-8"))["papers"]
    assert BARE[1]["abstract"].startswith(entry.pop("starts"))
    assert entry == {"id": paper_id, "title": KNOWN[1]["title"], "authors": ["Pieter van der Quast"]}


def test_match_leaves_a_faulty_file_alone(catalogue):
    catalogue.gather(BARE, curation="- id: x\n  titel: y\n")
    with pytest.raises(Stopped):
        catalogue.match(KNOWN)
    assert catalogue.curation.read_text("utf-8") == "- id: x\n  titel: y\n"


def test_a_failed_write_leaves_the_old_file_and_no_draft(catalogue, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    catalogue.gather(BARE, curation="# Mine\n", metadata=KNOWN)
    before = files_of(catalogue.folder)
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        catalogue.match(KNOWN)
    assert files_of(catalogue.folder) == before


TEXT = st.text(st.characters(exclude_categories=["Cs"]), min_size=1).map(str.strip).filter(bool)
NAME = st.sampled_from(["null", "van der", "Kiln and Clay, Inc.", "Jr.", "李", "~", "Zoë"])


@settings(derandomize=True, max_examples=100, deadline=None)
@given(TEXT, st.builds(Person, NAME, NAME | st.just(""), NAME | st.just("")))
def test_written_facts_read_back(tmp_path_factory, title, person):
    file = Path(tmp_path_factory.mktemp("curation"), "curation.yaml")
    facts = {"title": title, "authors": (person,), "fields.volume": "1.10", "fields.arxiv": "2401.10000"}
    append(file, [written_form("000000001e10", title, facts)])
    (instruction,) = read_curation(file, load_config(None, Report()).fields, "", Report()).instructions
    assert (instruction.id, instruction.facts) == ("000000001e10", facts)


def test_the_site_after_match_is_the_site_with_metadata(catalogue):
    catalogue.write({"seeds/a.jsonl": BARE, "known.jsonl": KNOWN})
    command("build", "--metadata", "known.jsonl", "-o", "direct", cwd=catalogue.folder)
    assert "Matched 2 of 3" in command("match", "known.jsonl", cwd=catalogue.folder).stdout
    command("build", "--strict", "-o", "kept", cwd=catalogue.folder)
    direct, kept = (
        {
            name: data
            for name, data in files_of(catalogue.folder / site).items()
            if not name.startswith((".", "pagefind/"))
        }
        for site in ("direct", "kept")
    )
    assert b"A census of river clay" in kept["papers.json"]
    assert direct == kept


def afresh(text, name):
    """Half of the same words in another order, and as many new ones."""
    return f"We propose {name}, a kiln. {' '.join(text.split()[::-2])} {prose(name, 60)}"


@pytest.mark.parametrize(("name", "title"), [("KilnNet", "Firing in order"), ("GlazeNet", "")])
def test_a_rewritten_abstract_is_found_by_rare_words_and_the_name_it_coins(catalogue, name, title):
    known = [{"title": prose(-n, 6), "abstract": prose(n, 30)} for n in range(10, 600)]
    known.append({"title": "Firing in order", "abstract": f"Here we introduce KilnNet. {prose(1)}"})
    (entry,) = catalogue.entries([{"abstract": afresh(prose(1), name)}], metadata=known)
    assert entry.record.title == title
    assert len([note for note in catalogue.messages("note") if "rewritten abstract" in note]) == bool(title)


def test_a_chapter_does_not_take_the_facts_of_the_volume_whose_doi_it_has(catalogue):
    volume = {"title": "Proceedings of Kiln Days", "authors": ["Dale Tarrow"], "doi": "10.1000/volume"}
    gathered = catalogue.gather([{"title": "Slow firing", "doi": "10.1000/volume"}], metadata=[volume])
    assert (gathered.matched, gathered.entries[0].record.authors) == (0, ())


def test_a_similar_abstract_that_coins_no_name_is_only_suggested(catalogue):
    known = [{"title": prose(-n, 6), "abstract": prose(n, 30)} for n in range(10, 600)]
    known.append({"title": "Firing in order", "abstract": prose(1)})
    (entry,) = catalogue.entries([{"abstract": " ".join(prose(1).split()[::-1])}], metadata=known)
    assert entry.record.title == ""
    assert any(
        'may be a rewritten abstract of "Firing in order"' in note for note in catalogue.messages("note")
    )
