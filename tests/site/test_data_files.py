"""The files under data/: what names them, and how few of them a change rewrites."""

import base64
import gzip
import json
from dataclasses import replace

import pytest

from papershelf.fields import Field
from papershelf.model import Catalogue, Neighbour, Paper
from papershelf.site.data import data_files
from papershelf.site.data.shards import shard_of
from papershelf.support.diagnostics import Location
from papershelf.support.digests import digest
from papershelf.text import RichText

FIELDS = (Field("lab", type="list", filter=True), Field("stars", type="number", sort=True))


def paper(number, **more):
    title = RichText(f"Trial {number}", f"Trial {number}")
    return Paper(digest(number)[:12], Location("papers"), title, title, **more)


def plan(papers, card=lambda paper: f"<li>{paper.title.html}"):
    catalogue = Catalogue(tuple(papers), {}, fields=FIELDS)
    files = list(data_files(catalogue, card, lambda _: {}, lambda paper: digest(paper.title)))
    assert len({file.route for file in files}) == len(files)
    return {file.route: file for file in files}


def unpack(file):
    return json.loads(gzip.decompress(base64.b64decode(file.render().split(b'"')[1])))


def shard_routes(files):
    return {route for route in files if route.startswith("data/papers/")}


def test_planning_renders_no_card():
    files = plan(map(paper, range(50)), card=lambda _: pytest.fail("rendered"))
    assert unpack(files["data/catalogue.js"])["count"] == 50


@pytest.mark.parametrize("count", [0, 1, 7, 100])
def test_the_entry_file_leads_to_every_paper_and_former_id(count):
    papers = [paper(number, aliases=(f"old{number}",)) for number in range(count)]
    files = plan(papers)
    entry = unpack(files["data/catalogue.js"])
    hashes = unpack(files[entry["shards"]])
    shards = [unpack(files[f"data/papers/{number}-{own}.js"]) for number, own in enumerate(hashes)]

    assert sum(len(shard["papers"]) for shard in shards) == count
    for own in papers:
        assert own.id in [other["id"] for other in shards[shard_of(own.id, len(shards))]["papers"]]
        assert [*own.aliases, own.id] in shards[shard_of(own.aliases[0], len(shards))]["aliases"]
    ids, ranks = unpack(files[entry["ids"]]), unpack(files[entry["orders"]["listed"]])
    assert [papers[rank].id for rank in ranks] == ids == sorted(ids)


def test_one_more_paper_rewrites_at_most_three_shards_at_every_size():
    papers = [paper(number) for number in range(210)]
    before = shard_routes(plan(papers[:40]))
    for count in range(41, len(papers)):
        after = shard_routes(plan(papers[:count]))
        assert 1 <= len(after - before) <= 3
        before = after


def test_an_edit_renames_its_shard_and_a_new_neighbour_renames_none():
    papers = [paper(number) for number in range(60)]
    before = plan(papers)
    edited = plan([replace(papers[0], title=RichText("Other", "Other")), *papers[1:]])
    related = plan([replace(papers[0], related=(Neighbour(papers[1].id, 0.5),)), *papers[1:]])

    assert len(shard_routes(edited) - shard_routes(before)) == 1
    assert shard_routes(related) == shard_routes(before)
    for after in (edited, related):
        assert after["data/catalogue.js"].digest != before["data/catalogue.js"].digest
        for route in (after.keys() & before.keys()) - {"data/catalogue.js"}:
            assert after[route].render() == before[route].render()


def test_a_column_joins_spellings_that_differ_in_case_and_keeps_zero():
    facts = [{"lab": ("Kiln Lab", "Reef"), "stars": 0}, {"lab": ("Kiln Lab",)}, {"lab": ("KILN LAB",)}, {}]
    papers = [paper(number, fields=own) for number, own in enumerate(facts)]
    files = plan(papers)
    entry = unpack(files["data/catalogue.js"])
    ids = unpack(files[entry["ids"]])

    def values(name):
        column = unpack(files[next(field["column"] for field in entry["fields"] if field["name"] == name)])
        return [[column["values"][place] for place in column["rows"][ids.index(own.id)]] for own in papers]

    assert values("lab") == [["Kiln Lab", "Reef"], ["Kiln Lab"], ["Kiln Lab"], []]
    assert values("stars") == [[0], [], [], []]
