"""What can be said of a paper from its own text: its rendering, a headline, a key sentence and its links."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from papershelf import text
from papershelf.analyse import sentences
from papershelf.analyse.abstract_links import with_abstract_links
from papershelf.analyse.contribution import key_index
from papershelf.analyse.headlines import headlines
from papershelf.analyse.key_sentence import key_sentence
from papershelf.model import Link
from papershelf.text import RichText

_ALTERNATIVES = 4


@dataclass(frozen=True, slots=True)
class PaperText:
    """All that a description depends on. It has no location, so moving a paper keeps its cached result."""

    title: str
    abstract: str
    links: tuple[Link, ...] = ()
    headline: str = ""
    """The curator's."""


@dataclass(frozen=True, slots=True)
class Description:
    title: RichText
    title_derived: bool
    abstract: RichText
    key_sentence: str
    contribution: str
    """The sentence that says what the authors did, as they wrote it."""
    links: tuple[Link, ...]


def describe(source: PaperText, macros: Mapping[str, str]) -> Description:
    title = text.render(source.title, macros)
    abstract = text.render(source.abstract, macros, block=True)
    shown = title or text.render(source.headline, macros) or text.literal(next(headlines(abstract.text)))
    found = sentences.split(abstract.text)
    claim = key_index(found)
    return Description(
        title=shown,
        title_derived=not title,
        abstract=abstract,
        key_sentence=key_sentence(found, claim, shown.text, is_headline=not title),
        contribution=found[claim] if found else "",
        links=with_abstract_links(source.links, abstract),
    )


def describe_each(sources: Sequence[PaperText], macros: Mapping[str, str]) -> list[Description]:
    return [describe(source, macros) for source in sources]


def distinct_titles(papers: Mapping[str, Description]) -> dict[str, RichText]:
    """Each paper's title by its id, with no derived headline equal to another title.

    A real title always stays. Of papers that share a headline the lowest id keeps it, so that the order of
    the sources does not matter. The others take their next best, or failing that a number.
    """
    titles = {paper_id: paper.title for paper_id, paper in papers.items()}
    taken = {paper.title.text.casefold() for paper in papers.values() if not paper.title_derived}
    clashing = []
    for paper_id in sorted(paper_id for paper_id, paper in papers.items() if paper.title_derived):
        if titles[paper_id].text.casefold() in taken:
            clashing.append(paper_id)
        taken.add(titles[paper_id].text.casefold())
    numbers: Counter[str] = Counter()
    for paper_id in clashing:
        first = titles[paper_id].text
        alternatives = islice(headlines(papers[paper_id].abstract.text), _ALTERNATIVES)
        title = next((other for other in alternatives if other.casefold() not in taken), first)
        while title.casefold() in taken:
            numbers[first] += 1
            title = f"{first} ({numbers[first] + 1})"
        taken.add(title.casefold())
        titles[paper_id] = text.literal(title)
    return titles
