"""The one gate: whether a paper may be published, by all that its rows, the metadata and the curator say.

It fails closed. A no keeps the paper out, and a value that is neither yes nor no stops the build.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from papershelf.catalogue.gate.questions import Question, questions_about
from papershelf.catalogue.gate.refusals import refusals_of
from papershelf.catalogue.matching.traits import is_preprint
from papershelf.catalogue.matching.versions import is_one_venue
from papershelf.catalogue.merged import MergedPaper
from papershelf.catalogue.settings import CatalogueSettings
from papershelf.model import Mark, Record
from papershelf.read.columns.table import name_key
from papershelf.read.deciding.marks import DecidingColumn, is_among
from papershelf.read.sources import Source
from papershelf.read.values.venues import virtual_site_venue
from papershelf.reader import quoted
from papershelf.support.diagnostics import Location, Report, suggestion

# OpenReview is not among these, since every submission has a page there.
_PUBLISHERS_PAGE = re.compile(
    r"https?://(?:[\w-]+\.)*(?:proceedings\.[\w.]+|papers\.n(?:eur)?ips\.cc|aclanthology\.org|jmlr\.org"
    r"|openaccess\.thecvf\.com|ecva\.net|ojs\.aaai\.org|ijcai\.org|usenix\.org|dl\.acm\.org|ceur-ws\.org"
    r"|ieeexplore\.ieee\.org|link\.springer\.com|sciencedirect\.com|nature\.com|onlinelibrary\.wiley\.com"
    r"|tandfonline\.com|journals\.[\w.]+|academic\.oup\.com|jstor\.org|isca-archive\.org)/.",
    re.IGNORECASE,
)


@dataclass
class Judged:
    passed: list[MergedPaper] = field(default_factory=list)
    left_out: list[tuple[MergedPaper, str]] = field(default_factory=list)
    """Each paper that a row elsewhere, or the curator, keeps out, with the reason."""
    questions: list[Question] = field(default_factory=list)


def judge(
    papers: Sequence[MergedPaper],
    sources: Sequence[Source],
    further_rows: Mapping[str, Sequence[Record]],
    settings: CatalogueSettings,
    report: Report,
) -> Judged:
    """`further_rows` are, by id, those that add to a paper: from the metadata, a table or the curator."""
    judged = Judged()
    unclear: list[tuple[Location, Mark]] = []
    refusals = refusals_of(papers, sources, report)
    rows_of = [
        [
            *(member.record for member in paper.members),
            *(row for record_id in dict.fromkeys(paper.ids) for row in further_rows.get(record_id, ())),
            *refused,
        ]
        for paper, refused in zip(papers, refusals, strict=True)
    ]
    _add_missing_decisions(rows_of, sources)
    first_years = {source.file: _first_year_decided(source) for source in sources}
    for paper, rows in zip(papers, rows_of, strict=True):
        if refusal := next(_refusals_that_hold(rows), None):
            judged.left_out.append((paper, _explain(*refusal, rows, report)))
        else:
            judged.passed.append(paper)
            unclear += _unclear_marks(rows, settings.added_file, first_years)
    every_row = (row for source in sources for row in (*source.records, *source.withheld))
    judged.questions = questions_about(unclear, every_row)
    return judged


def curators_row(decision: str, where: Location, settings: CatalogueSettings) -> Record:
    """The row that stands for a decision in the curator's file, which counts like a source's."""
    mark = DecidingColumn("decision", "decision").mark([decision])
    chosen = next((values for name, values in settings.publish.items() if name_key(name) == "decision"), None)
    if chosen is not None and (mark.says != "accepted" or is_among(decision, chosen)):
        mark = DecidingColumn("decision", "decision", chosen=chosen).mark([decision])
    elif settings.include_rejected and not mark.is_final:
        mark = mark._replace(says="yes")
    return Record(where, marks=(mark,))


def check_chosen_columns(
    sources: Sequence[Source], has_curation: bool, settings: CatalogueSettings, report: Report
) -> None:
    """Check that each column under `publish` exists, as a misspelt name would publish everything."""
    found = {name_key(column.name) for source in sources for column in source.deciding}
    names = {name for source in sources for name in (*source.columns_used, *source.columns_ignored)}
    for name in settings.publish:
        if name_key(name) not in found and not (name_key(name) == "decision" and has_curation):
            where = settings.places.get(f"publish.{name}", Location(settings.config_file))
            advice = suggestion(name, names) if names else "remove it"
            report.error(where, f"publish: no source has a column {quoted(name)}; {advice}")


def _refusals_that_hold(rows: Sequence[Record]) -> Iterator[tuple[Record, Mark]]:
    for row in rows:
        for mark in row.marks:
            if mark.says != "no" or mark.reason == "duplicate":
                continue
            if mark.is_final or not any(_is_accepted(one) and _is_elsewhere(one, row) for one in rows):
                yield row, mark


def _explain(refusal: Record, mark: Mark, rows: Sequence[Record], report: Report) -> str:
    """Say why the paper is left out, and give the reason under which it is counted."""
    text = f"left out, since {refusal.location} has {quoted(mark.value)} under {quoted(mark.column)}"
    accepted = next((row for row in rows if _says(row, "accepted") and not _says(row, "no")), None)
    if accepted and mark.reason in ("rejected", "excluded"):
        advice = "remove the row that is wrong, or give each its own venue, year or id"
        report.warn(accepted.location, f"this paper is accepted here, but {text}; {advice}")
    else:
        report.note(rows[0].location, text)
    return f"{mark.reason} in {refusal.location.file}"


def _first_year_decided(source: Source) -> int:
    """Zero if it has no decision, or one with no year."""
    rows = (*source.records, *source.withheld)
    return min((row.publication.year or 0 for row in rows if any(m.value for m in row.marks)), default=0)


def _unclear_marks(
    rows: Sequence[Record], added_file: str, first_years: Mapping[str, int]
) -> Iterator[tuple[Location, Mark]]:
    for row in rows:
        venue, year = row.publication.venue, row.publication.year
        # A paper that appeared at a venue before the file's decisions begin awaits none of them.
        is_earlier = bool(venue and year and year < first_years.get(row.location.file, 0))
        for mark in () if _says(row, "no") else row.marks:
            if is_earlier and mark.says == "undecided" and not mark.value:
                continue
            is_open = mark.says == "undecided" and not _is_settled(row, mark, rows, added_file)
            if is_open or mark.says == "unknown":
                yield row.location, mark


def _is_settled(row: Record, mark: Mark, rows: Sequence[Record], added_file: str) -> bool:
    """Whether another row has the decision that this one awaits, or this one shows that it needs none."""
    if not mark.value and (_is_public(row) or row.location.file.endswith(added_file)):
        return True
    return any(
        one is not row and _says(one, "accepted") and _is_accepted(one) and not _is_elsewhere(one, row)
        for one in rows
    )


def _says(row: Record, answer: str) -> bool:
    return any(mark.says == answer for mark in row.marks)


def _is_accepted(row: Record) -> bool:
    """A bibliography has no decisions, so its venue counts as one. Not so a programme's, often a hall."""
    if any(mark.says in ("no", "unknown") or (mark.says == "undecided" and mark.value) for mark in row.marks):
        return False
    has_appeared = bool(row.publication.venue) and not (is_preprint(row.publication) or row.slots)
    return _says(row, "accepted") or (has_appeared and (_is_public(row) or not _says(row, "undecided")))


def _is_elsewhere(accepted: Record, other: Record) -> bool:
    """Whether the acceptance is of another submission than the other row, later or elsewhere."""
    ours, theirs = accepted.publication, other.publication
    if ours.year and theirs.year and ours.year > theirs.year:
        return True
    if ours.venue and theirs.venue and not is_one_venue(ours.venue, theirs.venue):
        return True
    if ours.openreview and theirs.openreview:
        return ours.openreview != theirs.openreview
    # A programme gives each slot of a paper an id, but a list of submissions gives each submission one.
    is_one_list = accepted.location.file == other.location.file and not other.slots
    return is_one_list and bool(accepted.key and other.key) and accepted.key != other.key


def _is_public(row: Record) -> bool:
    facts = row.publication
    return bool(facts.doi or row.slots or "pmid" in row.fields or (facts.venue and facts.volume)) or any(
        virtual_site_venue(link.url).name or _PUBLISHERS_PAGE.match(link.url) for link in row.links
    )


def _add_missing_decisions(rows_of: Sequence[list[Record]], sources: Sequence[Source]) -> None:
    """Where one table decides on most papers of another file, a paper that it skips has an empty decision."""
    tables = {source.file: source for source in sources if source.withheld}
    files_of = [{row.location.file for row in rows} for rows in (rows_of if tables else ())]
    sizes = Counter(file for files in files_of for file in files)
    for name, table in tables.items():
        covered = Counter(file for files in files_of if name in files for file in files)
        empty = tuple(column.mark([]) for column in table.deciding)
        for rows, files in zip(rows_of, files_of, strict=True):
            is_skipped = name not in files and all(2 * covered[file] > sizes[file] for file in files)
            if is_skipped and not any(_says(row, "accepted") or _is_public(row) for row in rows):
                rows.append(replace(rows[0], marks=empty))
