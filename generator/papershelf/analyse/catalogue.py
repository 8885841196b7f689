"""Puts each entry together with what was worked out about it."""

from collections.abc import Mapping, Sequence
from functools import partial

from papershelf.analyse.derived_fields import with_derived_fields
from papershelf.analyse.descriptions import Description, distinct_titles, render_markdown
from papershelf.analyse.documents import Analysis, Placement
from papershelf.fields import Field
from papershelf.model import Catalogue, Entry, Paper
from papershelf.support.diagnostics import Report
from papershelf.text import RichText


def make_catalogue(
    entries: Sequence[Entry],
    descriptions: Sequence[Description],
    analysis: Analysis,
    fields: tuple[Field, ...],
    macros: Mapping[str, str],
    report: Report,
) -> Catalogue:
    """The papers keep the order of `entries`, and `descriptions` has one for each."""
    described = {entry.id: description for entry, description in zip(entries, descriptions, strict=True)}
    titles = distinct_titles(described)
    deriving = [field for field in fields if field.derive]
    report.messages += analysis.warnings
    papers = []
    for entry in entries:
        paper = _paper(entry, titles[entry.id], described[entry.id], analysis.placements[entry.id])
        papers.append(with_derived_fields(paper, deriving, partial(render_markdown, macros=macros), report))
        _report_text_problems(papers[-1], report)
    return Catalogue(tuple(papers), analysis.tag_details, analysis.regions, fields)


def _paper(entry: Entry, title: RichText, description: Description, placement: Placement) -> Paper:
    record = entry.record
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
        cites=entry.cites,
        cited_by=entry.cited_by,
        note=description.note,
        tags_curated=entry.tags is not None,
        tags=placement.tags,
        related=placement.related,
        area=placement.area,
        point=placement.point,
        fields={**record.fields, **description.markdown},
    )


def _report_text_problems(paper: Paper, report: Report) -> None:
    texts = (paper.title, paper.abstract, paper.note, *paper.fields.values())
    problems = [problem for each in texts if isinstance(each, RichText) for problem in each.problems]
    for problem in dict.fromkeys(problems):
        report.warn(paper.source, problem)
