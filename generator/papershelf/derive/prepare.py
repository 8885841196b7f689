"""An entry's source text, rendered: the first form of a Paper."""

from collections.abc import Mapping
from dataclasses import asdict

from papershelf import text
from papershelf.diagnostics import Report
from papershelf.model import Entry, Paper, Tag
from papershelf.urls import paper_route, root_from


def prepare(entry: Entry, macros: Mapping[str, str]) -> Paper:
    record = entry.record
    root = root_from(paper_route(entry.id))
    facts = {**asdict(record.publication), "collection": record.collection}
    return Paper(
        id=entry.id,
        source=record.location,
        title=text.render(record.title, macros),
        abstract=text.render(record.abstract, macros, block=True),
        aliases=entry.aliases,
        authors=record.authors,
        publication=record.publication,
        collection=record.collection,
        keywords=record.keywords,
        links=record.links,
        key=record.key,
        fields={name: value for name, value in facts.items() if value},
        note=text.render_markdown(entry.note, macros, root=root) if entry.note else text.RichText(),
        tags_curated=entry.tags is not None,
        tags=tuple(Tag(name, "keyword") for name in entry.tags or ()),
    )


def report_text_problems(paper: Paper, report: Report) -> None:
    for problem in dict.fromkeys((*paper.title.problems, *paper.abstract.problems, *paper.note.problems)):
        report.warn(paper.source, problem)
