"""The map, and what must hold for the catalogue whatever the papers are."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from derive.made_up_papers import ELSEWHERE, LEARNING, organised, paper, papers_on, subject_of

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def distances(catalogue):
    points = np.array([each.point for each in catalogue.papers])
    assert ((points >= 0) & (points <= 1)).all()
    return np.linalg.norm(points[:, None] - points, axis=2) + 9 * np.eye(len(points))


def test_subjects_form_labelled_groups_that_fill_the_frame():
    catalogue = organised(papers_on(LEARNING | ELSEWHERE, 25))
    subjects = np.array([subject_of(each.id) for each in catalogue.papers])
    points = np.array([each.point for each in catalogue.papers])
    assert (subjects[distances(catalogue).argsort(axis=1)[:, :5]] == subjects[:, None]).mean() > 0.9
    assert (np.ptp(points, axis=0) > 0.85).all()
    places = {region.label: region.point for region in catalogue.regions}
    for subject in LEARNING | ELSEWHERE:
        assert subjects[np.linalg.norm(points - places[subject], axis=1).argmin()] == subject


@pytest.mark.parametrize("count", [1, 2, 3, 76, 400])
@pytest.mark.parametrize("text", ["", "Kilns", "Robot learning with neural networks.", "恐龙化石。"])
def test_identical_papers_each_get_room(count, text):
    catalogue = organised([paper(f"p{number}", title=text) for number in range(count)])
    assert distances(catalogue).min() > 0.05 / count**0.5


def test_the_order_of_the_papers_changes_nothing():
    papers = papers_on(LEARNING | ELSEWHERE, 6)
    forwards, backwards = organised(papers), organised(papers[::-1])
    assert [each.id for each in forwards.papers] == [each.id for each in papers]
    assert forwards.papers == backwards.papers[::-1]
    assert (forwards.regions, forwards.tag_neighbours) == (backwards.regions, backwards.tag_neighbours)


def test_no_papers():
    assert organised([]).papers == ()


_WORDS = [
    "neural network",
    "LLM",
    "kiln",
    "Kilns",
    "-",
    ". ",
    " ",
    "\n",
    "强化",
    "C++",
    "İ",
    "ß",
    "'s",
    "ͅ",
    "ﬁ",
]
_TEXT = st.lists(st.sampled_from(_WORDS) | st.text(max_size=4), max_size=25).map("".join)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(_TEXT, _TEXT, st.lists(_TEXT, max_size=2)), min_size=1, max_size=6))
def test_any_text_gives_a_sound_catalogue(texts):
    catalogue = organised(
        [
            paper(f"p{number}", abstract, title, keywords=tuple(keywords), key_sentence=abstract[3:])
            for number, (title, abstract, keywords) in enumerate(texts)
        ]
    )
    tags = {tag for each in catalogue.papers for tag in each.tags}
    assert len({tag.route for tag in tags}) == len(tags)
    assert distances(catalogue).min() > 0
    for each in catalogue.papers:
        assert len(set(each.tags)) == len(each.tags)
        assert each.id not in [other.id for other in each.related]
