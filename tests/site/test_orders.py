"""The orders of a list."""

import json

import pytest

import papershelf
from papershelf.config.orders import order_names, sort_papers

CONFIG = """
sources: papers.json
fields:
  stars: {type: number, sort: true}
  hall: {sort: true}
  chosen: {type: flag, sort: true}
  remark: {}
"""
RECORDS = [
    {"title": "Zinc glazes", "date": "2021-03-01", "stars": 0, "hall": "Hall 10"},
    {"title": "Émaux", "date": "2021-11-01", "stars": 12, "hall": "hall 9", "chosen": True},
    {"title": "“Ash” glazes"},
    {"title": "bisque firing", "date": "2019", "stars": 3, "hall": "Annex", "chosen": False},
]


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("orders")
    (folder / "papers.json").write_text(json.dumps(RECORDS))
    (folder / "papershelf.yaml").write_text(CONFIG)
    return papershelf.load(config=folder / "papershelf.yaml")


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("listed", [0, 1, 2, 3]),
        ("title", [2, 3, 1, 0]),
        ("newest", [1, 0, 3, 2]),
        ("oldest", [3, 0, 1, 2]),
        ("stars", [1, 3, 0, 2]),
        ("stars-asc", [0, 3, 1, 2]),
        ("hall", [3, 1, 0, 2]),
        ("hall-desc", [0, 1, 3, 2]),
        ("chosen", [1, 3, 0, 2]),
    ],
)
def test_papers_without_a_value_come_last_and_ties_stay_as_listed(loaded, name, places):
    ordered = sort_papers(loaded.papers, name, loaded.fields)
    assert [loaded.papers.index(paper) for paper in ordered] == places


def test_only_a_sortable_field_is_an_order(loaded):
    assert "stars" in order_names(loaded.fields) and "remark" not in order_names(loaded.fields)
