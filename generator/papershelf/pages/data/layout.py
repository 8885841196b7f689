"""The papers in the order of the tables' rows, for an index that names a paper by its row."""

from collections.abc import Sequence
from dataclasses import dataclass

from papershelf.model import Paper
from papershelf.pages.data import ids_digest


@dataclass(frozen=True)
class Layout:
    papers: list[Paper]
    roster: str


def lay_out(papers: Sequence[Paper]) -> Layout:
    return Layout(sorted(papers, key=lambda paper: paper.id), ids_digest(papers))
