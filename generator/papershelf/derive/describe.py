"""What one paper's abstract says about it: a headline, a key sentence and its own links."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from papershelf.derive import sentences
from papershelf.derive.headlines import headlines
from papershelf.derive.key_sentence import key_sentence
from papershelf.derive.links import with_abstract_links
from papershelf.model import Paper
from papershelf.text import literal

_ALTERNATIVES = 4


def describe(paper: Paper) -> Paper:
    """The paper with its key sentence, the links in its abstract, and a headline if it has no title."""
    key = key_sentence(sentences.split(paper.abstract.text))
    links = with_abstract_links(paper.links, paper.abstract)
    if paper.title:
        return replace(paper, key_sentence=key, links=links)
    title = literal(next(headlines(paper.abstract.text)))
    return replace(paper, key_sentence=key, links=links, title=title, title_derived=True)


def distinguish(papers: Sequence[Paper]) -> list[Paper]:
    """The papers, in order, with no derived headline equal to another title.

    A real title always stays. Of papers that share a headline the lowest id keeps it, so that the order of
    the sources does not matter. The others take their next best, or failing that a number.
    """
    taken = {paper.title.text.casefold() for paper in papers if not paper.title_derived}
    clashing = []
    for paper in sorted((paper for paper in papers if paper.title_derived), key=lambda paper: paper.id):
        if paper.title.text.casefold() in taken:
            clashing.append(paper)
        taken.add(paper.title.text.casefold())
    numbers: Counter[str] = Counter()
    renamed = {}
    for paper in clashing:
        alternatives = islice(headlines(paper.abstract.text), _ALTERNATIVES)
        title = next((other for other in alternatives if other.casefold() not in taken), paper.title.text)
        while title.casefold() in taken:
            numbers[paper.title.text] += 1
            title = f"{paper.title.text} ({numbers[paper.title.text] + 1})"
        taken.add(title.casefold())
        renamed[paper.id] = replace(paper, title=literal(title))
    return [renamed.get(paper.id, paper) for paper in papers]
