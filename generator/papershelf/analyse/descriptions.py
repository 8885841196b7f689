"""What follows from one paper alone: its rendered text, a headline, a key sentence and its links."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from papershelf import text
from papershelf.analyse.abstract_links import with_abstract_links
from papershelf.analyse.headlines import headlines
from papershelf.analyse.sentences import splitting
from papershelf.analyse.sentences.contribution import key_index
from papershelf.analyse.sentences.key_sentence import key_sentence
from papershelf.fields import Field
from papershelf.model import Entry, Link
from papershelf.support import urls
from papershelf.text import RichText

_ALTERNATIVES = 4
_ROOT_FROM_A_PAPER = urls.root_from(urls.paper_route("id"))


@dataclass(frozen=True, slots=True)
class PaperText:
    """All that a description depends on. It has no location, so moving a paper keeps its cached result."""

    title: str
    abstract: str
    links: tuple[Link, ...] = ()
    headline: str = ""
    """The curator's."""
    note: str = ""
    markdown: tuple[tuple[str, str], ...] = ()
    """The name and the text of each Markdown field."""


@dataclass(frozen=True, slots=True)
class Description:
    title: RichText
    title_derived: bool
    abstract: RichText
    key_sentence: str
    contribution: str
    """The sentence that says what the authors did, as they wrote it."""
    links: tuple[Link, ...]
    note: RichText
    markdown: dict[str, RichText]


def paper_texts(entries: Sequence[Entry], fields: Sequence[Field]) -> list[PaperText]:
    names = [field.name for field in fields if field.type == "markdown"]
    texts = []
    for entry in entries:
        record = entry.record
        markdown = tuple((name, str(record.fields[name])) for name in names if name in record.fields)
        texts.append(
            PaperText(record.title, record.abstract, record.links, entry.headline, entry.note, markdown)
        )
    return texts


def describe(source: PaperText, macros: Mapping[str, str]) -> Description:
    title = text.render(source.title, macros)
    abstract = text.render(source.abstract, macros, block=True)
    shown = title or text.render(source.headline, macros) or text.literal(next(headlines(abstract.text)))
    found = splitting.split(abstract.text)
    claim = key_index(found)
    return Description(
        title=shown,
        title_derived=not title,
        abstract=abstract,
        key_sentence=key_sentence(found, claim, shown.text, is_headline=not title),
        contribution=found[claim] if found else "",
        links=with_abstract_links(source.links, abstract),
        note=render_markdown(source.note, macros),
        markdown={name: render_markdown(value, macros) for name, value in source.markdown},
    )


def render_markdown(source: str, macros: Mapping[str, str]) -> RichText:
    """With links that work from a paper's page."""
    return text.render_markdown(source, macros, root=_ROOT_FROM_A_PAPER) if source else RichText()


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
