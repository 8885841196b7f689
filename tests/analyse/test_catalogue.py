import subprocess
import sys
from dataclasses import replace

import pytest

from analyse.made_up_papers import ELSEWHERE, LEARNING, built_in, papers_on
from papershelf.analyse.analysis import analyse
from papershelf.analyse.catalogue import make_catalogue
from papershelf.analyse.descriptions import describe_each, paper_texts
from papershelf.analyse.documents import documents_of
from papershelf.fields import BUILT_IN, Field
from papershelf.model import Entry, Record
from papershelf.support.diagnostics import InputError, Location, Report


def entry(paper_id, abstract="We fire kilns slowly.", line=1, **facts):
    return Entry(paper_id, Record(Location("kilns.txt", line), abstract=abstract, **facts))


ENTRIES = [entry(each.id, each.abstract) for each in papers_on(LEARNING | ELSEWHERE, 3)]


@pytest.fixture
def make():
    def make(entries, *, report=None, fields=BUILT_IN):
        descriptions = describe_each(paper_texts(entries, fields), {})
        analysis = analyse(documents_of(entries, descriptions), built_in())
        return make_catalogue(entries, descriptions, analysis, fields, {}, report or Report())

    return make


def test_the_order_of_the_papers_is_kept_and_changes_nothing_else(make):
    forwards, backwards = make(ENTRIES), make(ENTRIES[::-1])
    assert [paper.id for paper in forwards.papers] == [each.id for each in ENTRIES]
    assert forwards == replace(backwards, papers=backwards.papers[::-1])


def test_no_papers(make):
    assert make([]).papers == ()


def test_a_derived_headline_is_no_evidence_for_a_topic(make):
    bare = replace(
        ENTRIES[-1], record=replace(ENTRIES[0].record, abstract="We train neural networks by SGD.")
    )
    titled = replace(bare, record=replace(bare.record, title="Differential privacy"))
    assert "Privacy" in [tag.name for tag in make([titled]).papers[0].tags]
    assert "Privacy" not in [tag.name for tag in make([bare]).papers[0].tags]


def test_a_markdown_field_is_rendered(make):
    fields = (Field("review", type="markdown"), Field("plain"))
    given = entry("a", fields={"review": "Read [**this**](about.html).", "plain": "**no**"})
    (paper,) = make([given], fields=fields).papers
    assert '<a href="../about.html"><strong>this</strong></a>' in paper.fields["review"].html
    assert paper.fields["plain"] == "**no**"


def test_a_derived_field_fills_only_gaps_is_marked_and_sees_the_whole_paper(make):
    fields = (
        Field("topic", derive=lambda paper: paper.tags[0].name),
        Field("blurb", type="markdown", derive=lambda paper: f"On *{paper.fields['topic']}*"),
        Field("nothing", derive=lambda paper: None),
    )
    given = replace(ENTRIES[1], record=replace(ENTRIES[1].record, fields={"topic": "Mine"}))
    first, second = make([ENTRIES[0], given], fields=fields).papers
    assert (first.fields["topic"], first.derived_fields) == ("Federated learning", ("topic", "blurb"))
    assert (second.fields["topic"], second.derived_fields) == ("Mine", ("blurb",))
    assert "<em>Mine</em>" in second.fields["blurb"].html
    assert "nothing" not in first.fields


def test_a_derived_value_of_the_wrong_type_is_reported_and_left_out(make):
    report = Report()
    fields = (Field("size", type="number", derive=lambda paper: "large"),)
    (paper,) = make([entry("a", line=7)], fields=fields, report=report).papers
    (message,) = report.messages
    assert "size" not in paper.fields
    assert str(message).startswith("kilns.txt:7: the \"size\" that a plugin derived, 'large', is no number")


def test_an_exception_in_a_derived_field_names_its_line_the_field_and_the_paper(make):
    field = Field("size", derive=lambda paper: paper.authors[0])
    with pytest.raises(InputError, match=r'IndexError.*deriving "size" for kilns.txt:7') as caught:
        make([entry("a", line=7)], fields=(field,))
    assert caught.value.message.location.file.endswith("test_catalogue.py")
    assert caught.value.message.location.line == field.derive.__code__.co_firstlineno


def test_a_curators_headline_is_marked_as_derived_and_gives_way_to_a_real_title(make):
    bare, titled = (
        replace(entry(name, title=name.strip("_")), headline="Slow *kilns*") for name in ("_", "Real")
    )
    first, second = make([bare, titled]).papers
    assert (first.title.html, first.title_derived) == ("Slow <em>kilns</em>", True)
    assert (second.title.text, second.title_derived) == ("Real", False)


def test_headings_lead_the_tags_and_keep_their_order(make):
    listed = [
        ("Zinc glazes", "Ash > Surveys"),
        ("Salt > Surveys",),
        ("Ash > Surveys",),
        ("Ash > Robotics",),
    ]
    robots, federated = ENTRIES[9].record.abstract, ENTRIES[0].record.abstract
    texts = [federated, robots, "", ""]
    entries = [
        entry(f"p{n}", text, title=f"Paper {n}", headings=own)
        for n, (own, text) in enumerate(zip(listed, texts, strict=True))
    ]
    *papers, unlisted = make([*entries, ENTRIES[10]]).papers
    assert [[tag.name for tag in paper.tags] for paper in papers] == [
        ["Zinc glazes", "Ash: Surveys", "Federated learning"],
        ["Salt: Surveys"],
        ["Ash: Surveys"],
        ["Robotics"],
    ]
    assert [(paper.tags[0].position, paper.tags[0].area) for paper in papers] == list(
        enumerate(["", "Salt", "Ash", "Ash"])
    )
    assert unlisted.tags[0] == papers[3].tags[0]


def test_the_model_needs_no_renderer():
    script = "import sys, papershelf.model; print({'markdown_it', 'math_core', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
