"""One row as the record of a paper, or as the events of a programme."""

from dataclasses import replace
from typing import Any

from papershelf.fields import ROLES, Value
from papershelf.model import DERIVED_MARK, Event, Mark, Record
from papershelf.read.columns.cells import Cells
from papershelf.read.columns.table import FieldTable
from papershelf.read.columns.targets import adds_fields, decide_on_paper
from papershelf.read.records.contributors import contributors
from papershelf.read.records.conventions import Conventions
from papershelf.read.records.fields import fields_of
from papershelf.read.records.keywords import keywords_of
from papershelf.read.records.links import links_of
from papershelf.read.records.original_bibtex import original_bibtex
from papershelf.read.records.programme import slots_of
from papershelf.read.records.publication import collection_of, pmid_of, publication_of, state_of
from papershelf.read.records.references import openalex_id_of, references_of
from papershelf.read.values.boilerplate import bare_abstract, bare_title, without_publisher_markup
from papershelf.read.values.cleaning import is_yes, one_line, plain
from papershelf.read.values.field_values import union
from papershelf.read.values.links import with_identifier_links
from papershelf.reader import Row
from papershelf.support.diagnostics import Location


def record_of(
    row: Row,
    cells: Cells,
    where: Location,
    marks: tuple[Mark, ...],
    table: FieldTable,
    conventions: Conventions,
) -> Record | None:
    """None if the row neither describes a paper nor names one."""
    title = bare_title(one_line(without_publisher_markup(cells.facts.get("title", ""))))
    if title.endswith(DERIVED_MARK) or is_yes(cells.facts.get("title_derived", "")):
        title = ""
    abstract = without_publisher_markup(cells.facts.get("abstract", ""))
    key = one_line(cells.facts.get("key", ""))
    links = links_of(cells)
    publication = publication_of(cells, links, conventions)
    names_paper = key or links or publication.doi or publication.arxiv or publication.openreview
    if not (title or abstract or (names_paper and _only_adds_to_papers(cells))):
        return None
    slots = slots_of(cells, publication.year, conventions)
    worked_out: dict[str, Value] = {
        **publication._asdict(),
        "collection": one_line(cells.facts.get("collection", "")) or collection_of(publication, cells),
        "session": union(slot.session for slot in slots if slot.session),
        "pmid": pmid_of(cells, links),
        "pubstate": "" if publication.year else state_of(cells),
    }
    people: dict[str, Any] = {role.name: contributors(cells, role.name, conventions) for role in ROLES}
    record = Record(
        where,
        title,
        # The id of a paper with no title rests on every word of its abstract, so that stays as it is.
        bare_abstract(abstract) if title else abstract,
        fields=fields_of(cells, title, worked_out, table, conventions),
        keywords=keywords_of(cells),
        links=with_identifier_links(links, publication),
        key=key,
        slots=slots,
        headings=union(map(plain, cells.texts("headings"))),
        marks=marks,
        references=references_of(cells),
        openalex=openalex_id_of(cells),
        **people,
    )
    return replace(record, bibtex=original_bibtex(row, cells, record, table)) if row.original else record


def events_of(cells: Cells, kind: str, conventions: Conventions) -> list[Event]:
    """An event for each of the row's slots. `kind` is what the row is, such as "Break"."""
    links = links_of(cells)
    year = publication_of(cells, links, conventions).year
    title, abstract = (plain(cells.facts.get(name, "")) for name in ("title", "abstract"))
    speakers = contributors(cells, "authors", conventions)
    url = next((link.url for link in links if "://" in link.url), "")
    return [
        Event(title or slot.session, replace(slot, kind=kind), speakers, abstract, url)
        for slot in slots_of(cells, year, conventions)
        if title or slot.session
    ]


def _only_adds_to_papers(cells: Cells) -> bool:
    """Whether the row is in a table such as `ID,Award`, which has no column for a title or an abstract."""
    has_text = "title" in cells.targets or "abstract" in cells.targets
    return not has_text and (adds_fields(cells.targets) or decide_on_paper(cells.targets))
