"""An old address leads to its own paper after an edit, and to no other."""

import pytest

import papershelf
from made_up import prose, reworded
from support import papers_of

TEXT = prose(1)
TITLE = "Glaze cracking in slowly cooled wood kilns"
US = ["Zoë Marín", "Dale Tarrow"]
PAPER = {"title": TITLE, "authors": US, "year": 2024, "abstract": TEXT}
LISTED = {"title": TITLE, "authors": US, "year": 2024}
OTHERS = [{"title": prose(n, 6), "authors": ["Mieke Oolen"], "abstract": prose(n)} for n in range(10, 14)]
COINING = "We introduce KilnBench, a test of glazes. "


def shuffled(text):
    return " ".join(sorted(text.split()))


EDITS = {
    "a DOI is added": (PAPER, {**PAPER, "doi": "10.1000/k"}),
    "a DOI is corrected": ({**PAPER, "doi": "10.1000/x"}, {**PAPER, "doi": "10.1000/k"}),
    "a DOI is removed": ({**LISTED, "doi": "10.1000/x"}, LISTED),
    "an arXiv link is added": (LISTED, {**LISTED, "url": "https://arxiv.org/abs/2401.10000"}),
    "a word of the title": (PAPER, {**PAPER, "title": TITLE.replace("slowly", "quickly")}),
    "a word of a lone title": ({"title": TITLE}, {"title": TITLE.replace("cracking", "crazing")}),
    "a word of a title of three": (
        {**LISTED, "title": "Thin celadn glazes"},
        {**LISTED, "title": "Thin celadon glazes"},
    ),
    "a word of a title of two": (
        {**LISTED, "title": "Klin notes", "id": "k"},
        {**LISTED, "title": "Kiln notes", "id": "k"},
    ),
    "a subtitle is added": (
        LISTED,
        {**LISTED, "title": f"{TITLE}: forty firings and what we learned from them"},
    ),
    "a word becomes a number": (LISTED, {**LISTED, "title": TITLE.replace("wood", "3D")}),
    "a DOI and a word of the title": (
        {**PAPER, "doi": "10.1000/x"},
        {**PAPER, "doi": "10.1000/k", "title": TITLE.replace("slowly", "quickly")},
    ),
    "a slip in a lone short title": ({"title": "Celadno glazes"}, {"title": "Celadon glazes"}),
    "a new title": (PAPER, {**PAPER, "title": "Why pots break"}),
    "authors are added": ({"title": TITLE}, LISTED),
    "the first author is misspelt": (
        {**LISTED, "authors": ["Zoë Martín"]},
        {**LISTED, "authors": ["Zoë Marín"]},
    ),
    "the authors change places": (LISTED, {**LISTED, "authors": US[::-1]}),
    "the year of a short title": (
        {**LISTED, "title": "Kiln notes"},
        {**LISTED, "title": "Kiln notes", "year": 2025},
    ),
    "a DOI and a fresh abstract": (PAPER, {**PAPER, "doi": "10.1000/k", "abstract": prose(2)}),
    "the preprint is published": (
        {**PAPER, "arxiv": "2401.10000"},
        {**PAPER, "title": f"On {TITLE}", "doi": "10.1000/k", "year": 2025, "abstract": reworded(TEXT, 8)},
    ),
    "a word of a bare abstract": ({"abstract": TEXT}, {"abstract": reworded(TEXT, 100)}),
    "a word of a bare sentence": (
        {"abstract": "We fire wood kilns very slowly."},
        {"abstract": "We fire gas kilns very slowly."},
    ),
    "a bare abstract is completed": ({"abstract": TEXT[:400]}, {"abstract": TEXT}),
    "a bare abstract gains its record": ({"abstract": reworded(TEXT, 7)}, PAPER),
    "a bare abstract was written afresh": (
        {"abstract": COINING + shuffled(reworded(TEXT, 3))},
        {**PAPER, "abstract": COINING + TEXT},
    ),
    "a character of a Chinese title": (
        {"title": "柴窑中釉面开裂的研究", "authors": ["林小舟"]},
        {"title": "柴窑中釉面开片的研究", "authors": ["林小舟"]},
    ),
}
REPLACEMENTS = {
    "an unrelated paper under its key": (
        {**PAPER, "id": "k"},
        {**OTHERS[0], "title": "A census of clay", "abstract": prose(2), "id": "k"},
    ),
    "an unrelated paper under its DOI": (
        {**PAPER, "doi": "10.1000/k"},
        {"title": "A census of clay", "authors": ["Bo Weller"], "abstract": prose(2), "doi": "10.1000/k"},
    ),
    "the authors' next paper": (
        PAPER,
        {**PAPER, "title": "Glaze cracking in electric kilns", "abstract": prose(2)},
    ),
    "its sequel": ({**LISTED, "title": f"{TITLE}, part I"}, {**LISTED, "title": f"{TITLE}, part II"}),
    "its second part": (LISTED, {**LISTED, "title": f"{TITLE} II"}),
    "a short title with one other word": ({"title": "Thin celadon glazes"}, {"title": "Thin tenmoku glazes"}),
    "its sister study": (
        {**PAPER, "pages": "1-9"},
        {**PAPER, "title": TITLE.replace("wood", "gas"), "pages": "10-19"},
    ),
    "others' paper of that title": (PAPER, {**PAPER, "authors": ["Bo Weller"], "abstract": prose(2)}),
    "next year's editorial": (
        {**LISTED, "title": "Editorial"},
        {**LISTED, "title": "Editorial", "year": 2025},
    ),
    "another bare abstract": ({"abstract": TEXT}, {"abstract": prose(2)}),
    "a sentence that starts alike": (
        {"abstract": "We study how kilns cool."},
        {"abstract": "We study how reefs grow."},
    ),
}


@pytest.mark.parametrize(("before", "after"), EDITS.values(), ids=EDITS)
def test_an_address_follows_its_paper(repository, before, after):
    old = repository.deploy([before, *OTHERS]).entries[0]
    deploy = repository.deploy([*OTHERS, after])
    assert deploy.entries[-1].id != old.id, "the edit is one that changes the id"
    for address in (old.id, *old.aliases):
        assert deploy.at(address) is deploy.entries[-1]
    assert deploy.losses() == []
    assert repository.deploy([*OTHERS, after]).content == deploy.content


@pytest.mark.parametrize(("before", "after"), REPLACEMENTS.values(), ids=REPLACEMENTS)
def test_an_address_does_not_pass_to_another_paper(repository, before, after):
    old = repository.deploy([before, *OTHERS]).entries[0]
    deploy = repository.deploy([after, *OTHERS])
    assert deploy.at(old.id) is None
    [warning] = deploy.losses()
    assert f"papers/{old.id}.html" in warning
    again = repository.deploy([after, *OTHERS])
    assert (again.content, again.losses()) == (deploy.content, [])


def test_a_deleted_paper_does_not_land_on_its_retitled_neighbour(repository):
    first, second = (
        {**LISTED, "title": f"Glaze cracking in slowly cooled {fuel} kilns"} for fuel in ("wood", "gas")
    )
    deleted, kept = repository.deploy([{**first, "id": "a"}, {**second, "id": "b"}]).entries
    deploy = repository.deploy([{**second, "title": "Glaze cracking in slowly cooled gas ovens", "id": "b"}])
    assert (deploy.at(deleted.id), deploy.at(kept.id)) == (None, deploy.entries[0])


@pytest.mark.parametrize(
    "title", ["Glaze cracking in slowly cooled gas kilns", "Glaze cracking in cooled gas kilns"]
)
def test_a_deleted_paper_does_not_land_on_a_neighbour_that_has_two_records(repository, title):
    neighbour = {**LISTED, "title": TITLE.replace("wood", "gas"), "doi": "10.1000/gas", "pages": "1"}
    staying = [neighbour, {**LISTED, "title": title, "doi": "10.1000/gas"}]
    deleted, _ = repository.deploy([LISTED, *staying]).entries
    assert repository.deploy(staying).at(deleted.id) is None


def test_papers_that_the_curator_keeps_apart_keep_their_addresses_through_edits(repository):
    records = [{**PAPER, "id": "a", "pages": "1-9"}, {**LISTED, "id": "b", "year": 2025}]
    [merged] = repository.deploy(records).entries
    curation = f"- {{id: {merged.id}, separate: true}}"
    apart = repository.deploy(records, curation).entries
    assert len(apart) == 2 and apart[0].id == merged.id
    edited = [record | {"title": TITLE.replace("slowly", "quickly")} for record in records]
    deploy = repository.deploy(edited, curation)
    assert tuple(deploy.at(entry.id) for entry in apart) == deploy.entries and deploy.report.messages == []
    assert repository.deploy(edited, curation).content == deploy.content


def test_one_of_a_series_is_not_taken_for_the_next(repository):
    series = [{"abstract": f"{TEXT} Batch {n} cracked."} for n in range(5)]
    deleted = repository.deploy(series[:4]).entries[0]
    assert repository.deploy(series[1:]).at(deleted.id) is None


def test_papers_from_one_template_each_keep_their_address_when_all_are_edited(repository):
    def series(verb):
        words = [prose(n, 3)[:-1].split() for n in range(20, 40)]
        text = "We study {} in wood kilns and {} a simple model of {} that predicts cracks in thin glazes. "
        text += "Over forty firings it beats the rule that potters use, and it explains why {} matters."
        return [{"abstract": text.format(a, verb, b, c)} for a, b, c in words]

    before = repository.deploy(series("fit")).entries
    deploy = repository.deploy(series("test"))
    assert tuple(deploy.at(entry.id) for entry in before) == deploy.entries


def test_a_paper_that_returns_edited_has_all_its_addresses_again(repository):
    ids = [repository.deploy([one, *OTHERS]).entries[0].id for one in (PAPER, {**PAPER, "doi": "10.1000/k"})]
    assert b"Glaze" not in repository.deploy(OTHERS).content
    deploy = repository.deploy([{**PAPER, "title": f"On {TITLE}"}, *OTHERS])
    assert [deploy.at(one) for one in ids] == [deploy.entries[0]] * 2


def test_two_dois_that_were_mixed_up_leave_each_address_with_its_paper(repository):
    def with_dois(first, second):
        return repository.deploy([{**PAPER, "doi": first}, {**OTHERS[0], "doi": second}])

    ours, theirs = with_dois("10.1000/a", "10.1000/b").entries
    for dois in [("10.1000/b", "10.1000/a")] * 2 + [("10.1000/a", "10.1000/b")]:
        deploy = with_dois(*dois)
        assert (deploy.at(ours.id), deploy.at(theirs.id)) == deploy.entries


def test_a_later_version_does_not_take_the_address_of_the_first(repository):
    talk = {**LISTED, "venue": "RSS", "type": "paper-conference"}
    article = {**LISTED, "venue": "IJRR", "year": 2025, "volume": "3", "pages": "1-20"}
    old = repository.deploy([talk]).entries[0]
    for _ in range(2):
        deploy = repository.deploy([talk, article])
        assert len(deploy.entries) == 2 and deploy.at(old.id).record.publication.venue == "RSS"


@pytest.mark.parametrize("way", ["by a DOI", "by the curator"])
def test_a_merge_that_is_undone_comes_apart_with_each_papers_former_addresses(repository, way):
    other = {**PAPER, "title": "Why pots break", "abstract": reworded(TEXT, 9), "id": "b"}
    ours = {**PAPER, "doi": "10.1000/k", "id": "a"}
    earliest = repository.deploy([PAPER, {**other, "title": "Why pots brake"}]).entries
    later = repository.deploy([ours, other]).entries
    if way == "by a DOI":
        merged = repository.deploy([ours, {**other, "doi": "10.1000/k"}])
    else:
        merged = repository.deploy([ours, other], "- {id: b, same_as: a}")
    assert [merged.at(entry.id) for entry in (*earliest, *later)] == [*merged.entries] * 4

    apart = repository.deploy([ours, other])
    for before in (earliest, later):
        assert [[apart.at(one) for one in (entry.id, *entry.aliases[:1])] for entry in before] == [
            [entry] * 2 for entry in apart.entries
        ]


@pytest.mark.parametrize("kept", [0, 1])
def test_either_record_of_a_merged_paper_carries_on_its_addresses(repository, kept):
    records = [
        {"title": "Why pots break", "authors": US, "arxiv": "2401.10000"},
        {**PAPER, "doi": "10.1000/k", "arxiv": "2401.10000"},
    ]
    [old] = repository.deploy(records).entries
    deploy = repository.deploy([records[kept]])
    assert all(deploy.at(one) for one in (old.id, *old.aliases))


@pytest.mark.parametrize("before", [{"abstract": TEXT}, PAPER, {**PAPER, "arxiv": "2401.10000"}])
def test_with_no_memory_a_paper_still_has_the_ids_from_before_its_title_or_doi(repository, before):
    old = repository.deploy([before, *OTHERS]).entries[0]
    repository.published = None
    deploy = repository.deploy([{**PAPER, "arxiv": "2401.10000", "doi": "10.1000/k"}, *OTHERS])
    assert deploy.at(old.id) is deploy.entries[0]


def test_by_default_only_an_address_that_was_live_gets_a_file(repository):
    def files(record, config=""):
        repository.build([record], {"papershelf.yaml": config})
        return {path.stem for path in (repository.site / "papers").iterdir()}

    first, edited = files(PAPER), {**PAPER, "doi": "10.1000/k"}
    second = files(edited)
    assert len(first) == 1 and second == {*first, papers_of(repository.site)[0]["id"]}
    assert len(files(edited, "redirects: all") - second) == 1


def test_a_lost_address_stops_a_strict_build_until_the_curator_says_where_its_paper_went(repository):
    repository.build([LISTED, *OTHERS])
    old = papers_of(repository.site)[0]["id"]
    records = [{"title": "Why pots break"}, *OTHERS]
    with pytest.raises(papershelf.BuildError, match=rf"`removed: \[{old}\]`"):
        repository.build(records, strict=True)
    repository.build(records, {"curation.yaml": f"removed: [{old}]"}, strict=True)


def test_a_paper_that_left_on_purpose_gets_no_advice(repository):
    repository.deploy([LISTED, *OTHERS])
    deploy = repository.deploy(OTHERS)
    [warning] = deploy.said("warning")
    assert "has left the sources" in warning and "formerly" not in warning
    deploy.report.stop_on_faults(strict=True)


def test_the_curator_can_lead_a_lost_address_to_its_paper_for_good(repository):
    old = repository.deploy([LISTED, *OTHERS]).entries[0]
    records = [{"title": "Why pots break", "id": "pots"}, *OTHERS]
    assert f"`formerly: {old.id}`" in repository.deploy(records).said("warning")[0]
    for curation in (f"- {{id: pots, formerly: {old.id}}}", ""):
        deploy = repository.deploy(records, curation)
        assert deploy.at(old.id) is deploy.entries[0]
