"""The map, and what must hold for the catalogue whatever the papers are."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analyse.made_up_papers import ELSEWHERE, LEARNING, arranged, paper, papers_on, subject_of

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def distances(catalogue):
    points = np.array([each.point for each in catalogue.placements.values()])
    assert ((points >= 0) & (points <= 1)).all()
    return np.linalg.norm(points[:, None] - points, axis=2) + 9 * np.eye(len(points))


def test_subjects_form_labelled_groups_that_fill_the_frame():
    catalogue = arranged(papers_on(LEARNING | ELSEWHERE, 25))
    subjects = np.array([subject_of(own_id) for own_id in catalogue.placements])
    points = np.array([each.point for each in catalogue.placements.values()])
    assert (subjects[distances(catalogue).argsort(axis=1)[:, :5]] == subjects[:, None]).mean() > 0.9
    assert (np.ptp(points, axis=0) > 0.85).all()
    places = {region.label: region.point for region in catalogue.regions}
    for subject in LEARNING | ELSEWHERE:
        assert subjects[np.linalg.norm(points - places[subject], axis=1).argmin()] == subject


@pytest.mark.parametrize("count", [1, 2, 3, 76, 400])
@pytest.mark.parametrize("text", ["", "Kilns", "Robot learning with neural networks.", "恐龙化石。"])
def test_identical_papers_each_get_room(count, text):
    catalogue = arranged([paper(f"p{number}", title=text) for number in range(count)])
    assert distances(catalogue).min() > 0.05 / count**0.5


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
    catalogue = arranged(
        [
            paper(f"p{number}", abstract, title, keywords=tuple(keywords), contribution=abstract[3:])
            for number, (title, abstract, keywords) in enumerate(texts)
        ]
    )
    tags = {tag for each in catalogue.placements.values() for tag in each.tags}
    assert len({tag.route for tag in tags}) == len(tags)
    assert distances(catalogue).min() > 0
    for own_id, each in catalogue.placements.items():
        assert len(set(each.tags)) == len(each.tags)
        assert own_id not in [other.id for other in each.related]
