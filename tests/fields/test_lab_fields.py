import re

import pytest

import papershelf
from papershelf.fields.venue_names import short_name
from support import files_of, papers_of, write

AL_FOLIO = r"""@inproceedings{k,
  title = {Kilns},
  author = {Mar{\'i}n*, Zoë and Tarrow$^\dagger$, Dale and Lee (* equal contribution), Ann and others},
  booktitle = {Days of Clay}, abbr = {DoC}, preview = {kiln.gif}, selected = {true}, award = {Best Paper},
  talk = {https://example.org/t}, blog = {https://example.org/b}, supp = {kiln_supp.pdf},
  website = {https://example.org/w},
  file = {:pdf/kiln.pdf:PDF;:/home/zoe/kiln.pdf:PDF;C\:\\Users\\zoe\\kiln.pdf},
  note = {Private}, annotation = {Private}}"""
HUGO_BLOX = """---
title: Kilns
authors: [Zoë Marín, Dale Tarrow]
author_notes: [Equal contribution, ""]
publication_types: ["1"]
publication: In *Days of Clay*
publication_short: In *DoC*
featured: true
image: {filename: kiln.gif, caption: A kiln}
hugoblox: {ids: {doi: 10.5555/k}}
links:
  - {type: source, url: "https://example.org/c"}
  - {name: Talk, url: "https://example.org/t"}
---
"""


def test_al_folios_fields(project):
    (record,) = project.records("", {"a.bib": AL_FOLIO})
    own = {"abbr": "DoC", "picture": "kiln.gif", "selected": True, "award": "Best Paper"}
    assert own.items() <= record.fields.items()
    assert [(person.name, person.marks, person.and_others) for person in record.authors] == [
        ("Zoë Marín", "*", False),
        ("Dale Tarrow", "†", False),
        ("Ann Lee", "", True),
    ]
    assert [link.kind for link in record.links] == ["project", "talk", "blog", "supplement", "file"]
    assert "Private" not in repr(record)
    assert "zoe" not in repr(record)


def test_hugo_bloxs_fields(project):
    (record,) = project.records("", {"a.md": HUGO_BLOX})
    assert record.fields == {
        "type": "paper-conference",
        "venue": "Days of Clay",
        "abbr": "DoC",
        "doi": "10.5555/k",
        "selected": True,
        "picture": "kiln.gif",
    }
    assert [person.marks for person in record.authors] == ["*", ""]
    assert [link.kind for link in record.links] == ["code", "talk", "doi"]


def test_hugo_bloxs_awards_and_venue_may_have_parts(project):
    page = """---
title: Kilns
publication: {name: Days of Clay, short_name: DoC}
awards: [{name: Best Paper, level: winner}, {name: Best Talk}]
---
"""
    (record,) = project.records("", {"a.md": page})
    assert record.fields == {"venue": "Days of Clay", "abbr": "DoC", "award": "Best Paper; Best Talk"}


def test_a_page_bundles_picture_is_published_with_its_paper_and_only_then(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pages = {
        "a": "title: Kilns",
        "b": "title: Glazes\nimage: {filename: pot.png}",
        "c": "title: Ash\ndraft: true",
    }
    for folder, page in pages.items():
        pictures = {name: f"{folder} {name}" for name in ("featured.jpg", "pot.png")}
        write(tmp_path / "papers" / folder, {"index.md": f"---\n{page}\n---\n", **pictures})

    def published():
        assert not papershelf.build("papers", "site").messages
        site = files_of(tmp_path / "site")
        assert sum(route.startswith("pictures/") for route in site) == 2
        return {paper["title"]: site[paper["fields"]["picture"]] for paper in papers_of(tmp_path / "site")}

    assert published() == {"Kilns": b"a featured.jpg", "Glazes": b"b pot.png"}
    write(tmp_path, {"papers/a/featured.jpg": "new"})
    assert published()["Kilns"] == b"new"


def test_a_column_that_only_shares_a_built_in_name_is_passed_over(project):
    (record,) = project.records("", {"a.csv": "title,image,selected\nKilns,CT scan,maybe\n"})
    assert (record.fields, project.said) == ({}, [])


@pytest.mark.parametrize(
    ("venue", "short"),
    [
        ("Conference on Learning Theory", "COLT"),
        ("Proceedings of Thirty Sixth Conference on Learning Theory", "COLT"),
        ("The 34th International Conference on Algorithmic Learning Theory", "ALT"),
        ("Advances in Neural Information Processing Systems 33", "NeurIPS"),
        ("NIPS", "NeurIPS"),
        ("2023 IEEE International Conference on Robotics & Automation", "ICRA"),
        ("Days of Clay (DoC '24)", "DoC"),
        ("Workshop on Glazes (WoG)", "WoG"),
        ("International Conference on Machine Learning and Applications", ""),
        ("Workshop on Glazes at the International Conference on Machine Learning", ""),
        ("Conference on Computer Vision and Pattern Recognition (CVPR) Workshops", ""),
        ("Clay (Basel)", ""),
    ],
)
def test_short_names_of_venues(venue, short):
    assert short_name(venue) == short


def test_the_spellings_of_a_venue_are_one_heading_and_one_page(tmp_path):
    rows = "title,venue\nKilns,Conference on Learning Theory\nBees,Clay\nTides,COLT\nFrit,clay\n"
    write(tmp_path, {"a.csv": rows})
    site = papershelf.build(
        tmp_path / "a.csv", tmp_path / "site", group="venue", fields={"venue": {"pages": True}}
    ).output
    assert sorted(re.findall(r"<h2[^>]*>(colt|clay)", (site / "all/1.html").read_text().lower())) == [
        "clay",
        "colt",
    ]
    assert all(title in (site / "by/venue/colt.html").read_text() for title in ("Kilns", "Tides"))
    assert "colt.html" in (site / "by/venue/conference-on-learning-theory.html").read_text()


@pytest.mark.parametrize("years", [("in press", "2024"), ("2024", "in press")])
def test_a_paper_that_has_appeared_is_no_longer_in_press(project, years):
    project.gather("", {"a.csv": "title,doi,year\n" + "".join(f"Kilns,10.5555/k,{year}\n" for year in years)})
    (paper,) = papershelf.load().papers
    assert (paper.publication.year, paper.fields.get("pubstate")) == (2024, None)


def test_a_paper_knows_its_short_venue_and_distinctions(project):
    rows = (
        "title,venue,decision,type,session\nKilns,Conference on Learning Theory,Accept (spotlight),Oral,A\n"
    )
    project.gather("", {"a.csv": rows})
    (paper,) = papershelf.load().papers
    assert (paper.short_venue, paper.distinctions) == ("COLT", ("Oral", "Spotlight"))
