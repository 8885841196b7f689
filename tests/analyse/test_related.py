import numpy as np
import pytest

from analyse.made_up_papers import ELSEWHERE, LEARNING, paper, papers_on, placed, subject_of
from papershelf.analyse.collection import neighbours
from papershelf.analyse.collection.arrays import noise, unit_rows


def test_related_papers_share_the_subject_and_say_why_in_their_own_words():
    papers = {each.id: each for each in papers_on(LEARNING | ELSEWHERE, 8)}
    for own_id, each in placed(list(papers.values())).items():
        scores = [other.score for other in each.related]
        assert len(scores) == 5
        assert scores == sorted(scores, reverse=True)
        assert 0 < scores[-1] <= scores[0] <= 1
        for other in each.related:
            assert other.id != own_id
            assert subject_of(other.id) == subject_of(own_id)
            assert 1 <= len(other.terms) <= 3
            assert other.terms[-1] in papers[other.id].abstract
            assert other.terms[-1] in papers[own_id].abstract


def test_a_paper_with_nothing_close_has_no_related_papers():
    stray = paper("stray", "We propose that the celadon glaze of a wood kiln is hard to keep from crazing.")
    first, *others = placed([stray, *papers_on(LEARNING, 6)]).values()
    assert first.related == ()
    assert all(other.id != "stray" for each in others for other in each.related)


@pytest.mark.parametrize("count", [2, 7, 1501])
def test_nearest_equals_a_full_comparison(count):
    vectors = unit_rows(noise(count, 16))
    products = vectors @ vectors.T - 9 * np.eye(count)
    expected = -np.sort(-products, axis=1)[:, : min(5, count - 1)]
    assert np.allclose(neighbours.nearest(vectors, 5).score, expected, atol=1e-3)


def test_the_search_of_a_large_catalogue_finds_nearly_all_true_neighbours():
    vectors = unit_rows(np.repeat(noise(120, 24), 100, axis=0) + noise(12_000, 24, seed=1))
    found = neighbours.nearest(vectors, 5).index[::40]
    true = np.argsort(-vectors[::40] @ vectors.T, axis=1)[:, 1:6]
    assert (found[:, :, None] == true[:, None, :]).sum() >= 0.95 * true.size
