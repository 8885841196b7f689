"""Entries -> Papers -> Catalogue."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from papershelf import text, urls
from papershelf.cache import Cache
from papershelf.config import Config
from papershelf.derive.descriptions import Description, PaperText, describe, distinct_titles
from papershelf.derive.documents import Arrangement, Document, Placement
from papershelf.derive.vocabulary import Vocabulary, load_vocabulary
from papershelf.diagnostics import Report
from papershelf.model import Catalogue, Entry, Paper
from papershelf.text import RichText


def make_catalogue(entries: Sequence[Entry], config: Config, cache: Cache, report: Report) -> Catalogue:
    """The papers keep the order of `entries`, which has no effect on what is derived."""
    vocabulary = load_vocabulary(config.vocabulary, report)
    report.stop_on_faults()
    descriptions = _descriptions(entries, config.macros, cache)
    titles = distinct_titles(descriptions)
    documents = [_document(entry, descriptions[entry.id]) for entry in entries]
    arrangement = _arrangement(sorted(documents, key=lambda document: document.id), vocabulary, cache)
    papers = tuple(
        _paper(entry, titles[entry.id], descriptions[entry.id], arrangement.placements[entry.id], config)
        for entry in entries
    )
    for paper in papers:
        for problem in dict.fromkeys((*paper.title.problems, *paper.abstract.problems, *paper.note.problems)):
            report.warn(paper.source, problem)
    return Catalogue(papers, arrangement.tag_neighbours, arrangement.regions, config.fields)


def _descriptions(
    entries: Sequence[Entry], macros: Mapping[str, str], cache: Cache
) -> dict[str, Description]:
    texts = [PaperText(entry.record.title, entry.record.abstract, entry.record.links) for entry in entries]
    described = cache.remember_each(
        "descriptions", texts, Description, lambda new: [describe(each, macros) for each in new], macros
    )
    return {entry.id: description for entry, description in zip(entries, described, strict=True)}


def _document(entry: Entry, description: Description) -> Document:
    return Document(
        id=entry.id,
        title="" if description.title_derived else description.title.text,
        abstract=description.abstract.text,
        key_sentence=description.key_sentence,
        keywords=entry.record.keywords,
        curated_tags=entry.tags,
        link_kinds=tuple(sorted({link.kind for link in description.links})),
    )


def _arrangement(documents: Sequence[Document], vocabulary: Vocabulary, cache: Cache) -> Arrangement:
    def compute() -> Arrangement:
        # This imports NumPy and SciPy, which a build that finds the result in the cache does not need.
        from papershelf.derive.organise import arrange

        return arrange(documents, vocabulary)

    return cache.remember("arrangement", (documents, vocabulary), Arrangement, compute)


def _paper(
    entry: Entry, title: RichText, description: Description, placement: Placement, config: Config
) -> Paper:
    record = entry.record
    facts = {**asdict(record.publication), "collection": record.collection}
    return Paper(
        id=entry.id,
        source=record.location,
        title=title,
        title_derived=description.title_derived,
        abstract=description.abstract,
        key_sentence=description.key_sentence,
        aliases=entry.aliases,
        authors=record.authors,
        publication=record.publication,
        collection=record.collection,
        keywords=record.keywords,
        links=description.links,
        key=record.key,
        note=text.render_markdown(entry.note, config.macros, root=urls.root_from(urls.paper_route(entry.id))),
        tags_curated=entry.tags is not None,
        tags=placement.tags,
        related=placement.related,
        point=placement.point,
        fields={name: value for name, value in facts.items() if value},
    )
