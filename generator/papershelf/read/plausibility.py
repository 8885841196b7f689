"""Judges whether what was read from a file looks like papers, and warns where it does not."""

import re
from collections.abc import Sequence
from statistics import median

from papershelf.model import Record
from papershelf.read.columns.table import names_person
from papershelf.reader import SourceFile, quoted

_MARKUP_AS_TITLE = re.compile(
    r"[\W_]+|https?://\S+|</?\w+[^<>]*>"
    r"|(?:[A-Z][A-Z\d]{1,3} {1,3}- |%[A-Z\d] |@\w+\{|\{[\w ]+\}:|\||!?\[.*\]\().*",
    re.DOTALL,
)
_STUB_CHARACTERS = 40
_USUAL_ABSTRACT_CHARACTERS = 300
_LONGEST_TITLE = 500


def warn_of_implausible(
    records: Sequence[Record], ignored: Sequence[str], file: SourceFile, *, is_typed: bool
) -> None:
    """Warn of odd records.

    `ignored` are the unread columns, and `is_typed` says that the layout was guessed.
    """
    abstracts = [len(record.abstract) for record in records if record.abstract]
    has_long_abstracts = bool(abstracts) and median(abstracts) >= _USUAL_ABSTRACT_CHARACTERS
    titled = sum(bool(record.title) for record in records)
    for record in records:
        title, abstract, line = record.title, record.abstract, record.location.line or 1
        if title and _MARKUP_AS_TITLE.fullmatch(title):
            problem = f"the title {quoted(title)} looks like markup or an address"
            file.warn_once("markup as title", line, f"{problem}; mend this record, or remove it")
        elif len(title) > _LONGEST_TITLE:
            problem = f"the title {quoted(title)} is as long as an abstract"
            file.warn_once("long title", line, f"{problem}; look for a missing line break or a shifted cell")
        if has_long_abstracts and 0 < len(abstract) < _STUB_CHARACTERS:
            problem = f"the abstract {quoted(abstract)} is far shorter than the others"
            advice = (
                "if it is a title or a heading, lay out every paper alike"
                if is_typed
                else "check that it is one"
            )
            file.warn_once("stub", line, f"{problem}; {advice}")
        elif is_typed and not title and 3 * titled > len(records):
            problem = "this abstract has no title though others do, so it is read as a paper of its own"
            file.warn_once("no title", line, f"{problem}; add its title, or join it to the paragraph above")
        elif is_typed and not abstract and 2 * len(abstracts) > len(records) and not record.authors:
            problem = f"{quoted(title)} has no abstract under it, but is read as a title"
            file.warn_once("no abstract", line, f"{problem}; if it is a heading, start it with #")
    if abstracts and not titled and not is_typed and ignored:
        problem = f"no record has a title, and these columns are not read: {', '.join(ignored[:12])}"
        file.warn(records[0].location.line, f"{problem}; if one holds the titles, map it under `columns`")
    if records and all(r.publication.openreview and r.abstract and not r.authors for r in records):
        problem = "no paper has authors, as in the CSV that OpenReview gives to chairs"
        advice = "export the notes as JSON, or name a file that has the authors under `metadata`"
        file.report.advise(records[0].location, f"{problem}; {advice}")
    names = list(filter(names_person, ignored))
    if names and titled and not any(record.authors for record in records):
        problem = f"no record has authors, and the column {quoted(names[0])} is not read"
        advice = "map it under `columns`, to `authors` if it holds them and else to `ignore`"
        file.warn(records[0].location.line, f"{problem}; {advice}")


def warn_if_partial(file: SourceFile, found: int, total: str) -> None:
    """A service's reply says how many results there are in all, and holds only one page of them."""
    if found and re.fullmatch(r"[0-9]{1,12}", total) and int(total) > found:
        problem = f"this is one page of a longer reply, with {found:,} of {int(total):,} results"
        file.warn(1, f"{problem}; download the other pages too, or ask for more at once")
