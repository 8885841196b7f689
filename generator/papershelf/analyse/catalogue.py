"""Entries -> Papers -> Catalogue."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module

from papershelf import text
from papershelf.analyse.arrangement import Arrangement, Document, Placement
from papershelf.analyse.derived_fields import with_derived_fields
from papershelf.analyse.descriptions import Description, PaperText, describe_each, distinct_titles
from papershelf.analyse.headings import heading_tags
from papershelf.analyse.vocabulary import Vocabulary, load_vocabulary
from papershelf.config import Config
from papershelf.model import Catalogue, Entry, Paper, Tag
from papershelf.support import urls
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report
from papershelf.support.workers import worker_for
from papershelf.text import RichText

_ROOT_FROM_A_PAPER = urls.root_from(urls.paper_route("id"))


def make_catalogue(entries: Sequence[Entry], config: Config, cache: Cache, report: Report) -> Catalogue:
    """The papers keep the order of `entries`, which has no effect on what is derived."""
    vocabulary = load_vocabulary(config.vocabulary, report)
    report.stop_on_faults()
    descriptions = _descriptions(entries, config.macros, cache)
    titles = distinct_titles(descriptions)
    headings = heading_tags([entry.record.headings for entry in entries])
    documents = [_document(entry, descriptions[entry.id], headings) for entry in entries]
    arrangement = _arrangement(sorted(documents, key=lambda document: document.id), vocabulary, cache)

    def render(source: str) -> RichText:
        return text.render_markdown(source, config.macros, root=_ROOT_FROM_A_PAPER) if source else RichText()

    names = [field.name for field in config.fields if field.type == "markdown"]
    markdown = _markdown(entries, names, config.macros, cache, render)
    deriving = [field for field in config.fields if field.derive]
    papers = []
    for entry in entries:
        placement = arrangement.placements[entry.id]
        paper = _paper(entry, titles[entry.id], descriptions[entry.id], placement, markdown, names)
        papers.append(with_derived_fields(paper, deriving, render, report))
        _report_text_problems(papers[-1], report)
    return Catalogue(tuple(papers), arrangement.tag_neighbours, arrangement.regions, config.fields)


def _descriptions(
    entries: Sequence[Entry], macros: Mapping[str, str], cache: Cache
) -> dict[str, Description]:
    texts = [
        PaperText(entry.record.title, entry.record.abstract, entry.record.links, entry.headline)
        for entry in entries
    ]
    described = cache.remember_each("descriptions", texts, Description, partial(_describe, macros), macros)
    return {entry.id: description for entry, description in zip(entries, described, strict=True)}


def _describe(macros: Mapping[str, str], texts: Sequence[PaperText]) -> list[Description]:
    with worker_for(len(texts)) as start:
        second_half = start(describe_each, texts[len(texts) // 2 :], dict(macros))
        # New text means a new comparison, and importing that takes as long as the worker does to start.
        import_module("papershelf.analyse.comparison")
        return describe_each(texts[: len(texts) // 2], macros) + second_half()


def _document(entry: Entry, description: Description, headings: Mapping[str, Tag]) -> Document:
    return Document(
        id=entry.id,
        title="" if description.title_derived else description.title.text,
        abstract=description.abstract.text,
        contribution=description.contribution,
        keywords=entry.record.keywords,
        headings=tuple(headings[text] for text in entry.record.headings),
        curated_tags=entry.tags,
        link_kinds=tuple(sorted({link.kind for link in description.links})),
    )


def _arrangement(documents: Sequence[Document], vocabulary: Vocabulary, cache: Cache) -> Arrangement:
    def compute() -> Arrangement:
        # This imports NumPy and SciPy, which a build that finds the result in the cache does not need.
        from papershelf.analyse.comparison import arrange

        return arrange(documents, vocabulary, cache)

    return cache.remember("arrangement", (documents, vocabulary), Arrangement, compute)


def _markdown(
    entries: Sequence[Entry],
    names: Sequence[str],
    macros: Mapping[str, str],
    cache: Cache,
    render: Callable[[str], RichText],
) -> dict[str, RichText]:
    """Each note, and each value of the Markdown fields that `names` gives, rendered."""
    values = (entry.record.fields.get(name, "") for entry in entries for name in names)
    sources = list({*(entry.note for entry in entries), *map(str, values)})
    results = cache.remember_each("markdown", sources, RichText, lambda new: list(map(render, new)), macros)
    return dict(zip(sources, results, strict=True))


def _paper(
    entry: Entry,
    title: RichText,
    description: Description,
    placement: Placement,
    markdown: Mapping[str, RichText],
    names: Sequence[str],
) -> Paper:
    record = entry.record
    rendered = {name: markdown[str(record.fields[name])] for name in names if name in record.fields}
    return Paper(
        id=entry.id,
        source=record.location,
        title=title,
        title_derived=description.title_derived,
        abstract=description.abstract,
        key_sentence=description.key_sentence,
        aliases=entry.aliases,
        authors=record.authors,
        keywords=record.keywords,
        links=description.links,
        key=record.key,
        editors=record.editors,
        translators=record.translators,
        slots=record.slots,
        bibtex=record.bibtex,
        note=markdown[entry.note],
        tags_curated=entry.tags is not None,
        tags=placement.tags,
        related=placement.related,
        point=placement.point,
        fields={**record.fields, **rendered},
    )


def _report_text_problems(paper: Paper, report: Report) -> None:
    texts = (paper.title, paper.abstract, paper.note, *paper.fields.values())
    problems = [problem for each in texts if isinstance(each, RichText) for problem in each.problems]
    for problem in dict.fromkeys(problems):
        report.warn(paper.source, problem)
