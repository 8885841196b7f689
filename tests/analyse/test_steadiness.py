"""What must not change the result: one more paper, or the number of threads."""

import math
import os
import statistics
import subprocess
import sys
from pathlib import Path

from analyse.made_up_papers import mixed_papers, placed


def test_one_more_paper_changes_little_for_the_others():
    papers = mixed_papers(1500)
    before, after = placed(papers[:700] + papers[701:]), placed(papers)
    pairs = [(old, after[paper_id]) for paper_id, old in before.items()]
    shown = [[[(other.id, other.terms) for other in each.related] for each in pair] for pair in pairs]
    assert all(old for old, _ in shown)
    # The share falls as a catalogue grows; benchmarks/steadiness.py measures it on real papers.
    assert statistics.mean(old != new for old, new in shown) < 0.15
    assert statistics.mean(old.tags != new.tags for old, new in pairs) < 0.005
    assert statistics.median(math.dist(old.point, new.point) for old, new in pairs) < 0.06


def test_the_number_of_threads_changes_nothing():
    script = "from analyse.made_up_papers import *; print(arranged(mixed_papers(400)))"
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[1],
            env={**os.environ, "OPENBLAS_NUM_THREADS": threads, "PYTHONHASHSEED": threads},
        )
        for threads in "12"
    )
    assert b"Neighbour(" in first
    assert first == second
